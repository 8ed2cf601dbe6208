"""The Contracts of the Mirror, each shown by what it does to a later roll or rule, or by who is told."""

import pytest

from evennia_changeling.world.mechanics.effects.in_force import in_force
from evennia_changeling.world.mechanics.errors import Refusal
from evennia_changeling.world.mechanics.lost.tracks import HealthTrack
from tests.changeling.test_crown import (
    BRAWLER,
    SIGHT,
    WON,
    WON_WELL,
    alter,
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
from tests.effects.playing import ANN, BOB, CAT, LOST


def looks(scene, who=ANN, looker=BOB):
    mask, besides = LOST.looks(scene[who], scene[looker], has_sight=True)
    return mask, " ".join(besides)


@pytest.mark.parametrize(
    ("line", "seeming", "faces", "at", "cost", "questions", "left"),
    [
        ("glimpse of a distant mirror", "", (), (), 1, 1, (set(), set())),
        ("glimpse of a distant mirror", "darkling", (), (), 1, 1, (set(), set())),
        ("know the competition", "", WON, (BOB,), 1, 1, (set(), set())),
        ("know the competition", "", WON_WELL, (BOB,), 1, 1, (set(), set())),
        ("portents and visions with past", "", WON, (BOB,), 1, 1, (set(), set())),
        ("portents and visions with past", "", [hits(0, 6)], (BOB,), 1, 0, (set(), set())),
        ("portents and visions with future", "", WON_WELL, (BOB,), 1, 2, ({"informed"}, set())),
        ("portents and visions with crime", "darkling", WON, (BOB,), 1, 1, (set(), {"guilty"})),
        ("read lucidity", "", WON, (BOB,), 1, 0, (set(), set())),
        ("read lucidity", "", WON_WELL, (BOB,), 1, 1, (set(), set())),
        ("reflections of the past with week", "", [hits(1, 6)], (), 1, 1, (set(), set())),
        ("reflections of the past with decade", "", [hits(1, 6)], (), 5, 1, (set(), set())),
        ("walls have ears with history", "darkling", (), (), 1, 1, ({"informed"}, set())),
        ("walls have ears with history, further 2", "wizened", (), (), 3, 1, (set(), set())),
    ],
)
def test_questions_are_left_for_the_storyteller(line, seeming, faces, at, cost, questions, left):
    scene = cast(line, *faces, at=at, seeming=seeming)
    assert (paid(scene), (scene.conditions(ANN), scene.conditions(BOB))) == ((cost, 0), left)
    assert hearing(scene, "storyteller to answer") == [(ANN,)] * questions
    assert len(scene.stage.waiting) == questions


@pytest.mark.parametrize(
    ("line", "at"), [("portents and visions with future", (BOB,)), ("reflections of the past with week", ())]
)
def test_a_false_vision_leaves_its_seer_paranoid(line, at):
    scene = botch(line, at=at)
    assert (scene.conditions(ANN), len(scene.stage.waiting)) == ({"paranoid"}, 1)


def test_know_the_competition_tells_anchors_to_the_winner_alone():
    who = {"others": [person(labels={"needle": "bon vivant"})], "labels": {"needle": "counselor"}, "at": (BOB,)}
    won, lost = cast("know the competition", *WON, **who), botch("know the competition", **who)
    assert (hearing(won, "Bob has Needle"), hearing(won, "Ann has Needle")) == ([(ANN,)], [])
    assert (hearing(lost, "Bob has Needle"), hearing(lost, "Ann has Needle")) == ([], [(BOB,)])


def test_a_darkling_reads_as_many_players_as_wyrd():
    who = {"at": (BOB, CAT), "others": [person(), person()]}
    scene = cast("know the competition", hits(2, 6), hits(2, 4), hits(1, 4), seeming="darkling", **who)
    assert (hearing(scene, "Bob has Needle"), hearing(scene, "Cat has Needle")) == ([], [(ANN,)])
    with pytest.raises(Refusal, match="1 target"):
        cast("know the competition", **who)


def test_a_beast_finds_the_rival_once():
    scene = cast("know the competition", *WON, at=(BOB,), seeming="beast")
    scene.invoke("find the rival")
    assert len(scene.stage.waiting) == 2
    with pytest.raises(Refusal, match="no longer has"):
        scene.invoke("find the rival")


@pytest.mark.parametrize("giant", [0, 3])
def test_foretold_violence_makes_a_giant_in_one_fight(giant):
    scene = cast(
        "portents and visions with violence", *WON, at=(BOB,), seeming="elemental", others=[person(giant=giant)]
    )
    with pytest.raises(Refusal, match="waits for the fight"):
        scene.invoke("foretold stature", who=BOB)
    scene.fight().do(BOB, "invoke foretold stature")
    assert (rating(scene, BOB, "size"), "foretold stature" in in_force(scene[BOB], LOST.charts).powers) == (6, False)


def test_read_lucidity_answers_its_user_from_the_sheet_unless_botched():
    assert hearing(cast("read lucidity", *WON, at=(BOB,)), "4/4") == [(ANN,)]
    scene = botch("read lucidity", at=(BOB,))
    assert (hearing(scene, "4/4"), len(scene.stage.waiting)) == ([], 1)


@pytest.mark.parametrize(("faces", "damage"), [(WON, 0), ((*WON_WELL, hits(1, 7), hits(1, 1)), 1)])
def test_a_beasts_exceptional_reading_attacks_clarity(faces, damage):
    scene = cast("read lucidity with maddening", *faces, at=(BOB,), seeming="beast")
    assert scene[BOB].clarity.damage == damage


def test_a_darklings_exceptional_reading_softens_one_clarity_attack():
    scene = cast("read lucidity", *WON_WELL, at=(BOB,), seeming="darkling", thief_of_reason=1)
    scene.invoke("thief of reason", hits(3, 4), hits(0, 3), at=(BOB,))
    scene.invoke("thief of reason", hits(3, 4), hits(0, 5), at=(BOB,))
    assert scene[BOB].effects == ()


def test_walls_have_ears_gives_what_was_paid_for():
    scene = cast("walls have ears with weakness, handling", intelligence=3)
    assert (scene.dice_for(ANN, "wits + crafts with weakness"), paid(scene), scene.stage.waiting) == (7, (2, 0), [])
    assert [scene.check(ANN, f"wits + drive{claim}").manner.again for claim in ("", " with handling")] == [10, 9]
    with pytest.raises(Refusal, match="Say what you ask"):
        scene.invoke("walls have ears")


def test_props_and_scenery_is_hard_still_and_harmless():
    scene = cast("props and scenery with durability 2, mobility 1", hits(3, 6), others=[person(**BRAWLER)])
    assert (rating(scene, ANN, "speed"), looks(scene), paid(scene)) == (1, ("Somebody else.", ""), (1, 1))
    with pytest.raises(Refusal, match="cannot attack"):
        scene.fight().do(ANN, "attack")
    scene.do(ANN, "pass")
    scene.do(BOB, "attack", hits(3, 6))
    assert scene[ANN].health == HealthTrack(bashing=1)


@pytest.mark.parametrize(
    ("asked", "seeming", "size"),
    [("larger 2", "", 7), ("small 3", "", 2), ("small 2, smaller 2", "", 1), ("huge 5", "ogre", 10)],
)
def test_props_and_scenery_has_the_same_size_however_often_it_is_used(asked, seeming, size):
    scene = cast(f"props and scenery with {asked}", hits(2, 6), seeming=seeming)
    scene.invoke(f"props and scenery with {asked}", hits(2, 6))
    assert rating(scene, ANN, "size") == size
    with pytest.raises(Refusal, match="huge"):
        scene.invoke("props and scenery with huge 6")


def test_props_and_scenery_lingers_for_a_darkling_and_a_botch_attacks_clarity():
    scene = cast("props and scenery with lingering", hits(1, 6), seeming="darkling")
    scene.passes("scene")
    assert rating(scene, ANN, "speed") == 0
    assert botch("props and scenery", hits(1, 4), hits(1, 2), wyrd=3)[ANN].clarity.damage == 1


@pytest.mark.parametrize(
    ("options", "seeming", "shown", "counts_as"),
    [
        ("", "ogre", "Ogre, Snowskin", "artist"),
        ("", "darkling", "Darkling, Snowskin", "snowskin"),
        (", as ogre", "elemental", "Ogre, Snowskin", "artist"),
    ],
)
def test_riddle_kith_changes_the_mien(options, seeming, shown, counts_as):
    scene = cast(f"riddle kith with snowskin{options}", hits(1, 6), seeming=seeming, labels={"kith": "artist"})
    assert shown in looks(scene)[1]
    assert in_force(scene[ANN], LOST.charts).states & {"artist", "snowskin"} == {counts_as}


def test_forcing_riddle_kith_is_a_breaking_point_and_a_botch_takes_the_blessing():
    who = {"at": (BOB,), "others": [person(labels={"kith": "artist"})]}
    scene = cast("riddle kith with notary, forced", *WON, hits(1, 5), hits(1, 1), **who)
    assert ("Notary" in looks(scene, BOB, ANN)[1], scene[ANN].clarity.damage) == (True, 1)
    assert "artist" not in in_force(botch("riddle kith with notary", **who)[BOB], LOST.charts).states


def test_riddle_kith_cannot_take_a_foes_blessing_uncontested():
    scene = knowing("riddle kith", person(labels={"kith": "artist"}), seeming="darkling").fight()
    with pytest.raises(Refusal):
        scene.do(ANN, "invoke riddle kith with notary", hits(1, 6), at=(BOB,))


def test_keeping_a_riddled_kith_takes_willpower_that_one_has():
    scene = cast("riddle kith with notary, keep", hits(5, 6))
    scene.passes("story")
    assert ("Notary" in looks(scene)[1], paid(scene)) == (True, (1, 1))
    alter(scene, ANN, willpower_spent=4)
    with pytest.raises(Refusal, match="keep"):
        scene.invoke("riddle kith with artist, keep")


def test_skinmask_copies_mask_and_mien_until_it_is_released():
    model = person(seeming="ogre", labels={"mask": "A docker.", "mien": "A crag.", "kith": "notary"})
    scene = cast("skinmask", at=(BOB,), others=[model, person()], seeming="fairest")
    for sight in (True, False):
        assert LOST.looks(scene[ANN], scene[CAT], has_sight=sight) == LOST.looks(
            scene[BOB], scene[CAT], has_sight=sight
        )
    assert (scene.dice_for(ANN, "presence + subterfuge with skinmask"), paid(scene), tracked(scene)) == (7, (2, 0), [])
    scene.release("skinmask")
    assert "Fairest" in looks(scene)[1]


def struck(**traits):
    """Ann has been punched, and the next turn is hers."""
    scene = knowing("unravel the tapestry", person(**BRAWLER), **traits).fight()
    scene.do(ANN, "pass")
    scene.do(BOB, "attack", hits(2, 6))
    assert scene[ANN].health.damage == 2
    return scene


def test_unravel_the_tapestry_takes_back_a_wound_but_not_its_price():
    scene = struck()
    scene.do(ANN, "invoke unravel the tapestry", hits(1, 6))
    assert (scene[ANN].health, paid(scene), scene.stage.fight.acting) == (HealthTrack(), (2, 1), ANN)
    with pytest.raises(Refusal):
        scene.do(ANN, "invoke unravel the tapestry with loophole")


@pytest.mark.parametrize(("seeming", "speed", "dice"), [("darkling", 14, 6), ("wizened", 12, 10)])
def test_the_turn_that_is_played_again_favours_its_user(seeming, speed, dice):
    scene = struck(seeming=seeming, **BRAWLER)
    scene.do(ANN, "invoke unravel the tapestry", hits(5, 6))
    assert (rating(scene, ANN, "speed"), scene.check(ANN, SIGHT).manner.again) == (speed, 8)
    scene.do(ANN, "attack", hits(0, dice))
    scene.do(BOB, "pass")
    assert (rating(scene, ANN, "speed"), scene.check(ANN, SIGHT).manner.again) == (12, 10)


def test_outside_a_fight_an_exceptional_unravelling_helps_one_roll():
    scene = cast("unravel the tapestry", hits(5, 6))
    check = scene.check(ANN, SIGHT)
    scene.stage.apply(check.pay())
    assert (check.manner.again, scene.check(ANN, SIGHT).manner.again) == (8, 10)


def test_a_botched_unravelling_leaves_its_user_insensate_and_last():
    scene = knowing("unravel the tapestry", wits=1, occult=0).fight()
    scene.do(ANN, "invoke unravel the tapestry", 1)
    scene.do(ANN, "pass")
    scene.do(BOB, "pass")
    assert (scene.conditions(ANN), scene.stage.fight.acting) == ({"insensate"}, BOB)


def test_the_tapestry_unravels_by_itself_once_a_story():
    scene = knowing("unravel the tapestry", person(kit=["sword"], strength=5, weaponry=5)).fight()
    scene.do(ANN, "pass")
    scene.do(BOB, "attack", hits(4, 6))
    assert (scene[ANN].health, scene.conditions(ANN), paid(scene)) == (HealthTrack(), {"spooked"}, (2, 1))
    for who in (ANN, BOB, ANN):
        scene.do(who, "pass")
    scene.do(BOB, "attack", hits(4, 6))
    assert scene[ANN].health == HealthTrack(lethal=7)
