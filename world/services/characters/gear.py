"""Carrying, wielding and granting gear, and binding it to Evennia's objects."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any, Self

from ...mechanics import gear
from ...mechanics.errors import Refusal
from ...mechanics.names import GEAR, Names, in_any
from ...mechanics.pages import Heading, Page, Table, Title, hint
from ...mechanics.sheet import changed
from ...mechanics.words import choose, one_line, quoted
from ...models import RecordRow
from ..kernel import people, records, runtime
from ..kernel.access import Right, look_at
from ..kernel.action import Action, act
from ..kernel.people import Character
from ..kernel.records import Record

SPARE_LIMIT = 10_000


@dataclass(frozen=True, kw_only=True)
class Binding(Record):
    """An Evennia object that is a piece of gear to whoever carries it."""

    kind = "gear binding"
    one_per_party = True

    thing: int
    key: str
    holder: int | None = None
    loaded: int | None = None
    """What it held when it was last put down."""
    barred: tuple[int, ...] = ()
    """The characters of the builder who bound it. To them, once approved, it is an ordinary object."""

    def with_names(self, names: Mapping[str, Names]) -> Self:
        return replace(self, key=in_any(names.values(), GEAR, self.key))

    def parties(self) -> tuple[int, ...]:
        return (self.thing,)


def show(actor: Character, target: Character) -> Page:
    with act(actor, "gear/carry") as action:
        action.standing.require(action.peek(target.id), Right.OWN)
        follow_objects(action, target.id)
        sheet = action.peek(target.id)
    advice = hint("gear/wield, /wear, /stow and /reload. gear/list shows the catalogue.")
    return [Title(f"{sheet.name}'s gear"), *gear.gear_table(sheet, runtime.rules_for(sheet).charts), advice]


def catalogue(actor: Character, ruleset: str = "") -> Page:
    key = choose(ruleset, runtime.rulebook().rulesets, "ruleset") if ruleset else look_at(actor, actor).ruleset
    rules = runtime.ruleset(key)
    page: Page = [Title(f"{rules.title} gear")]
    for heading, chart in (("Weapons", rules.charts.weapons), ("Armor", rules.charts.armor)):
        page += [Heading(heading), Table([(name, kind.describe()) for name, kind in chart.items()])]
    return page


def give(actor: Character | None, targets: Sequence[Character], names: Sequence[str]) -> None:
    with act(actor, "gear/give", ", ".join(names)) as action:
        for target in targets:
            sheet = action.sheet(target, Right.GRANT)
            charts = runtime.rules_for(sheet).charts
            for key in [gear.from_catalogue(charts, name) for name in names]:
                sheet = action.apply(changed(gear.carrying(sheet, charts, key), f"{sheet.name} gets: {key}."))


def set_spare(actor: Character | None, target: Character, name: str, spare: int | None) -> None:
    with act(actor, "gear/ammo", name) as action:
        sheet = action.sheet(target, Right.GRANT)
        item = replace(gear.named(sheet, name), spare=spare)
        if not (rounds := gear.ammunition(runtime.rules_for(sheet).charts, item)):
            raise Refusal(f"The {item.key} takes no ammunition.")
        action.apply(changed(gear.with_item(sheet, item), f"{sheet.name}'s {item.key}: {rounds}."))


def drop(actor: Character | None, target: Character, name: str) -> None:
    with act(actor, "gear/drop", name) as action:
        sheet = _at_leisure(action, target)
        item = gear.named(sheet, name, ready=False)
        if item.thing:
            raise Refusal(f"The {item.key} is an object that you carry. Use 'drop' or 'give' on it.")
        action.apply(changed(gear.without(sheet, item), f"{sheet.name} no longer has the {item.key}."))


def make_ready(actor: Character | None, target: Character, names: Sequence[str]) -> None:
    with act(actor, "gear/ready", ", ".join(names)) as action:
        sheet = _at_leisure(action, target)
        charts, has_drawn = runtime.rules_for(sheet).charts, False
        for name in names:
            item = gear.named(sheet, name, ready=False)
            sheet = action.apply(gear.make_ready(sheet, charts, item, as_well=has_drawn))
            has_drawn = has_drawn or item.key in charts.weapons


def stow(actor: Character | None, target: Character, name: str) -> None:
    with act(actor, "gear/stow", name) as action:
        sheet = _at_leisure(action, target)
        action.apply(gear.stow(sheet, gear.named(sheet, name, ready=True)))


def reload(actor: Character | None, target: Character, name: str) -> None:
    with act(actor, "gear/reload", name) as action:
        sheet = _at_leisure(action, target)
        charts = runtime.rules_for(sheet).charts
        action.apply(gear.reload(sheet, charts, gear.to_reload(sheet, charts, name)))


def bind(actor: Character, thing_name: str, entry: str) -> None:
    """With no entry, the object is ordinary again."""
    with act(actor, "gear/bind", f"{thing_name}={entry}") as action:
        action.standing.require_builder("bind gear to an object")
        action.staff_only = True
        found = list(actor.search(thing_name, quiet=True)) if thing_name else []
        if len(found) != 1 or people.is_character(found[0]) or found[0].location is None or found[0].destination:
            raise Refusal(f"{quoted(thing_name)} must name one portable object, here or in your hands.")
        thing, name = found[0], one_line(found[0].key)
        for old in records.involving(Binding, thing.id):
            action.close(old)
        words = f"{name} is an ordinary object."
        if entry:
            charts = [rules.charts for rules in runtime.rulebook().rulesets.values()]
            key = choose(entry, {key for each in charts for key in (*each.weapons, *each.armor)}, "weapon or armor")
            own = () if action.standing.staff else people.ids(people.same_player(actor))
            action.save(Binding(thing=thing.id, key=key, barred=own))
            words = (
                f"Whoever carries {name} now has: {key}."
                + " It does nothing for an approved sheet of yours." * bool(own)
            )
        action.tell(action.peek(actor.id).told(words))


def follow_objects(action: Action, id: int) -> None:
    """Match a sheet's bound gear to the objects that its character is carrying."""
    character, sheet = people.by_id(id), action.peek(id)
    carried = people.ids(character.contents) if character else ()
    if not carried and not any(item.thing for item in sheet.gear):
        return
    rows = RecordRow.objects.filter(kind=Binding.kind, parties__character__in=carried)
    bindings: dict[int, Binding] = {binding.thing: binding for binding in map(records.from_row, rows)}
    bindings = {thing: each for thing, each in bindings.items() if sheet.is_draft or id not in each.barred}
    for item in sheet.gear:
        if item.thing and (item.thing not in bindings or bindings[item.thing].key != item.key):
            _put_down(action, id, item.thing)
    charts = runtime.rules_for(sheet).charts
    for thing, binding in bindings.items():
        usable = binding.key in charts.weapons or binding.key in charts.armor
        if usable and not any(item.thing == thing for item in action.peek(id).gear):
            if binding.holder is not None:
                binding = _put_down(action, binding.holder, thing) or binding
            details: dict[str, Any] = {} if binding.loaded is None else {"loaded": binding.loaded}
            sheet = gear.carrying(action.peek(id), charts, binding.key, thing=thing, **details)
            action.apply(changed(sheet, f"{sheet.name} is now carrying: {binding.key}.", "quiet"))
            action.save(replace(binding, holder=id))


def _put_down(action: Action, holder: int, thing: int) -> Binding | None:
    sheet = action.peek(holder)
    item = next((item for item in sheet.gear if item.thing == thing), None)
    if item is None:
        return None
    action.apply(changed(gear.without(sheet, item), f"{sheet.name} is no longer carrying the {item.key}.", "quiet"))
    same = [binding for binding in records.involving(Binding, thing) if binding.key == item.key]
    return action.save(replace(same[0], holder=None, loaded=item.loaded)) if same else None


def _at_leisure(action: Action, target: Character) -> Any:
    sheet = action.sheet(target, Right.PLAY)
    if sheet.in_fight and not action.standing.runs(sheet):
        raise Refusal("In a fight that is a move. Use combat/draw or combat/reload; 'combat' lists what you can do.")
    follow_objects(action, target.id)
    return action.peek(target.id)
