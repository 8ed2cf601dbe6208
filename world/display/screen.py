"""One client's screen, and putting plain text on it safely."""

import re
import textwrap
from dataclasses import dataclass

from ..mechanics.events import Tone
from ..mechanics.words import one_line

NARROWEST, WIDEST = 30, 100
TONES: dict[Tone, str] = {"plain": "", "pose": "", "good": "|g", "bad": "|r", "prompt": "|y", "quiet": "|C"}

FORGED_STAMP = re.compile(r"[\[\uff3b](?=[\W_]{0,8}[#\uff03][\W_]{0,8}\d)")
"""Only the ledger may open a line with `[#123]`."""

# Readers and client triggers look for these, so they stand out and never break across lines.
FIGURE = re.compile(
    r"\b(?:[A-Z][a-z]+ \d+/\d+|\d+ success(?:es)?|(?:Beats|XP|Nightmare|Wyrd|difficulty) \d+|"
    r"(?:exceptional success|dramatic failure))\b"
)
FACES = re.compile(r"\d+ (?:die|dice)\b|\[[^\[\]]{1,36}\]")
_GLUE = "\0"


@dataclass(frozen=True)
class Screen:
    width: int = 78
    reader: bool = False
    """A screen reader is in use: prose only, with no drawing or wrapping."""
    extra_markup: tuple[str, ...] = ()
    """Codes beyond Evennia's own that this game treats as markup, such as `%r`."""

    @property
    def columns(self) -> int:
        return min(max(self.width, NARROWEST), WIDEST)

    def safe(self, text: str) -> str:
        """Doubling `|` would not survive a second parse, so it becomes a broken bar."""
        return self.without_extra_markup(FORGED_STAMP.sub("(", one_line(text).replace("|", "\u00a6")))

    def without_extra_markup(self, text: str) -> str:
        for code in self.extra_markup:
            text = text.replace(code, f"{code[0]} {code[1:]}")
        return text

    def wrap(self, text: str, width: int, tone: Tone = "plain") -> list[str]:
        """Safe, coloured lines of at most `width` characters."""
        text = self.safe(text)
        if self.reader:
            return [text]
        glued = text
        for pattern in (FIGURE, FACES) if width > 40 else (FIGURE,):
            glued = pattern.sub(lambda found: found[0].replace(" ", _GLUE), glued)
        lines = [glued] if len(glued) <= width else textwrap.wrap(glued, max(width, 8), break_on_hyphens=False)
        return [_coloured(line.replace(_GLUE, " "), TONES[tone]) for line in lines]


def _coloured(line: str, colour: str) -> str:
    line = FIGURE.sub(lambda figure: f"|w{figure[0]}|n{colour}", line)
    return f"{colour}{line}|n" if colour else line
