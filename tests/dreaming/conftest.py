import pytest

from evennia_changeling.world.data.rulebook import assemble


@pytest.fixture(scope="session")
def rules():
    return assemble().rulesets["dreaming"]


@pytest.fixture
def fae(ann):
    """Ann, with a new Dreaming draft."""
    ann("chargen dreaming")
    return ann
