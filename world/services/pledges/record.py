"""A pledge as it is stored."""

from collections.abc import Callable, Collection, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from typing import Any, Self

from ...mechanics.events import Audience, note
from ...mechanics.gauges import Owed, owed
from ...mechanics.pledges import rules
from ...mechanics.pledges.chart import PledgeKind
from ...mechanics.pledges.rules import Bond
from ...mechanics.pledges.sharing import POOLED
from ...mechanics.pledges.terms import Terms
from ...mechanics.prose import listed, titled
from ...mechanics.stage import Stage
from ...mechanics.texts import each_text
from ...mechanics.words import fold
from ..kernel import guises, people, records, runtime, sheet_store
from ..kernel.action import Action, act
from ..kernel.records import Record


@dataclass(frozen=True, kw_only=True)
class Pledge(Record):
    kind = "pledge"
    numbered = True
    names_a_group = True
    exported = True
    holds_sheet = False

    ruleset: str
    terms: Terms
    maker: int
    members: tuple[int, ...]
    """Those who have given their word."""
    awaited: tuple[int, ...] = ()
    stranger: str = ""
    """A party who has no sheet."""
    witnessed: bool = False
    sworn_at: float | None = None
    former: tuple[int, ...] = ()
    """Those who left in peace. A breach of theirs can still come to light."""
    releasing: tuple[int, ...] = ()
    broke: tuple[int, ...] = ()
    """Those who have paid for a breach."""
    known_as: dict[int, str] = field(default_factory=dict)
    """Those who can go masked, as the parties knew them when they were named in it."""
    fate: str = ""
    name: str = ""
    """A fellowship's."""
    pooled: dict[str, tuple[int, ...]] = field(default_factory=dict)
    """By trait, whose dots go into it."""
    sharing: dict[int, float] = field(default_factory=dict)
    """When each offered to share their Glamour."""

    @property
    def form(self) -> PledgeKind:
        return self.terms.kind(runtime.ruleset(self.ruleset).charts)

    @property
    def title(self) -> str:
        return f"the {self.terms.form} {self.name}" if self.name else f"{self.terms.form} {self.number}"

    @property
    def shelf(self) -> str:
        return fold(self.name)

    @property
    def bond(self) -> Bond:
        return Bond(
            rules=runtime.ruleset(self.ruleset),
            terms=self.terms,
            key=f"{rules.KEY}{self.number}",
            title=self.name or f"{titled(self.terms.form)} {self.number}",
            maker=self.maker,
            members=self.members,
            witnessed=self.witnessed,
        )

    def names(self, ids: Iterable[int]) -> str:
        named = ((id, people.by_id(id)) for id in ids)
        return listed(
            self.known_as.get(id) or people.name_of(each) if each else "somebody who is gone" for id, each in named
        )

    def as_known(self, text: str) -> str:
        for id, name in self.known_as.items():
            text = text.replace(people.mark(people.AS_NOW, id), name)
        return text

    def knowing(self, newcomers: Collection[int]) -> Self:
        """A mask put on or taken off later then tells the others nothing."""
        masked = (each for each in map(people.by_id, newcomers) if people.can_go_masked(each))
        readers = {*self.parties(), *newcomers}
        known_as = {each.id: guises.as_of_now(people.name_of(each), readers) for each in masked}
        return replace(self, known_as=self.known_as | known_as)

    def parties(self) -> tuple[int, ...]:
        return (*self.members, *self.awaited)

    def group(self) -> tuple[int, ...]:
        return self.members if self.sworn_at else ()

    def living(self) -> list[int]:
        """The members who still exist, and have sheets of its ruleset."""
        rows = sheet_store.rows_of(self.members)
        return [id for id in self.members if people.by_id(id) and id in rows and rows[id].ruleset == self.ruleset]

    def with_people(self, new_id: Callable[[int], int | None]) -> Self | None:
        def moved(ids: Iterable[int]) -> tuple[int, ...]:
            return tuple(filter(None, map(new_id, ids)))

        if not self.sworn_at or not (self.name or len(moved(self.members)) == len(self.members)):
            return None
        return replace(
            self,
            maker=new_id(self.maker) or 0,
            members=moved(self.members),
            former=moved(self.former),
            releasing=moved(self.releasing),
            pooled={trait: moved(ids) for trait, ids in self.pooled.items() if moved(ids)},
            broke=moved(self.broke),
            known_as={},
            awaited=(),
            sharing={},
        )

    def is_like(self, other: Self) -> bool:
        return self.shelf == other.shelf and bool(
            self.name or (self.terms, self.members) == (other.terms, other.members)
        )

    @classmethod
    def after_import(cls, action: Action, who: int) -> None:
        """What pledges keep on a sheet goes by their numbers, which are this game's own."""
        from . import fellowships

        action.put(rules.without_bonds(action.peek(who)))
        for pledge in standing(who):
            if who in pledge.living():
                with among(action, pledge, who) as stage:
                    pledge.bond.renew(stage, who)
                fellowships.refresh_pools(action, pledge)

    def owed_by(self, character: int) -> Owed | None:
        if character not in self.awaited:
            return None
        return owed(f"an answer to {self.title}", f"pledge/accept {self.number}", f"pledge/decline {self.number}")

    def flaw(self) -> str:
        return (
            "" if self.terms.form in runtime.ruleset(self.ruleset).charts.pledges else f"there is no {self.terms.form}"
        )

    def due(self, now: float) -> float | None:
        return now + runtime.offer_time() if self.awaited else None

    def on_due(self, now: float) -> None:
        with act(None, "pledge/lapse") as action:
            action.set_apart()
            action.save(replace(self, awaited=(), open=bool(self.sworn_at), fate="" if self.sworn_at else "unanswered"))
            tell(action, self, f"The offer of {self.title} to {self.names(self.awaited)} lapses, and costs nothing.")

    @classmethod
    def arise_from(cls, action: Action) -> None:
        """A pool follows the dots that go into it."""
        from . import fellowships

        pooling = [id for id, each in action.subjects.items() if any(e.about.startswith(POOLED) for e in each.effects)]
        for pledge in {each.id: each for id in pooling for each in records.involving(cls, id) if each.pooled}.values():
            fellowships.refresh_pools(action, pledge)

    def after_commit(self) -> None:
        from . import channels

        if self.name:
            channels.follow(self)


def standing(character: int) -> list[Pledge]:
    return [each for each in records.involving(Pledge, character) if character in each.group()]


def tell(action: Action, pledge: Pledge, lead: str, words: str = "") -> None:
    """`words` are somebody's own."""
    audience = Audience(people=(*pledge.parties(), *([action.actor.id] if action.actor else [])))
    action.tell(note(audience, lead, "prompt"), *[note(audience, words, "pose")] * bool(words))


@contextmanager
def among(action: Action, pledge: Pledge, *concerned: int) -> Iterator[Stage[Any]]:
    """A stage on which what the rules would tell a room is told to the pledge's parties, wherever they are."""
    for id in concerned:
        action.involve(id)
    start = len(action.events)
    with action.staging(people.by_id(concerned[0]) if concerned else None) as stage:
        yield stage
    hearers = (*concerned, *pledge.members, *([action.actor.id] if action.actor else []))
    for at, event in enumerate(action.events[start:], start):
        if event.audience.room:
            event = replace(event, audience=Audience(people=hearers, redacted=event.audience.redacted))
        action.events[at] = each_text(event, pledge.as_known)
