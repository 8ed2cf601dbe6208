"""The launcher's commands for looking after a game."""

import json
import shutil
import sqlite3
import stat

import pytest

from tests.live.clients import PASSWORD
from tests.live.server import POSTGRES, fails, works

pytestmark = pytest.mark.slow


@pytest.mark.storage
def test_a_backup_of_a_running_game_is_restored_and_what_it_replaced_is_kept(new_game, tmp_path):
    game, backup = new_game().start(), tmp_path / "monday"
    ann = game.player("Ann")
    ann("stat brawl=3")
    works(game.command("backup", backup))
    assert stat.S_IMODE(backup.stat().st_mode) == 0o600
    ann("stat brawl=5")
    assert "is running" in fails(game.command("restore", backup))
    assert "not a backup" in fails(game.command("backup", game.folder / "server/conf/settings.py"))
    game.stop()

    whole = backup.read_bytes()
    for damaged in (b"", b"notes", whole[: len(whole) // 2]):
        (tmp_path / "damaged").write_bytes(damaged)
        assert "nothing was changed" in fails(game.command("restore", tmp_path / "damaged"))

    def brawl():
        return json.loads(works(game.command("export")))["sheets"][1]["sheet"]["traits"]["brawl"]

    assert brawl() == 5
    kept = works(game.command("restore", backup)).split()[-1]
    assert brawl() == 3
    works(game.command("restore", kept))
    ann = game.start().telnet()
    ann.connect("Ann")
    assert "was 5" in ann("stat brawl=1")
    assert "agrees with the ledger. 0 warnings" in works(game.command("doctor"))


def test_a_wrecked_database_is_replaced_and_a_newer_backup_is_refused(new_game, tmp_path):
    game, backup = new_game(postgres=False).start(), tmp_path / "backup"
    works(game.command("backup", backup))
    game.stop()
    live = game.folder / "server/evennia.db3"
    assert list(live.parent.glob("evennia.db3*")) == [live]
    assert "not a backup" in fails(game.command("backup", live))
    with sqlite3.connect(shutil.copy(backup, tmp_path / "newer")) as newer:
        newer.execute("INSERT INTO django_migrations (app, name, applied) VALUES ('changeling', '9999_next', '')")
    assert "newer version" in fails(game.command("restore", tmp_path / "newer"))

    live.write_bytes(b"wrecked" * 1000)
    assert "changeling restore" in fails(game.command("doctor"))
    works(game.command("restore", backup))
    assert [each.read_bytes()[:7] for each in (game.folder / "server/backups").iterdir()] == [b"wrecked"]
    works(game.command("doctor"))


@pytest.mark.storage
def test_a_backup_is_taken_before_any_migration(new_game):
    game = new_game()
    assert not list(game.folder.glob("server/backups/*"))
    migrations = game.folder / "later/migrations"
    migrations.mkdir(parents=True)
    for package in (migrations, migrations.parent):
        (package / "__init__.py").touch()
    (migrations / "0001_initial.py").write_text("from django.db.migrations import Migration")
    game.configure('INSTALLED_APPS += ["later"]')
    game.start().stop()
    (backup,) = game.folder.glob("server/backups/before-upgrade-*")
    applied = "SELECT name FROM django_migrations WHERE app = 'later'"
    assert game.query(applied)
    works(game.command("restore", backup))
    assert not game.query(applied)


@pytest.mark.storage
def test_a_roster_moves_into_a_running_game(new_game, tmp_path):
    game, roster = new_game().start(), tmp_path / "roster.csv"
    sage, ann = game.admin(), game.player("Ann")
    roster.write_text("Our troupe\nName;Wits;Player\nAnn;4;Jo\nBen;x;Al\n")
    assert "Row 4, column B (Wits)" in fails(game.command("import", roster))
    roster.write_text(roster.read_text().replace(";x;", ";5;"))
    preview = works(game.command("import", roster, "--dry-run"))
    assert all(words in preview for words in ("C (Player)", "New: Ben", "Wits 4 (was 2)", "nothing was changed"))
    assert "no character called" in sage("sheet Ben")

    assert "1 new, 1 changed" in works(game.command("import", roster))
    assert "Clarity 6/6" in ann("clarity")
    ben = game.telnet()
    ben.send(f"connect Ben {PASSWORD}")
    ben.expect("incorrect")
    sage(f"userpassword Ben={PASSWORD}")
    assert "The Last Stop" in ben.connect("Ben")
    assert "Clarity 7/7" in ben("clarity")
    ann("pub Welcome, Ben.")
    ben.expect("Welcome, Ben.")
    roster.write_text("Name,Wits\n" + "".join(f"Extra{number},3\n" for number in range(21)))
    assert "Stop the game first" in fails(game.command("import", roster))


def test_the_doctor_names_unsafe_settings(new_game):
    game = new_game(postgres=False)
    game.configure("DEBUG = IN_GAME_ERRORS = True", 'SQLITE3_PRAGMAS = ["PRAGMA synchronous=OFF"]')
    (game.folder / "server/conf/secret_settings.py").chmod(0o644)
    report = works(game.command("doctor"))
    assert all(words in report for words in ("DEBUG", "IN_GAME_ERRORS", "synchronous", "chmod 600", "4 warnings"))


@pytest.mark.parametrize(
    ("url", "words"), [("mysql://a:hunter2@x/y", "DATABASE_URL"), ("postgres://a:hunter2@127.0.0.1:{}/y", "cannot be")]
)
def test_a_wrong_database_url_is_named_without_its_password(new_game, url, words):
    game = new_game(postgres=False, never_started=True)
    game.configure(f"DATABASES = databases({url.format(game.port + 9)!r})")
    report = fails(game.command("serve", "--port", game.port))
    assert words in report
    assert "hunter2" not in report


@pytest.mark.storage
@pytest.mark.skipif(not POSTGRES, reason="needs TEST_DATABASE_URL")
def test_a_game_moves_from_sqlite_to_postgresql_and_outlives_a_lost_connection(new_game, tmp_path):
    game = new_game(postgres=False).start()
    entry = game.player("Ann")("bp/roll 3").entry
    game.stop()
    works(game.command("backup", tmp_path / "backup"))
    game.move_to_postgres()
    works(game.command("restore", tmp_path / "backup"))
    ann = game.start().telnet()
    ann.connect("Ann")
    assert "faces a breaking point" in ann(f"ledger {entry}")
    assert game.player("Bob")("roll 2").entry == entry + 1
    others = "FROM pg_stat_activity WHERE datname = current_database() AND pid <> pg_backend_pid()"
    assert game.query(f"SELECT pg_terminate_backend(pid, 5000) {others}")
    ann("roll 2")
    assert ann("roll 2").entry > entry + 1
    works(game.command("doctor"))
