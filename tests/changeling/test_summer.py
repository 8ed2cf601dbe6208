"""Summer's Contracts, each shown by what it does to a later roll or rule."""

from dataclasses import replace

import pytest

from evennia_changeling.world.mechanics.errors import Refusal
from evennia_changeling.world.mechanics.fights import engine
from evennia_changeling.world.mechanics.fights.protocol import Setup
from evennia_changeling.world.mechanics.lost import recovery
from evennia_changeling.world.mechanics.lost.sheet import initiative
from evennia_changeling.world.mechanics.lost.tracks import HealthTrack
from tests.changeling.test_tilts import (
    CHARM,
    COMBAT,
    LIFTING,
    STUDY,
    all_pass,
    botch,
    brawler,
    having,
    hurt,
)
from tests.dice import hits
from tests.effects.playing import ANN, BOB, CAT, LOST, Scene, changeling


def test_a_botched_baleful_sense_costs_the_next_mantle_roll_two_dice():
    scene = Scene(changeling("baleful sense"), changeling())
    botch(scene, "baleful sense", at=(BOB,))
    scene.passes("scene")
    assert scene.dice_for(ANN, STUDY) == 4
    for dice in (4, 6):
        scene.invoke("baleful sense", hits(0, dice), at=(BOB,))


@pytest.mark.parametrize("weather", ["extreme heat", "extreme cold"])
def test_child_of_the_hearth_stops_all_bruises_healing_but_its_users(weather):
    bruised = replace(changeling("child of the hearth"), health=HealthTrack(bashing=1))
    scene = Scene(having(bruised, weather, 3), bruised)
    scene.invoke(f"child of the hearth with {weather}")
    assert [recovery.can_heal(scene[who], LOST) for who in (ANN, BOB)] == [True, False]
    assert scene.conditions(ANN) == set()


def test_helios_light_blinds_an_attacker_for_their_next_action():
    scene = Scene(changeling("helios light"), brawler()).fight()
    scene.do(ANN, "invoke helios light")
    scene.do(BOB, "attack", hits(0, 6))
    scene.do(ANN, "pass")
    scene.do(BOB, "attack", hits(1, 3))
    assert scene[ANN].health == HealthTrack(bashing=1)


@pytest.mark.parametrize(("nature", "yards", "burnt"), [("vampire", 40, 1), ("vampire", 41, 0), ("mortal", 1, 0)])
def test_helios_light_burns_the_sun_averse_in_reach(nature, yards, burnt):
    scene = Scene(changeling("helios light"), changeling(nature=nature)).fight(yards)
    scene.do(ANN, "invoke helios light")
    all_pass(scene)
    assert scene[BOB].health == HealthTrack(aggravated=burnt)


def test_zeal_lifts_beaten_down_and_charges_for_flight():
    scene = Scene(changeling("high summers zeal"), having(changeling(), "beaten down")).fight()
    scene.do(ANN, "invoke high summers zeal", hits(2, 6), hits(1, 4))
    scene.do(ANN, "pass")
    scene.do(BOB, "flee")
    assert (scene.conditions(BOB), scene[BOB].willpower_spent) == (set(), 1)


@pytest.mark.parametrize("move", ["flee", "move away"])
def test_exceptional_zeal_allows_no_way_out(move):
    scene = Scene(changeling("high summers zeal"), changeling()).fight()
    scene.do(ANN, "invoke high summers zeal", hits(5, 6), hits(1, 4))
    scene.do(ANN, "pass")
    with pytest.raises(Refusal, match="under High Summer's Zeal"):
        scene.do(BOB, move, at=(ANN,) * (move != "flee"))


def test_botched_zeal_heals_and_hastens_the_foe():
    scene = Scene(changeling("high summers zeal"), replace(changeling(), health=HealthTrack(1, 2)))
    botch(scene, "high summers zeal", at=(BOB,))
    assert (scene[BOB].health, initiative(scene[BOB], LOST)) == (HealthTrack(lethal=1), 5)


def test_vigilance_moves_its_user_up_the_order():
    scene = Scene(changeling(), changeling(), changeling("vigilance of ares")).fight()
    scene.do(CAT, "invoke vigilance of ares")
    all_pass(scene)
    assert scene.stage.fight.queue == [CAT, BOB]


def test_vigilance_foils_an_ambush_with_no_roll():
    scene = Scene(changeling("vigilance of ares"), changeling(), changeling())
    scene.invoke("vigilance of ares")
    arena = engine.empty_arena(COMBAT, scene.dice)
    for who in (ANN, BOB, CAT):
        engine.enlist(COMBAT, arena, scene[who], "them" if who == CAT else "us")
    scene.dice.load(hits(2, 4), hits(0, 4), 10, 2, 1)
    engine.begin(COMBAT, arena, Setup(ambushers=(CAT,)))
    assert [each.surprised for each in arena.fighters] == [False, True, False]


@pytest.mark.parametrize(
    ("nature", "successes", "harm"),
    [("mortal", 2, "bashing"), ("mortal", 5, "lethal"), ("changeling", 2, "lethal"), ("hobgoblin", 5, "aggravated")],
)
def test_fiery_tongue_is_worse_for_the_fae(nature, successes, harm):
    scene = Scene(changeling("fiery tongue", presence=4), changeling(nature=nature, resolve=3)).fight()
    scene.do(ANN, "invoke fiery tongue", hits(successes, 5))
    assert (scene[BOB].health, scene[ANN].willpower_spent) == (HealthTrack(**{harm: successes}), 1)


def test_a_botched_fiery_tongue_is_mute_for_the_scene():
    scene = Scene(changeling("fiery tongue"), changeling())
    botch(scene, "fiery tongue", at=(BOB,))
    assert scene.conditions(ANN) == {"mute"}
    scene.passes("scene")
    assert scene.conditions(ANN) == set()


@pytest.mark.parametrize(("successes", "dealt"), [(1, HealthTrack(bashing=1)), (5, HealthTrack(lethal=2))])
def test_flames_of_summer_fights_on_with_a_full_track(successes, dealt):
    scene = Scene(changeling("flames of summer"), changeling())
    for _ in range(2):
        scene.invoke("flames of summer", hits(successes, 6 + 2 * bool(scene[ANN].effects)))
    hurt(scene, ANN, 7, "bashing")
    scene.fight().do(ANN, "attack", hits(1, 2))
    assert (scene[BOB].health, scene.dice_for(ANN, STUDY)) == (dealt, 4)


def test_botched_flames_leave_a_weakness_that_cannot_be_released():
    scene, felt = Scene(changeling("flames of summer", strength=5)), []
    botch(scene, "flames of summer")
    with pytest.raises(Refusal, match="not Ann's to end"):
        scene.release("flames of summer")
    for _ in range(3):
        felt.append(scene.dice_for(ANN, LIFTING))
        scene.passes("turn")
    assert felt == [3, 3, 7]


@pytest.mark.parametrize(
    ("options", "successes", "dealt", "left"),
    [
        ("", 1, HealthTrack(lethal=3), set()),
        ("searing", 1, HealthTrack(aggravated=3), set()),
        ("", 5, HealthTrack(lethal=3), {"knocked down"}),
    ],
)
def test_helios_judgment_is_thrown_and_comes_back(options, successes, dealt, left):
    scene = Scene(changeling("helios judgment", dexterity=5), changeling())
    scene.invoke(f"helios judgment with {options}", hits(successes, 9))
    scene.fight(30).do(ANN, "attack", hits(1, 2))
    assert (scene[BOB].health, scene.conditions(BOB), scene[ANN].willpower_spent) == (dealt, left, bool(options))
    assert [item.ready for item in scene[ANN].gear] == [True]
    scene.release("helios judgment")
    assert scene[ANN].gear == ()


def test_helios_judgment_does_nothing_for_another_conjured_weapon():
    scene = Scene(changeling("helios judgment", "elemental weapon", dexterity=5), changeling())
    scene.invoke("helios judgment with searing", hits(1, 9))
    scene.invoke("elemental weapon with knife, balance 1", hits(1, 6))
    scene.fight().do(ANN, "attack throw", hits(1, 3))
    assert scene[BOB].health == HealthTrack(lethal=1)


def test_a_botched_judgment_shakes_the_ground_under_everyone():
    scene = Scene(changeling("helios judgment"), changeling())
    botch(scene, "helios judgment")
    all_pass(scene.fight(), hits(0, 4), hits(1, 4))
    assert (scene[ANN].health, scene[BOB].health) == (HealthTrack(lethal=1), HealthTrack(bashing=1))


@pytest.mark.parametrize(
    ("key", "at", "effect"),
    [
        ("helios judgment", (), "earthquake"),
        ("high summers zeal", (BOB,), "high summers zeal"),
        ("sunburnt heart", (BOB,), "sunburnt heart"),
        ("slipknot dreams", (BOB,), "slipknot dreams"),
    ],
)
def test_a_dramatic_failure_cannot_be_released(key, at, effect):
    scene = Scene(changeling(key), changeling())
    botch(scene, key, at=at)
    with pytest.raises(Refusal):
        scene.release(effect)


def test_solstice_revelation_stops_new_hiding_within_thirty_yards():
    scene = Scene(changeling("solstice revelation"), changeling()).fight(30)
    scene.do(ANN, "invoke solstice revelation")
    with pytest.raises(Refusal, match="cannot hide"):
        scene.check(BOB, "dexterity + stealth")
    with pytest.raises(Refusal, match="cannot use powers"):
        scene.invoke("strengthen the mask", who=BOB)
    scene.do(BOB, "move away", at=(ANN,))
    assert scene.dice_for(BOB, "dexterity + stealth") == 4


@pytest.mark.parametrize(("successes", "shows"), [(0, True), (1, False)])
def test_solstice_revelation_makes_the_veiled_roll_or_show(successes, shows):
    scene = Scene(changeling("solstice revelation"), changeling(), changeling())
    scene.invoke("strengthen the mask", who=BOB)
    scene.invoke("solstice revelation", hits(successes, 2))
    assert bool(LOST.looks(scene[BOB], scene[ANN], has_sight=True)[1]) == shows


@pytest.mark.parametrize(("successes", "second"), [(2, 4), (5, 1)])
def test_sunburnt_heart_takes_a_second_victim_only_when_exceptional(successes, second):
    scene = Scene(changeling("sunburnt heart"), changeling(), changeling())
    scene.invoke("sunburnt heart", hits(successes, 6), hits(1, 4), hits(1, 4), at=(BOB, CAT))
    assert (scene.dice_for(BOB, STUDY), scene.dice_for(CAT, STUDY)) == (1, second)
    assert scene.dice_for(ANN, f"{CHARM} with sunburnt heart") == 6
    scene.passes("scene")
    assert scene.dice_for(BOB, STUDY) == 4


def test_a_botched_sunburnt_heart_opens_its_user_to_one_roll():
    scene = Scene(changeling("sunburnt heart"), changeling(), changeling())
    botch(scene, "sunburnt heart", at=(BOB,))
    assert [scene.check(BOB, CHARM, whom).manner.exceptional_at for whom in (ANN, CAT)] == [3, 5]
    scene.stage.apply(scene.check(BOB, CHARM, ANN).pay())
    assert scene.check(BOB, CHARM, ANN).manner.exceptional_at == 5
