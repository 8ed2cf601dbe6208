"""What many of Lost's moves need."""

from collections.abc import Collection, Mapping
from typing import TYPE_CHECKING

from ... import conditions, gear
from ...effects.active import Effect
from ...effects.in_force import forbidding, is_granted, without_state
from ...errors import Refusal
from ...fights.state import Intent
from ...pool import Pool
from ...sheet import Item
from ...words import choose, fold
from ..gear_charts import FISTS, LostWeapon
from ..health import HEALED_AT
from ..sheet import LostSheet, Rules, defense, speed
from .state import LostArena, LostFighter

if TYPE_CHECKING:
    from .rules import LostCombat

KNOCKED_DOWN, IMMOBILIZED = "knocked down", "immobilized"
PRONE, BOUND, STUNNED = "prone", "bound", "stunned"
"""The states that those Tilts grant."""


def is_in_state(arena: LostArena, who: int, state: str) -> bool:
    return is_granted(arena.sheets[who], arena.rules_for(who).charts, state)


def shake_off(arena: LostArena, who: int, state: str) -> None:
    arena.put(without_state(arena.sheets[who], arena.rules_for(who).charts, state))


def with_storytellers_dice(pool: Pool, fighter: LostFighter) -> Pool:
    """Uses the modifier up."""
    modifier, fighter.modifier = fighter.modifier, 0
    return pool.plus("storyteller", modifier)


def end_action(arena: LostArena, fighter: LostFighter) -> None:
    """Aiming and reloading are lost to any other action; those two moves set them again afterwards."""
    arena.fight.acting = None
    fighter.aim, fighter.aiming_at, fighter.reloading = 0, None, 0


def require_free(arena: LostArena, fighter: LostFighter) -> None:
    if fighter.grappling is not None or is_in_state(arena, fighter.id, BOUND):
        raise Refusal(f"{fighter.name} is held, and can only struggle: combat/wrestle.")


def current_defense(rules: "LostCombat", arena: LostArena, fighter: LostFighter, tags: Collection[str] = ()) -> int:
    sheet = arena.sheets[fighter.id]
    partner = arena.fighter(fighter.grappling) if fighter.grappling is not None else None
    pinned = fighter.holding or (partner is not None and partner.holding)
    is_surprised = fighter.surprised and not is_granted(sheet, rules.charts, "defense when surprised")
    caught_out = is_surprised or fighter.guard == "down" or fighter.frozen == arena.fight.round
    if pinned or caught_out or rules.unable(sheet) or forbidding(sheet, rules.charts, "defense"):
        return 0
    full = defense(sheet, rules, tags)
    if forbidding(sheet, rules.charts, "full defense"):
        full //= 2
    return max(0, full - fighter.defenses_used)


def pace(rules: Rules, sheet: LostSheet) -> int:
    """Yards that a character can move and still act."""
    if is_granted(sheet, rules.charts, PRONE):
        return 1
    return speed(sheet, rules) // (2 if forbidding(sheet, rules.charts, "full speed") else 1)


def in_hand(rules: Rules, sheet: LostSheet) -> tuple[Item | None, LostWeapon]:
    """The weapon that an attack uses unless another is named."""
    ready = gear.wielded(sheet, rules.charts)
    item = max(ready, key=lambda each: (each.conjured_by != "", rules.charts.weapons[each.key].hands > 0), default=None)
    return item, rules.charts.weapons[item.key] if item else FISTS


def impose(arena: LostArena, who: int, tilt: str, wound: int = 0) -> None:
    """`wound` is the damage, already marked, that caused it."""
    values = {HEALED_AT: max(0, arena.sheets[who].health.damage - wound)} if wound else {}
    conditions.impose(arena, who, Effect(key=tilt, unit="scene", values=values))


def option_words(intent: Intent, known: Mapping[str, str]) -> list[str]:
    """The options, by their full names. `known` maps each spelling to one; a spelling may be several words."""
    words, found = fold(intent.words.replace(",", " ")).split(), []
    while words:
        length = next((n for n in (4, 3, 2) if " ".join(words[:n]) in known), 1)
        word = " ".join(words[:length])
        found.append(known[choose(word, known, "option", hint="combat/moves lists them.")])
        del words[:length]
    return found
