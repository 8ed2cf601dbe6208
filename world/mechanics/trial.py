"""A dry run of one entry of the data, on ready-made sheets. Nothing of it is kept."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from itertools import product
from typing import Any

from . import comparison, conditions, editing, explaining, gear
from .dice import seeded
from .effects import reactions
from .errors import Refusal
from .pages import Facts, Heading, Page, Text
from .powers import planning, resolving
from .powers.resolving import Verdict
from .powers.use import Use
from .prose import titled
from .rolls import Request
from .ruleset import Ruleset
from .sheet import Sheet, with_trait
from .stage import Stage

SHOWN = 12
_RESULTS: dict[str, Verdict] = {
    "On two successes": ("success", 2),
    "On an exceptional success": ("exceptional", 5),
    "On a failure": ("failure", 0),
    "On a dramatic failure": ("dramatic failure", 0),
}
_UNROLLED: dict[str, Verdict] = {"When it is used": ("success", 1)}


def page(rules: Ruleset[Any], path: tuple[str, ...]) -> Page:
    key = path[-1]
    about = next((named[key]() for named in explaining.topics(rules).values() if key in named), [Heading(titled(key))])
    refusals = []
    for premade in rules.charts.premades:
        try:
            return [*about, *_tried(rules, path, premade)]
        except Refusal as refusal:
            refusals.append(Text(f"No ready-made character could try it. {refusal}", "prompt"))
    return [*about, *refusals[:1]]


def _tried(rules: Ruleset[Any], path: tuple[str, ...], premade: str) -> Page:
    section, key, charts = path[0], path[-1], rules.charts
    entries: Any = charts.labels[path[1]].choices if len(path) == 4 else getattr(charts, section.replace(" ", "_"), ())
    if len(path) == 1 or key not in entries:
        return [Text("There is nothing here to try on a sheet.", "quiet")]
    if section == "encounters":
        return [Text(f"It brings {', '.join(f'{n} {name}' for name, n in entries[key].npcs.items())}.")]
    one, other = _samples(rules, premade)
    if section == "triggers":
        stage = _stage(rules, one)
        stage.tell(*rules.carry_out_threat("It", one, key))
        rules.face_what_is_owed(stage)
        return [Heading(f"One roll by {one.name}"), *(Text(each.text(), each.tone) for each in stage.events[1:])]
    given = _given(rules, one, path)
    if given is None:
        return []
    if section == "powers" and entries[key].is_usable:
        power, refusals = entries[key], []
        for is_fighting, option in product((False, True), ("", *power.options, *power.split)):
            chosen = dict.fromkeys(filter(None, [*list(power.modes)[:1], option]), 1)
            try:
                return list(_used(rules, replace(given, in_fight=is_fighting), other, key, chosen))
            except Refusal as refusal:
                refusals.append(refusal)
        raise refusals[0]
    changes = [*comparison.differences(one, given, rules), *_figures_changed(rules, one, given)]
    shown = gear.gear_table(given, charts) if section in ("weapons", "armor") else []
    return [Heading(f"On {one.name}"), *([*shown, *map(Text, changes[:SHOWN])] or [Text("It changes no figure.")])]


def _samples(rules: Ruleset[Any], premade: str) -> Iterator[Any]:
    for id, key in enumerate((premade, [*rules.charts.premades][-1]), 1):
        blank = rules.new_sheet(id, f"the {titled(key)}" if id == 1 else "the target")
        sheet = rules.after_edit(editing.ready_made(blank, rules, key), blank, in_play=False).state
        for resource in rules.resources:
            with suppress(Refusal):
                sheet = rules.regain(sheet, resource, None).state
        yield replace(sheet, name=titled(sheet.name), status="approved")


def _given(rules: Ruleset[Any], sheet: Sheet, path: tuple[str, ...]) -> Any:
    section, key, charts = path[0], path[-1], rules.charts
    if section in ("traits", "powers") and key in charts.traits:
        after = with_trait(sheet, key, max(charts.traits[key].ratings or [rules.highest(sheet, key)]))
    elif section == "labels" and len(path) == 4:
        after = editing.with_edit(sheet, charts, path[1], key)[0]
    elif section == "conditions":
        after = conditions.gain(sheet, charts, conditions.at_level(key, 1)).state
    elif section in ("weapons", "armor"):
        after = gear.carrying(sheet, charts, key)
        after = gear.make_ready(after, charts, after.gear[-1]).state
    else:
        return None
    return rules.after_edit(after, sheet, in_play=True).state


def _stage(rules: Ruleset[Any], *sheets: Sheet) -> Stage[Any]:
    return Stage(sheets={each.id: each for each in sheets}, rulesets={rules.key: rules}, dice=seeded(1))


def _used(rules: Ruleset[Any], user: Sheet, other: Sheet, key: str, chosen: dict[str, int]) -> Iterator[Heading | Text]:
    power = rules.charts.powers[key].as_chosen(chosen)
    use = Use(power=key, user=user.id, targets=(other.id,) * (power.aim != "self"), choices=chosen)
    for title, verdict in (_RESULTS if power.contest else _UNROLLED).items():
        planned = planning.plan(stage := _stage(rules, user, other), use)
        yield Heading(title)
        if verdict == ("success", 2) and (check := planned.check(user, None, None)):
            yield check.heading()
        resolving.declare(planned)
        resolving.take_effect(planned.working, power, chosen, dict.fromkeys(planned.use.targets, verdict))
        reactions.settle(stage)
        yield from (Text(each.text(), each.tone) for each in stage.events if not each.audience.redacted)


def _figures_changed(rules: Ruleset[Any], before: Sheet, after: Sheet) -> Iterator[str]:
    was, now = (
        [str(item) for block in rules.sheet_page(each) if isinstance(block, Facts) for item in block.items]
        for each in (before, after)
    )
    gauges = [str(each) for each in rules.gauges(after).values()]
    yield from (each for each in now if each not in was and each not in gauges)
    for key in (each for each in rules.charts.traits if not rules.charts.kind_of(each).optional):
        with suppress(Refusal):
            one, other = (rules.prepare_roll(each, Request(pool=key)).heading().text for each in (before, after))
            if one != other and before[key] == after[key] and key not in rules.charts.powers:
                yield other.removeprefix("Odds for ").rstrip(":")
