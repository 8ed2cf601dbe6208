"""Pages for a client that shows a grid of characters. It is all ASCII, and means the same without colour."""

from collections.abc import Iterator, Sequence
from itertools import zip_longest

from ..mechanics.pages import Block, Columns, Facts, Heading, Line, Rating, Table, Text, Title, Track
from . import speech
from .screen import Screen

_READING_WIDTH = 15
_GAP = "   "
_MARK_COLOURS = {" ": "", "/": "|y"}


def draw(block: Block, screen: Screen) -> Iterator[str]:
    width = screen.columns
    match block:
        case Title(text, aside):
            yield from _rule("=", text, aside, screen)
        case Heading(text):
            yield from _rule("-", text, "", screen)
        case Text(text, "pose"):
            yield from speech.wrapped(text, screen)
        case Line(stamp, text, "pose"):
            first, *rest = speech.wrapped(text, screen, margin=len(stamp) + 1)
            yield from (f"|m{stamp}|n {first}", *rest)
        case Text(text, tone):
            yield from screen.wrap(text, width, tone)
        case Line(stamp, text, tone):
            margin = len(stamp) + 1
            first, *rest = screen.wrap(text, width - margin, tone)
            yield f"|m{stamp}|n {first}"
            yield from (" " * margin + line for line in rest)
        case Facts(items):
            yield from _facts(list(map(str, items)), screen)
        case Columns(columns):
            yield from _columns([column for column in columns if column[1]], screen)
        case Track():
            yield from _track(block, screen)
        case Table():
            yield from _table(block, screen)


def _rule(stroke: str, text: str, aside: str, screen: Screen) -> Iterator[str]:
    text, aside = screen.safe(text), screen.safe(aside)
    right = f" {aside} {stroke * 2}" if aside else ""
    fill = screen.columns - len(text) - len(right) - 4
    if fill >= 2:
        ending = f"|n {aside} |G{stroke * 2}" if aside else ""
        yield f"|G{stroke * 2}|n |w{text}|n |G{stroke * fill}{ending}|n"
        return
    yield f"|G{stroke * screen.columns}|n"
    yield from screen.wrap(f"{text} ({aside})" if aside else text, screen.columns)


def _facts(items: Sequence[str], screen: Screen) -> Iterator[str]:
    line: list[str] = []
    used = 0
    for item in items:
        length = len(screen.safe(item))
        if line and used + length > screen.columns:
            yield _GAP.join(line)
            line, used = [], 0
        *whole, last = screen.wrap(item, screen.columns)
        yield from whole
        line.append(last)
        used += length + len(_GAP)
    if line:
        yield _GAP.join(line)


def _columns(columns: Sequence[tuple[str, Sequence[Rating]]], screen: Screen) -> Iterator[str]:
    ratings = [rating for _, column in columns for rating in column]
    if not ratings:
        return
    needed = max(len(screen.safe(rating.name)) + max(rating.scale, rating.value) + 4 for rating in ratings)
    abreast = max(1, min(3, (screen.columns + len(_GAP)) // (needed + len(_GAP))))
    cell = max(needed, min(28, (screen.columns + len(_GAP)) // abreast - len(_GAP)))
    for start in range(0, len(columns), abreast):
        group = columns[start : start + abreast]
        if any(heading for heading, _ in group):
            yield "|C" + _GAP.join(screen.safe(heading).ljust(cell) for heading, _ in group).rstrip() + "|n"
        for row in zip_longest(*(column for _, column in group)):
            yield _GAP.join(_rating(rating, cell, screen) if rating else " " * cell for rating in row).rstrip()


def _rating(rating: Rating, cell: int, screen: Screen) -> str:
    empty = "." * max(0, rating.scale - rating.value)
    name = screen.safe(rating.name).ljust(cell - rating.value - len(empty) - 4)
    return f"{name} {rating.value:>2} |y{'*' * rating.value}|n{empty}"


def _track(track: Track, screen: Screen) -> Iterator[str]:
    count, width = len(track.boxes), screen.columns
    reading = screen.wrap(track.reading, width)[0]
    if 3 * count > width:
        yield from screen.wrap(spoken_track(track), width)
        return
    boxes = "".join(f"[{_MARK_COLOURS.get(mark, '|r')}{mark}|n]" for mark in track.boxes)
    margin = max(_READING_WIDTH, len(track.reading) + 1)
    if margin + 3 * count + 2 + len(track.summary) <= width:
        yield f"{reading}{' ' * (margin - len(track.reading))}{boxes}  {screen.safe(track.summary)}"
    else:
        margin = 0
        yield from screen.wrap(f"{track.reading} ({track.summary})", width)
        yield boxes
    if track.pins:
        yield "|C" + " " * margin + "".join(f"{box:>2} " for box in range(1, count + 1)).rstrip() + "|n"
        yield from _pins(track, margin, screen)


def _pins(track: Track, margin: int, screen: Screen) -> Iterator[str]:
    """Rightmost first, so that each stem runs down clear of the names."""
    pins = sorted(track.pins, key=lambda pin: pin[0])
    while pins:
        box, words = pins.pop()
        column = margin + 3 * box - 2
        stems = {margin + 3 * other - 2 for other, _ in pins}
        lead = "".join(":" if at in stems else " " for at in range(column))
        room = screen.columns - column - 2
        if room < 12:
            yield f"{lead}^"
            yield from screen.wrap(f"Box {box}: {words}", screen.columns)
            continue
        for at, line in enumerate(screen.wrap(words, room)):
            yield f"{lead}{' ' if at else '^'} {line}"


def _table(table: Table, screen: Screen) -> Iterator[str]:
    rows = [[screen.safe(cell) for cell in row] for row in ([table.headers] if table.headers else []) + [*table.rows]]
    if not table.rows:
        return
    widths = [max(len(row[at]) for row in rows) + 2 for at in range(len(rows[0]) - 1)]
    room = screen.columns - sum(widths)
    if room < min(20, max(len(row[-1]) for row in rows)):
        for spoken in spoken_rows(table):
            first, *rest = screen.wrap(spoken, screen.columns - 2)
            yield from (first, *(f"  {line}" for line in rest))
        return
    for number, row in enumerate(rows):
        lead = "".join(cell.ljust(width) for cell, width in zip(row, widths, strict=False))
        is_header = bool(table.headers) and number == 0
        first, *rest = screen.wrap(row[-1], room, "quiet" if is_header else "plain")
        yield (f"|C{lead}|n" if is_header or not table.headers else lead) + first
        yield from (" " * len(lead) + line for line in rest)


def spoken_track(track: Track) -> str:
    return " ".join([f"{track.reading}: {track.summary}.", *(f"Box {box}: {words}." for box, words in track.pins)])


def spoken_rows(table: Table) -> Iterator[str]:
    for row in table.rows:
        if table.headers:
            cells = [f"{header} {cell}".strip() for header, cell in zip(table.headers, row, strict=True) if cell]
            yield ", ".join(cells).rstrip(".") + "."
        else:
            yield ": ".join(filter(None, row)).rstrip(".") + "."
