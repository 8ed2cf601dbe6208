"""The Hedge and dreams."""

import pytest

from evennia_changeling.world.mechanics.prose import DAY
from tests.chronicle.conftest import held, points
from tests.dice import hits


@pytest.fixture
def hedge(staff):
    staff("stat Ann/survival=2 crafts=4 empathy=2"), staff("place hedge")


def test_a_room_is_marked_by_builders_and_effects_can_ask(table, ann, staff, dice):
    assert "not the Hedge" in ann.refused("attempt/roll navigate") and "Only builders" in ann.refused("place thorns")
    assert "1 to 5" in staff.refused("place trod 6")
    entry = staff("place trod 3").entry
    staff("effects/add Ann=+2 to hedge for the story"), table.wait(2 * DAY)
    assert "Trod 3" in ann("place") and "= 6 dice" in ann("odds wits+dexterity")
    assert "no effect on this place" in staff.refused("effects/end place=trod")
    staff(f"undo {entry}=no")
    assert "ordinary" in ann("place") and "= 4 dice" in ann("odds wits+dexterity")


@pytest.mark.parametrize(("terms", "glamour"), [("dormant=no", 9), ("dormant=yes", 10), ("key=yes", 10)])
def test_a_gate(ann, terms, glamour):
    assert "open for 1 turns" in ann(f"attempt gate {terms}") and ann.sheet.glamour == glamour


@pytest.mark.parametrize(
    ("setup", "terms", "goal", "theirs"),
    [
        ("place hedge", "waypoints=0", 7, 5),
        ("place trod 3", "haste=2", 9, 2),
        ("place thorns", "waypoints=2", 9, 8),
        ("stat Ann/wyrd=2", "deadline=yes edge=yes", 6, 9),
        ("condition/add Ann=guilty", "bedlam=exceptional", 7, 9),
        ("clarity/hurt Ann=2 mild", "waypoints=0", 9, 6),
    ],
)
def test_the_figures_of_a_journey(hedge, ann, staff, dice, setup, terms, goal, theirs):
    staff(setup), dice.load(hits(1, 4), hits(0, theirs))
    assert f"1 of {goal} successes" in ann(f"attempt navigate {terms}")


def test_an_unhurried_trip_by_trod_needs_no_roll(ann, staff):
    staff("place trod 1")
    assert "finds the way" in ann("attempt/roll navigate")


def test_the_hedge_gains_a_die_a_turn_and_its_win_leaves_one_lost(hedge, ann, staff, dice):
    dice.load(hits(3, 4), hits(4, 5), hits(3, 4), hits(3, 6))
    ann("attempt/roll navigate"), ann("attempt/roll")
    assert held(ann) == {"lost"}
    staff("stat Ann/hedge sense=1"), dice.load(hits(6, 6), hits(0, 5), hits(1, 6), hits(0, 6))
    ann("attempt/roll navigate")
    assert "finds the way" in ann("attempt/roll") and held(ann) == set()


@pytest.mark.parametrize(("rolled", "after"), [(3, 6), (2, 4)])
def test_spare_successes_buy_a_shift(hedge, ann, dice, rolled, after):
    dice.load(hits(rolled, 6)), ann("attempt hedgespin shift=tool rating=2")
    assert f"= {after} dice" in ann("odds wits+dexterity") and ann.sheet.glamour == 9


@pytest.mark.parametrize(("theirs", "fruit"), [(4, 1), (5, 0)])
def test_the_hedge_contests_a_paradigm_shift(hedge, ann, dice, theirs, fruit):
    dice.load(hits(5, 6), hits(theirs, 5)), ann("attempt paradigm shift=fruit")
    assert ann.sheet.fruit == fruit


def test_fruit_is_found_once_a_day_capped_and_eaten(hedge, table, ann, staff, dice):
    for cheat in ("modifier=5", "pool=wits+crafts"):
        ann.refused(f"attempt forage {cheat}")
    assert "Goblin Fruit 0/3" in ann.refused("attempt/roll eat")
    dice.load(hits(4, 4))
    entry = ann("attempt/roll forage").entry
    assert ann.sheet.fruit == 3 and "1 time a day" in ann.refused("attempt/roll forage")
    ann("spend glamour=3"), ann("attempt/roll eat")
    assert (ann.sheet.fruit, ann.sheet.glamour) == (2, 8)
    staff(f"undo/all {entry}=no")
    assert ann.sheet.fruit == 0


def test_a_rare_fruit_works_once(hedge, ann, staff, dice):
    assert "has amaranthine" in ann.refused("attempt eat kind=amaranthine")
    dice.load(hits(5, 7)), ann("attempt/wp forage seeking=amaranthine"), staff("hurt Ann=2 aggravated")
    ann("attempt eat kind=amaranthine")
    assert ann.sheet.health.damage == 1
    ann.refused("attempt eat kind=amaranthine")


def test_a_bastion_is_entered_by_consent_and_past_its_fortification(hedge, table, ann, bob, staff, dice):
    staff("place/clear"), staff("stat Bob/warded dreams=1"), bob.go(table.new_room("Bed")), ann("spend willpower=1")
    assert "First dream" in ann.refused("attempt bastion Bob")
    dice.load(hits(1, 4)), ann("attempt/roll lucid")
    assert "give away" in ann.refused("attempt/odds bastion Bob")
    ann("attempt bastion Bob"), dice.load(hits(4, 4)), bob("attempt/accept")
    assert "It takes 4 successes" in (seen := ann.heard()) and "in the dream of Bob" in seen
    ann("rest")
    assert points(ann)[1] == 3


def test_each_paradigm_shift_in_anothers_dream_is_a_step_and_costs_more(hedge, ann, staff, dice):
    staff("stat Ann/presence=5 manipulation=5"), dice.load(hits(3, 7)), ann("attempt bastion fortification=2")
    for needed, step in ((5, "infiltrator"), (5, "intruder"), (6, "assailant"), (7, "assailant")):
        dice.load(hits(needed, 10))
        assert f"It takes {needed} successes" in ann("attempt dreamweave shift=weather")
        assert held(ann) == {f"dream {step}"}
    assert "not dream assailant" in ann.refused("attempt dreamweave shift=tool")


def test_in_a_fight_it_takes_the_turn(hedge, ann, bob, dice):
    dice.load(9, 1), ann("combat/start Bob"), dice.load(hits(3, 6))
    assert "Waiting for Bob" in ann("attempt hedgespin shift=armor rating=2")
    assert "takes your turn" in ann.refused("attempt hedgespin shift=armor")


def test_each_has_a_page_and_the_other_rulesets_are_refused(ann):
    assert "Opening a gate" in ann("attempt") and "provisional" in ann("attempt navigate")
    assert "belongs to the Dreaming rules" in ann.refused("attempt climb feet=10 difficulty=6")


def test_a_dreamweaver_needs_three_for_a_paradigm_shift(ann, staff, dice):
    staff("stat Ann/wyrd=3 dreamweaver=3"), dice.load(hits(1, 4), hits(3, 4)), ann("attempt/roll lucid")
    ann("invoke master the dream")
    assert "The dream gives way" in ann("attempt dreamweave shift=weather")
