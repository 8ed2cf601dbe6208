"""Each seeming's blessing, shown by what it does to a later roll or rule."""

from dataclasses import replace

import pytest

from evennia_changeling.world.mechanics import conditions
from evennia_changeling.world.mechanics.effects.active import Effect
from evennia_changeling.world.mechanics.errors import Refusal
from evennia_changeling.world.mechanics.lost import health
from evennia_changeling.world.mechanics.lost.sheet import defense, initiative, speed, willpower
from evennia_changeling.world.mechanics.lost.tracks import HealthTrack
from tests.dice import hits
from tests.effects.playing import ANN, BOB, CAT, LOST, Scene, changeling

SIGHT = "wits + composure"


def brawler(seeming, **traits):
    """Six dice to punch, after the usual Defense."""
    return changeling(seeming=seeming, strength=5, brawl=5, **traits)


def test_each_seeming_favours_its_regalia():
    assert {key: each.regalia for key, each in LOST.charts.seemings.items()} == {
        "beast": "steed",
        "darkling": "mirror",
        "elemental": "sword",
        "fairest": "crown",
        "ogre": "shield",
        "wizened": "jewels",
    }


@pytest.mark.parametrize(("seeming", "figures"), [("beast", (7, 12)), ("ogre", (4, 9))])
def test_a_beast_is_quick(seeming, figures):
    sheet = changeling(seeming=seeming)
    assert (initiative(sheet, LOST), speed(sheet, LOST)) == figures


@pytest.mark.parametrize(
    ("fears", "wound"), [((), HealthTrack(lethal=2)), (("shaken",), HealthTrack(bashing=2))], ids=["calm", "afraid"]
)
def test_a_beasts_fists_are_lethal_unless_it_is_afraid(fears, wound):
    scene = Scene(replace(brawler("beast"), effects=tuple(Effect(key=key) for key in fears)), changeling()).fight()
    scene.do(ANN, "attack", hits(2, 6))
    assert scene[BOB].health == wound


@pytest.mark.parametrize("fear", ["frightened", "shaken", "spooked"])
def test_a_frightened_beast_buys_its_blessing_back_for_three_turns(fear):
    scene = Scene(conditions.having(changeling(seeming="beast"), Effect(key=fear)))
    assert (initiative(scene[ANN], LOST), speed(scene[ANN], LOST)) == (4, 9)
    scene.invoke("face the fear")
    speeds = []
    for _ in range(4):
        speeds.append(speed(scene[ANN], LOST))
        scene.passes("turn")
    assert (speeds, scene[ANN].glamour) == ([12, 12, 12, 9], 9)


@pytest.mark.parametrize(("line", "glamour"), [("melt away", 10), ("melt away with watched", 9)])
def test_a_darkling_melts_away_for_three_turns(line, glamour):
    scene = Scene(changeling(seeming="darkling"), changeling())
    scene.invoke(line)
    assert (willpower(scene[ANN]), scene[ANN].glamour) == (3, glamour)
    taken = [health.hurt(scene[ANN], LOST, (2, "lethal"), tags=[tag]).state.health.damage for tag in ("gun", "magic")]
    assert taken == [0, 2]
    hidden = []
    for _ in range(4):
        hidden.append(LOST.is_unseen(scene[ANN], scene[BOB]))
        scene.passes("turn")
    assert hidden == [True, True, True, False]


def test_a_darkling_in_a_fight_is_watched_and_cannot_strike_from_the_shadow():
    scene = Scene(changeling(seeming="darkling"), changeling()).fight()
    with pytest.raises(Refusal, match="watched"):
        scene.do(ANN, "invoke melt away")
    scene.do(ANN, "invoke melt away with watched")
    scene.do(BOB, "pass")
    with pytest.raises(Refusal, match="cannot attack"):
        scene.do(ANN, "attack", at=(BOB,))


@pytest.mark.parametrize(("spent", "glamour"), [(0, 10), (2, 10), (3, 9), (4, 9)])
def test_an_elemental_strikes_from_three_yards_and_pays_below_half_willpower(spent, glamour):
    scene = Scene(replace(brawler("elemental"), willpower_spent=spent), changeling()).fight(distance=3)
    stood = scene.stage.fighter(ANN).position
    scene.do(ANN, "invoke reach through the element")
    scene.do(ANN, "attack", hits(1, 6))
    assert (scene.stage.fighter(ANN).position, scene[BOB].health.damage, scene[ANN].glamour) == (stood, 1, glamour)
    scene.do(BOB, "pass")
    scene.do(ANN, "attack", hits(0, 6))
    assert scene.stage.fighter(ANN).position != stood


def test_a_spent_elemental_with_no_glamour_has_no_reach():
    with pytest.raises(Refusal, match="Glamour"):
        Scene(replace(changeling(), willpower_spent=3, glamour=0)).invoke("reach through the element")


@pytest.mark.parametrize(("line", "glamour"), [("lend your will", 10), ("lend your will with distrusted", 9)])
def test_a_fairest_pays_for_one_roll_of_anothers(line, glamour):
    scene = Scene(changeling(seeming="fairest"), changeling())
    scene.invoke(line, at=(BOB,))
    assert (willpower(scene[ANN]), scene[ANN].glamour, scene.dice_for(BOB, SIGHT)) == (3, glamour, 7)
    scene.stage.apply(scene.check(BOB, SIGHT).pay())
    assert (scene.dice_for(BOB, SIGHT), willpower(scene[BOB])) == (4, 4)


def test_a_roll_has_one_point_of_willpower_whoever_pays():
    scene = Scene(changeling(seeming="fairest"), changeling(), changeling(seeming="fairest"))
    scene.invoke("lend your will", at=(BOB,))
    scene.invoke("lend your will", at=(BOB,), who=CAT)
    assert (scene.dice_for(BOB, SIGHT), scene.dice_for(BOB, SIGHT, options=("willpower",))) == (7, 7)


def test_a_fairest_stiffens_anothers_resistance():
    scene = Scene(changeling(seeming="fairest"), changeling(), changeling(enchanting_performance=1, presence=4))
    scene.invoke("lend your will with resist", at=(BOB,))
    assert scene.dice_for(BOB, SIGHT) == 4
    scene.invoke("cutting verse", hits(0, 2), at=(BOB,), who=CAT)
    scene.invoke("cutting verse", hits(0, 4), at=(BOB,), who=CAT)


@pytest.mark.parametrize(("option", "expected"), [("defend", 6), ("resist", 4)])
def test_a_fairests_point_goes_to_defense_or_resistance_and_not_both(option, expected):
    scene = Scene(changeling(seeming="fairest"), changeling()).fight()
    scene.do(ANN, f"invoke lend your will with {option}", at=(BOB,))
    assert (defense(scene[BOB], LOST), scene.dice_for(BOB, SIGHT)) == (expected, 4)


@pytest.mark.parametrize(("line", "glamour"), [("terrible blow", 9), ("terrible blow with loophole", 10)])
def test_an_ogres_blow_beats_down_for_three_turns(line, glamour):
    scene = Scene(brawler("ogre"), brawler("wizened")).fight()
    scene.do(ANN, f"invoke {line}")
    scene.do(ANN, "attack", hits(1, 6))
    scene.do(BOB, "attack", hits(0, 6))
    assert (scene[ANN].glamour, willpower(scene[BOB])) == (glamour, 3)
    for left in ({"beaten down"}, set()):
        scene.do(ANN, "attack", hits(1, 6))
        scene.do(BOB, "pass")
        assert scene.conditions(BOB) == left


def test_an_ogres_blow_waits_for_one_that_does_harm():
    scene = Scene(brawler("ogre"), changeling(kit=["reinforced clothes"])).fight()
    scene.do(ANN, "invoke terrible blow")
    for successes, left in ((1, set()), (2, {"beaten down"})):
        scene.do(ANN, "attack", hits(successes, 6))
        scene.do(BOB, "pass")
        assert scene.conditions(BOB) == left


@pytest.mark.parametrize(("line", "glamour"), [("transmute", 10), ("transmute with jury rigged", 9)])
def test_a_wizened_pays_only_to_jury_rig(line, glamour):
    scene = Scene(changeling(seeming="wizened"))
    scene.invoke(line)
    assert ([each.key for each in scene[ANN].effects], scene[ANN].glamour) == (["transmute"], glamour)
