from dataclasses import replace

from tests.fights.contract import FightContract


class TestSkirmish(FightContract):
    ruleset = "skirmish"
    bars = {"held": ("flee", "back"), "concentrating": ("flee", "back")}
    house_rules = ({}, {"latecomer_rounds": 0, "free_magic": False}, {"escape": False, "latecomer_rounds": 1})

    def fighter(self, ruleset, id, chance):
        """With powers drawn from the whole chart, so that every kind meets every other."""
        sheet = super().fighter(ruleset, id, chance)
        extra = dict.fromkeys(chance.sample([*ruleset.charts.powers], 3), 1)
        return replace(sheet, traits=sheet.traits | extra, npc=chance.random() < 0.5)

    def bare_minimum(self, charts):
        innate = {key: charts.powers[key] for species in charts.species.values() for key in species.powers}
        return super().bare_minimum(charts) | {"powers": innate}
