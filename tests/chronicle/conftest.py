import pytest

from evennia_changeling.world.mechanics.lost.sheet import willpower
from evennia_changeling.world.services.characters import chapters
from evennia_changeling.world.services.ledger import audit
from tests.company.conftest import online  # noqa: F401


@pytest.fixture(autouse=True)
def _approved(online, table, ann, bob, staff):  # noqa: F811
    """Ann and Bob are approved changelings with the default dots, and the chronicle has begun."""
    chapters.current()
    for player in (ann, bob):
        staff(f"chargen/approve {player.character.key}")
    for player in (ann, bob, staff):
        player.heard()
    yield
    assert list(audit.disagreements()) == []


@pytest.fixture
def cat(table, staff):
    cat = table.player("Cat")
    staff("chargen/approve Cat")
    return cat


def held(player):
    return {each.key for each in player.sheet.conditions}


def beats(player):
    return 5 * player.sheet.xp + player.sheet.beats


def points(player):
    return player.sheet.glamour, willpower(player.sheet)
