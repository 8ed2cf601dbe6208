"""Casting a cantrip, in its seven steps."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING

from .. import bans
from ..dice import Dice
from ..difficulty import Difficulty
from ..effects.in_force import in_force, require_free, spent
from ..errors import Refusal
from ..events import ONLOOKERS, ROOM, Event, Step, note
from ..facts import PowerUsed
from ..pool import Pool
from ..powers.planning import USED
from ..prose import counted, listed
from ..prose import dice as dice_count
from ..sheet import CONSENT, Sheet, marked
from ..words import fold
from . import nightmare, pools, reach
from .cantrip import Cantrip
from .cast_draft import TREASURE, Bunk, Draft, cantrip_name, treasured
from .cast_outcome import Cast, is_hostile, tags_of
from .cast_terms import Terms, read_choices
from .charts import PRIMARY_REALMS
from .dice import Throw, manner_of, throw
from .place import Place
from .sheet import DreamingSheet, Rules, affinity, glamour, glamour_reading, is_a
from .sheet import is_wyrd as has_invoked_the_wyrd
from .tempers import buy_success, require_dreaming, spend_glamour, spend_willpower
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
    terms: Terms
    is_wyrd: bool
    automatic: int = 0
    """The successes of one that is not rolled."""
    from_treasure: bool = False

    @property
    def nightmare_dice(self) -> int:
        return self.forced + self.draft.nightmare

    @property
    def aim(self) -> str:
        return listed(filter(None, [*(target.name for target in self.targets), self.draft.thing]))

    @property
    def is_hostile(self) -> bool:
        return is_hostile(self.cantrip, self.terms.chosen)

    @property
    def delayed(self) -> bool:
        """Suspended Sands and Fateful Trigger hold the effect back."""
        return self.time in (SUSPENDED, TRIGGERED)

    @property
    def time(self) -> int:
        return self.realms.get("time", 0)

    def rolled(self, successes: int, *, botched: bool = False) -> Cast:
        return Cast(
            cantrip=self.draft.cantrip,
            caster=self.caster.id,
            targets=tuple(target.id for target in self.targets),
            successes=successes,
            botched=botched,
            choices=dict(self.terms.chosen),
            aggravated=self.draft.aggravated,
            threefold=self.time == THREEFOLD,
            thing=self.draft.thing,
            is_wyrd=self.is_wyrd,
        )


def plan(caster: DreamingSheet, rules: Rules, draft: Draft, targets: Sequence[DreamingSheet], place: Place) -> Casting:
    """Steps one to six. Whether the caster can pay is left to `pay`, so that a preview can still be shown."""
    pools.require_able(caster, rules)
    cantrip, from_treasure = known_cantrip(caster, rules, draft.cantrip), draft.cantrip == TREASURE
    draft = replace(draft, cantrip=treasured(caster, rules.charts)) if from_treasure else draft
    name = cantrip_name(rules.charts, draft.cantrip)
    if draft.type and cantrip.type not in ("either", draft.type):
        raise Refusal(f"{name} is always {_type_name(cantrip.type == 'wyrd')}. Leave out type=.")
    if draft.aggravated and not cantrip.heals:
        raise Refusal(f"{name} heals nothing. Leave out aggravated=.")
    if "prop" in dict(draft.realms) and "cold iron" in fold(draft.thing):
        raise Refusal("Prop never reaches cold iron.")
    force, (chosen, gathers) = in_force(caster, rules.charts), read_choices(cantrip, draft.options)
    require_free(caster, rules.charts, "powers")
    pays_for_wyrd = "wyrd" in (cantrip.type, draft.type) and not has_invoked_the_wyrd(caster)
    is_wyrd = pays_for_wyrd or has_invoked_the_wyrd(caster)
    is_a_boon = bool(cantrip.on_success) and not is_hostile(cantrip, chosen)
    if is_a_boon and not targets and not draft.thing and (from_treasure or "fae" in dict(draft.realms)):
        targets = [caster]
    terms = Terms(
        rules=rules, caster=caster, key=draft.cantrip, cantrip=cantrip, targets=targets, chosen=chosen, gathers=gathers
    )
    terms.require_met(name)
    title = f"{name} ({rules.charts.name_of(cantrip.art)} {cantrip.level}, {_type_name(is_wyrd)})"
    if from_treasure:
        return _from_a_treasure(terms, draft, title, is_wyrd=is_wyrd)
    realms = reach.levels(caster, rules, draft.realms, targets)
    reach.require_reach(rules, realms, targets)
    if realms.get("time") == THREEFOLD and cantrip.acts and not cantrip.leaves_something:
        raise Refusal(f"{name} is over at once, so Time 1 cannot make it last. Leave Time out, or give its level.")
    cost = _cost(caster, realms, is_wyrd=pays_for_wyrd) if terms.gathered is None else Pool()
    facing = _sole(caster, targets)
    bent = force.pool(
        "glamour cost", tags_of(draft.cantrip, cantrip), in_force(facing, rules.charts) if facing else None
    )
    pool = _pool(caster, rules, draft, realms, targets)
    forced = min(caster["nightmare"], pool.total)
    if draft.nightmare > pool.total - forced:
        left = counted(pool.total - forced, "ordinary die", "ordinary dice")
        raise Refusal(f"The pool has {left}, too few to volunteer {draft.nightmare} Nightmare dice. Set nightmare=no.")
    return Casting(
        caster=caster,
        draft=draft,
        cantrip=cantrip,
        title=title,
        realms=realms,
        targets=tuple(targets),
        cost=_with_effects(cost.plus(name, terms.cost("glamour")), bent),
        terms=terms,
        is_wyrd=is_wyrd,
        automatic=int(cantrip.unrolled),
        pool=pool,
        forced=forced,
        difficulty=_difficulty(caster, rules, draft, realms, targets, place).plus("recast", terms.harder).bent_by(pool),
    )


def _from_a_treasure(terms: Terms, draft: Draft, title: str, *, is_wyrd: bool) -> Casting:
    """It needs no Art, Realm or roll, and its dots are its successes. Its own store has a point a dot each chapter."""
    caster = terms.caster
    if draft.realms or draft.bunk or draft.willpower or draft.split or len(terms.targets) > 1:
        raise Refusal("A Treasure works by itself, on one target. Leave out Realms, bunks and Willpower.")
    is_stocked = caster.marks(USED, TREASURE) < caster[TREASURE]
    return Casting(
        caster=caster,
        draft=draft,
        cantrip=terms.cantrip,
        title=title,
        realms={},
        targets=tuple(terms.targets),
        cost=Pool().plus("an empty Treasure", int(not is_stocked)).plus("the cantrip", terms.cost("glamour")),
        pool=Pool(),
        forced=0,
        difficulty=Difficulty(),
        terms=terms,
        is_wyrd=is_wyrd,
        automatic=caster[TREASURE],
        from_treasure=True,
    )


def known_cantrip(caster: DreamingSheet, rules: Rules, key: str) -> Cantrip:
    if key == TREASURE:
        require_dreaming(caster, rules)
        return rules.charts.cantrips[treasured(caster, rules.charts)]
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
    step, deeds = (
        Step(spent(caster, casting.pool)),
        ("powers", *["violence"] * (casting.cantrip.is_violent and casting.is_hostile)),
    )
    if toll := bans.toll_among(
        {rules.key: rules}, caster, deeds, casting.targets, tags_of(draft.cantrip, casting.cantrip)
    ):
        step = step.then(bans.pay, rules, toll)
    step = step.then(spend_glamour, rules, casting.cost.total)
    if price := casting.terms.cost("willpower"):
        step = step.then(spend_willpower, rules, price)
    if draft.aggravated > glamour(step.state):
        needed = f"Healing {draft.aggravated} aggravated takes {casting.cost.total + draft.aggravated} Glamour in all"
        raise Refusal(f"{needed}, and {caster.name} has {glamour_reading(caster)}. Lower aggravated=.")
    return step.then(buy_success, rules) if draft.willpower else step


def cast(casting: Casting, rules: "Dreaming", dice: Dice, now: float) -> tuple[Step[DreamingSheet], Cast | None]:
    """Step seven, for the caster. `cast_outcome` then changes the targets, unless it is still gathering."""
    step, rolled, botched = pay(casting, rules), casting.automatic, False
    if casting.automatic:
        step = _without_a_roll(casting, step)
    else:
        manner = manner_of(rules, casting.pool, willpower=casting.draft.willpower)
        thrown = throw(casting.pool.total, casting.difficulty, dice, manner, nightmare=casting.nightmare_dice)
        rolled, botched = thrown.successes, thrown.botched
        step = step.telling(*_announce(casting, thrown))
        step = step.then(nightmare.gain, thrown.nightmare_tens, "the Nightmare dice")
        step = step.then(nightmare.gain, int(botched and rules.options.botch_nightmare), "the botch")
    gathering, total = casting.terms.gather(step.state, rolled, botched=botched)
    sheet = casting.terms.noted(gathering.state, now) if total is not None else gathering.state
    return Step(sheet, step.events + gathering.events), None if total is None else casting.rolled(
        total, botched=botched
    )


def _without_a_roll(casting: Casting, step: Step[DreamingSheet]) -> Step[DreamingSheet]:
    caster, how = step.state, "from a Treasure" if casting.from_treasure else "which needs no roll"
    words = f"{caster.name} casts {casting.title}{f' on {casting.aim}' * bool(casting.aim)}, {how}."
    told = note(ROOM, words, facts=(PowerUsed(who=caster.id, power=casting.draft.cantrip),))
    return Step(
        marked(caster, USED, TREASURE, unit="chapter") if casting.from_treasure else caster, (*step.events, told)
    )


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
        pools.trait_pool(caster, rules, (cantrip.art, lowest), tags_of(draft.cantrip, cantrip), facing)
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
