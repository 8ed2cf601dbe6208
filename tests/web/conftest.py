import pytest
from django.core.cache import caches
from django.test import Client
from evennia.utils.create import create_account

PASSWORD = "thorn-and-iron-77"


@pytest.fixture
def browse(table):
    """A web client that is logged in to an account which owns that player's character."""
    for cache in caches.all():
        cache.clear()

    def client_for(player, *permissions, **options):
        character = player.character
        account = create_account(character.key, None, PASSWORD, permissions=["Player", *permissions])
        account.characters.add(character)
        character.locks.add(f"puppet:pid({account.id})")
        client = Client(**options)
        client.force_login(account)
        client.account = account
        return client

    yield client_for
    table.raise_logged_errors()
