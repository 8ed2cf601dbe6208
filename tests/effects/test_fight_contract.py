"""Fights in which everybody knows some Contracts keep the engine's contract."""

from dataclasses import replace

import pytest

from tests.fights.contract import FightContract

pytestmark = pytest.mark.slow


class TestLostWithContracts(FightContract):
    ruleset = "lost"
    bars = {"grappling": ("flee",)}

    def fighter(self, ruleset, id, chance):
        sheet = super().fighter(ruleset, id, chance)
        known = dict.fromkeys(chance.sample(ruleset.charts.of_kind("contract"), 8), 1)
        labels = {key: chance.choice([*ruleset.charts.labels[key].choices]) for key in ("seeming", "kith", "court")}
        traits = sheet.traits | known | {"wyrd": chance.choice([1, 5]), "mantle": 5}
        return replace(sheet, traits=traits, labels=sheet.labels | labels, glamour=10)
