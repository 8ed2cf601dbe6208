"""Casting a cantrip, in its seven steps."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING

from .. import bans
from ..dice import Dice
from ..difficulty import Difficulty
from ..effects.in_force import in_force, require_free, spent
from ..errors import Refusal
from ..events import ONLOOKERS, ROOM, Event, Step, note
from ..facts import PowerUsed
from ..pool import Pool
from ..powers import choices
from ..prose import counted, listed
from ..prose import dice as dice_count
from ..sheet import CONSENT, Sheet
from . import nightmare, pools, reach
from .cast_draft import Bunk, Draft, cantrip_name
from .cast_outcome import Cast
from .charts import PRIMARY_REALMS, Cantrip
from .dice import Throw, manner_of, throw
from .place import Place
from .sheet import DreamingSheet, Rules, affinity, glamour, glamour_reading, is_a
from .tempers import buy_success, spend_glamour
from .unleashing import require_art

if TYPE_CHECKING:
    from .ruleset import Dreaming

BASE_DIFFICULTY = 8
HIGH_BANALITY = 7
THREEFOLD, SUSPENDED, TRIGGERED, ECHOING, RECURRING = range(1, 6)
"""The levels of Time."""


@dataclass(frozen=True, kw_only=True)
class Casting:
    """A cantrip worked out in full. Its preview, its odds and its roll all read this."""

    caster: DreamingSheet
    draft: Draft
    cantrip: Cantrip
    title: str
    realms: dict[str, int]
    targets: tuple[DreamingSheet, ...]
    cost: Pool
    pool: Pool
    forced: int
    difficulty: Difficulty

    @property
    def nightmare_dice(self) -> int:
        return self.forced + self.draft.nightmare

    @property
    def aim(self) -> str:
        return listed(filter(None, [*(target.name for target in self.targets), self.draft.thing]))

    @property
    def delayed(self) -> bool:
        """Suspended Sands and Fateful Trigger hold the effect back."""
        return self.time in (SUSPENDED, TRIGGERED)

    @property
    def time(self) -> int:
        return self.realms.get("time", 0)

    def rolled(self, thrown: Throw) -> Cast:
        return Cast(
            cantrip=self.draft.cantrip,
            caster=self.caster.id,
            targets=tuple(target.id for target in self.targets),
            successes=thrown.successes,
            botched=thrown.botched,
            choices=choices.read(self.cantrip, self.draft.options),
            aggravated=self.draft.aggravated,
            threefold=self.time == THREEFOLD,
        )


def plan(caster: DreamingSheet, rules: Rules, draft: Draft, targets: Sequence[DreamingSheet], place: Place) -> Casting:
    """Steps one to six. Whether the caster can pay is left to `pay`, so that a preview can still be shown."""
    pools.require_able(caster, rules)
    cantrip, name = known_cantrip(caster, rules, draft.cantrip), cantrip_name(rules.charts, draft.cantrip)
    if draft.type and cantrip.type not in ("either", draft.type):
        raise Refusal(f"{name} is always {_type_name(cantrip.type == 'wyrd')}. Leave out type=.")
    if draft.aggravated and not cantrip.heals:
        raise Refusal(f"{name} heals nothing. Leave out aggravated=.")
    force = in_force(caster, rules.charts)
    require_free(caster, rules.charts, "powers")
    choices.check(cantrip, name, choices.read(cantrip, draft.options), force.states, force.rating)
    is_wyrd = "wyrd" in (cantrip.type, draft.type)
    is_a_boon = cantrip.acts and not cantrip.is_hostile
    if is_a_boon and not targets and not draft.thing and "fae" in dict(draft.realms):
        targets = [caster]
    realms = reach.levels(caster, rules, draft.realms, targets)
    reach.require_reach(rules, realms, targets)
    if realms.get("time") == THREEFOLD and cantrip.acts and not cantrip.leaves_something:
        raise Refusal(f"{name} is over at once, so Time 1 cannot make it last. Leave Time out, or give its level.")
    pool = _pool(caster, rules, draft, realms, targets)
    forced = min(caster["nightmare"], pool.total)
    if draft.nightmare > pool.total - forced:
        left = counted(pool.total - forced, "ordinary die", "ordinary dice")
        raise Refusal(f"The pool has {left}, too few to volunteer {draft.nightmare} Nightmare dice. Set nightmare=no.")
    return Casting(
        caster=caster,
        draft=draft,
        cantrip=cantrip,
        title=f"{name} ({rules.charts.name_of(cantrip.art)} {cantrip.level}, {_type_name(is_wyrd)})",
        realms=realms,
        targets=tuple(targets),
        cost=_with_effects(
            _cost(caster, realms, is_wyrd=is_wyrd), force.pool("glamour cost", ("cantrip", draft.cantrip, cantrip.art))
        ),
        pool=pool,
        forced=forced,
        difficulty=_difficulty(caster, rules, draft, realms, targets, place).bent_by(pool),
    )


def known_cantrip(caster: DreamingSheet, rules: Rules, key: str) -> Cantrip:
    if key not in rules.charts.cantrips:
        raise Refusal("No cantrip is chosen. Name one, as in cast/set hopscotch realms=fae 1. cast/list shows yours.")
    cantrip = rules.charts.cantrips[key]
    require_art(caster, rules, cantrip.art)
    if caster[cantrip.art] < cantrip.level:
        art, name = rules.charts.name_of(cantrip.art), cantrip_name(rules.charts, key)
        raise Refusal(f"{name} takes {art} {cantrip.level}, and {caster.name} has {art} {caster[cantrip.art]}.")
    return cantrip


def pay(casting: Casting, rules: "Dreaming") -> Step[DreamingSheet]:
    caster, draft = casting.caster, casting.draft
    step, deeds = Step(spent(caster, casting.pool)), ("powers", *["violence"] * casting.cantrip.is_violent)
    if toll := bans.toll_among({rules.key: rules}, caster, deeds, casting.targets, ("magic", "cantrip")):
        step = step.then(bans.pay, rules, toll)
    step = step.then(spend_glamour, rules, casting.cost.total)
    if draft.aggravated > glamour(step.state):
        needed = f"Healing {draft.aggravated} aggravated takes {casting.cost.total + draft.aggravated} Glamour in all"
        raise Refusal(f"{needed}, and {caster.name} has {glamour_reading(caster)}. Lower aggravated=.")
    return step.then(buy_success) if draft.willpower else step


def cast(casting: Casting, rules: "Dreaming", dice: Dice) -> tuple[Step[DreamingSheet], Throw]:
    """Step seven, for the caster. `cast_outcome` then changes the targets."""
    step = pay(casting, rules)
    manner = manner_of(rules, willpower=casting.draft.willpower)
    thrown = throw(casting.pool.total, casting.difficulty, dice, manner, nightmare=casting.nightmare_dice)
    step = step.telling(*_announce(casting, thrown))
    step = step.then(nightmare.gain, thrown.nightmare_tens, "the Nightmare dice")
    return step.then(nightmare.gain, int(thrown.botched and rules.options.botch_nightmare), "the botch"), thrown


def posed(caster: DreamingSheet, bunk: Bunk) -> Event:
    return note(ROOM, f"{caster.name} performs a bunk (level {bunk.level}): {bunk.words}")


def _type_name(is_wyrd: bool) -> str:
    return "Wyrd" if is_wyrd else "chimerical"


def _cost(caster: DreamingSheet, realms: dict[str, int], *, is_wyrd: bool) -> Pool:
    cheats = any(level > caster[realm] for realm, level in realms.items())
    reasons = ["several Realms"] * (len(realms) > 1) + ["cheating a Realm"] * cheats
    return Pool().plus("Wyrd", int(is_wyrd)).plus(listed(reasons), int(bool(reasons)))


def _with_effects(cost: Pool, bent: Pool) -> Pool:
    return cost + bent if (cost + bent).total > 0 else Pool()


def _sole(caster: Sheet, targets: Sequence[Sheet]) -> Sheet | None:
    return targets[0] if len(targets) == 1 and targets[0].id != caster.id else None


def _pool(caster: DreamingSheet, rules: Rules, draft: Draft, realms: dict[str, int], targets: Sequence[Sheet]) -> Pool:
    cantrip, split, facing = rules.charts.cantrips[draft.cantrip], draft.split, _sole(caster, targets)
    lowest = min((realm for realm in realms if realm in PRIMARY_REALMS), key=caster.__getitem__)
    pool = pools.require_dice(
        pools.trait_pool(caster, rules, (cantrip.art, lowest), ("magic", "cantrip", draft.cantrip), facing)
    )
    if split >= pool.total:
        whole = f"{pool.itemised()} = {dice_count(pool.total)}"
        raise Refusal(f"The pool is {whole}, and a split must leave a die for the other action. Lower split=.")
    return pools.share_of(pool, split) if split else pool


def _difficulty(
    caster: DreamingSheet,
    rules: Rules,
    draft: Draft,
    realms: dict[str, int],
    targets: Sequence[DreamingSheet],
    place: Place,
) -> Difficulty:
    outranked = any(
        is_a(target, rules, "kithain") and target["title"] > caster["title"] and not target.mark(CONSENT, caster.id)
        for target in targets
    )
    return (
        Difficulty(BASE_DIFFICULTY)
        .plus("banal target", int(max([draft.banality, *(target["banality"] for target in targets)]) > HIGH_BANALITY))
        .plus("banal place", int(place.banality > HIGH_BANALITY))
        .plus("Scene", int("scene" in realms))
        .plus("Time", int("time" in realms))
        .plus("higher Title without consent", int(outranked))
        .plus("volunteered Nightmare", -bool(draft.nightmare))
        .plus("freehold", -(place.kind == "freehold"))
        .plus("enchanted or Kinain target", -any(is_a(target, rules, "touched") for target in targets))
        .plus("bunk", -draft.bunk.level if draft.bunk else 0)
        .plus("affinity Realm", -(affinity(caster, rules) in realms))
        .plus("modifier", draft.modifier)
    )


def _announce(casting: Casting, thrown: Throw) -> tuple[Event, ...]:
    """The room sees the dice and whatever the player claimed, but no ratings."""
    caster, draft = casting.caster, casting.draft
    means = [f"{realm.title()} {level}" for realm, level in casting.realms.items()]
    means += ["Willpower"] * draft.willpower + [f"a modifier of {draft.modifier:+}"] * bool(draft.modifier)
    lead = f"{caster.name} casts {casting.title}{f' on {casting.aim}' if casting.aim else ''}, with {listed(means)}:"
    facts = (*thrown.facts(caster.id), PowerUsed(who=caster.id, power=draft.cantrip))
    return (
        caster.told(f"{lead} {casting.pool.itemised()} = {thrown.describe(casting.difficulty)}", facts=facts),
        note(ONLOOKERS, f"{lead} {thrown.describe()}", facts=facts),
    )
