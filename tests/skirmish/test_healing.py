"""Healing over real time. One `wait` is one sweep, as after the server was down for that long."""

from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from evennia_changeling.world.mechanics.prose import DAY, HOUR
from evennia_changeling.world.mechanics.skirmish import healing
from tests.skirmish.ring import SKIRMISH, fighter, roll

WEEK = 7 * DAY


@pytest.mark.parametrize(
    ("species", "period"),
    [("human", 5 * DAY), ("faeryn", 5 * DAY), ("vampire", DAY), ("werebeast", 3 * HOUR), ("daemon", 3 * HOUR)],
)
def test_each_species_heals_at_its_own_rate(table, ann, species, period):
    ann(f"stat species={species}")
    ann("hurt 3")
    table.wait(period - 1)
    assert ann.sheet.wounds == 3
    table.wait(1)
    assert ann.sheet.wounds == 2


@pytest.mark.parametrize(
    ("species", "bane", "left"),
    [
        ("human", "ordinary", (11, 0)),
        ("vampire", "fire", (2, 2)),
        ("werebeast", "silver", (0, 2)),
        ("daemon", "sanctified", (0, 2)),
        ("daemon bane=cold iron", "cold iron", (0, 2)),
        ("daemon", "silver", (0, 0)),
    ],
)
def test_after_a_week_of_downtime_a_bane_has_healed_only_as_a_human_would(table, ann, species, bane, left):
    ann(f"stat species={species}")
    ann("hurt 9")
    ann(f"hurt 3 {bane}")
    table.wait(WEEK)
    assert (ann.sheet.wounds, ann.sheet.bane_wounds) == left


def test_downtime_keeps_the_part_of_a_period_that_has_passed(table, ann):
    ann("hurt 3")
    table.wait(WEEK)
    assert "the next in 3 days" in ann("health")


@given(st.sampled_from([*SKIRMISH.charts.species]), st.integers(0, 8), st.integers(0, 7), st.booleans())
def test_a_week_at_once_is_a_week_hour_by_hour(species, wounds, bane_wounds, in_hospital):
    sheet = replace(fighter(species=species), wounds=wounds, bane_wounds=bane_wounds, in_hospital=in_hospital)
    sheet = slowly = healing.wind(sheet, SKIRMISH, 0)
    for now in range(0, WEEK + 1, HOUR):
        slowly = healing.catch_up(slowly, SKIRMISH, now).state
    assert healing.catch_up(sheet, SKIRMISH, WEEK).state == slowly


def test_a_hospital_mends_a_human_in_three_days_unless_a_new_wound_ends_the_stay(table, ann):
    ann("hurt 9")
    ann("treat")
    table.wait(2 * DAY)
    assert "ends Ann's hospital stay" in ann("hurt 1")
    ann("treat")
    table.wait(3 * DAY - 1)
    assert ann.sheet.wounds == 10
    table.wait(1)
    assert "Health 15/15" in ann("health")


def test_a_hospital_mends_only_the_bane_wounds_of_other_species(table, ann):
    ann("stat species=vampire")
    ann("hurt 6")
    assert "no wound that a hospital can mend" in ann.refused("treat")
    ann("hurt 4 fire")
    ann("treat")
    table.wait(3 * DAY)
    assert (ann.sheet.wounds, ann.sheet.bane_wounds) == (3, 0)


def test_a_werebeast_regenerates_only_once_the_fight_is_over(table, dice, ann, bob, staff):
    ann("stat species=werebeast")
    ann("hurt 4")
    dice.load(roll(3), roll(2))
    ann("combat/start Bob")
    staff("combat/pause")
    table.wait(DAY)
    staff("combat/stop")
    table.wait(1)
    assert ann.sheet.wounds == 4
    table.wait(3 * HOUR)
    assert ann.sheet.wounds == 3


def test_a_vampire_feeds_off_screen_or_from_a_donor_but_not_to_heal_a_burn(table, ann, bob):
    ann("stat species=vampire")
    ann("hurt 7")
    ann("hurt 2 fire")
    assert "heals 3" in ann("feed")
    assert "can hunt again" in ann.refused("feed")
    bob("feed/offer Ann=2")
    assert (ann.sheet.wounds, bob.sheet.wounds) == (2, 2)
    table.wait(HOUR)
    assert "heals 2" in ann("feed")
    assert "no wound that blood can heal" in bob.refused("feed/offer Ann")


def test_a_fallen_vampire_waits_for_blood_and_rises_with_three(table, ann, bob):
    ann("stat species=vampire")
    ann("hurt 20")
    table.wait(WEEK)
    assert "Health 0/15" in ann("health")
    bob("feed/offer Ann")
    assert "Health 3/15" in ann("health")


@pytest.mark.parametrize("end", ["hurt Ann=1 fire", "hurt Ann=1 sunlight", "health/death Ann"])
def test_a_destroyed_vampire_cannot_be_revived(ann, bob, staff, end):
    ann("stat species=vampire")
    ann("hurt 15")
    staff(end)
    assert "destroyed" in bob.refused("feed/offer Ann")


def test_only_a_vampire_regrows_a_limb_and_it_takes_a_week(table, ann, bob, staff):
    ann("stat species=vampire")
    staff("condition/add Ann,Bob=lost arm")
    table.wait(WEEK - 1)
    assert ann.sheet.condition("lost arm")
    table.wait(1)
    assert (bool(ann.sheet.condition("lost arm")), bool(bob.sheet.condition("lost arm"))) == (False, True)
