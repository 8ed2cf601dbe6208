import functools

import pytest
from playwright.sync_api import sync_playwright

from tests.live.browser import Browser, launch
from tests.live.server import POSTGRES, Server


@pytest.fixture(scope="session")
def model(tmp_path_factory):
    """Gives a game that has had its first start, to copy."""

    @functools.cache
    def on(postgres):
        server = Server(tmp_path_factory.mktemp("model") / "game").create(postgres=postgres)
        try:
            return server.start()
        finally:
            server.stop()

    return on


@pytest.fixture(scope="session")
def _game(tmp_path_factory, model):
    server = Server(tmp_path_factory.mktemp("live") / "game").copy(model(bool(POSTGRES)))
    server.use_loaded_dice()
    try:
        yield server.start()
    finally:
        server.stop()


@pytest.fixture
def game(_game):
    """One real server for all these tests, so each uses names of its own."""
    yield _game
    for client in _game.clients:
        client.close()
    _game.clients.clear()
    _game.load_dice()
    assert "Traceback" not in (_game.folder / "server/logs/server.log").read_text()


@pytest.fixture
def new_game(tmp_path, model):
    """Makes games that are not running, for tests that would spoil the shared one."""
    made = []

    def make(postgres=bool(POSTGRES), *, never_started=False):
        made.append(server := Server(tmp_path / f"game{len(made)}"))
        return server.create(postgres=postgres) if never_started else server.copy(model(postgres))

    yield make
    for server in made:
        server.stop()


@pytest.fixture(scope="module")
def chromium():
    with sync_playwright() as playwright:
        yield launch(playwright)


@pytest.fixture
def browser(chromium, game):
    opened = []

    def new(size="desktop"):
        opened.append(Browser(chromium, game, size))
        return opened[-1]

    yield new
    for each in opened:
        each.leave()
    assert [fault for each in opened for fault in each.faults] == []
