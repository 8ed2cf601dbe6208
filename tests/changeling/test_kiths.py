"""Each kith's Skill and blessing, shown by what it does to a later roll or rule."""

from dataclasses import replace

import pytest

from evennia_changeling.world.mechanics import conditions
from evennia_changeling.world.mechanics.effects.active import Effect
from evennia_changeling.world.mechanics.errors import Refusal
from evennia_changeling.world.mechanics.lost import health
from evennia_changeling.world.mechanics.lost.sheet import defense
from evennia_changeling.world.mechanics.lost.tracks import ClarityTrack, HealthTrack
from evennia_changeling.world.mechanics.powers import planning, resolving
from evennia_changeling.world.mechanics.powers.use import Use
from tests.dice import hits
from tests.effects.playing import ANN, BOB, CAT, LOST, Scene, changeling

CHARM = "presence + persuasion"
SKILLS = {
    "artist": {"crafts", "expression"},
    "bright one": {"socialize"},
    "chatelaine": {"empathy"},
    "gristlegrinder": {"brawl"},
    "helldiver": {"larceny"},
    "hunterheart": {"investigation", "survival"},
    "leechfinger": {"medicine"},
    "mirrorskin": {"stealth"},
    "nightsinger": {"expression"},
    "notary": {"politics"},
    "playmate": {"persuasion"},
    "snowskin": {"subterfuge"},
}


def of(kith, **traits):
    return changeling(labels={"kith": kith, "mask": "Plain.", "mien": "Odd."}, **traits)


def harm_from(scene, *tags):
    return health.hurt(scene[ANN], LOST, (2, "lethal"), tags=tags).state.health.damage


@pytest.mark.parametrize("kith", LOST.charts.labels["kith"].choices)
def test_a_kiths_skill_is_exceptional_at_three_once_claimed(kith):
    scene = Scene(of(kith))
    assert {each for each in LOST.charts.of_kind("skill") if scene.check(ANN, f"wits + {each}").offers} == SKILLS[kith]
    for skill in SKILLS[kith]:
        pools = (f"wits + {skill}", f"wits + {skill} with {kith}")
        assert [scene.check(ANN, pool).manner.exceptional_at for pool in pools] == [5, 3]


@pytest.mark.parametrize(("wyrd", "dice"), [(2, 6), (7, 9)])
def test_an_artist_adds_wyrd_to_one_work(wyrd, dice):
    scene = Scene(of("artist", wyrd=wyrd))
    for _ in range(2):
        scene.invoke("tools of the trade")
    assert (scene.dice_for(ANN, "wits + crafts"), scene.dice_for(ANN, CHARM), scene[ANN].glamour) == (dice, 4, 8)
    scene.stage.apply(scene.check(ANN, "wits + crafts").pay())
    assert scene.dice_for(ANN, "wits + crafts") == 4


def test_a_bright_one_burns_and_dazzles_for_a_turn():
    scene = Scene(of("bright one"), changeling(), changeling())
    scene.invoke("dazzle", at=(BOB, CAT))
    assert [scene[who].health.bashing for who in (ANN, BOB, CAT)] == [0, 1, 1]
    assert [scene.dice_for(BOB, pool) for pool in ("strength + brawl", "wits + occult", CHARM)] == [2, 2, 4]
    with pytest.raises(Refusal):
        scene.release("dazzle", BOB)
    scene.passes("turn")
    assert (scene.dice_for(BOB, "strength + brawl"), scene[ANN].glamour) == (4, 9)


def test_a_chatelaine_borrows_from_one_person_at_a_time():
    scene = Scene(of("chatelaine"), changeling(resources=4, **{"status (Police)": 3}), changeling(resources=1))
    scene.invoke("borrow standing", hits(1, 4), at=(BOB,))
    assert [scene.dice_for(ANN, pool) for pool in ("resources", CHARM, f"{CHARM} with borrowed status")] == [4, 4, 7]
    scene.invoke("borrow standing", hits(1, 4), at=(CAT,))
    assert [scene.dice_for(ANN, pool) for pool in ("resources", "status")] == [1, 0]
    scene.passes("scene")
    assert scene.dice_for(ANN, "resources") == 0


@pytest.mark.parametrize(
    ("move", "wound"), [("attack", HealthTrack(bashing=2)), ("attack bite", HealthTrack(lethal=2))]
)
def test_a_gristlegrinders_bite_is_lethal(move, wound):
    scene = Scene(of("gristlegrinder", strength=5, brawl=5), changeling()).fight()
    scene.do(ANN, move, hits(2, 6))
    assert scene[BOB].health == wound


@pytest.mark.parametrize(("size", "held", "lethal"), [("4", True, 2), ("5", True, 0), ("4", False, 0)])
def test_a_gristlegrinder_digests_what_is_held_and_smaller(size, held, lethal):
    meal = replace(changeling(labels={"size": size}), effects=(Effect(key="tied up"),) * held)
    scene = Scene(of("gristlegrinder"), meal)
    scene.invoke("swallow whole", hits(1, 4), at=(BOB,))
    scene.passes("turn")
    assert scene[BOB].health == HealthTrack(lethal=lethal)


def test_it_takes_five_damage_to_get_out_of_a_gristlegrinder():
    scene = Scene(conditions.having(changeling(), Effect(key="swallowed")), of("gristlegrinder")).fight()
    scene.do(ANN, "wrestle", hits(1, 2))
    assert scene.conditions(ANN) == {"swallowed"}


def test_a_helldiver_pays_and_rolls_to_come_back_too():
    scene = Scene(of("helldiver"), changeling())
    scene.invoke("dive", hits(1, 4))
    scene.passes("story")
    assert [harm_from(scene, tag) for tag in ("gun", "magic", "iron")] == [0, 2, 2]
    with pytest.raises(Refusal):
        scene.release("submerged")
    scene.invoke("resurface", hits(0, 4))
    assert LOST.is_unseen(scene[ANN], scene[BOB])
    scene.invoke("resurface", hits(1, 4))
    assert (LOST.is_unseen(scene[ANN], scene[BOB]), harm_from(scene, "gun"), scene[ANN].glamour) == (False, 2, 7)


def test_a_helldiver_in_a_fight_fades_over_ten_turns_less_clarity():
    scene = Scene(of("helldiver", wits=5, composure=3), changeling()).fight()
    scene.do(ANN, "invoke dive", hits(1, 4))
    scene.do(BOB, "pass")
    assert (harm_from(scene, "gun"), LOST.is_unseen(scene[ANN], scene[BOB])) == (0, False)
    with pytest.raises(Refusal, match="cannot attack"):
        scene.do(ANN, "attack")
    with pytest.raises(Refusal, match="to end"):
        scene.release("dive")
    for is_gone in (False, True):
        scene.do(ANN, "pass")
        scene.do(BOB, "pass")
        assert LOST.is_unseen(scene[ANN], scene[BOB]) == is_gone


@pytest.mark.parametrize(("mode", "mine", "left"), [("insensate", 2, 1), ("frightened", 2, 1), ("frightened", 1, 0)])
def test_a_hunterhearts_gaze_must_win_its_contest(mode, mine, left):
    scene = Scene(of("hunterheart"), changeling())
    scene.invoke(f"hunters gaze with {mode}", hits(mine, 4), hits(1, 4), at=(BOB,))
    assert (list(scene.conditions(BOB)), scene[ANN].glamour) == ([mode] * left, 9)


@pytest.mark.parametrize(("prey", "wound"), [(BOB, HealthTrack(lethal=2)), (CAT, HealthTrack(bashing=2))])
def test_a_hunterhearts_fists_are_lethal_to_its_prey_alone(prey, wound):
    scene = Scene(of("hunterheart", strength=5, brawl=5), changeling(), changeling())
    scene.invoke("hunters gaze with frightened", hits(2, 4), hits(1, 4), at=(BOB,))
    scene.fight().do(ANN, "attack", hits(2, 6), at=(prey,))
    assert scene[prey].health == wound


@pytest.mark.parametrize(("nature", "points"), [("mortal", 1), ("changeling", 2)])
def test_a_leechfinger_trades_wounds(nature, points):
    scene = Scene(replace(of("leechfinger"), health=HealthTrack(lethal=2)), changeling(nature=nature))
    scene.invoke("leech", at=(BOB,))
    assert scene[ANN].health == HealthTrack(lethal=2 - points, bashing=points)
    assert (scene[BOB].health, scene[ANN].glamour) == (HealthTrack(bashing=points), 9)


@pytest.mark.parametrize(("chosen", "mien", "glamour"), [({}, True, 9), ({"mien": 1}, False, 8)])
def test_a_mirrorskin_keeps_a_new_face(chosen, mien, glamour):
    scene = Scene(of("mirrorskin"), changeling())
    scene.dice.load(hits(1, 6))
    resolving.begin(planning.plan(scene.stage, Use(power="new face", user=ANN, choices=chosen, pose="Tall.")))
    scene.passes("story")
    seen = [LOST.looks(scene[ANN], scene[BOB], has_sight=sight) for sight in (False, True)]
    assert (seen[0], seen[1][0], "Odd." in seen[1][1], scene[ANN].glamour) == (("Tall.", []), "Tall.", mien, glamour)


@pytest.mark.parametrize(("damage", "held"), [(1, True), (2, False)])
def test_a_nightsinger_holds_hearers_until_a_wound_of_their_stamina(damage, held):
    scene = Scene(of("nightsinger", strength=5, brawl=5), changeling(), changeling())
    scene.invoke("siren song", hits(2, 6), hits(1, 4), hits(2, 4), at=(BOB, CAT))
    assert (scene.conditions(BOB), scene.conditions(CAT), defense(scene[BOB], LOST)) == ({"swooned"}, set(), 4)
    scene.fight().do(ANN, "attack", hits(damage, 6), at=(BOB,))
    if held:
        with pytest.raises(Refusal, match="Siren Song"):
            scene.do(BOB, "flee")
    else:
        scene.do(BOB, "flee")
    assert scene.stage.fighter(BOB).fleeing != held


def test_a_notary_witnesses_once_a_chapter():
    scene = Scene(of("notary"))
    scene.invoke("witness a pledge")
    scene.passes("scene")
    with pytest.raises(Refusal, match="a chapter"):
        scene.invoke("witness a pledge")
    scene.passes("chapter")
    scene.invoke("witness a pledge")
    assert scene[ANN].glamour == 10


@pytest.mark.parametrize(
    ("wounds", "left", "price"),
    [
        (HealthTrack(1, 1, 1), HealthTrack(aggravated=1), ClarityTrack(mild=1, severe=1)),
        (HealthTrack(3, 3), HealthTrack(lethal=2), ClarityTrack(mild=3, severe=1)),
    ],
)
def test_a_playmate_heals_as_far_as_their_clarity_goes(wounds, left, price):
    scene = Scene(of("playmate"), replace(changeling(), health=wounds))
    scene.invoke("kiss it better", at=(BOB,))
    assert (scene[BOB].health, scene[ANN].clarity) == (left, price)


def test_a_snowskins_scorn_hampers_with_changelings_while_shaken():
    scene = Scene(of("snowskin"), changeling(), changeling(nature="mortal"))
    scene.invoke("cold shoulder", hits(2, 6), hits(1, 4), at=(BOB,))
    assert [scene.dice_for(BOB, CHARM, facing) for facing in (ANN, CAT, None)] == [2, 4, 4]
    assert scene.dice_for(BOB, f"{CHARM} with cold shoulder") == 2
    scene.stage.put(conditions.without(scene[BOB], "shaken"))
    assert scene.dice_for(BOB, CHARM, ANN) == 4
