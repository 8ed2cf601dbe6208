import pytest

from tests.live.server import Server, changeling


@pytest.fixture(scope="session")
def _game(tmp_path_factory):
    server = Server(tmp_path_factory.mktemp("live") / "game")
    assert changeling("init", "--dir", server.folder).returncode == 0
    server.use_loaded_dice()
    server.configure("CREATION_THROTTLE_LIMIT = 100")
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
