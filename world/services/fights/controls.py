"""A fight for the web: the order, and the legal moves as commands."""

from dataclasses import dataclass, field

from ...mechanics.fights import engine
from ...mechanics.fights.state import Intent
from ...mechanics.pages import Page
from ...mechanics.words import fold
from ..kernel import records
from ..kernel.access import Standing
from ..kernel.people import Character
from . import finding, loading, pages
from .loading import Live
from .record import FightRecord, fight_of

CHOICE_LIMIT = 40
"""For one move. Anything else can still be typed."""


@dataclass(frozen=True)
class Choice:
    label: str
    line: str
    """What follows `combat/`."""


@dataclass
class MoveChoices:
    name: str
    summary: str
    plain: list[Choice] = field(default_factory=list)
    """The simplest legal form, for each target."""
    further: list[Choice] = field(default_factory=list)


@dataclass(frozen=True)
class Menu:
    who: int
    name: str
    moves: list[MoveChoices]

    @property
    def has_further(self) -> bool:
        return any(move.further for move in self.moves)


@dataclass(frozen=True)
class FightView:
    record: FightRecord
    page: Page
    menus: list[Menu]
    runs: bool

    @property
    def anyone(self) -> int:
        """A fighter by whom to name this fight."""
        return next(iter(self.record.parties()), 0)


def views(actor: Character, *, as_storyteller: bool = False) -> list[FightView]:
    """The actor's own fight, or those in the room. A storyteller gets the menus of whoever is awaited."""
    standing, own = Standing(actor), None if as_storyteller else fight_of(actor.id)
    fights = [own] if own else records.in_room(FightRecord, actor.db_location_id)
    found = []
    for live in map(loading.read, fights):
        acting = [actor.id] if own else []
        if as_storyteller:
            acting = [id for id in live.record.awaited if id in pages.overseen(standing, live)]
        menus = [] if live.record.paused else [_menu(live, id, actor) for id in acting]
        found.append(FightView(live.record, pages.standings(standing, live), menus, finding.runs_fight(standing, live)))
    return found


def _menu(live: Live, who: int, reader: Character) -> Menu:
    labels = {id: label for label, id in live.arena.by_name(reader.id).items()}
    moves: dict[str, MoveChoices] = {}
    aimed: set[tuple[str, tuple[int, ...]]] = set()
    for intent in engine.legal(live.rules, live.arena, who):
        choices = moves.setdefault(intent.move, MoveChoices(intent.move, live.rules.moves[intent.move].summary))
        shelf = choices.further if (intent.move, intent.targets) in aimed else choices.plain
        aimed.add((intent.move, intent.targets))
        if len(shelf) < CHOICE_LIMIT:
            shelf.append(_choice(live, intent, labels))
    return Menu(who, live.arena.fighter(who).name, list(moves.values()))


def _choice(live: Live, intent: Intent, labels: dict[int, str]) -> Choice:
    names = [labels.get(id, "") for id in intent.targets]
    typed = ",".join(
        name if _types_safely(labels, name) else f"#{id}" for id, name in zip(intent.targets, names, strict=True)
    )
    aim = live.rules.moves[intent.move].aim
    line = f"{intent.move} {typed}{'=' if aim and intent.words else ''}{intent.words}"
    if live.rules.moves[intent.move].options_first and typed:
        line = f"{intent.move} {intent.words}={typed}"
    return Choice(" ".join([intent.move, *names, intent.words]).strip(), line.strip())


def _types_safely(labels: dict[int, str], name: str) -> bool:
    alike = sum(fold(label) == fold(name) for label in labels.values())
    return alike == 1 and fold(name) not in ("me", "self", "myself") and not set(name) & set("=:,#")
