"""Reading the options of a move."""

import re
from collections.abc import Collection

from ...errors import Refusal
from ...fights.state import Intent
from ...pool import POOL_LIMIT
from ...words import choose, fold, number
from .combatant import Combatant
from .state import Action

SHARING = ("dice", "reserve")
_ALIASES = {
    "willpower": "wp",
    "specialty": "spec",
    "keep": "reserve",
    "die": "dice",
    "full auto": "fullauto",
    "auto": "fullauto",
    "unarmed": "punch",
    "aimed": "targeted",
    "yard": "yards",
}
_LONGEST_NAME = 4


def read(
    me: Combatant,
    intent: Intent,
    flags: Collection[str] = (),
    numbers: Collection[str] = SHARING,
    *,
    gear: bool = False,
) -> Action:
    """Words in any order. A number may come before or after its word, and alone it is the dice."""
    if not intent.words:
        return Action(move=intent.move, targets=intent.targets)
    items = {item.key: item.number for item in sorted(me.sheet.gear, key=lambda each: each.ready)} if gear else {}
    known = [*flags, *numbers, *items, *["split"] * ("reserve" in numbers)]
    if not known:
        raise Refusal(f"combat/{intent.move} takes no options. A pose goes after a colon.")
    words = [word for part in re.split(r"[\s,=]+", intent.words) for word in _pieces(part)]
    chosen: list[str] = []
    counts: dict[str, int] = {}
    item = None
    while words:
        typed = words.pop(0) if _is_number(words[0]) else ""
        name = "dice" if typed and not (words and _ALIASES.get(words[0], words[0]) in numbers) else _name(words, known)
        if name in numbers:
            typed = typed or (words.pop(0) if words and _is_number(words[0]) else "")
            counts[name] = number(typed, f"The number after '{name}'", 1, POOL_LIMIT)
        elif typed:
            raise Refusal(f"combat/{intent.move} takes no number of dice.")
        elif name in flags or name == "split":
            chosen.append(name)
        else:
            item = items[name]
    return Action(move=intent.move, targets=intent.targets, flags=tuple(chosen), numbers=counts, item=item)


def one_of(action: Action, choices: Collection[str], default: str = "") -> str:
    found = [flag for flag in dict.fromkeys(action.flags) if flag in choices]
    if len(found) > 1:
        raise Refusal(f"Choose {' or '.join(found)}, not both.")
    return found[0] if found else default


def _pieces(part: str) -> list[str]:
    return [part] if _is_number(part) else fold(part).split()


def _is_number(word: str) -> bool:
    return bool(re.fullmatch(r"[+-]?\d+", word))


def _name(words: list[str], known: list[str]) -> str:
    """Takes its words off the list."""
    length = next((n for n in range(_LONGEST_NAME, 1, -1) if " ".join(words[:n]) in (*known, *_ALIASES)), 1)
    phrase = " ".join(words[:length])
    del words[:length]
    return choose(phrase, known, "option", aliases=_ALIASES, hint="combat/moves lists them.")
