"""A backup that is reported good brings the game back."""

import os
import secrets
import shutil
import sqlite3
from urllib.parse import urlsplit

import psycopg
import pytest

from tests.live.server import POSTGRES, Server, changeling, fails, works

pytestmark = pytest.mark.slow
on_postgres = pytest.mark.skipif(not POSTGRES, reason="needs TEST_DATABASE_URL")
MERIT = "ruleset: lost\ntraits:\n  oak hearted: {kind: merit, grants: {health: 3}}\n"


def test_an_empty_folder_gets_the_same_game_and_another_game_says_what_it_lacks(new_game, tmp_path):
    game, nightly = new_game(postgres=False), tmp_path / "nightly"
    for folder in (game.folder / "world/data", tmp_path / "outside"):
        folder.mkdir()
    (game.folder / "world/data/oak.yaml").write_text(MERIT)
    (tmp_path / "outside/ash.yaml").write_text("ruleset: lost")
    game.configure('CHANGELING_DATA_DIRS = ["world/data", "../outside"]')
    game.configure('CHANGELING_RULES = {"game": {"turn_minutes": 7}}')
    ann = game.start().player("Ann")
    ann("stat oak hearted=1")
    assert "Health 2/10" in ann("hurt 8 bashing")
    works(game.command("backup", f"{nightly}/"))
    (backup,) = nightly.iterdir()
    (game.folder / "world/data/oak.yaml").write_text("traits: [")
    works(game.command("backup", f"{nightly}/"))
    assert len(list(nightly.iterdir())) == 2
    game.stop()

    other = new_game(postgres=False)
    refusal = fails(other.command("restore", backup))
    assert all(words in refusal for words in ("world/data/oak.yaml", "['turn_minutes'] = 7", "--database-only"))
    assert not other.query("SELECT id FROM changeling_entry WHERE kind != 'time/begin'")
    works(other.command("restore", backup, "--database-only"))
    assert "oak hearted" in fails(other.command("doctor"))

    whole, again = backup.read_bytes(), Server(tmp_path / "elsewhere/game")
    for damaged in (whole[:-20], whole[:-1], whole[:5000] + bytes([whole[5000] ^ 1]) + whole[5001:]):
        (tmp_path / "damaged").write_bytes(damaged)
        assert "nothing was changed" in fails(again.command("restore", tmp_path / "damaged"))
        assert not again.folder.exists()
    works(again.command("restore", backup))
    assert "0 warnings" in works(again.command("doctor"))
    assert (tmp_path / "elsewhere/outside/ash.yaml").exists()
    try:
        ann = again.start().telnet()
        ann.connect("Ann")
        assert "Health 2/10" in ann("health")
    finally:
        again.stop()


def test_a_plain_copy_that_is_cut_short_is_refused(new_game, tmp_path):
    game = new_game(postgres=False)
    (tmp_path / "copy").write_bytes((game.folder / "server/evennia.db3").read_bytes()[:-20])
    assert "nothing was changed" in fails(game.command("restore", tmp_path / "copy"))


def test_a_lost_database_is_not_hidden_by_an_empty_world(new_game):
    game = new_game(postgres=False)
    works(game.command("backup"))
    (game.folder / "server/evennia.db3").unlink()
    cure = fails(game.command("serve", "--port", game.port)).partition("back: changeling ")[2].splitlines()[0]
    works(changeling(*cure.split()))
    assert "The Last Stop" in game.start().admin()("look")


@pytest.mark.skipif(os.geteuid() != 0, reason="needs root")
def test_what_root_restores_belongs_to_the_games_owner(new_game, tmp_path):
    game, empty = new_game(postgres=False), tmp_path / "empty"
    empty.mkdir()
    for path in (empty, game.folder, *game.folder.rglob("*")):
        os.chown(path, 1234, 1234)
    works(game.command("backup", tmp_path / "backup"))
    for folder in (game.folder, empty):
        works(changeling("restore", tmp_path / "backup", "--dir", folder))
        assert {path.stat().st_uid for path in folder.rglob("*")} == {1234}


@pytest.mark.storage
@on_postgres
def test_a_move_to_postgresql_takes_plain_tables_and_names_a_row_that_cannot_go(new_game, tmp_path):
    game, backup = new_game(postgres=False), tmp_path / "backup"
    game.start().player("Ann")(f"nick {'n' * 300} = look")
    game.stop()
    with game.database() as database:
        database.execute("CREATE TABLE scores (id INTEGER PRIMARY KEY, who TEXT, best REAL, art BLOB)")
        database.execute("INSERT INTO scores VALUES (7, ?, 1.5, ?)", ["Zoë\t\\N\n", b"\0\1"])
    works(game.command("backup", backup))
    stale = shutil.copytree(game.folder, tmp_path / "stale")
    game.move_to_postgres()
    refusal = fails(game.command("restore", backup))
    assert all(words in refusal for words in ("typeclasses_attribute where id = ", "db_key starts 'nnn", "too long"))
    assert not game.query("SELECT tablename FROM pg_tables WHERE schemaname = 'public'")

    with sqlite3.connect(stale / "server/evennia.db3") as database:
        database.execute("UPDATE typeclasses_attribute SET db_key = 'n' WHERE length(db_key) > 255")
    works(changeling("backup", backup, "--dir", stale))
    assert "scores is no model's" in works(game.command("restore", backup))
    assert game.query("SELECT * FROM scores") == [(7, "Zoë\t\\N\n", 1.5, b"\0\1")]
    assert game.query("INSERT INTO scores (who) VALUES ('Bo') RETURNING id") == [(8,)]

    # As a cron job finds it, if the URL was in the service's environment.
    with (game.folder / "server/conf/secret_settings.py").open("a") as settings:
        settings.write('DATABASE_URL = ""\n')
    for command in (["backup"], ["doctor"], ["export"], ["restore", backup], ["serve", "--port", game.port]):
        assert "last ran on PostgreSQL" in fails(game.command(*command))


@pytest.mark.storage
@on_postgres
def test_a_role_with_its_own_schema_an_extension_and_options_in_its_url(new_game, tmp_path):
    game, role, backup = new_game(postgres=False), f"role_{secrets.token_hex(4)}", tmp_path / "backup"
    works(game.command("backup", backup))
    game.move_to_postgres()
    with game.database() as database:
        database.execute(f"CREATE ROLE {role} LOGIN; CREATE SCHEMA AUTHORIZATION {role}; CREATE EXTENSION pg_trgm")
    url = urlsplit(game.database_url)
    with (game.folder / "server/conf/secret_settings.py").open("a") as settings:
        settings.write(f'DATABASE_URL = "postgres://{role}@{url.path}?host={url.hostname}&port={url.port}"\n')
    works(game.command("restore", backup))
    works(game.command("backup", backup))
    game.query(f"UPDATE {role}.objects_objectdb SET db_key = 'Gone' RETURNING id")
    with psycopg.connect(game.database_url, user=role):
        assert "Something else is connected" in fails(game.command("restore", backup))
    works(game.command("restore", backup))
    assert game.query(f"SELECT db_key FROM {role}.objects_objectdb WHERE id = 2") == [("The Last Stop",)]
    assert "was left alone" in fails(changeling("restore", backup, "--dir", tmp_path / "copy"))
    (tmp_path / "cut").write_bytes(backup.read_bytes()[:-20])
    assert "cut short" in fails(game.command("restore", tmp_path / "cut"))


@pytest.mark.storage
@on_postgres
def test_a_newer_pg_restores_settings_are_left_out(db, tmp_path):
    from evennia_changeling.world.services.backups import postgres

    rest = "SET lock_timeout = 0;\nCOPY notes FROM stdin;\nSET later_thing = 0;\n"
    (tmp_path / "raw").write_text(f"SET later_thing = 0;\n{rest}")
    postgres._without_newer_settings(tmp_path / "raw", tmp_path / "sql")
    assert (tmp_path / "sql").read_text() == rest
