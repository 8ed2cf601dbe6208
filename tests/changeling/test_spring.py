"""Spring's Contracts, each shown by what it does to a later roll or rule."""

from dataclasses import replace

import pytest

from evennia_changeling.world.mechanics.errors import Refusal
from evennia_changeling.world.mechanics.lost import health
from evennia_changeling.world.mechanics.lost.sheet import clarity
from evennia_changeling.world.mechanics.lost.tracks import ClarityTrack, HealthTrack
from evennia_changeling.world.mechanics.prose import MINUTE
from tests.changeling.test_tilts import (
    CHARM,
    COMBAT,
    LIFTING,
    SIGHT,
    STUDY,
    all_pass,
    askers,
    botch,
    brawler,
    defense,
    having,
    hurt,
    told_of,
    wait,
)
from tests.dice import hits
from tests.effects.playing import ANN, BOB, CAT, LOST, Scene, changeling


@pytest.mark.parametrize(
    ("key", "felt"),
    [
        ("cupids arrow", "wanton"),
        ("baleful sense", "competitive"),
        ("witches intuition", "spooked"),
        ("the dragon knows", "withdrawn"),
    ],
)
@pytest.mark.parametrize(("mine", "reads"), [(1, False), (2, True)])
def test_each_court_reads_its_own_emotion_to_the_user_alone(key, felt, mine, reads):
    scene = Scene(changeling(key), having(having(changeling(), felt), "amnesia"))
    scene.invoke(key, hits(mine, 6), hits(1, scene.dice_for(BOB, "composure + wyrd", ANN)), at=(BOB,))
    assert (told_of(scene, f"has {felt.title()}"), askers(scene)) == ([(ANN,)] * reads, [ANN] * reads)
    assert (told_of(scene, "Amnesia"), scene[ANN].glamour) == ([], 9)


@pytest.mark.parametrize("key", ["cupids arrow", "baleful sense", "witches intuition"])
def test_an_exceptional_reading_earns_a_second_question(key):
    scene = Scene(changeling(key), changeling())
    scene.invoke(key, hits(5, 6), hits(0, 4), at=(BOB,))
    assert askers(scene) == [ANN, ANN]


@pytest.mark.parametrize("key", ["cupids arrow", "witches intuition", "wyrd faced stranger"])
def test_a_botched_reading_or_likeness_is_left_to_the_storyteller(key):
    scene = Scene(changeling(key), having(having(changeling(), "wanton"), "spooked"))
    botch(scene, key, at=(BOB,))
    assert (askers(scene), told_of(scene, "Bob has")) == ([ANN], [])


@pytest.mark.parametrize(("successes", "minutes", "asleep"), [(3, 2, True), (3, 3, False), (5, 60, True)])
def test_dreams_of_the_earth_lasts_a_minute_a_success(successes, minutes, asleep):
    scene = Scene(changeling("dreams of the earth"), changeling())
    scene.invoke("dreams of the earth", hits(successes, 6), hits(1, 4), at=(BOB,))
    wait(scene, minutes * MINUTE)
    assert bool(COMBAT.unable(scene[BOB])) == asleep


def test_a_sleeper_has_no_defense_or_turn_and_only_a_lethal_wound_wakes_them():
    scene = Scene(brawler("dreams of the earth"), changeling(), changeling()).fight()
    scene.do(ANN, "invoke dreams of the earth", hits(2, 6), hits(1, 4), at=(BOB,))
    scene.do(CAT, "pass")
    scene.do(ANN, "attack", hits(1, 10), at=(BOB,))
    assert scene.conditions(BOB) == {"asleep"}
    hurt(scene, BOB, 1, "lethal")
    assert scene.conditions(BOB) == set()


def test_botched_dreams_fall_on_their_user_for_mantle_minutes():
    scene = Scene(changeling("dreams of the earth"), changeling())
    botch(scene, "dreams of the earth", at=(BOB,))
    wait(scene, MINUTE)
    assert (scene.conditions(ANN), scene.conditions(BOB)) == ({"asleep"}, set())
    wait(scene, MINUTE)
    assert scene.conditions(ANN) == set()


def test_warm_breath_clears_bruises_and_illness_but_no_cut():
    patient = replace(changeling(), health=HealthTrack(4, 1))
    for key in ("fatigued", "sick", "poisoned", "guilty"):
        patient = having(patient, key)
    scene = Scene(changeling("gift of warm breath"), patient)
    scene.invoke("gift of warm breath", at=(BOB,))
    assert (scene[BOB].health, scene.conditions(BOB)) == (HealthTrack(lethal=1), {"guilty"})


@pytest.mark.parametrize(("options", "glamour", "lifting"), [("", 9, 4), ("flood", 8, 2), ("flood, loophole", 10, 2)])
def test_springs_kiss_soaks_its_user_too(options, glamour, lifting):
    scene = Scene(changeling("springs kiss"), changeling())
    scene.invoke(f"springs kiss with {options}")
    scene.fight(500)
    assert scene[ANN].glamour == glamour
    for who in (ANN, BOB):
        assert (scene.dice_for(who, SIGHT), scene.dice_for(who, LIFTING)) == (1, lifting)


@pytest.mark.parametrize(("successes", "outlasts_the_scene"), [(2, False), (5, True)])
def test_wyrd_faced_stranger_changes_the_face_and_helps_to_keep_it_up(successes, outlasts_the_scene):
    scene = Scene(changeling("wyrd faced stranger", labels={"mask": "Freckled."}), changeling())
    scene.invoke("wyrd faced stranger", hits(successes, 6), hits(1, 4), at=(BOB,))
    assert (scene.dice_for(ANN, f"{CHARM} with wyrd faced stranger"), askers(scene)) == (6, [ANN])
    assert LOST.looks(scene[ANN], scene[BOB], has_sight=False)[0] != "Freckled."
    scene.passes("scene")
    assert (LOST.looks(scene[ANN], scene[BOB], has_sight=False)[0] != "Freckled.") == outlasts_the_scene


def test_two_borrowed_faces_do_not_add_up():
    scene = Scene(changeling("wyrd faced stranger"), changeling())
    for successes in (2, 5):
        scene.invoke("wyrd faced stranger", hits(successes, 6), hits(1, 4), at=(BOB,))
    assert scene.dice_for(ANN, f"{CHARM} with wyrd faced stranger") == 6


def test_blessing_of_spring_raises_the_dying_until_the_scene_ends():
    scene = Scene(changeling("blessing of spring"), having(replace(changeling(), health=HealthTrack(lethal=7)), "sick"))
    scene.invoke("blessing of spring with person", hits(2, 6), hits(0, 1), at=(BOB,))
    assert (scene.dice_for(BOB, STUDY), LOST.health_levels(scene[BOB])[0], scene[ANN].willpower_spent) == (4, 7, 1)
    scene.passes("scene")
    assert (LOST.is_down(scene[BOB]), scene[BOB].health, scene.conditions(BOB)) == (
        True,
        HealthTrack(lethal=7),
        {"sick"},
    )


@pytest.mark.parametrize(("successes", "study", "lifting", "clear"), [(2, 4, 2, 2), (5, 4, 4, 3)])
def test_blessing_of_spring_lends_clarity(successes, study, lifting, clear):
    patient = having(replace(changeling(), clarity=ClarityTrack(mild=3)), "numb", persistent=True)
    scene = Scene(changeling("blessing of spring"), having(patient, "confused") if successes < 5 else patient)
    scene.invoke("blessing of spring with person", hits(successes, 6), hits(0, 4), at=(BOB,))
    assert (scene.dice_for(BOB, STUDY), scene.dice_for(BOB, LIFTING), clarity(scene[BOB], LOST)) == (
        study,
        lifting,
        clear,
    )
    scene.release("blessing of spring")
    assert (scene.dice_for(BOB, LIFTING), clarity(scene[BOB], LOST), scene[BOB].beats) == (2, 1, 0)


def test_blessing_oneself_twice_lends_no_more_and_heals_nothing():
    scene = Scene(replace(changeling("blessing of spring"), health=HealthTrack(lethal=3)))
    for _ in range(2):
        scene.invoke("blessing of spring with person", hits(1, 6))
    assert LOST.health_levels(scene[ANN]) == (7, 10)
    scene.release("blessing of spring")
    assert LOST.health_levels(scene[ANN]) == (4, 7)


def test_a_botched_blessing_tires_its_target():
    scene = Scene(changeling("blessing of spring"), changeling())
    botch(scene, "blessing of spring with person", at=(BOB,))
    assert (scene.dice_for(ANN, STUDY), scene.dice_for(BOB, STUDY)) == (4, 3)


@pytest.mark.parametrize(("successes", "left"), [(0, (1, 2, 1)), (1, (1, 3, 0)), (3, (3, 1, 0)), (5, (0, 0, 0))])
def test_warm_blood_eases_a_step_for_each_success(successes, left):
    scene = Scene(changeling("gift of warm blood"), replace(changeling(), health=HealthTrack(1, 2, 1)))
    scene.invoke("gift of warm blood", hits(successes, 6), at=(BOB,))
    assert (scene[BOB].health, scene[ANN].glamour, scene[ANN].willpower_spent) == (HealthTrack(*left), 9, 1)


def test_botched_warm_blood_worsens_a_wound():
    scene = Scene(changeling("gift of warm blood"), replace(changeling(), health=HealthTrack(1, 2)))
    botch(scene, "gift of warm blood", at=(BOB,))
    assert scene[BOB].health == HealthTrack(lethal=3)


def test_pandoras_gift_pays_back_once():
    scene = Scene(changeling("pandoras gift"))
    scene.invoke("pandoras gift")
    assert (scene.dice_for(ANN, CHARM), scene.dice_for(ANN, f"{CHARM} with pandoras gift")) == (4, 7)
    scene.invoke("bribe taken")
    assert (scene[ANN].glamour, "pandoras gift" in scene.check(ANN, CHARM).offers) == (9, False)
    with pytest.raises(Refusal, match="no longer has"):
        scene.invoke("bribe taken")


def ivy(successes):
    scene = Scene(changeling("prince of ivy"), changeling(), changeling())
    scene.invoke("prince of ivy", hits(successes, 6))
    return scene.fight()


@pytest.mark.parametrize(("successes", "bashing"), [(3, 0), (5, 1)])
def test_ivy_holds_and_when_exceptional_crushes(successes, bashing):
    scene = ivy(successes)
    scene.do(ANN, "invoke ivy grasps", hits(1, successes + 3 - 4), at=(BOB,))
    all_pass(scene)
    assert (defense(scene, BOB), scene[BOB].health.bashing, scene[CAT].health.bashing) == (0, bashing, 0)


def test_ivy_gives_one_free_grasp_and_one_for_the_action():
    scene = ivy(3)
    scene.do(ANN, "invoke ivy grasps", hits(0, 2), at=(BOB,))
    with pytest.raises(Refusal, match="once a turn"):
        scene.do(ANN, "invoke ivy grasps", at=(BOB,))
    for options in ("effort", "effort, abandon"):
        with pytest.raises(Refusal, match="1 target at most"):
            scene.do(ANN, f"invoke ivy grasps with {options}", at=(BOB, CAT))
    scene.do(ANN, "invoke ivy grasps with effort", hits(1, 2), at=(CAT,))
    assert (scene.conditions(CAT), scene.stage.fight.acting) == ({"immobilized"}, BOB)


@pytest.mark.parametrize(("face", "held"), [(10, {"immobilized"}), (2, set()), (1, set())])
def test_a_second_grasp_costs_defense_whatever_comes_of_it(face, held):
    scene = ivy(1)
    scene.do(ANN, "invoke ivy grasps with abandon", face, at=(BOB, CAT))
    assert (scene.conditions(BOB), scene.conditions(CAT), defense(scene, ANN)) == (held, held, 0)


def test_botched_ivy_turns_on_its_user():
    scene = Scene(changeling("prince of ivy"), changeling())
    botch(scene, "prince of ivy")
    with pytest.raises(Refusal, match="not Ann's to end"):
        scene.release("prince of ivy")
    all_pass(scene.fight(), hits(0, 2))
    assert scene.conditions(ANN) == {"immobilized"}


@pytest.mark.parametrize(("successes", "left"), [(2, set()), (5, {"obsession"})])
def test_waking_the_inner_fae_lasts_the_story(successes, left):
    scene = Scene(changeling("waking the inner fae"), changeling())
    scene.invoke("waking the inner fae", hits(successes, 6), hits(1, 4), at=(BOB,))
    scene.passes("chapter")
    assert scene.check(ANN, CHARM, BOB).manner.exceptional_at == 3
    scene.passes("story")
    assert scene.conditions(BOB) == left


def test_tempting_gives_willpower_once_a_scene_and_only_from_the_wanton():
    scene = Scene(replace(changeling("waking the inner fae"), willpower_spent=3), changeling(), changeling())
    scene.invoke("waking the inner fae", hits(2, 6), hits(1, 4), at=(BOB,))
    scene.invoke("tempt the woken", at=(BOB,))
    with pytest.raises(Refusal, match="1 time a scene"):
        scene.invoke("tempt the woken", at=(BOB,))
    scene.passes("scene")
    scene.invoke("tempt the woken", at=(CAT,))
    assert scene[ANN].willpower_spent == 2


def test_a_botched_waking_cuts_off_the_thread():
    scene = Scene(replace(changeling("waking the inner fae"), willpower_spent=2), changeling())
    botch(scene, "waking the inner fae", at=(BOB,))
    with pytest.raises(Refusal, match="cannot use powers"):
        scene.invoke("true to the thread")
    scene.invoke("true to the needle")
    assert (scene.dice_for(ANN, SIGHT), scene[ANN].willpower_spent) == (2, 1)


@pytest.mark.parametrize(("successes", "athletics"), [(1, 2), (5, 4)])
def test_blessing_of_spring_wakes_and_staunches_and_when_exceptional_mends_a_limb(successes, athletics):
    patient = replace(changeling(), health=HealthTrack(5, 2), bleeding=(2,))
    scene = Scene(changeling("blessing of spring"), having(having(patient, "unconscious"), "leg wrack"))
    scene.invoke("blessing of spring with person", hits(successes, 6), hits(0, 1), at=(BOB,))
    assert scene.dice_for(BOB, "dexterity + athletics") == athletics
    assert health.worsen(scene[BOB], LOST, bleed=True, sink=False).state.health == HealthTrack(5, 2)
