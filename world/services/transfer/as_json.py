"""Whole sheets, as versioned JSON."""

import json
from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from pydantic import ValidationError

from ...mechanics import editing
from ...mechanics.errors import Refusal
from ...mechanics.sheet import Sheet
from ...mechanics.words import choose, one_line, straighten, suggestion
from ..kernel import people, records, runtime, sheet_store, vitals
from . import belongings
from .arrival import SHEET_LIMIT, Reading, namesakes, require_free

FORMAT = 2
HOLDS = "evennia-changeling sheets"
TEXT_LIMIT, LIST_LIMIT, NUMBER_LIMIT, TIME_LIMIT = 4000, 501, 100_000, 1e11
_IDS = ("thing", "room", "target", "source")


def write(sheets: list[tuple[Sheet, str]]) -> str:
    npcs = belongings.npcs_in_play()
    whole = {
        "holds": HOLDS,
        "format": FORMAT,
        "exported": runtime.timestamp().isoformat(),
        "sheets": [
            {"name": each.name, "account": account, "sheet": sheet_store.dump(each)} for each, account in sheets
        ],
        "npcs": [
            {"name": people.true_name(npc), "room": npc.location.key, "sheet": sheet_store.dump(sheet)}
            for npc, sheet in zip(npcs, sheet_store.read_many(npcs), strict=True)
        ],
        "records": belongings.records_of([*(people.by_id(each.id) for each, _ in sheets), *npcs]),
    }
    return json.dumps(whole, indent=1, ensure_ascii=False) + "\n"


def read(text: str, reading: Reading) -> None:
    whole = _parsed(text)
    reading.rulebook = belongings.rulebook_with(whole.get("records", ()))
    with runtime.supposing(reading.rulebook):
        _read_whole(whole, reading)


def _read_whole(whole: dict[str, Any], reading: Reading) -> None:
    items = whole["sheets"]
    reading.require_size(len(items))
    names = [str(item.get("name")) if isinstance(item, dict) else "" for item in items]
    for number, (item, namesake) in enumerate(zip(items, namesakes(names), strict=True), 1):
        place = f"Sheet {number}"
        try:
            if not isinstance(item, dict) or not isinstance(item.get("sheet"), dict):
                raise Refusal('It must have a "name" and a "sheet".')
            name, account = item.get("name"), item.get("account") or ""
            if not isinstance(name, str) or not isinstance(account, str):
                raise Refusal('Its "name" and "account" must be text.')
            arrival = reading.admit(place, straighten(name), straighten(account), namesake)
            place += f" ({arrival.name})"
            id, name = (arrival.old.id, arrival.old.name) if arrival.old else (0, arrival.name)
            sheet = _checked(item["sheet"], id, name, arrival.old)
            arrival.new = sheet if sheet == arrival.old else _cut_loose(sheet)
            require_free(arrival)
        except Refusal as refusal:
            reading.faults.append(f"{place}: {refusal}")
    for what, section, read_one in (("NPC", "npcs", _read_npc), ("Record", "records", _read_record)):
        for number, item in enumerate(whole.get(section, ()), 1):
            try:
                read_one(item, reading, len(items) + len(whole.get("npcs", ())))
            except Refusal as refusal:
                reading.faults.append(f"{what} {number}: {refusal}")


def _read_npc(item: Any, reading: Reading, count: int) -> None:
    if not isinstance(item, dict) or not isinstance(item.get("sheet"), dict):
        raise Refusal('It must have a "name" and a "sheet".')
    npc = belongings.npc_called(item.get("name"), item.get("room"), reading.npcs)
    old = sheet_store.read(npc.character) if npc.character else None
    sheet = _checked(item["sheet"], old.id if old else 0, old.name if old else npc.name, old)
    npc.sheet = sheet if sheet == old else replace(_cut_loose(sheet), npc=True)
    reading.npcs.append(npc)
    if old is None:
        reading.notices.append(f"The NPC {npc.name} is new here, and goes to {npc.room.key}.")


def _read_record(item: Any, reading: Reading, count: int) -> None:
    _require_storable(item)
    record = belongings.read_record(item, count)
    _require_modest(records.dump(record))
    reading.others.append(record)


def _require_storable(item: Any) -> None:
    try:
        json.dumps(item, ensure_ascii=False, allow_nan=False).encode()
    except ValueError:
        raise Refusal("It holds a number that is not one, or half of a Unicode character.") from None


def _parsed(text: str) -> dict[str, Any]:
    try:
        whole = json.loads(text, object_pairs_hook=_without_repeats)
    except json.JSONDecodeError as error:
        raise Refusal(f"Line {error.lineno}, column {error.colno} is not JSON: {error.msg}.") from None
    except (RecursionError, ValueError):
        raise Refusal("It nests too deep, or holds a number too long, to be an export.") from None
    if not isinstance(whole, dict) or not isinstance(whole.get("sheets"), list) or type(whole.get("format")) is not int:
        raise Refusal('It is JSON, but no export: that has a "format" number and a list of "sheets".')
    if whole["format"] > FORMAT:
        raise Refusal(f"It is in format {whole['format']}, from a newer version. Upgrade, and then import it.")
    if not all(
        isinstance(each := whole.get(key, []), list) and len(each) <= SHEET_LIMIT for key in ("npcs", "records")
    ):
        raise Refusal(f'Its "npcs" and "records" must be lists of at most {SHEET_LIMIT:,}.')
    return whole


def _without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    found: dict[str, Any] = {}
    for key, value in pairs:
        if key in found:
            raise Refusal(f'"{one_line(key)[:60]}" is given twice in one place. Give it once.')
        found[key] = value
    return found


def _checked(stored: dict[str, Any], id: int, name: str, old: Sheet | None) -> Any:
    """What the character already has passes, even if the game's data has lost it."""
    rules = runtime.ruleset(choose(str(stored.get("ruleset", "")), runtime.rulebook().rulesets, "ruleset"))
    if type(stored.get("format")) is not int:
        raise Refusal('Its sheet has no "format" number.')
    _require_storable(stored)
    try:
        sheet = sheet_store.from_snapshot({**stored, "ruleset": rules.key}, id, name)
    except ValidationError as error:
        first = error.errors()[0]
        raise Refusal(f"{' > '.join(map(str, first['loc']))}: {first['msg']}.") from None
    except (LookupError, TypeError, AttributeError, ValueError):
        raise Refusal("Its Conditions or powers are not as an export has them.") from None
    _require_modest(sheet_store.dump(sheet))
    charts, had = rules.charts, rules.missing_from(old) if old and old.ruleset == rules.key else []
    for what, given, known in (
        ("field", rules.from_format_1(stored) if stored["format"] == 1 else stored, sheet_store.dump(sheet)),
        ("trait", [charts.parts_of(key)[0] for key in sheet.traits], charts.traits),
        ("label", sheet.labels, charts.labels),
        ("item", [item.key for item in sheet.gear], {*charts.weapons, *charts.armor}),
    ):
        for key in (key for key in given if key not in known and key not in had):
            advice = suggestion(key, known) or "If it is a house addition, copy its data file first."
            raise Refusal(f"This game knows no {what} called '{one_line(key)}'. {advice}")
    for key, value in (*sheet.labels.items(), *((key, sheet[key]) for key in charts.traits)):
        if key not in had and value not in had:
            editing.with_edit(sheet, charts, key, str(value))
    _require_playable(sheet)
    return sheet


def _require_playable(sheet: Sheet) -> None:
    rules = runtime.rules_for(sheet)
    try:
        rules.sheet_page(sheet)
        figures = vitals.figures(sheet)
    except (LookupError, ValueError) as error:
        raise Refusal(f"It names something that this game does not have: {error}.") from None
    for key, value in figures.items():
        if not 0 <= value <= figures.get(f"max{key}", value):
            raise Refusal(f"Its {key} would come to {value}, which cannot be.")


def _values(value: Any, path: tuple[str, ...]) -> Iterator[tuple[tuple[str, ...], Any]]:
    yield path, value
    if isinstance(value, dict | list) and len(path) < 8:
        for key, inner in value.items() if isinstance(value, dict) else enumerate(value):
            yield path, str(key)
            yield from _values(inner, (*path, one_line(str(key))[:60]))


def _require_modest(stored: dict[str, Any]) -> None:
    for path, value in _values(stored, ()):
        _require_modest_value(" > ".join(path), value)


def _require_modest_value(place: str, value: Any) -> None:
    if isinstance(value, str) and (len(value) > TEXT_LIMIT or "\0" in value):
        raise Refusal(f"{place} must be plain text of at most {TEXT_LIMIT:,} characters.")
    if isinstance(value, dict | list) and len(value) > LIST_LIMIT:
        raise Refusal(f"{place} holds more than {LIST_LIMIT} things.")
    limit = TIME_LIMIT if isinstance(value, float) or place.endswith(_IDS) else NUMBER_LIMIT
    if isinstance(value, int | float) and not abs(value) <= limit:
        raise Refusal(f"{place} is {value}, which is neither a count nor a time.")


def _cut_loose(sheet: Sheet) -> Any:
    """Without what tied it to the fights, rooms and objects of the game that it came from."""
    gear = tuple(replace(item, thing=None) for item in sheet.gear)
    return runtime.rules_for(sheet).without_local_ids(replace(sheet, in_fight=False, npc=False, gear=gear))
