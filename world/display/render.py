"""A page as Evennia markup, for one screen."""

from collections.abc import Iterator

from ..mechanics.pages import Block, Columns, Facts, Heading, Line, Page, Table, Text, Title, Track
from ..mechanics.writing import plain, uncoloured
from . import speech
from .drawing import draw, spoken_rows, spoken_track
from .screen import Screen


def render(page: Page, screen: Screen) -> str:
    lines = speak if screen.reader else draw
    return "\n".join(line for block in page for line in lines(block, screen))


def speak(block: Block, screen: Screen) -> Iterator[str]:
    if isinstance(block, Line):
        yield f"{block.stamp.strip()} {screen.safe(plain(block.text) if block.tone == 'pose' else block.text)}".lstrip()
    elif isinstance(block, Text) and block.tone == "pose":
        yield from map(screen.safe, map(uncoloured, speech.marked_lines(block.text, quoted=True)))
    else:
        yield from map(screen.safe, _prose(block))


def _prose(block: Block) -> Iterator[str]:
    match block:
        case Title(text, aside):
            yield f"{text}, {aside}." if aside and not aside.startswith("/") else f"{text}."
        case Heading(text):
            yield f"{text}:"
        case Text(text):
            yield text
        case Facts(items) if items:
            yield ". ".join(map(str, items)) + "."
        case Columns(columns):
            for heading, ratings in columns:
                if ratings:
                    named = ", ".join(f"{rating.name} {rating.value}" for rating in ratings)
                    yield f"{heading}: {named}." if heading else f"{named}."
        case Track():
            yield spoken_track(block)
        case Table():
            yield from spoken_rows(block)
