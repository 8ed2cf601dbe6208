"""The Goblin Contracts, each shown by what it does to a later roll or rule."""

import pytest

from evennia_changeling.world.mechanics.errors import Refusal
from tests.changeling.test_tilts import CHARM, STUDY, askers, botch, brawler, told_of
from tests.dice import hits
from tests.effects.playing import ANN, BOB, CAT, LOST, Scene, changeling


def tracked(scene, who):
    return [each.key for each in scene[who].effects if each.kind == "power"]


@pytest.mark.parametrize(
    "key",
    [
        "glib tongue",
        "goblins eye",
        "goblins luck",
        "lost visage",
        "sight of truth and lies",
        "uncanny",
        "wayward guide",
    ],
)
def test_each_use_adds_debt_even_by_its_loophole(key):
    scene = Scene(changeling(key))
    for _ in range(2):
        scene.invoke(f"{key} with loophole")
    assert (scene[ANN].goblin_debt, scene[ANN].glamour) == (2, 10)


@pytest.mark.parametrize(("successes", "works"), [(1, False), (2, True), (5, True)])
def test_forgetfulness_outlasts_the_story_and_only_success_adds_debt(successes, works):
    scene = Scene(changeling("blessing of forgetfulness"), changeling())
    scene.invoke("blessing of forgetfulness", hits(successes, 6), hits(1, 4), at=(BOB,))
    scene.passes("story")
    assert (len(tracked(scene, BOB)), scene[ANN].goblin_debt, scene[ANN].glamour) == (works, works, 8)
    with pytest.raises(Refusal):
        scene.release("blessing of forgetfulness", who=BOB)


@pytest.mark.parametrize(("wyrd", "dice"), [(2, 6), (7, 9)])
def test_glib_tongue_helps_one_lie(wyrd, dice):
    scene, lie = Scene(changeling("glib tongue", wyrd=wyrd)), "manipulation + subterfuge"
    for _ in range(2):
        scene.invoke("glib tongue")
    assert (scene.dice_for(ANN, CHARM), scene.dice_for(ANN, lie)) == (4, dice)
    scene.stage.apply(scene.check(ANN, lie).pay())
    assert scene.dice_for(ANN, lie) == 4


def test_glib_tongue_does_not_help_a_contract():
    scene = Scene(changeling("glib tongue", "witches intuition"), changeling())
    scene.invoke("glib tongue")
    scene.invoke("witches intuition", hits(0, 6), at=(BOB,))
    assert tracked(scene, ANN) == ["glib tongue"]


def test_goblins_eye_turns_kenning_into_questions():
    scene = Scene(changeling("goblins eye"), changeling())
    scene.invoke("kenning", hits(2, 4))
    assert askers(scene) == []
    scene.invoke("goblins eye")
    scene.invoke("kenning", hits(3, 4))
    assert (askers(scene), told_of(scene, "3 questions")) == ([ANN], [(ANN,)])


@pytest.mark.parametrize(("successes", "after_the_scene"), [(1, []), (5, ["huntsmans clarion"])])
def test_huntsmans_clarion_asks_and_keeps_watch(successes, after_the_scene):
    scene = Scene(changeling("huntsmans clarion", wyrd=3), changeling())
    scene.invoke("huntsmans clarion", hits(successes, 7))
    assert (askers(scene), told_of(scene, "3 miles"), tracked(scene, ANN)) == ([ANN], [(ANN,)], ["huntsmans clarion"])
    scene.passes("scene")
    assert tracked(scene, ANN) == after_the_scene


def test_a_botched_clarion_is_heard():
    scene = Scene(changeling("huntsmans clarion"))
    botch(scene, "huntsmans clarion")
    assert (scene.conditions(ANN), askers(scene), scene[ANN].goblin_debt) == ({"hunted"}, [], 0)


def test_lost_visage_works_when_the_scene_ends_and_no_sooner():
    scene = Scene(changeling("lost visage"))
    scene.invoke("lost visage")
    scene.stage.events.clear()
    with pytest.raises(Refusal, match="not Ann's to end"):
        scene.release("lost visage")
    scene.passes("scene")
    assert (told_of(scene, "forget who Ann was"), tracked(scene, ANN)) == ([None], [])


@pytest.mark.parametrize(("mode", "shown"), [("none", []), ("winter", ["Winter"])])
def test_mantle_mask_changes_only_the_look(mode, shown):
    scene = Scene(changeling("mantle mask", "cupids arrow"), changeling())

    def courts():
        signs = " ".join(LOST.looks(scene[ANN], scene[BOB], has_sight=True)[1])
        return [court for court in ("Spring", "Winter", "None") if court in signs]

    scene.invoke(f"mantle mask with {mode}")
    scene.invoke("cupids arrow", hits(0, 6), at=(BOB,))
    assert courts() == shown
    scene.passes("scene")
    assert courts() == ["Spring"]


def test_sight_of_truth_and_lies_leaves_a_question():
    scene = Scene(changeling("sight of truth and lies"), changeling())
    scene.invoke("sight of truth and lies")
    assert (askers(scene), told_of(scene, "knowing lies?"), len(tracked(scene, ANN))) == ([ANN], [(ANN,)], 1)


def test_uncanny_waits_for_one_mundane_unopposed_roll():
    scene = Scene(brawler("uncanny", "famines bulwark"), changeling())
    scene.invoke("uncanny")
    scene.invoke("famines bulwark", hits(0, 6))
    scene.fight().do(ANN, "attack", hits(0, 6))
    assert [scene.check(ANN, STUDY, facing).manner.rote for facing in (BOB, None)] == [False, True]
    scene.stage.apply(scene.check(ANN, STUDY).pay())
    assert not scene.check(ANN, STUDY).manner.rote


def test_wayward_guide_loses_only_mortals_and_costs_by_the_head():
    scene = Scene(changeling("wayward guide"), changeling(nature="mortal"), changeling())
    scene.invoke("wayward guide", at=(BOB, CAT))
    assert (scene.conditions(BOB), scene.conditions(CAT)) == ({"lost"}, set())
    assert (scene[ANN].glamour, scene[ANN].goblin_debt, tracked(scene, ANN)) == (8, 1, [])


def test_wayward_guide_on_oneself_is_tracked():
    scene = Scene(changeling("wayward guide"))
    scene.invoke("wayward guide")
    assert (scene.conditions(ANN), tracked(scene, ANN)) == (set(), ["wayward guide"])
