"""Winter's Contracts, each shown by what it does to a later roll or rule."""

from dataclasses import replace

import pytest

from evennia_changeling.world.mechanics.effects.in_force import PREVAILS, forbidding
from evennia_changeling.world.mechanics.errors import Refusal
from evennia_changeling.world.mechanics.lost import recovery
from evennia_changeling.world.mechanics.lost.tracks import HealthTrack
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
    defense,
    having,
    hurt,
    under,
    wait,
)
from tests.dice import hits
from tests.effects.playing import ANN, BOB, CAT, LOST, Scene, changeling


def test_an_exceptional_dragon_knows_helps_to_crush_hope():
    scene = Scene(changeling("the dragon knows"), changeling())
    scene.invoke("the dragon knows", hits(5, 6), hits(0, 4), at=(BOB,))
    assert scene.dice_for(ANN, f"{CHARM} with the dragon knows") == 6


@pytest.mark.parametrize(
    ("key", "condition"),
    [
        ("the dragon knows", "demoralized"),
        ("fallow fields", "broken"),
        ("field of regret", "disoriented"),
        ("winters curse", "stoic"),
    ],
)
def test_a_dramatic_failure_falls_on_its_user(key, condition):
    scene = Scene(changeling(key), changeling())
    botch(scene, key, at=(BOB,))
    assert (scene.conditions(ANN), scene[BOB].effects) == ({condition}, ())


@pytest.mark.parametrize(
    ("weather", "spared"),
    [
        *(
            (key, True)
            for key in ("blizzard", "earthquake", "extreme cold", "flooded", "heavy rain", "heavy winds", "ice")
        ),
        *((key, False) for key in ("extreme heat", "inferno")),
    ],
)
def test_heart_of_ice_ignores_all_weather_but_heat(weather, spared):
    scene = under(weather, 2, changeling("heart of ice"))

    def pools():
        return [scene.dice_for(ANN, pool) for pool in (SIGHT, "dexterity + athletics")]

    before = pools()
    scene.invoke("heart of ice")
    assert before != [4, 4]
    assert pools() == ([4, 4] if spared else before)


def test_heart_of_ice_keeps_off_cold_and_new_feelings_but_not_old_ones():
    scene = Scene(having(changeling("heart of ice"), "guilty"), changeling("sunburnt heart"))
    scene.invoke("heart of ice")
    scene.invoke("sunburnt heart", hits(2, 6), hits(0, 4), at=(ANN,), who=BOB)
    hurt(scene, ANN, 3, "lethal", "ice", "magic")
    hurt(scene, ANN, 1, "lethal", "fire")
    assert (scene.conditions(ANN), scene[ANN].health) == ({"guilty"}, HealthTrack(lethal=1))


@pytest.mark.parametrize(("yards", "dice"), [(40, 3), (41, 4)])
def test_ice_queens_call_reaches_twenty_yards_a_dot(yards, dice):
    scene = Scene(changeling("ice queens call"), changeling()).fight(yards)
    scene.do(ANN, "invoke ice queens call")
    assert [scene.dice_for(who, LIFTING) for who in (ANN, BOB)] == [4, dice]


def test_rival_ice_queens_are_both_immune():
    scene = Scene(changeling("ice queens call"), changeling("ice queens call"), changeling())
    for who in (ANN, BOB):
        scene.invoke("ice queens call", who=who)
    assert [scene.dice_for(who, LIFTING) for who in (ANN, BOB, CAT)] == [4, 4, 3]


@pytest.mark.parametrize("key", ["ice queens call", "autumns fury", "springs kiss", "helios light"])
def test_releasing_a_contract_clears_the_place(key):
    scene = Scene(changeling(key), changeling())
    scene.invoke(key)
    scene.release(key)
    assert scene.stage.place == ()


def test_a_natural_blizzard_outlasts_a_called_one():
    scene = under("blizzard", 1, replace(changeling("ice queens call"), status="approved"), changeling())
    scene.invoke("ice queens call")
    scene.passes("scene")
    assert scene.dice_for(BOB, LIFTING) == 3


@pytest.mark.parametrize(("options", "successes", "erased"), [("", 5, 0), ("erase", 2, 0), ("erase", 5, 1)])
def test_slipknot_dreams_trades_guilt_for_devotion(options, successes, erased):
    scene = Scene(changeling("slipknot dreams"), having(changeling(), "guilty"))
    scene.invoke(f"slipknot dreams with {options}", hits(successes, 8), hits(1, 4), at=(BOB,))
    assert (scene.conditions(BOB), scene.dice_for(ANN, CHARM, BOB)) == ({"swooned"}, 6)
    assert (scene[ANN].willpower_spent, len(askers(scene))) == (erased, erased)


def test_no_memory_is_erased_without_willpower():
    scene = Scene(replace(changeling("slipknot dreams"), willpower_spent=4), changeling())
    with pytest.raises(Refusal, match="erase 0 at most"):
        scene.invoke("slipknot dreams with erase", at=(BOB,))


@pytest.mark.parametrize(("options", "successes", "theirs"), [("slick", 2, 4), ("", 5, 4), ("slick", 5, 2)])
def test_touch_of_winter_is_tracked_and_can_ice_the_ground(options, successes, theirs):
    scene = Scene(changeling("touch of winter"), changeling())
    scene.invoke(f"touch of winter with {options}", hits(successes, 6))
    assert [each.key for each in scene[ANN].effects] == ["touch of winter"]
    assert [defense(scene.fight(), who) for who in (ANN, BOB)] == [4, theirs]


def test_a_botched_touch_of_winter_bites():
    scene = Scene(changeling("touch of winter", mantle=3))
    botch(scene, "touch of winter")
    assert scene[ANN].health == HealthTrack(bashing=3)


def test_ermines_coat_hides_and_spoils_attacks_until_the_mask_drops():
    scene = Scene(changeling("ermines winter coat"), brawler()).fight()
    scene.do(ANN, "invoke ermines winter coat")
    scene.do(BOB, "attack", hits(0, 3))
    assert scene.dice_for(ANN, "dexterity + stealth") == 7
    scene.do(ANN, "invoke drop the mask")
    scene.do(BOB, "attack", hits(0, 6))
    with pytest.raises(Refusal, match="needs your Mask"):
        scene.do(ANN, "invoke ermines winter coat")


def test_ermines_coat_helps_only_in_a_clash_that_another_begins():
    scene = Scene(changeling("ermines winter coat"), changeling("goblins eye"))
    scene.invoke("ermines winter coat")
    scene.invoke("goblins eye", who=BOB)
    scene.invoke("clash of wills", hits(1, 4), hits(2, 9), at=(ANN,), who=BOB)
    scene.invoke("clash of wills", hits(2, 6), hits(1, 4), at=(BOB,))
    assert (scene[ANN].marks(PREVAILS, BOB), scene[BOB].marks(PREVAILS, ANN)) == (1, 0)


def test_fallow_fields_breaks_and_starves_for_mantle_days():
    scene = Scene(changeling("fallow fields"), replace(changeling(), willpower_spent=2))
    scene.invoke("fallow fields", hits(2, 6), hits(1, 4), at=(BOB,))
    wait(scene, DAY)
    assert scene.dice_for(BOB, CHARM) == 2
    with pytest.raises(Refusal, match="cannot use powers"):
        scene.invoke("true to the needle", who=BOB)
    with pytest.raises(Refusal, match="not Bob's to end"):
        scene.release("fallow fields", who=BOB)
    wait(scene, DAY)
    scene.invoke("true to the needle", who=BOB)
    assert (scene.dice_for(BOB, CHARM), scene[BOB].willpower_spent) == (4, 1)


def test_exceptional_fallow_fields_can_be_renewed_once():
    scene = Scene(changeling("fallow fields"), changeling())
    scene.invoke("fallow fields", hits(5, 6), hits(1, 4), at=(BOB,))
    wait(scene, 3 * DAY)
    scene.release("fallow fields")
    assert scene.dice_for(BOB, CHARM) == 2
    wait(scene, 2 * DAY)
    assert scene[BOB].effects == ()


@pytest.mark.parametrize(("successes", "willpower"), [(2, 1), (5, 2)])
def test_field_of_regret_costs_by_the_head_and_meets_the_best_resolve(successes, willpower):
    scene = Scene(changeling("field of regret", presence=5), changeling(), changeling(resolve=4))
    scene.invoke("field of regret", hits(successes, 5), at=(BOB, CAT))
    assert (scene[ANN].glamour, scene[ANN].willpower_spent, scene[ANN].health) == (8, 1, HealthTrack())
    for victim in (scene[BOB], scene[CAT]):
        assert (victim.health, victim.willpower_spent) == (HealthTrack(lethal=successes), willpower)


def test_mantle_of_frost_deepens_then_wounds_then_holds():
    victim = replace(changeling(wits=8, labels={"size": "9"}), health=HealthTrack(bashing=2))
    scene, felt = Scene(changeling("mantle of frost"), victim).fight(), []
    scene.do(ANN, "invoke mantle of frost")
    for _ in range(9):
        felt.append((scene.dice_for(BOB, SIGHT), scene[BOB].health.lethal, defense(scene, BOB)))
        all_pass(scene)
    assert felt == [*((dice, 0, 4) for dice in (9, 8, 7, 6, 5, 5)), (5, 1, 4), (5, 2, 4), (5, 3, 0)]
    assert (scene.dice_for(ANN, SIGHT), scene[ANN].health) == (4, HealthTrack())


@pytest.mark.parametrize("ward", ["heart of ice", "child of the hearth with extreme cold"])
def test_mantle_of_frost_spares_those_who_are_proof_against_cold(ward):
    scene = Scene(changeling("mantle of frost"), changeling(ward.partition(" with")[0]), changeling())
    scene.invoke(ward, who=BOB)
    scene.invoke("mantle of frost")
    scene.passes("turn")
    assert [scene.dice_for(who, STUDY) for who in (BOB, CAT)] == [4, 2]
    scene.release("mantle of frost")
    assert scene.dice_for(CAT, STUDY) == 4


def test_the_frost_stops_counting_for_one_who_has_left_it():
    scene = Scene(changeling("mantle of frost"), changeling()).fight()
    scene.do(ANN, "invoke mantle of frost")
    all_pass(scene)
    scene.do(ANN, "pass")
    scene.do(BOB, "move away", at=(ANN,))
    for _ in range(6):
        all_pass(scene)
    assert (scene.dice_for(BOB, STUDY), scene[BOB].health) == (4, HealthTrack())


@pytest.mark.parametrize(("successes", "questions"), [(2, 0), (5, 1)])
def test_winters_curse_locks_willpower_and_favours_its_user(successes, questions):
    scene = Scene(changeling("winters curse"), changeling(), changeling())
    scene.invoke("winters curse", hits(successes, 6), hits(1, 4), at=(BOB,))
    assert ([scene.dice_for(who, CHARM, BOB) for who in (ANN, CAT)], len(askers(scene))) == ([6, 4], questions)
    with pytest.raises(Refusal, match="Winter's Curse"):
        scene.check(BOB, STUDY, options=("willpower",))
    with pytest.raises(Refusal, match="cannot use powers"):
        scene.invoke("true to the thread", who=BOB)
    assert forbidding(scene[BOB], LOST.charts, "breaking points")


def test_a_huntsman_cannot_be_cursed():
    with pytest.raises(Refusal, match="Huntsman"):
        Scene(changeling("winters curse"), changeling(nature="huntsman")).invoke("winters curse", at=(BOB,))


def test_no_bruise_heals_in_the_frost():
    scene = Scene(changeling("mantle of frost"), replace(changeling(), health=HealthTrack(bashing=1)))
    scene.invoke("mantle of frost")
    assert not recovery.can_heal(scene[BOB], LOST)
