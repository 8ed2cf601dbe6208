"""Initiative, distance, latecomers and escape."""

from dataclasses import replace

import pytest

from tests.skirmish.ring import ANN, BOB, CAT, Ring, fighter, roll


def test_initiative_is_rolled_once_and_ties_go_to_dexterity():
    ring = Ring(fighter(), fighter(dexterity=6), fighter(dexterity=3), opening=[roll(2), roll(2, 6), roll(3, 3)])
    ring.passes(CAT, BOB, ANN, CAT, BOB, ANN)
    assert (ring.arena.fight.round, ring.awaited) == (3, CAT)


def test_ten_meters_are_free_with_an_attack():
    ring = Ring(distance=10)
    ring.do(ANN, "attack", roll(1), roll(0))
    assert ring.harm(BOB) == 1


def test_closing_twenty_meters_takes_the_action_while_a_gun_reaches():
    ring = Ring(fighter("light handgun"), distance=20)
    ring.do(ANN, "attack", roll(1, 7), roll(0))
    assert "20 meters off" in ring.refused(BOB, "attack hand")
    ring.do(BOB, "attack")
    assert (ring.state(BOB).position, ring.awaited) == (0, ANN)


def test_a_speed_power_closes_and_strikes_in_one_turn():
    ring = Ring(fighter("blur"), distance=20)
    ring.do(ANN, "attack", roll(1), roll(0))
    assert ring.harm(BOB) == 1


def test_free_movement_is_shared_across_the_turn():
    ring = Ring(distance=4)
    ring.do(ANN, "back 4")
    assert "can move 6 for free" in ring.refused(ANN, "attack hand")


def test_nobody_backs_off_past_twenty_meters():
    ring = Ring(distance=15)
    assert "to 20 meters" in ring.do(ANN, "back")
    assert "20 meters apart" in ring.refused(ANN, "back 1")


@pytest.mark.parametrize("mid_round", [False, True])
def test_a_latecomer_waits_five_full_rounds(mid_round):
    ring = Ring()
    ring.passes(ANN, BOB, *[ANN] * mid_round)
    ring.arrives(CAT, roll(5))
    ring.passes(*[BOB] * mid_round)
    for _ in range(5):
        assert "cannot attack now" in ring.refused(CAT, "attack", at=ANN)
        assert "still on the way" in ring.refused(ANN, "attack", at=CAT)
        ring.passes(ANN, BOB)
    assert ring.awaited == CAT


def test_a_latecomer_does_not_keep_a_lost_fight_going():
    ring = Ring(fighter(), replace(fighter(), wounds=14))
    ring.arrives(CAT, roll(0))
    ring.do(ANN, "attack", roll(1), roll(0), at=BOB)
    assert ring.arena.fight.over
    assert not ring.sheet(CAT).in_fight


def test_escape_takes_two_turns_with_no_damage():
    ring = Ring(fighter("light armor"))
    ring.do(ANN, "flee")
    ring.do(BOB, "attack", roll(1), roll(0))
    ring.do(ANN, "flee")
    assert "Ann has fled" in ring.do(BOB, "attack", roll(1), roll(0))
    assert ring.arena.fight.over


def test_damage_starts_an_escape_over():
    ring = Ring()
    ring.do(ANN, "flee")
    ring.do(BOB, "attack", roll(1), roll(0))
    ring.do(ANN, "flee")
    assert "has fled" not in ring.do(BOB, "pass")
    ring.do(ANN, "flee")
    assert "has fled" in ring.do(BOB, "pass")


def test_another_action_starts_an_escape_over():
    ring = Ring()
    ring.do(ANN, "flee")
    ring.passes(BOB, ANN, BOB)
    assert "has fled" not in ring.do(ANN, "flee")


def test_delaying_never_gives_two_turns_running():
    ring = Ring()
    ring.do(ANN, "delay")
    ring.passes(BOB)
    ring.do(ANN, "flee")
    assert ring.awaited == BOB


def test_a_mental_power_or_a_locked_room_bars_escape():
    assert "no way out" in Ring(escape=False).refused(ANN, "flee")
    ring = Ring(fighter(), fighter("halt"))
    ring.do(ANN, "flee")
    ring.do(BOB, "use halt", roll(1), roll(0))
    assert "under Halt, and cannot flee" in ring.refused(ANN, "flee")


def test_zero_hit_points_ends_it():
    ring = Ring(fighter(), replace(fighter(constitution=2), wounds=9))
    assert "Still standing: Ann." in ring.do(ANN, "attack", roll(4), roll(0))
    assert ring.harm(BOB) == 12
