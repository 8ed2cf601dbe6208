"""Contested and resisted rolls. One against another player waits for that player to agree."""

import re
from dataclasses import dataclass, replace

from ...mechanics import contest
from ...mechanics.contest import NOBODY
from ...mechanics.errors import Refusal
from ...mechanics.events import Audience, note
from ...mechanics.gauges import Owed, owed
from ...mechanics.prose import in_quotes
from ...mechanics.rolls import Request, Secrecy, announce
from ...mechanics.sheet import Sheet
from ...mechanics.words import as_number, straighten
from ..kernel import fair_play, people, records, runtime
from ..kernel.access import Right
from ..kernel.action import Action, act
from ..kernel.people import Character
from ..kernel.records import Record
from . import rolls
from .extended_rolls import ExtendedRoll


@dataclass(frozen=True, kw_only=True)
class Challenge(Record):
    kind = "contest"

    challenger: int
    challenger_name: str
    opponent: int
    request: Request
    answer: Request
    """The opponent's pool, or the traits with which they resist."""
    resisted: bool
    secrecy: Secrecy

    def parties(self) -> tuple[int, ...]:
        return (self.challenger, self.opponent)

    def owed_by(self, character: int) -> Owed | None:
        asked = owed(f"an opposed roll from {self.challenger_name}", "roll/accept", "roll/decline")
        return asked if character == self.opponent else None

    def due(self, now: float) -> float:
        return now + runtime.offer_time()

    def on_due(self, now: float) -> None:
        with act(None, "roll/lapse") as action:
            _end(action, self, f"{self.challenger_name}'s opposed roll lapses unanswered.")


def oppose(
    actor: Character | None,
    roller: Character,
    opponent: Character | None,
    request: Request,
    answer: Request,
    secrecy: Secrecy,
    *,
    resisted: bool,
) -> None:
    """With no opponent, the answer is a plain number."""
    with act(actor, "roll/resist" if resisted else "roll/contest", f"{request.pool} vs {answer.pool}") as action:
        sheet = action.sheet(roller, Right.PLAY)
        if opponent == roller:
            raise Refusal("An opposed roll needs somebody else. Name them, or give a number after vs.")
        if opponent is None and as_number(answer.pool) is None:
            raise Refusal("Name the opponent, as in Bob=wits+stealth vs wits+composure; or put a number after vs.")
        if opponent and (other := action.peek(opponent.id)).ruleset == sheet.ruleset:
            answer = runtime.rules_for(sheet).answer_to(request, answer, other)
        challenge = Challenge(
            challenger=sheet.id,
            challenger_name=sheet.name,
            opponent=opponent.id if opponent else NOBODY,
            request=request,
            answer=answer,
            resisted=resisted and not runtime.rules_for(sheet).resists_by_rolling,
            secrecy=secrecy,
        )
        if opponent is None or action.standing.runs(action.peek(opponent.id)):
            _resolve(action, challenge, consented=False)
        elif opponent.location != roller.location:
            raise Refusal(f"{people.name_of(opponent)} is not here to answer.")
        elif people.is_npc(opponent):
            _against_an_npc(action, sheet, challenge)
        elif not people.is_played(opponent):
            raise Refusal(f"Ask the storyteller to roll against {people.name_of(opponent)}.")
        else:
            _offer(action, sheet, challenge)


def accept(actor: Character, options: tuple[str, ...] = (), challenger: Character | None = None) -> None:
    with act(actor, "roll/accept") as action:
        challenge = _waiting(action.sheet(actor, Right.PLAY), challenger)
        if options and challenge.resisted:
            raise Refusal("You roll nothing when you resist, so roll/accept takes no other switch here.")
        action.close(challenge)
        _resolve(action, replace(challenge, answer=replace(challenge.answer, options=options)), consented=True)


def decline(actor: Character, challenger: Character | None = None) -> None:
    with act(actor, "roll/decline") as action:
        challenge = _waiting(action.sheet(actor, Right.OWN), challenger)
        _end(action, challenge, f"{action.actor_name} declines {challenge.challenger_name}'s opposed roll.")


def cancel(actor: Character | None, roller: Character) -> None:
    """Withdraw an opposed roll; or, with none, drop an extended one."""
    with act(actor, "roll/cancel") as action:
        sheet = action.sheet(roller, Right.OWN)
        if offered := [each for each in records.involving(Challenge, sheet.id) if each.challenger == sheet.id]:
            _end(action, offered[0], f"{sheet.name} withdraws the opposed roll.")
        elif extended := records.involving(ExtendedRoll, sheet.id):
            action.close(extended[0])
            action.tell(sheet.told(f"{sheet.name} drops the extended roll."))
        else:
            raise Refusal(f"{sheet.name} has no opposed or extended roll to cancel.")


def _offer(action: Action, sheet: Sheet, challenge: Challenge) -> None:
    if any(each.challenger == sheet.id for each in records.involving(Challenge, sheet.id)):
        raise Refusal("Your last opposed roll is still unanswered. roll/cancel withdraws it.")
    other = _opponent(action, challenge, sheet)
    rules = runtime.rules_for(sheet)
    rules.prepare_roll(rules.opposing(sheet, challenge.request, other), challenge.request)
    # Tried on a blank sheet, so that an error cannot reveal the opponent's.
    blank = rules.new_sheet(other.id, other.name)
    if challenge.resisted:
        rules.resistance(blank, challenge.answer.pool)
        terms = f"less {other.name}'s {challenge.answer.pool}, which shows that rating"
    else:
        rules.prepare_roll(blank, challenge.answer)
        terms = f"against {other.name}'s {challenge.answer.pool}"
    action.save(challenge)
    purpose = f", for {in_quotes(challenge.request.purpose)}" if challenge.request.purpose else ""
    asked = f"{sheet.name} asks to roll {challenge.request.pool} {terms}{purpose}."
    words = f"{asked} {other.name}: roll/accept or roll/decline."
    action.tell(note(Audience(people=challenge.parties(), about=challenge.parties()), words, "prompt"))


def _against_an_npc(action: Action, sheet: Sheet, challenge: Challenge) -> None:
    """It cannot agree to a pool, so it has its own traits and no less, and the room is told which."""
    npc, pool = action.peek(challenge.opponent), challenge.answer.pool
    fair_play.require_reach(action, sheet, npc)
    if npc.in_fight:
        raise Refusal(f"{npc.name} is in a fight. 'combat' shows your moves, and combat/join brings you in.")
    if re.search(r"(?i)[\d-]|chance", straighten(pool)):
        raise Refusal(f"{npc.name} rolls its own traits. Name them, with no numbers, as in: vs wits+composure")
    if not (audience := challenge.secrecy.outcome_audience(sheet.id)).room:
        raise Refusal(f"A roll against {npc.name} shows its dice, so it is made in the open. Leave out /private.")
    action.tell(note(audience, f"{sheet.name} tries {challenge.request.pool} against {npc.name}'s {pool}."))
    _resolve(action, challenge, consented=False)


def _resolve(action: Action, challenge: Challenge, *, consented: bool) -> None:
    sheet = action.involve(challenge.challenger)
    other = _opponent(action, challenge, sheet)
    rules, request = runtime.rules_for(sheet), challenge.request
    sheet = action.put(rules.opposing(sheet, request, other))
    real = tuple(id for id in challenge.parties() if id != NOBODY)
    secrecy = replace(challenge.secrecy, shared_with=challenge.secrecy.shared_with + real)
    if challenge.resisted:
        taken = contest.resistance(rules, other, challenge.answer.pool)
        check = rolls.prepare(action, sheet, replace(request, extra=(taken,)), consented=consented, facing=other)
        action.tell(*announce(sheet, check.roll(action.dice), request.purpose, secrecy))
        return
    first = rolls.prepare(action, sheet, request, consented=consented, facing=other)
    if other.id == NOBODY:
        second = rules.prepare_roll(other, challenge.answer)
    else:
        second = rolls.prepare(action, other, challenge.answer, consented=consented, facing=sheet)
    action.tell(*contest.play(rules, first, second, action.dice, request.purpose, secrecy))


def _opponent(action: Action, challenge: Challenge, sheet: Sheet) -> Sheet:
    rules = runtime.rules_for(sheet)
    if challenge.opponent == NOBODY:
        return rules.new_sheet(NOBODY, "The opposition")
    other: Sheet = action.involve(challenge.opponent)
    if other.ruleset != sheet.ruleset:
        theirs = runtime.rules_for(other).title
        raise Refusal(
            f"{sheet.name} rolls {rules.title} dice and {other.name} rolls {theirs} dice, so they cannot be opposed."
        )
    return other


def _waiting(sheet: Sheet, challenger: Character | None) -> Challenge:
    asked = [each for each in records.involving(Challenge, sheet.id) if each.opponent == sheet.id]
    asked = [each for each in asked if challenger is None or each.challenger == challenger.id]
    if not asked:
        raise Refusal("No opposed roll is waiting for your answer.")
    if len(asked) > 1:
        raise Refusal(f"Several people have asked. Name one: roll/accept {asked[0].challenger_name}")
    return asked[0]


def _end(action: Action, challenge: Challenge, words: str) -> None:
    for id in challenge.parties():
        action.involve(id)
    action.close(challenge)
    action.tell(note(Audience(people=challenge.parties()), words))
