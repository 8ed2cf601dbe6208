"""The five attacks, their defenses, armor, criticals and botches."""

from dataclasses import replace
from fractions import Fraction
from itertools import product

import pytest

from evennia_changeling.world.mechanics.skirmish import dice
from tests.dice import Script
from tests.skirmish.ring import ANN, BOB, SKIRMISH, Ring, fighter, roll

UNEVEN = {"strength": 2, "dexterity": 3, "perception": 4, "intelligence": 6, "charisma": 7}
ASKED = {"defense": "ask"}


def test_six_or_more_is_a_success_and_the_d20_is_never_one():
    thrown = dice.throw(4, SKIRMISH, Script(5, 6, 10, 1, 19))
    assert thrown.describe() == "4 dice [5 6 10 1]: 2 successes (d20=19)."
    assert dice.throw(1, SKIRMISH, Script(9, 20)).describe() == "1 die [9]: 1 success (natural 20)."
    assert dice.throw(2, SKIRMISH, Script(9, 9, 1)).describe() == "2 dice [9 9]: a botch (natural 1)."


@pytest.mark.parametrize("wanted", [1, 2, 4])
def test_the_odds_agree_with_every_possible_throw(wanted):
    def throws(count):
        return [dice.throw(count, SKIRMISH, Script(*f)) for f in product(*[(5, 6)] * count, range(1, 21))]

    wins = [dice.margin(attack, defense) >= wanted for attack, defense in product(throws(3), throws(2))]
    assert dice.chance_of_margin(3, 2, wanted, SKIRMISH) == Fraction(sum(wins), len(wins))


@pytest.mark.parametrize(
    ("how", "pool", "defense"),
    [("hand", 2, 3), ("improvised", 2, 3), ("magic", 6, 3), ("mental", 7, 4), ("wither", 5, 4)],
)
def test_each_attack_rolls_its_stat_against_its_defense(how, pool, defense):
    ring = Ring(fighter("wither", **UNEVEN), fighter(**UNEVEN))
    ring.do(ANN, f"attack {how}", roll(2, pool), roll(1, defense))
    assert ring.harm(BOB) == 1


@pytest.mark.parametrize(
    ("weapon", "working", "rounds"),
    [
        ("knife", "Dexterity 3 + knife 1 = 4", 0),
        ("sword", "Dexterity 3 + sword 2 = 5", 0),
        ("club", "Strength 2 + club 1 = 3", 0),
        ("axe", "Strength 2 + axe 2 = 4", 0),
        ("spear", "Strength 2 + spear 3 = 5", 0),
        ("light handgun", "Perception 4 + light handgun 2 = 6", 7),
        ("heavy handgun", "Perception 4 + heavy handgun 4 = 8", 7),
        ("machine gun", "Perception 4 + machine gun 6 = 10", 30),
        ("shotgun", "Perception 4 + shotgun 7 = 11", 6),
        ("rifle", "Perception 4 + rifle 7 = 11", 10),
        ("crossbow", "Perception 4 + crossbow 7 = 11", 1),
        ("bow", "Perception 4 + bow 5 = 9", 10),
    ],
)
def test_the_weapon_chart(weapon, working, rounds):
    ring = Ring(fighter(weapon, **UNEVEN))
    assert working in ring.do(ANN, "attack", roll(0, int(working.split()[-1])), roll(0))
    assert ring.sheet(ANN).gear[0].loaded == max(0, rounds - 1)


def test_reloading_takes_the_action():
    ring = Ring(fighter("crossbow"))
    ring.do(ANN, "attack", roll(0, 12), roll(0))
    ring.passes(BOB)
    assert "reload" in ring.refused(ANN, "attack crossbow")
    ring.do(ANN, "reload")
    assert (ring.sheet(ANN).gear[0].loaded, ring.awaited) == (1, BOB)


def test_drawing_sheathing_and_a_short_move_are_free():
    ring = Ring(fighter("-sword"), distance=10)
    for move, ready in (("draw sword", True), ("sheathe", False)):
        ring.do(ANN, move)
        assert ring.sheet(ANN).gear[0].ready == ready
    ring.do(ANN, "move", at=BOB)
    assert (ring.awaited, ring.state(ANN).position) == (ANN, 10)


@pytest.mark.parametrize(
    ("how", "pool", "held", "allowed"),
    [
        ("sword", 7, "knife", {"dodge", "parry"}),
        ("sword", 7, "-knife", {"dodge"}),
        ("sword", 7, "rifle", {"dodge"}),
        ("hand", 5, "knife", {"dodge"}),
        ("bow", 10, "knife", {"dodge"}),
        ("magic", 5, "knife", {"dodge"}),
        ("mental", 5, "knife", {"resist"}),
        ("hex", 5, "knife", {"resist"}),
    ],
)
def test_each_defense_applies_only_where_it_can(how, pool, held, allowed):
    ring = Ring(fighter("sword", "-bow", "hex"), fighter(held, stances=ASKED))
    ring.do(ANN, f"attack {how}", roll(3, pool))
    for move in {"dodge", "parry", "resist", "struggle"} - allowed:
        assert f"cannot {move}" in ring.refused(BOB, move)
    ring.do(BOB, max(allowed), roll(3))
    assert (ring.harm(BOB), ring.awaited) == (0, BOB)


@pytest.mark.parametrize(
    ("how", "pool", "damage"),
    [
        *[("hand", 5, 1), ("bow", 10, 1), ("fire bolt", 5, 1)],
        *[("mental", 5, 4), ("venom", 5, 4), ("wither", 4, 4)],
    ],
)
def test_armor_stops_only_what_strikes_from_outside(how, pool, damage):
    ring = Ring(fighter("-bow", "fire bolt", "venom", "wither"), fighter("heavy armor", species="vampire"))
    ring.do(ANN, f"attack {how}", roll(4, pool), roll(0))
    assert ring.harm(BOB) == damage


def test_armor_never_heals():
    ring = Ring(fighter(), replace(fighter("heavy armor"), wounds=2))
    assert "0 damage" in ring.do(ANN, "attack", roll(1), roll(0))
    assert ring.harm(BOB) == 2


@pytest.mark.parametrize(("hits", "criticals"), [(5, 0), (6, 1)])
def test_a_critical_is_five_over_after_armor(hits, criticals):
    ring = Ring(fighter(strength=6), fighter("light armor"))
    ring.do(ANN, "attack", roll(hits, 6), roll(0))
    assert ring.criticals(BOB) == criticals


def test_criticals_stack_on_every_roll_down_to_one_die():
    ring = Ring(fighter(), fighter(strength=2))
    ring.do(ANN, "attack", roll(5), roll(0))
    ring.passes(BOB)
    ring.do(ANN, "attack", roll(5), roll(0, 4))
    assert "Strength 2 - criticals 2" in ring.do(BOB, "attack", roll(1, 1), roll(0))


def test_a_natural_twenty_is_critical_without_damage_but_only_on_an_attack():
    ring = Ring()
    ring.do(ANN, "attack", roll(1, d20=20), roll(4))
    assert (ring.harm(BOB), ring.criticals(BOB)) == (0, 1)
    ring.do(BOB, "attack", roll(3, 4), roll(1, d20=20))
    assert (ring.harm(ANN), ring.criticals(ANN), ring.criticals(BOB)) == (2, 0, 1)


@pytest.mark.parametrize(
    ("attack", "defense", "damage", "words"),
    [
        (roll(5, d20=1), roll(0), 0, "The botched attack fails"),
        (roll(2), roll(5, d20=1), 3, "1 success more"),
        (roll(0), roll(5, d20=1), 1, "1 success more"),
        (roll(5, d20=1), roll(0, d20=1), 0, "stalemate"),
    ],
)
def test_botches(attack, defense, damage, words):
    ring = Ring()
    assert words in ring.do(ANN, "attack", attack, defense)
    assert (ring.harm(BOB), ring.criticals(BOB)) == (damage, 0)


def test_feeding_ignores_armor_and_moves_three_at_most():
    ring = Ring(replace(fighter(species="vampire"), wounds=5), fighter("heavy armor"))
    ring.do(ANN, "feed", roll(4), roll(0))
    assert (ring.harm(ANN), ring.harm(BOB)) == (2, 3)
    assert "no species that feeds" in ring.refused(BOB, "feed")


@pytest.mark.parametrize(
    ("weapon", "pool", "species", "bane"),
    [
        ("silver dagger", 6, "werebeast", 2),
        ("sanctified blade", 7, "daemon", 2),
        ("torch", 6, "vampire", 1),
        ("silver dagger", 6, "daemon", 0),
    ],
)
def test_a_bane_wound_is_kept_apart(weapon, pool, species, bane):
    ring = Ring(fighter(weapon), fighter(species=species))
    ring.do(ANN, "attack", roll(2, pool), roll(0))
    assert (ring.sheet(BOB).bane_wounds, ring.sheet(BOB).wounds) == (bane, 0 if bane else 2)
