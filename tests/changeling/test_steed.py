"""The Contracts of the Steed, each shown by what it does to a later roll or rule."""

from contextlib import suppress

import pytest

from evennia_changeling.world.mechanics import conditions
from evennia_changeling.world.mechanics.effects.active import Effect
from evennia_changeling.world.mechanics.errors import Refusal
from evennia_changeling.world.mechanics.lost import health
from evennia_changeling.world.mechanics.lost.sheet import max_health
from evennia_changeling.world.mechanics.lost.tracks import HealthTrack
from evennia_changeling.world.mechanics.prose import DAY, MINUTE
from tests.changeling.test_crown import (
    BRAWLER,
    SIGHT,
    WON,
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
from tests.effects.playing import ANN, BOB, LOST


@pytest.mark.parametrize(
    ("line", "seeming", "faces", "cost", "spans"),
    [
        ("boon of the scuttling spider", "", [], (1, 0), ["scene"]),
        ("nevertread", "", [], (1, 0), ["scene"]),
        ("nevertread", "beast", [], (1, 0), ["scene"] * 2),
        ("nevertread", "wizened", [], (1, 0), ["scene"] * 2),
        ("flickering hours with slow", "", [], (1, 0), ["time"]),
        ("leaping toward nightfall with object", "", hits(2, 6), (3, 1), ["time"]),
        ("mirror walk", "", hits(1, 6), (1, 1), []),
        ("mirror walk", "", hits(5, 6), (1, 1), ["scene"]),
    ],
)
def test_what_is_narrated_is_paid_for_and_tracked(line, seeming, faces, cost, spans):
    scene = cast(line, faces, seeming=seeming)
    assert (paid(scene), tracked(scene)) == (cost, spans)


def test_the_spider_keeps_its_feet_on_ice_but_is_not_proof_against_frost():
    scene = cast("boon of the scuttling spider", seeming="darkling")
    scene.stage.set_place((Effect(key="ice"),))
    assert [scene.dice_for(who, "dexterity + stealth") for who in (ANN, BOB)] == [4, 2]
    assert scene.dice_for(ANN, "dexterity + stealth with boon") == 6
    assert health.hurt(scene[ANN], LOST, (2, "lethal"), tags=("ice", "magic")).state.health.damage == 2


def test_a_beasts_web_restrains_with_no_hold():
    scene = cast("boon of the scuttling spider", seeming="beast", **BRAWLER).fight()
    scene.do(ANN, "grapple", hits(1, 6))
    scene.do(BOB, "pass")
    scene.do(ANN, "wrestle restrain", hits(1, 10), hits(0, 4))
    assert scene.conditions(BOB) == {"immobilized"}


def test_dreamsteps_meets_fortification_alone_and_can_wear_it_down():
    scene = cast("dreamsteps", hits(5, 6), hits(1, 3), at=(BOB,), others=[person(resolve=3)], seeming="fairest")
    scene.invoke("dreamsteps", hits(1, 6), hits(0, 2), at=(BOB,))
    assert (tracked(scene), scene.conditions(ANN), paid(scene)) == (["scene"], {"informed"}, (2, 0))


def test_botched_dreamsteps_enters_in_the_flesh_and_hardens_the_bastion():
    scene = botch("dreamsteps", at=(BOB,))
    scene.invoke("dreamsteps", hits(1, 6), hits(1, 3), at=(BOB,))
    assert (tracked(scene), scene.conditions(ANN)) == (["scene"], {"flesh too solid"})


def test_a_beast_haunts_one_dream_a_chapter():
    scene = cast("dreamsteps with haunt", hits(1, 6), hits(0, 2), at=(BOB,), seeming="beast")
    scene.passes("scene")
    with suppress(Refusal):
        scene.release("dreamsteps")
    assert scene.conditions(BOB) == {"spooked"}
    with pytest.raises(Refusal, match="haunt"):
        scene.invoke("dreamsteps with haunt", at=(BOB,))


@pytest.mark.parametrize(("seeming", "questions"), [("", 1), ("beast", 2)])
def test_pathfinder_asks_the_storyteller(seeming, questions):
    scene = cast("pathfinder", seeming=seeming)
    assert (len(scene.stage.waiting), hearing(scene, "to answer"), paid(scene)) == (
        questions,
        [(ANN,)] * questions,
        (1, 0),
    )


@pytest.mark.parametrize(("seeming", "speed"), [("", 12), ("beast", 25)])
def test_seven_league_leap_closes_a_gap_and_leaves_the_action(seeming, speed):
    scene = knowing("seven league leap", seeming=seeming, **BRAWLER).fight(distance=30)
    with pytest.raises(Refusal, match="yards off"):
        scene.do(ANN, "attack")
    scene.do(ANN, "invoke seven league leap")
    scene.do(ANN, "attack", hits(1, 6))
    scene.do(BOB, "pass")
    assert (scene[BOB].health.damage, rating(scene, ANN, "speed"), paid(scene)) == (1, speed, (1, 0))


def test_an_ogres_leap_is_an_attack_that_knocks_down():
    scene = knowing("seven league leap", seeming="ogre", **BRAWLER).fight()
    scene.do(ANN, "invoke seven league leap with pounce", hits(2, 8))
    assert (scene[BOB].health, scene.conditions(BOB)) == (HealthTrack(bashing=2), {"knocked down"})
    assert scene.stage.fight.acting == BOB


def test_chrysalis_gives_an_animals_body_until_it_is_released():
    scene = cast("chrysalis with bear", kit=["sword"])

    def body():
        return rating(scene, ANN, "strength"), max_health(scene[ANN], LOST), rating(scene, ANN, "speed")

    assert (body(), paid(scene)) == ((5, 11, 12), (2, 0))
    assert "bear" in LOST.looks(scene[ANN], scene[BOB], has_sight=False)[0]
    scene.fight().do(ANN, "attack", hits(1, 3))
    scene.release("chrysalis")
    assert (scene[BOB].health, body()) == (HealthTrack(lethal=2), (2, 7, 9))


@pytest.mark.parametrize(("seeming", "shapes"), [("", ["rat", "wolf"]), ("beast", ["rat", "wolf", "cat", "horse"])])
def test_chrysalis_is_fixed_to_its_first_shapes(seeming, shapes):
    scene = knowing("chrysalis", seeming=seeming)
    for shape in (*shapes, "rat"):
        scene.invoke(f"chrysalis with {shape}, loophole")
        scene.passes("story")
    with pytest.raises(Refusal, match="is fixed as"):
        scene.invoke("chrysalis with bear")


def test_only_an_ogre_takes_the_largest_shapes():
    assert rating(cast("chrysalis with elephant", seeming="ogre"), ANN, "size") == 15
    with pytest.raises(Refusal, match="only for ogre"):
        cast("chrysalis with elephant")


@pytest.mark.parametrize(("wyrd", "fleet", "speed"), [(2, 0, 11), (5, 0, 12), (3, 2, 12), (1, 3, 12)])
def test_flickering_hours_is_fleet_of_foot_and_not_added_to_it(wyrd, fleet, speed):
    scene = cast("flickering hours with haste", wyrd=wyrd, fleet_of_foot=fleet)
    scene.passes("scene")
    assert rating(scene, ANN, "speed") == speed


def test_flickering_hours_takes_willpower_for_others_and_an_elemental_leaves_ice():
    scene = cast("flickering hours with haste, company", *WON, at=(BOB,))
    assert (rating(scene, BOB, "speed"), paid(scene)) == (11, (1, 1))
    scene = cast("flickering hours with slow, frost", seeming="elemental").fight()
    assert [rating(scene, who, "defense") for who in (ANN, BOB)] == [4, 2]


def test_a_beast_sends_somebody_days_ahead_to_arrive_disoriented():
    scene = cast("leaping toward nightfall", *WON, at=(BOB,), seeming="beast")
    seen = []
    for days in (1, 2):
        scene.stage.now = days * DAY
        scene.passes("time")
        seen.append((tracked(scene, BOB), scene.conditions(BOB)))
    assert seen == [(["time"], set()), ([], {"disoriented"})]


@pytest.mark.parametrize(
    ("who", "faces"),
    [
        (ANN, [hits(2, 6)]),
        pytest.param(BOB, WON),
    ],
)
def test_nobody_is_recalled_from_nightfall(who, faces):
    scene = cast("leaping toward nightfall", *faces, at=(who,))
    with pytest.raises(Refusal):
        scene.release("leaping toward nightfall")


def test_mirror_walk_by_seeming_and_botch():
    scene = cast("mirror walk", hits(3, 6), seeming="elemental")
    assert (LOST.is_unseen(scene[ANN], scene[BOB]), scene[ANN].effects[0].period) == (True, 3 * MINUTE)
    assert cast("mirror walk", hits(1, 6), seeming="beast").dice_for(ANN, f"{SIGHT} with mirror") == 6
    assert botch("mirror walk").conditions(ANN) == {"lost"}


@pytest.mark.parametrize(("gifts", "cost", "sight", "speed"), [("gait", 1, 4, 19), ("senses, talons", 2, 7, 9)])
def test_talon_and_wing_charges_for_each_gift_and_gives_no_other(gifts, cost, sight, speed):
    scene = cast(f"talon and wing with {gifts}")
    assert (paid(scene), scene.dice_for(ANN, SIGHT), rating(scene, ANN, "speed")) == ((cost, 0), sight, speed)
    with pytest.raises(Refusal, match="Say what you borrow"):
        scene.invoke("talon and wing")


@pytest.mark.parametrize(("seeming", "wound", "tires"), [("", (0, 2, 0), True), ("beast", (0, 0, 2), False)])
def test_talons_make_blows_a_step_worse(seeming, wound, tires):
    scene = cast("talon and wing with talons", seeming=seeming, **BRAWLER)
    scene.fight().do(ANN, "attack", hits(2, 6))
    assert (scene[BOB].health, conditions.impose(scene.stage, ANN, Effect(key="fatigued"))) == (
        HealthTrack(*wound),
        tires,
    )


def test_a_darklings_venom_is_grave_and_as_strong_as_wyrd():
    scene = cast("talon and wing with talons, venom", seeming="darkling", others=[person(stamina=5)], **BRAWLER)
    scene.fight().do(ANN, "attack", hits(1, 6))
    scene.do(BOB, "pass", hits(0, 2))
    assert (scene[BOB].health, paid(scene)) == (HealthTrack(lethal=2), (2, 0))
