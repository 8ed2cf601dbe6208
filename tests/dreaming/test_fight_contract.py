from tests.fights.contract import FightContract


class TestDreaming(FightContract):
    ruleset = "dreaming"
    bars = {"on the ground": ("flee", "kick"), "held": ("flee", "stand", "dodge"), "surprised": ("dodge",)}
    house_rules = ({}, {}, {"initiative_each_turn": True, "reach": True, "second_edition": True})

    def bare_minimum(self, charts):
        return super().bare_minimum(charts) | {"cantrips": {}}
