"""Scenes that go on for days."""

import pytest
from evennia.utils.create import create_object

from evennia_changeling.world.mechanics.prose import DAY, HOUR
from evennia_changeling.world.services.fights.record import fight_of
from evennia_changeling.world.services.kernel.scene_record import scene_in
from evennia_changeling.world.services.ledger import audit
from tests.company.conftest import log_in, log_out
from tests.dice import hits


@pytest.fixture
def slow(online, table, ann, bob):
    ann("scene/start Letters"), ann(":begins."), ann("scene/slow"), bob("scene/join 1")
    ann.heard()
    return ann.character.location


def test_it_takes_a_room_of_its_own_and_moves_nobody_else(slow, table, ann, bob):
    assert slow != table.room and bob.character.location == table.room
    assert "Bob begins scene 2" in bob("scene/start")
    bob(":chats with another.")
    assert "chats" not in ann.heard() + ann("scene/log all")
    bob("scene/go 1")
    assert bob.character.location == slow
    ann("scene/stop")
    assert ann.character.location == bob.character.location == table.room


def test_it_is_played_from_elsewhere(slow, table, ann, bob, dice):
    cat = table.player("Cat")
    ann(":sets down the cup.")
    assert "<Scene 1> Ann sets down the cup." in bob.heard()
    dice.load(9)
    assert "<Scene 1> Bob shrugs.\n    Well?" in str(bob("scene/pose shrugs.%r%tWell?"))
    assert "In scene 1 (Letters):" in bob("scene/roll 1=1 for luck")
    assert "Bob shrugs." in (seen := ann.heard()) and "[9]" in seen and "your turn" in seen
    assert not cat.heard()
    for line in ("scene/pose 1=barges in.", "scene/join 1", "scene/go 1", "scene/log 1", "scene/invite 1=Cat"):
        assert "no such scene" in cat.refused(line)


def test_one_who_returns_is_shown_what_they_missed_once(slow, table, ann, bob):
    bob("scene/pose waits."), log_out(bob)
    for number in range(12):
        ann(f":writes letter {number}.")
    table.wait(3 * DAY)
    seen = log_in(bob, table.room)
    assert "letter 2." in seen and "letter 11." in seen and "letter 1." not in seen and "Bob waits" not in seen
    assert "2 earlier lines" in seen and "your turn to pose in scene 1" in seen
    assert "letter" not in log_in(bob, table.room)


def test_a_guest_is_invited_and_reads_from_then_on(slow, table, ann):
    cat = table.player("Cat")
    ann(":whispers of the past."), ann("scene/invite Cat"), ann(":opens the door.")
    assert "scene/join 1" in cat.heard() and "invited" in cat("scene/list")
    assert "scene/join 1 first" in cat.refused("scene/pose enters.")
    assert "opens the door" in (seen := cat("scene/join")) and "the past" not in seen
    cat("scene/go"), cat("scene/leave")
    assert cat.character.location == table.room
    ann(":is alone.")
    assert "alone" not in cat.heard() + cat("scene/log 1")


def test_it_is_posed_in_from_its_page(slow, table, ann, bob, browse, dice):
    web = browse(bob)
    log_out(bob)
    ann(":asks a question.")
    assert "Ann asks a question." in web.get("/scenes/1/").content.decode()
    assert web.post("/scenes/1/act/", {"do": "pose", "text": ":answers.\r\n\r\n<b>No</b>."}).status_code == 302
    assert "Bob answers.\n\n<b>No</b>." in str(ann.heard())
    assert (
        "not sent twice"
        in web.post("/scenes/1/act/", {"do": "pose", "text": ":answers.\r\n\r\n<b>No</b>."}).content.decode()
    )
    refused = web.post("/scenes/1/act/", {"do": "pose", "text": "word " * 3000 + "end"}).content.decode()
    assert "limit is 12,000" in refused and "word end</textarea>" in refused
    dice.load(9)
    rolled = web.post(
        "/scenes/1/act/", {"do": "typed", "pool": "1", "text": "Half a pose"}, follow=True
    ).content.decode()
    assert "[9]" in rolled and "Half a pose</textarea>" in rolled
    assert "asks a question" not in log_in(bob, table.room)
    stranger = browse(table.player("Eve", room=table.new_room("Far")))
    forged = {"do": "pose", "text": "Mine.", "as": bob.character.id}
    assert stranger.post("/scenes/1/act/", forged).status_code == 404 and "Mine" not in ann("scene/log")


def test_a_fight_in_it_has_its_own_clock_and_is_fought_from_afar(slow, table, ann, bob, dice):
    ann("stat brawl=2"), bob("stat brawl=2")
    dice.load(1, 9)
    assert "Bob must choose to fight" in ann.refused("combat/start Bob=turn_minutes=15")
    assert "1 day to answer" in ann("combat/start =turn_minutes=1440")
    bob("combat/join")
    log_out(bob), table.wait(15 * HOUR)
    assert "a move in fight" in log_in(bob, table.room)
    table.wait(HOUR)
    assert fight_of(bob.character.id).awaited == (bob.character.id,)
    dice.load(hits(1, of=2))
    assert "It hits Ann" in bob("combat/attack Ann")
    assert "must end first" in ann.refused("scene/stop") and "in a fight" in bob.refused("scene/leave 1")
    table.wait(DAY + 1)
    assert "Time is up for Ann" in bob.heard()
    assert list(audit.disagreements()) == []


def test_a_long_clock_cannot_be_put_on_anyone_else(slow, table, ann, bob, staff, dice):
    cat = table.player("Cat")
    assert "joined this slow scene" in ann.refused("combat/start Cat")
    assert "from 15 to 2880" in ann.refused("combat/start Bob=turn_minutes=1")
    assert "Only a storyteller" in bob.refused("combat/start Cat=turn_minutes=1440")
    dice.load(1, 9)
    staff("combat/start Bob vs Cat=turn_minutes=60")
    assert fight_of(cat.character.id).turn_time == HOUR
    assert "cannot just vanish" in bob.refused("scene/go 1") + cat.refused("scene/slow")


def test_slowing_down_can_be_undone_and_old_rooms_are_cleared(slow, table, ann, bob, staff):
    ann("scene/stop"), table.wait(8 * DAY)
    bob("scene/start")
    entry = bob("scene/slow").entry
    assert not slow.pk
    staff(f"undo {entry}=no")
    assert scene_in(table.room.id).number == 2
    ann(":is heard.")
    assert "is heard" in ann("scene/log")


def test_a_slow_fight_is_no_shield_from_one_where_you_stand(slow, table, ann, bob, dice):
    ann("combat/start"), ann("scene/back")
    dice.load(1, 9)
    assert "A fight begins: Bob against Ann" in bob("combat/start Ann")
    assert fight_of(ann.character.id).room == table.room.id
    assert list(audit.disagreements()) == []


def test_one_who_was_away_at_the_end_is_shown_it_and_seen_out(slow, table, ann, bob):
    sword = create_object(key="sword", location=slow)
    bob("scene/go 1"), log_out(bob)
    ann(":has the last word."), ann("scene/stop")
    shown = log_in(bob, slow)
    assert "has the last word" in shown and "That scene is over" in shown
    assert bob.character.location == sword.location == table.room
    assert "last word" not in log_in(bob, table.room)


def test_it_is_no_way_out_of_a_cell(slow, table, bob):
    table.room.locks.add("teleport_from:false()")
    assert all("carried out of here" in bob.refused(line) for line in ("scene/slow", "scene/go 1"))


def test_declining_the_log_does_not_lift_the_rate(slow, bob):
    bob("scene/decline 1")
    assert ["was not sent" in bob(f"scene/pose 1=spam {n}") for n in range(21)] == [False] * 20 + [True]


def test_a_loan_takes_its_npcs_along_and_stops_at_anothers_scene(online, table, ann, bob, staff):
    staff("scene/lend Ann"), ann("npc/spawn briarwolf"), ann("scene/slow")
    bob("scene/join 1")
    assert "wherever you are" in bob("scene/join 1")
    assert ann("hurt Bob=1 bashing").entry and ann("npc/dismiss briarwolf").entry
    staff("scene/start")
    assert "not Bob's storyteller" in ann.refused("hurt Bob=1 bashing")
