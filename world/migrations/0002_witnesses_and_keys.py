import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("changeling", "0001_initial"),
    ]

    operations = [
        migrations.CreateModel(
            name="ApiKey",
            fields=[
                ("account", models.BigIntegerField(primary_key=True, serialize=False)),
                ("secret", models.CharField(max_length=64)),
            ],
        ),
        migrations.CreateModel(
            name="ProofWithdrawal",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("character", models.BigIntegerField(help_text="Whose links. Empty for everyone's.", null=True)),
            ],
        ),
        migrations.AddField(
            model_name="sceneline",
            name="witnesses",
            field=models.TextField(default="", help_text="The ids of those who were there, between commas."),
        ),
        migrations.AddIndex(
            model_name="recordrow",
            index=models.Index(fields=["kind", "changed_at"], name="changeling_record_recent"),
        ),
        migrations.AddField(
            model_name="proofwithdrawal",
            name="entry",
            field=models.ForeignKey(
                on_delete=django.db.models.deletion.PROTECT, related_name="+", to="changeling.entry"
            ),
        ),
    ]
