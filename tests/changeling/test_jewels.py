"""The Contracts of the Jewels, each shown by what it does to a later roll or rule."""

from dataclasses import replace

import pytest

from evennia_changeling.world.mechanics.errors import Refusal
from evennia_changeling.world.mechanics.lost.tracks import HealthTrack
from tests.changeling.test_crown import BRAWLER, SIGHT, WON, WON_WELL, botch, cast, knowing, paid, person, tracked
from tests.dice import hits
from tests.effects.playing import ANN, BOB, CAT, LOST


def rolled(scene, who, pool):
    """The check, with whatever it uses up gone."""
    check = scene.check(who, pool)
    scene.stage.apply(check.pay())
    return check


def swordsman(wear=0):
    sheet = person(kit=["sword"])
    return replace(sheet, gear=(replace(sheet.gear[0], wear=wear),))


@pytest.mark.parametrize(
    ("line", "seeming", "cost", "spans"),
    [
        ("trivial reworking", "", (1, 0), ["scene"]),
        ("trivial reworking", "darkling", (1, 0), ["scene", "scene"]),
        ("hidden reality", "", (1, 0), ["scene"]),
        ("hidden reality with whole", "wizened", (2, 0), ["scene"]),
        ("light shy with object", "wizened", (1, 0), ["scene"]),
        ("changeling hours with scenery, bulk 2", "", (3, 0), ["chapter"]),
        ("changeling hours with scenery, forever", "wizened", (1, 1), [""]),
    ],
)
def test_what_is_narrated_is_paid_for_and_tracked(line, seeming, cost, spans):
    scene = cast(line, seeming=seeming)
    assert (paid(scene), tracked(scene), LOST.is_unseen(scene[ANN], scene[BOB])) == (cost, spans, False)


def test_a_fairests_hidden_reality_is_contested_and_tracked_on_its_target():
    scene = cast("hidden reality with nature", *WON, at=(BOB,), seeming="fairest")
    assert (tracked(scene), tracked(scene, BOB)) == ([], ["scene"])


@pytest.mark.parametrize(("skill", "seeming"), [("medicine", ""), ("persuasion", "fairest")])
def test_blessing_of_perfection_stands_in_for_anothers_skill_once(skill, seeming):
    scene = cast(f"blessing of perfection with {skill}", at=(BOB,), seeming=seeming, wyrd=5)
    pools = (SIGHT, f"wits + {skill}", f"wits + {skill}")
    assert ([rolled(scene, BOB, pool).pool.total for pool in pools], paid(scene)) == ([4, 7, 4], (2, 0))
    with pytest.raises(Refusal, match="somebody else"):
        scene.invoke(f"blessing of perfection with {skill}", at=(ANN,))


@pytest.mark.parametrize(("seeming", "kept"), [("", False), ("wizened", True)])
def test_a_blessed_tool_serves_once_or_for_a_wizened_all_scene(seeming, kept):
    scene = cast("blessing of perfection with tool", seeming=seeming, wyrd=3)
    assert (rolled(scene, ANN, "wits + crafts with blessing").pool.total, bool(scene[ANN].effects)) == (7, kept)


@pytest.mark.parametrize(("mode", "dice", "threshold"), [("bless", 6, 3), ("curse", 2, 7)])
def test_changing_fortunes_splits_between_dice_and_threshold_for_one_roll(mode, dice, threshold):
    scene = cast(f"changing fortunes with {mode}, threshold 2, luck 1", hits(3, 4), at=(BOB,))
    checks = [rolled(scene, BOB, SIGHT) for _ in range(2)]
    assert [(each.pool.total, each.manner.exceptional_at) for each in checks] == [(dice, threshold), (4, 5)]


def test_changing_fortunes_works_on_each_target_once_a_chapter():
    line = "changing fortunes with curse"
    scene = cast(line, hits(1, 4), at=(BOB,), others=[person(), person()])
    scene.passes("scene")
    with pytest.raises(Refusal, match="on each target"):
        scene.invoke(line, at=(BOB,))
    scene.invoke(line, hits(1, 4), at=(CAT,))
    scene.passes("chapter")
    scene.invoke(line, hits(1, 4), at=(BOB,))
    assert (scene.dice_for(BOB, SIGHT), paid(scene)) == (2, (6, 0))


def test_changing_fortunes_rebounds_and_cannot_be_dropped():
    scene = botch("changing fortunes with curse", at=(BOB,))
    with pytest.raises(Refusal, match="not Ann's to end"):
        scene.release("changing fortunes")
    assert (scene.dice_for(ANN, SIGHT), scene.dice_for(BOB, SIGHT)) == (2, 4)


def test_an_ogres_curse_leaves_them_shaken_past_the_scene():
    scene = cast("changing fortunes with curse", hits(1, 4), at=(BOB,), seeming="ogre")
    scene.passes("scene")
    assert scene.conditions(BOB) == {"shaken"}


def test_a_wizeneds_curse_has_a_hit_thrown_again():
    scene = knowing("changing fortunes", person(**BRAWLER), seeming="wizened").fight()
    scene.do(ANN, "invoke changing fortunes with curse, reroll", hits(1, 4))
    scene.do(BOB, "attack", hits(3, 4), hits(0, 4))
    assert scene[ANN].health == HealthTrack()


def test_all_of_an_exceptional_blessing_can_wait_for_its_trigger():
    scene = cast("changing fortunes with bless, delay, reroll", hits(5, 5), at=(BOB,), seeming="wizened", occult=3)
    scene.dice.load(hits(0, 4))
    assert rolled(scene, BOB, SIGHT).roll(scene.dice).successes == 0
    scene.release("changing fortunes")
    scene.dice.load(hits(0, 14), hits(1, 14))
    assert rolled(scene, BOB, SIGHT).roll(scene.dice).successes == 1


def test_light_shy_outlasts_a_wound_but_not_an_attack():
    scene = cast("light shy", others=[person("elemental fury", seeming="elemental")])
    scene.invoke("elemental fury with heavy rain, lash", who=BOB)
    assert scene[ANN].health.damage == 2
    assert "nobody there" in LOST.looks(scene[ANN], scene[BOB], has_sight=True)[0]
    scene.fight().do(ANN, "attack", 2)
    assert not LOST.is_unseen(scene[ANN], scene[BOB])


@pytest.mark.parametrize(
    ("line", "faces", "at", "unseen"),
    [
        ("trivial reworking", [], (), True),
        ("murkblur", hits(0, 6), (BOB,), False),
        pytest.param("elemental fury with heavy rain, lash", [], (), False),
    ],
)
def test_light_shy_ends_with_magic_on_another(line, faces, at, unseen):
    scene = cast("light shy", seeming="elemental", **{line.partition(" with ")[0]: 1})
    scene.invoke(line, faces, at=at)
    assert LOST.is_unseen(scene[ANN], scene[BOB]) == unseen


def test_the_light_shy_cannot_be_singled_out_in_a_fight():
    scene = cast("light shy", others=[person(**BRAWLER)]).fight()
    scene.do(ANN, "pass")
    with pytest.raises(Refusal):
        scene.do(BOB, "attack", hits(1, 6), at=(ANN,))


def test_murkblur_blinds_both_eyes_for_one_turn():
    scene = knowing("murkblur", person(**BRAWLER)).fight()
    scene.do(ANN, "invoke murkblur", *WON)
    scene.do(BOB, "attack", hits(0, 1))
    scene.do(ANN, "pass")
    scene.do(BOB, "attack", hits(0, 6))
    assert (scene.conditions(BOB), paid(scene)) == (set(), (1, 0))


@pytest.mark.parametrize(
    ("options", "seeming", "faces", "left"),
    [
        ("", "", WON_WELL, {("blinded", 2), ("deafened", 2)}),
        ("", "wizened", WON, {("blinded", 2), ("disoriented", 1)}),
        ("knocked down", "elemental", WON, {("knocked down", 1)}),
    ],
)
def test_murkblur_by_result_and_seeming(options, seeming, faces, left):
    scene = cast(f"murkblur with {options}", *faces, at=(BOB,), seeming=seeming)
    assert {(each.key, each.level) for each in scene[BOB].conditions} == left


def test_murkblur_gives_one_tilt_only_and_disorients_one_who_botches_it():
    scene = botch("murkblur", at=(BOB,), seeming="elemental")
    assert (scene.conditions(ANN), scene.conditions(BOB)) == ({"disoriented"}, set())
    with pytest.raises(Refusal, match="only for"):
        scene.invoke("murkblur with stunned, poisoned", at=(BOB,))


@pytest.mark.parametrize(("mode", "before", "wear"), [("decay", 0, [1, 2, 2]), ("mend", 3, [2, 1, 1])])
def test_changeling_hours_moves_one_structure_a_turn_up_to_crafts(mode, before, wear):
    line = f"changeling hours with {mode}"
    scene, seen = knowing(line, swordsman(before)).fight(), []
    for move in (f"invoke {line}", "pass", "pass"):
        scene.do(ANN, move, at=(BOB,) * (move != "pass"))
        scene.do(BOB, "pass")
        seen.append(scene[BOB].gear[0].wear)
    assert seen == wear
    assert cast(line, at=(BOB,), others=[swordsman(before)])[BOB].gear[0].wear == wear[-1]


def test_stasis_keeps_gear_from_harm():
    scene = cast("changeling hours with stasis", at=(BOB,), others=[swordsman()])
    scene.invoke("changeling hours with decay", at=(BOB,))
    assert scene[BOB].gear[0].wear == 0


@pytest.mark.parametrize(("successes", "lent"), [(4, False), (5, True)])
def test_a_dancing_toy_attacks_with_the_successes(successes, lent):
    scene = cast("dance of the toys", hits(successes, 6), others=[person(athletics=0)])
    scene.invoke("servant strikes", hits(2, successes - 2), at=(BOB,))
    scene.passes("scene")
    assert (scene[BOB].health, bool(scene[ANN].effects), paid(scene)) == (HealthTrack(bashing=2), lent, (2, 0))


def test_a_stolen_reflection_of_a_weapon_cuts_as_the_original_does():
    line = "stealing the solid reflection with weapon"
    scene = cast(line, hits(1, 6), at=(BOB,), others=[swordsman()], weaponry=5)
    scene.fight().do(ANN, "attack", hits(1, 3))
    assert (scene[BOB].health, paid(scene)) == (HealthTrack(lethal=4), (1, 1))
    assert botch(line, at=(BOB,), others=[swordsman()])[BOB].gear[0].wear == 2


@pytest.mark.parametrize(("successes", "unmasked", "kept"), [(4, False, 0), (5, False, 1), (1, True, 1)])
def test_an_exceptional_reflection_outlasts_the_scene(successes, unmasked, kept):
    scene = knowing("stealing the solid reflection", swordsman())
    if unmasked:
        scene.invoke("drop the mask")
    scene.invoke("stealing the solid reflection with weapon", hits(successes, 6), at=(BOB,))
    scene.passes("scene")
    assert len(scene[ANN].gear) == kept


def test_stolen_objects_do_not_add_up_and_a_fairests_double_works():
    scene = cast("stealing the solid reflection with object", hits(5, 6), seeming="fairest")
    scene.invoke("stealing the solid reflection with object", hits(1, 6))
    assert scene.dice_for(ANN, "wits + crafts with stealing") == 6
    scene.invoke("stealing the solid reflection with person", hits(1, 6))
    scene.invoke("servant works", hits(1, 4))
    assert paid(scene) == (3, 3)


def test_tatterdemalions_workshop_helps_only_the_roll_that_builds():
    scene = cast("tatterdemalions workshop", wyrd=3)
    pools = ("wits + crafts", "wits + crafts - 3 with tatterdemalions")
    assert ([rolled(scene, ANN, pool).pool.total for pool in pools], scene[ANN].effects) == ([4, 3], ())
