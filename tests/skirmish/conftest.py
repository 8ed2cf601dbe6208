import pytest

EVEN = "stat str=5 dex=5 con=5 per=5 int=5 cha=5"


@pytest.fixture
def ann(table):
    return _skirmisher(table, "Ann")


@pytest.fixture
def bob(table):
    return _skirmisher(table, "Bob")


@pytest.fixture
def cat(table):
    return _skirmisher(table, "Cat")


def _skirmisher(table, name):
    player = table.player(name)
    player("chargen skirmish")
    player(EVEN)
    return player
