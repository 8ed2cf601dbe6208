"""How things stand now. `state` is the truth; the other columns are copied from it, for queries."""

from django.db import models


class SheetRow(models.Model):
    id = models.BigIntegerField(primary_key=True, help_text="The character's id.")
    name = models.CharField(max_length=255, db_index=True)
    ruleset = models.CharField(max_length=32)
    status = models.CharField(max_length=16, db_index=True)
    npc = models.BooleanField(default=False)
    state = models.JSONField()
    due_at = models.FloatField(null=True, db_index=True)

    class Meta:
        db_table = "changeling_sheet"
        verbose_name = "sheet"

    def __str__(self) -> str:
        return str(self.name)


class RecordRow(models.Model):
    """Anything under way that is not a sheet: a scene, a call, a challenge, a fight."""

    kind = models.CharField(max_length=32)
    open = models.BooleanField(default=True)
    void = models.BooleanField(default=False, help_text="Its creation was undone.")
    room = models.BigIntegerField(null=True)
    slot = models.CharField(max_length=64, null=True, unique=True, help_text="Held while open, if one to a room.")
    number = models.BigIntegerField(null=True, help_text="Among its kind, for those that people cite.")
    shelf = models.CharField(max_length=32, default="", help_text="What lists of its kind are filtered by.")
    state = models.JSONField()
    changed_at = models.FloatField()
    due_at = models.FloatField(null=True, db_index=True)

    class Meta:
        db_table = "changeling_record"
        verbose_name = "record"
        indexes = [
            models.Index(fields=["kind", "open", "room"], name="changeling_record_lookup"),
            models.Index(fields=["kind", "changed_at"], name="changeling_record_recent"),
            models.Index(fields=["kind", "shelf"], name="changeling_record_shelf"),
        ]
        constraints = [models.UniqueConstraint(fields=["kind", "number"], name="changeling_numbered_once")]

    def __str__(self) -> str:
        return f"{self.kind} {self.pk}"


class Party(models.Model):
    """A character's part in an open record."""

    record = models.ForeignKey(RecordRow, on_delete=models.CASCADE, related_name="parties")
    character = models.BigIntegerField(db_index=True)
    slot = models.CharField(max_length=64, null=True, unique=True, help_text="Held if one to a character.")


class DraftRow(models.Model):
    """Scratch paper for a roll not yet made. It changes nothing, so the ledger ignores it."""

    character = models.BigIntegerField()
    kind = models.CharField(max_length=32)
    state = models.JSONField()

    class Meta:
        db_table = "changeling_draft"
        verbose_name = "draft"
        constraints = [models.UniqueConstraint(fields=["character", "kind"], name="changeling_one_draft")]
