"""A draft can be set to anything, so it touches no approved sheet."""

import pytest

from tests.dice import hits

HOLLY = "cast holly strike realms=fae 2 target={}"
BALM = "cast heather balm realms=fae 2 target={}"


def test_a_draft_cannot_bring_an_approved_player_into_a_fight_nor_be_brought(ann, approved):
    bob = approved("Bob")
    ann("stat wyrd=10"), ann("stat dex=10 firearms=10"), ann("gear/give rifle")
    assert "only a storyteller can put them in one fight" in ann.refused("combat/start Bob")
    assert "only a storyteller" in bob.refused("combat/start Ann")
    ann("combat/start")
    assert "only a storyteller" in bob.refused("combat/join")


def test_a_draft_cannot_join_approved_players_who_are_fighting(ann, approved, dice):
    bob, _ = approved("Bob"), approved("Cat")
    dice.load(10, 1)
    bob("combat/start Cat")
    assert "only a storyteller" in ann.refused("combat/join Bob")


def test_staff_can_put_a_draft_in_a_fight_and_it_then_stays_as_it_is(ann, approved, staff, dice):
    approved("Bob")
    ann("hurt 1 lethal"), ann("spend willpower=1")
    dice.load(10, 1)
    staff("combat/start Ann vs Bob")
    for line in ("heal all", "stat dex=5", "gear/give rifle", "regain willpower=1", "condition/add shaken"):
        assert "stays as it is" in ann.refused(line)
    staff("combat/stop")
    assert ann("heal all").entry


def test_drafts_play_freely_with_each_other(ann, bob, dice):
    for player in (ann, bob):
        player("chargen dreaming"), player("stat dragons ire=4 fae=2")
    dice.load(hits(2, of=6), hits(0, of=bob.sheet["stamina"]))
    ann(HOLLY.format("Bob"))
    assert bob.sheet.wounds.aggravated == 2
    dice.run_free()
    ann("combat/start Bob")
    assert bob("heal all").entry


@pytest.mark.parametrize("line", [HOLLY, BALM, "glamour/restore {}", "duel {}"])
def test_a_dreaming_draft_neither_harms_nor_helps(ann, approved, staff, line):
    bob = approved("Bob", "courier")
    ann("chargen dreaming"), ann("stat dragons ire=5 primal=5 fae=5")
    bob("cast/consent Ann")
    staff("hurt Bob=2 real")
    if "restore" in line:
        staff("hurt Bob=8 chimerical")
        bob.table.wait(400 * 86400)
        assert bob.sheet.forgotten
    assert "is a draft" in ann.refused(line.format("Bob"))


@pytest.mark.parametrize("line", ["feed/offer Bob", "power blessing=Bob", "power hex=Bob", "treat Bob"])
def test_a_skirmish_draft_neither_harms_nor_helps(ann, approved, staff, line):
    approved("Bob", "night stalker")
    staff("hurt Bob=5"), staff("hurt Bob=1 fire")
    ann("chargen skirmish"), ann("stat blessing=1 hex=1")
    assert "is a draft" in ann.refused(line)


def test_a_cantrip_held_by_a_draft_is_not_let_go_after_approval(ann, staff, dice):
    ann("chargen dreaming"), ann("stat primal=5 fae=5 time=2")
    dice.then = lambda sides: 9
    ann("cast oakenshield realms=fae 1,time 2 target=me")
    ann("stat primal=3 fae=1"), staff("chargen/approve Ann")
    assert "was cast by a draft" in ann.refused("cast/release")


def test_an_npc_is_safe_from_drafts_while_nobody_watches_unless_it_is_for_practice(table, ann, staff, dice):
    staff("npc/spawn thug"), staff("npc/spawn scarecrow")
    staff.go(table.new_room("Office"))
    assert "unless a builder or a storyteller is here" in ann.refused("combat/start Thug")
    dice.run_free()
    assert "A fight begins" in ann("combat/start Scarecrow")
    ann("combat/surrender")
    staff.go(table.room)
    assert "A fight begins" in ann("combat/start Thug")


def test_a_builders_npc_cannot_heal_the_builder(approved, staff):
    bea = approved("Bea", "courier", "Builder")
    staff("hurt Bea=2 real"), bea("npc/spawn thornwife")
    assert "only Bea's storyteller" in bea.refused("cast Thornwife/heather balm realms=fae 2 target=Bea")


def test_a_rooms_trigger_takes_the_approved_and_leaves_drafts_out(table, ann, approved, staff, dice):
    bob, lair = approved("Bob"), table.new_room("Lair")
    staff.go(lair), staff("npc/trigger shakedown"), staff.go(table.room)
    ann.go(lair), bob.go(lair)
    dice.run_free()
    table.wait(1)
    assert (ann.sheet.in_fight, bob.sheet.in_fight) == (False, True)
