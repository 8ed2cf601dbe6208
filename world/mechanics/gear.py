"""Weapons and armor that a character carries, in any ruleset."""

from dataclasses import replace
from typing import Any

from .charts import Charts
from .errors import Refusal
from .events import ROOM, Step, note
from .pages import Page, Table, Text
from .prose import counted
from .sheet import AnySheet, Item, Sheet, changed, with_fields
from .words import choose

CARRY_LIMIT = 40
HANDS = 2


def kind_of(charts: Charts, item: Item) -> Any:
    """None, if the game has dropped it from its data."""
    return charts.weapons.get(item.key) or charts.armor.get(item.key)


def wielded(sheet: Sheet, charts: Charts) -> list[Item]:
    return [item for item in sheet.gear if item.ready and item.key in charts.weapons]


def worn(sheet: Sheet, charts: Charts) -> list[Item]:
    return [item for item in sheet.gear if item.ready and item.key in charts.armor]


def from_catalogue(charts: Charts, word: str) -> str:
    made = (key for key, kind in charts.weapons.items() if not kind.conjured)
    return choose(word, [*made, *charts.armor], "weapon or armor", hint="gear/list shows them.")


def is_broken(charts: Charts, item: Item) -> bool:
    return bool(item.wear) and item.wear >= getattr(kind_of(charts, item), "structure", 1)


def named(sheet: Sheet, word: str, *, ready: bool | None = None) -> Item:
    """Of two alike, the one whose readiness suits, unless the word gives its number."""
    if not sheet.gear:
        raise Refusal(f"{sheet.name} carries no gear. gear/list shows what there is.")
    by_label = {label(sheet, item): item for item in sheet.gear}
    keys = [item.key for item in sheet.gear]
    found = choose(word, by_label if word.strip()[-1:].isdigit() else keys, f"item of {sheet.name}'s")
    alike = [item for item in sheet.gear if item.key == found]
    return by_label.get(found) or next((item for item in alike if item.ready == ready), alike[0])


def label(sheet: Sheet, item: Item) -> str:
    alike = [other.number for other in sheet.gear if other.key == item.key]
    return item.key if len(alike) == 1 else f"{item.key} {alike.index(item.number) + 1}"


def with_item(sheet: AnySheet, item: Item) -> AnySheet:
    return with_fields(sheet, gear=tuple(item if other.number == item.number else other for other in sheet.gear))


def carrying(sheet: AnySheet, charts: Charts, key: str, **details: Any) -> AnySheet:
    """With one more item, loaded."""
    if len(sheet.gear) >= CARRY_LIMIT:
        raise Refusal(f"{sheet.name} already carries {CARRY_LIMIT} items, which is the limit. gear/drop one.")
    number = max((item.number for item in sheet.gear), default=0) + 1
    item = Item(number, key, loaded=charts.weapons[key].rounds if key in charts.weapons else 0)
    return with_fields(sheet, gear=(*sheet.gear, replace(item, **details)))


def without(sheet: AnySheet, item: Item) -> AnySheet:
    return with_fields(sheet, gear=tuple(other for other in sheet.gear if other.number != item.number))


def make_ready(sheet: AnySheet, charts: Charts, item: Item, *, as_well: bool = False) -> Step[AnySheet]:
    """Wield or wear it, putting away what is in its place. `as_well` keeps a weapon in the other hand."""
    kind = kind_of(charts, item)
    if kind is None:
        raise Refusal(f"The {item.key} is no longer in this game's catalogue.")
    if is_broken(charts, item):
        raise Refusal(f"The {item.key} is broken. A storyteller can replace it, with gear/drop and gear/give.")
    is_weapon = item.key in charts.weapons
    if item.ready:
        raise Refusal(f"{sheet.name} is already {'wielding' if is_weapon else 'wearing'} the {item.key}.")
    if not is_weapon:
        displaced = [other for other in worn(sheet, charts) if charts.armor[other.key].slot == kind.slot]
    else:
        in_hand = [other for other in wielded(sheet, charts) if charts.weapons[other.key].hands]
        displaced = [] if as_well or not kind.hands else in_hand
        if as_well and kind.hands + sum(charts.weapons[other.key].hands for other in in_hand) > HANDS:
            raise Refusal(f"{sheet.name} has no hand free for the {item.key}.")
    for other in displaced:
        sheet = with_item(sheet, replace(other, ready=False))
    instead = f", in place of the {' and '.join(other.key for other in displaced)}" if displaced else ""
    words = f"{sheet.name} {'wields' if is_weapon else 'puts on'} the {item.key}{instead}."
    return Step(with_item(sheet, replace(item, ready=True)), (note(ROOM, words),))


def stow(sheet: AnySheet, item: Item) -> Step[AnySheet]:
    if not item.ready:
        raise Refusal(f"The {item.key} is already put away.")
    return Step(with_item(sheet, replace(item, ready=False)), (note(ROOM, f"{sheet.name} puts away the {item.key}."),))


def to_reload(sheet: Sheet, charts: Charts, word: str) -> Item:
    """The named weapon, or the one in hand that needs it."""
    if word:
        return named(sheet, word, ready=True)
    loaders = [item for item in wielded(sheet, charts) if charts.weapons[item.key].rounds]
    if not loaders:
        raise Refusal(f"{sheet.name} is holding nothing that can be loaded.")
    return min(loaders, key=lambda item: item.loaded - charts.weapons[item.key].rounds)


def reload(sheet: AnySheet, charts: Charts, item: Item) -> Step[AnySheet]:
    capacity = charts.weapons[item.key].rounds if item.key in charts.weapons else 0
    if item.loaded >= capacity:
        raise Refusal(f"The {item.key} {'is already full' if capacity else 'takes no ammunition'}.")
    added = capacity - item.loaded if item.spare is None else min(capacity - item.loaded, item.spare)
    if not added:
        raise Refusal(f"{sheet.name} has no spare ammunition for the {item.key}. A storyteller can give more.")
    item = replace(item, loaded=item.loaded + added, spare=None if item.spare is None else item.spare - added)
    return changed(with_item(sheet, item), f"{sheet.name} reloads the {item.key}: {ammunition(charts, item)}.")


def require_rounds(item: Item, rounds: int) -> None:
    if item.loaded < rounds:
        state = f"has {counted(item.loaded, 'round')} left, and that takes {rounds}" if item.loaded else "is empty"
        raise Refusal(f"The {item.key} {state}. combat/reload fills it.")


def fired(sheet: AnySheet, item: Item, rounds: int) -> AnySheet:
    return with_item(sheet, replace(item, loaded=item.loaded - rounds))


def ammunition(charts: Charts, item: Item) -> str:
    capacity = charts.weapons[item.key].rounds if item.key in charts.weapons else 0
    spare = "" if item.spare is None else f", {item.spare} spare"
    return f"Rounds {item.loaded}/{capacity}{spare}" if capacity else ""


def gear_table(sheet: Sheet, charts: Charts) -> Page:
    rows = []
    for item in sheet.gear:
        kind = kind_of(charts, item)
        use = "carried" if not item.ready else "wielded" if item.key in charts.weapons else "worn"
        state = f"Structure {max(0, kind.structure - item.wear)}/{kind.structure}" if kind and item.wear else ""
        details = [ammunition(charts, item), state, kind.describe() if kind else "no longer in the catalogue"]
        rows.append((label(sheet, item), use, "; ".join(filter(None, details))))
    return [Table(rows, ("Item", "Use", "Details")) if rows else Text("Nothing.")]
