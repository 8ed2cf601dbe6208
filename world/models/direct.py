"""Plain SQL for the few queries that every command makes. Building a queryset costs five times what running it does."""

import json
from collections.abc import Sequence
from functools import cache
from typing import Any

from django.db import connections
from django.db.models import JSONField
from django.db.models.base import ModelState

_PLAIN = (int, float, bool, str, type(None))


def select(model: Any, where: str, *values: Any, lock: bool = False) -> list[Any]:
    """In order of id. In `where`, a name in double quotes is a column or a table, and `%s` is a value."""
    database = connections["default"]
    locking = " FOR UPDATE" if lock and database.features.has_select_for_update else ""
    with database.cursor() as cursor:
        cursor.execute(_spelt(f'{_select_from(model)} WHERE {where} ORDER BY "id"{locking}', database), values)
        rows = cursor.fetchall()
    return [_instance(model, row) for row in rows]


def insert(*rows: Any) -> None:
    """Rows of one table. A single row learns its id."""
    if not rows:
        return
    database, first = connections["default"], rows[0]
    fields = [field for field in first._meta.concrete_fields if not field.primary_key or first.pk is not None]
    columns = ", ".join(f'"{field.column}"' for field in fields)
    sql = f'INSERT INTO "{first._meta.db_table}" ({columns}) VALUES ({marks(fields)})'
    values = [_written(row, fields, database) for row in rows]
    with database.cursor() as cursor:
        if len(rows) > 1 or first.pk is not None:
            cursor.executemany(_spelt(sql, database), values)
        elif database.vendor == "postgresql":
            cursor.execute(f'{sql} RETURNING "id"', values[0])
            first.pk = cursor.fetchone()[0]
        else:
            cursor.execute(_spelt(sql, database), values[0])
            first.pk = cursor.lastrowid


def insert_plain(model: Any, rows: Sequence[dict[str, Any]]) -> None:
    """Whole rows of numbers and flags, without making an object of each."""
    if rows:
        database, columns = connections["default"], ", ".join(f'"{column}"' for column in rows[0])
        sql = f'INSERT INTO "{model._meta.db_table}" ({columns}) VALUES ({marks(list(rows[0]))})'
        with database.cursor() as cursor:
            cursor.executemany(_spelt(sql, database), [list(row.values()) for row in rows])


def update(row: Any) -> None:
    database = connections["default"]
    fields = [field for field in row._meta.concrete_fields if not field.primary_key]
    assignments = ", ".join(f'"{field.column}" = %s' for field in fields)
    execute(
        f'UPDATE "{row._meta.db_table}" SET {assignments} WHERE "id" = %s', *_written(row, fields, database), row.pk
    )


def execute(sql: str, *values: Any) -> None:
    database = connections["default"]
    with database.cursor() as cursor:
        cursor.execute(_spelt(sql, database), values)


def marks(values: Sequence[Any]) -> str:
    return ", ".join(["%s"] * len(values)) or "NULL"


@cache
def _select_from(model: Any) -> str:
    columns = ", ".join(f'"{field.column}"' for field in model._meta.concrete_fields)
    return f'SELECT {columns} FROM "{model._meta.db_table}"'


def _spelt(sql: str, database: Any) -> str:
    return sql.replace('"', "`") if database.vendor == "mysql" else sql


def _instance(model: Any, row: Sequence[Any]) -> Any:
    """Without `__init__`, whose signals cost more than the query."""
    made = model.__new__(model)
    made._state = ModelState()
    made._state.adding, made._state.db = False, "default"
    for field, value in zip(model._meta.concrete_fields, row, strict=True):
        vars(made)[field.attname] = json.loads(value) if isinstance(field, JSONField) else value
    return made


def _written(row: Any, fields: Sequence[Any], database: Any) -> list[Any]:
    values = ((field, getattr(row, field.attname)) for field in fields)
    return [value if type(value) in _PLAIN else field.get_db_prep_save(value, database) for field, value in values]
