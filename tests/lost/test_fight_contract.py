from tests.fights.contract import FightContract


class TestLost(FightContract):
    ruleset = "lost"
    bars = {"grappling": ("flee", "cover", "attack"), "knocked down": ("flee", "prone")}
    house_rules = ({}, {}, {"first_edition": True, "dying": "turn", "freezing": False})
