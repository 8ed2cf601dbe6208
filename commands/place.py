"""What a room is to the rules."""

from ..world.mechanics.pages import Page
from ..world.mechanics.words import settings
from ..world.services.dreaming import places
from ..world.services.kernel import people, sheet_store
from ..world.services.lost import hedge
from .base import RulesCommand, switch


class CmdPlace(RulesCommand):
    """
    See or set what this room is to the rules.

    Usage:
      place

    Builders:
      place hedge, place trod <1 to 5>, place thorns, place hollow
      place [kind] [banality=<0 to 10>]
      place/clear

    The first are Lost's: see 'attempt' for what can be done there. The
    Dreaming's kinds are mundane, freehold, glade and dreaming. A freehold
    makes cantrips easier and gives back Glamour. Banality above 7 makes
    them harder.

    Examples:
      place trod 3
      place freehold banality=2
    """

    key = "place"
    gives_way = True

    @switch("set")
    def bare(self) -> Page | None:
        room = people.room_of(self.caller)
        if not self.text:
            is_plain = places.place_of(room).is_ordinary
            is_lost = hedge.is_marked(room) or (is_plain and sheet_store.rules_of(self.caller).key != "dreaming")
            return hedge.show(self.caller) * is_lost + places.show(self.caller) * (not (is_lost and is_plain))
        if hedge.is_a_kind(self.text):
            hedge.mark(self.caller, room, self.text)
            return None
        opens_with_kind = "=" not in self.text or len(self.sides()[0].split()) > 1
        places.mark(self.caller, room, settings(f"kind={self.text}" if opens_with_kind else self.text, places.FIELDS))
        return None

    @switch("clear")
    def clear(self) -> None:
        self.no_arguments()
        room = people.room_of(self.caller)
        if was_hedge := hedge.is_marked(room):
            hedge.mark(self.caller, room, "")
        if not (was_hedge and places.place_of(room).is_ordinary):
            places.mark(self.caller, room, dict.fromkeys(places.FIELDS, ""))
