"""`improvise`: a sensible use of whatever powers a fighter has, read from their data."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from .. import gear
from ..effects.in_force import in_force
from ..effects.lasting import DICE, Lasting, Modify
from ..effects.lines import Line
from ..errors import Refusal
from ..fights import engine
from ..fights.engine import Rules
from ..fights.protocol import Plan
from ..fights.state import Fighter, Intent
from ..powers.chart import Outcomes
from ..sheet import Sheet
from .senses import Senses

HURT = 50
"""The percentage of Health at which healing comes first."""
BOOST_LIMIT = 2
_OF_A_FIGHT = {
    *("attack", "defense", "physical", "close", "close attack", "ranged", "armor", "soak", "damage", "damage taken"),
    *("actions", "health", "strength", "dexterity", "stamina", "constitution", "brawl", "weaponry", "melee"),
}


@dataclass(frozen=True)
class Option:
    key: str
    purpose: str
    intent: Intent


def plan(senses: Senses) -> Plan:
    for option, target in _worth_trying(senses):
        try:
            aimed = replace(option.intent, targets=(target.id,))
            planned = engine.plan(senses.rules, senses.arena, senses.me.id, aimed, prompt=senses.prompt)
        except Refusal:
            continue
        senses.me.intended = option.key
        return planned
    raise Refusal("No power of its own would help now.")


def _worth_trying(senses: Senses) -> Iterator[tuple[Option, Fighter]]:
    """Heal the badly hurt; open with a boost; hinder every third round; and harm every other, or always if unarmed."""
    me, round = senses.me, senses.arena.fight.round
    sheet = senses.arena.sheets[me.id]
    if not (options := _options(senses.rules, sheet)) or not (foe := senses.target("nearest")):
        return
    patient = min([me, *senses.allies], key=senses.health)
    boosts = len({each.key for each in options if each.purpose.endswith("boost") and each.key in me.powers_used})
    is_due = {
        "heal": senses.health(patient) <= HURT,
        "quick boost": boosts < BOOST_LIMIT,
        "boost": boosts < BOOST_LIMIT and round <= max(1, me.first_turn),
        "hinder": round % 3 == 2,
        "harm": round % 2 == 0 or not gear.wielded(sheet, senses.rules.charts),
    }
    for purpose, due in is_due.items():
        for option in (each for each in options if each.purpose == purpose):
            is_spent = purpose not in ("heal", "harm") and option.key in me.powers_used
            if (due or option.key == me.intended) and not is_spent:
                yield option, {"heal": patient, "hinder": foe, "harm": foe}.get(purpose, me)


def _options(rules: Rules, sheet: Sheet) -> list[Option]:
    known = tuple(in_force(sheet, rules.charts).powers), tuple(sheet.traits.items())
    if known not in rules.repertoires:
        found = (Option(key, _purpose(power), intent) for key, power, intent in rules.repertoire(sheet))
        rules.repertoires[known] = [each for each in found if each.purpose]
    options: list[Option] = rules.repertoires[known]
    return options


def _purpose(power: Outcomes) -> str:
    lines = [line for line in power.lines_for("success") if not (isinstance(line, Lasting) and line.offer)]
    verbs = {line.verb for line in lines}
    if power.touches_the_place:
        return ""
    if power.is_hostile:
        if power.is_violent or verbs & {"damage dice", "clarity attack"}:
            return "harm"
        return "hinder" * any(line.harms and line.to != "self" and _tells(line) for line in lines)
    if any(line.harms and line.verb != "on" for line in lines):
        return ""
    if "heal" in verbs:
        return "heal"
    boost = "quick boost" if getattr(power, "action", "") == "reflexive" else "boost"
    return boost * any(line.verb in ("absorb", "wield") or (line.verb == "modify" and _tells(line)) for line in lines)


def _tells(line: Line) -> bool:
    """Whether it makes a difference in a fight."""
    if not isinstance(line, Modify):
        return line.verb in ("give", "forbid")
    if line.modify in (DICE, "difficulty"):
        return not line.when or not _OF_A_FIGHT.isdisjoint(line.when)
    return line.modify in _OF_A_FIGHT
