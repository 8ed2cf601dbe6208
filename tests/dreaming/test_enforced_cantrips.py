"""Each cantrip that the game settles alone, shown by a later roll or rule. The intricate ones are in a file beside."""

from dataclasses import replace

import pytest

from evennia_changeling.world.mechanics.dreaming import cast_outcome, health
from evennia_changeling.world.mechanics.dreaming.cast_outcome import Cast
from evennia_changeling.world.mechanics.dreaming.cast_terms import read_choices
from evennia_changeling.world.mechanics.dreaming.sheet import Wounds, extra_actions, extra_levels
from evennia_changeling.world.mechanics.effects import reactions
from evennia_changeling.world.mechanics.effects.in_force import figure, forbidding, rating
from evennia_changeling.world.mechanics.errors import Refusal
from evennia_changeling.world.mechanics.prose import DAY
from tests.dice import hits
from tests.dreaming.ring import ANN, BOB, CAT, DREAMING, Ring, fae
from tests.effects.playing import Scene

CHARTS = DREAMING.charts
MORTAL = {"kind": "mortal"}


def lay(stage, line, successes, on=BOB, by=ANN):
    key, _, options = line.partition(": ")
    chosen = read_choices(CHARTS.cantrips[key], options)[0]
    cast_outcome.take_effect(stage, Cast(cantrip=key, caster=by, targets=(on,), successes=successes, choices=chosen))
    reactions.settle(stage)


def three(bob=None, **ann):
    return Scene(fae(**ann), bob or fae(), fae(), rules=DREAMING)


def at(pool, who=BOB, facing=None, **request):
    return lambda scene: scene.check(who, pool, facing, **request).difficulty.value


def dice(pool, who=BOB, facing=None):
    return lambda scene: scene.dice_for(who, pool, facing)


def dots(trait):
    return lambda scene: rating(scene[BOB], CHARTS, trait)


def of(name, base):
    return lambda scene: figure(scene[BOB], CHARTS, name, base)


def barred(deed):
    return lambda scene: bool(forbidding(scene[BOB], CHARTS, deed))


@pytest.mark.parametrize(
    ("line", "successes", "reading", "before", "after"),
    [
        ("creeping shadows: menace", 2, at("charisma+intimidation"), 6, 4),
        ("creeping shadows: stealth", 3, at("dexterity+stealth"), 6, 3),
        ("creeping shadows: hide", 5, at("perception+alertness", CAT, BOB), 6, 9),
        ("the withering: age 4", 4, dice("strength+brawl"), 6, 4),
        ("effect and cause", 1, dice("dexterity+melee", CAT, BOB), 6, 3),
        ("effect and cause", 1, dice("dexterity+melee", ANN, BOB), 6, 6),
        ("set in stone", 1, barred("natural healing"), False, True),
        ("ensnare", 1, at("dexterity+athletics"), 6, 9),
        ("ensnare", 1, of("speed", 12), 12, 6),
        ("between the lines", 3, dice("wits+enigmas"), 4, 7),
        ("saining", 12, at("wits", ANN, BOB, tags=("magic",)), 6, 2),
        ("saining", 12, at("wits", CAT, BOB, tags=("magic",)), 6, 6),
        ("runic imprint: strength, points 2", 2, dots("strength"), 3, 5),
        ("runic imprint: wits, lower, points 3", 3, dots("wits"), 4, 1),
        ("oakenshield", 3, lambda scene: extra_levels(scene[BOB], DREAMING), 0, 3),
        ("elder form: water", 1, dots("dexterity"), 3, 4),
        ("elder form: earth", 1, of("soak", 0), 0, 3),
        ("elder form: wood", 1, at("stamina"), 6, 5),
        ("dance of the five kings: hinder", 2, at("wits"), 6, 8),
        ("kindle", 1, at("wits"), 6, 7),
        ("chill", 1, at("strength"), 6, 7),
        ("illuminate", 2, dice("dexterity+athletics+stealth"), 6, 4),
        ("howling gale: tailwind", 4, of("speed", 12), 12, 48),
        ("howling gale: headwind", 3, of("speed", 12), 12, 6),
        ("hurricane speed", 4, dots("dexterity"), 3, 5),
        ("hurricane speed", 4, of("initiative", 0), 0, 4),
        ("faerie ring", 2, at("perception+alertness", CAT, BOB), 6, 8),
        ("hardened heart", 1, barred("willpower"), False, True),
    ],
)
def test_a_reading_changes(line, successes, reading, before, after):
    scene = three()
    assert reading(scene) == before
    lay(scene.stage, line, successes)
    assert reading(scene) == after


@pytest.mark.parametrize(
    ("line", "successes", "faces", "wounds"),
    [
        ("the poisoned apple", 3, [hits(1, 3)], Wounds(real=2)),
        ("dance of the five kings: strike", 2, [hits(0, 3)], Wounds(real=2)),
        ("holly strike", 2, [hits(0, 3)], Wounds(aggravated=2)),
        ("lord of levin", 2, [hits(4, 6), hits(1, 3)], Wounds(aggravated=3)),
        ("the beltane blade", 2, [[3, 2], hits(0, 3)], Wounds(real=1)),
        ("the beltane blade", 5, [[3, 3, 2, 2, 2], hits(0, 3)], Wounds(aggravated=2)),
    ],
)
def test_damage_is_rolled_and_soaked(line, successes, faces, wounds):
    scene = three()
    scene.dice.load(*faces)
    lay(scene.stage, line, successes)
    assert (scene[BOB].wounds, scene.dice.faces) == (wounds, [])


def test_holly_strike_as_c20_has_it_rolls_dice():
    rules = type(DREAMING)(CHARTS, DREAMING.options.model_copy(update={"c20_holly_strike": True}))
    scene = Scene(fae(), fae(), rules=rules)
    scene.dice.load(hits(3, 4 + 4 + 1), hits(1, 3))
    lay(scene.stage, "holly strike", 2)
    assert (scene[BOB].wounds, scene.dice.faces) == (Wounds(real=2), [])


def test_autumn_eyes_sharpen_one_blow():
    ring = Ring(fae("sword"), fae())
    lay(ring.arena, "autumn eyes: weakness", 2)
    ring.turn("attack", hits(1, 6), hits(0, 7 + 2))
    ring.turn("attack", hits(1, 6), hits(0, 7))


@pytest.mark.parametrize(("successes", "shown"), [(2, False), (3, True)])
def test_autumn_eyes_see_curses_from_three_successes(successes, shown):
    scene = three()
    lay(scene.stage, "shivers", 1, by=CAT)
    lay(scene.stage, "autumn eyes: health", successes)
    assert ("They are under Shivers" in scene.told()) == shown


@pytest.mark.parametrize(("weapon", "wounds"), [("sword", 0), ("iron sword", 1)])
def test_dragonscales_turn_all_but_iron(weapon, wounds):
    ring = Ring(fae(weapon), fae())
    lay(ring.arena, "dragonscales", 2)
    ring.dice.then = lambda sides: 2
    ring.turn("attack", hits(1, 6), [7])
    assert ring.sheet(BOB).wounds.bodily == wounds


def test_tripping_the_ire_ebbs_by_a_die_a_turn():
    ring = Ring(fae(), fae())
    lay(ring.arena, "tripping the ire: attack", 2, ANN)
    for extra in (2, 1, 0):
        ring.turn("attack", hits(0, 6 + extra))


def test_deja_vu_costs_a_turn_and_then_eases_all():
    scene = three()
    lay(scene.stage, "deja vu", 2)
    readings = []
    for _ in range(4):
        readings.append((barred("violence")(scene), at("wits")(scene)))
        scene.passes("turn")
    assert readings == [(True, 6), (False, 3), (False, 3), (False, 6)]


def test_quicksilver_shares_its_successes_between_actions_and_speed():
    scene = three()
    lay(scene.stage, "quicksilver: acts 1, pace 2", 3)
    scene.passes("turn")
    assert (extra_actions(scene[BOB], DREAMING), of("speed", 10)(scene)) == (1, 40)


@pytest.mark.parametrize(("found", "is_hidden"), [(1, True), (2, False)])
def test_veiled_eyes_hide_from_all_but_as_good_a_seeker(found, is_hidden):
    ring = Ring(fae(kenning=2), fae())
    lay(ring.arena, "veiled eyes", 2, by=BOB)
    assert ring.refused("attack", at=(BOB,))
    ring.turn("invoke seek", hits(found, 4))
    if is_hidden:
        assert ring.refused("attack", at=(BOB,))
    else:
        ring.turn("attack", hits(0, 6), at=(BOB,))


@pytest.mark.parametrize(("light", "is_seen"), [(2, False), (3, True)])
def test_illuminate_shows_what_is_veiled_with_fewer_successes(light, is_seen):
    ring = Ring(fae(), fae())
    lay(ring.arena, "veiled eyes", 2, by=BOB)
    lay(ring.arena, "illuminate", light)
    if is_seen:
        ring.turn("attack", hits(0, 6), at=(BOB,))
    else:
        assert ring.refused("attack", at=(BOB,))


@pytest.mark.parametrize(("successes", "next_scene"), [(3, 9), (5, 6)])
def test_purify_ends_a_cantrip_or_sets_a_stronger_aside(successes, next_scene):
    scene = three()
    lay(scene.stage, "dream logic", 5, by=CAT)
    lay(scene.stage, "runic imprint: strength, points 1, longer 2", 3, by=CAT)
    lay(scene.stage, "purify", successes)
    assert (at("wits")(scene), dots("strength")(scene)) == (6, 4)
    scene.passes("scene")
    assert at("wits")(scene) == next_scene


@pytest.mark.parametrize(("successes", "left"), [(2, 9), (3, 6)])
def test_a_counter_must_match_the_cantrip(successes, left):
    scene = three(gremayre=1)
    lay(scene.stage, "dream logic", 3, by=CAT)
    scene.invoke("counterweave with curse", hits(successes, 5), at=(BOB,))
    assert (at("wits")(scene), scene[ANN].glamour_spent) == (left, 1)


def test_the_withering_gives_way_only_to_a_stronger():
    scene = three()
    pools = []
    for successes in (4, 2, 6):
        lay(scene.stage, "the withering", successes)
        pools.append(dice("strength+brawl")(scene))
    assert pools == [4, 4, 3]


def test_grandeur_adds_successes_and_taxes_an_attacker():
    ring = Ring(fae(), fae())
    lay(ring.arena, "grandeur", 2, by=BOB)
    ring.turn("attack", hits(0, 6))
    scene = Scene(ring.sheet(ANN), ring.sheet(BOB), rules=DREAMING)
    assert scene[ANN].willpower_spent == 1
    assert scene.check(BOB, "charisma").roll(lambda sides: 2).successes == 2


def test_guest_list_stops_mortals_and_taxes_the_fae():
    mortal, changeling = Ring(fae(labels=MORTAL), fae()), Ring(fae(), fae())
    for ring in (mortal, changeling):
        lay(ring.arena, "guest list", 1, by=BOB)
    assert "Guest List" in mortal.refused("attack")
    changeling.turn("attack", hits(0, 6))
    assert changeling.sheet(ANN).willpower_spent == 1


def test_verdant_reclamation_holds_until_its_successes_are_beaten():
    scene = three()
    lay(scene.stage, "verdant reclamation", 2)
    scene.invoke("tear free", hits(2, 6), who=BOB)
    assert barred("violence")(scene)
    scene.invoke("tear free", hits(1, 6), who=BOB)
    assert not barred("violence")(scene)


@pytest.mark.parametrize(
    ("mode", "wounds"), [("touched", Wounds(2, 2)), ("near", Wounds(2, 2)), ("eaten", Wounds(0, 1))]
)
def test_well_of_life_heals_by_how_it_is_taken(mode, wounds):
    scene = three(replace(fae(), wounds=Wounds(real=3 + (mode != "eaten"), aggravated=2)))
    lay(scene.stage, f"well of life: {mode}", 3)
    scene.passes("turn")
    scene.passes("turn")
    assert scene[BOB].wounds == wounds


@pytest.mark.parametrize(("successes", "spent"), [(1, (3, 4)), (3, (2, 2)), (5, (0, 0))])
def test_vestas_blessing_restores_its_guests_at_sunrise(successes, spent):
    scene = three(replace(fae(), glamour_spent=4, willpower_spent=4))
    lay(scene.stage, "vestas blessing", successes)
    assert scene[BOB].glamour_spent == 4
    scene.stage.now = DAY
    scene.passes("time")
    assert (scene[BOB].glamour_spent, scene[BOB].willpower_spent) == spent


def test_a_hardened_heart_is_not_swayed_and_cannot_be_roused():
    scene = three()
    lay(scene.stage, "hardened heart", 4)
    lay(scene.stage, "dream logic", 3, by=CAT)
    assert at("wits")(scene) == 6
    with pytest.raises(Refusal, match="Hardened Heart"):
        scene.check(BOB, "wits", options=("willpower",)).pay()


@pytest.mark.parametrize(("resisted", "is_frozen"), [(1, True), (2, False)])
def test_stasis_freezes_and_shields_one_who_fails_to_match_it(resisted, is_frozen):
    scene = three()
    scene.dice.load([9] * resisted + [8] * (3 - resisted))
    lay(scene.stage, "stasis", 2)
    assert (barred("actions")(scene), scene[BOB].willpower_spent) == (is_frozen, 1)
    assert (health.hurt(scene[BOB], DREAMING, 2, "real").state.wounds == Wounds()) == is_frozen


def test_a_peer_shrugs_off_sovereign_for_a_point_of_willpower():
    scene = three(fae(title=2), title=2)
    for who in (BOB, CAT):
        lay(scene.stage, "dictum", 3, who)
    assert [(len(scene[who].effects), scene[who].willpower_spent) for who in (BOB, CAT)] == [(0, 1), (1, 0)]


def test_what_is_narrated_has_a_strength_and_an_end():
    scene = three()
    lay(scene.stage, "nickname", 2)
    assert [(each.title, each.strength, each.ends_at) for each in scene[BOB].effects] == [("Nickname", 2, DAY)]
    assert not barred("regaining willpower")(scene)
    cast_outcome.enforce(scene.stage, DREAMING, BOB, "", BOB)
    assert barred("regaining willpower")(scene)
    scene.stage.now = DAY
    scene.passes("time")
    assert scene[BOB].effects == ()
