"""Cantrips, each shown by what it does to a later roll or rule."""

from dataclasses import replace

import pytest

from evennia_changeling.world.mechanics.dreaming import cast_outcome, health
from evennia_changeling.world.mechanics.dreaming.cast_outcome import Cast
from evennia_changeling.world.mechanics.dreaming.sheet import Wounds
from evennia_changeling.world.mechanics.effects import reactions
from evennia_changeling.world.mechanics.effects.in_force import rating
from evennia_changeling.world.mechanics.prose import DAY, HOUR, MINUTE
from evennia_changeling.world.mechanics.rolls import Request
from evennia_changeling.world.models import Entry
from tests.dice import hits
from tests.dreaming.ring import ANN, BOB, DREAMING, Ring, fae
from tests.effects.playing import Scene

ARTS = dict.fromkeys(("dragons ire", "chicanery", "skycraft", "pyretics", "winter"), 5) | {"fae": 1, "actor": 1}
"""Six dice for any of these cantrips."""
MORTAL = {"kind": "mortal"}


def lay(stage, cantrip, successes, on, **details):
    """As if Ann had just rolled it."""
    cast_outcome.take_effect(stage, Cast(cantrip=cantrip, caster=ANN, targets=(on,), successes=successes, **details))


def difficulty(sheet, pool):
    return DREAMING.prepare_roll(sheet, Request(pool=pool)).difficulty.value


def test_burning_thew_splits_between_strength_and_turns():
    ring = Ring(fae(**ARTS), fae())
    ring.turn("cast burning thew realms=fae options=body, might 2, longer 1", hits(3, 6))
    strengths = []
    for _ in range(3):
        strengths.append(rating(ring.sheet(ANN), DREAMING.charts, "strength"))
        ring.turn("pass")
    assert strengths == [5, 5, 3]


def test_burning_thew_on_a_weapon_adds_damage_dice():
    ring = Ring(fae("sword", **ARTS), fae())
    ring.turn("cast burning thew realms=fae options=weapon", hits(2, 6))
    ring.turn("attack", hits(1, 6), hits(2, 7 + 2), hits(0, 3))
    ring.turn("attack", hits(1, 6), hits(1, 7), hits(0, 3))
    assert ring.sheet(BOB).wounds == Wounds(real=3)


@pytest.mark.parametrize(("weapon", "lands"), [("sword", False), ("iron sword", True)])
def test_confounding_coils_turn_all_but_iron(weapon, lands):
    ring = Ring(fae(weapon), fae())
    lay(ring.arena, "confounding coils", 2, BOB)
    ring.turn("attack", [7, 2, 2, 2, 2, 2], *[hits(1, 7), hits(0, 3)] * lands)
    assert (ring.sheet(BOB).wounds != Wounds()) == lands


@pytest.mark.parametrize(
    ("successes", "threefold", "span"),
    [
        (1, False, ("turn", None)),
        (2, False, ("time", MINUTE)),
        (3, False, ("time", HOUR)),
        (3, True, ("time", 3 * HOUR)),
        (4, False, ("scene", None)),
        (7, False, ("time", DAY)),
    ],
)
def test_dream_logic_climbs_its_ladder(successes, threefold, span):
    scene = Scene(fae(), fae(), rules=DREAMING)
    lay(scene.stage, "dream logic", successes, BOB, threefold=threefold)
    assert [(effect.unit, effect.ends_at) for effect in scene[BOB].effects] == [span]
    assert [difficulty(scene[BOB], pool) for pool in ("wits", "charisma", "strength")] == [9, 9, 6]


def test_storm_shroud_shocks_whoever_its_bearer_strikes():
    ring = Ring(fae("sword", **ARTS), fae())
    ring.turn("cast storm shroud realms=fae", hits(1, 6))
    ring.turn("attack", hits(1, 6), hits(0, 7), hits(2, 3), hits(0, 3))
    ring.turn("attack", hits(1, 6), hits(0, 7))
    assert (ring.sheet(ANN).wounds, ring.sheet(BOB).wounds) == (Wounds(), Wounds(real=2))


@pytest.mark.parametrize(("caster", "shock"), [(BOB, hits(2, 3)), (ANN, [])])
def test_storm_shroud_shocks_any_attacker_but_its_caster(caster, shock):
    ring = Ring(fae("sword"), fae())
    cast_outcome.take_effect(ring.arena, Cast(cantrip="storm shroud", caster=caster, targets=(BOB,), successes=2))
    ring.turn("attack", hits(1, 6), hits(0, 7), shock, hits(0, 3 * bool(shock)))
    assert ring.sheet(ANN).wounds == Wounds(real=2 * bool(shock))


def felled_under_phoenix_song(successes):
    scene = Scene(fae(), replace(fae(), glamour_spent=3, willpower_spent=2), rules=DREAMING)
    lay(scene.stage, "phoenix song", successes, BOB)
    scene.stage.apply(health.hurt(scene[BOB], DREAMING, 8, "aggravated"))
    reactions.settle(scene.stage)
    return scene


def test_phoenix_song_raises_the_fallen_once():
    scene = felled_under_phoenix_song(5)
    assert DREAMING.is_down(scene[BOB])
    scene.passes("turn")
    risen = scene[BOB]
    assert (risen.wounds, risen.glamour_spent, risen.willpower_spent, risen.effects) == (Wounds(), 0, 0, ())


@pytest.mark.parametrize(("successes", "wait"), [(1, DAY), (3, HOUR), (4, MINUTE)])
def test_phoenix_song_is_quicker_with_more_successes(successes, wait):
    scene = felled_under_phoenix_song(successes)
    down = []
    for now in (wait - 1, wait):
        scene.stage.now = now
        scene.passes("time")
        down.append(DREAMING.is_down(scene[BOB]))
    assert down == [True, False]


def test_terror_of_the_long_night_makes_a_mortal_pay_to_attack():
    ring = Ring(fae(labels=MORTAL), fae())
    cast = Cast(cantrip="terror of the long night", caster=BOB, targets=(ANN,), successes=1)
    cast_outcome.take_effect(ring.arena, cast)
    ring.turn("attack", hits(0, 6))
    assert ring.sheet(ANN).willpower_spent == 1
    ring.change(ANN, willpower_spent=ring.sheet(ANN)["willpower"])
    assert "Willpower" in ring.refused("attack")


@pytest.mark.parametrize(("face", "spent"), [(8, 1), (7, 2)])
def test_the_fae_can_roll_to_throw_off_terror(face, spent):
    ring = Ring(fae(willpower=4), fae())
    ring.dice.load(face, 2, 2, 2)
    cast = Cast(cantrip="terror of the long night", caster=BOB, targets=(ANN,), successes=1)
    cast_outcome.take_effect(ring.arena, cast)
    ring.turn("attack", hits(0, 6))
    assert ring.sheet(ANN).willpower_spent == spent


@pytest.mark.parametrize("bob", ["pass", "attack"])
def test_engulf_burns_once_a_success_whether_or_not_its_victim_has_acted(bob):
    ring = Ring(fae(**ARTS), fae())
    ring.dice.then = lambda sides: 2
    ring.turn("cast engulf realms=fae target=Bob options=burn", hits(2, 6), bob=bob)
    for _ in range(3):
        ring.turn("pass")
    assert (ring.sheet(BOB).wounds, ring.sheet(BOB).effects) == (Wounds(aggravated=2), ())


def test_engulf_as_a_cloak_burns_the_attacker_and_not_its_bearer():
    ring = Ring(fae("sword"), fae())
    lay(ring.arena, "engulf", 2, BOB, choices={"cloak": 1})
    ring.turn("attack", hits(1, 6), hits(0, 7), hits(0, 3))
    assert (ring.sheet(ANN).wounds, ring.sheet(BOB).wounds) == (Wounds(aggravated=1), Wounds())


@pytest.fixture
def caster(table, ann):
    ann("chargen dreaming")
    ann("stat dragons ire=2 pyretics=4 fae=1 strength=2")
    return ann


def test_a_split_is_cast_shown_and_undone(caster, staff, dice):
    assert "one way at a time" in caster.refused("cast/roll burning thew realms=fae 1 options=body, weapon")
    dice.load(hits(3, 3))
    caster("cast/roll burning thew realms=fae 1 options=body, longer 1, might 2")
    assert rating(caster.sheet, DREAMING.charts, "strength") == 4
    assert "2 turns" in caster("effects")
    staff(f"undo {Entry.objects.latest('id').id}=Wrong split")
    assert caster.sheet.effects == ()


@pytest.mark.parametrize("line", ["cast/roll burning thew", "cast/roll engulf target=Bob", "combat/cast burning thew"])
def test_in_a_fight_the_realms_are_those_that_the_target_needs(caster, bob, dice, line):
    dice.then = lambda sides: 6
    bob("chargen dreaming"), caster("combat/start Bob"), bob("combat/join"), bob("combat/pass")
    assert "will cast" in caster(line)
