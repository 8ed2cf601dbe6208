import gc
from types import SimpleNamespace

import pytest
from django.core.cache import caches
from django.db import connection
from django.test import Client
from hypothesis import HealthCheck
from hypothesis import settings as hypothesis_settings
from pytest_django.plugin import blocking_manager_key

from tests.dice import loaded
from tests.live.clients import PASSWORD

hypothesis_settings.register_profile(
    "quick",
    derandomize=True,
    max_examples=60,
    deadline=None,
    database=None,
    suppress_health_check=list(HealthCheck),
)
hypothesis_settings.load_profile("quick")


def pytest_collection(session):
    import evennia

    # Evennia reads its database on import, and copes with finding it empty only if it is SQLite.
    with session.config.stash[blocking_manager_key].unblock():
        if connection.vendor == "postgresql":
            connection.cursor().execute("CREATE TEMP TABLE server_serverconfig (id int, db_key text, db_value text)")
        evennia._init()
        connection.close()


# The rules are pure Python, and the same everywhere. These files lean on Evennia, or on SQL.
MARKED_FILES = {
    "versions": (
        *(
            "core/",
            "web/",
            "moving/test_exports",
            "npcs/test_building",
            "npcs/test_the_bench",
            "lost/test_odds",
            "safety/test_rights",
        ),
        *("hosts/", "company/", "chronicle/test_motleys", "chronicle/test_queue"),
        *("live/test_server", "live/test_installing", "live/test_old_formats", "live/test_logins"),
    ),
    "storage": (
        *("core/test_undo", "core/test_scenes", "core/test_speed", "core/test_nesting", "core/test_bad_input"),
        *(
            *("web/test_pages", "web/test_api", "web/test_controls"),
            "moving/",
            "company/",
            "chronicle/",
            "hosts/test_guises",
            "core/test_trouble",
            "fights/",
            "safety/test_rights",
            "safety/test_data_in_use",
            "dreaming/test_injury",
            *("npcs/test_building", "npcs/test_homebrew", "npcs/test_bosses"),
        ),
    ),
}


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    for item in items:
        for mark, files in MARKED_FILES.items():
            if item.nodeid.removeprefix("tests/").startswith(files):
                item.add_marker(mark)


def pytest_collection_finish():
    # Evennia's flush_cache collects garbage after every test, and need not walk all that has been imported or cached.
    gc.freeze()


@pytest.fixture
def dice():
    """The game's dice. A test must use every face that it loads."""
    loaded.faces, loaded.then = [], None
    yield loaded
    assert not loaded.faces, "fewer dice were rolled than the test scripted"


@pytest.fixture
def table(db, settings, monkeypatch, dice, request):
    from evennia.utils import logger
    from evennia.utils.idmapper.models import flush_cache

    from evennia_changeling.world.services.characters import data_in_use
    from evennia_changeling.world.services.homebrew import jobs
    from evennia_changeling.world.services.kernel import runtime
    from tests.table import Table

    clock = SimpleNamespace(now=1_800_000_000.0)
    monkeypatch.setattr(runtime, "clock", lambda: clock.now)
    monkeypatch.setattr(jobs, "in_background", lambda work: work())
    monkeypatch.setattr(jobs, "latest", {})
    table = Table(settings, clock)
    monkeypatch.setattr(logger, "log_trace", table.log_error)
    yield table
    if not request.node.get_closest_marker("forges"):
        table.check_facts()
    data_in_use.report([])
    if runtime._from_files:
        runtime.adopt(runtime.from_files())
    flush_cache()
    gc.freeze()


@pytest.fixture
def ann(table):
    return table.player("Ann")


@pytest.fixture
def bob(table):
    return table.player("Bob")


@pytest.fixture
def staff(table):
    return table.player("Sage", "Storyteller")


@pytest.fixture
def browse(table):
    """A web client that is logged in to an account which owns that player's character."""
    from evennia.utils.create import create_account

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
