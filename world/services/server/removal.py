"""Taking out of Evennia's own tables all that would need this package."""

from django.conf import settings
from django.db import transaction
from evennia.objects.models import ObjectDB

from ...mechanics.prose import counted
from ...models import RecordRow
from ..characters.spawning import Spawn
from ..kernel import people, recorders

PACKAGE = "evennia_changeling."


@transaction.atomic
def clear_out() -> str:
    """Our own tables stay, so that installing again brings every sheet back."""
    ours = ObjectDB.objects.filter(db_typeclass_path__startswith=PACKAGE)
    spawned = {row.state["npc"] for row in RecordRow.objects.filter(kind=Spawn.kind)}
    gone = [each for each in ours if each.pk in spawned or each.db_typeclass_path == recorders.TYPECLASS]
    for thing in gone:
        thing.delete()
    kept = list(ours.all())
    for thing in kept:
        stock = settings.BASE_CHARACTER_TYPECLASS if people.is_character(thing) else settings.BASE_ROOM_TYPECLASS
        ObjectDB.objects.filter(pk=thing.pk).update(db_typeclass_path=stock)
    for pk, paths in ObjectDB.objects.filter(db_cmdset_storage__contains=PACKAGE).values_list(
        "pk", "db_cmdset_storage"
    ):
        others = [path for path in paths.split(",") if not path.strip().startswith(PACKAGE)]
        ObjectDB.objects.filter(pk=pk).update(db_cmdset_storage=",".join(others))
    return (
        f"Deleted {counted(len(gone), 'scene recorder or spawned NPC', 'scene recorders and spawned NPCs')}. "
        f"Gave your own typeclass to {counted(len(kept), 'object')} that had one of ours."
    )
