"""Each character's XP statement, worked out from the ledger so far."""

from typing import Any

import django.db.models.deletion
from django.db import migrations, models


def _unspent(sheet: dict[str, Any]) -> int:
    return int(sheet.get("xp", 0) * 5 + sheet.get("beats", 0))


def draw_up(apps: Any, schema_editor: Any) -> None:
    alias, line = schema_editor.connection.alias, apps.get_model("changeling", "XpChange")
    changes = apps.get_model("changeling", "Change").objects.using(alias).filter(table="sheet").order_by("entry", "pk")
    gains = ((each.entry_id, each.row, _unspent(each.after) - _unspent(each.before)) for each in changes.iterator(500))
    lines = [line(entry_id=entry, character=who, beats=gain) for entry, who, gain in gains if gain]
    line.objects.using(alias).bulk_create(lines, batch_size=200)


class Migration(migrations.Migration):
    dependencies = [("changeling", "0006_numbers_and_slow_scenes")]

    operations = [
        migrations.CreateModel(
            name="XpChange",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("character", models.BigIntegerField(db_index=True)),
                ("beats", models.IntegerField(help_text="In fifths of an XP.")),
                (
                    "entry",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT, related_name="+", to="changeling.entry"
                    ),
                ),
            ],
        ),
        migrations.RunPython(draw_up, migrations.RunPython.noop),
    ]
