"""The Contracts of the Crown, each shown by what it does to a later roll or rule; and helpers for all Regalia."""

from dataclasses import replace

import pytest

from evennia_changeling.world.mechanics.effects.active import Effect
from evennia_changeling.world.mechanics.effects.lasting import Modify
from evennia_changeling.world.mechanics.errors import Refusal
from evennia_changeling.world.mechanics.lost.tracks import HealthTrack
from evennia_changeling.world.mechanics.prose import DAY
from tests.dice import hits
from tests.effects.playing import ANN, BOB, CAT, LOST, Scene, changeling

SIGHT = "wits + composure"
BRAWLER = {"strength": 5, "brawl": 5}
"""Six dice to punch, after the usual Defense."""
WON, WON_WELL = (hits(2, 6), hits(1, 4)), (hits(5, 6), hits(1, 4))
"""A contest between two of the usual sheets."""
_JINX = Effect(key="jinx", kind="improvised", once=True, does=(Modify(modify="dice", by=-20, when=("contract",)),))


def person(*knows, seeming="", **traits):
    """With no seeming, so that no benefit or blessing comes unasked."""
    return changeling(*knows, seeming=seeming, **traits)


def knowing(line, *others, **traits):
    return Scene(person(line.partition(" with ")[0], **traits), *(others or [person()]))


def cast(line, *faces, at=(), others=(), **traits):
    scene = knowing(line, *others, **traits)
    scene.invoke(line, *faces, at=at)
    return scene


def botch(line, *faces, at=(), others=(), **traits):
    scene = knowing(line, *others, **traits)
    alter(scene, ANN, effects=(_JINX,))
    scene.invoke(line, 1, *faces, at=at)
    return scene


def alter(scene, who, **fields):
    scene.stage.put(replace(scene[who], **fields))


def paid(scene):
    return 10 - scene[ANN].glamour, scene[ANN].willpower_spent


def tracked(scene, who=ANN):
    """The span of each thing that `effects` keeps track of."""
    return [effect.unit for effect in scene[who].effects for line in effect.does if line.verb == "track"]


def hearing(scene, words):
    """The audience of each event with those words: the room, or the people named."""
    found = (event.audience for event in scene.stage.events if words in event.text())
    return ["room" if audience.room else audience.people for audience in found]


def rating(scene, who, name):
    return LOST.figure(scene[who], name)


@pytest.mark.parametrize(
    ("line", "seeming", "faces", "cost", "spans"),
    [
        ("hostile takeover", "", [], (2, 0), ["scene"]),
        ("hostile takeover", "beast", [], (2, 0), ["scene", "scene"]),
        ("hostile takeover with loophole", "", [], (0, 0), ["scene"]),
        ("pipes of the beastcaller", "", hits(1, 6), (1, 0), ["scene"]),
        ("pipes of the beastcaller", "", hits(0, 6), (1, 0), []),
        ("pipes of the beastcaller", "", hits(5, 6), (1, 0), ["time"]),
        ("pipes of the beastcaller", "beast", hits(1, 6), (1, 0), ["scene", "scene"]),
        ("pipes of the beastcaller with second", "fairest", hits(1, 6), (2, 0), ["scene"]),
        ("summon the loyal servant with air, keep, loophole", "fairest", [], (0, 1), ["scene", ""]),
    ],
)
def test_what_is_narrated_is_paid_for_and_tracked(line, seeming, faces, cost, spans):
    scene = cast(line, faces, seeming=seeming)
    assert (paid(scene), tracked(scene)) == (cost, spans)


@pytest.mark.parametrize(("seeming", "dice"), [("", 4), ("fairest", 6)])
def test_a_fairests_hostile_takeover_helps_in_a_clash(seeming, dice):
    scene = cast("hostile takeover", seeming=seeming)
    scene.invoke("clash of wills", hits(4, dice), hits(0, 4), at=(BOB,))
    assert scene[ANN].mark("prevails over", BOB)


@pytest.mark.parametrize(
    ("seeming", "successes", "threat", "allies"), [("", 2, 9, 0), ("ogre", 2, 11, 0), ("ogre", 6, 14, 3)]
)
def test_mask_of_superiority_is_status_in_one_group(seeming, successes, threat, allies):
    scene = cast("mask of superiority", hits(successes, 7), seeming=seeming, presence=3, intimidation=3)
    pools = ("presence + persuasion", "presence + persuasion with mask", "presence + intimidation with mask")
    assert [scene.dice_for(ANN, pool) for pool in pools] == [5, 8, threat]
    assert (rating(scene, ANN, "status"), rating(scene, ANN, "allies"), paid(scene)) == (3, allies, (1, 0))


def test_mask_of_superiority_never_lowers_a_real_status():
    assert rating(cast("mask of superiority", hits(1, 6), status=4), ANN, "status") == 4


def test_paralyzing_presence_puts_a_toll_on_acting_until_a_wound():
    scene = knowing("paralyzing presence", person(**BRAWLER), **BRAWLER).fight()
    scene.do(ANN, "invoke paralyzing presence", *WON)
    scene.do(BOB, "attack", hits(0, 6))
    scene.do(ANN, "attack", hits(1, 6))
    scene.do(BOB, "attack", hits(0, 6))
    assert (scene[BOB].willpower_spent, scene.conditions(BOB), paid(scene)) == (1, set(), (2, 0))


@pytest.mark.parametrize(
    ("options", "seeming", "faces", "left"),
    [
        ("", "", (hits(2, 6), hits(2, 4)), set()),
        ("", "", WON_WELL, {"insensate", "cowed"}),
        ("", "fairest", (hits(1, 9), hits(0, 4)), {"insensate"}),
        ("guile", "darkling", (hits(1, 8), hits(0, 4)), {"insensate"}),
    ],
)
def test_paralyzing_presence_by_result_and_seeming(options, seeming, faces, left):
    scene = cast(f"paralyzing presence with {options}", *faces, at=(BOB,), seeming=seeming, manipulation=4)
    assert scene.conditions(BOB) == left


@pytest.mark.parametrize(
    ("line", "at", "left"),
    [
        ("paralyzing presence", (BOB,), "shaken"),
        ("tumult with guilty", (BOB,), "disoriented"),
        ("discreet summons with knife", (), "volatile"),
    ],
)
def test_a_dramatic_failure_falls_on_the_user(line, at, left):
    scene = botch(line, at=at)
    assert (scene.conditions(ANN), scene[BOB].effects, scene[ANN].gear) == ({left}, (), ())


def test_a_loyal_servant_strikes_once_a_turn_beside_its_summoner():
    scene = cast("summon the loyal servant with fire", others=[person(athletics=0)]).fight()
    scene.do(ANN, "invoke servant strikes", hits(2, 2))
    with pytest.raises(Refusal, match="once a turn"):
        scene.do(ANN, "invoke servant strikes")
    scene.do(ANN, "attack", hits(1, 2))
    assert scene[BOB].health == HealthTrack(bashing=3)


def test_an_elemental_fused_with_the_servant_has_its_body_and_not_its_help():
    scene = knowing("summon the loyal servant", person("primal glory"), seeming="elemental", **BRAWLER)
    scene.invoke("summon the loyal servant with fire, fuse")
    scene.invoke("primal glory with fire", who=BOB)
    with pytest.raises(Refusal, match="no longer has"):
        scene.invoke("servant works")
    scene.fight().do(ANN, "attack", hits(2, 6))
    assert (scene[BOB].health, scene[ANN].health) == (HealthTrack(lethal=2), HealthTrack())
    assert (rating(scene, ANN, "dexterity"), paid(scene)) == (3, (2, 1))


@pytest.mark.parametrize(
    ("asked", "seeming", "successes", "left"),
    [
        ("", "", 2, set()),
        ("guilty, lost", "", 1, {"guilty"}),
        (
            "guilty, lost, obsession, paranoid, spooked, stoic",
            "",
            5,
            {"guilty", "lost", "obsession", "paranoid", "spooked", "stoic"},
        ),
        ("swooned", "fairest", 1, {"swooned"}),
        ("cowed", "ogre", 1, {"cowed"}),
    ],
)
def test_tumult_gives_a_condition_for_each_success(asked, seeming, successes, left):
    scene = cast(f"tumult with {asked}", hits(successes, 5), at=(BOB,), seeming=seeming, empathy=3)
    assert scene.conditions(BOB) == left
    scene.passes("scene")
    assert scene.conditions(BOB) == set()


def test_tumult_reads_only_its_own_list_and_tells_only_its_user():
    bob = replace(person(), effects=(Effect(key="stoic"), Effect(key="cowed")))
    scene = cast("tumult", hits(1, 4), at=(BOB,), others=[bob])
    assert (hearing(scene, "Stoic"), hearing(scene, "Cowed")) == ([(ANN,)], [])
    with pytest.raises(Refusal, match="only for ogre"):
        scene.invoke("tumult with cowed", at=(BOB,))


def test_a_delayed_tumult_waits_for_its_user_alone():
    scene = cast("tumult with delay, paranoid", hits(2, 4), at=(BOB,))
    with pytest.raises(Refusal, match="not Bob's to end"):
        scene.release("tumult", who=BOB)
    assert scene.dice_for(BOB, SIGHT) == 4
    scene.release("tumult")
    assert scene.dice_for(BOB, SIGHT) == 2


def test_a_summoned_pistol_shoots_and_fades():
    scene = cast("discreet summons with light pistol", hits(1, 6), others=[person(combatant=2)]).fight(distance=5)
    scene.do(ANN, "attack", hits(1, 4))
    scene.release("discreet summons")
    assert (scene[BOB].health, scene[ANN].gear, paid(scene)) == (HealthTrack(lethal=2), (), (1, 0))


def test_summoned_items_do_not_add_up():
    scene = cast("discreet summons with item", hits(1, 6))
    assert scene.dice_for(ANN, "wits + larceny with discreet") == 7
    scene.invoke("discreet summons with item", hits(5, 6))
    assert scene.dice_for(ANN, "wits + larceny with discreet") == 9


@pytest.mark.parametrize(("seeming", "span"), [("", "scene"), ("fairest", "time")])
def test_a_summoned_hob_works_with_its_own_dice(seeming, span):
    scene = cast("discreet summons with hob", hits(1, 4), seeming=seeming)
    scene.invoke("servant works", hits(1, 6))
    assert ([effect.unit for effect in scene[ANN].effects], paid(scene)) == ([span], (2, 0))


@pytest.mark.parametrize(("options", "cost", "ends"), [("", (2, 0), "chapter"), ("archive", (2, 1), "story")])
def test_masterminds_gambit_is_five_dice_towards_its_goal(options, cost, ends):
    scene = cast(f"masterminds gambit with {options}", seeming="elemental")
    scene.passes({"chapter": "scene", "story": "chapter"}[ends])
    assert (scene.dice_for(ANN, SIGHT), scene.dice_for(ANN, f"{SIGHT} with masterminds"), paid(scene)) == (4, 9, cost)
    scene.passes(ends)
    assert scene[ANN].effects == ()


def test_the_royal_court_bars_violence_by_anyone_but_cannot_stop_a_fight():
    scene = cast("the royal court")
    assert paid(scene) == (3, 1)
    with pytest.raises(Refusal, match="cannot attack"):
        scene.fight().do(ANN, "attack")
    scene.do(ANN, "pass")
    with pytest.raises(Refusal, match="cannot attack"):
        scene.do(BOB, "grapple")
    with pytest.raises(Refusal, match="fight that has begun"):
        knowing("the royal court").fight().do(ANN, "invoke the royal court")


@pytest.mark.parametrize(
    ("seeming", "theirs", "line", "faces"),
    [
        ("fairest", "", "overpowering dread", hits(0, 6)),
        ("wizened", "", "thief of reason", hits(0, 4)),
        ("wizened", "beast", "read lucidity with maddening", hits(0, 6)),
        ("wizened", "ogre", "fortifying presence with maddening", hits(0, 6)),
    ],
)
def test_the_royal_court_bars_more_by_seeming(seeming, theirs, line, faces):
    bob = person(line.partition(" with ")[0], seeming=theirs)
    bob = replace(bob, npc=True)
    cast("the royal court", others=[bob]).invoke(line, faces, at=(ANN,), who=BOB)
    with pytest.raises(Refusal, match="cannot use powers"):
        cast("the royal court", others=[bob], seeming=seeming).invoke(line, at=(ANN,), who=BOB)


def test_a_guest_cannot_lift_the_royal_court_by_holding_and_ending_their_own():
    scene = cast("the royal court", others=[person("the royal court")])
    scene.invoke("the royal court", who=BOB)
    scene.release("the royal court", who=BOB)
    assert [effect.source for effect in scene.stage.place] == [ANN]


@pytest.mark.parametrize(
    ("options", "seeming", "towards", "left"),
    [("", "", 7, set()), ("good", "fairest", 10, {"inspired"}), ("ill", "ogre", 10, {"steadfast"})],
)
def test_spinning_wheel_gathers_successes_for_one_price(options, seeming, towards, left):
    line = f"spinning wheel with {options}"
    scene = cast(line, hits(2, 3), at=(BOB,), others=[person(resolve=3)], seeming=seeming)
    assert scene[BOB].effects == ()
    scene.invoke(line, hits(1, 3), at=(BOB,))
    assert [scene.dice_for(BOB, f"{SIGHT} with {claim}") for claim in ("fate", "defiance")] == [towards, 1]
    assert (paid(scene), scene.conditions(ANN), scene[BOB].effects[0].period) == ((3, 1), left, 28 * DAY)


def test_spinning_wheel_gives_five_dice_at_most_and_as_many_fates_as_wyrd():
    scene = cast("spinning wheel", hits(6, 6), at=(BOB,), others=[person(), person()], occult=5, wyrd=1)
    assert (scene.dice_for(BOB, f"{SIGHT} with fate"), len(scene.stage.waiting)) == (9, 1)
    with pytest.raises(Refusal, match="must wait"):
        scene.invoke("spinning wheel", at=(CAT,))
