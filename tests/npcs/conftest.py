import pytest


@pytest.fixture
def bea(table):
    return table.player("Bea", "Builder")
