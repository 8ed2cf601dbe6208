"""The Contracts of the Shield, each shown by what it does to a later roll or rule."""

from contextlib import suppress
from dataclasses import replace

import pytest

from evennia_changeling.world.mechanics.errors import Refusal
from evennia_changeling.world.mechanics.lost import breaking_point
from evennia_changeling.world.mechanics.lost.combat.common import current_defense
from evennia_changeling.world.mechanics.lost.sheet import initiative
from evennia_changeling.world.mechanics.lost.tracks import ClarityTrack, HealthTrack
from evennia_changeling.world.mechanics.pool import pool_of
from tests.changeling.test_crown import BRAWLER, WON, WON_WELL, alter, botch, cast, paid, person, rating, tracked
from tests.dice import hits
from tests.effects.playing import ANN, BOB, CAT, LOST

SNEAK = "dexterity + stealth"


def bobs_turn(scene, distance=1):
    scene.fight(distance).do(ANN, "pass")
    return scene


def gunman():
    """Eight dice to shoot."""
    return person(kit=["light pistol"], firearms=6)


@pytest.mark.parametrize(("seeming", "after"), [("", 4), ("darkling", 6)])
def test_cloak_of_night_hides_companions_until_they_attack(seeming, after):
    scene = cast("cloak of night", at=(BOB,), others=[person(), person()], seeming=seeming, wyrd=3)
    assert ([scene.dice_for(who, SNEAK) for who in (ANN, BOB, CAT)], paid(scene)) == ([6, 6, 4], (1, 0))
    scene.fight().do(ANN, "attack", 2, at=(CAT,))
    assert scene.dice_for(ANN, SNEAK) == after


def test_cloak_of_night_covers_dexterity_companions_or_an_ogres_stamina():
    who = {"at": (BOB, CAT), "others": [person(), person()], "dexterity": 1}
    with pytest.raises(Refusal, match="1 target"):
        cast("cloak of night", **who)
    assert cast("cloak of night", seeming="ogre", **who).dice_for(CAT, SNEAK) == 5


def test_fae_cunning_keeps_defense_against_guns_and_surprise():
    scene = bobs_turn(cast("fae cunning", others=[gunman()], combatant=2), distance=5)
    scene.stage.fighter(ANN).surprised = True
    assert current_defense(LOST.fight_rules(), scene.stage, scene.stage.fighter(ANN)) == 4
    scene.do(BOB, "attack", hits(1, 4))
    assert (scene[ANN].health, paid(scene)) == (HealthTrack(lethal=2), (2, 0))


def test_fae_cunning_turns_a_dodged_blow_onto_another_foe():
    scene = cast("fae cunning", others=[person(), person()], presence=3).fight()
    scene.do(ANN, "dodge")
    scene.do(BOB, "attack", hits(1, 4), hits(1, 8), at=(ANN,))
    assert [scene[who].health.damage for who in (ANN, BOB, CAT)] == [0, 0, 3]


def test_fae_cunning_quickens_an_elemental_and_an_ogres_hide_breaks_blades():
    scene = cast("fae cunning", seeming="elemental", resolve=3)
    assert (initiative(scene[ANN], LOST), rating(scene, ANN, "speed")) == (7, 12)
    scene = bobs_turn(cast("fae cunning", seeming="ogre", stamina=5, others=[person(kit=["sword"], weaponry=5)]))
    scene.do(BOB, "attack", hits(1, 3))
    assert scene[BOB].gear[0].wear == 5 - LOST.charts.weapons["sword"].durability


@pytest.mark.parametrize(
    ("seeming", "burden", "left"),
    [("", 1, (0, 3, 1)), ("", 4, (0, 0, 1)), ("ogre", 1, (0, 2, 1)), ("wizened", 1, (2, 1, 1))],
)
def test_shared_burden_trades_wounds(seeming, burden, left):
    bob = replace(person(), health=HealthTrack(2, 3, 1))
    scene = cast(f"shared burden with burden {burden}", at=(BOB,), others=[bob], seeming=seeming)
    assert (scene[ANN].health, scene[BOB].health, paid(scene)) == (
        HealthTrack(lethal=burden),
        HealthTrack(*left),
        (2, 0),
    )


def test_a_shared_burden_cannot_be_dodged_passed_back_or_aimed_at_oneself():
    scene = cast("whispers of morning", others=[person("shared burden")], shared_burden=1)
    scene.invoke("shared burden with burden 2", at=(BOB,))
    scene.invoke("shared burden", at=(ANN,), who=BOB)
    assert scene[ANN].health == HealthTrack(lethal=2)
    with pytest.raises(Refusal, match="somebody else"):
        scene.invoke("shared burden", at=(ANN,))


def run_through(scene, times):
    """Bob's Glamour after each dash, out and back."""
    left = []
    for turn in range(times):
        scene.do(BOB, "move" if turn % 2 else "move away")
        scene.do(ANN, "pass")
        left.append(scene[BOB].glamour)
    return left


@pytest.mark.parametrize(("seeming", "kept"), [("", 8), ("darkling", 10)])
def test_leechweed_drains_runners_of_no_more_than_wyrd(seeming, kept):
    scene = bobs_turn(cast("thorns and brambles with leechweed", seeming=seeming))
    assert (run_through(scene, 4), scene[ANN].glamour) == ([9, 8, 8, 8], kept)


def test_creeping_through_leechweed_neither_costs_glamour_nor_sates_it():
    scene = bobs_turn(cast("thorns and brambles with leechweed"), distance=2)
    scene.do(BOB, "move")
    scene.do(ANN, "pass")
    assert (scene[BOB].glamour, run_through(scene, 3)) == (10, [9, 8, 8])


def test_leechweed_is_still_sated_after_a_pause():
    scene = bobs_turn(cast("thorns and brambles with leechweed"))
    run_through(scene, 2)
    for who in (BOB, ANN) * 2:
        scene.do(who, "pass")
    assert run_through(scene, 1) == [8]


def test_leechweed_lets_go_of_one_who_has_run_clear():
    scene = bobs_turn(cast("thorns and brambles with leechweed"))
    for _ in range(2):
        scene.do(BOB, "move away")
        scene.do(ANN, "pass")
    assert scene[BOB].glamour == 9


@pytest.mark.parametrize(("seeming", "dice"), [("", 4), ("ogre", 2)])
def test_a_briarpatch_snares_with_durability_of_wyrd(seeming, dice):
    scene = bobs_turn(cast("thorns and brambles with briarpatch", seeming=seeming, wyrd=3))
    scene.do(BOB, "move", hits(0, dice))
    scene.do(ANN, "pass")
    assert scene.conditions(BOB) == {"immobilized"}
    scene.do(BOB, "wrestle", hits(1, 1))
    assert (scene.conditions(BOB), scene.dice_for(BOB, "strength + athletics")) == (set(), 4)


@pytest.mark.parametrize(("distance", "faces", "lethal"), [(4, hits(3, 4), 3), (5, [], 0)])
def test_a_field_of_thorns_cuts_others_within_wyrd_yards(distance, faces, lethal):
    scene = bobs_turn(cast("thorns and brambles with field of thorns", wyrd=4), distance)
    scene.do(BOB, "move away", faces)
    scene.do(ANN, "move")
    assert (scene[ANN].health, scene[BOB].health) == (HealthTrack(), HealthTrack(lethal=lethal))


@pytest.mark.parametrize(
    ("options", "seeming", "cost", "spans"),
    [("", "", (1, 0), ["scene"]), ("lingering", "wizened", (1, 1), ["time"]), ("", "ogre", (1, 0), ["scene"] * 2)],
)
def test_trapdoor_spiders_trick_is_tracked(options, seeming, cost, spans):
    scene = cast(f"trapdoor spiders trick with {options}", seeming=seeming)
    assert (paid(scene), tracked(scene)) == (cost, spans)


@pytest.mark.parametrize(("mode", "left"), [("mild", (0, 1)), ("severe", (2, 0))])
def test_fortifying_presence_takes_a_whole_scene_to_mend_one_other(mode, left):
    line, troubled = f"fortifying presence with {mode}", replace(person(), clarity=ClarityTrack(2, 1))
    scene = cast(line, *WON, at=(BOB,), others=[troubled, troubled])
    assert (scene[BOB].clarity, paid(scene)) == (ClarityTrack(*left), (2, 0))
    for who, why in ((CAT, "must wait"), (ANN, "somebody else")):
        with pytest.raises(Refusal, match=why):
            scene.invoke(line, at=(who,))


def test_a_fairests_exceptional_presence_guards_against_the_next_clarity_attack():
    scene = cast("fortifying presence with mild", *WON_WELL, at=(BOB,), seeming="fairest", others=[person()])
    point = breaking_point.BreakingPoint(pool_of("test", 3))
    scene.passes("chapter")

    def pools():
        return breaking_point.attack_pool(scene[BOB], LOST, point).total, breaking_point.damage_pool(
            scene[BOB], LOST
        ).total

    assert pools() == (3, 0)
    scene.dice.load(hits(1, 3), 2)
    scene.stage.apply(breaking_point.suffer(scene[BOB], LOST, point, scene.dice))
    assert pools() == (5, 1)


def test_a_botched_fortifying_presence_attacks_its_users_clarity():
    assert botch("fortifying presence with mild", hits(1, 4), hits(1, 1), at=(BOB,))[ANN].clarity.damage == 1


@pytest.mark.parametrize(
    "released",
    [
        False,
        pytest.param(True),
    ],
)
def test_an_ogre_who_attacks_clarity_can_never_mend_it(released):
    scene = cast("fortifying presence with maddening", *WON, hits(1, 4), hits(1, 1), at=(BOB,), seeming="ogre")
    assert scene[BOB].clarity.damage == 1
    scene.passes("story")
    if released:
        with suppress(Refusal):
            scene.release("fortifying presence")
    with pytest.raises(Refusal, match="cannot use powers"):
        scene.invoke("fortifying presence with mild", *WON, at=(BOB,))


def walled(options="", **traits):
    scene = cast(f"hedgewall with {options}", hits(3, 6), **traits)
    assert not [effect for effect in scene[ANN].effects if effect.kind == "power"]
    scene.invoke(f"hedgewall with {options}", hits(2, 6))
    assert paid(scene) == (2, 1)
    return scene


def test_a_hedgewall_spoils_shots_and_cuts_climbers():
    scene = bobs_turn(walled(others=[gunman(), person(**BRAWLER)], combatant=2))
    scene.do(BOB, "attack", hits(0, 5), at=(ANN,))
    scene.do(CAT, "attack", hits(0, 6), at=(ANN,))
    assert (scene[BOB].health, scene[CAT].health) == (HealthTrack(), HealthTrack(lethal=1))


def test_a_hedgewall_by_seeming():
    scene = walled(seeming="beast", others=[replace(person(), npc=True)])
    assert [scene.dice_for(who, "resolve + stamina") for who in (ANN, BOB)] == [4, 2]
    scene = walled("lingering", seeming="ogre")
    scene.passes("scene")
    assert [effect.key for effect in scene[ANN].effects] == ["hedgewall"]


def test_an_exceptional_hedgewall_has_thorns_and_a_botched_one_loses_its_side():
    assert run_through(bobs_turn(cast("hedgewall with leechweed", hits(5, 6))), 3) == [9, 8, 8]
    assert run_through(bobs_turn(walled("leechweed")), 1) == [10]
    scene = botch("hedgewall", at=(BOB,), others=[person(), person()])
    assert [scene.conditions(who) for who in (ANN, BOB, CAT)] == [{"lost"}, {"lost"}, set()]


@pytest.mark.parametrize(
    ("options", "seeming", "who", "suffered"),
    [("", "", ANN, False), ("", "fairest", ANN, True), ("ally", "ogre", BOB, False)],
)
def test_pure_clarity_waives_one_breaking_point_a_scene(options, seeming, who, suffered):
    scene = cast(f"pure clarity with {options}", hits(1, 6), at=(who,), seeming=seeming)
    assert (breaking_point.can_waive(scene[who], LOST, suffered=True), paid(scene)) == (suffered, (2, 1))
    scene.stage.apply(breaking_point.waive(scene[who], LOST, suffered=False))
    assert not breaking_point.can_waive(scene[who], LOST, suffered=False)
    with pytest.raises(Refusal, match="must wait"):
        scene.invoke("pure clarity")


def test_exceptional_pure_clarity_is_armor_and_a_botch_is_a_condition():
    scene = cast("pure clarity", hits(5, 8), wyrd=4, others=[person("thief of reason")])
    scene.invoke("thief of reason", hits(1, 4), hits(1, 3), hits(2, 3), at=(ANN,), who=BOB)
    assert (scene[ANN].clarity.damage, botch("pure clarity").conditions(ANN)) == (0, {"dissociation"})


@pytest.mark.parametrize(("seeming", "who", "left"), [("", ANN, {"stoic"}), ("ogre", BOB, {"stoic", "inspired"})])
def test_vow_of_no_compromise_eases_one_aggravated_wound(seeming, who, left):
    scene = cast("vow of no compromise", at=(who,), seeming=seeming)
    alter(scene, who, health=HealthTrack(1, 1, 2))
    scene.invoke("vow of no compromise", at=(who,))
    assert (scene[who].health, scene.conditions(ANN), paid(scene)) == (HealthTrack(1, 2, 1), left, (2, 2))


@pytest.mark.parametrize(("weapon", "hurt"), [("sword", False), ("iron bar", True)])
def test_whispers_of_morning_neither_strikes_nor_is_struck_but_by_iron(weapon, hurt):
    scene = cast("whispers of morning", others=[person(kit=[weapon], weaponry=5)]).fight()
    with pytest.raises(Refusal, match="cannot attack"):
        scene.do(ANN, "attack")
    scene.do(ANN, "pass")
    with pytest.raises(Refusal, match="nothing to take hold"):
        scene.do(BOB, "grapple")
    scene.do(BOB, "attack", hits(1, 3))
    assert (bool(scene[ANN].health.damage), paid(scene)) == (hurt, (2, 0))


def test_an_ogre_who_drags_a_foe_into_the_mist_can_fight_them_there():
    scene = cast("whispers of morning with along", *WON, at=(BOB,), seeming="ogre", **BRAWLER)
    scene.fight().do(ANN, "attack", hits(2, 6))
    assert scene[BOB].health == HealthTrack(bashing=2)


def test_an_ogre_who_fails_to_drag_a_foe_along_still_turns_to_mist():
    scene = cast("whispers of morning with along", hits(0, 6), at=(BOB,), seeming="ogre", others=[person(**BRAWLER)])
    bobs_turn(scene).do(BOB, "attack", hits(2, 6))
    assert (scene[ANN].health, scene.conditions(BOB)) == (HealthTrack(), set())
