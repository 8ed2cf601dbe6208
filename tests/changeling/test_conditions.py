"""The Conditions, each shown by what it does to a later roll or rule."""

from dataclasses import replace

import pytest

from evennia_changeling.world.mechanics import conditions
from evennia_changeling.world.mechanics.effects import reactions
from evennia_changeling.world.mechanics.effects.active import Effect
from evennia_changeling.world.mechanics.effects.in_force import source_of
from evennia_changeling.world.mechanics.errors import Refusal
from evennia_changeling.world.mechanics.lost import breaking_point, clarity
from evennia_changeling.world.mechanics.lost.sheet import defense, initiative, willpower
from evennia_changeling.world.mechanics.lost.tracks import ClarityTrack
from evennia_changeling.world.mechanics.stage import Trigger
from tests.dice import hits
from tests.effects.playing import ANN, BOB, CAT, LOST, Scene, changeling

SIGHT, CHARM, CLIMB, STUDY = (
    "wits + composure",
    "presence + persuasion",
    "strength + athletics",
    "intelligence + occult",
)
GRIT, SNEAK, THREAT = "resolve + stamina", "dexterity + stealth", "presence + intimidation"
KINDS = LOST.charts.conditions


def names(text):
    return {name.strip() for name in text.split(",")}


PERSISTENT = names(
    """amnesia, arcadian dreams, blind, broken, delusional, fugue, glamour addicted, goblin queen, hedge addiction,
    hedge denizen, hunted, madness, mute, numb, oathbreaker, obliged, sleepwalking"""
)
PASSING = names(
    """berserk, bestial, comatose, competitive, confused, cowed, demoralized, deprived, disoriented, dissociation,
    distracted, dream infiltrator, dream intruder, dream assailant, fatigued, fragile, frightened, guilty, informed,
    inspired, lethargic, leveraged, lost, notoriety, obsession, paranoid, ravaged, reckless, shaken, soul shocked,
    spooked, steadfast, stoic, swooned, volatile, wanton, withdrawn"""
)


def under(key, *knows, level=1, source=BOB, **traits):
    """Ann has it, from Bob. Cat looks on."""
    sheet = conditions.having(changeling(*knows, **traits), Effect(key=key, level=level, source=source))
    return Scene(sheet, changeling(), changeling())


def resolve(scene, key):
    condition = scene[ANN].condition(key)
    scene.stage.apply(LOST.resolve_condition(scene[ANN], condition, by_storyteller=False))
    reactions.fire(scene.stage, Trigger(point="resolved", who=ANN), source_of(condition, LOST.charts))


def test_which_are_persistent():
    assert {key for key in PERSISTENT | PASSING if KINDS[key].persistent} == PERSISTENT


@pytest.mark.parametrize("key", ["bestial", "competitive", "frightened", "wanton"])
def test_the_doubtful_ones_are_provisional(key):
    assert KINDS[key].provisional


@pytest.mark.parametrize("key", ["delusional", "fugue"])
def test_the_doubtful_clarity_conditions_are_provisional(key):
    assert KINDS[key].provisional


def test_which_deepen_clarity_damage():
    usual = breaking_point.damage_pool(changeling(), LOST).total
    more = {key: breaking_point.damage_pool(under(key)[ANN], LOST).total - usual for key in PERSISTENT | PASSING}
    by_one = names(
        """berserk, cowed, demoralized, disoriented, glamour addicted, hedge denizen, hunted, lost, oathbreaker,
        paranoid, ravaged"""
    )
    assert {key: n for key, n in more.items() if n} == {"amnesia": 2, "goblin queen": 2} | dict.fromkeys(by_one, 1)


@pytest.mark.parametrize(
    ("key", "changes"),
    [
        ("berserk", {SIGHT: -3, CHARM: -3, CLIMB: -3}),
        ("blind", {SIGHT: -3, CHARM: 0}),
        ("broken", {CHARM: -2, GRIT: -2, THREAT: -5, CLIMB: 0}),
        ("confused", {STUDY: -2, SIGHT: -2, CHARM: 0}),
        ("deprived", {GRIT: -1, SIGHT: -1, CHARM: 0}),
        ("disoriented", {CLIMB: -2, CHARM: 0}),
        ("distracted", {SIGHT: -2, STUDY: 0}),
        ("fatigued", {SIGHT: -1, CLIMB: -1}),
        ("numb", {CLIMB: -2, f"{CLIMB} + wyrd - 2": 0, CHARM: 0}),
        ("paranoid", {SIGHT: -2, CHARM: -2, "wits + contacts + 2": -2, CLIMB: 0}),
        ("ravaged", {SIGHT: -2, CHARM: -2, CLIMB: -2}),
        ("reckless", {SIGHT: -2, STUDY: 0}),
        ("withdrawn", {CHARM: -2, SIGHT: 0}),
    ],
)
def test_dice_that_are_always_lost(key, changes):
    scene = under(key)
    assert {pool: scene.dice_for(ANN, pool) - 4 for pool in changes} == changes


@pytest.mark.parametrize(
    ("key", "pool", "change"),
    [
        ("arcadian dreams", "wits + survival", 1),
        ("bestial", GRIT, -2),
        ("cowed", CHARM, -2),
        ("dream infiltrator", CHARM, -2),
        ("dream infiltrator", SNEAK, -3),
        ("dream intruder", CHARM, -3),
        ("dream intruder", SNEAK, -4),
        ("dream assailant", CHARM, -5),
        ("dream assailant", SNEAK, -5),
        ("goblin queen", CHARM, 4),
        ("guilty", GRIT, -2),
        ("notoriety", CHARM, -2),
        ("oathbreaker", CHARM, -1),
        ("stoic", "manipulation + subterfuge", 2),
        ("wanton", GRIT, -2),
    ],
)
def test_dice_that_depend_on_the_story_wait_for_a_claim(key, pool, change):
    scene = under(key)
    assert (scene.dice_for(ANN, pool), scene.dice_for(ANN, f"{pool} with {key}")) == (4, 4 + change)


@pytest.mark.parametrize(
    ("key", "pool", "dice"),
    [("competitive", CLIMB, [2, 2, 4, 7]), ("cowed", CLIMB, [2, 4, 4, 7]), ("oathbreaker", CHARM, [3, 3, 4, 6])],
)
def test_dice_lost_against_the_source_another_nobody_and_with_willpower(key, pool, dice):
    scene = under(key)
    plain = [scene.dice_for(ANN, pool, facing) for facing in (BOB, CAT, None)]
    assert [*plain, scene.dice_for(ANN, pool, BOB, options=("willpower",))] == dice


@pytest.mark.parametrize(
    ("key", "pool", "source", "other"),
    [
        ("bestial", THREAT, (4, 3), (4, 3)),
        ("competitive", CHARM, (4, 3), (4, 3)),
        ("guilty", THREAT, (6, 5), (6, 5)),
        ("guilty", CHARM, (4, 5), (4, 5)),
        ("swooned", CHARM, (6, 5), (4, 5)),
        ("wanton", CHARM, (4, 3), (4, 5)),
    ],
)
def test_what_others_gain_against_them(key, pool, source, other):
    checks = [under(key).check(who, pool, ANN) for who in (BOB, CAT)]
    assert [(each.pool.total, each.manner.exceptional_at) for each in checks] == [source, other]


def test_guilt_counts_once_in_a_contest():
    assert under("guilty").check(ANN, GRIT, BOB).offers == {}


@pytest.mark.parametrize(
    ("key", "move", "at", "dice", "spent"),
    [
        ("berserk", "attack", BOB, 6, 0),
        ("blind", "attack", BOB, 3, 0),
        ("cowed", "attack", BOB, 4, 0),
        ("demoralized", "attack", BOB, 6, 0),
        ("demoralized", "attack wp", BOB, 7, 1),
        ("frightened", "attack", BOB, 6, 1),
        ("frightened", "attack", CAT, 6, 0),
        ("swooned", "attack", BOB, 4, 0),
        ("swooned", "attack", CAT, 6, 0),
        ("swooned", "attack swooned", CAT, 4, 0),
    ],
)
def test_attacks(key, move, at, dice, spent):
    scene = under(key, strength=5, brawl=5).fight()
    scene.do(ANN, move, hits(1, dice), at=(at,))
    assert (scene[at].health.damage, scene[ANN].willpower_spent) == (1, spent)


def test_the_berserk_who_fail_to_hold_back_cannot_run():
    scene = under("berserk").fight()
    scene.do(ANN, "pass")
    scene.do(BOB, "pass")
    scene.do(CAT, "pass", hits(0, 4))
    with pytest.raises(Refusal, match="Berserk"):
        scene.do(ANN, "flee")


def test_figures_of_the_sheet():
    assert (defense(under("bestial")[ANN], LOST), initiative(under("demoralized")[ANN], LOST)) == (2, 0)
    assert under("goblin queen", wyrd=3).dice_for(ANN, "retainer") == 3


def test_the_demoralized_resist_worse():
    scene = under("demoralized")
    scene.stage.put(replace(scene[BOB], traits=scene[BOB].traits | {"enchanting performance": 1}))
    scene.invoke("cutting verse", hits(0, 4), at=(ANN,), who=BOB)
    assert scene.dice_for(ANN, GRIT, tags=("resisting",)) == 2


def test_sight_alone_is_a_chance_die_for_the_blind():
    assert [under("blind", wits=5).check(ANN, pool).manner.count for pool in (SIGHT, f"{SIGHT} with blind")] == [4, 0]


def test_obsession_moves_the_again():
    assert [under("obsession").check(ANN, pool).manner.again for pool in (STUDY, f"{STUDY} with obsession")] == [11, 9]


def test_the_stoic_are_never_unskilled_at_hiding_a_feeling():
    assert under("stoic", subterfuge=0).dice_for(ANN, "manipulation + subterfuge with stoic") == 4


@pytest.mark.parametrize(("key", "dice"), [("fatigued", 1), ("lethargic", 2)])
def test_tiredness_builds_until_sleep(key, dice):
    scene = under(key, level=3)
    assert scene.dice_for(ANN, SIGHT) == dice
    scene.invoke("rest")
    assert scene.dice_for(ANN, SIGHT) == 4


def test_the_ravaged_gain_nothing_by_sleep():
    scene = under("ravaged")
    scene.stage.put(replace(scene[ANN], willpower_spent=2))
    scene.invoke("rest")
    assert willpower(scene[ANN]) == 2


@pytest.mark.parametrize(
    ("key", "deed"),
    [
        ("comatose", lambda scene: scene.check(ANN, SIGHT)),
        ("disoriented", lambda scene: scene.fight().do(ANN, "attack", at=(BOB,))),
        ("distracted", lambda scene: scene.check(ANN, STUDY, extended=True)),
        ("lethargic", lambda scene: scene.check(ANN, SIGHT, options=("willpower",))),
        ("soul shocked", lambda scene: scene.invoke("true to the needle")),
        ("soul shocked", lambda scene: scene.invoke("true to the thread")),
        ("stoic", lambda scene: clarity.heal(replace(scene[ANN], clarity=ClarityTrack(mild=1)), LOST, 1, None)),
        ("goblin queen", lambda scene: scene.invoke("cupids arrow", at=(BOB,))),
    ],
)
def test_what_is_ruled_out(key, deed):
    with pytest.raises(Refusal, match=f"(?i){key}"):
        deed(under(key, "cupids arrow", kit=["light pistol"]))


@pytest.mark.parametrize(
    ("key", "offers"), [("hunted", ["summer mantle"]), ("hedge denizen", []), ("goblin queen", [])]
)
def test_the_goblins_own_have_no_mantle(key, offers):
    scene = under(key, labels={"court": "summer"}, mantle=3)
    assert [name for name in scene.check(ANN, THREAT).offers if name != key] == offers


@pytest.mark.parametrize(
    ("key", "natural", "before", "after"),
    [
        ("informed", 0, (0, 5), (1, 5)),
        ("informed", 1, (1, 5), (5, 5)),
        ("inspired", 3, (3, 5), (3, 3)),
        ("steadfast", 0, (0, 5), (1, 5)),
    ],
)
def test_one_that_is_spent_helps_the_next_roll_alone(key, natural, before, after):
    scene = under(key)

    def rolled():
        check = scene.check(ANN, STUDY)
        scene.stage.apply(check.pay())
        scene.dice.load(hits(natural, 4))
        result = check.roll(scene.dice)
        return result.successes, result.exceptional_at

    assert rolled() == before
    resolve(scene, key)
    assert (rolled(), rolled(), scene[ANN].beats) == (after, before, 1)


def test_inspiration_gives_willpower_and_steadfastness_a_real_die():
    scene = under("inspired")
    scene.stage.put(conditions.having(replace(scene[ANN], willpower_spent=2), Effect(key="steadfast")))
    resolve(scene, "inspired")
    resolve(scene, "steadfast")
    assert (willpower(scene[ANN]), scene.check(ANN, f"{STUDY} - 6").manner.count) == (3, 1)


@pytest.mark.parametrize("key", ["frightened", "lethargic", "ravaged", "hedge denizen"])
def test_release_does_not_shed_a_condition(key):
    with pytest.raises(Refusal, match="to end"):
        under(key).release(key)


@pytest.mark.parametrize("key", ["ravaged", "soul shocked"])
def test_full_willpower_resolves(key):
    rested = under(key)[ANN]
    with pytest.raises(Refusal, match="full Willpower"):
        LOST.resolve_condition(replace(rested, willpower_spent=1), rested.condition(key), by_storyteller=False)
    assert LOST.resolve_condition(rested, rested.condition(key), by_storyteller=False).state.conditions == ()
