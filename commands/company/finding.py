"""Finding each other."""

from ...world.mechanics.pages import Page
from ...world.services.company import meeting, presence
from ...world.services.kernel import blocking
from ..base import switch
from ..parsing import page_number
from .base import CompanyCommand


class CmdWhere(CompanyCommand):
    """
    See who is in the game, and where.

    Usage:
      where [page]
      where/hide, where/show      keep your place from all but staff, or not

    'meet' asks somebody over.
    """

    key = "where"

    def bare(self) -> Page:
        return presence.where(self.caller, page_number(self.text))

    @switch("hide", "show", "unhide")
    def hide(self) -> Page:
        self.no_arguments()
        return presence.set_hidden(self.caller, hidden=self.switches[0] == "hide")


class CmdFinger(CompanyCommand):
    """
    Read a player's profile, or write your own.

    Usage:
      finger [name]
      finger/set <field>=[text]

    The fields are pronouns, hours, hooks, limits, about and role. Anyone can
    read them, and your time zone, if events/zone has set one.

    Example:
      finger/set hooks=Runs the night shift at the laundry.
    """

    key = "finger"

    def bare(self) -> Page:
        return presence.finger(self.caller, self.find(self.text))

    @switch("set")
    def write(self) -> Page:
        if "=" not in self.text:
            raise self.usage("finger/set pronouns=she/her")
        return presence.set_field(self.caller, *self.sides())


class CmdStaff(CompanyCommand):
    """
    See who is on the staff, and who of them is in the game.

    Usage:
      staff
      staff/off, staff/on      staff: go off duty, or back on
    """

    key = "staff"

    def bare(self) -> Page:
        return presence.show_staff(self.caller)

    @switch("on", "off")
    def duty(self) -> Page:
        return presence.set_duty(self.caller, on=self.switches[0] == "on")


class CmdMeet(CompanyCommand):
    """
    Ask somebody over to where you are, or go to somebody who has asked.

    Usage:
      meet <names>
      meet/join [name]

    Staff need no invitation, and can move others:
      summon <names>[=<room, or somebody in it>]

    Example:
      meet Bob
    """

    key = "meet"
    aliases = ["meetme", "summon"]
    implied = {"summon": "bring"}

    def bare(self) -> Page:
        return meeting.invite(self.caller, self.find_audience(self.text))

    @switch("join")
    def join(self) -> None:
        meeting.join(self.caller, self.find(self.text) if self.text else None)

    @switch("bring")
    def bring(self) -> Page:
        names, place = self.sides()
        return meeting.bring(self.caller, self.find_audience(names), place)


class CmdBlock(CompanyCommand):
    """
    Stop somebody's pages, mail and invitations.

    Usage:
      block                    whom you have blocked
      block <name>
      block/remove <name>

    It holds for all of your characters, against all of theirs, but not
    against staff. They are not told, until they try.
    """

    key = "block"
    aliases = ["unblock"]
    implied = {"unblock": "remove"}

    def bare(self) -> Page:
        return blocking.add(self.caller, self.find(self.text)) if self.text else blocking.show(self.caller)

    @switch("remove")
    def remove(self) -> Page:
        return blocking.remove(self.caller, self.text)
