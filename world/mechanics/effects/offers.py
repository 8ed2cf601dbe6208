"""Bonuses that depend on the story. A roll is told of them, and has one only if it claims it in the open."""

import re
from collections.abc import Collection, Mapping
from functools import partial

from ..errors import Refusal
from ..words import choose, quoted
from .in_force import Found, InForce
from .lines import Voice

Offers = Mapping[str, list[Found]]


def among(offers: Offers, topics: Collection[str]) -> dict[str, list[Found]]:
    kept = {name: [each for each in found if each[1].topics[0] in topics] for name, found in offers.items()}
    return {name: found for name, found in kept.items() if found}


def read(text: str, offers: Offers) -> list[str]:
    words = [word for word in re.split(r"(?i),|\+| and ", re.sub(r"[()]", " ", text)) if word.strip()]
    if words and not offers:
        raise Refusal(f"Nothing is on offer for that roll, so it cannot claim {quoted(text)}. 'effects' shows yours.")
    return list(dict.fromkeys(choose(word, offers, "offer for that roll") for word in words))


def in_words(force: InForce, offers: Offers, how: str) -> str:
    def worded(found: Found) -> str:
        source, line = found
        bare = line.model_copy(update={"when": (), "unless": (), "offer": "", "at": 0})
        words = bare.words(Voice(force.charts.scope, partial(force.read, source)))
        return f"{words.removeprefix('all rolls ')} {line.offer}"

    named = (f"{name} ({'; '.join(map(worded, found))})" for name, found in offers.items())
    return f"On offer: {', '.join(named)}. {how}." if offers else ""
