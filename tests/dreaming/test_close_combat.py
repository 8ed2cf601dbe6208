import pytest

from evennia_changeling.world.mechanics.dreaming.sheet import Wounds
from tests.dice import hits
from tests.dreaming.ring import ANN, BOB, CAT, DAN, Ring, fae

MISS, BOTCH = hits(0, 6), [1, 2, 2, 2, 2, 2]


def tens(count, of):
    return [10] * count + [2] * (of - count)


def test_a_body_slam_unbalances_and_may_floor():
    ring = Ring(fae(), fae())
    told = ring.turn("slam", hits(4, 6), hits(0, 4), hits(1, 6), MISS, bob="attack")
    assert "Strength 3 + successes 1 = 4 dice" in told
    assert "tries to stay up: 6 dice at difficulty 7" in told
    assert "(base 6 + off balance 2)" in told
    assert "Bob falls" in ring.turn("slam", hits(3, 6), hits(0, 3), MISS)


def test_a_body_slam_under_three_successes_hurts_the_slammer():
    ring = Ring(fae(), fae())
    ring.turn("slam", hits(1, 6))
    assert (ring.sheet(ANN).wounds, ring.state(ANN).prone) == (Wounds(real=2), True)


def test_flank_rear_and_several_opponents():
    assert "1 other foe" in Ring(fae(), fae()).refused("attack flank")
    ring = Ring(fae(), fae(), fae(), fae())
    assert "(base 6 - flank 1)" in ring.odds("attack flank", BOB)
    assert "(base 6 - rear 2)" in ring.odds("attack rear", BOB)
    for foe in (DAN, CAT, BOB):
        ring.do(foe, "attack")
    assert "(base 6 + more opponents 2)" in ring.odds("attack", at=(BOB,))
    told = ring.do(ANN, "dodge", *[MISS, hits(0, 2)] * 3)
    assert told.count("Ann dodges: 2 dice at difficulty 8") == 3


def test_a_grapple_pins_then_crushes_until_it_is_broken():
    ring = Ring(fae(), fae())
    assert "Ann pins Bob" in ring.turn("grapple", hits(4, 6), bob="attack")
    assert "Neither gains" in ring.turn("attack", hits(2, 6), hits(2, 6), bob="attack")
    assert "Bob loses 1 level" in ring.turn("wrestle", hits(3, 6), hits(2, 6), hits(1, 3), hits(0, 3))
    assert "Bob pins Ann" in ring.turn("wrestle", hits(1, 6), hits(2, 6), bob="wrestle hold")
    assert "Ann breaks free" in ring.turn("wrestle", hits(3, 6), hits(2, 6))


def test_a_weak_grapple_costs_the_foe_an_attack_and_a_missed_one_floors_you():
    ring = Ring(fae(), fae())
    assert "Bob attacks" not in ring.turn("grapple", hits(3, 6), bob="attack")
    assert ring.state(BOB).held_by is None
    ring.turn("grapple", MISS)
    assert ring.state(ANN).prone


@pytest.mark.parametrize(
    ("move", "needs"),
    [
        ("break", "Brawl 4 and Strength 2"),
        ("snap", "Brawl 5 and Strength 2"),
        ("slice", "Melee 4 and Dexterity 2"),
        ("sweep", "'pole'"),
        ("bite", "redcap"),
        ("riposte", "successful parry"),
    ],
)
def test_prerequisites(move, needs):
    assert needs in Ring(fae("sword"), fae()).refused(move)


@pytest.mark.parametrize(("kith", "broken"), [("troll", True), ("sluagh", False)])
def test_a_joint_break_cripples_all_but_sluagh(kith, broken):
    ring = Ring(fae(brawl=4), fae(labels={"kith": kith}))
    assert "at difficulty 8" in ring.turn("break leg", hits(1, 7), hits(1, 5), hits(0, 3))
    assert bool(ring.sheet(BOB).condition("broken leg")) == broken


@pytest.mark.parametrize("npc", [True, False])
def test_a_neck_snap_is_soaked_with_strength_too_and_kills_or_paralyses(npc):
    ring = Ring(fae(brawl=5), fae(npc=npc))
    assert "Stamina 3 + Strength 3" in ring.turn("snap", tens(1, 8), hits(2, 6), hits(1, 6))
    bob = ring.sheet(BOB)
    assert (bob.wounds.real, bob.death, bool(bob.condition("broken neck"))) == (7, "banal" * npc, not npc)


@pytest.mark.parametrize(("levels", "cut"), [(1, False), (2, True)])
def test_a_tendon_slice_needs_two_levels(levels, cut):
    ring = Ring(fae("knife", melee=4), fae("sword"))
    assert "at difficulty 9" in ring.turn("slice", tens(1, 7), hits(levels, 4), hits(0, 3))
    assert (bool(ring.sheet(BOB).condition("cut wrist")), ring.sheet(BOB).gear[0].ready) == (cut, not cut)


def test_a_sweep_is_one_harder_and_floors():
    ring = Ring(fae("staff"), fae())
    assert "(base 4 + sweep 1)" in ring.turn("sweep", hits(1, 6))
    assert ring.state(BOB).prone


def test_sapping():
    ring = Ring(fae("sap", streetwise=4), fae())
    assert "shakes it off" in ring.turn("sap", hits(2, 7))
    assert "stay awake: 3 dice at difficulty 8" in ring.turn("sap", hits(3, 7), hits(0, 3))
    assert (bool(ring.sheet(BOB).condition("unconscious")), ring.sheet(BOB).wounds) == (True, Wounds(real=1))


def test_a_parry_needs_more_than_a_knife_and_a_botch_disarms():
    assert "larger than a knife" in Ring(fae("knife"), fae()).refused("parry")
    ring = Ring(fae(), fae("sword"))
    assert "sword is knocked away" in ring.turn("attack", MISS, BOTCH, bob="parry")


def test_a_riposte_comes_at_once_on_the_dice_left():
    told = Ring(fae(), fae("rapier")).turn("attack", hits(1, 6), hits(1, 3), hits(0, 3), bob="parry riposte")
    assert "Bob attacks Ann (riposte, rapier): 3 dice at difficulty 6" in told


def test_a_riposte_next_turn_has_two_more_initiative_dice():
    ring = Ring(fae(), fae("rapier"))
    ring.turn("attack", hits(1, 6), hits(1, 6), bob="parry")
    ring.do(BOB, "riposte", hits(2, 2))
    told = ring.do(ANN, "attack", MISS, MISS)
    assert told.index("Bob attacks") < told.index("Ann attacks")


def test_a_shield_parry_must_be_declared_and_a_botch_loses_the_shield():
    ring = Ring(fae(), fae("shield", stances={"defense": "ask"}))
    ring.turn("attack", bob="pass")
    assert "must be declared" in ring.refused("block", BOB)
    ring.do(BOB, "take", MISS)
    ring.turn("attack", bob="block")
    assert "shield is knocked away" in ring.do(BOB, "block", MISS, BOTCH)


def test_conor_and_magdelen():
    ring = Ring(fae("bat", "shield"), fae("club", "great shield"))
    assert "difficulty 5 (base 4 + shield 1)" in ring.odds("attack", BOB)
    assert "difficulty 6 (base 4 + shield 2)" in ring.odds("attack", ANN)


def test_two_weapons_give_a_die_or_a_guard_from_five_dice_up():
    ring = Ring(fae("rapier", "dagger"), fae())
    assert "second weapon 1" in ring.odds("attack", BOB)
    told = ring.turn("attack both", hits(0, 4), hits(0, 3), MISS, bob="attack")
    assert "(dagger): 3 dice" in told
    assert "second weapon" not in told
    clumsy = Ring(fae("rapier", "dagger", melee=1), fae())
    assert "second weapon" not in clumsy.odds("attack", BOB)
    assert "tangled" in clumsy.turn("attack both", [1, 2], [2])


def test_sir_mabelrodes_lance():
    ring = Ring(fae("lance", "warhorse", strength=4), fae(), distance=30)
    told = ring.turn("attack charge", hits(1, 6), hits(4, 7), hits(0, 3), [3, 5, 6, 1])
    assert "Strength 4 + lance 3 = 7 dice" in told
    assert "holds on to the lance: 4 dice at difficulty 7" in told
    assert "lance shatters" in told
    assert ring.sheet(BOB).wounds.real == 7


def test_a_saber_is_easier_to_keep():
    told = Ring(fae("saber", "horse"), fae()).turn("attack trot", hits(1, 6), hits(6, 7), hits(3, 3), [5, 2, 2])
    assert "holds on to the saber: 3 dice at difficulty 5" in told


def test_the_limits_of_the_saddle():
    assert "limited by Ride 2 = 4 dice" in Ring(fae("sword", "horse", ride=1), fae()).odds("attack")
    assert "(base 6 + mounted 1)" in Ring(fae("short bow", "horse"), fae()).odds("attack")
    assert "saddle" in Ring(fae("long bow", "horse"), fae()).refused("attack targeted")
    ring = Ring(fae("crossbow", "horse"), fae())
    ring.turn("attack", MISS)
    assert "cannot be cocked" in ring.refused("reload")
    assert "is thrown" in Ring(fae("light pistol", "horse"), fae()).turn("attack", MISS, MISS)
    assert "out of the saddle" in Ring(fae("sword", "warhorse"), fae()).turn("attack", BOTCH)
