"""People's own words on a screen: with their paragraphs and colours, and never as a line of the game's."""

import re
from collections.abc import Iterator

from ..mechanics.words import FACES_TYPED
from ..mechanics.writing import COLOUR, TAB, lines_of, passes_for_the_game, uncoloured
from .screen import FORGED_STAMP, Screen

GUTTER = "  : "


def marked_lines(text: str, *, quoted: bool = False) -> list[str]:
    """One that could pass for the game's has a gutter. `quoted` text follows words of ours, such as `Ann says`."""
    lines = []
    for at, line in enumerate(lines_of(text)):
        if passes_for_the_game(line, opens=at == 0):
            # Colour could hide the gutter, and blanks could wrap the line away from it.
            line = FORGED_STAMP.sub("(", uncoloured(line))
            if at or not quoted:
                line = "|n" * (at > 0) + GUTTER + " ".join(line.split())
            else:
                line = FACES_TYPED.sub(r"(\1)", re.sub(r"\s{4,}", " ", line))
        lines.append(line)
    return lines


def marked_plain(text: str) -> str:
    """For the web and exports, which have no colours."""
    return uncoloured("\n".join(marked_lines(text, quoted=True)))


def markup(text: str, screen: Screen | None = None, *, quoted: bool = False) -> str:
    """For the client to wrap."""
    joined = "\n".join(marked_lines(text, quoted=quoted))
    return (screen or Screen()).without_extra_markup(joined) + "|n" * bool(COLOUR.search(joined))


def for_look(text: str, screen: Screen) -> str:
    """Evennia's `look` closes up blank lines and indents, unless they are written as its own codes."""
    # No name stands before its first line, which is so judged as any later one is.
    return markup(f"%r{text}", screen).removeprefix("\n").replace("\n", "|/").replace("  ", "|_|_")


def wrapped(text: str, screen: Screen, margin: int = 0) -> Iterator[str]:
    """With a margin, it is in a ledger entry: later paragraphs stand clear of that margin, which is the game's."""
    lines = marked_lines(FORGED_STAMP.sub("(", text), quoted=True)
    is_coloured = any(map(COLOUR.search, lines))
    for at, line in enumerate(map(screen.without_extra_markup, lines)):
        if margin and at:
            line = re.sub(rf"^((?:{COLOUR.pattern})*)(?:\s|{COLOUR.pattern}){{4,}}", rf"\1{TAB}", line)
        indent = margin * (at == 0)
        first, *rest = _folded(line, screen.columns - indent)
        rows = [first, *(GUTTER * (GUTTER in line[:6]) + " " * indent + row for row in rest)]
        rows[-1] += "|n" * (is_coloured and at + 1 == len(lines))
        yield from rows


def _folded(line: str, width: int) -> list[str]:
    width -= len(GUTTER) * (GUTTER in line[:6])
    rows, used = [""], 0
    for word in re.findall(rf"\s*(?:{COLOUR.pattern}|\S){{1,{max(8, width)}}}", line):
        if used and used + len(uncoloured(word)) > width:
            rows.append("")
            word, used = word.lstrip(), 0
        rows[-1] += word
        used += len(uncoloured(word))
    return rows
