"""What a fighter can tell about a fight: no more than a player in their place could."""

import operator
from collections.abc import Callable
from functools import cached_property

from .. import gear
from ..fights.engine import AnyArena, Rules
from ..fights.state import Fighter, Prompt, distance
from ..words import fold
from .grammar import Test

BANDS = 3
"""Others' health can be judged only to within a third."""
_COMPARE: dict[str, Callable[[int, int], bool]] = {
    "<": operator.lt,
    "<=": operator.le,
    ">": operator.gt,
    ">=": operator.ge,
    "=": operator.eq,
    "!=": operator.ne,
}


class Senses:
    def __init__(self, rules: Rules, arena: AnyArena, prompt: Prompt) -> None:
        self.rules, self.arena, self.prompt = rules, arena, prompt
        self.me: Fighter = arena.fighter(prompt.who)

    @cached_property
    def others(self) -> list[Fighter]:
        """Fallen or not."""
        here = (each for each in self.arena.fighters if each is not self.me and not each.out)
        return [each for each in here if self.rules.notices(self.arena, self.me, each)]

    @cached_property
    def enemies(self) -> list[Fighter]:
        return [each for each in self.others if each.side != self.me.side and not self._is_down(each)]

    @cached_property
    def allies(self) -> list[Fighter]:
        return [each for each in self.others if each.side == self.me.side]

    def health(self, fighter: Fighter) -> int:
        """As a percentage: exact for oneself, and the middle of its band for another."""
        left, full = self.rules.ruleset.health_levels(self.arena.sheets[fighter.id])
        if fighter is self.me or left >= full:
            return 100 * left // full
        band = min(BANDS, -(-BANDS * (full - left) // full))
        return round(100 - (band - 0.5) * 100 / BANDS)

    def target(self, word: str) -> Fighter | None:
        enemies = self.enemies
        if word == "nearest":
            return min(enemies, key=lambda each: distance(self.me, each), default=None)
        if word in ("weakest", "strongest"):
            return (min if word == "weakest" else max)(enemies, key=self.health, default=None)
        if word == "weakest ally":
            return min(self.allies, key=self.health, default=None)
        if word == "random":
            return enemies[self.arena.dice(len(enemies)) - 1] if len(enemies) > 1 else next(iter(enemies), None)
        if word == "me":
            return self.me
        wanted: Callable[[Fighter], bool] = {
            "last attacker": lambda each: each.id == self.me.struck_by,
            "allys attacker": lambda each: any(each.id == ally.struck_by for ally in self.allies),
            "spellcaster": lambda each: each.casts,
        }.get(word, lambda each: self._is_called(each, word.removeprefix("named ")))
        return next(filter(wanted, self.others if word.startswith("named ") else enemies), None)

    def holds(self, test: Test, target: Fighter | None) -> bool:
        """`once` is the caller's to judge."""
        kind = test.kind
        if kind == "health":
            return any(_COMPARE[test.operator](self.health(each), test.number) for each in self._who(test, target))
        if kind == "state":
            return any(self._is(each, test.word) == (test.operator == "=") for each in self._who(test, target))
        if kind == "event":
            return test.word in self.me.noticed
        if kind == "chance":
            return self.arena.dice(100) <= test.number
        if kind == "attacked":
            return self.prompt.reaction
        if kind == "outnumbered":
            return len(self.enemies) > self._standing_allies() + 1
        if kind in ("struck", "struck by"):
            striker = self.arena.fighter(self.me.struck_by) if self.me.struck_by is not None else None
            return striker is not None and (kind == "struck" or self._is_called(striker, test.word))
        figure = self._figure(kind, target)
        return figure is not None and _COMPARE[test.operator](figure, test.number)

    def tally(self, event: str) -> int:
        """A figure that rises when the event comes."""
        me, fighters = self.me, self.arena.fighters
        if event == "hit":
            return int(self.rules.ruleset.damage_taken(self.arena.sheets[me.id]))
        if event in ("ally down", "enemy down"):
            side = [each for each in fighters if each is not me and (each.side == me.side) == (event == "ally down")]
            return sum(self._is_down(each) + each.mob_losses for each in side)
        power = event.removesuffix(" seen")
        used = (each.powers_used for each in fighters if each.side != me.side)
        return sum(sum(each.values()) if power == "power" else each.get(power, 0) for each in used)

    def _who(self, test: Test, target: Fighter | None) -> list[Fighter]:
        if test.subject == "enemy":
            fallen_too = test.word == "down"
            return [each for each in self.others if each.side != self.me.side] if fallen_too else self.enemies
        if test.subject == "ally":
            return self.allies
        return [self.me] if test.subject == "me" else [target] if target else []

    def _figure(self, kind: str, target: Fighter | None) -> int | None:
        sheet, charts = self.arena.sheets[self.me.id], self.rules.charts
        if kind == "round":
            return int(self.arena.fight.round)
        if kind in ("enemies", "allies"):
            return len(self.enemies) if kind == "enemies" else self._standing_allies()
        if kind == "distance":
            other = target or self.target("nearest")
            return distance(self.me, other) if other else None
        if kind == "ammo":
            return next((item.loaded for item in gear.wielded(sheet, charts) if charts.weapons[item.key].rounds), None)
        return self.rules.ruleset.resource_left(sheet, kind)

    def _is(self, fighter: Fighter, word: str) -> bool:
        if word in ("hurt", "unhurt"):
            return (self.health(fighter) < 100) == (word == "hurt")
        if word in ("down", "a spellcaster"):
            return self._is_down(fighter) if word == "down" else fighter.casts
        if fighter is self.me and any(each.key == word for each in self.arena.sheets[fighter.id].effects):
            return True
        signs = self.rules.visible_state(self.arena, fighter)
        if self.rules.ruleset.sees_the_fae(self.arena.sheets[self.me.id]):
            signs += self.rules.fae_state(self.arena, fighter)
        return any(f" {word} " in f" {fold(sign)} " for sign in signs)

    def _is_down(self, fighter: Fighter) -> bool:
        return bool(self.rules.unable(self.arena.sheets[fighter.id]))

    def _standing_allies(self) -> int:
        return sum(not self._is_down(ally) for ally in self.allies)

    def _is_called(self, fighter: Fighter, name: str) -> bool:
        known = self.arena.by_name(self.me.id)
        return any(id == fighter.id and f" {name}" in f" {fold(label)}" for label, id in known.items())
