"""Every mistake in a template, a rule or an encounter."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial
from typing import Any

from ..dice import seeded
from ..errors import Refusal, Unknown
from ..fights import engine
from ..fights.protocol import Setup
from ..fights.state import Arena, Intent
from ..ruleset import Ruleset
from ..schema import ChartFault, Path, must_name, unknown
from ..sheet import Sheet
from ..words import as_number, fold, split_list
from . import deeds, grammar, templates
from .chart import Encounter
from .grammar import Tactic
from .templates import Catalogue

ENCOUNTER_LIMIT = engine.FIGHTER_LIMIT - 1


def require_nameable(name: str) -> None:
    if not name[:1].isalpha() or set(name) & set("|,=/:;{}$#["):
        raise Refusal("An NPC's name starts with a letter, and has no marks but hyphens and apostrophes.")


def of_template(rules: Ruleset[Any], catalogue: Catalogue, key: str) -> list[ChartFault]:
    at, faults = ("npcs", key), list[ChartFault]()
    try:
        template = templates.flattened(catalogue, key)
    except ChartFault as fault:
        orphan = catalogue[key].model_copy(update={"extends": ""})
        rest = of_template(rules, {**catalogue, key: orphan}, key)
        # Its tactics may lean on what it was to inherit.
        return [fault, *(each for each in rest if each.path[2:3] not in (("tactics",), ("phases",)))]
    sheet = templates.build(rules, catalogue, key, 1, "It", faults)
    faults += _caught((*at, "name"), partial(require_nameable, template.name), inert=True)
    for line, label in rules.charts.labels.items():
        for word in split_list(sheet.labels.get(line, "")) if label.lists else ():
            known = rules.charts.of_kind(label.lists)
            faults += unknown((*at, "labels", line), fold(word), known, label.lists.title(), inert=True)
    if key in rules.charts.encounters:
        faults.append(ChartFault(at, "an encounter has this name. Choose another.", inert=True))
    faults += _of_lines((*at, "tactics"), sheet.tactics, partial(check_tactic, rules, catalogue, sheet))
    become: set[str] = set()
    for name, phase in template.phases.items():
        place, fight_rules = (*at, "phases", name), rules.fight_rules()
        faults += _caught((*place, "when"), partial(grammar.of_phase, phase, fight_rules))
        faults += unknown((*place, "become"), phase.become, ["", *catalogue], "NPC")
        if phase.become and phase.become in become:
            faults.append(ChartFault((*place, "become"), "an earlier phase becomes that, and none comes twice."))
        become.add(phase.become)
        if phase.become in catalogue and not _caught((), partial(templates.flattened, catalogue, phase.become)):
            sheet = templates.build(rules, catalogue, phase.become, 1, "It", [])
        faults += _of_lines((*place, "do"), phase.do, partial(_check_at_once, rules, catalogue, sheet))
        faults += _of_lines((*place, "tactics"), phase.tactics, partial(check_tactic, rules, catalogue, sheet))
    return faults


def of_encounter(rules: Ruleset[Any], catalogue: Catalogue, key: str, encounter: Encounter) -> Iterator[ChartFault]:
    at = ("encounters", key)
    for name in encounter.npcs:
        yield from unknown((*at, "npcs", name), name, catalogue, "NPC")
    if (count := sum(encounter.npcs.values())) > ENCOUNTER_LIMIT:
        cause = f"{count} NPCs leave no room in a fight. Have {ENCOUNTER_LIMIT} at most, or make some a mob."
        yield ChartFault((*at, "npcs"), cause, inert=True)
    for knob in encounter.adjust:
        yield from unknown((*at, "adjust", knob), knob, rules.charts.knobs, "knob")
    switchable = {fold(name): name for name in rules.fight_rules().switchable}
    for option, value in encounter.options.items():
        yield from unknown((*at, "options", option), option, switchable, "house rule for one fight")
        if option in switchable:
            yield from _caught((*at, "options", option), partial(rules.with_options, {switchable[option]: value}))


def check_tactic(rules: Ruleset[Any], catalogue: Catalogue, sheet: Sheet, line: str) -> None:
    _check(rules, catalogue, sheet, grammar.parse(line, rules.fight_rules()))


def _check_at_once(rules: Ruleset[Any], catalogue: Catalogue, sheet: Sheet, line: str) -> None:
    tactic = grammar.at_once(line, rules.fight_rules())
    _check(rules, catalogue, sheet, tactic)
    if (move := rules.fight_rules().moves.get(tactic.action)) and move.answers:
        arena = _with_a_double(rules, sheet)
        intent = Intent(tactic.action, words=tactic.words)
        if not (move.is_free and move.is_free(rules.fight_rules(), arena, arena.fighter(1), intent)):
            raise Refusal("That takes a turn. Put it in the phase's tactics.")


def _check(rules: Ruleset[Any], catalogue: Catalogue, sheet: Sheet, tactic: Tactic) -> None:
    if tactic.action in grammar.NPC_ACTIONS and not sheet.npc:
        raise Refusal(f"Only an NPC can {tactic.action}.")
    try:
        if tactic.action in ("call", "become"):
            must_name((), tactic.words, catalogue, "NPC")
        elif tactic.action == "threaten" and not 0 <= (as_number(tactic.words) or -1) <= 20:
            must_name((), fold(tactic.words), rules.threats(), "trigger")
    except ChartFault as fault:
        raise Refusal(f"In that rule, {fault}") from None
    if tactic.action == "give":
        deeds.read_gift(rules.charts, tactic.words)
    elif tactic.action == "attempt":
        deeds.read_attempt(rules.charts, tactic)
    elif tactic.words and tactic.action in rules.fight_rules().moves:
        _try_options(rules, sheet, tactic)


def _try_options(rules: Ruleset[Any], sheet: Sheet, tactic: Tactic) -> None:
    """A word that matches nothing is a mistake; being illegal just now is not."""
    try:
        intent = Intent(tactic.action, (2,) if tactic.target else (), tactic.words)
        engine.plan(rules.fight_rules(), _with_a_double(rules, sheet), 1, intent, out_of_turn=True)
    except Unknown:
        raise
    except Refusal:
        return


def _with_a_double(rules: Ruleset[Any], sheet: Sheet) -> Arena[Any, Any, Any]:
    fight_rules = rules.fight_rules()
    arena = engine.empty_arena(fight_rules, seeded(0), quiet=True)
    for id in (1, 2):
        engine.enlist(fight_rules, arena, replace(sheet, id=id, tactics=()), str(id))
    engine.begin(fight_rules, arena, Setup(distance=0))
    return arena


def _of_lines(path: Path, lines: tuple[str, ...], check: Callable[[str], None]) -> list[ChartFault]:
    return [fault for at, line in enumerate(lines) for fault in _caught((*path, at), partial(check, line))]


def _caught(path: Path, check: Callable[[], Any], *, inert: bool = False) -> list[ChartFault]:
    try:
        check()
    except (Refusal, ChartFault) as refusal:
        return [ChartFault(path, str(refusal), inert=inert)]
    return []
