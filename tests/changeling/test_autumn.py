"""Autumn's Contracts, each shown by what it does to a later roll or rule."""

from dataclasses import replace

import pytest

from evennia_changeling.world.mechanics import conditions
from evennia_changeling.world.mechanics.errors import Refusal
from evennia_changeling.world.mechanics.lost.sheet import speed
from evennia_changeling.world.mechanics.lost.tracks import ClarityTrack, HealthTrack
from evennia_changeling.world.mechanics.prose import DAY
from tests.changeling.test_tilts import (
    CHARM,
    LIFTING,
    SIGHT,
    STUDY,
    all_pass,
    askers,
    botch,
    brawler,
    told_of,
    wait,
)
from tests.dice import hits
from tests.effects.playing import ANN, BOB, CAT, LOST, Scene, changeling


@pytest.mark.parametrize(("yards", "sight", "lifting"), [(40, 1, 3), (41, 4, 4)])
def test_autumns_fury_reaches_twenty_yards_a_dot_and_spares_its_user(yards, sight, lifting):
    scene = Scene(changeling("autumns fury"), changeling()).fight(yards)
    scene.do(ANN, "invoke autumns fury")
    felt = [(scene.dice_for(who, SIGHT), scene.dice_for(who, LIFTING)) for who in (ANN, BOB)]
    assert felt == [(4, 4), (sight, lifting)]


@pytest.mark.parametrize(("kit", "successes", "lethal"), [((), 0, 0), ((), 2, 3), (["reinforced clothes"], 2, 2)])
def test_the_lightning_is_an_attack_on_each_other_fighter(kit, successes, lethal):
    scene = Scene(changeling("autumns fury", presence=5), changeling(kit=kit))
    scene.invoke("autumns fury with lightning")
    all_pass(scene.fight(), hits(1, 3), hits(successes, 3))
    assert (scene[ANN].glamour, scene[ANN].health, scene[BOB].health) == (7, HealthTrack(), HealthTrack(lethal=lethal))


@pytest.mark.parametrize(("tags", "again"), [((), 10), (("harvest",), 9), (("harvest", "fear"), 8)])
def test_last_harvest_waits_for_one_harvest(tags, again):
    scene = Scene(changeling("last harvest"))
    scene.invoke("last harvest")
    scene.passes("scene")
    check = scene.check(ANN, CHARM, tags=tags)
    scene.stage.apply(check.pay())
    assert (check.manner.again, scene.check(ANN, CHARM, tags=("harvest",)).manner.again) == (again, 10 if tags else 9)
    with pytest.raises(Refusal, match="1 time a chapter"):
        scene.invoke("last harvest")


@pytest.mark.parametrize(("successes", "toll"), [(2, 0), (5, 1)])
def test_each_hearer_contests_the_tale(successes, toll):
    scene = Scene(changeling("tale of the baba yaga"), brawler(), changeling(composure=4))
    scene.invoke("tale of the baba yaga", hits(successes, 6), hits(1, 4), hits(5, 6), at=(BOB, CAT))
    assert (scene.conditions(BOB), scene.conditions(CAT)) == ({"shaken"}, set())
    assert scene.check(BOB, CHARM, CAT).pay().state.willpower_spent == 0
    with pytest.raises(Refusal, match="too long"):
        scene.fight().do(ANN, "invoke tale of the baba yaga", at=(CAT,))
    scene.do(ANN, "pass")
    scene.do(CAT, "pass")
    scene.do(BOB, "attack", hits(0, 6), at=(ANN,))
    assert scene[BOB].willpower_spent == toll


@pytest.mark.parametrize(
    ("key", "at", "mine", "theirs"),
    [
        ("tale of the baba yaga", (BOB,), {"shaken"}, set()),
        ("famines bulwark", (), {"obsession"}, set()),
        ("mien of the baba yaga", (BOB,), {"spooked"}, set()),
        ("riding the falling leaves", (), {"immobilized"}, set()),
        ("sorcerers rebuke", (BOB,), {"spooked"}, set()),
        ("tasting the harvest", (BOB,), {"shaken"}, {"shaken"}),
    ],
)
def test_whom_a_dramatic_failure_falls_on(key, at, mine, theirs):
    scene = Scene(changeling(key), changeling())
    botch(scene, key, at=at)
    assert (scene.conditions(ANN), scene.conditions(BOB)) == (mine, theirs)


def test_twilights_harbinger_is_owed_for_a_lunar_month():
    scene = Scene(changeling("twilights harbinger"), changeling())
    scene.invoke("twilights harbinger")
    wait(scene, 27 * DAY)
    assert (askers(scene), told_of(scene, "Is that now?"), len(scene[ANN].effects)) == ([ANN], [(ANN,)], 1)
    wait(scene, DAY)
    assert scene[ANN].effects == ()


@pytest.mark.parametrize(("successes", "has_a_lie"), [(3, True), (5, False)])
def test_famines_bulwark_gives_a_question_a_success(successes, has_a_lie):
    scene = Scene(changeling("famines bulwark"), changeling())
    scene.invoke("famines bulwark", hits(successes, 6))
    (owed,) = scene.stage.waiting
    assert (told_of(scene, f"{successes} questions"), "a lie" in owed.question) == ([(ANN,)], has_a_lie)


def test_the_mien_charges_once_for_any_action_on_anyone():
    scene = Scene(changeling("mien of the baba yaga"), replace(brawler(), willpower_spent=3), changeling()).fight()
    scene.do(ANN, "invoke mien of the baba yaga", hits(2, 6), hits(1, 4), at=(BOB,))
    scene.do(BOB, "attack", hits(0, 6), at=(ANN,))
    all_pass(scene)
    scene.do(ANN, "pass")
    assert (scene[BOB].willpower_spent, scene.conditions(BOB)) == (4, {"frightened"})
    with pytest.raises(Refusal, match="cost 1 Willpower"):
        scene.do(BOB, "attack", at=(CAT,))
    with pytest.raises(Refusal, match="cost 1 Willpower"):
        scene.check(BOB, STUDY)


def test_an_exceptional_mien_holds_a_mortal_for_mantle_turns():
    scene, held = Scene(changeling("mien of the baba yaga", mantle=3), changeling(nature="mortal")), []
    scene.invoke("mien of the baba yaga with harrow", hits(5, 7), hits(0, 2), at=(BOB,))
    for _ in range(4):
        held.append("immobilized" in scene.conditions(BOB))
        scene.passes("turn")
    assert held == [True, True, True, False]


def test_the_mien_can_attack_clarity():
    scene = Scene(changeling("mien of the baba yaga"), changeling(wyrd=3))
    scene.invoke("mien of the baba yaga with harrow", hits(2, 6), hits(0, 5), hits(1, 4), hits(1, 2), at=(BOB,))
    assert scene[BOB].clarity == ClarityTrack(mild=1)


@pytest.mark.parametrize(("successes", "yards"), [(1, 6), (5, 9)])
def test_leaves_cannot_attack_and_fly_slowly_unless_exceptional(successes, yards):
    scene = Scene(changeling("riding the falling leaves"), changeling())
    scene.invoke("riding the falling leaves", hits(successes, 6))
    assert speed(scene[ANN], LOST) == yards
    assert "leaves" in LOST.looks(scene[ANN], scene[BOB], has_sight=True)[0]
    with pytest.raises(Refusal, match="cannot attack"):
        scene.fight().do(ANN, "attack")


def test_leaves_dodge_once_a_turn_and_can_then_spook():
    scene = Scene(changeling("riding the falling leaves"), brawler(), brawler())
    scene.invoke("riding the falling leaves", hits(1, 6))
    with pytest.raises(Refusal, match="no longer has"):
        scene.invoke("rattle the leaves", at=(BOB,))
    scene.fight().do(ANN, "pass")
    scene.do(BOB, "attack", hits(2, 10), hits(2, 8))
    scene.do(ANN, "invoke rattle the leaves", at=(BOB,))
    scene.do(CAT, "attack", hits(1, 7))
    assert (scene[ANN].health, scene[ANN].glamour, scene.conditions(BOB)) == (HealthTrack(bashing=1), 7, {"spooked"})


@pytest.mark.parametrize(("had", "successes", "left", "charm"), [(10, 2, 8, 4), (10, 5, 5, 2), (2, 1, 1, 4)])
def test_sorcerers_rebuke_spills_glamour_and_gains_none(had, successes, left, charm):
    scene = Scene(changeling("sorcerers rebuke", occult=3), replace(changeling(), glamour=had))
    scene.invoke("sorcerers rebuke", hits(successes, 5), at=(BOB,))
    assert (scene[ANN].glamour, scene[BOB].glamour, scene.dice_for(BOB, CHARM, ANN)) == (8, left, charm)


def test_tasting_the_harvest_adds_mantle_against_magical_fear_only():
    scene = Scene(
        changeling("tasting the harvest"),
        changeling(),
        changeling("mien of the baba yaga", "cupids arrow", labels={"court": "autumn"}),
    )
    scene.invoke("tasting the harvest", hits(1, 6), at=(ANN, BOB))
    scene.invoke("cupids arrow", hits(1, 4), hits(1, 4), at=(BOB,), who=CAT)
    scene.invoke("mien of the baba yaga", hits(2, 6), hits(1, 6), at=(BOB,), who=CAT)
    assert (scene[ANN].glamour, scene.conditions(BOB)) == (8, {"frightened"})


@pytest.mark.parametrize(("successes", "lethal", "exceptional_at"), [(1, 1, 5), (5, 2, 3)])
def test_tasting_the_harvest_arms_against_the_named_fear(successes, lethal, exceptional_at):
    scene = Scene(changeling("tasting the harvest", kit=["knife"], weaponry=5), changeling(kit=["light pistol"]))
    scene.invoke("tasting the harvest", hits(successes, 6))
    scene.fight().do(ANN, "attack tasting the harvest", hits(1, 4))
    # No roll against freezing follows the shot.
    scene.do(BOB, "attack", hits(0, 4))
    assert scene[BOB].health == HealthTrack(lethal=lethal)
    assert scene.check(ANN, "composure + wyrd", tags=("resisting", "fear")).manner.exceptional_at == exceptional_at


def test_tasting_the_harvest_keeps_off_natural_fear():
    scene = Scene(changeling("tasting the harvest"), changeling())
    scene.invoke("tasting the harvest", hits(1, 6))
    taken = [conditions.impose(scene.stage, who, conditions.at_level("frightened", 1)) for who in (ANN, BOB)]
    assert taken == [False, True]


def test_autumns_fury_keeps_off_the_storm_of_another():
    scene = Scene(changeling("autumns fury"), changeling("autumns fury"))
    for who in (ANN, BOB):
        scene.invoke("autumns fury", who=who)
    assert (scene.dice_for(ANN, SIGHT), scene.dice_for(ANN, LIFTING)) == (4, 4)
