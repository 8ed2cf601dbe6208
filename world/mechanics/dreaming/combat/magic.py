"""Glamour in a fight: the Dragon's Ire, cantrips and Unleashing."""

import re
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace

from ...difficulty import Difficulty
from ...errors import Refusal
from ...fights import powers
from ...fights.protocol import Plan
from ...fights.state import Intent, distance
from ...pool import pool_of
from ...prose import dice
from ...sheet import marked, unmarked
from ...words import choose, free_text, settings
from .. import cast_outcome, cast_pages, casting, pools, reach, unleashing, wyrd
from ..cast_draft import FIELDS, PROSE, TREASURE, Bunk, Draft, amended, find_art
from ..cast_terms import read_choices
from ..sheet import IRE, IRE_BOTCHED, DreamingSheet, Rules
from ..tempers import spend_glamour
from . import duel, orders
from .combatant import Combatant, Deed
from .state import Action, DreamingFighter

BUNK_DONE = "bunk done"


def ire(me: Combatant, intent: Intent) -> Plan:
    orders.read(me, intent, numbers=())
    most, held = me.sheet["remembrance"], me.sheet.marks(IRE)
    paid = spend_glamour(me.sheet, me.rules, 1)
    if me.sheet.mark(IRE_BOTCHED):
        raise Refusal(f"{me.name} has botched the Dragon's Ire, and cannot call on it again this scene.")
    if held >= most:
        raise Refusal(f"The Dragon's Ire gives no more dice than Remembrance, and {me.name} has {held} of {most}.")

    def perform() -> None:
        sheet = me.arena.apply(paid)
        thrown = me.roll(
            "calls on the Dragon's Ire", pool_of("Glamour", sheet["glamour"]), Difficulty(sheet["banality"])
        )
        if thrown.botched:
            me.arena.put(marked(unmarked(sheet, IRE), IRE_BOTCHED, count=thrown.ones + 1))
            me.arena.say(f"The Ire turns on {me.name}: -{thrown.ones + 1} dice once a turn, for the scene.", "bad")
        elif (gained := min(thrown.successes, most)) > held:
            me.arena.put(marked(sheet, IRE, count=gained - held))
            me.arena.say(
                f"Pale flame wreathes {me.name}: {dice(gained)} more to split each turn, for the scene.", "good"
            )

    return Plan(perform)


def read_cast(me: Combatant, intent: Intent) -> Action:
    """The settings of `cast`. The pose is the bunk."""
    words, sworn_off = _without(duel.FORSWEAR, intent.words)
    if not words:
        raise Refusal("Name the cantrip, as in combat/cast quicksilver realms=fae 1. cast/list shows yours.")
    named = "=" in words and len(words.partition("=")[0].split()) == 1
    fields = settings(words if named else f"cantrip={words}", FIELDS, PROSE)
    if fields.get("bunk", "").isdigit():
        fields["bunk"] += f":{intent.pose}"
    draft = amended(Draft(), fields, me.charts)
    ids = me.arena.by_name(me.id) | {"me": me.id}
    names = filter(str.strip, fields.get("target", "").split(","))
    targets = tuple(dict.fromkeys([*intent.targets, *(ids[choose(name, ids, "fighter")] for name in names)]))
    return cast_action(replace(draft, targets=targets), (duel.FORSWEAR,) * sworn_off)


def cast_action(draft: Draft, flags: tuple[str, ...] = ()) -> Action:
    flags += ("wp",) * draft.willpower
    return Action(move="cast", draft=draft, flags=flags, numbers={"dice": draft.split} if draft.split else {})


def cast(me: Combatant, action: Action) -> Deed:
    assert action.draft is not None
    arena, draft = me.arena, replace(action.draft, split=0)
    draft = replace(draft, modifier=draft.modifier + ("changed" in action.flags) + 2 * me.turn.off_balance)
    if not set(draft.targets) <= {fighter.id for fighter in arena.fighters if not fighter.out}:
        raise Refusal("A cantrip in a fight reaches only those who are in it. For anything else, use thing=<words>.")
    draft = _aimed(me, draft)
    targets = [arena.sheets[id] for id in draft.targets]
    whole = planned = casting.plan(me.sheet, me.rules, draft, targets, arena.fight.place)
    for target in targets if whole.is_hostile else ():
        me.require_noticed(me.other(target.id))
    if action.withheld:
        share = max(1, whole.pool.total - action.withheld)
        split = replace(draft, split=share if share < whole.pool.total else 0)
        planned = casting.plan(me.sheet, me.rules, split, targets, arena.fight.place)
    if planned.time > casting.THREEFOLD and planned.cantrip.acts:
        raise Refusal("In a fight, Time cannot hold back or repeat a cantrip that changes a sheet. Leave Time out.")
    casting.pay(planned, me.rules.ruleset)
    duel.check_magic(me, action)
    unperformed = draft.bunk if BUNK_DONE not in action.flags else None
    waits = bool(unperformed) and not action.draft.split

    def perform() -> None:
        me.state.casts = True
        if unperformed:
            arena.tell(casting.posed(me.sheet, unperformed))
        if waits:
            me.state.prepared = replace(action, flags=(*action.flags, BUNK_DONE), withheld=0)
        else:
            _work(me, planned)

    words = f"cast {planned.title}" + (f" on {planned.aim}" if planned.aim else "")
    return Deed(
        words=f"perform a bunk, and next turn {words}" if waits else words,
        perform=perform,
        pool=None if whole.automatic else whole.pool,
        whole_turn=waits or bool(whole.automatic),
        side_dice=int(bool(unperformed) and not waits),
        odds=lambda: cast_pages.preview(planned, me.rules.ruleset),
    )


def _aimed(me: Combatant, draft: Draft) -> Draft:
    """Scene with no target takes in a side. With no Realms named, they are those that the targets need."""
    cantrip = casting.known_cantrip(me.sheet, me.rules, draft.cantrip)
    at_foes = cast_outcome.is_hostile(cantrip, read_choices(cantrip, draft.options)[0])
    if "scene" in dict(draft.realms) and not (draft.targets or draft.thing):
        side = [each.id for each in me.arena.fighters if not each.out and (each.side != me.state.side) == at_foes]
        seen = [
            me.arena.sheets[id]
            for id in side
            if not at_foes or me.rules.notices(me.arena, me.state, me.arena.fighter(id))
        ]
        within = reach.within(me.sheet, me.rules, draft.realms, seen)
        return replace(draft, targets=tuple(each.id for each in within))
    return with_needed_realms(me.sheet, me.rules, draft, [me.arena.sheets[id] for id in draft.targets])


def with_needed_realms(caster: DreamingSheet, rules: Rules, draft: Draft, targets: list[DreamingSheet]) -> Draft:
    cantrip = casting.known_cantrip(caster, rules, draft.cantrip)
    at_foes = cast_outcome.is_hostile(cantrip, read_choices(cantrip, draft.options)[0])
    if draft.realms or draft.thing or draft.cantrip == TREASURE or (at_foes and not targets):
        return draft
    needs = (reach.needed_for(target, rules) for target in targets or [caster])
    return replace(draft, realms=tuple(dict.fromkeys((need.realm, 0) for need in needs if need)))


def rule_on_bunk(fighter: DreamingFighter, level: int) -> Bunk | None:
    """Changes the level in the cantrips that they have declared or prepared. Returns the bunk as it was."""
    waiting = [each for each in (*fighter.turn.actions, fighter.prepared) if each and each.draft and each.draft.bunk]

    def ruled(action: Action) -> Action:
        if not (action.draft and action.draft.bunk):
            return action
        return replace(action, draft=replace(action.draft, bunk=replace(action.draft.bunk, level=level)))

    fighter.turn.actions = list(map(ruled, fighter.turn.actions))
    fighter.prepared = fighter.prepared and ruled(fighter.prepared)
    return waiting[0].draft.bunk if waiting and waiting[0].draft else None


def _work(me: Combatant, planned: casting.Casting) -> None:
    arena = me.arena
    planned = replace(planned, pool=me.take_final(planned.pool))
    step, worked = casting.cast(planned, me.rules.ruleset, arena.dice, arena.now)
    arena.apply(step)
    duel.note_magic(me)
    me.state.note_power(planned.draft.cantrip)
    for target in planned.targets if planned.is_hostile else ():
        arena.fighter(target.id).struck_by = me.id
    if worked:
        cast_outcome.take_effect(arena, worked)


def plan_invoke(me: Combatant, intent: Intent, declare: Callable[[Combatant, Action], Plan]) -> Plan:
    use = powers.read(me.rules, me.arena, me.state, intent)
    if me.charts.powers[use.power].action == "reflexive":
        return powers.plan_use(me.rules, me.arena, me.state, use)
    return declare(me, Action(move="invoke", use=use, flags=("wp",) * use.willpower))


def invoke(me: Combatant, action: Action) -> Deed:
    assert action.use is not None
    plan = powers.plan_use(me.rules, me.arena, me.state, action.use)
    title = me.charts.powers[action.use.power].title(action.use.power)
    return Deed(words=f"use {title}", perform=plan.perform, whole_turn=True, odds=plan.odds)


def read_unleashing(me: Combatant, intent: Intent) -> Action:
    """`<Art> [options]=<intent>`"""
    head, _, wish = intent.words.partition("=")
    options = re.findall(r"(?i)\b(?:wp|split|forswear|(?:dice|reserve) \d+)\b", head)
    for option in options:
        head = head.replace(option, "")
    action = orders.read(me, replace(intent, words=" ".join(options)), ("wp", duel.FORSWEAR))
    return replace(action, art=find_art(me.charts, head.strip()), wish=free_text(wish, "intent"))


def unleash(me: Combatant, action: Action) -> Deed:
    willpower = "wp" in action.flags
    pool = unleashing.pool_for(me.sheet, me.rules, action.art, willpower=willpower)
    if not action.wish:
        raise Refusal(f"State your intent in a few words: unleash {action.art}=save my friend")
    duel.check_magic(me, action)
    split = pools.require_dice(pool.plus("split", -action.withheld))

    def perform() -> None:
        difficulty = me.difficulty(unleashing.DIFFICULTY, changed="changed" in action.flags, dexterity=False)
        me.state.casts = True
        me.arena.apply(
            unleashing.unleash(
                me.sheet,
                me.rules,
                action.art,
                action.wish,
                me.arena.dice,
                willpower=willpower,
                extra=me.take_final(split).modifiers[len(pool.modifiers) :],
                difficulty=difficulty,
                in_turns=True,
            )
        )
        duel.note_magic(me)

    return Deed(
        words=f"Unleash {me.charts.name_of(action.art)}",
        perform=perform,
        pool=pool,
        odds=lambda: unleashing.preview(me.sheet, me.rules, action.art, willpower=willpower),
    )


def invoke_wyrd(me: Combatant, action: Action) -> Deed:
    wyrd.pay(me.sheet, me.rules)

    def perform() -> None:
        me.arena.apply(wyrd.invoke(me.sheet, me.rules, me.arena.fight.place, me.arena.dice))

    return Deed(words="invoke the Wyrd", perform=perform, whole_turn=True)


def extend_wyrd(me: Combatant, intent: Intent) -> Plan:
    orders.read(me, intent, numbers=())
    step = wyrd.extend(me.sheet, me.rules)

    def perform() -> None:
        me.arena.apply(step)

    return Plan(perform)


def castable(me: Combatant) -> list[str]:
    """Each that they know: at the nearest enemy if it is hostile, and else on themselves."""
    foes = (each for each in me.rules.active(me.arena) if each.side != me.state.side)
    nearest = min(foes, key=lambda each: distance(me.state, each), default=None)
    name = next((name for name, id in me.arena.by_name(me.id).items() if nearest and id == nearest.id), "")
    known = [key for key, each in me.charts.cantrips.items() if me.sheet[each.art] >= each.level]
    offers = []
    for key in [*known, *[TREASURE] * bool(me.sheet.labels.get("treasured cantrip"))]:
        with suppress(Refusal):
            cantrip = casting.known_cantrip(me.sheet, me.rules, key)
            offers.append(key + f" target={name}" * cast_outcome.is_hostile(cantrip, read_choices(cantrip, "")[0]))
    return offers


def unleashable(me: Combatant) -> list[str]:
    return [f"{art}=get me clear" for art in me.charts.of_kind("art") if me.sheet[art]]


def _without(word: str, text: str) -> tuple[str, bool]:
    rest, count = re.subn(rf"(?i)\s*\b{word}\b", "", text)
    return rest.strip(), bool(count)
