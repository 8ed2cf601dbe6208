import pytest

from evennia_changeling.world.mechanics.dreaming.falling import fall, levels_for
from tests.attempts.faces import botch, won
from tests.dice import Script


def test_bartolomes_wall_takes_five_successes(ann, roll):
    assert "2 of 5 successes after 1 roll (10 of 25 feet)" in roll("attempt climb feet=25 difficulty=6", won(2))
    assert "finds no way up" in roll("attempt/roll", won(0))
    assert "4 of 5 successes" in roll("attempt climb feet=25 difficulty=6", won(2))
    assert "reaches the top" in roll("attempt/roll climb", won(1))
    assert "No attempt is under way" in ann.refused("attempt/roll")


def test_a_botched_climb_falls_and_costs_willpower_even_if_begun_afresh(ann, roll):
    roll("attempt climb feet=25 difficulty=6", won(4))
    assert "falls 20 feet, for 3 levels" in roll("attempt/roll", botch(), [8, 7, 2])
    assert (ann.sheet.wounds.real, ann.sheet.willpower_spent) == (2, 0)
    ann("attempt/drop")
    assert "Willpower 3/4" in roll("attempt climb feet=10 difficulty=4", won(1, 4))
    assert "Willpower" not in roll("attempt/roll", won(1, 4))


def test_with_no_willpower_there_is_no_climbing_after_a_fall(ann, roll):
    ann("spend willpower=4")
    assert "too short a way" in roll("attempt climb feet=25 difficulty=6", botch())
    assert "Willpower 0/4" in ann.refused("attempt/roll")


@pytest.mark.parametrize(
    ("word", "difficulty"), [("easy", 2), ("simple", 4), ("straight", 6), ("treacherous", 8), ("extreme", 10)]
)
def test_the_climbing_chart(roll, word, difficulty):
    assert f"difficulty {difficulty} [" in roll(f"attempt climb feet=5 difficulty={word}", [10] * 5)


def test_the_falling_chart(rules):
    chart = {0: 0, 4: 0, 5: 1, 9: 1, 10: 2, 20: 3, 25: 3, 30: 4, 40: 5, 50: 6, 60: 7, 69: 7, 70: 8, 90: 10, 900: 10}
    assert {feet: levels_for(feet, rules.charts.falling) for feet in chart} == chart


@pytest.mark.parametrize(("faces", "taken"), [([8, 9, 1], 1), ([7, 7, 7], 3), ([1, 1, 7], 5), ([8, 8, 8], 0)])
def test_soaking_a_fall(ann, rules, faces, taken):
    assert fall(ann.sheet, rules, 25, Script(faces)).state.wounds.real == taken


def test_flipping_a_car_at_strength_4_takes_three_successes(ann, roll):
    ann("stat str=4")
    short = roll("attempt strength feat=flip over a small car", [9, 9, 8, 8])
    assert "Willpower 4 = 4 dice at difficulty 9" in short
    assert "It takes 3 successes. Ann shifts it a little" in short
    assert "one chance" in ann.refused("attempt strength feat=7")
    assert "it gives" in roll("attempt strength pounds=900 for the other car", [9, 9, 10, 8])


def test_enough_strength_needs_no_roll_and_too_little_gets_none(ann, roll):
    assert "no roll" in ann("attempt strength feat=wooden door")
    assert "It takes 5 successes" in roll("attempt strength feat=8", won(4, 4))
    assert "at most 5" in ann.refused("attempt strength feat=9")


def test_the_lifting_chart(ann, dice):
    weights = [40, 100, 250, 400, 650, 800, 900, 1000, 1200, 1500, 2000, 3000, 4000, 5000, 6000]
    dice.run_free()
    for level, pounds in enumerate(weights, 1):
        assert f"takes Strength {level}." in ann(f"attempt strength pounds={pounds} for {level}a")
        assert f"takes Strength {level + 1}." in ann(f"attempt lift pounds={pounds + 1} for {level}b") or level == 15
    assert "ends at 6000" in ann.refused("attempt strength pounds=6001")


@pytest.mark.parametrize(
    ("terms", "pool", "needed"),
    [("feet=12", 5, 3), ("feet=13", 5, 4), ("feet=8 kind=standing", 3, 2), ("feet=5 kind=vertical", 3, 3)],
)
def test_a_jump_is_all_or_nothing(roll, terms, pool, needed):
    assert "falls short" in roll(f"attempt jump {terms}", won(needed - 1, pool))
    made = roll(f"attempt jump {terms}", won(needed, pool))
    assert "difficulty 3" in made
    assert "makes the jump" in made


def test_a_missed_jump_falls_the_drop(ann, roll):
    roll("attempt jump feet=20 drop=10", won(1), won(0, 3))
    assert ann.sheet.wounds.real == 2


def test_a_head_start_is_two_successes_a_turn(roll):
    assert "2 of 6 successes" in roll("attempt pursuit lead=3", won(2))
    assert "halfway" in roll("attempt/roll", won(1))
    assert "closes the gap on the quarry" in roll("attempt/roll", won(3))
    assert "closes the gap" in roll("attempt pursuit lead=3 halfway=yes", won(3))


def test_a_quarry_rolls_once_for_a_lead(roll, guard):
    assert "1 of 3 successes" in roll("attempt chase Guard", won(3, 3), won(1))
    assert "closes the gap on Guard" in roll("attempt/roll", won(2))


@pytest.mark.parametrize(
    ("job", "difficulty", "needed"),
    [
        ("simple mechanical repair", 4, 3),
        ("soldering job", 5, 2),
        ("electronic malfunction", 5, 5),
        ("fitting in new part", 6, 10),
        ("repair stalled car", 6, 5),
        ("tough auto repair", 7, 10),
        ("system overhaul", 8, 20),
        ("technical glitch", 9, 2),
    ],
)
def test_the_repair_chart(roll, job, difficulty, needed):
    seen = roll(f"attempt repair job={job}", won(1))
    assert f"difficulty {difficulty} [" in seen
    assert f"1 of {needed} successes" in seen


def test_chimerical_and_nocker_devices(ann, staff, roll):
    seen = roll("attempt repair job=stalled chimerical=yes nocker=yes", won(1))
    assert "difficulty 8 (base 6 + nocker 2)" in seen
    assert "1 of 10" in seen
    assert "damages the device, and must begin again. Ann has 0 of 10" in roll("attempt/roll", botch())
    ann("stat kith=nocker")
    staff("place kind=freehold")
    seen = roll("attempt/roll", won(1))
    assert "difficulty 6 [" in seen
    assert "1 of 5" in seen


def test_the_second_failure_loses_a_quarry(ann, roll):
    assert "chase is off" not in roll("attempt shadow turns=6", won(0))
    assert "2 of 6" in roll("attempt/roll", won(2))
    assert "chase is off" in roll("attempt/roll", won(0))
    assert "fresh trouble" in roll("attempt shadow turns=6", botch())
    assert "no attempt under way" in ann("attempt/list")


def test_suspicion_grows_until_the_shadower_is_spotted(ann, staff, guard, roll):
    for level, words in enumerate(["a hunch", "suspects", "all but sure", "knows"], 1):
        assert "Suspicion" not in roll("attempt shadow Guard turns=20", won(1), won(2, 3))
        told = staff.heard()
        assert "3 dice at difficulty 7" in told
        assert f"Suspicion {level}: Guard" in told
        assert words in told
    assert "Guard spots Ann" in roll("attempt/roll", won(1), won(2, 3))
    assert "no attempt under way" in ann("attempt/list")


def test_a_watcher_relaxes_on_a_failure_and_stops_on_a_botch(staff, guard, roll):
    roll("attempt shadow Guard turns=7", won(1), won(3, 3))
    for faces, expected in [(won(1, 3), "Suspicion 2"), (won(0, 3), "Suspicion 0"), (botch(3), "stops looking")]:
        staff.heard()
        roll("attempt/roll", won(1), faces)
        assert expected in staff.heard()
    assert "follows Guard all the way" in roll("attempt/roll", won(3))


def test_partners_trade_off_and_clear_suspicion(ann, bob, staff, guard, roll, dice):
    assert "untrained partners 1" in roll("attempt shadow Guard turns=9 partner=Bob", won(1), won(3, 3))
    assert "You are Ann's partner in shadowing against Guard" in bob.heard()
    assert "Bob takes over" in ann("attempt/swap")
    assert "must take a turn first" in bob.refused("attempt/swap")
    staff.heard()
    dice.load(won(1, 1), won(2, 3))
    assert "2 of 9" in bob("attempt/roll")
    assert "Suspicion 1" in staff.heard()
    assert "drops out" in ann("attempt/drop")
    assert "difficulty 6 [" in roll("attempt shadow turns=2 partner=Bob trained=yes", won(1))


def test_any_failure_gives_a_sneak_away(ann, bob, guard, roll):
    assert "difficulty 4" in roll("attempt sneak Guard successes=4", won(3))
    assert "detected by Guard" in roll("attempt/roll", won(0))
    assert "unseen" in roll("attempt sneak difficulty=5 successes=2", won(2))
    assert not bob.heard()


def test_an_estimate_reveals_a_hidden_sneak(staff, roll):
    staff("attempt/set Ann=sneak difficulty=6 successes=7")
    assert "7 successes" not in roll("attempt/roll estimate", won(0))
    assert "will take 7 successes" in roll("attempt/roll estimate", won(1))
    assert "1 of 7" in roll("attempt/roll sneak", won(1))


@pytest.mark.parametrize(
    ("vehicle", "cruise", "top", "cap"),
    [
        ("6-wheel truck", 60, 90, 3),
        ("bus", 50, 100, 3),
        ("18-wheeler", 60, 110, 4),
        ("sedan", 70, 120, 5),
        ("mini-van", 70, 120, 6),
        ("compact", 70, 130, 6),
        ("sporty compact", 70, 140, 7),
        ("sport coupe", 100, 150, 8),
        ("sports car", 100, 170, 9),
        ("Formula One race car", 140, 240, 10),
    ],
)
def test_the_vehicle_chart(ann, roll, vehicle, cruise, top, cap):
    ann("stat dex=5 drive=5")
    seen = roll(f"attempt drive vehicle={vehicle} difficulty=4 speed={cruise + 20}", won(1, cap))
    assert f"{cap} dice at difficulty 6 (base 4 + speed 2)" in seen
    assert f"is {top} mph" in ann.refused(f"attempt drive vehicle={vehicle} difficulty=4 speed={top + 1}")


def test_too_fast_fails_outright_and_a_pursuer_copies_a_stunt(ann, guard, roll):
    assert "fails outright" in ann("attempt drive vehicle=sedan difficulty=7 safe=30 speed=70")
    seen = roll("attempt drive vehicle=sedan difficulty=5 target=Guard theirs=bus", won(1), won(0, 3))
    assert "Guard copies it with 3 dice at difficulty 7" in seen
    assert "Guard cannot hold the road" in seen
    assert "not the speed" in roll("attempt drive vehicle=sedan difficulty=2 speed=110 target=Guard theirs=bus", won(5))
