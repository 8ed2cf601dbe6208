"""Reading what people type."""

import difflib
import re
import unicodedata
from collections.abc import Collection, Iterable, Mapping
from functools import lru_cache

from .errors import Refusal, Unknown
from .prose import listed

NAME_LIMIT = 60
REASON_LIMIT = 300
POSE_LIMIT = 4000

_TYPOGRAPHY = str.maketrans(
    dict.fromkeys("\u2010\u2011\u2012\u2013\u2014\u2015\u2212", "-")
    | dict.fromkeys("\u2018\u2019\u201a", "'")
    | dict.fromkeys("\u201c\u201d\u201e", '"')
)
_CONTROL = re.compile(r"[\x00-\x1f\x7f-\x9f\u2028\u2029\u202a-\u202e\u2066-\u2069\ud800-\udfff]")
_QUOTED = re.compile(r"""(["\u201c\u201e])([^"\u201c\u201d]*)["\u201d\u201c]|(['\u2018])([^'\u2019]*)['\u2019]""")
FACES_TYPED = re.compile(r"\[(\s*\d[^\[\]]{0,200})\]")
_INTEGER = re.compile(r"[+-]?[0-9]{1,9}")
_LONGEST_KEY = 5


def one_line(text: str) -> str:
    """The text on one line, without control characters."""
    return " ".join(_CONTROL.sub(" ", text).split())


def straighten(text: str) -> str:
    """Pasted minus signs, quotes and wide digits, as a keyboard types them."""
    return one_line(unicodedata.normalize("NFKC", text).translate(_TYPOGRAPHY))


def unquote(text: str) -> str:
    text = text.strip()
    found = _QUOTED.fullmatch(text)
    return (found[2] or found[4] or "").strip() if found else text


@lru_cache(maxsize=4096)
def fold(text: str) -> str:
    """The form in which names are compared: no case, accents, quotes or joining marks."""
    letters = unicodedata.normalize("NFKD", straighten(text).casefold())
    bare = "".join(letter for letter in letters if not unicodedata.combining(letter) and letter not in "'\"")
    return " ".join(bare.replace("_", " ").replace("-", " ").split())


def has_accents(text: str) -> bool:
    return any(map(unicodedata.combining, unicodedata.normalize("NFKD", text)))


def quoted(text: str) -> str:
    """Someone's words, short enough to repeat in an error."""
    text = one_line(text)
    return f"'{text[:37]}...'" if len(text) > 40 else f"'{text}'"


def free_text(text: str, what: str, limit: int = REASON_LIMIT) -> str:
    """Somebody's own words, which must never pass for dice: only the game writes `[8 3 10]`."""
    text = FACES_TYPED.sub(r"(\1)", unquote(one_line(text)))
    if len(text) > limit:
        raise Refusal(f"That {what} has {len(text):,} characters, and the limit is {limit:,}. Shorten it.")
    return text


@lru_cache(maxsize=1024)
def as_number(text: str) -> int | None:
    digits = re.sub(r"^([+-]) ", r"\1", unquote(straighten(text)))
    return int(digits) if _INTEGER.fullmatch(digits) else None


def number(text: str, what: str, low: int, high: int) -> int:
    value = as_number(text)
    if value is None or not low <= value <= high:
        given = f", not {quoted(text)}" if text.strip() else ""
        raise Refusal(f"{what} must be a whole number from {low} to {high}{given}.")
    return value


def yes_or_no(text: str, what: str) -> bool:
    word = fold(text)
    if word in ("yes", "y", "on", "true", "1"):
        return True
    if word in ("no", "n", "off", "false", "0"):
        return False
    raise Refusal(f"{what} must be yes or no, not {quoted(text)}.")


def suggestion(word: str, names: Iterable[str]) -> str:
    """A sentence that offers the nearest name, or a short list of all of them."""
    by_fold = {fold(name): name for name in names}
    wanted = fold(word[:NAME_LIMIT])
    close = difflib.get_close_matches(wanted, by_fold, n=1, cutoff=0.65)
    close = close or [name for name in by_fold if wanted and name.startswith(wanted)][:1]
    if close:
        return f"Did you mean {by_fold[close[0]]}?"
    return f"Choose from {listed(by_fold.values(), 'or')}." if 0 < len(by_fold) <= 14 else ""


def is_nearly(word: str, names: Iterable[str]) -> bool:
    """Whether it is likelier a slip for one of them than a word of its own."""
    return bool(difflib.get_close_matches(fold(word[:NAME_LIMIT]), [*map(fold, names)], n=1, cutoff=0.82))


def choose(
    word: str, names: Iterable[str], what: str, *, aliases: Mapping[str, str] | None = None, hint: str = ""
) -> str:
    """The one name that the word spells, abbreviates or is an alias of."""
    wanted = fold(word)
    if isinstance(names, dict) and wanted in names:
        return wanted
    by_fold = {fold(name): name for name in names}
    if wanted in by_fold:
        return by_fold[wanted]
    if aliases and aliases.get(wanted) in by_fold.values():
        return aliases[wanted]
    if not wanted:
        raise Unknown(f"Name the {what}. {suggestion('', by_fold.values()) or hint}".strip())
    found = [name for key, name in by_fold.items() if key.replace(" ", "") == wanted.replace(" ", "")]
    found = found or [name for key, name in by_fold.items() if key.startswith(wanted)]
    found = found or [name for key, name in by_fold.items() if f" {wanted} " in f" {key} "]
    if len(found) == 1:
        return found[0]
    if found:
        raise Refusal(f"{quoted(word)} could be {listed(found[:8], 'or')}. Type more of it.")
    advice = " ".join(filter(None, (suggestion(word, by_fold.values()), hint)))
    raise Unknown(f"There is no {what} called {quoted(word)}. {advice}".strip())


def split_list(text: str, separators: str = ",;") -> list[str]:
    """At those marks, but not within brackets or quotation marks."""
    parts, depth, is_quoted = [""], 0, False
    for letter in text:
        is_quoted ^= letter in '"\u201c\u201d'
        depth = max(0, depth + (letter in "([") - (letter in ")]"))
        if letter in separators and not (depth or is_quoted):
            parts.append("")
        else:
            parts[-1] += letter
    return [part.strip() for part in parts if part.strip()]


def assignments(text: str, keys: Collection[str], free: Collection[str] = ()) -> list[tuple[str, str]]:
    """Split `a=1 two words=x y` into pairs, with the keys as typed.

    The value of a key in `free` is prose: only a key spelt in full ends it, and nothing does inside quotes.
    """
    first, *chunks = text.split("=")
    if not chunks or not first.strip():
        raise Refusal(f"Write that as name=value; {quoted(text)} is not.")
    known = {fold(key) for key in keys}
    pairs, key, value = [], first.strip(" ,;"), chunks[0]
    for chunk in chunks[1:]:
        is_prose = any(name.startswith(fold(key)) for name in free)
        split = None if is_prose and _in_quotes(value) else _split_off_key(value, known, is_prose)
        if split is None:
            value = f"{value}={chunk}"
            continue
        pairs.append((key, split[0].rstrip(" ,;").strip()))
        key, value = split[1], chunk
    return [*pairs, (key, value.strip())]


def settings(text: str, keys: Collection[str], free: Collection[str] = ()) -> dict[str, str]:
    """`assignments` over a fixed set of keys, each at most once."""
    found: dict[str, str] = {}
    for typed, value in assignments(text, keys, free):
        key = choose(typed, keys, "setting")
        if key in found:
            raise Refusal(f"You gave {key} twice. Give it once.")
        found[key] = value
    return found


def _in_quotes(value: str) -> bool:
    value = straighten(value)
    return value.startswith('"') and value.count('"') % 2 == 1


def _split_off_key(chunk: str, known: set[str], is_prose: bool) -> tuple[str, str] | None:
    """Part `<value> <next key>`."""
    if (labelled := re.fullmatch(r"(.*\S)( ?\([^()]*\) ?)", chunk)) and (
        split := _split_off_key(labelled[1], known, True)
    ):
        return split[0], split[1] + labelled[2].rstrip()
    starts = [word.start() for word in re.finditer(r"[^\s,;]+", chunk)]
    for start in starts[-_LONGEST_KEY:]:
        if fold(chunk[start:]) in known:
            return chunk[:start], chunk[start:].strip()
    if is_prose or not starts:
        return None
    after_number = re.fullmatch(r"(\s*[0-9]+[\s,;]+)([^\W\d][\w ']*)", chunk)
    if after_number:
        return after_number[1], after_number[2].strip()
    return chunk[: starts[-1]], chunk[starts[-1] :].strip()
