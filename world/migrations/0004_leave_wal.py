"""WAL is a mark in the file, and Evennia 5 without this app loses writes in it. Only `changeling serve` may use it."""

import contextlib
from typing import Any

from django.db import OperationalError, migrations


def leave_wal(apps: Any, schema_editor: Any) -> None:
    if schema_editor.connection.vendor == "sqlite":
        # A running game prevents it. Doctor then says so.
        with contextlib.suppress(OperationalError), schema_editor.connection.cursor() as cursor:
            cursor.execute("PRAGMA journal_mode=DELETE")


class Migration(migrations.Migration):
    atomic = False
    dependencies = [("changeling", "0003_keep_logs_and_keys")]

    operations = [migrations.RunPython(leave_wal)]
