"""What people write at length: poses, descriptions, letters. It is kept as typed, with a MUSH's `%r` and colours."""

import re
import unicodedata

from .errors import Refusal
from .words import FACES_TYPED, one_line

SPEECH_LIMIT = 12_000
LINE_COUNT_LIMIT = 200
TAB = " " * 4
COLOUR = re.compile(r"\|(?:[nuhH]|[\[!]?(?:[rgybmcwxRGYBMCWX]|[0-5]{3}|=[a-z]|#[0-9a-fA-F]{6}))")
_CODE = re.compile(rf"{COLOUR.pattern}|\|l[cute]|\|[|/_>-]?|%[%rRtTbB]|%[xXcC][rgybmcwxRGYBMCWXhnu]|\r\n?")
_SPACING = {"%r": "\n", "|/": "\n", "\r": "\n", "\r\n": "\n", "%t": TAB, "|-": TAB, "|>": TAB, "%b": " ", "|_": " "}
_CONTROL = re.compile(r"[\x00-\x09\x0b-\x1f\x7f-\x9f\u2028\u2029\u202a-\u202e\u2066-\u2069\ud800-\udfff]")
_A_ROLL = re.compile(
    r"(?i)\[\W{0,3}\d[\d ]{0,200}\]|\brolls (?:\S+ ){0,2}\d|\d\W{0,3}success|\[\W{0,8}#\W{0,8}\d|"
    r"\bproves(?: to [^:]{1,80})?:|\d (?:bashing|lethal|aggravated)\b"
)
_A_RESULT = re.compile(
    r"^\s*(?:\[|<OOC|<Scene)|\(#\d+\]|\b[A-Z][a-z]+ \d+/\d+|\bRound \d|"
    r"(?i:\d\W{0,3}(?:die\b|dice\b|bashing|lethal|aggravated|damage|mild|severe|xp\b|beats?\b))"
)


def as_typed(text: str) -> str:
    """On one line, with the breaks of a pasted text as codes."""
    return one_line(re.sub(r"\r\n?|\n", "%r", text.strip()).replace("\t", "%t"))


def written(text: str, what: str, limit: int = SPEECH_LIMIT) -> str:
    """To store. Only the game writes dice as `[8 3 10]`."""
    require_fit(text, what, limit)
    return FACES_TYPED.sub(r"(\1)", as_typed(text)) if plain(text).strip() else ""


def require_fit(text: str, what: str, limit: int = SPEECH_LIMIT) -> None:
    if len(text) > limit:
        raise Refusal(
            f"That {what} has {len(text):,} characters, and the limit is {limit:,}. None of it was sent: shorten it."
        )
    if len(lines_of(text)) > LINE_COUNT_LIMIT:
        raise Refusal(f"That {what} has over {LINE_COUNT_LIMIT} lines. None of it was sent: shorten it.")


def lines_of(text: str) -> list[str]:
    """With their indents, and no markup but colours. At most one blank line stands between paragraphs."""
    expanded = _CONTROL.sub("", _CODE.sub(_expanded, text.replace("\t", TAB)))
    lines = "\n".join(line.rstrip() for line in expanded.split("\n"))
    return re.sub(r"\n{3,}", "\n\n", lines).rstrip().split("\n")


def uncoloured(line: str) -> str:
    return COLOUR.sub("", line)


def plain(text: str) -> str:
    return uncoloured("\n".join(lines_of(text)))


def literal(text: str) -> str:
    """Text whose codes have been read already, so that reading it again changes nothing."""
    return text.replace("%", "%%").replace("|", "||")


def passes_for_the_game(line: str, *, opens: bool) -> bool:
    """A line that `opens` a speech bears its author's name, so only a roll, a wound or a proof could mislead."""
    letters = unicodedata.normalize("NFKC", uncoloured(line))
    unseen = dict.fromkeys(ord(each) for each in set(letters) if unicodedata.category(each) in ("Cf", "Mn"))
    seen = " ".join((letters.translate(unseen) if unseen else letters).split())
    return bool(_A_ROLL.search(seen) or (not opens and _A_RESULT.search(seen)))


def _expanded(found: re.Match[str]) -> str:
    code = found[0]
    if code.lower() in _SPACING:
        return _SPACING[code.lower()]
    if code.startswith("%"):
        return "%" if code == "%%" else f"|[{code[2]}" if code[2].isupper() else f"|{code[2]}"
    # A doubled bar is read twice for screen readers, and could then become any code.
    return code if COLOUR.fullmatch(code) else "" if code.startswith("|l") else "\u00a6"
