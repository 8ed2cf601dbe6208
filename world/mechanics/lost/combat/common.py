"""What many of Lost's moves need."""

from collections.abc import Mapping
from typing import TYPE_CHECKING

from ... import conditions, gear
from ...errors import Refusal
from ...fights.state import Intent
from ...pool import Pool
from ...sheet import Condition, Item
from ...words import choose, fold
from ..dice import SIDES, Throw, throw
from ..gear_charts import FISTS, LostWeapon
from ..rolls import told_roll
from ..sheet import LostSheet, Rules, defense, speed
from .state import LostArena, LostFighter

if TYPE_CHECKING:
    from .rules import LostCombat

PRONE, IMMOBILIZED, STUNNED = "knocked down", "immobilized", "stunned"


def roll(arena: LostArena, who: int, lead: str, pool: Pool, *, again: int = SIDES) -> Throw:
    thrown = throw(pool.total, arena.dice, again=again)
    if not arena.quiet:
        arena.tell(*told_roll(arena.sheets[who], lead, pool, thrown))
    return thrown


def with_storytellers_dice(pool: Pool, fighter: LostFighter) -> Pool:
    """Uses the modifier up."""
    modifier, fighter.modifier = fighter.modifier, 0
    return pool.plus("storyteller", modifier)


def end_action(arena: LostArena, fighter: LostFighter) -> None:
    """Aiming and reloading are lost to any other action; those two moves set them again afterwards."""
    arena.fight.acting = None
    fighter.aim, fighter.aiming_at, fighter.reloading = 0, None, 0


def require_free(arena: LostArena, fighter: LostFighter) -> None:
    if fighter.grappling is not None or arena.sheets[fighter.id].has(IMMOBILIZED):
        raise Refusal(f"{fighter.name} is held, and can only struggle: combat/wrestle.")


def current_defense(rules: "LostCombat", arena: LostArena, fighter: LostFighter) -> int:
    sheet = arena.sheets[fighter.id]
    partner = arena.fighter(fighter.grappling) if fighter.grappling is not None else None
    pinned = fighter.holding or (partner is not None and partner.holding)
    caught_out = fighter.surprised or fighter.guard == "down" or fighter.frozen == arena.fight.round
    if pinned or caught_out or rules.unable(sheet) or conditions.forbidding(sheet, rules.charts, "defense"):
        return 0
    full = defense(sheet, rules)
    if conditions.forbidding(sheet, rules.charts, "full defense"):
        full //= 2
    return max(0, full - fighter.defenses_used)


def pace(rules: Rules, sheet: LostSheet) -> int:
    """Yards that a character can move and still act."""
    if sheet.has(PRONE):
        return 1
    return speed(sheet, rules) // (2 if conditions.forbidding(sheet, rules.charts, "full speed") else 1)


def in_hand(rules: Rules, sheet: LostSheet) -> tuple[Item | None, LostWeapon]:
    """The weapon that an attack uses unless another is named."""
    ready = gear.wielded(sheet, rules.charts)
    item = max(ready, key=lambda each: rules.charts.weapons[each.key].hands > 0, default=None)
    return item, rules.charts.weapons[item.key] if item else FISTS


def impose(arena: LostArena, rules: Rules, who: int, tilt: str) -> None:
    sheet = arena.sheets[who]
    if not sheet.has(tilt):
        arena.put(conditions.having(sheet, Condition(tilt, for_scene=True)))
        arena.say(f"{sheet.name} suffers {Condition(tilt).title}. {conditions.kind_of(rules.charts, tilt).note}", "bad")


def option_words(intent: Intent, known: Mapping[str, str]) -> list[str]:
    """The options, by their full names. `known` maps each spelling to one; a spelling may be several words."""
    words, found = fold(intent.words.replace(",", " ")).split(), []
    while words:
        length = next((n for n in (3, 2) if " ".join(words[:n]) in known), 1)
        word = " ".join(words[:length])
        found.append(known[choose(word, known, "option", hint="combat/moves lists them.")])
        del words[:length]
    return found
