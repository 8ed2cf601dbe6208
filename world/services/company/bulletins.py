"""Bulletin boards. A post is one of Evennia's messages, and whoever has read it is among its receivers."""

from dataclasses import dataclass
from typing import Any, Literal, get_args

from django.db import transaction
from evennia.comms.models import Msg

from ...mechanics.errors import Refusal
from ...mechanics.events import Audience, note
from ...mechanics.pages import Page, Table, Text, Title, hint, words_of
from ...mechanics.prose import counted
from ...mechanics.words import NAME_LIMIT, as_number, choose, fold, free_text
from ..kernel import blocking, delivery, people, records
from ..kernel.access import Standing
from ..kernel.action import act
from ..kernel.people import Character
from ..kernel.ranks import is_staff
from ..kernel.records import Record
from . import letters, zones

CATEGORY = "bulletin board"
AN_HOUR = 10
BOARD_LIMIT = 40
Access = Literal["open", "announcements", "staff"]
"""Anyone posts; only staff post; only staff read."""


@dataclass(frozen=True, kw_only=True)
class Board(Record):
    kind = "bulletin board"
    numbered = True

    name: str
    access: Access = "open"

    @property
    def title(self) -> str:
        return f"the board {self.name}"


_FIRST = (Board(name="Announcements", access="announcements"), Board(name="General"), Board(name="Scenes wanted"))
_REMOVED = ("removed", "bulletin")


def boards(reader: Character) -> dict[int, Board]:
    made = {board.number + len(_FIRST): board for board in records.all_open(Board)}
    every = dict(enumerate(_FIRST, 1)) | made
    return {number: board for number, board in every.items() if board.access != "staff" or is_staff(reader)}


def show_boards(actor: Character) -> Page:
    rows = [
        (str(number), str(_kept(number).count()), str(_unread(actor, number).count() or ""), board.name)
        for number, board in boards(actor).items()
    ]
    advice = hint("bbread <board> lists one, bbnew reads the next new post, and bbpost <board>/<subject>=<text> posts.")
    return [Title("Bulletin boards"), Table(rows, ("No.", "Posts", "New", "Board")), advice]


def show_board(actor: Character, word: str, page: int = 1) -> Page:
    number, board = _find(actor, word)
    found, more = letters.page_of(_all(number), _kept(number), page)
    new = set(_unread(actor, number).values_list("pk", flat=True))
    rows = [
        (
            f"{number}/{at}",
            "new" * (each.pk in new),
            letters.author_name(each),
            zones.day(actor, each.date_created),
            each.header,
        )
        for at, each in found
    ]
    if not rows:
        return [Text(f"Nothing is posted on {board.name}.")]
    advice = hint(f"bbread {rows[-1][0]} reads one." + f" bbread {number} page={page + 1} has older ones." * more)
    return [Title(board.name, f"board {number}"), Table(rows, ("Post", "", "By", "On", "Subject")), advice]


def read(actor: Character, word: str, at: int) -> Page:
    number, board = _find(actor, word)
    post = _post(number, at)
    post.db_receivers_objects.add(actor.id)
    return [
        Title(post.header, f"{board.name}, {number}/{at}"),
        Text(f"By {letters.author_name(post)}, {zones.moment(actor, post.date_created)}.", "quiet"),
        words_of(post.message),
    ]


def read_next(actor: Character) -> Page:
    for number in boards(actor):
        if post := _unread(actor, number).order_by("pk").first():
            page = read(actor, str(number), letters.numbers(_all(number))[post.pk])
            return [*page, hint(f"{counted(unread_count(actor), 'unread post')} to go.")]
    return [Text("There are no unread posts.")]


def catch_up(actor: Character, word: str) -> Page:
    numbers = list(boards(actor)) if fold(word) in ("", "all") else [_find(actor, word)[0]]
    ids = [id for number in numbers for id in _unread(actor, number).values_list("pk", flat=True)]
    readers = Msg.db_receivers_objects.through
    readers.objects.bulk_create(readers(msg_id=id, objectdb_id=actor.id) for id in ids)
    return [Text(f"Marked {counted(len(ids), 'post')} as read.")]


def post(actor: Character, word: str, subject: str, text: str) -> Page:
    number, board = _find(actor, word)
    if board.access != "open":
        Standing(actor).require_staff(f"post on {board.name}")
    subject, text = letters.checked(actor, subject, text, "bbpost <board>/<subject>=<text>")
    letters.require_pace(actor, CATEGORY, 1, AN_HOUR, "posts")
    with transaction.atomic():
        letters.store(actor, actor, subject, text, (str(number), CATEGORY))
    where = f"{number}/{_all(number).count()}"
    news = delivery.Drawing(
        [Text(f"{people.name_of(actor)} posts on {board.name}: {subject}. bbread {where}", "quiet")]
    )
    for reader in people.online():
        if reader != actor and (board.access != "staff" or is_staff(reader)) and not blocking.blocks(reader, actor):
            news.show(reader)
    return [Text(f"Posted on {board.name}, as {where}.", "good")]


def remove(actor: Character, word: str, at: int) -> Page:
    number, _ = _find(actor, word)
    post = _post(number, at)
    if letters.author(post) != actor:
        Standing(actor).require_staff("remove another's post")
    post.tags.add(*_REMOVED)
    return [Text(f"Removed {number}/{at}: {post.header}")]


def create(actor: Character, name: str, access: str) -> None:
    with act(actor, "bb/create", name) as action:
        action.standing.require_staff("make a board")
        action.set_apart()
        name, known = free_text(name, "name", NAME_LIMIT), boards(actor).values()
        if not name[:1].isalpha() or set(name) & set("/=") or fold(name) in (fold(each.name) for each in known):
            raise Refusal("A board needs a new name that starts with a letter, and has no / or =.")
        if len(known) >= BOARD_LIMIT:
            raise Refusal(f"A game has {BOARD_LIMIT} boards at most. bb/close one first.")
        kind: Any = choose(access or "open", get_args(Access), "kind of board")
        board = action.save(Board(name=name, access=kind))
        action.tell(note(Audience(people=(actor.id,)), f"{name} is board {board.number + len(_FIRST)} ({kind})."))


def close(actor: Character, word: str) -> None:
    with act(actor, "bb/close", word) as action:
        action.standing.require_staff("close a board")
        action.set_apart()
        _, board = _find(actor, word)
        if not board.id:
            raise Refusal(f"Every game has {board.name}. Only a board that staff made can be closed.")
        action.close(board)
        action.tell(
            note(Audience(people=(actor.id,)), f"{board.name} is closed. 'undo' brings it back, with its posts.")
        )


def unread_count(reader: Character) -> int:
    return sum(_unread(reader, number).count() for number in boards(reader))


def _find(reader: Character, word: str) -> tuple[int, Board]:
    known = boards(reader)
    names = {board.name: number for number, board in known.items()}
    number = as_number(word)
    number = number if number in known else names[choose(word, names, "board", hint="'bbread' lists them.")]
    return number, known[number]


def _all(board: int) -> Any:
    return Msg.objects.filter(db_tags__db_key=str(board), db_tags__db_category=CATEGORY)


def _kept(board: int) -> Any:
    return _all(board).exclude(db_tags__db_category=_REMOVED[1])


def _unread(reader: Character, board: int) -> Any:
    return _kept(board).exclude(db_receivers_objects=reader.id)


def _post(board: int, at: int) -> Any:
    if (found := letters.by_number(_all(board), _kept(board), at)) is None:
        raise Refusal(f"There is no post {board}/{at}. 'bbread {board}' lists them.")
    return found
