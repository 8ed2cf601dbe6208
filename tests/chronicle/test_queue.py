"""Staff's one queue."""

import pytest

from evennia_changeling.world.mechanics.prose import DAY
from evennia_changeling.world.models import Entry
from tests.company.conftest import log_in, log_out
from tests.dice import hits


def test_a_request_is_discussed_in_private_and_closed(table, ann, bob, staff):
    ann("request A shop=May I own the laundry?")
    assert "request 1" in staff.heard() and not bob.heard()
    assert "no request 1 that you may read" in bob.refused("request 1") + bob.refused("request/reply 1=Me too")
    assert "A shop" not in bob("request")
    staff("request/assign 1"), staff("request/comment 1=She is angling."), log_out(ann), staff("jobs/reply 1=Which?")
    shown = log_in(ann, table.room)
    assert "Which?" in shown and "wait for you: request 1" in shown and "angling" not in shown + ann("request 1")
    assert "angling" in staff("request 1") and "with Sage" in staff("request/list mine")
    assert "Say why" in staff.refused("request/deny 1")
    staff("request/deny 1=It is taken.")
    assert "It is taken." in ann.heard() and "it was denied" in ann.refused("request/reply 1=But")
    assert "denied" in ann("request/list closed")


@pytest.mark.parametrize("line", ["approve 1", "deny 1=no", "comment 1=hm", "assign 1"])
def test_nobody_judges_their_own(ann, line):
    ann("request A shop=May I?")
    assert "Only staff" in ann.refused(f"request/{line}")


def test_rolls_are_attached_or_made_for_it(ann, bob, staff, dice):
    ann("request Research=The old mill."), dice.load(hits(1, 2), hits(0, 2), hits(2, 2))
    mine, secret = ann("roll 2").entry, bob("roll/private 2").entry
    ann(f"request/attach 1={mine}"), ann.refused(f"request/attach 1={secret}"), ann("request/roll 1=2")
    assert all(words in staff("request 1") for words in (f"attaches #{mine}", "1 success", "2 successes"))


def test_a_reviewed_spend_is_previewed_applied_and_undone_as_one(ann, staff):
    staff("xp/award Ann=6")
    assert "Nothing is spent" in ann("xp/buy wyrd") and ann.sheet.xp == 6
    assert "request 1 already" in ann.refused("xp/buy wyrd=2")
    entries = Entry.objects.count()
    assert "Ann buys Wyrd 2 for 5 XP" in staff("request 1") and Entry.objects.count() == entries
    entry = staff("request/approve 1").entry
    assert (ann.sheet["wyrd"], ann.sheet.xp, Entry.objects.count()) == (2, 1, entries + 1)
    staff(f"undo {entry}=too soon")
    assert (ann.sheet["wyrd"], ann.sheet.xp) == (1, 6) and "Wyrd 1 to 2" in staff("request")


@pytest.mark.parametrize("meanwhile", ["xp/deduct Ann=3", "stat Ann/wyrd=2"])
def test_a_stale_request_says_so_and_applies_nothing(ann, staff, meanwhile):
    staff("xp/award Ann=6"), ann("xp/buy wyrd"), staff(meanwhile)
    assert "gone stale" in staff("request 1") and "gone stale" in staff.refused("request/approve 1")


def test_ordinary_traits_are_instant_unless_the_game_says_otherwise(table, ann, staff):
    staff("xp/award Ann=9"), ann("xp/buy brawl")
    table.house_rules(game={"reviewed_spends": ["skill"], "raise_days": 7})
    ann("xp/buy stealth"), staff("request/approve 1")
    assert (ann.sheet["brawl"], ann.sheet["stealth"]) == (1, 1)
    assert "rise again in 7 days" in ann.refused("xp/buy stealth")
    assert "one step at a time" in ann.refused("xp/buy larceny=2")
    table.wait(7 * DAY + 1)
    assert "request 2" in ann("xp/buy stealth")


@pytest.mark.parametrize("premade", ["night nurse", "courier", "monster hunter"])
def test_a_sheet_of_any_ruleset_joins_the_queue(table, staff, premade):
    eve = table.player("Eve")
    eve(f"chargen/ready {premade}"), eve("chargen/submit"), staff("request 1"), staff("request/deny 1=More history.")
    assert eve.sheet.status == "draft" and "More history." in eve("chargen")
    eve("chargen/submit"), staff("request 2"), staff("request/approve 2")
    assert eve.sheet.status == "approved"


def test_the_board_judges_too(ann, staff, browse):
    staff("xp/award Ann=5"), ann("xp/buy wyrd")
    board = browse(staff)
    assert "Wyrd 1 to 2" in board.get("/board/live/").json()["sections"]["queue"]
    assert "If it is approved" in board.post("/board/act/", {"do": "request-read 1"}).json()["html"]
    board.post("/board/act/", {"do": "request-approve 1", "why": "Well earned."})
    assert ann.sheet["wyrd"] == 2 and "Well earned." in ann("request 1")
    assert "Everyone" in board.post("/board/act/", {"do": "clarity"}).json()["html"]


def test_one_player_cannot_flood_it(ann):
    answers = [ann(f"request Thing {n}x=Please") for n in range(21)]
    assert "request 20" in answers[-2] and "which is the limit" in answers[-1]


def test_a_note_is_private_until_shown_and_loses_approval_when_rewritten(ann, bob, staff):
    ann("note/add Needle=It sews shadows.")
    assert "Needle" not in bob("note Ann/") and "shadows" not in bob.refused("note Ann/Needle")
    assert "not approved" in ann("note/prove needle=Bob")
    ann("note/submit needle"), staff("request/approve 1"), ann("note/show needle")
    assert "approved by Sage" in bob("note Ann/Needle")
    assert "no longer approved" in ann("note/add needle=It sews the sun.")
    ann("note/submit needle"), ann("note/add needle=It grants wishes.")
    assert "gone stale" in staff.refused("request/approve 2")
    assert "Only staff" in ann.refused("note/approve needle") + bob.refused("note/remove Ann/needle")


def test_staff_see_who_is_in_danger(ann, bob, staff):
    bob("touchstone/add Mara"), staff("clarity/hurt Bob=3 mild"), staff("bp/call Ann=2")
    shown = staff("clarity/all")
    assert shown.index("Bob") < shown.index("Ann")
    assert all(words in shown for words in ("1 box from Comatose", "No visit yet", "Owes a breaking point"))
    assert "Only staff" in ann.refused("clarity/all")
