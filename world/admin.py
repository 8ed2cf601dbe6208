"""The tables in Django's admin, read-only: a change made there would bypass the ledger."""

from typing import Any

from django.contrib import admin

from .models import Attendance, Change, DraftRow, Entry, Party, Reader, RecordRow, SceneLine, SheetRow

COLUMNS = {
    SheetRow: ("id", "name", "ruleset", "status", "npc"),
    RecordRow: ("id", "kind", "open", "room"),
    Party: ("id", "record_id", "character"),
    DraftRow: ("id", "character", "kind"),
    Entry: ("id", "at", "kind", "actor_name", "intent"),
    Change: ("id", "entry_id", "table", "row"),
    Reader: ("id", "entry_id", "character", "involved", "told"),
    SceneLine: ("id", "scene_id", "at", "text"),
    Attendance: ("id", "scene_id", "name"),
}


class ReadOnly(admin.ModelAdmin):
    show_full_result_count = False
    ordering = ("-id",)

    def has_add_permission(self, request: Any) -> bool:
        return False

    def has_change_permission(self, request: Any, obj: Any = None) -> bool:
        return False

    def has_delete_permission(self, request: Any, obj: Any = None) -> bool:
        return False


for model, columns in COLUMNS.items():
    admin.site.register(model, ReadOnly, list_display=columns)
