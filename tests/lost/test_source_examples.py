"""The worked examples and charts of the breaking point rules, typed as a player would."""

import pytest

from tests.dice import hits

TEN_BOXES = "stat wits=5 composure=3 icon=2"


def harm(player, boxes):
    if boxes:
        player(f"clarity/hurt {boxes} mild")


def test_the_quick_start(ann, bob, dice):
    assert "no pool set" in ann("bp")
    ann("bp/set pool=4")
    assert "severity 4 + situational 1 + full Clarity 2 = 7 dice" in ann("bp/set situational=1")
    dice.load(hits(2, of=7), 10)
    seen = ann("bp/roll")
    assert "7 dice [8 8 2 2 2 2 2]: 2 successes" in seen
    assert "a chance die [10]: 1 success" in seen
    assert "Clarity 3/4" in seen
    assert "Clarity 3/4" in ann("sheet")
    assert bob.heard() == f"[#{seen.entry}] Ann meets a breaking point and is shaken, with mild Clarity damage."


@pytest.mark.parametrize(("clarity", "pool"), [(10, 6), (9, 4), (7, 4), (5, 4), (4, 3), (3, 3), (2, 2), (1, 2), (0, 2)])
def test_current_clarity_modifies_the_attack(ann, clarity, pool):
    ann(TEN_BOXES)
    harm(ann, 10 - clarity)
    assert f"= {pool} dice" in ann("bp/set pool=4")


def test_being_undamaged_is_plus_two_even_below_five(ann):
    assert "severity 4 + full Clarity 2 = 6 dice" in ann("bp/set pool=4")
    assert "Clarity 4/4" in ann("bp")


def test_wyrd_three_with_two_touchstones_rolls_one_die(ann):
    ann("stat wyrd=3 touchstone=1")
    assert "Wyrd 3 - touchstones 2 = 1 die" in ann("bp")


@pytest.mark.parametrize(
    ("sheet", "damage", "maximum", "stones", "damage_roll"),
    [
        ("stat wits=3 composure=3", 0, 6, {4: True}, "Wyrd 4 - touchstone 1 = 3 dice"),
        ("stat wits=3 composure=3 touchstone=2", 0, 6, {4: True, 5: True, 6: True}, "touchstones 2 = 2 dice"),
        (f"{TEN_BOXES} touchstone=2", 3, 10, {4: True, 5: True, 6: True}, "touchstones 2 = 2 dice"),
        (f"{TEN_BOXES} touchstone=2", 5, 10, {4: False, 5: False, 6: True}, "touchstone 1 = 3 dice"),
        (f"{TEN_BOXES} touchstone=2", 7, 10, {4: False, 5: False, 6: False}, "+ no touchstone 2 = 6 dice"),
    ],
)
def test_the_five_touchstone_examples(ann, sheet, damage, maximum, stones, damage_roll):
    ann(f"{sheet} wyrd=4")
    harm(ann, damage)
    assert {stone.box: stone.attached for stone in ann.character.touchstones.all()} == stones
    assert f"Clarity {maximum - damage}/{maximum}" in ann("clarity")
    assert damage_roll in ann("bp")


def test_touchstones_stop_at_the_maximum_and_at_box_ten(ann):
    ann("stat wits=1 composure=3 touchstone=2")
    assert [stone.box for stone in ann.character.touchstones.all()] == [4, 4, 4]
    ann("stat wyrd=8 wits=5 composure=8")
    assert [stone.box for stone in ann.character.touchstones.all()] == [9, 10, 10]


@pytest.mark.parametrize(("before", "offered"), [(6, False), (7, True), (8, True)])
def test_boxes_eight_to_ten_offer_a_condition(ann, before, offered):
    ann(TEN_BOXES)
    harm(ann, min(before, 7))
    if before == 8:
        harm(ann, 1)
        ann("condition/accept shaken")
    assert ("Clarity Condition waits" in ann("clarity/hurt 1 mild")) == offered


def test_each_icon_adds_a_box(ann):
    ann("stat icon=2")
    assert ann.character.clarity.maximum == 6


def test_grounded_turns_three_mild_into_two(ann, dice):
    ann(f"{TEN_BOXES} wyrd=4 grounded=3")
    dice.load(hits(1, of=3), hits(3, of=3))
    seen = ann("bp/roll 1")
    assert "Mental armor (Grounded 1) stops 1 point" in seen
    assert "takes 2 mild Clarity damage: Clarity 8/10" in seen


def test_grounded_stacks_with_other_armor_and_nothing_stops_severe(ann, dice):
    ann(f"{TEN_BOXES} wyrd=6 grounded=3")
    dice.load(hits(1, of=3), hits(3, of=5))
    assert "Clarity 9/10" in ann("bp/roll 1 armor=1")
    dice.load(hits(1, of=1), hits(5, of=5))
    assert "takes 5 severe Clarity damage: Clarity 4/10" in ann("bp/roll 1 armor=1")


def test_the_closing_scenario(ann, dice):
    ann(f"{TEN_BOXES} wyrd=4 touchstone=1")
    harm(ann, 2)
    ann("touchstone/add Mara")
    ann("touchstone/add Tom")
    assert "Wits 5 + Composure 3 = 8 dice" in ann("bp/set pool=wits+composure")
    dice.load(hits(1, of=8), 10, 8, 9)
    seen = ann("bp/roll")
    assert "Wyrd 4 - touchstones 2 = 2 dice [10 8, again 9]: 3 successes" in seen
    assert "takes 3 mild Clarity damage: Clarity 5/10" in seen
    assert "Touchstone Mara (box 4) detaches. Touchstone Tom (box 5) detaches." in seen
    assert "Condition" not in seen


@pytest.mark.parametrize(
    ("wyrd", "glamour", "maximum"),
    list(zip(range(1, 11), (10, 11, 12, 13, 15, 20, 25, 30, 50, 75), (5, 5, 5, 5, 5, 6, 7, 8, 9, 10), strict=True)),
)
def test_the_wyrd_chart(ann, wyrd, glamour, maximum):
    ann(f"stat wyrd={wyrd} wits={maximum}")
    assert f"Glamour {glamour}/{glamour}" in ann("sheet")
    ann.refused(f"stat wits={maximum + 1}")
    assert ann("mien").count("(yours)") == 1
