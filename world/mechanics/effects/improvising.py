"""A storyteller's own effect, from words such as `-2 to social for the scene as Bad Reputation`."""

import re
from typing import Any

from .. import conditions
from ..charts import Charts
from ..errors import Refusal
from ..schema import ChartFault
from ..stage import Stage
from ..words import NAME_LIMIT, choose, fold, free_text, number, quoted, straighten
from . import amounts, spans
from .active import require_room
from .lasting import DICE, Forbid, Modify
from .lines import Line, Scope, Voice
from .outcomes import Give
from .working import Working

SHIFT_LIMIT = 20
_EXAMPLES = "'-2 to social for the scene', '+1 strength for 3 turns' or 'no actions until ended as Frozen'"
_PARTS = re.compile(r"(?i)(.+?)(?: ((?:for|until) .+?))?(?: as (.+))?")
_SHIFT = re.compile(r"(?i)([+-] ?[0-9]+) (?:(?:dice|die) )?(?:(.+?) )??(?:(?:to|on) (.+))|([+-] ?[0-9]+) (.+)")


def give(stage: Stage[Any], who: int, text: str, giver: int | None, longest: str, *, on_place: bool = False) -> None:
    """With `longest`, it can last no longer than a scene."""
    rules = stage.rules_for(who)
    line, lasts, name = read(rules.charts, text, longest)
    require_room(stage.place if on_place else stage.sheets[who].effects, "That")
    working = Working(
        stage=stage, rules=rules, key=fold(name), title=name, kind="improvised", me=who, source=giver, lasts=(lasts,)
    )
    working.run([line.model_copy(update={"to": "place"}) if on_place else line])


def read(charts: Charts, text: str, longest: str, usual: str = "scene", title: str = "Ruling") -> tuple[Line, str, str]:
    """Its line, its length and its name."""
    if not (parts := _PARTS.fullmatch(straighten(text))):
        raise Refusal(f"Say what it does, as in {_EXAMPLES}.")
    lasts, line = _span((parts[2] or usual).casefold(), longest), _line(parts[1], charts.scope, charts.aliases)
    name = free_text(parts[3] or "", "name", NAME_LIMIT) or f"{title} ({line.words(Voice(charts.scope))})"
    return line, lasts, name


def _span(text: str, longest: str) -> str:
    try:
        span = spans.parse(text)
    except ChartFault as fault:
        raise Refusal(str(fault)) from None
    if not isinstance(span.count, int) or span.count < 1:
        raise Refusal(f"Give {quoted(text)} a number from 1 to {amounts.LIMIT}, as in 'for 3 turns'.")
    if longest and (span.unit not in ("turn", "fight", "scene") or (span.unit == "scene" and span.count > 1)):
        raise Refusal("Only staff can give an effect that outlasts the scene.")
    return text


def _line(text: str, scope: Scope, aliases: dict[str, str]) -> Line:
    if banned := re.fullmatch(r"(?i)(?:no|cannot) (.+)", text):
        by_verb = {words: ban for ban, words in scope.bans.items()}
        return Forbid(forbid=(choose(banned[1], scope.bans, "thing to forbid", aliases=by_verb),))
    if not (shift := _SHIFT.fullmatch(text)):
        if text[:1] in "+-" or text[:1].isdigit():
            raise Refusal(f"Give a sign, a number and what it changes, as in {_EXAMPLES}.")
        name, level = conditions.split_level(text)
        key = choose(name, scope.words["Condition"], "Condition", hint=f"Or write it as in {_EXAMPLES}.")
        return Give(give=key, level=level)
    by = number(shift[1] or shift[4], "The amount", -SHIFT_LIMIT, SHIFT_LIMIT)
    figure, rolls = shift[2] or shift[5] or DICE, [] if shift[3] is None else re.split(r",? (?:and|or) |, ?", shift[3])
    rolls = [re.sub(r"(?i) rolls?$", "", word) for word in rolls]
    own_figures = set(scope.words["figure"]) - set(scope.words["amount"])
    if figure == DICE and len(rolls) == 1 and fold(rolls[0]) in own_figures - set(scope.words["tag"]):
        figure, rolls = rolls[0], []
    tags = sorted(tag for tag in scope.words["tag"] if not tag.startswith("versus "))
    when = [choose(word, tags, "kind of roll", aliases=aliases) for word in rolls if fold(word) not in ("all", "every")]
    if not by:
        raise Refusal("An effect of 0 would do nothing. Give another number.")
    return Modify(
        modify=choose(figure, sorted(scope.words["figure"]), "figure", aliases=aliases), by=by, when=tuple(when)
    )
