import pytest


@pytest.fixture
def approved(table, staff):
    """Makes a player whose ready-made sheet is approved."""

    def make(name, premade="doorman", *permissions):
        player = table.player(name, *permissions)
        player(f"chargen/ready {premade}")
        staff(f"chargen/approve {name}")
        return player

    return make


@pytest.fixture
def unwatched(table, staff):
    staff.go(table.new_room("Office"))
