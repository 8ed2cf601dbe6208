"""Each dot of each Mantle, and Court Goodwill."""

from dataclasses import replace

import pytest

from evennia_changeling.world.mechanics.effects.active import Effect
from evennia_changeling.world.mechanics.errors import Refusal
from evennia_changeling.world.mechanics.fights import engine
from evennia_changeling.world.mechanics.lost import harvesting
from evennia_changeling.world.mechanics.lost.sheet import willpower
from evennia_changeling.world.mechanics.lost.tracks import ClarityTrack, HealthTrack
from evennia_changeling.world.mechanics.powers import planning
from evennia_changeling.world.mechanics.rolls import Request
from tests.dice import hits
from tests.effects.playing import ANN, BOB, LOST, Scene, changeling

CHARM = "presence + persuasion"
COURTS = {
    "spring": ("desire", "cross a line"),
    "summer": ("wrath", "put anger to use"),
    "autumn": ("fear", "brave the unknown"),
    "winter": ("sorrow", "ease a grief"),
}


def courtier(court, mantle, *knows, **traits):
    return changeling(*knows, labels={"court": court}, mantle=mantle, **traits)


def surrender(scene, who):
    engine.withdraw(LOST.fight_rules(), scene.stage, who, "surrendered")


@pytest.mark.parametrize(
    ("court", "dot", "pool", "offers"),
    [
        *((court, 1, CHARM, 1 + (court == "spring")) for court in COURTS),
        ("spring", 2, CHARM, 3),
        ("spring", 3, "wits + crafts", 1),
        ("summer", 1, "strength + intimidation", 2),
        ("autumn", 1, "intelligence + occult", 1),
        ("autumn", 2, "presence + intimidation", 2),
        ("winter", 1, "dexterity + stealth", 1),
        ("winter", 2, "manipulation + subterfuge", 2),
    ],
)
def test_a_mantles_dice_come_at_their_dot_for_a_mundane_roll_that_claims_them(court, dot, pool, offers):
    name = f"{court} mantle"
    scene = Scene(*(courtier(court, dots) for dots in (dot - 1, dot, 5)))
    assert [len(scene.check(who, pool).offers.get(name, ())) for who in (0, 1)] == [(offers - 1) * (dot > 1), offers]
    assert [scene.dice_for(who, f"{pool} with {name}") for who in (1, 2)] == [4 + dot, 9]
    assert (scene.dice_for(2, pool), scene.check(2, f"{pool} + wyrd").offers) == (4, {})


@pytest.mark.parametrize("court", COURTS)
def test_a_courts_deed_gives_glamour_once_a_scene(court):
    scene = Scene(replace(courtier(court, 1), glamour=5))
    scene.invoke(COURTS[court][1])
    with pytest.raises(Refusal, match="a scene"):
        scene.invoke(COURTS[court][1])
    assert scene[ANN].glamour == 6


@pytest.mark.parametrize("court", COURTS)
def test_a_courts_emotion_yields_one_more(court):
    scene = Scene(replace(courtier(court, 1), glamour=1))
    for emotion, glamour in (("envy", 2), (COURTS[court][0], 4)):
        scene.dice.load(hits(1, 4))
        harvesting.harvest(scene.stage, LOST, ANN, Request(pool=CHARM, purpose=emotion), None, None)
        assert scene[ANN].glamour == glamour


@pytest.mark.parametrize(
    ("court", "dot", "power"),
    [
        ("spring", 5, "turn to joy"),
        ("summer", 3, "stand guard"),
        ("summer", 4, "break through"),
        ("autumn", 4, "settle accounts"),
        ("autumn", 5, "echo the spell"),
        ("winter", 4, "take the fight out"),
    ],
)
def test_a_mantles_power_comes_at_its_dot(court, dot, power):
    assert [power in planning.usable(courtier(court, dots), LOST) for dots in (dot - 1, dot)] == [False, True]


@pytest.mark.parametrize(("mantle", "regained"), [(3, 1), (4, 2)])
def test_spring_4_makes_the_needle_give_more(mantle, regained):
    scene = Scene(replace(courtier("spring", mantle), willpower_spent=4))
    scene.invoke("true to the needle")
    assert willpower(scene[ANN]) == regained


@pytest.mark.parametrize("who", [ANN, BOB])
@pytest.mark.parametrize(("named", "left", "mild"), [("confused", "inspired", 1), ("shaken", "confused", 2)])
def test_spring_5_turns_a_condition_that_they_have(who, named, left, mild):
    troubled = replace(courtier("spring", 5), effects=(Effect(key="confused"),), clarity=ClarityTrack(mild=2))
    scene = Scene(troubled, troubled)
    scene.invoke(f"turn to joy with {named}", at=(who,))
    assert (scene.conditions(who), scene[who].clarity.mild) == ({left}, mild)
    with pytest.raises(Refusal, match="a chapter"):
        scene.invoke("turn to joy with confused")


@pytest.mark.parametrize(
    ("mantle", "move", "dice", "wound"),
    [
        (5, "attack", 6, HealthTrack(bashing=2)),
        (2, "attack summer mantle", 8, HealthTrack(bashing=2)),
        (5, "attack champion", 6, HealthTrack(aggravated=2)),
    ],
)
def test_summer_2_and_5_help_an_attack_that_claims_them(mantle, move, dice, wound):
    scene = Scene(courtier("summer", mantle, strength=5, brawl=5), changeling()).fight()
    scene.do(ANN, move, hits(2, dice))
    assert scene[BOB].health == wound


@pytest.mark.parametrize(("mantle", "move"), [(1, "attack summer mantle"), (4, "attack champion")])
def test_summer_offers_nothing_to_an_attack_early(mantle, move):
    with pytest.raises(Refusal):
        Scene(courtier("summer", mantle), changeling()).fight().do(ANN, move)


def test_summer_3_is_armor_on_top_of_what_is_worn_and_counts_once():
    scene = Scene(changeling(strength=5, brawl=5), courtier("summer", 3, kit=["reinforced clothes"]))
    for _ in range(2):
        scene.invoke("stand guard", who=BOB)
    scene.fight().do(ANN, "attack", hits(6, 6))
    assert scene[BOB].health == HealthTrack(bashing=2)


@pytest.mark.parametrize(
    ("mantle", "nature", "glamour"), [(3, "huntsman", 10), (3, "changeling", 9), (2, "huntsman", 9)]
)
def test_autumn_3_cheapens_contracts_against_faerie(mantle, nature, glamour):
    scene = Scene(courtier("autumn", mantle, "murkblur"), changeling(nature=nature))
    scene.invoke("murkblur", hits(0, 6), at=(BOB,))
    assert scene[ANN].glamour == glamour


def test_autumn_4_pays_off_ones_own_debt_once_a_story():
    scene = Scene(replace(courtier("autumn", 4), goblin_debt=9))
    scene.invoke("settle accounts")
    scene.passes("chapter")
    with pytest.raises(Refusal, match="a story"):
        scene.invoke("settle accounts")
    assert scene[ANN].goblin_debt == 5


def test_autumn_5_costs_two_glamour():
    scene = Scene(courtier("autumn", 5), changeling())
    scene.invoke("echo the spell", at=(BOB,))
    assert scene[ANN].glamour == 8


@pytest.mark.parametrize(("mantle", "dice"), [(2, 4), (3, 7)])
def test_winter_3_rewards_surrender_for_the_scene(mantle, dice):
    scene = Scene(courtier("winter", mantle), changeling()).fight()
    surrender(scene, ANN)
    scene.passes("fight")
    assert scene.dice_for(ANN, CHARM) == dice
    scene.passes("scene")
    assert scene.dice_for(ANN, CHARM) == 4


@pytest.fixture
def cowed_by_winter():
    scene = Scene(courtier("winter", 4), changeling(strength=5, brawl=5))
    scene.invoke("take the fight out", at=(BOB,))
    scene.passes("fight")
    scene.fight().do(ANN, "pass")
    scene.do(BOB, "attack", hits(0, 6))
    scene.do(ANN, "pass")
    return scene


def test_winter_4_taxes_each_blow_until_bought_off(cowed_by_winter):
    scene = cowed_by_winter
    assert willpower(scene[BOB]) == 3
    with pytest.raises(Refusal, match="to end"):
        scene.release("take the fight out", BOB)
    scene.do(BOB, "invoke find the fight again")
    scene.do(BOB, "attack", hits(0, 6))
    assert willpower(scene[BOB]) == 1


def test_winter_4_rewards_surrender_as_beaten_down_does(cowed_by_winter):
    surrender(cowed_by_winter, BOB)
    assert (willpower(cowed_by_winter[BOB]), cowed_by_winter[BOB].beats) == (4, 1)


@pytest.mark.parametrize(
    ("mantle", "wounds", "dice"),
    [(4, HealthTrack(3, 2), [3, 3, 5]), (5, HealthTrack(3, 2), [6, 4, 6]), (5, HealthTrack(0, 5, 1), [9, 4, 6])],
)
def test_winter_5_turns_deep_wounds_into_mundane_physical_dice(mantle, wounds, dice):
    scene = Scene(replace(courtier("winter", mantle), health=wounds))
    assert [scene.dice_for(ANN, pool) for pool in ("strength + brawl", CHARM, "strength + brawl + wyrd")] == dice


def test_goodwill_is_a_mantle_of_two_less():
    scene = Scene(*(changeling(**{"court goodwill (Summer)": dots}) for dots in (2, 3, 5)))
    assert scene.check(0, CHARM).offers == {}
    assert [scene.dice_for(who, f"{CHARM} with summer mantle") for who in (1, 2)] == [5, 7]
    assert ["stand guard" in planning.usable(scene[who], LOST) for who in (1, 2)] == [False, True]


def test_goodwill_adds_nothing_in_ones_own_court():
    sheet = courtier("summer", 1, **{"court goodwill (Summer)": 5, "court goodwill (Winter)": 1})
    assert Scene(sheet).dice_for(ANN, f"{CHARM} with summer mantle") == 5
    assert [bool(LOST.unmet(sheet, f"court goodwill ({court})")) for court in ("Summer", "Winter")] == [True, False]
