"""A Skirmish fight with no database, and with scripted dice."""

from dataclasses import replace

import pytest

from evennia_changeling.world.data.rulebook import assemble
from evennia_changeling.world.mechanics import gear
from evennia_changeling.world.mechanics.errors import Refusal
from evennia_changeling.world.mechanics.fights import engine
from evennia_changeling.world.mechanics.fights.protocol import Setup
from evennia_changeling.world.mechanics.fights.state import Intent
from evennia_changeling.world.mechanics.skirmish.charts import STATS
from evennia_changeling.world.mechanics.skirmish.sheet import criticals, harm
from tests.dice import Script, hits
from tests.table import Output

SKIRMISH = assemble().rulesets["skirmish"]
NAMES = ("Ann", "Bob", "Cat", "Dan")
ANN, BOB, CAT, DAN = range(4)


def roll(count, of=5, d20=10):
    """The faces of one roll."""
    return [*hits(count, of), d20]


def fighter(*has, species="human", stances=None, **stats):
    """Every stat is 5 unless given. `has` names powers and gear; gear with a leading `-` is stowed."""
    powers = {key: 1 for key in has if key in SKIRMISH.charts.powers}
    sheet = SKIRMISH.new_sheet(0, "")
    traits = dict.fromkeys(STATS, 5) | stats | powers
    sheet = replace(sheet, traits=traits, labels={"species": species}, stances=stances or {})
    for key in has:
        if key not in powers:
            sheet = gear.carrying(sheet, SKIRMISH.charts, key.lstrip("-"), ready=not key.startswith("-"))
    return sheet


class Ring:
    """They act in the order given. Ann is alone on her side."""

    def __init__(self, *sheets, distance=0, ambushers=(), opening=None, **options):
        sheets = (*sheets, *(fighter() for _ in range(2 - len(sheets))))
        ruleset = type(SKIRMISH)(SKIRMISH.charts, SKIRMISH.options.model_copy(update=options))
        self.rules, self.dice = ruleset.fight_rules(), Script()
        self.arena = engine.empty_arena(self.rules, self.dice)
        for id, sheet in enumerate(sheets):
            engine.enlist(self.rules, self.arena, replace(sheet, id=id, name=NAMES[id]), "them" if id else "us")
        self.dice.load(*(opening or [roll(3 - id, sheet["dexterity"]) for id, sheet in enumerate(sheets)]))
        engine.begin(self.rules, self.arena, Setup(distance=distance, ambushers=ambushers))
        assert not self.dice.faces

    def do(self, who, move, *faces, at=None):
        """Returns all that was told. Every face must be used, and no more."""
        self.dice.load(*faces)
        seen = len(self.arena.events)
        engine.apply(self.rules, self.arena, who, self._intent(move, at))
        assert not self.dice.faces, self.told(seen)
        return self.told(seen)

    def refused(self, who, move, at=None):
        with pytest.raises(Refusal) as refusal:
            engine.plan(self.rules, self.arena, who, self._intent(move, at))
        return str(refusal.value)

    def passes(self, *who):
        for id in who:
            self.do(id, "pass")

    def arrives(self, id, *faces):
        self.dice.load(*faces)
        engine.enlist(self.rules, self.arena, replace(fighter(), id=id, name=NAMES[id]), "them")
        engine.settle(self.rules, self.arena)

    def told(self, since=0):
        return Output("\n".join(event.text() for event in self.arena.events[since:]))

    @property
    def awaited(self):
        return next((prompt.who for prompt in engine.waiting(self.rules, self.arena)), None)

    def sheet(self, id):
        return self.arena.sheets[id]

    def state(self, id):
        return self.arena.fighter(id)

    def harm(self, id):
        return harm(self.sheet(id))

    def criticals(self, id):
        return criticals(self.sheet(id))

    def _intent(self, move, at):
        name, _, words = move.partition(" ")
        return Intent(name, () if at is None else (at,), words)
