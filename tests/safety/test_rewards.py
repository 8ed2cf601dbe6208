"""Repeating a command earns nothing, and the harm always counts."""

import pytest

from tests.dice import hits

HOUR, DAY = 3600, 86400


@pytest.fixture
def nurse(approved):
    return approved("Ann", "night nurse")


@pytest.fixture
def mint(table, nurse, dice):
    """An exceptional attack whose damage roll does nothing. Gives the Beats earned so far."""

    def roll(wait=1):
        table.wait(wait)
        dice.load(hits(5, of=17), 5)
        nurse("bp/roll 15")
        return 5 * nurse.sheet.xp + nurse.sheet.beats

    return roll


def test_outside_a_scene_a_breaking_point_pays_once_in_the_quiet_period(mint):
    assert [mint(), mint(), mint(HOUR - 10), mint(10), mint()] == [1, 1, 1, 2, 2]


def test_in_a_scene_it_pays_once_however_long_that_lasts(mint, staff):
    staff("scene/start")
    assert [mint(), mint(2 * HOUR)] == [1, 1]
    staff("scene/stop"), staff("scene/start")
    assert mint() == 2
    staff("scene/stop")
    assert mint() == 2


@pytest.mark.parametrize(("rules", "cap"), [({}, 5), ({"weekly_rewards": 2}, 2), ({"weekly_rewards": 0}, 0)])
def test_the_weekly_cap(table, mint, rules, cap):
    table.house_rules(game=rules)
    assert [mint(2 * HOUR) for _ in range(7)][-1] == cap
    assert mint(7 * DAY) == cap + bool(cap)


def test_willpower_is_not_refilled_by_tiny_pools(table, nurse, dice):
    nurse("spend willpower=5")
    for _ in range(3):
        table.wait(1), dice.load(1)
        seen = nurse("bp/roll pool=1 situational=-10")
    assert "gains no Willpower" in seen
    assert nurse.sheet.willpower_spent == 4


def test_one_roll_that_pays_twice_is_paid_in_full_and_a_full_sheet_wastes_nothing(table, nurse, dice):
    dice.load(1)
    assert "is full" in nurse("bp/roll pool=1 situational=-10")
    nurse("spend willpower=5"), table.wait(1), dice.load(hits(5, of=17), 1)
    nurse("bp/roll 15")
    assert nurse.sheet.willpower_spent == 3


def test_the_harm_counts_when_the_reward_does_not(table, mint, nurse, staff, dice):
    staff("stat Ann/grounded=0")
    mint(), table.wait(1), dice.load(hits(5, of=17), 10)
    nurse("bp/roll 15")
    assert (nurse.sheet.beats, nurse.sheet.clarity.mild) == (1, 1)


def test_staffs_calls_always_pay(table, mint, nurse, staff, dice):
    mint()
    for _ in range(2):
        staff("bp/call Ann=3"), table.wait(1), dice.load(hits(5, of=5), 5)
        nurse("bp/roll")
    assert nurse.sheet.beats == 3


def test_hurting_ones_own_clarity_pays_once_and_heals_no_more_than_it_cost(nurse, staff):
    staff("clarity/hurt Ann=4 severe")
    readings = []
    for _ in range(3):
        nurse("clarity/hurt 2 severe" if nurse.sheet.clarity.damage == 3 else "clarity/hurt 1 severe")
        nurse("condition/accept fugue"), nurse("condition/resolve fugue")
        readings.append((nurse.sheet.beats, nurse.sheet.clarity.damage))
    assert readings == [(1, 3), (1, 4), (1, 4)]


def test_conditions_from_staff_all_pay_and_those_a_draft_gave_itself_do_not(ann, staff):
    ann("condition/add shaken"), ann("condition/add spooked")
    staff("chargen/approve Ann")
    ann("condition/resolve shaken"), ann("condition/resolve spooked")
    assert ann.sheet.beats == 1
    staff("condition/add Ann=confused"), staff("clarity/hurt Ann=2 mild"), ann("condition/accept shaken")
    ann("condition/resolve confused"), ann("condition/resolve shaken")
    assert ann.sheet.beats == 3


def test_an_undo_gives_the_ration_back(mint, nurse, staff):
    mint()
    staff(f"undo {staff('ledger Ann kind=bp').split('#')[1].split()[0]}=Wrong window")
    assert (nurse.sheet.beats, mint()) == (0, 1)


def test_nightmare_that_breaks_gives_glamour_once_a_scene(approved, staff, dice):
    dove = approved("Dove", "courier")
    for _ in range(2):
        staff("stat Dove/nightmare=9")
        dice.load([10, 2, 2, 2, 2])
        dove("cast hopscotch realms=fae 1")
    assert (dove.sheet.glamour_spent, dove.sheet["imbalances"]) == (1, 2)


def test_two_vampires_cannot_fall_and_rise_until_both_are_whole(approved, staff):
    ann, bob = approved("Ann", "night stalker"), approved("Bob", "night stalker")
    staff("hurt Ann=14"), staff("hurt Bob=8")
    totals = []
    for _ in range(3):
        bob("feed/offer Ann"), ann("feed/offer Bob")
        totals.append(ann.sheet.wounds + bob.sheet.wounds)
    assert totals == [20, 20, 20]
