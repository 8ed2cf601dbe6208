from datetime import UTC, datetime

import pytest
from django.db import transaction
from evennia.objects.models import ObjectDB
from hypothesis import given, settings
from hypothesis import strategies as st

from evennia_changeling.world.models import Entry, Party, RecordRow, SheetRow
from tests.dice import hits


def test_undo_reverses_a_whole_breaking_point_and_reopens_its_call(ann, bob, staff, dice):
    ann("stat wyrd=5")
    ann("spend willpower=1")
    staff("bp/call Ann=3")
    before = ann.sheet
    dice.load(hits(5, 5), hits(4, 4))
    number = ann("bp/roll").entry
    assert ann.sheet.condition("comatose")
    preview = staff.refused(f"undo {number}")
    assert "Clarity 4/4 (was 0/4)" in preview
    assert "is open again" in preview
    staff(f"undo {number}=Wrong person")
    assert ann.sheet == before
    assert "Wrong person" in ann.heard()
    assert "Clarity 4/4" not in bob.heard()
    assert "severity 3" in ann("bp")
    assert "undone by" in ann(f"ledger {number}")
    assert "already undone" in staff.refused(f"undo {number}=again")


def test_later_entries_are_named_and_can_go_together(ann, bob, staff, dice):
    first = ann("hurt 1 lethal").entry
    shared = staff("xp/award Ann,Bob=1").entry
    bobs = bob("hurt 1 bashing").entry
    dice.load(2)
    ann("roll 1")
    assert f"#{bobs} and #{shared}." in staff.refused(f"undo {first}=no")
    assert f"undo/all {first}" in staff(f"undo {first}")
    staff(f"undo/all {first}=From the top")
    assert [(sheet.xp, sheet.health.damage) for sheet in (ann.sheet, bob.sheet)] == [(0, 0), (0, 0)]


def test_an_undo_can_be_undone(ann, staff):
    first, second = ann("hurt 1 lethal").entry, ann("hurt 1 bashing").entry
    undid_second = staff(f"undo {second}=a").entry
    undid_first = staff(f"undo {first}=b").entry
    assert "Reverse the later undo first" in staff.refused(f"undo {undid_second}=c")
    staff(f"undo {undid_first}=d")
    staff(f"undo {undid_second}=e")
    assert "Health 5/7" in ann("health")
    assert f"#{second}" in staff.refused(f"undo {first}=f")


def test_a_stopped_scene_cannot_come_back_over_a_new_one(staff):
    staff("scene/start One")
    stopped = staff("scene/stop").entry
    staff("scene/start Two")
    assert "Another scene" in staff.refused(f"undo {stopped}=oops")


def test_deleting_a_character_leaves_the_ledger_whole(ann, staff):
    number = ann("hurt 2 lethal").entry
    ann.character.delete()
    assert "Ann takes 2 lethal" in staff("ledger Ann")
    assert "Health 7/7" in staff(f"undo {number}=for the record")


def test_the_ledger_filters_and_pages(table, ann, bob, staff):
    ann("stat wits=3")
    table.wait(3 * 86400)
    staff("scene/start")
    for _ in range(16):
        staff("xp/award Ann=1")
    today = datetime.fromtimestamp(table.clock.now, UTC).date()
    assert ann("ledger").count("xp/award") == 15
    assert ann("ledger page=2").count("xp/award") == 1
    assert "xp/award" not in ann("ledger kind=stat")
    assert "Wits 3" not in ann(f"ledger since={today} page=2")
    assert "no such entries" in staff(f"ledger Ann kind=stat date={today}")
    assert "Wits 3" not in staff(f"ledger scene={RecordRow.objects.get().pk} page=2")
    assert "no such entries" in bob("ledger Ann")


def test_a_private_roll_can_be_proved(ann, bob, dice):
    dice.load(9)
    number = ann("roll/private 1").entry
    bob.refused(f"ledger/show {number}=Bob")
    ann(f"ledger/show {number}=Bob")
    assert "1 die [9]" in bob.heard()


ACTIONS = (
    *("hurt {}=3 lethal", "heal {}=2", "clarity/hurt {}=2 mild", "clarity/hurt {}=1 severe", "clarity/heal {}=all"),
    *("bp/call {}=5 hidden=1", "bp/force {}", "bp/cancel {}", "bp/amend {}=2", "stat {}/wyrd=6", "stat {}/wits=1"),
    *("xp/award here=6 beats", "xp/award {}=1 icon", "xp/buy {}/allies", "chargen/approve {}", "chargen {}=lost"),
    *("condition/accept {}=confused", "condition/resolve {}=confused", "condition/add {}=spooked for the scene"),
    *("touchstone/lose {}/1", "touchstone/replace {}/1=Tom", "touchstone/visit {}/1", "spend {}/glamour=2"),
    *("roll/wp {}=wits", "roll/extended {}=wits=9", "roll/contest Ann,Bob=wits", "scene/start", "scene/stop"),
)


def test_any_run_of_actions_undone_in_reverse_restores_everything(table, ann, bob, staff, dice):
    staff("xp/award Ann,Bob,Sage=1")
    start = list(SheetRow.objects.order_by("pk").values("state", "status", "ruleset", "due_at"))
    last = Entry.objects.latest("pk").pk

    @settings(max_examples=25)
    @given(st.lists(st.tuples(st.sampled_from(ACTIONS), st.sampled_from(["Ann", "Bob"])), min_size=5, max_size=20))
    def check(actions):
        dice.run_free(len(actions))
        with transaction.atomic():
            for line, name in actions:
                staff(line.format(name))
            for number in list(Entry.objects.filter(pk__gt=last).order_by("-pk").values_list("pk", flat=True)):
                assert f"undoes #{number}" in staff(f"undo {number}=test")
            assert list(SheetRow.objects.order_by("pk").values("state", "status", "ruleset", "due_at")) == start
            assert not RecordRow.objects.filter(open=True).exists()
            assert not Party.objects.exists()
            transaction.set_rollback(True)

    check()


def test_undoing_a_scenes_opening_cannot_hide_its_log(ann, staff):
    opening = staff("scene/start").entry
    ann("say For the record.")
    for line in (f"undo {opening}", f"undo {opening}=Wrong room", f"undo/all {opening}=Wrong room"):
        assert "whole log would go with it" in staff.refused(line)
    staff("scene/stop")
    assert "undoes" in staff(f"undo {staff('scene/start').entry}=Nothing was played")


@pytest.mark.parametrize(
    ("ruleset", "wound", "period"),
    [("lost", "1 bashing", 900), ("dreaming", "1 real", 86400), ("skirmish", "1", 5 * 86400)],
)
def test_what_time_did_stays_undone_until_its_time_has_passed_again(table, ann, staff, ruleset, wound, period):
    ann(f"chargen {ruleset}")
    hurt, full = ann(f"hurt {wound}").entry, ann.character.health.maximum
    table.wait(period)
    staff(f"undo {ann.heard().entry}=Too soon")
    table.wait(60)
    assert ann.character.health.current == full - 1
    table.wait(period)
    assert ann.character.health.current == full
    staff(f"undo {ann.heard().entry}=Still too soon")
    assert "undoes" in staff(f"undo {hurt}=It never happened")


def test_undoing_a_roll_brings_back_its_draft_unless_there_is_a_newer(table, ann, staff, dice):
    dice.then = lambda sides: 2
    ann("bp/set pool=4 situational=1 reason=The mirror")
    staff(f"undo {ann('bp/roll').entry}=Again")
    assert "The mirror" in ann("bp")
    entry = ann("bp/roll").entry
    ann("bp/set pool=2 reason=Another"), staff(f"undo {entry}=Again")
    assert "Another" in ann("bp")
    ann("chargen/ready courier"), ann("cast/set hopscotch realms=fae 1")
    staff(f"undo {ann('cast/roll').entry}=Again")
    assert "casts Hopscotch" in ann("cast/roll")


def test_all_that_ran_in_a_room_ends_when_it_is_destroyed(table, ann, bob, staff, dice):
    cellar = table.new_room("Cellar")
    for each in (ann, bob, staff):
        each.go(cellar)
    dice.run_free()
    staff("scene/start"), staff("place freehold"), staff("npc/trigger the hunt"), staff("npc/encounter shakedown")
    ann("say Is the roof sound?")
    cellar.delete()
    table.wait(1), table.wait(1)
    assert list(RecordRow.objects.filter(open=True).values_list("kind")) == []
    assert not ObjectDB.objects.filter(db_key="scene recorder").exists()
    assert not ann.sheet.in_fight
    assert "Cellar is gone" in ann.heard()
    assert "Is the roof sound?" in ann("scene/log")
