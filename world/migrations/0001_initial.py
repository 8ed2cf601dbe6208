import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    initial = True

    operations = [
        migrations.CreateModel(
            name="SheetRow",
            fields=[
                ("id", models.BigIntegerField(help_text="The character's id.", primary_key=True, serialize=False)),
                ("name", models.CharField(db_index=True, max_length=255)),
                ("ruleset", models.CharField(max_length=32)),
                ("status", models.CharField(db_index=True, max_length=16)),
                ("npc", models.BooleanField(default=False)),
                ("state", models.JSONField()),
                ("due_at", models.FloatField(db_index=True, null=True)),
            ],
            options={
                "verbose_name": "sheet",
                "db_table": "changeling_sheet",
            },
        ),
        migrations.CreateModel(
            name="DraftRow",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("character", models.BigIntegerField()),
                ("kind", models.CharField(max_length=32)),
                ("state", models.JSONField()),
            ],
            options={
                "verbose_name": "draft",
                "db_table": "changeling_draft",
                "constraints": [models.UniqueConstraint(fields=("character", "kind"), name="changeling_one_draft")],
            },
        ),
        migrations.CreateModel(
            name="RecordRow",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("kind", models.CharField(max_length=32)),
                ("open", models.BooleanField(default=True)),
                ("void", models.BooleanField(default=False, help_text="Its creation was undone.")),
                ("room", models.BigIntegerField(null=True)),
                (
                    "slot",
                    models.CharField(
                        help_text="Held while open, if one to a room.", max_length=64, null=True, unique=True
                    ),
                ),
                ("state", models.JSONField()),
                ("changed_at", models.FloatField()),
                ("due_at", models.FloatField(db_index=True, null=True)),
            ],
            options={
                "verbose_name": "record",
                "db_table": "changeling_record",
                "indexes": [models.Index(fields=["kind", "open", "room"], name="changeling_record_lookup")],
            },
        ),
        migrations.CreateModel(
            name="Party",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("character", models.BigIntegerField(db_index=True)),
                (
                    "slot",
                    models.CharField(help_text="Held if one to a character.", max_length=64, null=True, unique=True),
                ),
                (
                    "record",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="parties", to="changeling.recordrow"
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Entry",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("at", models.DateTimeField(db_index=True)),
                ("kind", models.CharField(max_length=48)),
                ("actor", models.BigIntegerField(help_text="Empty when the game itself acted.", null=True)),
                ("actor_name", models.CharField(max_length=255)),
                ("intent", models.TextField(blank=True)),
                ("room", models.BigIntegerField(null=True)),
                (
                    "staff_only",
                    models.BooleanField(default=False, help_text="It took staff to do, so it takes staff to undo."),
                ),
                ("body", models.JSONField(help_text="Its subjects, dice and events.")),
                (
                    "undone_by",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="undid",
                        to="changeling.entry",
                    ),
                ),
                (
                    "scene",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="entries",
                        to="changeling.recordrow",
                    ),
                ),
            ],
            options={
                "verbose_name_plural": "entries",
            },
        ),
        migrations.CreateModel(
            name="SceneLine",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("at", models.DateTimeField()),
                ("speaker", models.BigIntegerField(null=True)),
                ("text", models.TextField(blank=True)),
                (
                    "entry",
                    models.ForeignKey(
                        null=True, on_delete=django.db.models.deletion.PROTECT, related_name="+", to="changeling.entry"
                    ),
                ),
                (
                    "scene",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT, related_name="lines", to="changeling.recordrow"
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Change",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("table", models.CharField(max_length=16)),
                ("row", models.BigIntegerField()),
                ("before", models.JSONField(null=True)),
                ("after", models.JSONField(null=True)),
                (
                    "entry",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT, related_name="changes", to="changeling.entry"
                    ),
                ),
            ],
            options={
                "indexes": [models.Index(fields=["table", "row", "entry"], name="changeling_change_history")],
            },
        ),
        migrations.CreateModel(
            name="Reader",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("character", models.BigIntegerField()),
                ("involved", models.BooleanField()),
                ("told", models.BooleanField()),
                ("unread", models.BooleanField(default=False)),
                (
                    "entry",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT, related_name="readers", to="changeling.entry"
                    ),
                ),
            ],
            options={
                "indexes": [
                    models.Index(fields=["character", "entry"], name="changeling_reader_history"),
                    models.Index(
                        condition=models.Q(("unread", True)), fields=["character"], name="changeling_reader_unread"
                    ),
                ],
            },
        ),
        migrations.CreateModel(
            name="Attendance",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("character", models.BigIntegerField(db_index=True)),
                ("name", models.CharField(max_length=255)),
                (
                    "scene",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="attendance",
                        to="changeling.recordrow",
                    ),
                ),
            ],
            options={
                "constraints": [models.UniqueConstraint(fields=("scene", "character"), name="changeling_attends_once")],
            },
        ),
    ]
