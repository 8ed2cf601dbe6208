"""A backup of PostgreSQL is pg_dump's custom archive."""

import os
import shutil
import sqlite3
import subprocess
from collections.abc import Callable
from contextlib import closing
from pathlib import Path
from typing import Any

from django.core.management import call_command
from django.db import connection, transaction

from ...mechanics.errors import Refusal

SUFFIX = ".pgdump"
SIGNATURE = b"PGDMP"


def is_backup(path: Path) -> bool:
    with path.open("rb") as file:
        return file.read(len(SIGNATURE)) == SIGNATURE


def dump(target: Path) -> None:
    _run("pg_dump", "--format=custom", "--no-owner", "--no-privileges", f"--file={target}")


def unpack(source: Path, target: Path) -> set[tuple[str, str]]:
    """Read all of it into SQL, and return its migrations."""
    try:
        _run("pg_restore", "--no-owner", "--no-privileges", f"--file={target}", source)
        rows = _run("pg_restore", "--data-only", "--table=django_migrations", "--file=-", source)
    except Refusal as refusal:
        raise Refusal(f"{source} cannot be read, so nothing was changed. {refusal}") from None
    return {(cells[1], cells[2]) for line in rows.splitlines() if len(cells := line.split("\t")) == 4}


def set_aside(kept: Path, take: Callable[[Path], None]) -> None:
    if connection.introspection.table_names():
        take(kept)


def load(checked: Path) -> None:
    # pg_restore's own --clean would leave the tables that later migrations added.
    drop = [f"--command=DROP TABLE {_tables()} CASCADE"] if _tables() else []
    _run("psql", "--no-psqlrc", "--quiet", "--single-transaction", "--set=ON_ERROR_STOP=1", *drop, f"--file={checked}")


def load_from_sqlite(checked: Path) -> None:
    """How a game that has grown moves over. Both are at the same migrations, so their columns agree."""
    call_command("migrate", verbosity=0, interactive=False, skip_checks=True)
    tables = [name for name in connection.introspection.table_names() if name != "django_migrations"]
    with closing(sqlite3.connect(checked)) as source, transaction.atomic(), connection.cursor() as cursor:
        cursor.execute(f"TRUNCATE {', '.join(map(connection.ops.quote_name, tables))}")
        # Where SQLite's counters stood, so that no new character takes a deleted one's id, and sheet.
        counters = dict(source.execute("SELECT name, seq FROM sqlite_sequence"))
        for table in tables:
            _copy(source, cursor, table)
            for sequence in connection.introspection.get_sequences(cursor, table):
                cursor.execute("SELECT setval(%s, %s, false)", [sequence["name"], counters.get(table, 0) + 1])


def _copy(source: sqlite3.Connection, cursor: Any, table: str) -> None:
    quote = connection.ops.quote_name
    rows = source.execute(f"SELECT * FROM {quote(table)}")
    columns = ", ".join(quote(column[0]) for column in rows.description)
    with connection.wrap_database_errors, cursor.copy(f"COPY {quote(table)} ({columns}) FROM STDIN") as copy:
        for row in rows:
            copy.write_row(row)


def _tables() -> str:
    return ", ".join(map(connection.ops.quote_name, connection.introspection.table_names()))


def _run(program: str, *args: Any) -> str:
    if shutil.which(program) is None:
        raise Refusal(f"{program} is not installed. On Debian it is in postgresql-client.")
    database = connection.settings_dict
    names = {"PGHOST": "HOST", "PGPORT": "PORT", "PGUSER": "USER", "PGPASSWORD": "PASSWORD", "PGDATABASE": "NAME"}
    given = {variable: str(database[key]) for variable, key in names.items() if database.get(key)}
    given |= {f"PG{key.upper()}": str(value) for key, value in database["OPTIONS"].items() if key.startswith("ssl")}
    done = subprocess.run([program, *args], env=os.environ | given, capture_output=True, text=True, check=False)
    if done.returncode:
        raise Refusal(f"{program} failed: {' '.join(done.stderr.split())[:500]}")
    return done.stdout
