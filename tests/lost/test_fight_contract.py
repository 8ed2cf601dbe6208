from tests.fights.contract import FightContract


class TestLost(FightContract):
    ruleset = "lost"
    house_rules = ({}, {}, {"first_edition": True, "dying": "turn", "freezing": False})
