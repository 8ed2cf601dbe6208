"""A Dreaming fight with no database, and with scripted dice."""

from dataclasses import replace

import pytest

from evennia_changeling.world.data.rulebook import assemble
from evennia_changeling.world.mechanics import gear
from evennia_changeling.world.mechanics.errors import Refusal
from evennia_changeling.world.mechanics.fights import engine
from evennia_changeling.world.mechanics.fights.protocol import Setup
from evennia_changeling.world.mechanics.fights.state import Intent
from tests.dice import Script, hits
from tests.table import Output

DREAMING = assemble().rulesets["dreaming"]
NAMES = ("Ann", "Bob", "Cat", "Dan")
ANN, BOB, CAT, DAN = range(4)
SKILLS = ("melee", "brawl", "dodge", "firearms", "archery", "athletics", "ride")
USUAL = {"strength": 3, "dexterity": 3, "stamina": 3, "wits": 4, "perception": 2} | dict.fromkeys(SKILLS, 3)


def fae(*kit, labels=None, stances=None, npc=False, **traits):
    """Six dice for every attack and defense, unless the traits say otherwise."""
    sheet = DREAMING.new_sheet(0, "")
    sheet = replace(sheet, traits=sheet.traits | USUAL | traits, labels=labels or {}, stances=stances or {}, npc=npc)
    for key in kit:
        sheet = gear.carrying(sheet, DREAMING.charts, key.lstrip("-"), ready=not key.startswith("-"))
    return sheet


class Ring:
    """Ann is quickest, and alone on her side. So the last one named declares first, and she acts first."""

    def __init__(self, *sheets, distance=2, extra=None, ambushers=(), opening=None, **options):
        ruleset = type(DREAMING)(DREAMING.charts, DREAMING.options.model_copy(update=options))
        self.rules, self.dice = ruleset.fight_rules(), Script()
        self.arena = engine.empty_arena(self.rules, self.dice)
        for id, sheet in enumerate(sheets):
            engine.enlist(self.rules, self.arena, replace(sheet, id=id, name=NAMES[id]), "them" if id else "us")
        self.dice.load(*(opening or [hits(4 - id, 4) for id in range(len(sheets))]))
        engine.begin(self.rules, self.arena, Setup(distance=distance, extra=extra or {}, ambushers=ambushers))

    def do(self, who, move, *faces, at=(), words="", pose=""):
        """Returns all that was told. Every face must be used."""
        move, _, rest = move.partition(" ")
        self.dice.load(*faces)
        seen = len(self.arena.events)
        engine.apply(self.rules, self.arena, who, Intent(move, at, words or rest, pose))
        assert not self.dice.faces, self.told(seen)
        return self.told(seen)

    def turn(self, move, *faces, bob="dodge", **details):
        """A whole turn for two. Unless he is told otherwise, Bob keeps no dice."""
        if self.awaited == BOB:
            self.do(BOB, "pass" if bob == "dodge" else bob)
            self.state(BOB).turn.spent |= bob == "dodge"
        return self.do(ANN, move, *faces, **details)

    def odds(self, move, who=ANN, at=()):
        move, _, words = move.partition(" ")
        page = engine.plan(self.rules, self.arena, who, Intent(move, at, words), out_of_turn=True).odds()
        return Output(" ".join(getattr(block, "text", "") for block in page))

    def refused(self, move, who=ANN, at=()):
        move, _, words = move.partition(" ")
        with pytest.raises(Refusal) as refusal:
            engine.plan(self.rules, self.arena, who, Intent(move, at, words), out_of_turn=True)
        return str(refusal.value)

    def told(self, since=0):
        return Output("\n".join(event.text() for event in self.arena.events[since:]))

    @property
    def awaited(self):
        return next((prompt.who for prompt in engine.waiting(self.rules, self.arena)), None)

    def sheet(self, id):
        return self.arena.sheets[id]

    def change(self, id, **fields):
        self.arena.put(replace(self.sheet(id), **fields))

    def state(self, id):
        return self.arena.fighter(id)
