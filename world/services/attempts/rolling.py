"""Making an attempt's next roll, and keeping what comes of it."""

from dataclasses import replace

from ...mechanics.attempts import pages, results, shapes, terms
from ...mechanics.attempts.course import Course
from ...mechanics.attempts.terms import Terms
from ...mechanics.attempts.turn import Turn
from ...mechanics.dice import Dice
from ...mechanics.errors import Refusal
from ...mechanics.events import Audience, Step, note
from ...mechanics.prose import listed, successes
from ..kernel import people, records
from ..kernel.access import rules_of
from ..kernel.action import Action
from ..kernel.records import Record
from . import in_fights
from .record import Attempt, Effort, Mark, attempt_of, attempts_of, involve, mark_of, name_of


def terms_of(attempt: Attempt, effort: Effort | None = None) -> Terms:
    course, charts = attempt.course, attempt.rules.charts
    given = course.settings | (effort.settings if effort else {})
    read = terms.read(attempt.system, given, charts, aimed=attempt.target is not None, trusted=course.trusted)
    read.traits(course.next_roll(attempt.system), charts, trusted=course.trusted)
    return read


def go(action: Action, attempt: Attempt, effort: Effort) -> None:
    """Roll; or first ask the player at whom it is aimed."""
    _require_ready(action, attempt, effort)
    if attempt.consent != "given":
        _ask(action, attempt, effort)
        return
    in_fights.require_turn(attempt, effort)
    turn = turn_of(action, attempt, effort, action.dice)
    shapes.play(turn)
    keep(action, attempt, turn)
    in_fights.spend_turn(action, attempt.roller)


def turn_of(action: Action, attempt: Attempt, effort: Effort, dice: Dice) -> Turn:
    involve(action, attempt)
    action.staff_secrets |= attempt.setter not in (None, action.scene and action.scene.storyteller)
    other = action.involve(attempt.target) if attempt.target else None
    if other:
        rules_of(type(attempt.rules), other)
    around = records.in_room(Record, action.room.id) if action.room else []
    return attempt.rules.attempt_turn(
        rules=attempt.rules,
        terms=terms_of(attempt, effort),
        course=attempt.course,
        sheet=action.involve(attempt.roller),
        other=other,
        dice=dice,
        now=action.now,
        switches=effort.switches,
        partners=attempt.partners,
        setters=attempt.setters(),
        freehold=any(each.surroundings().get("place", "mundane") != "mundane" for each in around),
        barred=bool(attempt.target and mark_of(attempt.roller, attempt.key, attempt.target)),
        fallen=bool(mark_of(attempt.roller, attempt.key, None)),
    )


def rehearse(action: Action, attempt: Attempt, effort: Effort) -> Turn:
    """The next roll, played with dummy dice and never kept."""
    turn = turn_of(action, attempt, effort, lambda sides: sides // 2)
    shapes.play(turn)
    return turn


def keep(action: Action, attempt: Attempt, turn: Turn) -> None:
    if turn.other:
        action.put(turn.other)
    action.apply(Step(turn.sheet, tuple(turn.events)))
    if turn.over and turn.system.has_results:
        with action.staging(people.by_id(attempt.roller)) as stage:
            results.take_effect(stage, turn)
    if attempt.id or not turn.over:
        action.save(replace(attempt, course=turn.course, offered=Effort(), open=not turn.over))
    mark = Mark(roller=attempt.roller, system=attempt.key, ruleset=attempt.ruleset)
    if turn.barred and not mark_of(attempt.roller, attempt.key, attempt.target):
        action.save(replace(mark, target=attempt.target, secret=turn.system.seen == "secret"))
    fall = mark_of(attempt.roller, attempt.key, None)
    if turn.fallen != bool(fall):
        action.save(replace(fall or mark, open=turn.fallen))
    if turn.succeeded and turn.system.reveals:
        _reveal(action, attempt_of(attempt.roller, turn.system.reveals))
    if turn.faltered and turn.system.answered_by and turn.other:
        (_offer_answer if turn.other.npc else _hand_over)(action, attempt, turn.other.id, turn.system.answered_by)


def _require_ready(action: Action, attempt: Attempt, effort: Effort) -> None:
    terms_of(attempt, effort)
    if attempt.consent == "asked" or attempt.chooser:
        who = name_of(attempt.chooser or attempt.target)
        choice = "attempt/hold or attempt/yield" if attempt.chooser else "attempt/accept or attempt/decline"
        raise Refusal(f"That waits for {who} to type {choice}. attempt/drop {attempt.key} gives it up.")
    if attempt.target is None:
        return
    roller, target = people.by_id(attempt.roller), people.by_id(attempt.target)
    if roller is None or target is None:
        raise Refusal(f"Somebody in that attempt no longer exists. attempt/drop {attempt.key} clears it away.")
    if target.location != roller.location and not (attempt.system.afar or (attempt.system.moves and attempt.id)):
        raise Refusal(f"{people.name_of(target)} is not here with {people.name_of(roller)}.")
    answer = attempt_of(attempt.target, attempt.system.answered_by)
    if answer and answer.target == attempt.roller:
        raise Refusal(f"{people.name_of(target)} has the floor until their {answer.name} fails, or they drop it.")


def _ask(action: Action, attempt: Attempt, effort: Effort) -> None:
    if waiting := next((each for each in attempts_of(attempt.roller) if each.consent == "asked"), None):
        raise Refusal(f"The {waiting.name} is still unanswered. attempt/drop {waiting.key} withdraws it.")
    attempt = replace(attempt, consent="asked", offered=effort)
    # Nobody is asked to agree to a roll that would be refused.
    turn = rehearse(action, attempt, effort)
    action.save(attempt)
    action.tell(note(attempt.audience(), _request(attempt, turn), "prompt"))


def _request(attempt: Attempt, turn: Turn) -> str:
    system, target = attempt.system, name_of(attempt.target)
    first = pages.first_roll(system)
    roll = first.model_copy(update={"pool": turn.traits(first), "difficulty": None})
    modifier = 0 if attempt.course.hidden else turn.terms.numbers.get("modifier", 0)
    askers = listed(map(name_of, (attempt.roller, *attempt.partners)))
    words = f"{askers} would like to attempt {attempt.name} against {target}"
    words += f", for {attempt.course.reason}" if attempt.course.reason else ""
    words += ": " + pages.roll_line(roll, attempt.rules.charts, f"{target}'s")
    words += f", at {modifier:+} difficulty." if modifier else "."
    words += f" That is the first of {len(system.stages)} stages." if system.stages else ""
    words += (
        " The difficulty may show those ratings."
        if roll.against
        else " It may show some of your ratings." * bool(system.needs)
    )
    words += f" 'attempt {attempt.key}' says what it can do to you." * system.has_results
    words += f" {target}: attempt/accept or attempt/decline."
    words += " You can still decline part-way." if system.shape != "simple" else ""
    if system.willpower_resists:
        words += " attempt/accept/wp agrees, and spends 1 Willpower to resist if it is needed."
    return words


def _reveal(action: Action, attempt: Attempt | None) -> None:
    if attempt and attempt.course.hidden:
        action.save(replace(attempt, course=replace(attempt.course, goal_known=True)))
        sheet = action.involve(attempt.roller)
        action.tell(sheet.told(f"The {attempt.name} will take {successes(terms_of(attempt).goal())}."))


def _offer_answer(action: Action, attempt: Attempt, npc: int, key: str) -> None:
    """An NPC with nobody to run it must not hold the floor for ever."""
    words = f"{name_of(npc)} may answer: attempt {name_of(npc)}/{key} {name_of(attempt.roller)}"
    action.tell(note(Audience(people=attempt.setters(), about=(attempt.roller,), staff=True), words, "prompt"))


def _hand_over(action: Action, attempt: Attempt, target: int, key: str) -> None:
    if attempt_of(target, key):
        return
    answer = action.save(
        Attempt(
            roller=target, target=attempt.roller, course=Course(system=key), is_answer=True, ruleset=attempt.ruleset
        )
    )
    words = f"{name_of(target)} may answer: attempt/roll {key}, or attempt/drop {key} to let it go."
    action.tell(note(answer.audience(), words, "prompt"))
