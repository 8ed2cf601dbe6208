"""Knowing a power, and what it does to a sheet, in a fight or out of one."""

from dataclasses import replace

from ..dice import Dice
from ..errors import Refusal
from ..events import ROOM, Step, note
from ..prose import counted, listed, sentence, titled
from ..sheet import label_of, marked
from ..words import as_number, choose
from . import rolls
from .charts import Power
from .dice import margin
from .health import require_standing
from .sheet import (
    Effect,
    Rules,
    SkirmishSheet,
    Summoned,
    effects_on,
    forbidden_by,
    in_force,
    known_powers,
    plight,
    summons_of,
)


def usable(sheet: SkirmishSheet, rules: Rules) -> list[str]:
    """In the order in which `power` numbers them."""
    return [key for key, power in known_powers(sheet, rules).items() if not power.passive]


def find(sheet: SkirmishSheet, rules: Rules, word: str) -> str:
    ready, position = usable(sheet, rules), as_number(word)
    if position is not None and 0 < position <= len(ready):
        return ready[position - 1]
    key = choose(word, known_powers(sheet, rules), f"power of {sheet.name}'s", hint="'power' lists them.")
    if key not in ready:
        raise Refusal(f"{titled(key)} is always on, and needs no using.")
    return key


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


def check_use(user: SkirmishSheet, target: SkirmishSheet, rules: Rules, key: str) -> None:
    power, name = rules.charts.powers[key], titled(key)
    if power.aim == "self" and target.id != user.id:
        raise Refusal(f"{name} works only on its user. Type: power {key}")
    if power.aim == "enemy" and target.id == user.id:
        raise Refusal(f"{name} is aimed at somebody else. Type: power {key}=<name>")
    if state := plight(target, rules):
        raise Refusal(f"{target.name} is {state}, and {name} would do nothing.")
    if key in effects_on(target, rules) and not (power.damage or power.turns):
        raise Refusal(f"{name} is already at work on {target.name}, and does not stack.")
    if power.summons and (summons := summons_of(user, rules)):
        raise Refusal(f"{user.name} already has {summons.one}, and can keep only one. power/end sends it away.")
    if power.cleanses and not _debuffs(target, rules):
        raise Refusal(f"{target.name} has no debuff to lift.")
    if power.roll == "mental":
        require_mental_attempt(user, target, rules)


def require_mental_attempt(user: SkirmishSheet, target: SkirmishSheet, rules: Rules) -> None:
    allowed = max((power.mental_attempts for power in in_force(user, rules).values()), default=1)
    if user.scene_marks.get(_attempts_on(target.id), 0) >= allowed:
        made = counted(allowed, "mental attack")
        raise Refusal(f"{user.name} has made {made} on {target.name} this scene, which is the limit. Try another way.")


def with_mental_attempt(user: SkirmishSheet, target: int) -> SkirmishSheet:
    return marked(user, _attempts_on(target))


def take_effect(sheet: SkirmishSheet, rules: Rules, key: str, *, own_turn: bool = False) -> Step[SkirmishSheet]:
    """On its target. The turn in which it begins does not count against its length."""
    power, said = rules.charts.powers[key], []
    if power.cleanses and (lifted := _debuffs(sheet, rules)):
        sheet = without(sheet, *lifted)
        said.append(f"{sheet.name} is rid of {listed(map(titled, lifted))}.")
    if power.summons:
        sheet = replace(sheet, summoned=Summoned(key))
        said.append(sentence(f"{power.summons.one} comes to {sheet.name}'s side"))
    if power.lasts:
        shed = [other for other, held in effects_on(sheet, rules).items() if held.form and power.form]
        effect = Effect(key, power.turns + own_turn if power.turns else 0)
        sheet = replace(sheet, effects=(*without(sheet, key, *shed).effects, effect))
        verb = "shifts into" if power.form else "is under" if power.aim == "enemy" else "gains"
        said.append(f"{sheet.name} {verb} {titled(key)}: {', '.join(lasting_effects(power))}.")
    return Step(sheet, tuple(note(ROOM, words) for words in (*said, power.note) if words))


def without(sheet: SkirmishSheet, *keys: str) -> SkirmishSheet:
    return replace(sheet, effects=tuple(effect for effect in sheet.effects if effect.power not in keys))


def endable(sheet: SkirmishSheet, rules: Rules, word: str, *, by_storyteller: bool = False) -> str:
    running = [*effects_on(sheet, rules), *([sheet.summoned.power] if sheet.summoned else [])]
    if not running:
        raise Refusal(f"No power is at work on {sheet.name}.")
    key = running[0] if len(running) == 1 and not word else choose(word, running, f"power at work on {sheet.name}")
    if key in _debuffs(sheet, rules) and not by_storyteller:
        raise Refusal(f"{titled(key)} is not {sheet.name}'s to end. It takes time, a cleansing or a storyteller.")
    return key


def end(sheet: SkirmishSheet, key: str) -> Step[SkirmishSheet]:
    summoned = None if sheet.summoned and sheet.summoned.power == key else sheet.summoned
    return Step(replace(without(sheet, key), summoned=summoned), (note(ROOM, f"{titled(key)} ends for {sheet.name}."),))


def count_turn(sheet: SkirmishSheet) -> Step[SkirmishSheet]:
    step = Step(sheet)
    for effect in sheet.effects:
        if effect.turns == 1:
            step = step.then(end, effect.power)
    left = tuple(replace(effect, turns=max(0, effect.turns - 1)) for effect in step.state.effects)
    return Step(replace(step.state, effects=left), step.events) if sheet.effects else step


def end_timed(sheet: SkirmishSheet) -> Step[SkirmishSheet]:
    """Turns are seconds long, so those that are left do not outlast the fight."""
    step = Step(sheet)
    for effect in sheet.effects:
        step = step.then(end, effect.power) if effect.turns else step
    return step


def announcement(user: SkirmishSheet, target: SkirmishSheet, key: str) -> str:
    return f"{user.name} uses {titled(key)}" + ("." if user.id == target.id else f" on {target.name}.")


def use_at_leisure(
    user: SkirmishSheet, target: SkirmishSheet, rules: Rules, key: str, dice: Dice
) -> Step[tuple[SkirmishSheet, SkirmishSheet]]:
    """Outside a fight, where nothing is critical and there is time to concentrate. The target's sheet is last."""
    power = rules.charts.powers[key]
    require_standing(user, rules)
    if cause := forbidden_by(user, rules, "action"):
        raise Refusal(f"{user.name} cannot act while under {cause}. A storyteller can end it with power/end.")
    if power.damage or power.hold or power.needs_hold or power.sustained:
        raise Refusal(f"{titled(key)} needs turns to be taken. Begin a fight with combat/start <name>.")
    check_use(user, target, rules, key)
    said = Step((user, target), (note(ROOM, announcement(user, target, key)),))
    if power.roll:
        user = with_mental_attempt(user, target.id) if power.roll == "mental" else user
        attack, tried = rolls.named(user, rules, power.roll).plus(titled(key), power.dice).make(dice)
        defense, resisted = None, Step(target)
        if not forbidden_by(target, rules, "defense"):
            defense, resisted = rolls.named(target, rules, power.defended_by).make(dice)
        said = Step((tried.state, resisted.state), (*said.events, *tried.events, *resisted.events))
        if margin(attack, defense) <= 0:
            return said.telling(note(ROOM, f"{titled(key)} fails."))
    user, target = said.state
    worked = take_effect(target, rules, key)
    return Step((user, worked.state), said.events + worked.events)


def lasting_effects(power: Power) -> list[str]:
    parts = [f"{to} +{dice}" for to, dice in power.bonus.items()]
    parts += [f"{to} -{dice}" for to, dice in power.debuff.items()]
    parts += [f"cannot {_VERBS.get(what, what)}" for what in power.forbids]
    optional = {
        f"armor {power.armor}": power.armor,
        "flight": power.flight,
        "invisibility": power.invisibility,
        f"{power.speed} more meters a turn": power.speed,
        f"{power.mental_attempts} mental attacks a scene on each target": power.mental_attempts > 1,
        "for one roll": power.once,
        f"for {counted(power.turns, 'turn')}": power.turns,
        "while its user concentrates": power.sustained,
    }
    parts += [words for words, holds in optional.items() if holds]
    return [part.replace("all ", "all rolls ", 1) if part.startswith("all ") else part for part in parts]


def describe(power: Power) -> str:
    """Worked out from its figures, so that it is never out of date."""
    summons = power.summons
    optional = {
        "always on": power.passive,
        "a form": power.form,
        "on anyone": power.aim == "ally",
        "on an enemy, with no roll": power.aim == "enemy" and not power.roll,
        "needs a hold": power.needs_hold,
        f"{counted(power.concentration, 'turn')} of concentration": power.concentration,
        f"{power.roll}{f' {power.dice:+}' if power.dice else ''} against {power.defended_by}": power.roll,
        f"within {power.range} meters": power.range is not None,
        f"{power.material} damage".strip(): power.damage,
        "ignores armor": power.damage and (power.ignores_armor or power.roll == "mental"),
        "a hold at long range" if power.hold == "far" else "a close hold": power.hold,
        "lifts debuffs": power.cleanses,
    }
    parts = [words for words, holds in optional.items() if holds] + lasting_effects(power)
    parts += [f"summons {summons.one} ({summons.dice} dice, {summons.hit_points} hit points)"] if summons else []
    return f"{', '.join(parts)}. {power.note}".strip(". ")


_VERBS = {"action": "act", "defense": "defend"}


def _debuffs(sheet: SkirmishSheet, rules: Rules) -> list[str]:
    return [key for key, power in effects_on(sheet, rules).items() if power.aim == "enemy"]


def _attempts_on(target: int) -> str:
    return f"mental attacks on {target}"
