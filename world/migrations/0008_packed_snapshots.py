"""The ledger's snapshots are packed, in a tenth of the space."""

from collections.abc import Callable
from typing import Any

from django.db import migrations, models

from ..models.packing import PackedField

BATCH = 500


def _rewrite(apps: Any, schema_editor: Any, columns: tuple[str, str], values: Callable[[Any], tuple[Any, Any]]) -> None:
    model, database, last = apps.get_model("changeling", "Change"), schema_editor.connection, 0
    fields, quoted = [model._meta.get_field(name) for name in columns], list(map(schema_editor.quote_name, columns))
    sql = f"UPDATE changeling_change SET {quoted[0]} = %s, {quoted[1]} = %s WHERE id = %s"
    while batch := list(model.objects.using(database.alias).filter(pk__gt=last).order_by("pk")[:BATCH]):
        rows = [
            [*(field.get_db_prep_save(new, database) for field, new in zip(fields, values(each), strict=True)), each.pk]
            for each in batch
        ]
        with database.cursor() as cursor:
            cursor.executemany(sql, rows)
        last = batch[-1].pk


def _packed(change: Any) -> tuple[Any, str]:
    before, after = change.before, change.after
    keys = sorted(key for key in after if before.get(key) != after[key]) if change.table == "sheet" else []
    return [before, after], f",{','.join(keys)}," * bool(keys)


def pack(apps: Any, schema_editor: Any) -> None:
    _rewrite(apps, schema_editor, ("snapshots", "touched"), _packed)


def unpack(apps: Any, schema_editor: Any) -> None:
    _rewrite(apps, schema_editor, ("before", "after"), lambda change: change.snapshots)


class Migration(migrations.Migration):
    dependencies = [("changeling", "0007_xp_statements")]

    operations = [
        migrations.AddField(model_name="change", name="snapshots", field=PackedField(null=True)),
        migrations.AddField(model_name="change", name="touched", field=models.TextField(null=True)),
        migrations.RunPython(pack, unpack),
        migrations.RemoveField(model_name="change", name="before"),
        migrations.RemoveField(model_name="change", name="after"),
        migrations.AlterField(
            model_name="change",
            name="snapshots",
            field=PackedField(help_text="Before and after. A record has none before it is made."),
        ),
        migrations.AlterField(
            model_name="change",
            name="touched",
            field=models.TextField(default="", help_text="The fields of a sheet that differ, between commas."),
        ),
    ]
