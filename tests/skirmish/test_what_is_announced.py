"""Limits that a fight announces hold by every road."""

import pytest

from tests.skirmish.ring import ANN, BOB, Ring, fighter, roll


@pytest.fixture(autouse=True)
def misses(dice):
    dice.then = lambda sides: 2


def test_a_contest_is_the_scenes_one_mental_attack(ann, bob):
    ann("roll/contest Bob=mental"), bob("roll/accept")
    assert "which is the limit" in ann.refused("roll/contest Bob=mental")
    ann("combat/start Bob")
    assert "which is the limit" in ann.refused("combat/attack Bob=mental")


def test_a_latecomer_can_roll_against_no_fighter_until_they_arrive(ann, bob, cat, staff):
    staff("combat/start Ann vs Bob=latecomer_rounds=1")
    cat("combat/join Ann")
    assert "on the way" in cat.refused("roll/contest Bob=strength")
    ann("combat/pass"), bob("combat/pass")
    assert "asks to roll" in cat("roll/contest Bob=strength")


def test_a_lone_pursuer_gets_two_attacks():
    ring = Ring()
    ring.do(ANN, "flee")
    ring.do(BOB, "attack", roll(0), roll(0))
    ring.do(ANN, "flee")
    ring.do(BOB, "attack", roll(2), roll(0))
    assert (ring.state(ANN).out, ring.state(ANN).fled_turns, ring.awaited) == ("", 0, ANN)


def test_a_lost_arm_rules_out_a_two_handed_weapon(ann, bob, staff):
    ann("gear/give greatsword"), ann("gear/wield greatsword"), staff("condition/add Ann=lost arm")
    ann("combat/start Bob")
    assert "both hands" in ann.refused("combat/attack Bob=greatsword")


def test_an_action_spent_on_something_else_is_not_called_doing_nothing():
    ring = Ring(fighter())
    seen = len(ring.arena.events)
    ring.rules.occupy(ring.arena, ring.state(ANN)).perform()
    assert not ring.told(seen) and ring.arena.fight.stage == "hold"
