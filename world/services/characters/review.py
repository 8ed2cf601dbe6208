"""Staff judge the sheet that they were shown, and not what it has become since."""

from dataclasses import dataclass
from typing import Any

from ...mechanics.comparison import differences
from ...mechanics.errors import Refusal
from ...mechanics.prose import listed
from ...mechanics.sheet import Sheet
from ...models import Change
from ..kernel import drafts, runtime, sheet_store
from ..kernel.access import Right, look_at
from ..kernel.journal import SHEET
from ..kernel.people import Character
from ..kernel.ranks import is_staff


@dataclass(frozen=True)
class Shown:
    entry: int
    """The last to have changed the sheet."""


def note_shown(reader: Character, sheet: Sheet) -> None:
    if sheet.is_draft and reader.id != sheet.id and is_staff(reader):
        _note(reader, sheet)


def forget(reader: Character | None, sheet: Sheet) -> None:
    if reader is not None:
        drafts.clear(reader.id, _kind(sheet))


def require_as_shown(reader: Character | None, target: Character) -> None:
    """The refusal says what changed, which counts as showing it. So call this outside the action."""
    if reader is None:
        return
    sheet = look_at(reader, target, Right.STAFF)
    since = _changes(sheet).filter(entry__gt=_last_shown(reader, sheet)).exclude(entry__actor=reader.id)
    unseen = next((each for each in since.order_by("entry").iterator() if _is_material(each, sheet)), None)
    if unseen is None:
        return
    then, rules = _sheet_in(unseen.before, sheet), runtime.rules_for(sheet)
    if _substance(then) == _substance(sheet):
        return
    _note(reader, sheet)
    changes = differences(then, sheet, rules) + ["Specialties changed"] * (then.specialties != sheet.specialties)
    changes += ["gear changed"] * (_gear(then) != _gear(sheet))
    raise Refusal(
        f"{sheet.name}'s sheet has changed since you were shown it, so nothing was done: {listed(changes)}. "
        "Read it again; the same once more goes ahead."
    )


def _last_shown(reader: Character, sheet: Sheet) -> int:
    """One who has not read it knows it as it was last submitted. If it never was, they take it as it is."""
    if shown := drafts.read(reader.id, _kind(sheet), Shown):
        return shown.entry
    turning_points = _changes(sheet).filter(entry__kind__in=("chargen/submit", "chargen/approve", "chargen/reject"))
    last = turning_points.order_by("-entry").values_list("entry", "entry__kind").first()
    return int(last[0]) if last and last[1] == "chargen/submit" else _newest(sheet)


def _note(reader: Character, sheet: Sheet) -> None:
    drafts.save(reader.id, _kind(sheet), Shown(_newest(sheet)))


def _kind(sheet: Sheet) -> str:
    return f"shown {sheet.id}"


def _changes(sheet: Sheet) -> Any:
    return Change.objects.filter(table=SHEET, row=sheet.id)


def _newest(sheet: Sheet) -> int:
    return int(_changes(sheet).order_by("-entry").values_list("entry", flat=True).first() or 0)


def _sheet_in(snapshot: Any, sheet: Sheet) -> Any:
    return sheet_store.from_snapshot(snapshot, sheet.id, sheet.name)


def _is_material(change: Change, sheet: Sheet) -> bool:
    return _substance(_sheet_in(change.before, sheet)) != _substance(_sheet_in(change.after, sheet))


def _gear(sheet: Sheet) -> list[str]:
    return [item.key for item in sheet.gear]


def _substance(sheet: Sheet) -> tuple[Any, ...]:
    """What approval would make lasting. A draft may go on playing meanwhile, and its wounds are no part of that."""
    rules = runtime.rules_for(sheet)
    labels = {
        key: text for key, text in sheet.labels.items() if not getattr(rules.charts.labels.get(key), "descriptive", 0)
    }
    return sheet.ruleset, sheet.is_draft, sheet.traits, labels, sheet.specialties, _gear(sheet), rules.earnings(sheet)
