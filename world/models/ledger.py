"""What has happened. Entries are appended and never erased."""

from typing import Any

from django.db import models

from .packing import PackedField
from .state import RecordRow


class Entry(models.Model):
    at = models.DateTimeField(db_index=True)
    kind = models.CharField(max_length=48)
    actor = models.BigIntegerField(null=True, help_text="Empty when the game itself acted.")
    actor_name = models.CharField(max_length=255)
    intent = models.TextField(blank=True)
    room = models.BigIntegerField(null=True)
    scene = models.ForeignKey(RecordRow, null=True, on_delete=models.PROTECT, related_name="entries")
    staff_only = models.BooleanField(default=False, help_text="It took staff to do, so it takes staff to undo.")
    body = models.JSONField(help_text="Its subjects, dice and events.")
    undone_by = models.ForeignKey("self", null=True, on_delete=models.PROTECT, related_name="undid")

    class Meta:
        verbose_name_plural = "entries"

    def __str__(self) -> str:
        return f"#{self.pk}"


class Change(models.Model):
    """One row's snapshots, before and after an entry."""

    entry = models.ForeignKey(Entry, on_delete=models.PROTECT, related_name="changes")
    table = models.CharField(max_length=16)
    row = models.BigIntegerField()
    snapshots = PackedField(help_text="Before and after. A record has none before it is made.")
    touched = models.TextField(default="", help_text="The fields of a sheet that differ, between commas.")

    class Meta:
        indexes = [models.Index(fields=["table", "row", "entry"], name="changeling_change_history")]

    @property
    def before(self) -> Any:
        return self.snapshots[0]

    @property
    def after(self) -> Any:
        return self.snapshots[1]


class Reader(models.Model):
    """A character whom an entry concerns, or who was told of it."""

    entry = models.ForeignKey(Entry, on_delete=models.PROTECT, related_name="readers")
    character = models.BigIntegerField()
    involved = models.BooleanField()
    told = models.BooleanField()
    unread = models.BooleanField(default=False)

    class Meta:
        indexes = [
            models.Index(fields=["character", "entry"], name="changeling_reader_history"),
            models.Index(fields=["character"], name="changeling_reader_unread", condition=models.Q(unread=True)),
        ]


class XpChange(models.Model):
    """What an entry did to a sheet's unspent XP. It is copied from the snapshots, for statements."""

    entry = models.ForeignKey(Entry, on_delete=models.PROTECT, related_name="+")
    character = models.BigIntegerField(db_index=True)
    beats = models.IntegerField(help_text="In fifths of an XP.")


class Guise(models.Model):
    """What a character who can go masked was called, at the time of the entries that refer to this."""

    character = models.BigIntegerField(db_index=True)
    true_name = models.TextField()
    to_strangers = models.TextField()
    known_as = models.JSONField(help_text="By reader's id, for those who knew them by another name.")
