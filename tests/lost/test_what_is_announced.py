"""What a Lost fight says has happened is what later rules find."""

import pytest

from evennia_changeling.world.mechanics.lost.tracks import HealthTrack
from evennia_changeling.world.mechanics.prose import DAY, HOUR, MINUTE
from tests.dice import hits
from tests.lost.fighting import FIGHTER, STEADY, square_up

PLAIN = "bleeding=off freezing=off lasting_injuries=off"


@pytest.fixture(autouse=True)
def misses(dice):
    """Once the script is used up, every die is a 2."""
    dice.then = lambda sides: 2


def test_somebody_with_a_holstered_gun_is_asked_and_keeps_the_turn(ann, bob, dice):
    ann("gear/give heavy revolver")
    square_up(dice, ann, bob)
    assert "combat/draw heavy revolver" in ann.refused("combat/attack Bob:fires.")
    ann("combat/attack Bob=unarmed")
    bob("combat/pass")
    assert "Ann attacks Bob" in ann("combat/attack Bob")


@pytest.mark.parametrize(("terms", "loses_it"), [("", False), ("late_freeze_costs_action=on", True)])
def test_freezing_after_acting(table, ann, bob, staff, dice, terms, loses_it):
    cat = table.player("Cat")
    bob(FIGHTER), bob("gear/give light pistol"), bob("gear/wield light pistol")
    dice.load(10, 3, 1)
    staff(f"combat/start Ann vs Bob,Cat={terms}")
    ann("combat/pass"), bob("combat/attack Ann")
    said = ann("combat/freeze")
    assert "no Defense this turn" in said and ("no action" in said) == loses_it
    assert "Defense" not in cat("combat/odds Ann")
    assert ("Ann is frozen, and cannot act" in cat("combat/pass")) == loses_it


def test_delaying_does_not_escape_a_freeze(ann, bob, dice):
    bob("gear/give light pistol"), bob("gear/wield light pistol")
    square_up(dice, ann, bob)
    ann("combat/delay"), bob("combat/attack Ann")
    assert "Ann is frozen, and cannot act" in ann("combat/freeze")


def test_a_flak_jacket_leaves_the_legs_bare(ann, bob, dice):
    square_up(dice, ann, bob, "light pistol", "flak jacket", PLAIN)
    dice.load(8, 8)
    ann("combat/attack Bob=leg")
    assert bob.sheet.health == HealthTrack(lethal=3)


@pytest.mark.parametrize(("armor", "speed"), [("plate", 6), ("chainmail", 7), ("riot gear", 8), ("flak jacket", 9)])
def test_armor_costs_speed(ann, armor, speed):
    ann(f"gear/give {armor}"), ann(f"gear/wield {armor}")
    assert f"Speed {speed}" in ann("sheet")


@pytest.mark.parametrize(("part", "tilt"), [("hand", "arm wrack"), ("eye", "blinded")])
def test_a_tilt_ends_with_its_own_wound(ann, bob, staff, dice, part, tilt):
    bob("hurt 1 aggravated")
    square_up(dice, ann, bob, "machete", terms=PLAIN)
    dice.load(*([10] if part == "eye" else [8]))
    ann(f"combat/attack Bob={part}")
    staff("heal Bob=2 lethal")
    assert bob.sheet.condition(tilt)
    staff("heal Bob=1 lethal")
    assert not bob.sheet.condition(tilt) and bob.sheet.health == HealthTrack(aggravated=1)


def test_arm_wrack_rules_out_a_two_handed_weapon(ann, bob, staff, dice):
    square_up(dice, ann, bob, "fire axe")
    staff("condition/add Ann=arm wrack")
    assert "one good hand" in ann.refused("combat/attack Bob")


def test_a_mixed_wound_is_a_bashing_injury_and_one_box_does_not_end_its_risk(table, ann, bob, staff, dice):
    square_up(dice, ann, bob, "heavy pistol", "kevlar vest", "freezing=off")
    dice.load(hits(3, of=6))
    ann("combat/attack Bob")
    assert bob.sheet.health == HealthTrack(bashing=3, lethal=1)
    staff("combat/stop"), staff("heal Bob=1")
    table.wait(15 * MINUTE)
    assert bob("health").count("at risk") == 1
    table.wait(HOUR)
    assert [injury.harm for injury in bob.sheet.injuries] == ["bashing"] * 3


def test_healing_the_whole_wound_ends_its_risk_and_silence_costs_the_dot(table, ann, bob, staff, dice):
    square_up(dice, ann, bob, "baton")
    dice.load(hits(3, of=5))
    ann("combat/attack Bob")
    staff("combat/stop")
    healed = staff("heal Bob=all").entry
    assert not bob.sheet.traumas
    staff(f"undo {healed}=No")
    table.wait(HOUR)
    table.wait(7 * DAY - 1)
    assert bob.sheet["stamina"] == 3
    table.wait(1)
    assert [bob.sheet[trait] for trait in ("stamina", "resolve", "composure")] == [2, 2, 2]


def test_brass_knuckles_get_no_fury(ann, bob, dice):
    ann("stat boxing=5")
    square_up(dice, ann, bob, "brass knuckles", terms=PLAIN)
    dice.load(8)
    ann("combat/attack Bob")
    assert bob.sheet.health == HealthTrack(lethal=1)


@pytest.mark.parametrize(("terms", "penalty"), [("", 7), ("head_shots=off", 5)])
def test_an_eye_shot(ann, bob, dice, terms, penalty):
    square_up(dice, ann, bob, terms=terms)
    assert f"- eye {penalty}" in ann("combat/odds Bob=eye")


def test_one_willpower_a_turn(ann, bob, dice):
    square_up(dice, ann, bob, "light pistol")
    ann("combat/attack Bob"), bob("combat/steel")
    assert "once a turn" in bob.refused("combat/attack Ann=wp")
    assert "once a turn" in bob.refused("roll/wp wits")
    bob("combat/pass")
    dice.load(hits(0, of=6), STEADY)
    ann("combat/attack Bob")
    assert "Willpower 3" in bob("combat/attack Ann=wp")


@pytest.mark.parametrize("fate", ["finish", "bind", "spare"])
def test_the_last_foe_can_be_finished_bound_or_spared(ann, bob, dice, fate):
    square_up(dice, ann, bob, "sword", terms=PLAIN)
    dice.load(hits(5, of=5))
    assert "to finish, bind or spare Bob" in ann("combat/attack Bob")
    bob.refused("combat/spare")
    assert "The fight is over" in ann(f"combat/{fate} Bob")
    assert bob.sheet.health == (HealthTrack(aggravated=8) if fate == "finish" else HealthTrack(lethal=8))
    assert bool(bob.sheet.condition("tied up")) == (fate == "bind")
    assert not bob.sheet.dead, "a player's character dies only on a storyteller's word"


def test_a_victor_who_says_nothing_spares(table, ann, bob, dice):
    square_up(dice, ann, bob, "sword", terms=PLAIN)
    dice.load(hits(5, of=5))
    ann("combat/attack Bob")
    table.wait(HOUR)
    assert "Ann spares Bob" in bob.heard() and not bob.sheet.in_fight


def test_a_thrown_spear_lies_where_it_fell(ann, bob, dice):
    square_up(dice, ann, bob, "spear", terms="distance=20")
    ann("combat/attack Bob=throw"), bob("combat/pass")
    assert "20 yards off" in ann.refused("combat/draw spear")
    ann("combat/move Bob"), bob("combat/pass")
    assert "wields the spear" in ann("combat/draw spear")


def test_the_stunned_lose_their_aim_and_cannot_wrestle(ann, bob, staff, dice):
    square_up(dice, ann, bob, "light pistol")
    ann("combat/aim Bob"), staff("condition/add Ann=stunned"), bob("combat/pass")
    assert "aim" not in ann("combat/odds Bob")
    dice.load(8)
    bob("combat/grapple Ann"), ann("combat/pass"), staff("condition/add Ann=stunned")
    assert "Ann wrestles" not in bob("combat/wrestle damage")


def test_one_who_turns_back_does_not_flee(ann, bob, dice):
    square_up(dice, ann, bob)
    ann("combat/leave"), ann("combat/join")
    assert "Waiting for Ann to act" in bob("combat/pass")


def test_willpower_spent_before_a_fight_is_not_its_first_turns(ann, bob, dice):
    ann("combat/start"), ann("roll/wp wits"), ann("combat/leave")
    square_up(dice, ann, bob)
    assert "Willpower 3" in ann("combat/attack Bob=wp")


def test_a_practice_npc_is_not_put_to_death(ann, staff, dice):
    ann(FIGHTER), ann("gear/give sword"), ann("gear/wield sword"), staff("npc/spawn scarecrow")
    dice.load(10, 1, [8] * 4)
    ann("combat/start scarecrow")
    said = ann("combat/attack")
    assert "The fight is over" in said and "breaking point" not in said
