"""Fights in which everybody knows the hardest powers keep the engine's contract."""

from dataclasses import replace

import pytest

from tests.effects.playing import HARDEST
from tests.fights.contract import FightContract

pytestmark = pytest.mark.slow


class TestLostWithContracts(FightContract):
    ruleset = "lost"
    data_files = (HARDEST / "lost.yaml",)
    bars = {"grappling": ("flee",)}

    def fighter(self, ruleset, id, chance):
        sheet = super().fighter(ruleset, id, chance)
        known = dict.fromkeys(chance.sample([*ruleset.charts.powers], 5), 1)
        return replace(sheet, traits=sheet.traits | known | {"wyrd": 5, "mantle": 3}, glamour=15)

    def bare_minimum(self, charts):
        return super().bare_minimum(charts) | {"powers": {}}
