"""The Contracts of the Sword, each shown by what it does to a later roll or rule."""

import pytest

from evennia_changeling.world.mechanics.effects.active import Effect
from evennia_changeling.world.mechanics.errors import Refusal
from evennia_changeling.world.mechanics.lost import health
from evennia_changeling.world.mechanics.lost.sheet import initiative, max_health
from evennia_changeling.world.mechanics.lost.tracks import HealthTrack
from evennia_changeling.world.mechanics.prose import DAY
from tests.changeling.test_crown import (
    BRAWLER,
    SIGHT,
    WON,
    WON_WELL,
    botch,
    cast,
    hearing,
    knowing,
    paid,
    person,
    rating,
    tracked,
)
from tests.dice import hits
from tests.effects.playing import ANN, BOB, CAT, LOST


@pytest.mark.parametrize(
    ("line", "at", "left"),
    [
        ("elemental weapon with sword", (), "stunned"),
        ("overpowering dread", (BOB,), "spooked"),
        ("touch of wrath", (BOB,), "volatile"),
        ("thief of reason", (BOB,), "dissociation"),
    ],
)
def test_a_dramatic_failure_falls_on_the_user(line, at, left):
    scene = botch(line, at=at)
    assert (scene.conditions(ANN), scene[BOB].effects, scene[ANN].gear) == ({left}, (), ())


@pytest.mark.parametrize(
    ("asked", "successes", "edge", "balance"), [("", 2, 2, 0), ("", 5, 3, 2), (", balance 2, edge 1", 3, 1, 2)]
)
def test_elemental_weapon_spends_successes_up_to_three_each(asked, successes, edge, balance):
    scene = cast(f"elemental weapon with machete{asked}", hits(successes, 6), weaponry=5).fight()
    assert scene.stage.fighter(ANN).initiative == 12 + balance
    scene.do(ANN, "attack", hits(1, 3))
    scene.release("elemental weapon")
    assert (scene[BOB].health, scene[ANN].gear, paid(scene)) == (HealthTrack(lethal=3 + edge), (), (2, 0))
    with pytest.raises(Refusal, match="edge 3 at most"):
        scene.invoke("elemental weapon with sword, edge 4")


@pytest.mark.parametrize(("asked", "dice"), [("balance", 3), ("range", 4)])
def test_an_elemental_crossbow_can_reach_further(asked, dice):
    scene = cast(f"elemental weapon with crossbow, {asked}", hits(1, 6), strength=3).fight(distance=50)
    scene.do(ANN, "attack", hits(1, dice))
    assert scene[BOB].health == HealthTrack(lethal=3)


def test_an_elemental_weapons_edge_does_not_pass_to_a_summoned_pistol():
    scene = cast("elemental weapon with knife", hits(3, 6), discreet_summons=1, others=[person(combatant=2)])
    scene.invoke("discreet summons with light pistol", hits(1, 6))
    scene.fight().do(ANN, "attack", hits(1, 4))
    assert scene[BOB].health == HealthTrack(lethal=2)


@pytest.mark.parametrize(("move", "lethal", "left"), [("attack", 5, set()), ("attack dazzle", 0, {"blinded"})])
def test_a_darklings_weapon_blinds_or_wounds(move, lethal, left):
    scene = cast("elemental weapon with sword", hits(1, 6), seeming="darkling", weaponry=5)
    scene.fight().do(ANN, move, hits(1, 3))
    assert (scene[BOB].health, scene.conditions(BOB)) == (HealthTrack(lethal=lethal), left)


def test_an_elementals_flourish_costs_a_foe_one_action_once():
    scene = cast("elemental weapon with sword", hits(1, 6), seeming="elemental").fight()
    scene.do(ANN, "invoke elemental flourish", hits(1, 4), hits(0, 4))
    assert (scene.stage.fight.round, scene.stage.fight.acting) == (2, ANN)
    with pytest.raises(Refusal, match="must wait"):
        scene.do(ANN, "invoke elemental flourish")


def drained(line, times, trait, **traits):
    """What each has of that trait after each drain."""
    scene, seen = cast(line, **BRAWLER, **traits).fight(), []
    scene.do(ANN, "grapple", hits(1, 10 - rating(scene, BOB, "defense")))
    scene.do(BOB, "pass")
    for _ in range(times):
        mine, theirs = (max(1, scene.dice_for(who, "strength + brawl")) for who in (ANN, BOB))
        scene.do(ANN, "wrestle drain", hits(1, mine), hits(0, theirs))
        seen.append((rating(scene, ANN, trait), rating(scene, BOB, trait)))
    return scene, seen


def test_the_terrible_brute_takes_strength_until_there_is_none():
    scene, seen = drained("might of the terrible brute", 3, "strength")
    assert (seen, scene.conditions(BOB), paid(scene)) == ([(6, 1), (7, 0), (7, 0)], {"immobilized"}, (2, 0))


def test_the_terrible_brute_gains_five_at_most():
    _, seen = drained("might of the terrible brute", 6, "strength", others=[person(strength=8)])
    assert seen[-2:] == [(10, 3), (10, 2)]


def test_the_terrible_brute_by_seeming():
    scene, seen = drained("might of the terrible brute with nimble", 1, "dexterity", seeming="beast")
    assert (seen, rating(scene, BOB, "strength")) == ([(3, 1)], 2)
    for giant in (0, 3):
        assert rating(cast("might of the terrible brute", seeming="elemental", giant=giant), ANN, "size") == 6


def test_overpowering_dread_makes_it_cost_willpower_to_fight_back():
    scene = knowing("overpowering dread", person(**BRAWLER)).fight()
    scene.do(ANN, "invoke overpowering dread", *WON)
    scene.do(BOB, "attack", hits(0, 6))
    assert (scene[BOB].willpower_spent, paid(scene)) == (1, (1, 0))


@pytest.mark.parametrize("second", [WON, [hits(0, 6)]])
def test_exceptional_dread_makes_one_more_use_on_that_target_free(second):
    scene, spent = cast("overpowering dread", *WON_WELL, at=(BOB,), others=[person(), person()]), []
    for who, faces in ((CAT, WON), (BOB, second), (BOB, WON)):
        scene.invoke("overpowering dread", *faces, at=(who,))
        spent.append(paid(scene)[0])
    assert spent == [2, 2, 3]


def test_overpowering_dread_by_seeming():
    scene = cast(
        "overpowering dread", *WON, hits(0, 4), at=(BOB, CAT), others=[person(), person()], seeming="elemental"
    )
    assert scene.conditions(BOB) == scene.conditions(CAT) == {"frightened"}
    assert cast("overpowering dread with awe", *WON, at=(BOB,), seeming="fairest").conditions(BOB) == {"swooned"}


def test_primal_glory_softens_a_blow_and_burns_whoever_dealt_it():
    scene = knowing("primal glory", person(**BRAWLER)).fight()
    scene.do(ANN, "invoke primal glory with fire")
    scene.do(BOB, "attack", hits(3, 6))
    assert (scene[ANN].health, scene[BOB].health, paid(scene)) == (
        HealthTrack(bashing=2),
        HealthTrack(lethal=1),
        (2, 0),
    )


@pytest.mark.parametrize(
    ("seeming", "tags", "taken"),
    [("", ("fire",), 0), ("", ("fire", "magic"), 2), ("", ("water",), 4), ("ogre", ("fire", "magic"), 0)],
)
def test_primal_glory_wards_off_its_own_element(seeming, tags, taken):
    scene = cast("primal glory with fire", seeming=seeming)
    assert health.hurt(scene[ANN], LOST, (4, "lethal"), tags=tags).state.health.damage == taken


@pytest.mark.parametrize(("distance", "lethal"), [(2, 1), (3, 0)])
def test_an_elementals_glory_burns_all_within_wyrd_yards(distance, lethal):
    scene = knowing("primal glory", seeming="elemental").fight(distance)
    scene.do(ANN, "invoke primal glory with fire, aura")
    scene.do(BOB, "pass")
    assert (scene[ANN].health, scene[BOB].health) == (HealthTrack(), HealthTrack(lethal=lethal))


@pytest.mark.parametrize(
    ("options", "successes", "damage", "piercing"), [("", 4, 4, False), ("natural", 2, 4, False), ("", 5, 5, True)]
)
def test_touch_of_wrath_damages_what_they_hold(options, successes, damage, piercing):
    who = {"at": (BOB,), "others": [person(kit=["sword"])], "seeming": "elemental"}
    scene, sword = cast(f"touch of wrath with {options}", hits(successes, 6), **who), LOST.charts.weapons["sword"]
    wear = min(sword.structure, damage - sword.durability * (not piercing))
    assert (scene[BOB].gear[0].wear, paid(scene)) == (wear, (1, 0))


@pytest.mark.parametrize(
    ("options", "distance", "cost", "sight"), [("", 20, 2, 1), ("", 21, 2, 4), (", wider", 40, 3, 1)]
)
def test_elemental_fury_charges_by_tilt_and_reach_and_spares_its_user(options, distance, cost, sight):
    scene = cast(f"elemental fury with heavy rain, ice{options}").fight(distance)
    assert ([scene.dice_for(who, SIGHT) for who in (ANN, BOB)], paid(scene)) == ([4, sight], (cost, 0))
    with pytest.raises(Refusal, match="Name its Tilts"):
        scene.do(ANN, "invoke elemental fury")


def test_an_elementals_fury_batters_all_within():
    scene = cast("elemental fury with ice, lash", seeming="elemental", presence=3)
    assert (scene[ANN].health, scene[BOB].health) == (HealthTrack(), HealthTrack(bashing=3))


def test_a_fairest_spares_friends_that_fury_and_no_other_weather():
    scene = cast("elemental fury with heavy rain", at=(BOB,), others=[person(), person()], seeming="fairest").fight()
    assert [scene.dice_for(who, SIGHT) for who in (BOB, CAT)] == [4, 1]
    scene.stage.set_place((Effect(key="blizzard"),))
    assert scene.dice_for(BOB, SIGHT) == 3


@pytest.mark.parametrize(("seeming", "successes", "left"), [("", 2, set()), ("elemental", 5, {"notoriety"})])
def test_oathbreakers_punishment_asks_once_and_haunts_for_a_fortnight(seeming, successes, left):
    scene = cast("oathbreakers punishment", hits(successes, 5), at=(BOB,), seeming=seeming, wits=3)
    assert (len(scene.stage.waiting), hearing(scene, "to answer"), paid(scene)) == (1, [(ANN,)], (2, 0))
    assert (scene.conditions(BOB), {effect.period for effect in scene[BOB].effects}) == (left, {14 * DAY})


def test_red_revenge_raises_what_is_derived_once_and_takes_its_rage_with_it():
    scene = cast("red revenge")
    scene.invoke("red revenge")

    def figures():
        sheet = scene[ANN]
        pools = (scene.dice_for(ANN, pool) for pool in (SIGHT, "presence + intimidation"))
        return max_health(sheet, LOST), rating(scene, ANN, "speed"), initiative(sheet, LOST), *pools

    assert (figures(), paid(scene)) == ((10, 15, 10, 1, 4), (6, 0))
    scene.release("red revenge")
    assert (figures(), scene.conditions(ANN)) == ((7, 9, 4, 4, 4), set())


@pytest.mark.parametrize(("seeming", "lethal", "left"), [("elemental", 2, set()), ("ogre", 1, {"knocked down"})])
def test_red_revenge_is_armor_and_strikes_by_seeming(seeming, lethal, left):
    scene = cast("red revenge", seeming=seeming, kit=["knife"], others=[person(**BRAWLER)])
    scene.fight().do(ANN, "attack", hits(1, 3))
    assert (scene[BOB].health, scene.conditions(BOB)) == (HealthTrack(lethal=lethal), left)
    scene.do(BOB, "attack", hits(4, scene.dice_for(BOB, "strength + brawl") - 4), hits(1, 4))
    assert scene[ANN].health == HealthTrack(bashing=1)


@pytest.mark.parametrize(("seeming", "questions"), [("", 1), ("beast", 2)])
def test_relentless_pursuit_asks_and_is_tracked(seeming, questions):
    scene = cast("relentless pursuit", seeming=seeming)
    assert (len(scene.stage.waiting), tracked(scene), paid(scene)) == (questions, ["time"], (2, 0))


def test_an_elemental_renews_a_pursuit_for_a_growing_bonus():
    scene, dice = cast("relentless pursuit", seeming="elemental"), []
    for day in (0.5, 1):
        scene.stage.now = day * DAY
        scene.passes("time")
        scene.invoke("keep the scent")
        dice.append(scene.dice_for(ANN, f"{SIGHT} with keep"))
    assert (dice, tracked(scene), paid(scene)) == ([5, 6], ["time"], (4, 0))


@pytest.mark.parametrize(
    ("seeming", "faces", "damage"),
    [
        ("", (hits(1, 4), hits(0, 1)), 0),
        ("", (hits(1, 4), hits(1, 1), hits(1, 6), hits(1, 1)), 1),
        ("elemental", (hits(2, 4), hits(1, 3), hits(1, 6), hits(1, 1)), 1),
    ],
)
def test_thief_of_reason_costs_both_sides_only_if_it_hurts(seeming, faces, damage):
    scene = cast("thief of reason", hits(2, 4), *faces, at=(BOB,), seeming=seeming)
    assert (scene[BOB].clarity.damage, scene[BOB].willpower_spent, scene[ANN].clarity.damage) == (damage,) * 3
    assert paid(scene) == (1, 1)


def test_a_fairests_theft_waits_for_her_word():
    scene = cast("thief of reason with delay", hits(2, 4), at=(BOB,), seeming="fairest")
    assert (scene[BOB].clarity.damage, paid(scene)) == (0, (2, 1))
    scene.dice.load(hits(1, 4), hits(1, 1), hits(1, 6), hits(1, 1))
    scene.release("thief of reason")
    assert (scene[BOB].clarity.damage, scene[BOB].willpower_spent, scene[ANN].clarity.damage) == (1, 1, 1)
