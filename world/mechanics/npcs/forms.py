"""What an NPC's sheet can be turned into: another template, a mob, or a harder or easier self."""

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any

from ..charts import Charts
from ..effects.active import Effect, including
from ..effects.lasting import DICE, Modify
from ..sheet import AnySheet, Sheet, with_fields

if TYPE_CHECKING:
    from ..ruleset import Ruleset

MOB, ADJUSTED, BY_TEMPLATE = "mob", "adjusted", "adjusted by its template"
MOB_BONUS_LIMIT = 5
_OF_A_FORM = ("traits", "labels", "specialties", "gear", "stances", "tactics", "look", "lines")
_OF_THE_NPC = ("npc", "status", "template", "phases", "by_hand", "in_fight", "surroundings", "revision")


def transformed(rules: "Ruleset[Any]", sheet: AnySheet, form: Sheet, *, as_new: bool) -> AnySheet:
    """With that form's traits, gear and tactics. `as_new` ends wounds, spending and Conditions, but no power."""
    taken = {name: getattr(form, name) for name in _OF_A_FORM}
    before = sheet
    if as_new:
        before = rules.new_sheet(sheet.id, sheet.name)
        taken |= {name: getattr(sheet, name) for name in _OF_THE_NPC}
        taken["effects"] = tuple(each for each in sheet.effects if each.kind != "condition" and not _is_a_wound(each))
    if form.id != sheet.id:
        own = [each for each in taken.get("effects", sheet.effects) if each.key not in (MOB, BY_TEMPLATE)]
        taken["effects"] = (*own, *(each for each in form.effects if each.key in (MOB, BY_TEMPLATE)))
    changed: AnySheet = rules.after_edit(with_fields(before, **taken), before, in_play=False).state
    return changed


def _is_a_wound(effect: Effect) -> bool:
    return effect.kind == "mark" and not effect.unit


def mob_size(sheet: Sheet) -> int:
    return next((each.level for each in sheet.effects if each.key == MOB and each.kind == "improvised"), 1)


def as_mob(sheet: AnySheet, size: int) -> AnySheet:
    """The sheet is that of whoever is in front. Each of the others adds a die to its attacks."""
    others = tuple(each for each in sheet.effects if each.key != MOB or each.kind != "improvised")
    bonus = Modify(modify=DICE, by=min(size - 1, MOB_BONUS_LIMIT), when=("attack",))
    mob = _fixed(MOB, f"Mob of {size}", level=size, does=(bonus,))
    return with_fields(sheet, effects=(*others, mob) if size > 1 else others)


def thinned(rules: "Ruleset[Any]", sheet: AnySheet) -> AnySheet | None:
    """A mob whose front one is down, once the next has stepped up."""
    if (left := mob_size(sheet) - 1) < 1 or not rules.is_down(sheet):
        return None
    return transformed(rules, as_mob(sheet, left), sheet, as_new=True)


def loss_to(mob: Sheet) -> str:
    return f"One of {mob.name} goes down, which leaves {mob_size(mob)}."


def adjusted(sheet: AnySheet, charts: Charts, turns: Mapping[str, int], name: str = ADJUSTED) -> AnySheet:
    """On top of any adjustment that it has."""
    if not any(turns.values()):
        return sheet
    had = next((each.values for each in sheet.effects if each.key == name and each.kind == "improvised"), {})
    values = {key: by for key in charts.knobs if (by := had.get(key, 0) + turns.get(key, 0))}
    lines = tuple(
        Modify(modify=figure, by=by, when=charts.knobs[key].when)
        for key, by in values.items()
        for figure in charts.knobs[key].figures
    )
    return with_fields(sheet, effects=including(sheet.effects, _fixed(name, "Adjusted", does=lines, values=values)))


def _fixed(key: str, name: str, **details: Any) -> Effect:
    return Effect(key=key, kind="improvised", name=name, hostile=True, binding=True, **details)
