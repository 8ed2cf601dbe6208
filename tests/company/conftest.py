import pytest

from evennia_changeling.world.services.company import presence
from evennia_changeling.world.services.kernel import delivery, people
from evennia_changeling.world.services.server import arrivals


@pytest.fixture
def online(table, monkeypatch):
    """Everyone who is in a room counts as being in the game."""
    monkeypatch.setattr(people, "online", lambda: [each.character for each in table.players if each.character.location])
    monkeypatch.setattr(people, "is_online", lambda character: character.location is not None)


def log_out(player):
    presence.note_leaving(player.character)
    player.character.location = None


def log_in(player, room):
    player.character.location = room
    player.heard()
    delivery.show(player.character, arrivals.catch_up(player.character))
    return player.heard()
