"""A scene that a player begins is a log, and no power."""

import pytest
from django.test import Client

from evennia_changeling.world.mechanics.prose import HOUR, MINUTE
from evennia_changeling.world.services.kernel import people
from evennia_changeling.world.services.kernel.scene_record import scene_in
from evennia_changeling.world.services.ledger import audit
from tests.dice import hits


def page(path):
    response = Client().get(path)
    return response.status_code, response.content.decode()


@pytest.fixture
def played(table, ann, bob, dice):
    table.cat = table.player("Cat")
    ann("scene/start Tea <b>"), ann(":pours."), bob(":drinks."), bob("ooc afk")
    dice.load(9, 7)
    bob("roll 1"), ann("roll/private 1"), ann("stat wits=3")


def test_those_present_are_told_and_scenes_count_up(table, ann, bob, staff):
    for number in (1, 2, 3):
        staff("npc/spawn briarwolf")
        ann("scene/start")
        assert f"Ann begins scene {number}." in (told := bob.heard()) and "scene/decline" in told
        ann("scene/stop")
    listed = ann("ledger scene=2")
    assert "scene/start" in listed and "in scene 2" in ann(f"ledger {listed.split('#')[1].split()[0]}")


def test_it_gives_no_power(table, ann, bob, staff, dice):
    staff("chargen/approve Bob"), staff("condition/add Bob=spooked for the scene"), staff("npc/spawn briarwolf")
    ann("scene/start")
    lines = ("sheet Bob", "hurt Bob=1 lethal", "xp/award Bob=1", "undo", "scene/board", "npc/spawn briarwolf")
    for line in (*lines, "npc/pose Briarwolf=sits.", "pemit Bob=x", "bp/call Bob=3", "scene/lend Bob"):
        ann.refused(line)
    assert "nothing to join" in bob.refused("scene/join")
    dice.load(7), ann.heard()
    bob("roll/private 1")
    assert "[7]" not in ann.heard() + ann("scene/log all")
    assert "Only whoever" in bob.refused("scene/stop")
    ann("scene/stop")
    assert bob.sheet.condition("spooked")


def test_new_scenes_do_not_renew_what_is_paid_once_a_scene(ann, staff, dice):
    staff("chargen/approve Ann")
    for _ in range(2):
        staff("clarity/heal Ann=all"), ann("scene/start")
        dice.load(hits(5, of=7), 2)
        ann("bp/roll 5"), ann("scene/stop")
    assert ann.sheet.beats == 1


def test_effects_last_while_people_pose_and_it_ends_when_they_stop(table, ann, bob):
    ann("scene/start"), ann("condition/add spooked for the scene")
    for _ in range(3):
        table.wait(50 * MINUTE), bob(":talks.")
    assert ann.sheet.condition("spooked")
    table.wait(61 * MINUTE)
    assert not ann.sheet.condition("spooked") and scene_in(table.room.id)
    table.wait(5 * HOUR)
    assert not scene_in(table.room.id) and "Nobody has posed for 6 hours" in ann.heard()


def test_anyone_can_end_one_whose_host_has_gone(table, ann, bob):
    ann("scene/start"), ann.go(table.new_room("Cellar"))
    assert "Bob ends scene 1" in bob("scene/stop")


def test_starting_has_limits(table, ann):
    for number in range(5):
        ann("scene/start"), ann.go(table.new_room(f"Room {number}"))
    assert "5 scenes" in ann.refused("scene/start")
    ann("scene/stop 1")
    for _ in range(5):
        ann("scene/start"), ann("scene/stop")
    assert "10 times in an hour" in ann.refused("scene/start")


def test_the_story_leaves_out_bookkeeping_remarks_and_what_was_undone(played, table, ann, bob, staff, dice):
    dice.load(3)
    staff(f"undo {bob('roll 1').entry}=slip")
    bob.go(table.new_room("Cellar"))
    story, whole = ann("scene/log"), ann("scene/log all")
    assert all(words in story for words in ("Ann pours.", "Bob drinks.", "[9]", "[7]"))
    for words in ("afk", "Wits 3", "[3]", "undoes", "begins scene", "leaving"):
        assert words not in story and words in whole


def test_pose_order_nudges_whoever_has_waited_longest(table, ann, bob):
    cat = table.player("Cat")
    ann("scene/start"), ann(":one."), bob(":two.")
    assert "your turn" in ann.heard()
    cat("emit Three."), ann("ooc typing"), ann(":four.")
    assert "your turn" in bob.heard() and "your turn" not in cat.heard()
    assert [line.split()[-4] for line in ann("scene/order").splitlines()[2:5]] == ["Bob", "Cat", "Ann"]
    bob("scene/pass")
    assert "your turn" in cat.heard()
    ann("scene/nudge off"), cat(":five.")
    assert "your turn" not in ann.heard()


def test_one_who_declines_is_out_of_the_log(played, ann, bob, staff):
    bob("scene/decline"), bob(":tells a secret.")
    assert "tells a secret" in ann.heard()
    assert "Bob" not in ann("scene/log all") + ann("scene/export all")
    assert "Bob drinks" in (log := staff("scene/log")) and "secret" not in log
    ann("scene/stop"), ann("scene/share")
    status, text = page("/logs/1/")
    assert status == 200 and "Ann pours" in text and "Bob" not in text
    assert "public without you" in bob.refused("scene/logged")


def test_a_log_is_public_only_when_it_is_over_and_all_in_it_agree(played, table, ann, bob):
    assert "when Bob types scene/share 1" in ann("scene/share")
    ann("scene/stop")
    assert page("/logs/1/")[0] == 404 and "Tea" not in page("/logs/")[1] and page("/scenes/1/")[0] == 302
    assert "no part in the story" in table.cat.refused("scene/share")
    assert "now public, at /logs/1/" in bob("scene/share")
    status, text = page("/logs/1/")
    assert status == 200 and "Cast: Ann, Bob." in text and "Tea &lt;b&gt;" in text and "[9]" in text
    assert not any(words in text for words in ("[7]", "afk", "Wits", "Cat"))
    assert "Ann, Bob" in page("/logs/")[1] and Client().get("/scenes/1/").url == "/logs/1/"
    bob("scene/unshare")
    assert page("/logs/1/")[0] == 404
    assert list(audit.disagreements()) == []


def test_agreeing_early_does_not_speak_for_one_who_poses_later(played, table, ann, bob):
    ann("scene/share"), bob("scene/share"), table.cat(":confesses."), ann("scene/stop")
    assert page("/logs/1/")[0] == 404
    table.cat("scene/share")
    assert "confesses" in page("/logs/1/")[1]


def test_staff_open_a_log_to_attendees_but_cannot_publish_for_them(ann, staff):
    staff("scene/start"), ann(":bows."), staff(":nods."), staff("scene/stop"), staff("scene/share")
    assert page("/logs/1/")[0] == 404
    ann("scene/share")
    assert page("/logs/1/")[0] == 200
    staff("scene/unshare 1")
    assert page("/logs/1/")[0] == 404


def test_a_lent_storyteller_runs_a_few_npcs_that_go_with_the_scene(table, ann, bob, staff):
    staff("npc/spawn briarwolf=Old Grey"), ann("scene/start"), staff("scene/lend Ann")
    assert "briarwolf" in ann("npc") and "Only builders" in ann.refused("npc briarwolf")
    ann("npc/spawn 6 briarwolf")
    assert "6 NPCs in play" in ann.refused("npc/spawn briarwolf")
    ann.refused("npc/dismiss Old Grey"), ann.refused("stat Pale Briarwolf/strength=5")
    ann("npc/dismiss Tall Briarwolf"), ann("npc/pose Pale Briarwolf=growls."), ann("scene/emit Fog.")
    assert "Pale Briarwolf growls." in (seen := bob.heard()) and "[Ann] Fog." in seen
    ann("scene/stop"), table.wait(2 * MINUTE)
    assert [each.key for each in table.room.contents if people.is_npc(each)] == ["Old Grey"]
