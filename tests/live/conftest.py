import pytest

from tests.live.server import POSTGRES, Server


@pytest.fixture(scope="session")
def _game(tmp_path_factory):
    server = Server(tmp_path_factory.mktemp("live") / "game").create(postgres=bool(POSTGRES))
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
def new_game(tmp_path):
    """Makes games that are not started, for tests that would spoil the shared one."""
    made = []

    def make(postgres=bool(POSTGRES)):
        made.append(Server(tmp_path / f"game{len(made)}").create(postgres=postgres))
        return made[-1]

    yield make
    for server in made:
        server.stop()
