"""Scene logs."""

from collections.abc import Iterable

from django.db import models

from .ledger import Entry
from .state import RecordRow


class SceneLine(models.Model):
    """Something said or done in a scene: words, or a ledger entry."""

    scene = models.ForeignKey(RecordRow, on_delete=models.PROTECT, related_name="lines")
    aside = models.BooleanField(default=False, help_text="No part of the story: a remark, an arrival, bookkeeping.")
    at = models.DateTimeField()
    speaker = models.BigIntegerField(null=True)
    text = models.TextField(blank=True)
    entry = models.ForeignKey(Entry, null=True, on_delete=models.PROTECT, related_name="+")
    witnesses = models.TextField(default="", help_text="The ids of those who were there, between commas.")

    @staticmethod
    def listing(characters: Iterable[int]) -> str:
        """The listing of one character is found within any listing that has them."""
        return f",{','.join(map(str, sorted(characters)))},"


class Attendance(models.Model):
    scene = models.ForeignKey(RecordRow, on_delete=models.PROTECT, related_name="attendance")
    character = models.BigIntegerField(db_index=True)
    name = models.CharField(max_length=255)
    seen_by = models.TextField(default="", help_text="For one who came hidden, as a line's witnesses.")
    last_pose = models.BigIntegerField(null=True, help_text="Its line, while they are in the pose order.")
    missed_from = models.BigIntegerField(null=True, help_text="The first line of a slow scene that they were away for.")

    class Meta:
        constraints = [models.UniqueConstraint(fields=["scene", "character"], name="changeling_attends_once")]
