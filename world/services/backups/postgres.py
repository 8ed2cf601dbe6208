"""A backup of PostgreSQL starts with pg_dump's custom archive."""

import os
import re
import shutil
import subprocess
from collections.abc import Callable
from pathlib import Path
from typing import Any

from django.db import connection

from ...mechanics.errors import Refusal

SUFFIX = ".pgdump"
SIGNATURE = b"PGDMP"
_OWN_TABLES = """
    SELECT oid::regclass::text FROM pg_class WHERE relkind IN ('r', 'p') AND pg_table_is_visible(oid)
    AND relnamespace <> 'pg_catalog'::regnamespace AND pg_has_role(relowner, 'USAGE')
    AND oid NOT IN (SELECT objid FROM pg_depend WHERE deptype = 'e')
"""
_REQUIRE_VISIBLE = """
    RESET search_path; DO $$ BEGIN IF to_regclass('django_migrations') IS NULL THEN RAISE
    'The tables are in a schema that this role does not search. Use a role of the old name, or set its search_path.';
    END IF; END $$
"""
_SHARED_THING = re.compile(r"\d+; \d+ \d+ (?:COMMENT - )?(SCHEMA|EXTENSION) (?:- )?(\S+)")


def is_backup(path: Path) -> bool:
    with path.open("rb") as file:
        return file.read(len(SIGNATURE)) == SIGNATURE


def has_database() -> bool:
    return bool(own_tables())


def dump(target: Path) -> None:
    _run("pg_dump", _address(), "--format=custom", "--no-owner", "--no-privileges", f"--file={target}")


def unpack(source: Path, target: Path) -> set[tuple[str, str]]:
    """Read all of it into SQL that this server can run, and return its migrations."""
    wanted, raw = target.with_suffix(".list"), target.with_suffix(".raw")
    try:
        wanted.write_text(_without_what_is_there(_run("pg_restore", "--list", source)))
        choices = ("--no-owner", "--no-privileges", "--no-tablespaces", "--clean", "--if-exists")
        _run("pg_restore", *choices, f"--use-list={wanted}", f"--file={raw}", source)
        rows = _run("pg_restore", "--data-only", "--table=django_migrations", "--file=-", source)
    except Refusal as refusal:
        raise Refusal(f"{source} cannot be read, so nothing was changed. {refusal}") from None
    _without_newer_settings(raw, target)
    return {(cells[1], cells[2]) for line in rows.splitlines() if len(cells := line.split("\t")) == 4}


def set_aside(kept: Path, take: Callable[[Path], Any]) -> None:
    others = "datname = current_database() AND usename = session_user AND pid <> pg_backend_pid()"
    if _column(f"SELECT pid FROM pg_stat_activity WHERE {others}"):
        raise Refusal("Something else is connected to this database, so nothing was changed. Stop it, then restore.")
    if not has_database():
        return
    if "objects_objectdb" not in own_tables():
        raise Refusal("This database has tables, but holds no game, so nothing was changed. Name an empty one.")
    take(kept)


def load(checked: Path) -> list[str]:
    # pg_restore's own --clean would leave the tables that later migrations added.
    drop = [f"--command={dropping()}"] if has_database() else []
    psql(*drop, f"--file={checked}", f"--command={_REQUIRE_VISIBLE}")
    return []


def own_tables() -> list[str]:
    return _column(_OWN_TABLES)


def dropping() -> str:
    return f"DROP TABLE {', '.join(own_tables())} CASCADE"


def psql(*work: str) -> None:
    """All of it, or none."""
    _run("psql", _address(), "--no-psqlrc", "--quiet", "--single-transaction", "--set=ON_ERROR_STOP=1", *work)


def _without_what_is_there(listing: str) -> str:
    """Schemas and extensions may be the administrator's, which the game's role can use but not make again."""
    there = {("SCHEMA", name) for name in _column("SELECT nspname FROM pg_namespace")}
    there |= {("EXTENSION", name) for name in _column("SELECT extname FROM pg_extension")}
    lines = ((line, _SHARED_THING.match(line)) for line in listing.splitlines(keepends=True))
    return "".join(line for line, found in lines if not found or (found[1], found[2].strip('"')) not in there)


def _without_newer_settings(raw: Path, target: Path) -> None:
    """A newer pg_restore opens with settings that an older server refuses."""
    known = {name.lower().encode() for name in _column("SELECT name FROM pg_settings")}
    with raw.open("rb") as source, target.open("wb") as copy:
        for line in source:
            if not (found := re.match(rb"SET (\w+) = ", line)) or found[1].lower() in known:
                copy.write(line)
            if line.startswith((b"CREATE ", b"COPY ")):
                break
        shutil.copyfileobj(source, copy)
    raw.unlink()


def _column(sql: str) -> list[Any]:
    with connection.cursor() as cursor:
        cursor.execute(sql)
        return [row[0] for row in cursor.fetchall()]


def _address() -> str:
    """Just what Django connects with. The password stays off the command line."""
    given = {key: value for key, value in connection.get_connection_params().items() if isinstance(value, str | int)}
    if role := connection.settings_dict["OPTIONS"].get("assume_role"):
        given["options"] = f"{given.get('options', '')} -c role={role}"
    escaped = {key: re.sub(r"['\\]", r"\\\g<0>", str(value)) for key, value in given.items()}
    unsaid = ("password", "prepare_threshold")
    return "--dbname=" + " ".join(f"{key}='{value}'" for key, value in escaped.items() if key not in unsaid)


def _run(program: str, *args: Any) -> str:
    if shutil.which(program) is None:
        raise Refusal(f"{program} is not installed. On Debian it is in postgresql-client.")
    password = connection.get_connection_params().get("password")
    environment = os.environ | ({"PGPASSWORD": str(password)} if password else {})
    done = subprocess.run([program, *args], env=environment, capture_output=True, errors="replace", check=False)
    if done.returncode:
        # What comes before it is notices.
        cause = done.stderr[max(done.stderr.find("ERROR:"), 0) :]
        raise Refusal(f"{program} failed: {' '.join(cause.split())[:500]}")
    return done.stdout
