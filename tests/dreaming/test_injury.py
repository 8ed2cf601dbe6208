"""Hazards, healing over time, coma and death."""

import pytest

from evennia_changeling.world.mechanics.dreaming import hazards
from evennia_changeling.world.mechanics.dreaming.sheet import Wounds
from evennia_changeling.world.mechanics.prose import DAY, HOUR
from evennia_changeling.world.mechanics.sheet import with_trait
from evennia_changeling.world.services.dreaming import havens
from tests.dice import hits


@pytest.fixture(autouse=True)
def courier(ann):
    """A wilder with Stamina 2 and Banality 3."""
    havens._looked.clear()
    ann("chargen/ready courier")


@pytest.mark.parametrize("line", ["hazard fall feet=30", "hazard Ann=fall feet=30", "hazard name=falling feet = 30"])
def test_falling(ann, dice, line):
    dice.load(8, 7)
    ann(line)
    assert ann.sheet.wounds == Wounds(real=3)


def test_fire_is_aggravated_each_turn_and_a_botch_maims(ann, dice):
    dice.load(7, 2, 1, 2)
    assert "blind or maim" in ann("hazard fire heat=burner size=bonfire turns=2")
    assert ann.sheet.wounds == Wounds(aggravated=3)


@pytest.mark.parametrize(
    ("spell", "levels", "spent", "death"),
    [
        ("seconds=60", 0, 0, ""),
        ("seconds=69", 3, 0, ""),
        ("seconds=90 willpower=3", 0, 1, ""),
        ("seconds=200", 7, 0, ""),
        ("seconds=201", 7, 0, "banal"),
    ],
)
def test_drowning(ann, spell, levels, spent, death):
    ann(f"hazard drowning {spell}")
    assert (ann.sheet.wounds.real, ann.sheet.willpower_spent, ann.sheet.death) == (levels, spent, death)


def test_poison_and_disease(ann):
    ann("hazard disease levels=2")
    ann("hazard poison levels=1 severe=yes")
    assert ann.sheet.wounds == Wounds(real=2, aggravated=1)


@pytest.mark.parametrize(
    "line", ["fall", "fall feet=x", "lava", "fire heat=nice", "Bob=fall feet=9", "fall feet=-1", "="]
)
def test_bad_hazards(ann, bob, line):
    assert "went wrong" not in ann.refused(f"hazard {line}")


@pytest.mark.parametrize(
    ("place", "harm", "seconds"),
    [
        ("mundane", "real", 7 * DAY),
        ("mundane", "chimerical", 7 * DAY),
        ("mundane", "aggravated", 7 * DAY),
        ("freehold", "real", DAY),
        ("freehold", "chimerical", DAY),
        ("freehold", "aggravated", 4 * DAY),
        ("glade", "real", DAY),
        ("glade", "chimerical", DAY),
        ("glade", "aggravated", 7 * DAY),
        ("dreaming", "real", DAY),
        ("dreaming", "chimerical", HOUR),
        ("dreaming", "aggravated", 4 * DAY),
    ],
)
def test_the_time_to_leave_injured(table, ann, staff, place, harm, seconds):
    staff(f"place {place} banality=1")
    ann(f"hurt 3 {harm}")
    table.wait(0)
    table.wait(seconds - 1)
    assert ann.sheet.wounds == Wounds(**{harm: 3})
    table.wait(2)
    assert ann.sheet.wounds == Wounds(**{harm: 2})


def test_healing_catches_up_level_by_level(table, ann):
    ann("hurt 6 real")
    table.wait(220 * DAY)
    assert ann.sheet.wounds == Wounds(real=1)


def test_leaving_a_freehold_keeps_the_share_of_time_served(table, ann, staff):
    staff("place freehold")
    ann("hurt 4 real")
    table.wait(0)
    ann.go(table.new_room("Lane"))
    table.wait(DAY / 2)
    assert "heals in 15 days" in ann("health")


@pytest.mark.parametrize(("seeming", "wakes"), [("wilder", True), ("grump", False)])
def test_a_coma_lasts_until_a_day_after_the_last_level(table, ann, staff, seeming, wakes):
    ann(f"stat seeming={seeming}")
    ann("hurt 7 chimerical")
    table.wait(400 * DAY)
    assert "Recovery needs a freehold" in ann("health")
    staff("place glade")
    table.wait(10)
    table.wait(7 * DAY)
    assert "in a coma" in ann.refused("roll dex")
    table.wait(DAY)
    assert (ann.sheet.wounds, ann.sheet.coma) == (Wounds(), not wakes)
    staff("treat/care Ann")
    assert not ann.sheet.coma


def test_chimerical_death_brings_banality_and_the_mists(table, ann, bob):
    bob("chargen/ready herbwife")
    ann("hurt 8 chimerical")
    assert ann.sheet["banality"] == 4
    table.wait(DAY - 1)
    assert "still in the Mists" in bob.refused("glamour/restore Ann")
    table.wait(1)
    assert "believing they are mortal" in ann.heard()
    assert "fae self sleeps" in ann.refused("cast hopscotch realms=fae")
    ann.refused("glamour/restore me")
    bob("glamour/restore Ann")
    assert (ann.sheet.forgotten, ann.sheet.wounds, bob.sheet.glamour_spent) == (False, Wounds(), 1)


def test_a_cantrip_heals_a_coma_anywhere_and_the_sleeper_wakes_next_day(table, ann, bob, dice):
    bob("chargen/ready herbwife")
    ann("hurt 7 chimerical")
    dice.load(hits(6, 6), hits(1, 6))
    bob("cast heather balm realms=fae target=Ann")
    bob("cast heather balm realms=fae target=Ann")
    assert (ann.sheet.wounds, ann.sheet.coma) == (Wounds(), True)
    table.wait(DAY)
    assert not ann.sheet.coma


def test_a_broken_neck_needs_care_in_a_freehold_and_a_broken_arm_mends_with_the_wounds(table, ann, staff):
    ann("hurt 7 real")
    staff("condition/add Ann=broken neck")
    assert "in a freehold" in staff.refused("treat/care Ann")
    staff("place freehold")
    table.wait(10)
    table.wait(9 * DAY)
    assert ann.sheet.wounds == Wounds(real=7)
    staff("treat/care Ann")
    staff("condition/add Ann=broken arm")
    table.wait(7 * DAY)
    assert (ann.sheet.wounds, ann.sheet.conditions) == (Wounds(), ())


def test_the_dead_do_not_heal(table, ann):
    ann("hurt 8 real")
    table.wait(999 * DAY)
    assert (ann.sheet.death, ann.sheet.wounds.real) == ("banal", 7)


def test_armor_hampers_a_plain_dexterity_roll(ann, dice):
    ann("gear/give me=full armor")
    ann("gear/wear full armor")
    dice.load(hits(1, 7))
    assert "difficulty 8 (base 6 + armor 2)" in ann("roll dex+athletics")


def test_finishing_off_the_chimerically_dead_with_iron_is_fae_death(ann):
    ann("hurt 8 chimerical")
    ann("hurt 1 iron")
    assert ann.sheet.death == "fae"


@pytest.mark.parametrize(
    ("heat", "size", "difficulty", "levels"),
    [
        ("candle", "torch", 3, 1),
        ("torch", "bonfire", 5, 2),
        ("burner", "inferno", 7, 3),
        ("chemical", "torch", 9, 1),
        ("molten", "torch", 10, 1),
    ],
)
def test_the_fire_charts(ann, dice, heat, size, difficulty, levels):
    dice.load(2, 2)
    assert f"difficulty {difficulty}" in ann(f"hazard fire heat={heat} size={size}")
    assert ann.sheet.wounds == Wounds(aggravated=levels)


def test_the_chart_of_held_breath(ann, rules):
    sheets = [with_trait(ann.sheet, "stamina", stamina) for stamina in range(1, 9)]
    assert [hazards.breath(sheet, rules) / 60 for sheet in sheets] == [0.5, 1, 2, 4, 8, 15, 20, 30]
