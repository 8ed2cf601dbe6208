"""Pages as HTML. Every word is escaped here, on its way out."""

import re
from collections.abc import Iterator
from html import escape

from ..mechanics.pages import Block, Columns, Facts, Heading, Line, Page, Rating, Table, Text, Title, Track
from .drawing import spoken_track
from .screen import FACES, FIGURE
from .speech import marked_plain

PIP_LIMIT = 20
_READING = re.compile(r"([A-Z][A-Za-z ]*) (\d+)/(\d+)")
_NAMED = re.compile(r"([A-Z][a-z ]{1,20}): (.+)")
_STROKES = {"slash": "M1,9L9,1", "cross": "M1,9L9,1M1,1L9,9", "star": "M1,9L9,1M1,1L9,9M5,0V10M0,5H10"}
_MARKS = {" ": "clear", "/": "slash", "X": "cross", "*": "star"}


def html(page: Page, *, level: int = 2, entries: str = "") -> str:
    """A title is a heading of that level. `entries` is the address under which stamps link to the ledger."""
    parts, in_section = [], False
    for block in page:
        if isinstance(block, Title | Heading) and in_section:
            parts.append("</section>")
        in_section = isinstance(block, Heading) or (in_section and not isinstance(block, Title))
        parts += _block(block, level, entries)
    return "".join(parts) + "</section>" * in_section


def _block(block: Block, level: int, entries: str) -> Iterator[str]:
    match block:
        case Title(text, aside):
            small = f" <small>{escape(aside)}</small>" if aside else ""
            yield f'<h{level} class="title">{escape(text)}{small}</h{level}>'
        case Heading(text):
            yield f"<section><h{level + 1}>{escape(text)}</h{level + 1}>"
        case Text(text, "pose"):
            yield f'<p class="pose">{escape(marked_plain(text))}</p>'
        case Text(text, tone):
            yield f'<p class="{tone}">{escape(text)}</p>'
        case Line(stamp, text, tone):
            number = stamp.strip("[#] ")
            link = f'<a href="{escape(entries)}{number}/">#{number}</a>' if entries else f"#{number}"
            yield f'<p class="line {tone}"><span class="stamp">{link if number else ""}</span> '
            yield f"<span>{escape(marked_plain(text)) if tone == 'pose' else _with_figures(text)}</span></p>"
        case Facts(items) if items:
            yield f'<ul class="facts">{"".join(_fact(str(item)) for item in items)}</ul>'
        case Columns(columns):
            yield '<div class="columns">'
            for heading, ratings in filter(lambda column: column[1], columns):
                named = f'<p class="group">{escape(heading)}</p>' if heading else ""
                yield f"<div>{named}<dl>{''.join(map(_rating, ratings))}</dl></div>"
            yield "</div>"
        case Track():
            yield from _track(block)
        case Table(rows) if rows:
            yield from _table(block)


def _with_figures(text: str) -> str:
    text = FIGURE.sub(r"<b>\g<0></b>", escape(text, quote=False))
    return FACES.sub(r'<span class="faces">\g<0></span>', text)


def _pips(filled: int, of: int) -> str:
    return '<i class="on"></i>' * filled + "<i></i>" * (of - filled)


def _fact(item: str) -> str:
    if (reading := _READING.fullmatch(item)) and int(reading[3]) <= PIP_LIMIT:
        pips = _pips(min(int(reading[2]), PIP_LIMIT), int(reading[3]))
        return f'<li class="pool">{escape(item)} <span class="pips" aria-hidden="true">{pips}</span></li>'
    if named := _NAMED.fullmatch(item):
        return f'<li><span class="name">{escape(named[1])}:</span> {escape(named[2])}</li>'
    return f"<li>{escape(item)}</li>"


def _rating(rating: Rating) -> str:
    fits = 0 <= rating.value <= PIP_LIMIT
    dots = f'<span class="dots" role="img" aria-label="{rating.value}">{_pips(rating.value, rating.scale)}</span>'
    return f"<div><dt>{escape(rating.name)}</dt><dd>{dots if fits else rating.value}</dd></div>"


def _track(track: Track) -> Iterator[str]:
    pinned = {box for box, _ in track.pins}
    yield f'<div class="track" role="img" aria-label="{escape(spoken_track(track))}">'
    yield f'<p><b>{escape(track.reading)}</b> <span class="quiet">{escape(track.summary)}</span></p><div class="boxes">'
    for box, mark in enumerate(track.boxes, 1):
        pin = f' data-pin="{box}"' if box in pinned else ""
        name = _MARKS.get(mark, "cross")
        drawn = f'<svg viewBox="0 0 10 10"><path d="{_STROKES[name]}"/></svg>' if name in _STROKES else ""
        yield f'<i class="{name}"{pin}>{drawn}</i>'
    yield "</div>"
    yield from (f'<p class="pin"><b>{box}</b> {escape(words)}</p>' for box, words in track.pins)
    yield "</div>"


def _table(table: Table) -> Iterator[str]:
    yield "<table>"
    if table.headers:
        yield (
            "<thead><tr>" + "".join(f'<th scope="col">{escape(each)}</th>' for each in table.headers) + "</tr></thead>"
        )
    for first, *rest in table.rows:
        lead = f"<td>{escape(first)}</td>" if table.headers else f'<th scope="row">{escape(first)}</th>'
        yield f"<tr>{lead}{''.join(f'<td>{escape(cell)}</td>' for cell in rest)}</tr>"
    yield "</table>"
