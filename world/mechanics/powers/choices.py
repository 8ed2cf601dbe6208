"""What its user chooses of a power: a mode, options, and how to split the successes."""

import re
from collections.abc import Callable, Collection, Mapping
from dataclasses import replace

from ..effects import amounts
from ..effects.lines import any_holds, tests_in_words
from ..errors import Refusal
from ..prose import listed
from ..words import choose, fold, number
from .chart import Outcomes
from .use import Use

SWITCHES = _WILLPOWER, _LOOPHOLE = "willpower", "loophole"
_LONGEST_NAME = 4


def read(power: Outcomes, text: str, also: Collection[str] = ()) -> dict[str, int]:
    """`claws, speed 2`: names in any order, each with a number after it if it needs one."""
    words, known, found = fold(re.sub(r"[,=]", " ", text)).split(), [*power.choices, *also], {}
    while words:
        length = next((n for n in range(_LONGEST_NAME, 1, -1) if " ".join(words[:n]) in known), 1)
        name = choose(" ".join(words[:length]), known, "option", aliases={"wp": _WILLPOWER})
        del words[:length]
        if name in found:
            raise Refusal(f"You gave {name} twice. Give it once.")
        found[name] = number(words.pop(0), f"The number after '{name}'", 1, 100) if words and words[0].isdigit() else 1
    return found


def amended(use: Use, power: Outcomes, text: str) -> Use:
    chosen = read(power, text, SWITCHES)
    willpower, loophole = (bool(chosen.pop(name, 0)) for name in (_WILLPOWER, _LOOPHOLE))
    return replace(use, choices=chosen, willpower=willpower or use.willpower, loophole=loophole or use.loophole)


def check(
    power: Outcomes, title: str, chosen: Mapping[str, int], tags: Collection[str], read: Callable[[str], int]
) -> None:
    modes = [key for key, mode in power.modes.items() if not mode.if_ or any_holds(mode.if_, tags)]
    if power.modes and sum(key in power.modes for key in chosen) != 1:
        raise Refusal(f"{title} works in one way at a time. Choose {listed(modes, 'or')}.")
    for key, count in chosen.items():
        if key not in power.choices:
            raise Refusal(f"{title} no longer has the option {key}.")
        option = power.choices[key]
        if option.if_ and not any_holds(option.if_, tags):
            raise Refusal(f"The option {key} is only for {tests_in_words(option.if_)}.")
        if count > (most := amounts.value(option.most, read)) and (
            key not in power.split or "most" in option.model_fields_set
        ):
            raise Refusal(f"{title} takes {key} {most} at most.")


def as_values(
    power: Outcomes, chosen: Mapping[str, int], successes: int, tags: Collection[str], read: Callable[[str], int]
) -> dict[str, int]:
    """Successes go first as asked, in the order asked; any left over go to the first that has room."""
    values = {key: 0 if key in power.split else chosen.get(key, 0) for key in power.choices}
    wishes = [(key, count) for key, count in chosen.items() if key in power.split]
    allowed = [key for key, option in power.split.items() if not option.if_ or any_holds(option.if_, tags)]
    for key in [*(key for key, _ in wishes), *allowed]:
        option = power.split[key]
        wishes.append((key, amounts.value(option.most, read) if "most" in option.model_fields_set else amounts.LIMIT))
    for key, wanted in wishes:
        given = max(0, min(successes, wanted - values[key]))
        values[key], successes = values[key] + given, successes - given
    return values
