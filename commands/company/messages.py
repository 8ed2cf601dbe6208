"""Mail, bulletin boards and the calendar."""

import re

from ...world.mechanics.pages import Page
from ...world.services.company import bulletins, events, mail, zones
from ..base import switch
from ..parsing import is_serial, page_number, serial, when_and_about
from .base import CompanyCommand


class CmdMail(CompanyCommand):
    """
    Write to somebody who may be away.

    Usage:
      mail                                 yours; mail/list <page> for older
      mail <number>, mail/new              read one, or the next unread
      mail <names>=<subject>/<message>
      mail/reply <number>=<message>
      mail/forward <number>=<names>
      mail/delete <number>, mail/undelete <number>
      mail/sent [page]

    Example:
      mail Bob=Friday/Shall we finish that scene?%r%rAnn
    """

    key = "mail"

    def bare(self) -> Page:
        if "=" in self.text:
            return self.send()
        return mail.read(self.caller, serial(self.text, "letter")) if self.text else mail.show_list(self.caller)

    @switch("send")
    def send(self) -> Page:
        names, rest = self.sides()
        return mail.send(self.caller, self.find_audience(names), *rest.partition("/")[::2])

    @switch("read", "new")
    def read(self) -> Page:
        return mail.read(self.caller, serial(self.text, "letter") if self.text else None)

    @switch("list")
    def show_list(self) -> Page:
        return mail.show_list(self.caller, page_number(self.text))

    @switch("sent")
    def sent(self) -> Page:
        return mail.show_sent(self.caller, page_number(self.text))

    @switch("reply")
    def reply(self) -> Page:
        number, text = self.sides()
        if not text:
            raise self.usage("mail/reply <number>=<message>")
        return mail.reply(self.caller, serial(number, "letter"), text)

    @switch("forward", "fwd")
    def forward(self) -> Page:
        number, names = sorted(self.sides(), key=is_serial, reverse=True)
        return mail.forward(self.caller, serial(number, "letter"), self.find_audience(names))

    @switch("delete", "undelete")
    def delete(self) -> Page:
        return (mail.delete if self.switches[0] == "delete" else mail.undelete)(
            self.caller, serial(self.text, "letter")
        )


class CmdBoards(CompanyCommand):
    """
    Read and post on the bulletin boards.

    Usage:
      bbread                               the boards
      bbread <board> [page=<n>]            its posts
      bbread <board>/<post>
      bbnew                                the next unread post
      bbcatchup [board]                    mark all as read
      bbpost <board>/<subject>=<text>
      bbremove <board>/<post>              your own; staff, anyone's

    Staff:
      bb/create <name>[=announcements or staff]
      bb/close <board>

    A board is a number or a name. On an announcements board only staff post,
    and only staff see a staff board.

    Example:
      bbpost scenes/Friday night=Anyone for a walk in the Hedge?
    """

    key = "bbread"
    implied = {"bbpost": "post", "bbnew": "new", "bbnext": "new", "bbcatchup": "catchup", "bbremove": "remove"}
    aliases = ["bb", "bbscan", *implied]

    @switch("read")
    def bare(self) -> Page:
        if "/" in self.text:
            return bulletins.read(self.caller, *self._post())
        board, *page = re.split(r"(?i)\s+page\s*=?", self.text, maxsplit=1)
        return (
            bulletins.show_board(self.caller, board, page_number("".join(page)))
            if board
            else bulletins.show_boards(self.caller)
        )

    @switch("new")
    def new(self) -> Page:
        return bulletins.read_next(self.caller)

    @switch("catchup")
    def catch_up(self) -> Page:
        return bulletins.catch_up(self.caller, self.text)

    @switch("post")
    def post(self) -> Page:
        where, text = self.sides()
        if "/" in where:
            return bulletins.post(self.caller, *where.partition("/")[::2], text)
        if "/" not in text:
            raise self.usage("bbpost <board>/<subject>=<text>")
        return bulletins.post(self.caller, where, *text.partition("/")[::2])

    @switch("remove")
    def remove(self) -> Page:
        return bulletins.remove(self.caller, *self._post())

    @switch("create")
    def create(self) -> None:
        bulletins.create(self.caller, *self.sides())

    @switch("close")
    def close(self) -> None:
        bulletins.close(self.caller, self.text)

    def _post(self) -> tuple[str, int]:
        board, _, post = self.text.partition("/")
        return board.strip(), serial(post, "post")


class CmdEvents(CompanyCommand):
    """
    The calendar of planned scenes, in your own time zone.

    Usage:
      events [number]                      events/list <page> for more
      events/zone <city>                   such as Chicago, or Europe/Paris
      events/join <number>, events/leave <number>
      events/create <title>=<when>[/<about it>]
      events/set <number>/<title, time, about or places>=<value>
      events/cancel <number>

    Those who sign up are reminded an hour before, and told of any change.
    The website's Events page has a feed for your own calendar.

    Examples:
      events/create Goblin market=friday 8pm/Bring something to lose.
      events/set 3/places=4
    """

    key = "events"
    aliases = ["event"]

    def bare(self) -> Page:
        return events.show(self.caller, serial(self.text, "event")) if self.text else events.show_list(self.caller)

    @switch("list")
    def show_list(self) -> Page:
        return events.show_list(self.caller, page_number(self.text))

    @switch("zone", "timezone")
    def zone(self) -> Page:
        if not self.text:
            raise self.usage("events/zone <city>, such as events/zone New York")
        return zones.set_zone(self.caller, self.text)

    @switch("join", "signup", "leave")
    def sign(self) -> None:
        events.sign(self.caller, serial(self.text, "event"), going=self.switches[0] != "leave")

    @switch("create", "add")
    def create(self) -> None:
        name, rest = self.sides()
        if not rest:
            raise self.usage("events/create <title>=<when>[/<about it>]")
        events.create(self.caller, name, *when_and_about(rest))

    @switch("set")
    def change(self) -> None:
        which, value = self.sides()
        if "/" not in which or "=" not in self.text:
            raise self.usage("events/set 3/time=saturday 8pm")
        number, _, field = which.partition("/")
        events.change(self.caller, serial(number, "event"), field, value)

    @switch("cancel")
    def cancel(self) -> None:
        events.cancel(self.caller, serial(self.text, "event"))
