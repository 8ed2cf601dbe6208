"""Choosing by a list of rules. NPCs and players' standing orders both come through here."""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import lru_cache

from ..errors import Refusal
from ..events import kept_from, note
from ..fights import engine
from ..fights.engine import AnyArena, Rules
from ..fights.protocol import Plan
from ..fights.state import Fighter, Intent, Prompt
from ..prose import listed
from ..sheet import Sheet
from ..words import fold
from .grammar import NPC_ACTIONS, Tactic, parse
from .senses import Senses

INSTINCTS = ("do attack nearest", "do reload", "do wrestle", "do stand", "do move nearest")
"""Tried, where the ruleset has them, by an NPC whose own rules have all failed."""
_FRIGHT = "when i am frightened do flee"
"""For one with no Willpower left to stand up to its fear."""
CHOICES_A_ROUND = 12
"""Past this, only defaults are taken, so that free moves cannot go round for ever."""
_ASIDES = ("say", "emote", "threaten")
_ONCE_A_FIGHT = ("call", "threaten")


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


@dataclass
class Pilot:
    rules: Rules
    arena: AnyArena
    reinforce: Callable[[str], Sheet]
    """Makes a new NPC from a template's name, or refuses."""
    fired: set[tuple[int, int]] = field(default_factory=set)
    """Fighter and rule, for reports."""

    def __post_init__(self) -> None:
        self.arena.orders = self.answer

    def play(self, prompt: Prompt) -> None:
        self.answer(prompt)
        engine.settle(self.rules, self.arena)

    def answer(self, prompt: Prompt) -> None:
        """Make the first move that a rule allows and the fight accepts; failing that, the default."""
        me, sheet = self.arena.fighter(prompt.who), self.arena.sheets[prompt.who]
        lines = _worth_weighing(self.rules, sheet.tactics, prompt.kind if prompt.reaction else "", sheet.npc)
        if me.chose_in != self.arena.fight.round:
            me.chose_in, me.chosen = self.arena.fight.round, []
        senses, why = Senses(self.rules, self.arena, prompt), []
        plan = None
        for number, line in lines if len(me.chosen) < CHOICES_A_ROUND or prompt.reaction else ():
            plan, verdict = self._weigh(senses, number, line, own=number < len(sheet.tactics))
            if verdict and not self.arena.quiet:
                why.append(f"{number + 1 if number < len(sheet.tactics) else 'Instinct'}. {line}: {verdict}")
            if plan:
                break
        if sheet.tactics and (plan or not prompt.reaction):
            me.why = why if plan else [*why, f"Nothing applied, so: {prompt.default.move}"]
        (plan or engine.plan(self.rules, self.arena, prompt.who, prompt.default, prompt=prompt)).perform()

    def _weigh(self, senses: Senses, number: int, line: str, *, own: bool) -> tuple[Plan | None, str]:
        me, prompt = senses.me, senses.prompt
        try:
            tactic = parse(line, self.rules)
        except Refusal as fault:
            return None, f"no longer makes sense. {fault}"
        mark = f"{prompt.kind} {number}"
        if mark in me.chosen and own and not prompt.reaction:
            return None, "already used this round"
        once = tactic.action in _ONCE_A_FIGHT or any(test.kind == "once" for test in tactic.tests)
        if once and number in me.used_once:
            return None, "already used in this fight"
        target = senses.target(tactic.target) if tactic.target else None
        if tactic.target and target is None:
            return None, "there is no such target"
        for test in tactic.tests:
            if test.kind != "once" and not senses.holds(test, target):
                return None, f"'{test.text}' is not so"
        try:
            plan = self._plan(senses, tactic, target)
        except Refusal as refusal:
            return None, f"not possible. {refusal}"
        if own:
            self.fired.add((me.id, number))
        me.used_once += [number] * once
        if tactic.action in _ASIDES:
            me.chosen += [mark] * (mark not in me.chosen)
            plan.perform()
            return None, "done, and it takes no action"
        me.chosen += [mark] * (not prompt.reaction)
        return plan, f"chosen{f', at {target.name}' if target else ''}"

    def _plan(self, senses: Senses, tactic: Tactic, target: Fighter | None) -> Plan:
        me, arena = senses.me, self.arena
        if tactic.action in NPC_ACTIONS and not arena.sheets[me.id].npc:
            raise Refusal("Only an NPC can do that.")
        if tactic.action in ("say", "emote"):
            return Plan(lambda: self._speak(me, tactic))
        if tactic.action == "surrender":
            return Plan(lambda: engine.withdraw(self.rules, arena, me.id, "surrendered"))
        if tactic.action == "threaten":
            return Plan(lambda: self._threaten(senses, tactic.words))
        if tactic.action == "call":
            if len(arena.fighters) + tactic.count > engine.FIGHTER_LIMIT:
                raise Refusal("The fight is full.")
            spend_action = self.rules.occupy(arena, me)
            return Plan(lambda: self._call(me, tactic, spend_action))
        intent = Intent(tactic.action, (target.id,) if target else (), tactic.words)
        return engine.plan(self.rules, arena, me.id, intent, prompt=senses.prompt)

    def _speak(self, me: Fighter, tactic: Tactic) -> None:
        """Words that name a set of the NPC's lines pick one of them."""
        lines = self.arena.sheets[me.id].lines.get(fold(tactic.words)) or (tactic.words,)
        words = lines[self.arena.dice(len(lines)) - 1] if len(lines) > 1 else lines[0]
        self.arena.say(f'{me.name} says, "{words}"' if tactic.action == "say" else f"Pose: {me.name} {words}", "pose")

    def _threaten(self, senses: Senses, trigger: str) -> None:
        victims = [each for each in senses.enemies if not self.arena.sheets[each.id].npc]
        if victims:
            words = self.rules.ruleset.threat(senses.me.name, [each.name for each in victims], trigger)
            self.arena.tell(note(kept_from(*(each.id for each in victims)), words, "prompt"))

    def _call(self, me: Fighter, tactic: Tactic, spend_action: Plan) -> None:
        self.arena.say(f"{me.name} calls for help.")
        spend_action.perform()
        try:
            arrivals = [self.reinforce(tactic.words) for _ in range(tactic.count)]
        except Refusal as refusal:
            self.arena.say("Nobody comes.")
            self.arena.tell(note(kept_from(me.id), str(refusal)))
            return
        self.arena.say(f"{listed(sheet.name for sheet in arrivals)} answer{'s' * (len(arrivals) == 1)} the call.")
        for sheet in arrivals:
            engine.enlist(self.rules, self.arena, sheet, me.side)
