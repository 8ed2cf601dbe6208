"""A log as Markdown, in which people's words stay words."""

import re

from ..mechanics.pages import Line, Page, Text, Title
from ..mechanics.words import one_line
from .speech import marked_plain

_PUNCTUATION = re.compile(r"[\\`*_\[\]#~!]|^[-+=]|(?<=^\d)[.)]|(?<=^\d\d)[.)]")
_ENTITIES = str.maketrans({"&": "&amp;", "<": "&lt;", ">": "&gt;", "$": "&dollar;", "|": "&vert;"})


def escaped(text: str) -> str:
    return _PUNCTUATION.sub(lambda mark: f"\\{mark[0]}", one_line(text)).translate(_ENTITIES)


def markdown(page: Page) -> str:
    """Poses are paragraphs and ledger entries are quotations, which no pose can imitate."""
    lines: list[str] = []
    for block in page:
        match block:
            case Title(text, aside):
                lines += ["", f"# {escaped(text)}", "", escaped(aside)]
            case Text(text, "pose"):
                lines += [part for each in marked_plain(text).splitlines() if each for part in ("", escaped(each))]
            case Line(stamp, text, "pose"):
                lead = f"**{stamp.strip('[]')}** " * bool(stamp.strip())
                first, *rest = filter(None, marked_plain(text).splitlines())
                lines += ["" if lead else ">", f"> {lead}{escaped(first)}"]
                lines += [part for each in rest for part in ("", escaped(each))]
            case Text(text):
                lines += ["", escaped(text)]
            case Line(stamp, text) if stamp.strip():
                lines += ["", f"> **{stamp.strip('[]')}** {escaped(text)}"]
            case Line(_, text):
                lines += [">", f"> {escaped(text)}"]
    return "\n".join(lines).strip()
