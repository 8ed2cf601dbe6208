from evennia_changeling.world.mechanics.dreaming.sheet import CUT_OFF, Wounds
from evennia_changeling.world.mechanics.effects import expiry
from evennia_changeling.world.mechanics.fights import engine
from tests.dice import hits
from tests.dreaming.ring import ANN, BOB, DREAMING, Ring, fae

MISS = hits(0, 6)
MORTAL = {"kind": "mortal"}


def marissa():
    ring = Ring(fae("sword", remembrance=3), fae())
    assert "4 dice at difficulty 3" in ring.do(ANN, "ire", hits(4, 4))
    return ring


def test_the_ire_costs_glamour_takes_no_action_and_stops_at_remembrance():
    ring = marissa()
    assert (ring.sheet(ANN).marks("ire"), ring.sheet(ANN).glamour_spent, ring.awaited) == (3, 1, BOB)
    assert "has 3 of 3" in ring.refused("ire")


def test_the_ire_does_not_accumulate():
    ring = Ring(fae(remembrance=5), fae())
    ring.do(ANN, "ire", hits(2, 4))
    ring.do(ANN, "ire", hits(3, 4))
    assert ring.sheet(ANN).marks("ire") == 3


def test_marissa_makes_three_rolls_of_three():
    ring = marissa()
    ring.turn("attack dice 3")
    ring.do(ANN, "attack dice 3")
    assert ring.do(ANN, "attack", hits(0, 9)).count("(sword): 3 dice") == 3


def test_marissa_makes_one_roll_of_six_and_never_seven():
    ring = marissa()
    assert "has 6 dice for that" in ring.refused("attack dice 7")
    assert "3 dice left" in ring.turn("attack dice 6")


def test_a_botched_ire_takes_the_ones_plus_one_each_turn_but_never_all():
    ring = Ring(fae(remembrance=3), fae())
    ring.do(ANN, "ire", [1, 1, 2, 2])
    assert "botched Ire 3 = 3 dice" in ring.turn("attack", hits(0, 3))
    assert "botched Ire 1 = 1 die" in ring.turn("attack reserve 4", hits(0, 1))
    assert "again this scene" in ring.refused("ire")


def test_the_enchanted_stroke_enchants_for_a_day_and_does_no_harm():
    ring = Ring(fae("chimerical sword"), fae(labels=MORTAL))
    assert "passes through" in ring.turn("attack", hits(1, 6))
    ring.turn("attack stroke", hits(1, 6))
    ann, bob = ring.sheet(ANN), ring.sheet(BOB)
    assert (ann.glamour_spent, ann.willpower_spent, bob.wounds, bob.mark("enchanted").ends_at) == (
        1,
        1,
        Wounds(),
        86400,
    )
    ring.turn("attack", hits(1, 6), hits(1, 7), hits(0, 3))
    assert ring.sheet(BOB).wounds == Wounds(chimerical=1)
    ring.arena.now = 86400
    expiry.passes(ring.arena, BOB, "time")
    assert not DREAMING.sees_the_fae(ring.sheet(BOB))
    assert "chimerical weapon" in Ring(fae("sword"), fae(labels=MORTAL)).refused("attack stroke")


def test_the_dolorous_blow_is_real():
    ring = Ring(fae("chimerical sword"), fae(labels=MORTAL))
    ring.turn("attack dolorous", hits(1, 6), hits(2, 7), hits(0, 3))
    assert (ring.sheet(ANN).willpower_spent, ring.sheet(BOB).wounds) == (1, Wounds(real=2))


def test_quicksilver_gives_whole_pools_next_turn():
    ring = Ring(fae(wayfare=2, fae=2), fae())
    ring.turn("cast quicksilver realms=fae", hits(1, 4))
    assert ring.state(ANN).casts
    assert "1 extra action to declare" in ring.turn("attack")
    assert ring.do(ANN, "attack", MISS, MISS).count("(punch): 6 dice") == 2
    ring.turn("attack", MISS)


def test_a_bunk_takes_a_turn_unless_the_pool_is_split():
    ring = Ring(fae(wayfare=2, fae=2), fae())
    assert "performs a bunk (level 2): hops" in ring.turn("cast hopscotch realms=fae bunk=2", pose="hops")
    assert "4 dice at difficulty 6" in ring.do(BOB, "pass", hits(1, 4))
    assert "takes one of the dice" in ring.refused("cast hopscotch realms=fae bunk=2:hops split=4")
    assert "3 dice at difficulty 6" in ring.turn("cast hopscotch realms=fae bunk=2 split=3", hits(1, 3), pose="hops")


def test_a_cantrip_can_wound_and_stun():
    ring = Ring(fae(**{"dragons ire": 4, "fae": 1}), fae())
    assert "Bob is stunned" in ring.turn("cast holly strike realms=fae target=Bob", hits(4, 5), hits(0, 3))
    assert ring.sheet(BOB).wounds == Wounds(aggravated=4)


def test_havoc_brings_its_backlash_even_if_the_fight_ends_first():
    ring = Ring(fae(wayfare=1), fae(stances={"resolve": "ask"}))
    ring.turn("unleash wayfare=away", [1, 2, 2, 2, 2], bob="attack")
    assert ring.sheet(ANN).havoc == "wayfare"
    expiry.passes(ring.arena, ANN, "scene")
    assert ring.sheet(ANN).havoc == "wayfare"
    ring.dice.load(hits(0, 4))
    engine.finish(ring.rules, ring.arena)
    ann = ring.sheet(ANN)
    assert (ann.havoc, bool(ann.mark(CUT_OFF)), ann.temporary_banality) == ("", True, 1)


def test_one_willpower_makes_a_weapon_real_for_the_whole_turn():
    ring = Ring(fae("chimerical sword"), fae(labels=MORTAL))
    ring.turn("dolorous dice 3")
    ring.do(ANN, "dolorous", hits(0, 3), hits(0, 3))
    assert ring.sheet(ANN).willpower_spent == 1
    ring.turn("dolorous", MISS)
    assert ring.sheet(ANN).willpower_spent == 2


def test_the_wyrd_is_declared_and_then_makes_chimerical_blows_real():
    ring = Ring(fae("chimerical sword"), fae(labels=MORTAL))
    assert "The Wyrd is on Ann" in ring.turn("wyrd", hits(1, 4))
    ring.turn("attack", hits(1, 6), hits(1, 7), hits(0, 3))
    assert ring.sheet(BOB).wounds == Wounds(real=1)
    assert "already invoked" in ring.refused("wyrd")


def test_the_wyrd_of_an_unleashing_is_extended_without_an_action():
    ring = Ring(fae(wayfare=1), fae())
    ring.turn("unleash wayfare=away", hits(1, 5))
    assert "rest of the scene" in ring.do(ANN, "extend")
    assert (ring.sheet(ANN).willpower_spent, ring.awaited) == (1, BOB)


def test_in_a_fight_time_can_lengthen_quicksilver_but_not_repeat_it():
    ring = Ring(fae(wayfare=2, fae=2, time=4), fae())
    assert "cannot hold back or repeat" in ring.refused("cast quicksilver realms=fae,time 4")
    ring.turn("cast quicksilver realms=fae,time 1", [9, 2, 2, 2])
    actions = []
    for _ in range(4):
        actions.append(ring.state(ANN).turn.extra_actions)
        ring.turn("pass")
    assert actions == [1, 1, 1, 0]
