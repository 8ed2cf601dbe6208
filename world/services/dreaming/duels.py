"""A duel, from the challenge to the oath."""

from collections.abc import Mapping
from dataclasses import dataclass, replace

from ...mechanics.dreaming.combat import duel
from ...mechanics.dreaming.combat.duel import KINDS
from ...mechanics.dreaming.combat.state import Terms
from ...mechanics.dreaming.pools import require_able
from ...mechanics.dreaming.ruleset import Dreaming
from ...mechanics.dreaming.sheet import DreamingSheet
from ...mechanics.errors import NotAllowed, Refusal
from ...mechanics.events import Audience, note
from ...mechanics.fights.protocol import Setup
from ...mechanics.gauges import Owed, owed
from ...mechanics.pages import Page, Table, Text, Title, hint
from ...mechanics.prose import DAY
from ...mechanics.words import free_text
from ..fights import roster
from ..kernel import fair_play, people, records, runtime
from ..kernel.access import Right, Standing, rules_of
from ..kernel.action import Action, act
from ..kernel.people import Character
from ..kernel.ranks import is_staff
from ..kernel.records import Record
from . import in_turn

FIELDS = (*duel.TERMS, "when")
APPOINTMENT = 30 * DAY


@dataclass(frozen=True, kw_only=True)
class Challenge(Record):
    kind = "challenge"
    one_per_party = True

    challenger: int
    challenged: int
    names: tuple[str, str]
    terms: Terms
    when: str = ""
    agreed: tuple[int, ...] = ()
    sanctioned: bool = False

    @property
    def title(self) -> str:
        return "a challenge to a duel (duel/refuse ends it)"

    @property
    def lacks_sanction(self) -> bool:
        return self.terms.kind == "danse macabre" and not self.sanctioned

    def parties(self) -> tuple[int, ...]:
        return self.challenger, self.challenged

    def owed_by(self, character: int) -> Owed | None:
        return None if character in self.agreed else owed("an answer to a duel's terms", "duel/accept", "duel/refuse")

    def describe(self) -> str:
        return duel.describe(self.terms) + (f", {self.when}" if self.when else "")

    def next_step(self) -> str:
        if self.challenged not in self.agreed:
            return f"{self.names[1]} can duel/accept, duel/refuse, or choose other terms with duel/terms."
        if self.challenger not in self.agreed:
            return f"{self.names[0]} can duel/accept these terms, or duel/refuse."
        if self.lacks_sanction:
            return f"It needs a monarch's word, or staff's: duel/sanction {self.names[0]}."
        return "When the time comes and both are present, each types duel/begin."

    def due(self, now: float) -> float:
        return now + (APPOINTMENT if self.when else runtime.offer_time())

    def on_due(self, now: float) -> None:
        with act(None, "duel/lapse") as action:
            action.close(self)
            action.tell(
                note(Audience(people=self.parties()), f"{self.names[0]}'s challenge to {self.names[1]} lapses.")
            )


def show(actor: Character) -> Page:
    if found := records.involving(Challenge, actor.id):
        heading = Title(f"{found[0].names[0]} challenges {found[0].names[1]}")
        return [heading, Text(f"It is {found[0].describe()}."), Text(found[0].next_step(), "prompt")]
    if terms := in_turn.duel_terms(actor.id):
        return [Title("Your duel"), Text(f"It is {duel.describe(terms)}."), Text(duel.briefing(terms), "prompt")]
    rows = [(key, duel.describe(kind.usual)) for key, kind in KINDS.items()]
    return [Title("Duels"), Table(rows, ("Kind", "Usual terms")), hint("duel <name>[=kind] makes a challenge.")]


def challenge(actor: Character, challenger: Character, challenged: Character, fields: Mapping[str, str]) -> None:
    with act(actor, "duel") as action:
        if challenger == challenged:
            raise Refusal("Name somebody else to challenge.")
        if challenger.location != challenged.location:
            raise Refusal(f"{people.name_of(challenged)} must be here to be challenged.")
        first, second = action.sheet(challenger, Right.PLAY), action.involve(challenged.id)
        fair_play.require_may_meet(action, first, second)
        for sheet in (first, second):
            # Staff may accept or decline, as anyone may.
            if not is_staff(people.by_id(sheet.id)):
                fair_play.require_in_play(action, sheet)
            _require_free(sheet)
            if records.involving(Challenge, sheet.id):
                raise Refusal(f"{sheet.name} already has a challenge to settle. duel/refuse ends one's own.")
        record = Challenge(
            challenger=first.id,
            challenged=second.id,
            names=(first.name, second.name),
            terms=duel.amended(Terms(), fields),
            when=free_text(fields.get("when", ""), "time"),
            agreed=(first.id,),
        )
        action.save(record)
        _tell(action, record, f"{first.name} challenges {second.name} to {record.describe()}.")
        for remark in duel.remarks(first, second, record.terms):
            _tell(action, record, remark)
        _tell(action, record, record.next_step())


def set_terms(actor: Character, who: Character, fields: Mapping[str, str]) -> None:
    with act(actor, "duel/terms") as action:
        sheet, record = action.sheet(who, Right.PLAY), _own(who)
        if sheet.id != record.challenged:
            raise Refusal(f"{record.names[1]} was challenged, and chooses the terms. You can duel/refuse them.")
        terms, when = duel.amended(record.terms, fields), free_text(fields.get("when", record.when), "time")
        if (terms, when) == (record.terms, record.when):
            raise Refusal("Those are the terms already. duel/accept agrees to them.")
        sanctioned = record.sanctioned and terms == record.terms
        record = action.save(replace(record, terms=terms, when=when, agreed=(sheet.id,), sanctioned=sanctioned))
        _tell(action, record, f"{sheet.name} chooses {record.describe()}. {record.next_step()}")


def accept(actor: Character, who: Character) -> None:
    with act(actor, "duel/accept") as action:
        sheet, record = action.sheet(who, Right.PLAY), _own(who)
        if sheet.id in record.agreed:
            raise Refusal(f"{sheet.name} has agreed already. {record.next_step()}")
        record = replace(record, agreed=(*record.agreed, sheet.id))
        _tell(action, record, f"{sheet.name} accepts the terms.")
        _go_on(action, record)


def refuse(actor: Character, who: Character) -> None:
    with act(actor, "duel/refuse") as action:
        sheet, record = action.sheet(who, Right.OWN), _own(who)
        action.close(record)
        rival = action.peek(record.challenger) if people.by_id(record.challenger) else sheet
        withdraws = f"{sheet.name} calls off the duel."
        _tell(action, record, duel.refusal_of(sheet, rival) if rival.id != sheet.id else withdraws)


def sanction(actor: Character, duelist: Character) -> None:
    with act(actor, "duel/sanction") as action:
        sheet, record = action.involve(actor.id), _own(duelist)
        reigns = isinstance(sheet, DreamingSheet) and sheet["title"] >= duel.MONARCH and sheet.status == "approved"
        if not (reigns or action.standing.staff):
            raise NotAllowed("Only a monarch (Title 6, on an approved sheet) or staff can sanction a duel.")
        if not record.lacks_sanction:
            raise Refusal("That duel needs no sanction. Only the Danse Macabre does, once.")
        record = replace(record, sanctioned=True)
        _tell(action, record, f"{action.actor_name} sanctions the Danse Macabre.")
        _go_on(action, record)


def begin(actor: Character, who: Character) -> None:
    """At the appointed time. Both must say so."""
    with act(actor, "duel/begin") as action:
        sheet, record = action.sheet(who, Right.PLAY), _own(who)
        if not record.when and sheet.id not in record.agreed:
            record = replace(record, agreed=(*record.agreed, sheet.id))
        elif len(record.agreed) < 2 or record.lacks_sanction:
            raise Refusal(f"It cannot begin yet. {record.next_step()}")
        elif record.when:
            record = replace(record, when="", agreed=(sheet.id,))
        _tell(action, record, f"{sheet.name} stands ready.")
        _go_on(action, record)


def _go_on(action: Action, record: Challenge) -> None:
    pair = [people.by_id(id) for id in record.parties()]
    if None in pair:
        raise Refusal("One of the duelists is gone. duel/refuse ends the challenge.")
    together = action.actor.location == pair[0].location == pair[1].location
    if len(record.agreed) < 2 or record.lacks_sanction or record.when or not together:
        action.save(record)
        _tell(action, record, record.next_step())
        return
    fair_play.require_may_meet(action, *map(action.involve, record.parties()))
    for sheet in map(action.involve, record.parties()):
        _require_free(sheet)
        duel.require_fit(sheet, rules_of(Dreaming, sheet), record.terms)
    action.close(record)
    _tell(action, record, f'{record.names[0]} and {record.names[1]} swear: "{KINDS[record.terms.kind].oath}"')
    # Both have consented, so it is the game that brings them in.
    standing, action.standing = action.standing, Standing(None)
    roster.open_fight(action, [[each] for each in pair], Setup(extra=duel.as_setup(record.terms)))
    action.standing = standing


def _require_free(sheet: DreamingSheet) -> None:
    require_able(sheet, rules_of(Dreaming, sheet))
    if sheet.in_fight:
        raise Refusal(f"{sheet.name} is in a fight, which must end first.")


def _own(who: Character) -> Challenge:
    if found := records.involving(Challenge, who.id):
        return found[0]
    raise Refusal(f"{people.name_of(who)} has no challenge waiting. duel <name> makes one.")


def _tell(action: Action, record: Challenge, words: str) -> None:
    action.tell(note(Audience(room=True, people=record.parties()), words))
