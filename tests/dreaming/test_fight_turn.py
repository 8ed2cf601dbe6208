"""The turn, and attack, dodge, damage and soak."""

from dataclasses import replace

import pytest

from evennia_changeling.world.mechanics import gear
from evennia_changeling.world.mechanics.dreaming.sheet import Wounds
from evennia_changeling.world.mechanics.effects.active import Effect
from evennia_changeling.world.mechanics.fights import engine
from tests.dice import hits
from tests.dreaming.magic import mark, quickened
from tests.dreaming.ring import ANN, BOB, CAT, DREAMING, Ring, fae

MISS = hits(0, 6)


def test_the_slowest_declares_first_and_the_quickest_acts_first():
    ring = Ring(fae(), fae(), extra={"terrain": "open"})
    assert "2 yards apart. There is no cover at all" in ring.told()
    assert ring.awaited == BOB
    ring.do(BOB, "attack")
    told = ring.do(ANN, "attack", MISS, MISS)
    assert told.index("Ann attacks") < told.index("Bob attacks")
    assert (ring.arena.fight.round, ring.awaited) == (2, BOB)


def test_a_botched_initiative_acts_after_a_plain_failure():
    ring = Ring(fae(), fae(), opening=[[1, 2, 2, 2], hits(0, 4)])
    assert ring.rules.order(ring.arena) == [(BOB, "0"), (ANN, "botch")]


def test_initiative_each_turn_and_reach_are_options():
    ring = Ring(fae(), fae(), initiative_each_turn=True)
    ring.turn("pass", hits(0, 4), hits(1, 4))
    assert ring.awaited == ANN
    assert Ring(fae("knife"), fae("spear"), reach=True).awaited == ANN


def test_melee_successes_add_no_damage_and_soak_subtracts():
    ring = Ring(fae("sword"), fae())
    told = ring.turn("attack", hits(5, 6), [8, 8, 8, 1, 1, 2, 2], hits(1, 3))
    assert "Strength 3 + sword 4 = 7 dice" in told
    assert ring.sheet(BOB).wounds == Wounds(real=2)


def test_held_dice_dodge_and_each_success_cancels_one():
    ring = Ring(fae(), fae())
    ring.do(BOB, "attack reserve 2")
    told = ring.do(ANN, "attack", hits(2, 6), hits(2, 2), hits(0, 4))
    assert "Dodge 3 - split 4 = 2 dice" in told
    assert "Ann misses Bob" in told


def test_a_split_shares_the_smallest_pool():
    ring = Ring(fae("sword", melee=5, brawl=1), fae())
    ring.turn("attack dice 2")
    assert "has 2 dice for that" in ring.refused("kick dice 3")
    assert "Brawl 1 - split 2 = 2 dice" in ring.do(ANN, "kick", hits(0, 2), hits(0, 2))


def test_a_wound_taken_before_acting_costs_dice():
    ring = Ring(fae(), fae())
    told = ring.turn("attack", hits(1, 6), hits(2, 3), hits(0, 3), hits(0, 5), bob="attack")
    assert "Brawl 3 - wounds 1 = 5 dice" in told


def test_giving_up_an_action_to_dodge_is_a_changed_action():
    ring = Ring(fae(), fae(stances={"defense": "ask"}))
    ring.turn("attack", bob="attack")
    told = ring.do(BOB, "dodge all", hits(1, 6), hits(1, 6))
    assert "gives up the plan to attack Ann" in told
    assert "difficulty 7 (base 6 + changed action 1)" in told


def test_an_action_made_impossible_can_be_changed_at_one_more():
    ring = Ring(fae("staff"), fae())
    assert "can no longer attack" in ring.turn("sweep", hits(1, 6), bob="attack")
    assert "(base 4 + changed action 1)" in ring.do(BOB, "stand split", hits(1, 3))
    assert not ring.state(BOB).prone


def test_one_who_yields_can_interrupt_a_slower_fighter():
    ring = Ring(fae(), fae(), fae())
    ring.do(CAT, "attack")
    ring.do(BOB, "attack")
    ring.state(ANN).turn.spent = True
    assert "Bob attacks" in ring.do(ANN, "delay", MISS)
    ring.state(ANN).turn.spent = False
    told = ring.do(ANN, "attack", MISS, MISS, at=(CAT,))
    assert told.index("Ann attacks") < told.index("Cat attacks")
    assert "changed action" not in told


@pytest.mark.parametrize(("pace", "yards"), [("walk", 7), ("jog", 15), ("run", 29)])
def test_paces(pace, yards):
    ring = Ring(fae(), fae(), distance=50)
    ring.turn(f"move {pace}")
    assert ring.state(ANN).position == yards


def test_a_plain_attack_first_does_what_it_needs():
    assert "will jog towards Bob" in Ring(fae("sword"), fae(), distance=15).turn("attack")
    ring = Ring(fae("sword"), fae())
    assert "flies from their grip" in ring.turn("attack", [1, 2, 2, 2, 2, 2])
    assert "wields the sword" in ring.turn("attack")
    ring.state(ANN).prone = True
    assert "Ann gets up" in ring.turn("attack")


def test_getting_up_and_attacking_in_one_turn():
    ring = Ring(fae(), fae())
    ring.state(ANN).prone = True
    ring.turn("stand dice 2")
    assert "Ann attacks Bob" in ring.do(ANN, "attack", hits(1, 2), hits(0, 4))


def test_more_damage_than_stamina_stuns_for_the_next_turn():
    ring = Ring(fae("sword"), fae())
    assert "Bob is stunned" in ring.turn("attack", hits(1, 6), hits(4, 7), hits(0, 3))
    assert (ring.awaited, ring.state(BOB).prone) == (ANN, True)
    ring.do(ANN, "pass")
    assert ring.awaited == BOB


def test_a_held_target_is_easier_and_a_bound_one_needs_no_roll():
    ring = Ring(fae(), fae(), fae())
    ring.state(BOB).held_by = CAT
    assert "difficulty 4 (base 6 - target held 2)" in ring.odds("attack", at=(BOB,))
    ring.change(BOB, effects=(Effect(key="bound"),))
    ring.do(CAT, "pass")
    assert "no roll is needed" in ring.do(ANN, "attack", hits(0, 3), at=(BOB,))


def test_the_surprised_neither_act_nor_dodge():
    opening = [hits(2, 3), hits(1, 2), hits(4, 4), hits(3, 4)]
    ring = Ring(fae(), fae(), ambushers=(ANN,), opening=opening)
    assert "Bob dodges" not in ring.do(ANN, "attack rear", hits(1, 6), hits(0, 3))


def test_willpower_buys_one_success_a_turn():
    ring = Ring(fae(), fae())
    ring.turn("attack dice 3 wp")
    assert "once a turn" in ring.refused("attack wp")
    ring.do(ANN, "pass", hits(0, 3), hits(0, 3))
    ring.turn("attack wp", MISS, hits(0, 3))
    assert ring.sheet(ANN).willpower_spent == 2


def test_fleeing_ends_the_fight_with_the_turn():
    ring = Ring(fae(), fae())
    assert "Ann has fled" in ring.turn("flee")
    assert ring.arena.fight.over


def test_tobys_wounds_cost_five_dice_and_not_six():
    ring = Ring(fae(), fae())
    ring.change(ANN, wounds=Wounds(real=3, chimerical=6))
    assert "wounds 5 = 1 die" in ring.odds("attack")


@pytest.mark.parametrize(
    ("weapon", "armor", "soak"),
    [
        ("sword", "full armor", 7),
        ("sword", "chimerical full armor", 3),
        ("chimerical sword", "full armor", 3),
        ("chimerical sword", "chimerical full armor", 7),
        ("sword", "talisman kevlar vest", 6),
        ("chimerical sword", "talisman kevlar vest", 6),
    ],
)
def test_armor_soaks_only_its_own_kind(weapon, armor, soak):
    assert "Bob is unharmed" in Ring(fae(weapon), fae(armor)).turn("attack", hits(1, 6), hits(1, 7), hits(1, soak))


def test_armor_hampers_dexterity_and_targeting_goes_round_it():
    assert "difficulty 9 (base 6 + armor 3)" in Ring(fae("sidhe plate"), fae()).odds("attack")
    told = Ring(fae(), fae("riot gear")).turn("attack targeted", hits(1, 6), hits(1, 3), hits(0, 3))
    assert "(base 6 + targeted 2)" in told


def test_cold_iron_marks_both_tracks_and_drains_glamour():
    ring = Ring(fae("iron dagger"), fae())
    assert "Bob can feel cold iron" in ring.told()
    ring.turn("attack", hits(1, 6), hits(2, 4), hits(0, 3))
    assert (ring.sheet(BOB).wounds, ring.sheet(BOB).glamour_spent) == (Wounds(aggravated=2, chimerical=2), 2)
    assert "iron dagger shatters" in ring.turn("attack", [1, 2, 2, 2, 2, 2])


@pytest.mark.parametrize(
    ("weapon", "dice", "death"), [("chimerical sword", 8, "chimerical"), ("iron dagger", 5, "fae")]
)
def test_after_the_iron_dagger_it_is_the_death_blow_that_counts(weapon, dice, death):
    ring = Ring(fae(weapon, strength=4), fae())
    ring.change(BOB, wounds=Wounds(aggravated=3, chimerical=3))
    ring.turn("attack", hits(1, 6), hits(5, dice), hits(0, 3))
    assert (ring.sheet(BOB).death, ring.arena.fight.over) == (death, True)


@pytest.mark.parametrize(
    "words", ["banana", "dice", "dice 0", "dice -2", "dice 99", "reserve 6", "burst", "kick punch"]
)
def test_bad_options_are_refused(words):
    assert Ring(fae(), fae()).refused(f"attack {words}")


def test_a_standing_reserve_gives_way_when_dice_are_short():
    ring = Ring(fae(stances={"reserve": "2"}), fae())
    assert "with 4 dice, holding 2 back" in ring.turn("attack", hits(0, 4))
    ring.change(ANN, wounds=Wounds(real=6))
    assert "1 die at difficulty 6" in ring.turn("attack", hits(0, 1))


def test_reloading_a_revolver_takes_the_turn_whatever_the_extra_actions():
    ring = Ring(replace(fae("light revolver"), effects=(quickened(1),)), fae())
    ring.turn("attack")
    assert "whole turn" in ring.refused("reload")


def test_a_second_stun_does_not_lift_the_first():
    ring = Ring(fae("sword"), fae(stamina=1))
    ring.turn("attack", hits(1, 6), hits(2, 7), hits(0, 1))
    ring.do(ANN, "attack dice 3")
    assert "dodges" not in ring.do(ANN, "attack", hits(1, 3), hits(2, 7), hits(0, 1), hits(0, 3))


def test_one_who_yields_dodges_with_half_and_acts_with_the_rest():
    ring = Ring(fae(), fae())
    ring.do(BOB, "delay")
    assert "Bob dodges: 3 dice" in ring.do(ANN, "attack", hits(0, 6), hits(0, 3))
    assert "Bob attacks Ann (punch): 3 dice" in ring.do(BOB, "attack", hits(0, 3))


def test_one_who_yields_and_has_no_dice_left_is_not_waited_for():
    ring = Ring(fae(), fae(stances={"defense": "ask"}))
    ring.do(BOB, "delay")
    ring.do(ANN, "attack")
    assert "Bob has no dice left to act with" in ring.do(BOB, "dodge", hits(0, 6), hits(0, 6))
    assert ring.arena.fight.round == 2


def test_a_grapple_costs_one_who_yielded_the_attack_too():
    ring = Ring(fae(), fae(stances={"defense": "none"}))
    ring.do(BOB, "delay")
    ring.do(ANN, "grapple", hits(1, 6))
    assert "this turn's attacks" in ring.refused("attack", BOB)


def test_the_dice_said_to_be_held_back_are_those_that_can_defend():
    ring = Ring(fae(), replace(fae(dodge=2), effects=(mark("ire", 2),)))
    assert "holding 1 back" in ring.do(BOB, "attack")


@pytest.mark.parametrize(
    ("kit", "offered", "withheld"),
    [
        (["small smg"], {"burst", "fullauto", "spray"}, {"parry", "throw", "charge"}),
        (["chimerical lance", "horse"], {"charge", "dolorous", "dismount"}, {"burst", "stroke", "flank"}),
        (["rapier", "dagger", "-axe"], {"both", "parry", "draw"}, {"dolorous", "cast"}),
    ],
)
def test_the_menu_offers_what_the_fighter_can_do(kit, offered, withheld):
    ring = Ring(fae(), fae(*kit))
    moves = {intent.move for intent in engine.legal(ring.rules, ring.arena, BOB)}
    assert offered <= moves and not withheld & moves


def test_the_menu_offers_magic_for_any_art():
    ring = Ring(fae(), fae(winter=1, nature=1))
    assert {"cast", "unleash"} <= {intent.move for intent in engine.legal(ring.rules, ring.arena, BOB)}


def test_a_changed_action_is_not_limited_by_the_pool_of_the_one_given_up():
    ring = Ring(fae(brawl=0, stances={"resolve": "ask"}), fae())
    ring.turn("punch")
    ring.arena.put(gear.carrying(ring.sheet(ANN), DREAMING.charts, "sword", ready=True))
    assert "(sword): 6 dice at difficulty 7" in ring.do(ANN, "attack", hits(0, 6))


def test_a_move_that_needed_no_roll_can_be_changed_for_an_attack():
    ring = Ring(fae(stances={"resolve": "ask"}), fae())
    ring.turn("move away")
    assert "(punch): 6 dice at difficulty 7" in ring.do(ANN, "attack", hits(0, 6))


def test_giving_up_a_poor_attack_frees_the_whole_dodge_pool():
    ring = Ring(fae(), fae(brawl=0, stances={"defense": "ask"}))
    ring.turn("attack", bob="attack")
    assert "Bob dodges: 6 dice at difficulty 7" in ring.do(BOB, "dodge all", hits(0, 6), hits(0, 6))
