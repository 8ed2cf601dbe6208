"""One fighter, with their sheet, their fight and its rules to hand."""

from collections.abc import Callable, Collection
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING

from ... import conditions, gear
from ...difficulty import Difficulty
from ...effects.active import Effect
from ...effects.in_force import forbidding, in_force, require_free, spent
from ...errors import Refusal
from ...events import ONLOOKERS, note
from ...fights.state import distance
from ...pages import Page
from ...pool import Pool
from ...sheet import Item
from .. import pools
from ..dice import Throw, manner_of, throw
from ..health import Harm
from ..sheet import IRE, IRE_BOTCHED, DreamingSheet, is_a, is_wyrd
from .charts import DreamingArmor, DreamingWeapon
from .state import Action, DreamingArena, DreamingFighter, Turn

if TYPE_CHECKING:
    from .rules import DreamingCombat

WALK = 7


@dataclass(frozen=True, kw_only=True)
class Deed:
    """An action that could be done as things stand."""

    words: str
    """Follows "Ann will"."""
    perform: Callable[[], None]
    pool: Pool | None = None
    """Before any split. With none, nothing is rolled."""
    whole_turn: bool = False
    side_dice: int = 0
    """What it takes from the turn besides the dice that it rolls."""
    odds: Callable[[], Page] | None = None


class Combatant:
    def __init__(self, rules: "DreamingCombat", arena: DreamingArena, state: DreamingFighter) -> None:
        self.rules, self.arena, self.state = rules, arena, state
        self.id, self.name, self.charts = state.id, state.name, rules.charts

    @property
    def sheet(self) -> DreamingSheet:
        return self.arena.sheets[self.id]

    @property
    def turn(self) -> Turn:
        return self.state.turn

    @property
    def is_down(self) -> bool:
        return bool(self.state.out or self.rules.unable(self.sheet))

    @property
    def is_reeling(self) -> bool:
        return self.state.surprised or self.turn.stunned

    @property
    def is_helpless(self) -> bool:
        return self.is_down or self.forbidden("defense")

    @property
    def is_spent(self) -> bool:
        """Nothing is declared, and no dice are left to declare it with."""
        turn = self.turn
        return not turn.actions and turn.smallest is not None and self.unspent(turn.smallest) < 1

    @property
    def is_grappling(self) -> bool:
        return self.state.holding is not None or self.state.held_by is not None

    def other(self, id: int) -> "Combatant":
        return Combatant(self.rules, self.arena, self.arena.fighter(id))

    def target(self, action: Action) -> "Combatant":
        if len(action.targets) != 1:
            raise Refusal("Name one fighter. 'combat' lists them.")
        target = self.other(action.targets[0])
        if target.state.out:
            raise Refusal(f"{target.name} has {target.state.out}.")
        return target

    def require_noticed(self, other: "Combatant") -> None:
        if not self.rules.notices(self.arena, self.state, other.state):
            raise Refusal(f"{self.name} cannot tell where {other.name} is. 'invoke seek' looks for them.")

    def yards_to(self, other: "Combatant") -> int:
        return distance(self.state, other.state)

    def rating(self, trait: str) -> int:
        return in_force(self.sheet, self.charts).rating(trait)

    def forbidden(self, what: str) -> bool:
        return forbidding(self.sheet, self.charts, what) is not None

    def require_free(self) -> None:
        if self.is_grappling:
            raise Refusal(f"{self.name} is in a grapple: combat/wrestle.")

    def require_standing(self) -> None:
        self.require_free()
        if self.state.prone:
            raise Refusal(f"{self.name} is on the ground: combat/stand first, or combat/stand split to act as well.")

    def require_fit_for(self, traits: Collection[str]) -> None:
        """An attempt of Athletics takes free and sound legs."""
        if "athletics" in traits:
            self.require_standing()
            require_free(self.sheet, self.charts, "running")

    @property
    def sees_the_fae(self) -> bool:
        return is_a(self.sheet, self.rules, "fae sight")

    def harm_of(self, item: Item | None, weapon: DreamingWeapon) -> Harm:
        """The Wyrd and a dolorous blow make the chimerical real."""
        is_real = is_wyrd(self.sheet) or (item is not None and self.turn.made_real == item.number)
        return "real" if weapon.harm == "chimerical" and is_real else weapon.harm

    # Gear

    def item(self, number: int | None) -> Item | None:
        return next((item for item in self.sheet.gear if item.number == number), None)

    def weapons(self) -> list[tuple[Item, DreamingWeapon]]:
        """Those that are ready, with any in the hands first."""
        ready = [(item, self.charts.weapons[item.key]) for item in gear.wielded(self.sheet, self.charts)]
        if any(weapon.skill == "archery" for _, weapon in ready):
            ready = [(item, self._with_arrows(weapon)) for item, weapon in ready]
        return sorted(ready, key=lambda each: not each[1].hands)

    def _with_arrows(self, weapon: DreamingWeapon) -> DreamingWeapon:
        has_iron = any(self.charts.armor[item.key].slot == "iron quiver" for item in gear.worn(self.sheet, self.charts))
        is_plain_bow = weapon.skill == "archery" and weapon.harm == "real"
        return weapon.model_copy(update={"harm": "iron"}) if has_iron and is_plain_bow else weapon

    def hand_weapons(self) -> list[tuple[Item, DreamingWeapon]]:
        return [(item, weapon) for item, weapon in self.weapons() if weapon.skill == "melee"]

    def shield(self) -> Item | None:
        """It needs a hand."""
        shields = [item for item in gear.worn(self.sheet, self.charts) if self.charts.armor[item.key].slot == "shield"]
        if shields and sum(weapon.hands for _, weapon in self.weapons()) < gear.HANDS - self.forbidden("two hands"):
            return shields[0]
        return None

    def mount(self) -> DreamingArmor | None:
        carried = (self.charts.armor.get(item.key) for item in self.sheet.gear)
        mounts = (kind for kind in carried if kind and kind.slot == "mount")
        return next((kind for kind in mounts if kind.against != "chimerical" or self.sees_the_fae), None)

    def drop(self, item: Item, how: str) -> None:
        self.arena.put(gear.with_item(self.sheet, replace(item, ready=False)))
        self.state.dropped = item.number
        self.arena.say(f"{self.name}'s {item.key} {how}.", "bad")

    # Dice

    def pool(self, *traits: str, tags: tuple[str, ...] = (), facing: "Combatant | None" = None) -> Pool:
        """In the saddle, no better than their riding."""
        pool = pools.trait_pool(self.sheet, self.rules, traits, tags, facing.sheet if facing else None)
        if self.state.mounted and traits[0] == "dexterity":
            pool = pool.plus("limited by Ride", min(0, self.rating("ride") - self.rating(traits[1])))
        return pool

    def dice_left(self, pool: Pool, refund: int = 0) -> int:
        """What the turn can still give to a roll of that pool, which is never more than the pool."""
        return min(pool.total, self.unspent(pool.total, refund))

    def unspent(self, size: int, refund: int = 0) -> int:
        """`refund` is the dice of actions that they would give up. With all given up, their pools limit nothing."""
        turn = self.turn
        afresh = 0 < refund >= turn.used
        smallest = size if turn.smallest is None or afresh else min(size, turn.smallest)
        left = smallest + turn.bonus + self.sheet.marks(IRE) - turn.used + refund
        return 0 if turn.spent and not afresh else max(0, left)

    def give_up(self, action: Action) -> None:
        turn = self.turn
        turn.actions.remove(action)
        turn.used -= action.dice
        if turn.used <= 0:
            turn.smallest, turn.spent = None, False

    def commit(self, pool: Pool | None, dice: int) -> None:
        turn = self.turn
        turn.used += dice
        if pool is not None:
            turn.smallest = pool.total if turn.smallest is None else min(pool.total, turn.smallest)

    def difficulty(self, base: int, *, changed: bool = False, dexterity: bool = True) -> Difficulty:
        return (
            Difficulty(base)
            .plus("armor", pools.encumbrance(self.sheet, self.rules) * dexterity)
            .plus("off balance", 2 * self.turn.off_balance)
            .plus("changed action", int(changed))
        )

    def final(self, pool: Pool) -> Pool:
        """With what the storyteller, and a botched Ire, do to their next action."""
        pool = pool.plus("storyteller", self.state.modifier)
        curse = self.sheet.marks(IRE_BOTCHED) - self.turn.curse_paid
        return pool.plus("botched Ire", -max(0, min(curse, pool.total - 1)))

    def take_final(self, pool: Pool) -> Pool:
        """As `final`, and uses those up."""
        final = self.final(pool)
        self.turn.curse_paid += pool.total + self.state.modifier - final.total
        self.state.modifier = 0
        return final

    def act(self, lead: str, pool: Pool, difficulty: Difficulty, flags: tuple[str, ...] = ()) -> Throw:
        return self.roll(lead, self.take_final(pool), difficulty, flags)

    def roll(self, lead: str, pool: Pool, difficulty: Difficulty, flags: tuple[str, ...] = ()) -> Throw:
        manner = manner_of(
            self.rules, pool, specialty="spec" in flags, willpower="wp" in flags, damage="damage" in flags
        )
        difficulty = difficulty.bent_by(pool)
        self.arena.put(spent(self.sheet, pool))
        thrown = throw(max(0, pool.total), difficulty, self.arena.dice, manner)
        if not self.arena.quiet:
            words, facts = thrown.describe(difficulty), thrown.facts(self.id)
            own = self.sheet.told(f"{self.name} {lead}: {pool.itemised()} = {words}", facts=facts)
            self.arena.tell(own, note(ONLOOKERS, f"{self.name} {lead}: {words}", facts=facts))
        return thrown

    # What befalls them

    def lose_focus(self) -> None:
        self.state.aim, self.state.aiming_at, self.state.reloading = 0, None, 0

    def spoil_aims(self) -> None:
        """By running."""
        for other in self.arena.fighters:
            if other.aiming_at == self.id:
                other.aim, other.aiming_at = 0, None
                self.arena.say(f"{other.name} loses their aim.")

    def fall(self, how: str = "falls") -> None:
        self.lose_focus()
        if not self.state.prone:
            self.arena.say(f"{self.name} {how}{', out of the saddle' * self.state.mounted}.", "bad")
        self.state.prone, self.state.mounted, self.state.cover = True, False, ""

    def suffer(self, key: str, *, for_scene: bool = False) -> None:
        conditions.impose(self.arena, self.id, Effect(key=key, unit="scene" if for_scene else ""))

    def let_go(self) -> None:
        for id in (self.state.holding, self.state.held_by):
            if id is not None:
                partner = self.arena.fighter(id)
                partner.holding = partner.held_by = None
        self.state.holding = self.state.held_by = None
