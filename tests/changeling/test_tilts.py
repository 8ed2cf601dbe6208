"""Each Tilt, shown by what it does to a later roll or rule. The tests of the courts' Contracts share its helpers."""

from dataclasses import replace

import pytest

from evennia_changeling.world.mechanics import conditions
from evennia_changeling.world.mechanics.effects.active import Effect
from evennia_changeling.world.mechanics.effects.lines import read_line
from evennia_changeling.world.mechanics.errors import Refusal
from evennia_changeling.world.mechanics.fights import engine
from evennia_changeling.world.mechanics.lost import health, recovery
from evennia_changeling.world.mechanics.lost.combat.common import current_defense, pace
from evennia_changeling.world.mechanics.lost.tracks import HealthTrack
from tests.dice import hits
from tests.effects.playing import ANN, BOB, LOST, Scene, changeling

SIGHT, LIFTING, STUDY, CHARM = "wits + composure", "strength + stamina", "intelligence + occult", "presence + socialize"
COMBAT = LOST.fight_rules()


def brawler(*knows, **traits):
    """Six dice to punch, after the usual Defense."""
    return changeling(*knows, **{"strength": 5, "brawl": 5} | traits)


def having(sheet, key, level=1, **details):
    return conditions.having(sheet, replace(conditions.at_level(key, level), **details))


def under(key, level, *sheets):
    scene = Scene(*sheets)
    scene.stage.set_place((conditions.at_level(key, level),))
    return scene


def botch(scene, line, at=()):
    """Ann uses it with a chance die, and rolls a 1."""
    jinx = Effect(key="jinx", kind="improvised", once=True, does=(read_line({"modify": "dice", "by": -30}),))
    scene.stage.put(conditions.having(scene[ANN], jinx))
    scene.invoke(line, 1, at=at)


def hurt(scene, who, amount, harm, *tags):
    scene.stage.apply(health.hurt(scene[who], LOST, (amount, harm), tags=tags))
    scene.passes("time")


def wait(scene, seconds):
    scene.stage.now += seconds
    scene.passes("time")


def all_pass(scene, *faces):
    """The rest of this turn of a fight. The faces are for its end."""
    while scene.stage.fight.queue:
        scene.do(scene.stage.fight.acting, "pass")
    scene.do(scene.stage.fight.acting, "pass", *faces)


def defense(scene, who):
    return current_defense(COMBAT, scene.stage, scene.stage.fighter(who))


def told_of(scene, words):
    """Who hears each event that has those words. None is the whole room."""
    found = (event.audience for event in scene.stage.events if words in event.text())
    return [None if audience.room else audience.people for audience in found]


def askers(scene):
    return [each.use.user for each in scene.stage.waiting if each.question]


@pytest.mark.parametrize(
    ("key", "level", "sight", "lifting", "study", "guard", "yards"),
    [
        ("arm wrack", 1, 4, 4, 4, 4, 9),
        ("arm wrack", 2, 4, 1, 4, 4, 9),
        ("leg wrack", 2, 4, 4, 4, 2, 1),
        pytest.param(*("leg wrack", 1, 4, 4, 4, 2, 4)),
        ("blinded", 1, 1, 4, 4, 2, 9),
        ("blinded", 2, -1, 4, 4, 0, 9),
        ("drugged", 1, 1, 4, 4, 1, 7),
        ("immobilized", 1, 4, 4, 4, 0, 9),
        ("stunned", 1, 4, 4, 4, 2, 9),
        ("sick", 1, 3, 3, 3, 4, 9),
        ("blizzard", 1, 3, 3, 4, 4, 9),
        ("blizzard", 3, 3, 1, 4, 4, 9),
        ("earthquake", 3, 4, 4, 4, 1, 9),
        ("extreme cold", 1, 4, 4, 4, 4, 9),
        ("extreme cold", 3, 2, 2, 2, 4, 9),
        ("extreme heat", 9, -1, -1, -1, 4, 9),
        ("flooded", 2, 4, 0, 4, 4, 9),
        ("heavy rain", 1, 1, 4, 4, 4, 9),
        ("heavy winds", 3, 4, 1, 4, 4, 9),
        ("ice", 1, 4, 2, 4, 2, 4),
        ("inferno", 1, 2, 2, 2, 4, 9),
    ],
)
def test_what_it_takes_from_dice_defense_and_movement(key, level, sight, lifting, study, guard, yards):
    if "weather" in LOST.charts.conditions[key].tags:
        scene = under(key, level, changeling(), changeling()).fight()
    else:
        scene = Scene(changeling(), having(changeling(), key, level)).fight()
    assert [scene.dice_for(BOB, pool) for pool in (SIGHT, LIFTING, STUDY)] == [sight, lifting, study]
    assert (defense(scene, BOB), pace(LOST, scene[BOB])) == (guard, yards)


@pytest.mark.parametrize(
    ("key", "level", "dice"),
    [
        ("arm wrack", 1, 4),
        ("arm wrack", 2, 3),
        ("blinded", 1, 3),
        ("blinded", 2, 1),
        ("deafened", 1, 6),
        ("deafened", 2, 4),
        ("drugged", 1, 3),
    ],
)
def test_what_it_takes_from_a_punch(key, level, dice):
    scene = Scene(having(brawler(), key, level), changeling()).fight()
    scene.do(ANN, "attack", hits(1, dice))
    assert scene[BOB].health == HealthTrack(bashing=1)


@pytest.mark.parametrize(
    ("key", "level", "pool", "dice"),
    [
        ("arm wrack", 2, "intelligence + crafts", 0),
        ("leg wrack", 1, "dexterity + athletics", 2),
        ("deafened", 1, f"{SIGHT} with deafened", 2),
        ("deafened", 2, f"{SIGHT} with deafened", 0),
        ("deafened", 2, SIGHT, 5),
        ("heavy winds", 1, f"{SIGHT} with heavy winds", 2),
        ("earthquake", 3, "dexterity + larceny", 1),
        ("ice", 1, "dexterity + drive", 2),
    ],
)
def test_what_it_takes_from_one_kind_of_roll(key, level, pool, dice):
    scene = Scene(having(changeling(wits=3, drive=5), key, level))
    assert scene.check(ANN, pool).manner.count == dice


@pytest.mark.parametrize(("yards", "dice"), [(1, 8), (15, 7)])
def test_a_blizzard_spoils_a_far_shot_more(yards, dice):
    scene = under("blizzard", 1, changeling(kit=["light pistol"], dexterity=5, firearms=5), changeling(combatant=2))
    scene.fight(yards).do(ANN, "attack", hits(1, dice))
    assert scene[BOB].health == HealthTrack(lethal=2)


def test_knocked_down_is_easier_to_hit_until_an_action_is_spent_to_stand():
    scene = Scene(brawler(), having(changeling(), "knocked down")).fight()
    scene.do(ANN, "attack", hits(0, 8))
    with pytest.raises(Refusal, match="on the ground"):
        scene.do(BOB, "flee")
    scene.do(BOB, "stand")
    scene.do(ANN, "attack", hits(0, 6))
    assert scene.conditions(BOB) == set()


def test_stunned_loses_one_action():
    scene = Scene(changeling(), having(changeling(), "stunned")).fight()
    scene.do(ANN, "pass")
    assert (scene.stage.fight.round, scene.stage.fight.acting, scene.conditions(BOB)) == (2, ANN, set())


def test_immobilized_can_only_struggle():
    scene = Scene(having(changeling(), "immobilized"), changeling()).fight()
    with pytest.raises(Refusal, match="only struggle"):
        scene.do(ANN, "attack")
    scene.do(ANN, "wrestle", hits(1, 2))
    assert scene.conditions(ANN) == set()


@pytest.mark.parametrize("key", ["beaten down", "insensate"])
def test_each_attack_costs_willpower(key):
    scene = Scene(having(replace(brawler(), willpower_spent=3), key), changeling()).fight()
    scene.do(ANN, "attack", hits(0, 6))
    scene.do(BOB, "pass")
    with pytest.raises(Refusal, match="cost 1 Willpower"):
        scene.do(ANN, "attack")


def test_the_beaten_down_are_paid_for_surrendering():
    scene = Scene(having(replace(changeling(), willpower_spent=2), "beaten down"), changeling()).fight()
    engine.withdraw(COMBAT, scene.stage, ANN, "surrendered")
    assert (scene[ANN].willpower_spent, scene[ANN].beats, scene.conditions(ANN)) == (1, 1, set())


def test_the_insensate_keep_their_defense_and_damage_rouses_them():
    scene = Scene(brawler(), having(changeling(), "insensate")).fight()
    assert scene.check(BOB, STUDY).pay().state.willpower_spent == 1
    scene.do(ANN, "attack", hits(1, 6))
    assert scene.conditions(BOB) == set()


def test_the_drugged_feel_no_wounds():
    wounded = replace(changeling(), health=HealthTrack(lethal=6))
    scene = Scene(having(wounded, "drugged"), wounded)
    assert (scene.dice_for(ANN, STUDY), scene.dice_for(BOB, STUDY)) == (4, 2)


@pytest.mark.parametrize(
    ("key", "level", "faces", "taken"),
    [
        ("poisoned", 1, hits(0, 1), HealthTrack(bashing=1)),
        ("poisoned", 1, hits(1, 1), HealthTrack()),
        ("poisoned", 2, hits(0, 1), HealthTrack(lethal=1)),
        ("poisoned", 3, hits(0, 1), HealthTrack(lethal=1)),
        ("gravely sick", 1, [], HealthTrack(bashing=1)),
        ("on fire", 1, [], HealthTrack(lethal=1)),
        ("earthquake", 2, hits(0, 4), HealthTrack(lethal=2)),
        ("earthquake", 5, hits(1, 4), HealthTrack(bashing=3)),
        ("earthquake", 2, [10, 8, 8, 8, 8], HealthTrack()),
        ("heavy winds", 2, hits(0, 2), HealthTrack(bashing=2)),
        ("heavy winds", 2, hits(1, 2), HealthTrack()),
    ],
)
def test_damage_at_the_end_of_a_turn(key, level, faces, taken):
    scene = Scene(having(changeling(), key, level), changeling()).fight()
    all_pass(scene, faces)
    assert scene[ANN].health == taken


def test_poison_is_easier_to_bear_at_rest():
    scene = Scene(having(changeling(), "poisoned"))
    scene.passes("turn", hits(0, 4))
    assert scene[ANN].health == HealthTrack(bashing=1)


def test_sickness_worsens_in_a_fight_and_eases_with_rest():
    scene, felt = Scene(having(changeling(), "sick"), changeling()).fight(), []
    for _ in range(12):
        felt.append(4 - scene.dice_for(ANN, STUDY))
        all_pass(scene)
    assert felt == [1, 1, 2, 2, 3, 3, 4, 4, 5, 5, 5, 5]
    engine.finish(COMBAT, scene.stage)
    for penalty in (4, 3, 2, 1, 1):
        scene.passes("turn")
        assert scene.dice_for(ANN, STUDY) == 4 - penalty


def test_an_inferno_takes_two_turns_to_hurt_and_three_to_set_alight():
    scene, taken = under("inferno", 1, changeling(stamina=5)), []
    for faces in ([], [], [], hits(0, 5)):
        scene.passes("turn", faces)
        taken.append((scene[ANN].health.bashing, scene[ANN].health.lethal))
    assert taken == [(0, 0), (0, 0), (2, 0), (4, 1)]
    assert "on fire" in scene.conditions(ANN)


@pytest.mark.parametrize(("key", "heals"), [("extreme cold", False), ("extreme heat", False), ("heavy rain", True)])
def test_bruises_do_not_heal_in_extreme_weather(key, heals):
    scene = under(key, 1, replace(changeling(), health=HealthTrack(bashing=1)))
    assert recovery.can_heal(scene[ANN], LOST) == heals


def test_flesh_too_solid_is_tracked_for_a_scene():
    scene = Scene(changeling("dreamsteps"), changeling())
    botch(scene, "dreamsteps", at=(BOB,))
    assert scene.conditions(ANN) == {"flesh too solid"}
    scene.passes("scene")
    assert scene.conditions(ANN) == set()
