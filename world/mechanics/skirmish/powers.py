"""Knowing a power, and what it does to a sheet, in a fight or out of one."""

from ..effects.in_force import figure
from ..errors import Refusal
from ..prose import counted, listed, titled
from ..sheet import Sheet, label_of, marked
from .charts import SkirmishPower
from .sheet import (
    Rules,
    SkirmishSheet,
    plight,
    summons_of,
)

_ATTEMPTS = "mental attacks on"


def check_choices(sheet: SkirmishSheet, before: SkirmishSheet, rules: Rules, *, in_play: bool) -> None:
    """Refuse what an edit made illegal. NPCs may have any powers."""
    if sheet.npc:
        return
    chosen = [key for key in sheet.traits if key in rules.charts.powers]
    kind = label_of(sheet, rules.charts, "species")
    for key in chosen:
        allowed = rules.charts.powers[key].species
        is_new = not before[key] or kind != label_of(before, rules.charts, "species")
        if allowed and kind not in allowed and is_new:
            whose = f"{titled(key)} is for the {listed(allowed, 'or')} species, and not the {kind}."
            raise Refusal(f"{whose} " + (f"Drop it first: stat {key}=0" if before[key] else f"See power/list {kind}."))
    picked = [key for key in chosen if not sheet.earned.get(key)]
    most = rules.options.starting_powers
    if not in_play and len(picked) > most and any(not before[key] for key in picked):
        raise Refusal(f"A new character has {counted(most, 'power')} at most. Drop one, as in stat {picked[0]}=0.")


def require_receptive(user: SkirmishSheet, target: Sheet, rules: Rules, key: str) -> None:
    power, name = rules.charts.powers[key], titled(key)
    if power.summons and (summons := summons_of(user, rules)):
        raise Refusal(f"{user.name} already has {summons.one}, and can keep only one. power/end sends it away.")
    if not user.in_fight and (power.damage or power.hold or power.needs_hold or power.sustained):
        raise Refusal(f"{name} needs turns to be taken. Begin a fight with combat/start <name>.")
    if not isinstance(target, SkirmishSheet):
        return
    if (state := plight(target, rules)) and not any(line.verb == "heal" for line in power.on_success):
        raise Refusal(f"{target.name} is {state}, and {name} would do nothing.")
    is_at_work = any(each.key == key and each.kind == "power" for each in target.effects)
    if is_at_work and not (power.damage or power.turns or power.success or power.summons):
        raise Refusal(f"{name} is already at work on {target.name}, and does not stack.")
    if power.cleanses and not any(each.kind == "power" and each.hostile for each in target.effects):
        raise Refusal(f"{target.name} has no debuff to lift.")
    if power.attack == "mental":
        require_mental_attempt(user, target, rules)


def require_mental_attempt(user: SkirmishSheet, target: SkirmishSheet, rules: Rules) -> None:
    allowed = figure(user, rules.charts, "mental attempts", 1)
    if user.marks(_ATTEMPTS, target.id) >= allowed:
        made = counted(allowed, "mental attack")
        raise Refusal(f"{user.name} has made {made} on {target.name} this scene, which is the limit. Try another way.")


def with_mental_attempt(user: SkirmishSheet, target: int) -> SkirmishSheet:
    return marked(user, _ATTEMPTS, target)


def particulars(power: SkirmishPower) -> list[str]:
    """What only Skirmish's own fields say of it."""
    summons = power.summons
    optional = {
        "needs a hold": power.needs_hold,
        f"{counted(power.concentration, 'turn')} of concentration": power.concentration,
        "while its user concentrates": power.sustained,
        f"within {power.range} meters": power.range is not None,
        f"{power.material} damage".strip(): power.damage,
        "ignores armor": power.damage and (power.ignores_armor or power.attack == "mental"),
        "a hold at long range" if power.hold == "far" else "a close hold": power.hold,
    }
    parts = [words for words, holds in optional.items() if holds]
    return parts + ([f"{summons.one} ({summons.dice} dice, {summons.hit_points} hit points)"] if summons else [])
