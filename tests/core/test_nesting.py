"""A game's own code can act in the middle of one of our actions, as from a hook."""

import pytest

from evennia_changeling.world.mechanics.errors import Refusal
from evennia_changeling.world.models import Change, Entry
from evennia_changeling.world.services.kernel import runtime
from evennia_changeling.world.services.kernel.access import Right
from evennia_changeling.world.services.kernel.action import act
from evennia_changeling.world.services.ledger import audit, undo


def hurt(action, sheet, amount):
    return action.apply(runtime.rules_for(sheet).hurt(sheet, amount, "bashing", action.dice))


def test_both_writes_stand_in_one_entry_and_are_undone_together(ann, staff):
    before = ann.sheet
    with act(None, "trap") as action:
        loaded_earlier = action.sheet(ann.character, Right.PLAY)
        ann.character.wyrd.spend(3)
        hurt(action, loaded_earlier, 2)
        ann.character.clarity.hurt(1)
    assert (ann.sheet.glamour, ann.sheet.health.damage, ann.sheet.clarity.mild) == (7, 2, 1)
    assert Entry.objects.count() == 1
    assert list(audit.disagreements()) == []
    staff(f"undo {action.entry.pk}=Disarmed")
    assert ann.sheet == before


def test_the_inner_action_reads_what_the_outer_has_done(ann):
    with act(None, "trap") as action:
        hurt(action, action.involve(ann.character.id), 2)
        ann.character.health.hurt(1, "bashing")
        assert ann.character.health.current == 4
        hurt(action, action.involve(ann.character.id), 1)
    assert ann.character.health.current == 3


def test_two_writes_that_cannot_both_stand_are_both_refused(ann):
    with pytest.raises(Refusal, match="Ann's health"), act(None, "trap") as action:
        loaded_earlier = action.involve(ann.character.id)
        ann.character.health.hurt(1, "bashing")
        hurt(action, loaded_earlier, 2)
    assert (ann.character.health.current, Entry.objects.count()) == (7, 0)


def test_an_inner_refusal_that_is_caught_leaves_the_outer_whole(ann, bob):
    with act(None, "trap") as action:
        hurt(action, action.involve(ann.character.id), 2)
        with pytest.raises(Refusal), act(None, "inner") as inner:
            hurt(inner, inner.involve(bob.character.id), 1)
            bob.character.wyrd.spend(1)
            bob.character.wyrd.spend(99)
    assert (ann.character.health.current, bob.character.health.current, bob.sheet.glamour) == (5, 7, 10)
    assert list(audit.disagreements()) == []


def test_an_undo_is_never_part_of_another_entry(ann):
    entry = ann("hurt 1 bashing").entry
    with pytest.raises(Refusal, match="entry of its own"), act(None, "trap"):
        undo.undo(None, entry, "Too soon")
    assert ann.character.health.current == 6


def test_a_rooms_hook_that_acts_as_an_npc_arrives(table, staff, bob, dice, monkeypatch):
    far = table.player("Far", room=table.new_room("Far away"))

    def at_object_receive(npc, *args, **kwargs):
        npc.health.hurt(1, "bashing")
        far.character.sheet.roll("1")

    monkeypatch.setattr(table.room, "at_object_receive", at_object_receive)
    dice.load(8)
    assert "Health 6/7" in staff("npc/spawn thug") + staff("health Thug")
    assert "Far rolls" in far.heard() and "Far rolls" not in bob.heard()
    assert list(audit.disagreements()) == []


def test_the_audit_sees_a_write_that_was_written_over(ann):
    first, second = ann("spend glamour=1").entry, ann("hurt 1 bashing").entry
    earlier, later = (Change.objects.get(entry=each) for each in (first, second))
    Change.objects.filter(entry=second).update(snapshots=[earlier.before, later.after])
    assert list(audit.disagreements()) == [f"Entry #{second} wrote over what #{first} did to sheet {ann.character.id}."]


def test_asking_what_is_in_a_sheet_ends(ann):
    sheet = ann.character.sheet
    assert ("wits" in sheet, "Animal Ken" in sheet, "wots" in sheet, 3 in sheet) == (True, True, False, False)
    assert dict(sheet)["wits"] == 2
    assert "wits" in ann.sheet
    with pytest.raises(TypeError):
        list(ann.sheet)
