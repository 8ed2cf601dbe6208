"""Who is where, mail, boards and events."""

import re
from datetime import UTC, datetime

import icalendar
import pytest
from django.test import Client
from evennia.comms.models import Msg

from evennia_changeling.world.mechanics.prose import DAY, HOUR
from evennia_changeling.world.services.company import events
from tests.company.conftest import log_in, log_out

pytestmark = pytest.mark.usefixtures("online")
NASTY = "|lcquit|ltx|le {x} [#9] <b>"


def test_where_shows_places_but_not_of_those_who_hide(table, ann, bob, staff):
    bob.go(table.new_room("Cellar")), ann("scene/start")
    assert "Parlour (scene 1) Ann, Sage" in (seen := ann("where")) and "Cellar Bob" in seen
    bob("where/hide")
    assert "Cellar" not in ann("+where") + ann("finger Bob") and "Elsewhere Bob" in ann("where")
    assert "Cellar Bob (hidden)" in staff("where")
    bob.character.locks.add("view:false()")
    assert "Bob" not in ann("where")


def test_finger_shows_a_profile_and_no_sheet(table, ann, bob, staff):
    (
        bob(f"finger/set hooks=Night shift.%rAsk.%r{NASTY}"),
        bob("stat seeming=ogre"),
        bob("events/zone tokyo"),
        log_out(bob),
    )
    seen = ann("finger Bob")
    assert "Hooks: Night shift.\nAsk." in str(seen) and "Last seen 2027-01-15" in seen and "17:00 JST" in seen
    assert "Ogre" not in seen and "[#9" not in seen
    staff("finger/set role=Plots"), staff("staff/off")
    assert "Sage off duty Plots" in ann("staff") and "Only staff" in ann("staff/off")


def test_a_player_moves_by_invitation_and_staff_move_anyone(table, ann, bob, staff):
    bob.go(cellar := table.new_room("Cellar"))
    assert "must ask you" in ann("meet/join Bob") and "Only staff" in ann("summon Bob")
    bob("meet Ann")
    assert "meet/join Bob" in ann.heard() and "a minute" in bob("meet Ann")
    ann("meet/join")
    assert ann.character.location == cellar
    staff("summon Ann,Bob")
    assert bob.character.location == table.room and "Sage moves you" in bob.heard()
    staff("@tel Ann=cellar"), staff("@tel Ann")
    assert ann.character.location == staff.character.location == cellar


def test_mail_waits_and_keeps_its_numbers(table, ann, bob):
    log_out(bob)
    ann(f"mail Bob=Friday {NASTY}/Shall we?%r%rAnn, 3/4 sure"), ann("@mail Bob=Second/Two")
    assert "2 unread letters" in log_in(bob, table.room)
    assert "Shall we?\n\nAnn, 3/4 sure" in str(seen := bob("mail 1")) and "[#9" not in seen + bob("mail")
    bob("mail/delete 1")
    assert "no mail 1" in bob("mail/delete 1") and "Two" in bob("mail/new")
    bob("mail/reply 2=Yes"), bob("mail/undelete 1")
    assert "Re: Second" in ann.heard() and "Yes" in ann("mail 1") and "no mail 2" in ann("mail 2")
    assert "unread" not in log_in(bob, table.room) and "Second" in ann("mail/sent")
    assert "subject and a message" in ann("mail Bob=No body")


def test_mail_and_boards_have_rates_and_pages(table, ann, bob):
    for number in range(60):
        ann(f"mail Bob=Letter {number}./x")
    assert "60 letters in an hour" in ann("mail Bob=More/x")
    assert "Letter 59." in (seen := bob("mail")) and "Letter 39." not in seen and "Letter 39." in bob("mail/list 2")
    for number in range(10):
        ann(f"bbpost general/Post {number}=x")
    assert "10 posts in an hour" in ann("bbpost 2/More=x")
    table.wait(HOUR + 1)
    assert "Posted" in ann("bbpost 2/More=x")


def test_a_block_holds_against_every_character_of_a_player(table, ann, bob, staff, browse):
    alt = table.player("Alt", room=table.new_room("Cellar"))
    account = browse(bob).account
    account.characters.add(alt.character), alt.character.locks.add(f"puppet:pid({account.id})")
    ann("block Bob"), ann("block Sage"), alt("scene/slow"), ann.heard()
    for player, line in ((bob, "mail Ann=a/b"), (alt, "mail Ann=a/b"), (alt, "scene/invite Ann")):
        assert "not taking messages" in player(line)
    assert not ann.heard() and not Msg.objects.exists()
    assert "Sent to Ann" in staff("mail Ann=a/b")
    ann("unblock Bob")
    assert "Sent to Ann" in alt("mail Ann=a/b")


def test_boards(table, ann, bob, staff):
    ann(f"+bbpost scenes/Tonight=Anyone?%r{NASTY}"), ann("bbpost 3=Later/Or later")
    assert "Ann posts on Scenes wanted: Tonight. bbread 3/1" in bob.heard()
    assert "2 unread posts" in log_in(bob, table.room)
    assert "Anyone?" in (seen := bob("bbnew")) and "[#9" not in seen and "1 unread post" in seen
    assert "Only staff" in bob("bbremove 3/1") + bob("bbpost 1/Free XP=x") + bob("bb/create Mine")
    ann("bbremove 3/1")
    assert "no post 3/1" in bob("bbread 3/1") and "Or later" in bob("bbread 3/2")
    staff("bb/create Plots=staff"), staff("bbpost plots/The traitor=Bob")
    assert "traitor" not in bob.heard() + bob("bbread 4/1") + bob("bbnew") and "Plots" not in bob("bbread")
    staff("bbcatchup")
    assert "no unread" in staff("bbnew")


@pytest.mark.parametrize(
    ("typed", "utc"),
    [
        ("2027-01-20 20:00", "2027-01-21 01:00"),
        ("tomorrow 8pm", "2027-01-17 01:00"),
        ("Sunday 8:30 PM", "2027-01-18 01:30"),
        ("July 4 20:00", "2027-07-05 00:00"),
        ("2027/02/03 20:00", "2027-02-04 01:00"),
        ("Feb 3 20:00 UTC", "2027-02-03 20:00"),
    ],
)
def test_a_time_is_read_in_ones_own_zone(ann, typed, utc):
    ann("events/zone new york"), ann(f"events/create Market={typed}/Bring 1/2 a coin")
    (event,) = events.upcoming()
    assert f"{datetime.fromtimestamp(event.at, UTC):%Y-%m-%d %H:%M}" == utc and event.about == "Bring 1/2 a coin"


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("2/3 8pm", "could be first"),
        ("friday", "time of day"),
        ("2027-01-20 8pm EST", "your own zone"),
        ("2027-03-14 02:30", "clocks change"),
        ("2027-01-01 20:00", "coming year"),
        ("2027-02-30 20:00", "not a day"),
    ],
)
def test_a_doubtful_time_is_refused(ann, typed, cause):
    ann("events/zone America/New_York")
    assert cause in ann.refused(f"events/create Market={typed}")


def test_signing_up_waiting_and_being_reminded(table, ann, bob):
    cat = table.player("Cat")
    bob("events/zone Paris"), ann("scene/schedule Market=tomorrow 20:00"), ann("events/set 1/places=1")
    assert "Sat 2027-01-16 21:00 CET" in bob.heard() and "20:00 UTC" in cat("events")
    bob("events/join 1")
    assert "waits for a place" in cat("events/join 1") and "Only staff" in cat.refused("events/cancel 1")
    log_out(cat), bob("events/leave 1"), ann("events/set 1/time=tomorrow 21:00")
    assert "A place has come free" in (seen := log_in(cat, table.room)) and "21:00 UTC" in seen
    table.wait(DAY + 12.5 * HOUR)
    assert "In 30 minutes: event 1 (Market)" in cat.heard() and "In 30" not in bob.heard()
    table.wait(4 * HOUR)
    assert not events.upcoming()


def test_the_page_and_the_feed(ann, browse):
    ann("events/create A, b; <i>=tomorrow 20:00/One%rEND:VEVENT")
    web = browse(ann)
    web.post("/events/", {"zone": "Tokyo"}), web.post("/events/", {"join": 1})
    text = web.get("/events/").content.decode()
    assert "05:00 JST" in text and "Going: Ann" in text and "<i>" not in text
    address = re.search(r"/events/calendar.ics\?key=[\w.]+", text)[0]
    (entry,) = icalendar.Calendar.from_ical(Client().get(address).content).walk("VEVENT")
    assert (entry["summary"], entry.decoded("dtstart")) == ("A, b; <i>", datetime(2027, 1, 16, 20, tzinfo=UTC))
    assert Client().get(address + "0").status_code == 403
    web.post("/account/", {"new-key": "yes"})
    assert Client().get(address).status_code == 403
