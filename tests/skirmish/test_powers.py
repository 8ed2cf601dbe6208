"""Powers in a fight."""

from dataclasses import replace

import pytest

from evennia_changeling.world.mechanics.skirmish.sheet import armor
from tests.skirmish.ring import ANN, BOB, CAT, SKIRMISH, Ring, fighter, roll


def test_a_bonus_to_one_roll_waits_for_that_roll_and_is_then_spent():
    ring = Ring(fighter("wind up"))
    ring.do(ANN, "use wind up")
    for how, pool in (("magic", 5), ("hand", 8), ("hand", 5)):
        ring.passes(BOB)
        assert ("Wind Up 3" in ring.do(ANN, f"attack {how}", roll(0, pool), roll(0))) == (pool == 8)


def test_a_bonus_to_a_stat_counts_in_its_rolls_and_does_not_stack():
    ring = Ring(fighter("blood surge", "club"))
    ring.do(ANN, "use blood surge")
    ring.passes(BOB)
    assert "does not stack" in ring.refused(ANN, "use blood surge")
    assert "Blood Surge 2" in ring.do(ANN, "attack", roll(0, 8), roll(0))


def test_a_power_with_no_roll_just_works_for_its_turns():
    ring = Ring(fighter("dread"))
    ring.do(ANN, "use dread")
    for pool in (4, 4, 5):
        assert ("Dread 1" in ring.do(BOB, "attack", roll(0, pool), roll(0))) == (pool == 4)
        ring.passes(ANN)


def test_a_debuff_is_lifted_by_a_cleansing_and_not_by_its_bearer():
    ring = Ring(fighter("hex"), fighter("cleanse"))
    ring.do(ANN, "use hex", roll(2), roll(1))
    assert "not Bob's to end" in ring.refused(BOB, "release hex")
    ring.do(BOB, "use cleanse")
    assert not ring.sheet(BOB).effects


def test_a_power_can_give_up_ones_defense():
    ring = Ring(fighter("frenzy"))
    ring.do(ANN, "use frenzy")
    assert "Ann cannot defend" in ring.do(BOB, "attack", roll(2))
    assert ring.harm(ANN) == 2


def test_concentration_allows_no_other_action_and_no_defense():
    ring = Ring(fighter("storm call"))
    ring.do(ANN, "use storm call")
    assert "Ann cannot defend" in ring.do(BOB, "attack", roll(0))
    for move in ("attack", "flee", "back", "hide", "delay"):
        assert "is concentrating" in ring.refused(ANN, move)
    ring.do(ANN, "concentrate", roll(4, 11), roll(1))
    assert ring.harm(BOB) == 3


def test_an_interruption_loses_all_progress():
    ring = Ring()
    ring.do(ANN, "concentrate 3 on the lock")
    ring.passes(BOB)
    assert "1 turn to go" in ring.do(ANN, "concentrate")
    assert "the lock is broken" in ring.do(BOB, "attack", roll(1))
    assert "how many turns" in ring.refused(ANN, "concentrate")


def test_a_sustained_power_ends_with_the_concentration():
    ring = Ring(fighter(), fighter("ward"), fighter())
    ring.passes(ANN)
    ring.do(BOB, "cast ward", at=CAT)
    ring.passes(CAT)
    assert armor(ring.sheet(CAT), SKIRMISH) == 3
    ring.do(ANN, "attack", roll(1), at=BOB)
    assert armor(ring.sheet(CAT), SKIRMISH) == 0


@pytest.mark.parametrize(("powers", "attempts"), [((), 1), (("enchanter",), 2)])
def test_mental_attacks_are_limited_for_each_target_even_when_they_fail(powers, attempts):
    ring = Ring(fighter("mesmerize", *powers), fighter(), fighter())
    for _ in range(attempts):
        ring.do(ANN, "attack mental", roll(0), roll(1), at=BOB)
        ring.passes(BOB, CAT)
    assert "the limit" in ring.refused(ANN, "attack mental", at=BOB)
    assert "the limit" in ring.refused(ANN, "cast mesmerize", at=BOB)
    ring.do(ANN, "attack mental", roll(1), roll(0), at=CAT)
    assert ring.harm(CAT) == 1


def test_mesmerize_costs_one_turn():
    ring = Ring(fighter("mesmerize"))
    assert "loses the turn" in ring.do(ANN, "use mesmerize", roll(2), roll(1))
    ring.passes(ANN)
    assert (ring.awaited, ring.harm(BOB)) == (BOB, 0)


def test_a_flyer_is_out_of_reach_of_all_but_ranged_magic_and_mental_attacks():
    ring = Ring(fighter("wings"), fighter("-sword", "-bow"))
    ring.do(ANN, "use wings")
    for move in ("attack hand", "attack sword", "grab"):
        assert "out of reach" in ring.refused(BOB, move)
    for how, pool in (("bow", 10), ("magic", 5), ("mental", 5)):
        ring.do(BOB, f"attack {how}", roll(1, pool), roll(0))
        ring.passes(ANN)
    assert ring.harm(ANN) == 3


def test_one_flyer_can_strike_another():
    ring = Ring(fighter("wings"), fighter("wings"))
    ring.do(ANN, "use wings")
    ring.do(BOB, "use wings")
    assert "swoops" not in ring.do(ANN, "attack", roll(1), roll(0))
    assert ring.harm(BOB) == 1


def test_a_swoop_exposes_the_flyer_until_their_next_turn():
    ring = Ring(fighter("wings"))
    ring.do(ANN, "use wings")
    ring.passes(BOB)
    assert "swoops" in ring.do(ANN, "attack", roll(0), roll(0))
    ring.do(BOB, "attack hand", roll(1), roll(0))
    ring.passes(ANN)
    assert "out of reach" in ring.refused(BOB, "attack hand")


@pytest.mark.parametrize(("form", "bonus", "hide"), [("beast", 1, 0), ("half", 2, 1), ("full", 4, 1)])
def test_a_shift_takes_the_turn_and_sheds_worn_armor(form, bonus, hide):
    ring = Ring(fighter("heavy armor", species="werebeast"))
    ring.do(ANN, f"shift {form}")
    ring.do(BOB, "attack", roll(3), roll(0, 5 + bonus))
    ring.do(ANN, "attack", roll(0, 5 + bonus), roll(0))
    assert ring.harm(ANN) == 3 - hide


def test_shapeshifts_never_stack():
    ring = Ring(fighter("heavy armor", species="werebeast"))
    for form in ("full", "half"):
        ring.do(ANN, f"shift {form}")
        ring.passes(BOB)
    assert "Strength 5 + Half Form 2 = 7 dice" in ring.do(ANN, "attack", roll(0, 7), roll(0))
    ring.passes(BOB)
    ring.do(ANN, "shift natural")
    assert (ring.awaited, armor(ring.sheet(ANN), SKIRMISH)) == (BOB, 2)


def test_a_summons_attacks_after_its_master_until_it_is_killed():
    ring = Ring(fighter("call wolf"))
    assert "Ann's wolf attacks Bob" in ring.do(ANN, "use call wolf", roll(3, 4), roll(1))
    ring.do(BOB, "attack wolf", roll(4), roll(0, 4), at=ANN)
    assert "only one" in ring.refused(ANN, "use call wolf")
    ring.do(ANN, "pass", roll(0, 4), roll(0))
    assert "wolf is gone" in ring.do(BOB, "attack wolf", roll(1), roll(0, 4), at=ANN)
    ring.passes(ANN)
    assert (ring.harm(ANN), ring.harm(BOB)) == (0, 2)


def test_a_game_can_keep_magic_for_those_with_a_power():
    ring = Ring(fighter("fire bolt"), free_magic=False)
    assert "needs a power" in ring.refused(ANN, "attack magic")
    ring.do(ANN, "attack fire bolt", roll(1), roll(0))
    assert ring.harm(BOB) == 1


def test_blood_raises_a_fallen_vampire_in_the_fight():
    ring = Ring(fighter(), fighter(), replace(fighter(species="vampire"), wounds=14))
    ring.do(ANN, "attack", roll(2), roll(0), at=CAT)
    ring.do(BOB, "revive", at=CAT)
    assert (ring.harm(CAT), ring.harm(BOB), ring.awaited) == (12, 1, CAT)


def test_an_npc_that_cannot_reach_a_flyer_turns_on_somebody_else():
    ring = Ring(replace(fighter(), npc=True), fighter("wings"), fighter())
    ring.passes(ANN)
    ring.do(BOB, "use wings")
    ring.passes(CAT)
    ring.do(ANN, "attack", roll(2), roll(0), at=BOB)
    assert (ring.harm(BOB), ring.harm(CAT)) == (0, 2)
