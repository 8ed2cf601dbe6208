"""Lost characters who use powers with no database, and with scripted dice."""

from dataclasses import replace

from evennia_changeling.world.data.rulebook import assemble
from evennia_changeling.world.mechanics import gear
from evennia_changeling.world.mechanics.effects import ending, expiry, reactions
from evennia_changeling.world.mechanics.fights import engine
from evennia_changeling.world.mechanics.fights.protocol import Setup
from evennia_changeling.world.mechanics.fights.state import Intent
from evennia_changeling.world.mechanics.powers import choices, planning, resolving
from evennia_changeling.world.mechanics.powers.use import Use
from evennia_changeling.world.mechanics.rolls import Request
from evennia_changeling.world.mechanics.stage import Stage
from tests.dice import Script

RULESETS = assemble({"lost": {"bleeding": False, "lasting_injuries": False}}, strict=True).rulesets
LOST = RULESETS["lost"]
NAMES = ("Ann", "Bob", "Cat")
ANN, BOB, CAT = range(3)


def changeling(*knows, kit=(), seeming="elemental", nature="changeling", labels=None, rules=LOST, **traits):
    """2 in each Attribute and Skill, and Wyrd 2. So Defense is 4, Health 7, Clarity 4 and Willpower 4.

    One who knows a court's Contract is of that court, with Mantle 2.
    """
    sheet, powers = rules.new_sheet(0, ""), rules.charts.powers
    courts = [tag for key in knows if key in powers for tag in powers[key].tags if tag in rules.charts.mantles]
    known = dict.fromkeys((*rules.charts.of_kind("skill"), "wyrd", *["mantle"] * bool(courts)), 2)
    labels = {"seeming": seeming, "nature": nature} | ({"court": courts[0]} if courts else {}) | (labels or {})
    traits = {key.replace("_", " "): dots for key, dots in traits.items()}
    sheet = replace(sheet, traits=sheet.traits | known | dict.fromkeys(knows, 1) | traits, labels=labels, glamour=10)
    for key in kit:
        sheet = gear.carrying(sheet, rules.charts, key, ready=True)
    return sheet


class Scene:
    """Ann uses the powers. Every face that a step is given must be rolled by it."""

    def __init__(self, *sheets, rules=LOST):
        self.rules, self.dice = rules, Script()
        named = {id: replace(sheet, id=id, name=NAMES[id]) for id, sheet in enumerate(sheets)}
        self.stage = Stage(sheets=named, rulesets={rules.key: rules}, dice=self.dice)

    def __getitem__(self, id):
        return self.stage.sheets[id]

    def invoke(self, line, *faces, at=(), who=ANN):
        key, _, options = line.partition(" with ")
        use = choices.amended(Use(power=key, user=who, targets=at), self.rules.charts.powers[key], options)
        self.dice.load(*faces)
        resolving.begin(planning.plan(self.stage, use))
        self._settle()

    def check(self, who, pool, facing=None, **request):
        return self.rules.prepare_roll(
            self[who], Request(pool=pool, **request), None if facing is None else self[facing]
        )

    def dice_for(self, who, pool, facing=None, **request):
        return self.check(who, pool, facing, **request).pool.total

    def release(self, power, who=ANN):
        ending.carry_out(self.stage, ending.named(self.stage, who, power, list(self.stage.sheets)), who)
        self._settle()

    def told(self):
        return " ".join(event.text() for event in self.stage.events)

    def conditions(self, who):
        return {each.key for each in self[who].conditions}

    def passes(self, moment, *faces):
        self.dice.load(*faces)
        for who in list(self.stage.sheets):
            expiry.passes(self.stage, who, moment)
        expiry.passes_here(self.stage, moment)
        self._settle()

    def fight(self, distance=1):
        """Ann against the rest, who act in the order of their names."""
        before, rules = self.stage, self.rules.fight_rules()
        self.stage = engine.empty_arena(rules, self.dice, place=before.place)
        for id, sheet in before.sheets.items():
            engine.enlist(rules, self.stage, sheet, "them" if id else "us")
        self.dice.load([10, 2, 1][: len(before.sheets)])
        engine.begin(rules, self.stage, Setup(distance=distance))
        return self

    def do(self, who, move, *faces, at=()):
        move, _, words = move.partition(" ")
        self.dice.load(*faces)
        engine.apply(self.rules.fight_rules(), self.stage, who, Intent(move, at, words))
        self._settle()

    def _settle(self):
        reactions.settle(self.stage)
        assert not self.dice.faces, [event.text() for event in self.stage.events]
