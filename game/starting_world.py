"""The rooms that a new game starts with."""

from typing import Any

from django.conf import settings
from evennia.objects.models import ObjectDB
from evennia.utils.create import create_object

from ..typeclasses.npcs import ChangelingNPC

FIRST_ROOM = """\
A bus shelter at the end of the line, with a hedge behind it that is taller
than it was yesterday. Someone has chalked advice on the glass:

  |wsheet|n ................. who you are; change it with |wstat wits=3|n
  |wbp|n .................... your next breaking point, and its odds
  |wbp/set pool=4|n ......... how bad it is
  |wbp/set situational=1|n .. what makes it worse
  |wbp/roll|n ............... find out what it costs you
  |wnorth|n ................. to a sparring partner
  |whelp start|n ............ everything else"""

LAUNDRY = """\
Open all night, warm, and smelling of other people's lives. The Lost come here
to remember which of their memories are real. A card by the soap machine reads:

  |wclarity|n ............... your track, and where your touchstones sit
  |wtouchstone/add Mara|n ... name someone who keeps you human
  |wtouchstone/visit|n ...... heal, after a scene with them
  |wchargen|n ............... finish your character"""

VERGE = """\
The path narrows between thorns as long as fingers. The streetlights are still
visible behind you, if you do not look straight at them. Scratched on a stile:

  |wroll wits+composure|n ... notice what is following you
  |wodds dex+stealth|n ...... know your chances first
  |wcombat/start scarecrow|n  try a fight; it is a good sport
  |wledger|n ................ all that the dice have done to you"""


def build() -> None:
    stop = ObjectDB.objects.get(pk=2)
    stop.key, stop.db.desc = "The Last Stop", FIRST_ROOM
    # Evennia leaves the admin standing there until their first login.
    for admin in stop.contents:
        admin.db.prelogout_location, admin.location = stop, None
    _adjoin(stop, "The All-Night Laundry", LAUNDRY, ("laundry", "west", "w"), ("stop", "east", "e"))
    verge = _adjoin(stop, "The Verge of the Hedge", VERGE, ("hedge", "north", "n"), ("stop", "south", "s"))
    create_object(ChangelingNPC, key="Scarecrow", location=verge, attributes=[("changeling_template", "scarecrow")])


def _adjoin(origin: Any, name: str, description: str, there: tuple[str, ...], back: tuple[str, ...]) -> Any:
    room = create_object(settings.BASE_ROOM_TYPECLASS, key=name, attributes=[("desc", description)])
    for (key, *aliases), start, end in ((there, origin, room), (back, room, origin)):
        create_object(settings.BASE_EXIT_TYPECLASS, key=key, aliases=aliases, location=start, destination=end)
    return room
