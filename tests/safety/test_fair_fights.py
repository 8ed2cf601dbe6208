"""Nobody is harmed without a chance to act, and leaving is fleeing."""

import pytest

from evennia_changeling.world.services.fights.record import fight_of
from tests.dice import hits

HOUR = 3600
PUNCH = hits(1, of=3)
"""One doorman's, against another's Defense."""


@pytest.fixture
def ann(approved):
    return approved("Ann")


@pytest.fixture
def bob(approved):
    return approved("Bob")


@pytest.fixture
def struck(ann, bob, dice):
    """Ann has hit Bob, whose turn it is."""
    dice.load(10, 1, PUNCH)
    ann("combat/start Bob=lasting_injuries=off"), ann("combat/attack Bob")
    assert bob.sheet.health.damage


@pytest.fixture
def staff_fight(ann, staff, dice):
    """It is the turn of a thug that moves only by hand."""
    staff("npc/spawn thug"), staff("npc/take thug")
    dice.load(1, 10)
    assert "Waiting for Thug" in staff("combat/start Ann vs Thug")


def thug_passes(staff):
    staff.table.wait(2)
    return staff("combat/as Thug=pass")


@pytest.mark.parametrize("way", ["combat/leave", "combat/surrender", "walk"])
def test_one_who_strikes_and_runs_must_take_the_answer(struck, table, ann, bob, dice, way):
    ann.go(table.new_room("Lane")) if way == "walk" else ann(way)
    table.wait(1)
    assert ann.sheet.in_fight
    dice.load(PUNCH)
    bob("combat/attack Ann")
    assert ann.sheet.health.damage
    if way != "combat/surrender":
        assert "Ann has fled" in bob("combat/pass")
    assert not ann.sheet.in_fight


def test_a_surprised_victim_still_gets_a_turn(ann, bob, dice):
    dice.then = lambda sides: 2
    dice.load([8], hits(0, of=6), 10, 1, hits(1, of=8))
    ann("combat/start Bob=ambush=me lasting_injuries=off"), ann("combat/attack Bob")
    assert "Waiting for Bob to act" in ann("combat/surrender")
    assert "Ann has surrendered" in bob("combat/pass")


def test_the_victim_can_give_up_at_once(struck, bob):
    assert "The fight is over" in bob("combat/surrender")


def test_starting_again_does_not_roll_initiative_again(table, ann, bob, staff, dice):
    dice.load(1, 10)
    ann("combat/start Bob"), ann("combat/surrender")
    assert "have just fought" in ann.refused("combat/start Bob=ambush=me")
    dice.run_free()
    ann("combat/start")
    assert "Round 1" in bob("combat/join")
    staff("combat/stop")
    assert "A fight begins" in staff("combat/start Ann vs Bob")
    staff("combat/stop")
    table.wait(HOUR + 1)
    assert "A fight begins" in ann("combat/start Bob")


def test_an_npc_is_not_struck_and_then_called_off(table, ann, staff, dice):
    staff("npc/spawn thug")
    dice.load(10, 1, hits(0, of=6))
    ann("combat/start Thug"), ann("combat/attack Thug")
    assert "must have a turn" in ann.refused("combat/stop")
    dice.then = lambda sides: 2
    table.wait(3)
    assert "stops the fight" in ann("combat/stop")
    assert "have just fought" in ann.refused("combat/start Thug")


@pytest.mark.parametrize(
    ("premade", "trait", "line", "consent"),
    [
        ("oathsworn", "dragons ire=4", "cast holly strike realms=fae 2 target=Cat", "cast/consent Dan"),
        ("night stalker", "dread=1", "power dread=Cat", "power/consent Dan"),
    ],
)
def test_a_harmful_power_outside_a_fight_needs_consent(approved, staff, dice, premade, trait, line, consent):
    cat, dan = approved("Cat", premade), approved("Dan", premade)
    staff(f"stat Dan/{trait}")
    before = cat.sheet, dan.sheet
    dan(line), dan("invoke/cancel")
    assert (cat.sheet, dan.sheet) == before
    cat(consent)
    before, dice.then = cat.sheet, lambda sides: 9
    dan(line)
    assert cat.sheet != before


def test_a_cantrip_does_not_reach_into_a_fight_from_outside(approved, staff, dice):
    hob, _, _ = approved("Hob", "herbwife"), approved("Cat", "courier"), approved("Dan", "courier")
    dice.run_free()
    staff("combat/start Cat vs Dan")
    assert "must be cast in turn" in hob.refused("cast oakenshield realms=fae 1 target=Cat")


def test_leaving_a_staff_fight_waits_for_ones_turn_and_can_be_thought_better_of(staff_fight, ann, staff):
    assert "will flee by the rules" in ann("combat/leave")
    assert "turns back" in ann("combat/join")
    assert "Waiting for Ann" in thug_passes(staff)
    assert "Ann runs" in ann("combat/leave")
    assert "Ann has fled" in thug_passes(staff)


def test_one_who_is_held_must_first_get_free(staff_fight, ann, staff, dice):
    staff("condition/add Ann=immobilized"), ann("combat/leave")
    dice.then = lambda sides: 2
    for _ in range(3):
        thug_passes(staff)
    assert ann.sheet.in_fight and bool(ann.sheet.condition("immobilized"))
    dice.then = lambda sides: 8
    assert "Ann has fled" in "".join(thug_passes(staff) for _ in range(3))


def test_the_dying_stay_but_not_for_ever(staff_fight, table, ann, bob, staff, dice):
    dice.load(1)
    staff("combat/add Bob=Ann"), staff("hurt Ann=8 lethal")
    for line in ("combat/leave", "combat/surrender", "combat/side Thug"):
        assert "is dying" in ann.refused(line)
    ann.go(table.new_room("Lane"))
    table.wait(1)
    assert ann.sheet.in_fight
    staff("combat/pause")
    table.wait(HOUR)
    assert not ann.sheet.in_fight and bob.sheet.in_fight


def test_a_pause_holds_those_who_walk_off_and_they_can_come_back(staff_fight, table, ann, staff):
    thug_passes(staff), staff("combat/pause")
    ann.go(table.new_room("Lane")), table.wait(1)
    ann.go(table.room), table.wait(1)
    assert "Waiting for Ann to act" in staff("combat/resume")


def test_an_npc_has_its_parting_blow_in_an_empty_room(table, ann, staff, dice):
    staff("npc/spawn thug")
    dice.load(10, 1)
    staff("combat/start Ann vs Thug")
    lane = table.new_room("Lane")
    staff.go(lane), ann.go(lane), table.wait(1)
    dice.load(hits(1, of=1))
    table.wait(3)
    assert ann.sheet.health.damage
    assert "Ann is out of the fight" in ann.heard()


def test_going_over_to_the_enemy_takes_their_word(staff_fight, ann, staff):
    assert "Only a storyteller can take you" in ann.refused("combat/side Thug")
    assert "The fight is over" in staff("combat/side Ann=Thug")


def test_nobody_is_taken_onto_a_side_unasked(struck, ann, bob):
    bob.refused("combat/side Ann=Bob")
    ann("combat/side Bob")
    ann.refused("combat/side Bob")
    assert fight_of(ann.character.id)
    assert "The fight is over" in bob("combat/side Ann=Bob")


def test_with_no_escape_neither_a_command_nor_a_door_gets_one_out(table, approved, staff, dice):
    cat, dan = approved("Cat", "pack leader"), approved("Dan", "pack leader")
    assert "Only a storyteller can bar" in dan.refused("combat/start Cat=escape=off")
    dice.run_free()
    staff("combat/start Cat vs Dan=escape=off")
    assert "no way out" in cat.refused("combat/leave")
    cat.go(table.new_room("Lane"))
    for _ in range(6):
        table.wait(121), dan("combat/pass")
    assert cat.sheet.in_fight
    cat("combat/surrender")
    assert not cat.sheet.in_fight


def test_staff_take_anyone_out_at_once(staff_fight, staff):
    assert "Ann has left" in staff("combat/leave Ann")
