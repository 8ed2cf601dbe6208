"""Choosing by a list of rules. NPCs and players' standing orders both come through here."""

from contextlib import suppress
from dataclasses import dataclass, field
from functools import lru_cache

from ..errors import Refusal
from ..fights import engine
from ..fights.engine import AnyArena, Rules
from ..fights.protocol import Plan
from ..fights.state import Fighter, Intent, Prompt
from . import deeds, forms, grammar, phases, repertoire
from .deeds import Company
from .grammar import Tactic, parse
from .senses import Senses

INSTINCTS = ("do attack nearest", "do reload", "do wrestle", "do stand", "do move nearest")
"""Tried, where the ruleset has them, by an NPC whose own rules have all failed."""
_FRIGHT = "when i am frightened do flee"
"""For one with no Willpower left to stand up to its fear."""
CHOICES_A_ROUND = 12
"""Past this, only defaults are taken, so that free moves cannot go round for ever."""
_ASIDES = ("say", "emote", "threaten", "become")
_ONCE_A_FIGHT = ("call", "threaten")
_EVENT = "event"


@lru_cache(maxsize=1024)
def _worth_weighing(rules: Rules, own: tuple[str, ...], reaction: str, is_npc: bool) -> list[tuple[int, str]]:
    """Numbered lines: for a reaction, those that could answer it; for a turn, all, and then an NPC's instincts."""

    def answers(line: str) -> bool:
        try:
            move = rules.moves.get(parse(line, rules).action)
        except Refusal:
            return True
        return move is not None and reaction in move.answers

    if reaction:
        return [(number, line) for number, line in enumerate(own) if answers(line)]
    instincts = [line for line in INSTINCTS if line.split()[1] in rules.moves]
    instincts[1:1] = [_FRIGHT] * ("frightened" in rules.charts.conditions)
    return list(enumerate([*own, *instincts * is_npc]))


@lru_cache(maxsize=1024)
def _reactions(rules: Rules, own: tuple[str, ...]) -> dict[int, Tactic]:
    found = {}
    for number, line in enumerate(own):
        with suppress(Refusal):
            found[number] = parse(line, rules)
    return {number: tactic for number, tactic in found.items() if tactic.events}


@dataclass
class Pilot:
    rules: Rules
    arena: AnyArena
    company: Company
    fired: set[tuple[int, str]] = field(default_factory=set)
    """Fighter and rule, or phase, for reports."""
    _watchers: list[Fighter] = field(default_factory=list)
    _mustered: int = 0

    def __post_init__(self) -> None:
        self.arena.orders, self.arena.watch = self.answer, self.watch

    def play(self, prompt: Prompt) -> None:
        self.answer(prompt)
        engine.settle(self.rules, self.arena)

    def answer(self, prompt: Prompt) -> None:
        """Make the first move that a rule allows and the fight accepts; failing that, the default."""
        me, sheet = self.arena.fighter(prompt.who), self.arena.sheets[prompt.who]
        lines = _worth_weighing(self.rules, sheet.tactics, prompt.kind if prompt.reaction else "", sheet.npc)
        round = self._open_round(me)
        if me.noticed and not prompt.reaction:
            me.noticed = {event: round for event, weighed in me.noticed.items() if weighed in (0, round)}
        senses, why = Senses(self.rules, self.arena, prompt), []
        plan = None
        for number, line in lines if len(me.chosen) < CHOICES_A_ROUND or prompt.reaction else ():
            plan, verdict = self._weigh(senses, number, line, own=number < len(sheet.tactics))
            if verdict and not self.arena.quiet:
                why.append(f"{number + 1 if number < len(sheet.tactics) else 'Instinct'}. {line}: {verdict}")
            if plan:
                break
            if self.arena.sheets[me.id].tactics != sheet.tactics:
                self._mustered = 0
                self.answer(prompt)
                return
        if sheet.tactics and (plan or not prompt.reaction):
            me.why = why if plan else [*why, f"Nothing applied, so: {prompt.default.move}"]
        (plan or engine.plan(self.rules, self.arena, prompt.who, prompt.default, prompt=prompt)).perform()

    def watch(self) -> bool:
        """Thin a mob, enter a phase, or react to an event. Whether any of those happened."""
        if self._mustered != len(self.arena.fighters):
            self._mustered, self._watchers = len(self.arena.fighters), list(filter(self._watches, self.arena.fighters))
        for me in self._watchers:
            if not me.out and self._react(me):
                self._mustered = 0
                return True
        return False

    def _watches(self, me: Fighter) -> bool:
        sheet = self.arena.sheets[me.id]
        return bool(sheet.phases or _reactions(self.rules, sheet.tactics) or forms.mob_size(sheet) > 1)

    def _react(self, me: Fighter) -> bool:
        senses = Senses(self.rules, self.arena, Prompt(who=me.id, kind=_EVENT, text="", default=Intent("pass")))
        sheet = self.arena.sheets[me.id]
        reactions = _reactions(self.rules, sheet.tactics)
        come = self._notice(senses, [event for tactic in reactions.values() for event in tactic.events])
        if phases.thin_mob(senses):
            return True
        if name := phases.enter_next(self.company, senses):
            self.fired.add((me.id, name))
            return True
        if not come or not sheet.npc or sheet.by_hand or self.rules.unable(sheet):
            return False
        self._open_round(me)
        done = False
        for number, tactic in reactions.items():
            if self.arena.sheets[me.id].tactics == sheet.tactics and not me.out and not come.isdisjoint(tactic.events):
                plan, _ = self._weigh(senses, number, sheet.tactics[number], own=True)
                done |= f"{_EVENT} {number}" in me.chosen or self.arena.sheets[me.id] is not sheet
                if plan:
                    plan.perform()
        return done

    def _notice(self, senses: Senses, events: list[str]) -> set[str]:
        """Those that have just come."""
        me, come = senses.me, set()
        for phase in list(self.arena.sheets[me.id].phases.values())[:1]:
            with suppress(Refusal):
                events += [test.word for test in grammar.of_phase(phase, self.rules) if test.kind == _EVENT]
        for event in events:
            tally = senses.tally(event)
            if tally > me.counted.get(event, tally):
                come.add(event)
                me.noticed[event] = 0
            me.counted[event] = tally
        return come

    def _open_round(self, me: Fighter) -> int:
        if me.chose_in != self.arena.fight.round:
            me.chose_in, me.chosen = self.arena.fight.round, []
        return me.chose_in

    def _weigh(self, senses: Senses, number: int, line: str, *, own: bool) -> tuple[Plan | None, str]:
        me, prompt = senses.me, senses.prompt
        try:
            tactic = parse(line, self.rules)
        except Refusal as fault:
            return None, f"no longer makes sense. {fault}"
        is_special = tactic.action in grammar.SPECIAL_ACTIONS
        if tactic.events and is_special and prompt.kind != _EVENT and self.arena.sheets[me.id].npc:
            return None, "it is done as the event comes, and not on a turn"
        mark = f"{prompt.kind} {number}"
        if (mark in me.chosen or f"{_EVENT} {number}" in me.chosen) and own and not prompt.reaction:
            return None, "already used this round"
        once = tactic.action in _ONCE_A_FIGHT or any(test.kind == "once" for test in tactic.tests)
        if once and number in me.used_once:
            return None, "already used in this fight"
        is_aimed = tactic.target and tactic.target not in grammar.GROUPS
        target = senses.target(tactic.target) if is_aimed else None
        if is_aimed and target is None:
            return None, "there is no such target"
        for test in tactic.tests:
            if test.kind != "once" and not senses.holds(test, target):
                return None, f"'{test.text}' is not so"
        try:
            plan = self._plan(senses, tactic, target)
        except Refusal as refusal:
            return None, f"not possible. {refusal}"
        if own:
            self.fired.add((me.id, line))
        me.used_once += [number] * once
        if tactic.action in _ASIDES:
            me.chosen += [mark] * (mark not in me.chosen)
            plan.perform()
            return None, "done, and it takes no action"
        me.chosen += [mark] * (not prompt.reaction)
        return plan, f"chosen{f', at {target.name}' if target else ''}"

    def _plan(self, senses: Senses, tactic: Tactic, target: Fighter | None) -> Plan:
        me, arena = senses.me, self.arena
        if tactic.action == "improvise":
            return repertoire.plan(senses)
        if tactic.action not in grammar.SPECIAL_ACTIONS:
            intent = Intent(tactic.action, (target.id,) if target else (), tactic.words)
            return engine.plan(self.rules, arena, me.id, intent, prompt=senses.prompt)
        deed = deeds.plan(self.company, senses, tactic, target)
        if tactic.action in (*_ASIDES, "surrender") or senses.prompt.kind == _EVENT:
            return deed
        spend_action = self.rules.occupy(arena, me)

        def perform() -> None:
            spend_action.perform()
            deed.perform()

        return Plan(perform)
