"""What is wrong or notable in a roster, with one message for each cause."""

import re
from dataclasses import dataclass, field

from ...mechanics.prose import listed
from .arrival import Reading

SHOWN = 8


@dataclass
class Findings:
    faults: dict[tuple[str, str], tuple[str, list[int]]] = field(default_factory=dict)
    remarks: dict[str, dict[str, list[int]]] = field(default_factory=dict)

    def fault(self, row: int, column: str, cause: str, name: str) -> None:
        """Causes that differ only in a character's name, or in figures, are one."""
        kind = re.sub(r"[0-9]+", "0", cause.replace(name, "") if name else cause)
        self.faults.setdefault((column, kind), (cause, []))[1].append(row)

    def remark(self, row: int, remark: str, words: str) -> None:
        self.remarks.setdefault(remark, {}).setdefault(words, []).append(row)

    def report(self, reading: Reading) -> None:
        for (column, _), (cause, (first, *others)) in self.faults.items():
            reading.faults.append(f"Row {first}, {column}: {cause}" + f" So too {_rows(others)}." * bool(others))
        for remark, by_words in self.remarks.items():
            rows = _rows(sorted({row for each in by_words.values() for row in each}))
            examples = _some(list(filter(None, by_words)))
            reading.notices.append(f"{remark}{f': {examples}' * bool(examples)} ({rows}).")


def _rows(numbers: list[int]) -> str:
    return f"row{'s' * (len(numbers) > 1)} {_some([*map(str, numbers)])}"


def _some(items: list[str]) -> str:
    return listed([*items[:SHOWN], *[f"{len(items) - SHOWN:,} more"] * (len(items) > SHOWN)])
