"""Beginning an attempt, or setting one for a player."""

from collections.abc import Sequence
from dataclasses import replace

from ...mechanics.attempts import pages
from ...mechanics.attempts.course import Course
from ...mechanics.attempts.terms import BadTerms
from ...mechanics.errors import NotAllowed, Refusal
from ...mechanics.events import Audience, note
from ...mechanics.pages import Page
from ...mechanics.sheet import Sheet
from ...mechanics.words import number, yes_or_no
from ..kernel import blocking, fair_play, lookup, people
from ..kernel.access import Right, rules_of
from ..kernel.action import Action, act
from ..kernel.people import Character
from . import rolling
from .orders import Order, with_usage
from .record import Attempt, Effort, attempt_of, name_of

PARTNER_LIMIT = 5
ONE_ROLL_SETTINGS = ("modifier", "dice", "pool")
_NOT_TERMS = ("target", "partner", "willpower", "hidden")


def roller_sheet(action: Action, roller: Character, order: Order) -> Sheet:
    sheet: Sheet = action.sheet(roller, Right.PLAY)
    rules_of(type(order.rules), sheet)
    if not sheet.npc and not action.standing.is_owner(sheet):
        action.tell(sheet.told(f"{action.actor_name} rolls for {sheet.name}."))
    return sheet


def begin(actor: Character, roller: Character, order: Order, switches: tuple[str, ...] = ()) -> None:
    """The same line again goes on with the attempt that it began."""
    with with_usage(order), act(actor, "attempt", _intent(order)) as action:
        sheet = roller_sheet(action, roller, order)
        old = attempt_of(sheet.id, order.key)
        if old and set(order.settings) <= set(ONE_ROLL_SETTINGS):
            if "modifier" in order.settings and old.course.granted and not old.is_open_to(action.standing, sheet):
                raise NotAllowed("A storyteller set this attempt, so only they can change its difficulty.")
            if "pool" in order.settings and not old.is_open_to(action.standing, sheet):
                _require_offered_pool(old, order.settings["pool"])
            rolling.go(action, old, Effort(switches, order.settings))
            return
        if old and old.course.granted:
            raise _under_way(old)
        new = _drawn_up(action, sheet, order)
        if old and (rolling.terms_of(new), new.target) != (rolling.terms_of(old), old.target):
            raise _under_way(old)
        if new.partners and not old:
            _tell_partners(action, new)
        rolling.go(action, old or new, Effort(switches))


def odds(actor: Character, roller: Character, order: Order, switches: tuple[str, ...] = ()) -> Page:
    """Of the next roll. It changes and tells nothing, so it leaves no entry."""
    with with_usage(order), act(actor, "attempt/odds") as action:
        sheet = action.sheet(roller, Right.OWN)
        rules_of(type(order.rules), sheet)
        old = attempt_of(sheet.id, order.key)
        goes_on = old is not None and set(order.settings) <= set(ONE_ROLL_SETTINGS)
        attempt = old if old and goes_on else _drawn_up(action, sheet, order)
        effort = Effort(tuple(each for each in switches if each != "automatic"), order.settings if goes_on else {})
        rolling.terms_of(attempt, effort)
        if attempt.course.hidden and not attempt.is_open_to(action.standing, sheet):
            raise NotAllowed("The storyteller has hidden that difficulty, and the odds would give it away.")
        roll = attempt.course.next_roll(attempt.system)
        if attempt.target and _reads_the_target(attempt) and not action.standing.runs(action.peek(attempt.target)):
            guess = f"To try a guess: odds {'+'.join(roll.pool)}" + " vs 6" * bool(roll.against)
            raise NotAllowed(f"The odds would give away {name_of(attempt.target)}'s ratings. {guess}")
        return pages.odds(rolling.rehearse(action, attempt, effort))


def set_for(actor: Character, rollers: Sequence[Character], order: Order) -> None:
    """On an attempt under way, it changes the parameters given and keeps the progress."""
    with with_usage(order), act(actor, "attempt/set", _intent(order)) as action:
        action.standing.require_storyteller("set an attempt")
        for roller in rollers:
            sheet = action.sheet(roller, Right.RUN)
            rules_of(type(order.rules), sheet)
            old = attempt_of(sheet.id, order.key)
            if old:
                old.require_open_to(action.standing, sheet)
            new = _drawn_up(action, sheet, order, old)
            usual = old.course.hidden if old else True
            hidden = yes_or_no(order.settings["hidden"], "Hidden") if "hidden" in order.settings else usual
            new = replace(new, setter=actor.id, course=replace(new.course, granted=True, hidden=hidden))
            goal = rolling.terms_of(new).goal() or new.course.progress.target
            new = replace(new, course=replace(new.course, progress=replace(new.course.progress, target=goal)))
            action.save(new)
            _tell_of_setting(action, sheet, new, "changes" if old else "sets")
            if "partner" in order.settings:
                _tell_partners(action, new)


def _drawn_up(action: Action, sheet: Sheet, order: Order, old: Attempt | None = None) -> Attempt:
    given = order.settings
    attempt = old or Attempt(roller=sheet.id, course=Course(system=order.key), ruleset=order.rules.key)
    if "target" in given:
        attempt = _aimed(action, attempt, _named(action, given["target"]))
    if "partner" in given:
        attempt = replace(attempt, partners=_partners(action, attempt, given["partner"]))
    course = replace(
        attempt.course,
        settings=attempt.course.settings | {key: value for key, value in given.items() if key not in _NOT_TERMS},
        reason=order.reason or attempt.course.reason,
        trusted=action.standing.runs(sheet),
    )
    if "willpower" in given:
        target = action.peek(attempt.target) if attempt.target else None
        if target is None or not target.npc or not action.standing.runs(target):
            raise NotAllowed("Only whoever runs an NPC target can spend its Willpower. For your own, use /wp.")
        course = replace(course, allowance=number(given["willpower"], "Willpower", 0, 10))
    return replace(attempt, course=course)


def _reads_the_target(attempt: Attempt) -> bool:
    """Odds for a ruleset with no difficulties are rolled against the target's effects too."""
    return bool(attempt.course.next_roll(attempt.system).against or attempt.system.has_results)


def _named(action: Action, name: str) -> Character:
    try:
        return lookup.find(action.actor, name)
    except Refusal as refusal:
        raise BadTerms(str(refusal)) from None


def _aimed(action: Action, attempt: Attempt, target: Character) -> Attempt:
    if target.id == attempt.target:
        return attempt
    if attempt.id:
        raise Refusal(f"An attempt under way keeps its target. Drop it first, with attempt/drop {attempt.key}.")
    if target.id == attempt.roller:
        raise BadTerms("The target must be somebody else.")
    sheet = action.peek(target.id)
    rules_of(type(attempt.rules), sheet)
    if attempt.system.has_results:
        fair_play.require_reach(action, action.peek(attempt.roller), sheet)
    if attempt.system.afar and not sheet.npc:
        blocking.require_heard(action.actor, target)
    return replace(attempt, target=sheet.id, consent="given" if sheet.npc else "unasked")


def _partners(action: Action, attempt: Attempt, names: str) -> tuple[int, ...]:
    group = lookup.find_group(action.actor, names)
    if len(group) > PARTNER_LIMIT or {attempt.roller, attempt.target} & set(people.ids(group)):
        raise BadTerms(f"Name up to {PARTNER_LIMIT} partners, other than the attempter and the target.")
    for partner in group:
        sheet = action.peek(partner.id)
        rules_of(type(attempt.rules), sheet)
        if sheet.npc:
            action.standing.require(sheet, Right.RUN)
        if partner.location != people.by_id(attempt.roller).location:
            raise Refusal(f"{sheet.name} is not here to be a partner.")
    return people.ids(group)


def _require_offered_pool(attempt: Attempt, pool: str) -> None:
    """A storyteller's freedom with the pool does not pass to the player."""
    roll = attempt.course.next_roll(attempt.system)
    rolling.terms_of(attempt, Effort(settings={"pool": pool})).traits(roll, attempt.rules.charts, trusted=False)


def _tell_of_setting(action: Action, sheet: Sheet, attempt: Attempt, verb: str) -> None:
    course, charts = attempt.course, attempt.rules.charts
    lead = f"{action.actor_name} {verb} an attempt for {sheet.name}: {attempt.summary()}."
    given = " ".join(f"{key}={value}" for key, value in course.settings.items()) or "the usual terms"
    how = f"attempt/roll {attempt.key} rolls it."
    if not course.hidden:
        action.tell(sheet.told(f"{lead} Terms: {given}. {how}", "prompt"))
        return
    traits = rolling.terms_of(attempt).traits(course.next_roll(attempt.system), charts, trusted=True)
    pool = " + ".join(map(charts.name_of, traits))
    action.tell(sheet.told(f"{lead} It takes {pool}, and the difficulty is hidden. {how}", "prompt"))
    action.tell(note(Audience(about=(sheet.id,)), f"Unknown to {sheet.name}: {given}.", "quiet"))


def _tell_partners(action: Action, attempt: Attempt) -> None:
    words = f"You are {name_of(attempt.roller)}'s partner in {attempt.summary()}."
    how = f"attempt/swap takes over, and attempt/drop {attempt.key} leaves."
    action.tell(note(Audience(people=attempt.partners), f"{words} {how}", "prompt"))


def _under_way(attempt: Attempt) -> Refusal:
    return Refusal(
        f"Already under way, on other terms: {attempt.summary()}. attempt/roll {attempt.key} goes on, "
        f"and attempt/drop {attempt.key} gives it up."
    )


def _intent(order: Order) -> str:
    return " ".join([order.key, *(f"{key}={value}" for key, value in order.settings.items())])[:200]
