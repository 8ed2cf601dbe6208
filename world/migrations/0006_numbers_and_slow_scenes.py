"""Records that people cite get numbers of their own. A stored scene keeps the one that it was known by."""

from typing import Any

from django.db import migrations, models


def keep_numbers(apps: Any, schema_editor: Any) -> None:
    rows = apps.get_model("changeling", "RecordRow").objects.using(schema_editor.connection.alias)
    rows.filter(kind="scene").update(number=models.F("pk"))


class Migration(migrations.Migration):
    dependencies = [
        ("changeling", "0005_guises_and_passwords"),
    ]

    operations = [
        migrations.AddField(
            model_name="attendance",
            name="last_pose",
            field=models.BigIntegerField(help_text="Its line, while they are in the pose order.", null=True),
        ),
        migrations.AddField(
            model_name="attendance",
            name="missed_from",
            field=models.BigIntegerField(
                help_text="The first line of a slow scene that they were away for.", null=True
            ),
        ),
        migrations.AddField(
            model_name="recordrow",
            name="number",
            field=models.BigIntegerField(help_text="Among its kind, for those that people cite.", null=True),
        ),
        migrations.AddField(
            model_name="recordrow",
            name="shelf",
            field=models.CharField(default="", help_text="What lists of its kind are filtered by.", max_length=32),
        ),
        migrations.AddField(
            model_name="sceneline",
            name="aside",
            field=models.BooleanField(
                default=False, help_text="No part of the story: a remark, an arrival, bookkeeping."
            ),
        ),
        migrations.AddIndex(
            model_name="recordrow",
            index=models.Index(fields=["kind", "shelf"], name="changeling_record_shelf"),
        ),
        migrations.AddConstraint(
            model_name="recordrow",
            constraint=models.UniqueConstraint(fields=("kind", "number"), name="changeling_numbered_once"),
        ),
        migrations.RunPython(keep_numbers, migrations.RunPython.noop),
    ]
