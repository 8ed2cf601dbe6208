"""Reading a line of tactics. The vocabulary is closed: there is no eval, no variable and no loop."""

import re
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache
from typing import Any

from ..errors import Refusal
from ..fights.protocol import FightRules
from ..words import choose, fold, one_line, quoted, straighten, suggestion, unquote
from .chart import Phase

LINE_LIMIT = 400
RULE_LIMIT = 30
CALL_LIMIT = 4

TARGETS = (
    "weakest ally",
    "allys attacker",
    "last attacker",
    "weakest",
    "strongest",
    "nearest",
    "spellcaster",
    "random",
    "me",
)
FIGURES = ("enemies", "allies", "round", "distance", "ammo", "glamour", "willpower")
FLAGS = ("once", "attacked", "outnumbered", "struck")
STATES = ("hurt", "unhurt", "down", "a spellcaster")
NPC_ACTIONS = ("call", "threaten", "become", "heal", "give", "attempt")
SPECIAL_ACTIONS = ("say", "emote", "surrender", "improvise", *NPC_ACTIONS)
EVENTS = ("hit", "ally down", "enemy down", "power seen")
GROUPS = ("room", "enemies", "allies")
"""Whom `give` can reach, besides one target."""
HEAL_LIMIT = 100

_SUBJECTS = {
    **dict.fromkeys(("my", "i", ""), "me"),
    **dict.fromkeys(("ally", "an ally", "any ally", "allys", "an allys", "any allys"), "ally"),
    **dict.fromkeys(("enemy", "an enemy", "any enemy", "enemys", "an enemys", "any enemys"), "enemy"),
    **dict.fromkeys(("target", "targets", "the target", "the targets"), "target"),
}
_SYNONYMS = {"ammunition": "ammo", "once only": "once", "i was struck": "struck", "i am attacked": "attacked"}
_SYNONYMS |= {
    "a hit": "hit",
    "i am hit": "hit",
    "being hit": "hit",
    "power": "power seen",
    "a power seen": "power seen",
}
_SYNONYMS |= {
    f"{lead}{who} {fall}": f"{who} down"
    for lead in ("", "an ")
    for who in ("ally", "enemy")
    for fall in ("down", "falls")
}
_TARGET_SYNONYMS = {"an allys attacker": "allys attacker", "attacker": "last attacker", "at random": "random"}
_COMPARISON = re.compile(r"(.*?) ?(<=|>=|==|!=|<|>|=) ?([0-9]{1,4}) ?(%?)")
_EXAMPLE = "when my health < 30% do flee"


@dataclass(frozen=True)
class Test:
    kind: str
    text: str
    subject: str = "me"
    operator: str = "="
    number: int = 0
    word: str = ""


@dataclass(frozen=True)
class Tactic:
    tests: tuple[Test, ...]
    action: str
    target: str = ""
    """One of `TARGETS`, or `named <name>`."""
    words: str = ""
    count: int = 1

    @cached_property
    def events(self) -> tuple[str, ...]:
        """With any, it is a reaction."""
        return tuple(test.word for test in self.tests if test.kind == "event")


def state_words(rules: FightRules[Any, Any, Any]) -> list[str]:
    return list(dict.fromkeys((*STATES, *rules.states, *rules.charts.conditions, *rules.charts.powers)))


@lru_cache(maxsize=4096)
def parse(line: str, rules: FightRules[Any, Any, Any]) -> Tactic:
    if len(line) > LINE_LIMIT:
        raise Refusal(f"A rule can have {LINE_LIMIT} characters at most. Shorten it.")
    line = one_line(line)
    parts = re.fullmatch(
        r"(?i)(?:(?:when|if|on) (.+?),? do|(?:(?:otherwise|always),? )?do|otherwise,?|always) (.+)", line
    )
    if not parts:
        raise Refusal(f"A rule reads 'when <condition> do <action>' or 'otherwise <action>', as in: {_EXAMPLE}")
    if parts[1] and re.search(r"(?i) or ", parts[1]):
        raise Refusal("Conditions are joined by 'and' only. For 'or', write two rules.")
    tests = tuple(_test(text, rules) for text in re.split(r"(?i),? and ", parts[1])) if parts[1] else ()
    tactic = _action(tests, parts[2], rules)
    if not tactic.target and any(test.subject == "target" for test in tests):
        raise Refusal("That rule asks about its target, so its action must name one, such as 'attack weakest'.")
    return tactic


def _test(typed: str, rules: FightRules[Any, Any, Any]) -> Test:
    text = straighten(typed).casefold().replace("'", "").replace("\u2264", "<=").replace("\u2265", ">=")
    text = _SYNONYMS.get(text, text)
    if text in FLAGS:
        return Test(text, typed)
    if text in EVENTS:
        return Test("event", typed, word=text)
    if seen := re.fullmatch(r"(.+?) (?:is )?seen|i see (.+)", text):
        powers = [*rules.charts.powers, *rules.charts.own_powers()]
        return Test("event", typed, word=choose(seen[1] or seen[2], powers, "power") + " seen")
    if chance := re.fullmatch(r"(?:chance )?([0-9]{1,3}) ?%(?: chance)?", text):
        return Test("chance", typed, number=_percentage(chance[1]))
    if struck := re.fullmatch(r"(.+) struck (?:me )?last", text):
        return Test("struck by", typed, word=fold(struck[1]))
    if compared := _COMPARISON.fullmatch(text):
        return _comparison(typed, *compared.groups())
    state = re.fullmatch(r"(.+?) (?:am|is) (not )?(.+)", text)
    if state and state[1] in _SUBJECTS:
        word = fold(state[3])
        if word not in state_words(rules):
            advice = suggestion(word, state_words(rules)) or "npc/words lists them."
            raise Refusal(f"{quoted(state[3])} is not a state that a fighter can be in. {advice}")
        return Test("state", typed, _SUBJECTS[state[1]], "!=" if state[2] else "=", word=word)
    advice = suggestion(text, (*FLAGS, *EVENTS))
    advice = advice if advice.startswith("Did") else "npc/words lists them."
    raise Refusal(f"{quoted(typed)} is not a condition. {advice}")


def _comparison(typed: str, left: str, operator: str, amount: str, percent: str) -> Test:
    subject, _, figure = left.rpartition(" ")
    figure, operator = _SYNONYMS.get(figure, figure), "=" if operator == "==" else operator
    if figure not in ("health", *FIGURES):
        raise Refusal(f"{quoted(figure)} cannot be compared. {suggestion(figure, ('health', *FIGURES))}")
    if subject not in _SUBJECTS or (figure != "health" and _SUBJECTS[subject] != "me"):
        whose = "my, ally, enemy or target" if figure == "health" else "my, or nobody's"
        raise Refusal(f"{quoted(left)} is not something that a fighter can know. Whose {figure}: {whose}.")
    if (figure == "health") != bool(percent):
        raise Refusal(f"Health is compared as a percentage, and nothing else is, as in: {_EXAMPLE}")
    return Test(figure, typed, _SUBJECTS[subject], operator, _percentage(amount) if percent else int(amount))


def _percentage(digits: str) -> int:
    if int(digits) > 100:
        raise Refusal(f"A percentage is from 0 to 100, not {digits}.")
    return int(digits)


def _action(tests: tuple[Test, ...], text: str, rules: FightRules[Any, Any, Any]) -> Tactic:
    verb, _, rest = text.partition(" ")
    names = {alias: name for name, move in rules.moves.items() for alias in (name, *move.aliases)}
    names |= {name: name for name in SPECIAL_ACTIONS} | {"speak": "say", "pose": "emote"}
    action = names.get(verb.lower())
    if action is None:
        raise Refusal(f"{quoted(verb)} is not an action. {suggestion(verb, names) or 'npc/words lists them.'}")
    if action in ("say", "emote", *NPC_ACTIONS) and not unquote(rest):
        raise Refusal(f"Something must follow '{action}'. npc/words has examples.")
    if action in ("say", "emote"):
        return Tactic(tests, action, words=unquote(rest))
    if action == "call":
        called = re.fullmatch(r"(?:([0-9]{1,4}) )?(.+)", fold(rest))
        if not called or not 1 <= int(called[1] or 1) <= CALL_LIMIT:
            raise Refusal(f"One call brings from 1 to {CALL_LIMIT} reinforcements, as in: call 2 briarwolf")
        return Tactic(tests, action, words=called[2], count=int(called[1] or 1))
    if action in ("surrender", "improvise") and rest:
        raise Refusal(f"Nothing follows '{action}'. To speak first, put a 'say' rule above it.")
    if action in _READERS:
        return replace(_READERS[action](straighten(rest)), tests=tests)
    aimed, *options = re.split(r"(?i)(?:^| )with ", straighten(rest), maxsplit=1)
    # A move that needs no target, such as a cantrip, may still be given one.
    names_target = bool(options) and (fold(aimed) in TARGETS or fold(aimed).startswith("named "))
    is_aimed = action in rules.moves and rules.moves[action].aim and not rules.moves[action].options_first
    if action in ("surrender", "threaten") or not (is_aimed or names_target):
        return Tactic(tests, action, words=re.sub(r"(?i)^with ", "", straighten(rest)))
    return Tactic(tests, action, _target(aimed, rules.moves[action].aim), options[0] if options else "")


def _becoming(text: str) -> Tactic:
    """`count` is 1 if it is as good as new."""
    found = re.fullmatch(r"(.+?),?(?: (?:with |and )?(keep|keeping|reset|resetting)(?: its| my)? wounds)?", fold(text))
    assert found is not None
    return Tactic((), "become", words=found[1], count=(found[2] or "").startswith("reset"))


def _healing(text: str) -> Tactic:
    found = re.fullmatch(r"(?i)(?:(.+?) )??(?:by |for )?([0-9]{1,4})", text)
    if not found or not 1 <= int(found[2]) <= HEAL_LIMIT:
        raise Refusal(f"Heal from 1 to {HEAL_LIMIT}, as in 'heal me 3' or 'heal weakest ally 2'.")
    return Tactic((), "heal", _target(found[1] or "", "ally"), count=int(found[2]))


def _giving(text: str) -> Tactic:
    words = text.split()
    named = re.fullmatch(r"(?i)(named .+?) with (.+)", text)
    cuts = [named.groups()] if named else [(" ".join(words[:n]), " ".join(words[n:])) for n in (4, 3, 2, 1)]
    for whom, effect in ((whom, re.sub(r"(?i)^with ", "", effect)) for whom, effect in cuts if effect):
        with suppress(Refusal):
            group = fold(whom).removeprefix("the ").removeprefix("all ")
            if named or not group.startswith("named"):
                return Tactic((), "give", group if group in GROUPS else _target(whom, ""), effect)
    raise Refusal(
        "Say who is given it, and then what, as in 'give weakest shaken', 'give room -2 to attack for 3 turns as Fog' "
        "or 'give named Ann with shaken'."
    )


def _attempting(text: str) -> Tactic:
    found = re.fullmatch(r"(?i)(.+?)(?: (?:on|at|against) (.+?))?(?: with (.+))?", text)
    assert found is not None
    return Tactic((), "attempt", _target(found[2] or "", ""), f"{found[1]} {found[3] or ''}".strip())


_READERS = {"become": _becoming, "heal": _healing, "give": _giving, "attempt": _attempting}


def of_phase(phase: Phase, rules: FightRules[Any, Any, Any]) -> tuple[Test, ...]:
    """The conditions on which it is entered."""
    tests = parse(f"when {re.sub(r'(?i)^(when|if|on) ', '', phase.when)} do pass", rules).tests
    if fickle := next((test for test in tests if test.kind in ("chance", "once", "attacked")), None):
        raise Refusal(f"A phase is watched for all the time, so {quoted(fickle.text)} cannot begin one. Take it out.")
    return tests


def at_once(line: str, rules: FightRules[Any, Any, Any]) -> Tactic:
    """A line of a phase's `do`."""
    tactic = parse(line if re.match(r"(?i)(when|if|do) ", line) else f"do {line}", rules)
    if tactic.action == "become":
        raise Refusal("A phase has a field for that, as in 'become: huntsman'.")
    if tactic.action in ("improvise", "attempt"):
        raise Refusal(f"'{tactic.action}' takes a turn. Put it in the phase's tactics.")
    return tactic


def _target(typed: str, aim: str) -> str:
    word = re.sub(r"^(the|a) | enemy$", "", fold(typed))
    word = _TARGET_SYNONYMS.get(word, word)
    if not word:
        return {"enemy": "nearest", "ally": "me"}.get(aim, "")
    if word in TARGETS or (word.startswith("named ") and word[6:]):
        return word
    advice = suggestion(word, TARGETS).replace("allys", "ally's")
    raise Refusal(f"{quoted(typed)} is not a target. {advice} A name follows 'named', and options follow 'with'.")
