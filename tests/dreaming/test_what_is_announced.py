"""What a Dreaming fight says has happened is what later rules find."""

from dataclasses import replace

import pytest

from evennia_changeling.world.mechanics import gear
from evennia_changeling.world.mechanics.dreaming.sheet import Wounds
from evennia_changeling.world.mechanics.prose import DAY
from tests.dice import hits
from tests.dreaming.ring import ANN, BOB, Ring, fae

MORTAL = {"kind": "mortal"}
FIGHTER = "stat str=3 dex=4 sta=3 melee=4 brawl=4 dodge=2 firearms=3 athletics=3 stealth=3"


def ring_of(*sheets, **details):
    """Once the script is used up, every die is a 2."""
    ring = Ring(*sheets, **details)
    ring.dice.then = lambda sides: 2
    return ring


@pytest.fixture
def pair(ann, bob, dice):
    """In a fight, Bob declares first."""
    dice.then = lambda sides: 2
    for player in (ann, bob):
        player("chargen dreaming"), player(FIGHTER)


@pytest.mark.parametrize(
    ("injury", "line", "why"),
    [
        ("broken arm", "combat/both Ann", "both hands"),
        ("cut wrist", "combat/both Ann", "both hands"),
        ("broken leg", "combat/kick Ann", "lame"),
        ("broken leg", "combat/move Ann=away run", "lame"),
        ("hamstrung", "attempt jump feet=5", "cannot run"),
    ],
)
def test_a_crippled_limb_is_of_no_use(pair, ann, bob, staff, injury, line, why):
    bob("gear/give sword"), bob("gear/give knife"), bob("gear/wield sword"), bob("gear/wield knife also")
    staff(f"condition/add Bob={injury}")
    ann("combat/start Bob")
    assert why in bob.refused(line)


def test_holly_strike_is_soaked():
    ring = ring_of(fae(**{"dragons ire": 4, "fae": 1}), fae(stamina=5))
    ring.turn("cast holly strike realms=fae target=Bob", hits(3, 5), hits(2, 5))
    assert ring.sheet(BOB).wounds == Wounds(aggravated=1)


@pytest.mark.parametrize("is_performed", [False, True])
def test_a_storyteller_sets_the_level_of_a_declared_bunk(pair, ann, bob, staff, is_performed):
    bob("stat wayfare=2 fae=1 kith=boggan"), ann("combat/start Bob")
    bob("cast quicksilver realms=fae 1 bunk=5:I blink")
    if is_performed:
        ann("combat/pass")
    assert "(it was 5)" in staff("cast/level Bob=1")
    if not is_performed:
        ann("combat/pass")
    assert "difficulty 7" in ann("combat/dodge")


def test_dice_held_back_under_fire_can_dodge():
    ring = ring_of(fae("rapier", dexterity=4, melee=4, dodge=2), fae("light pistol"))
    ring.do(BOB, "attack")
    said = ring.do(ANN, "attack reserve 2")
    assert "with 4 dice, holding 2 back" in said and "Ann dodges: 2 dice" in said


def test_dice_that_no_defense_can_use_come_with_a_warning():
    ring = ring_of(fae("rapier", dexterity=4, melee=4, dodge=2), fae("light pistol"))
    ring.do(BOB, "attack")
    assert "No defense can use them" in ring.do(ANN, "attack dice 6")


@pytest.mark.parametrize(
    ("attacker", "move"),
    [(fae("chimerical staff", melee=4), "sweep"), *((fae(labels={"kind": "chimera"}), m) for m in ("grapple", "slam"))],
)
def test_the_chimerical_cannot_touch_a_mortal_or_be_parried_by_one(attacker, move):
    ring = ring_of(attacker, fae("bat", labels=MORTAL), distance=1)
    said = ring.turn(move, hits(5, 5), bob="parry")
    bob = ring.state(BOB)
    assert "passes through" in said and "Bob parries" not in said and "off balance" not in said
    assert (bob.prone, bob.held_by) == (False, None)


def test_a_dolorous_weapon_is_real_for_the_whole_turn():
    ring = ring_of(fae("chimerical sword"), fae(labels=MORTAL))
    ring.turn("dolorous dice 4")
    ring.do(ANN, "attack", hits(1, 4), hits(1, 7), hits(0, 3), hits(1, 2), hits(1, 7), hits(0, 3))
    assert ring.sheet(BOB).wounds == Wounds(real=2)


def test_a_botched_ire_takes_all_its_dice_from_a_split():
    ring = ring_of(fae(dexterity=4, brawl=4, remembrance=2), fae(), distance=1)
    ring.do(ANN, "ire", 1, 1)
    ring.turn("attack dice 1")
    seen = len(ring.arena.events)
    ring.do(ANN, "attack")
    rolls = [fact for event in ring.arena.events[seen:] if not event.audience.room for fact in event.facts]
    assert [len(roll.faces) for roll in rolls] == [1, 4]


def test_an_unleashing_suffers_the_fights_penalties():
    ring = ring_of(fae(wayfare=1, remembrance=2), fae())
    ring.do(ANN, "ire", 1, 1)
    ring.state(ANN).turn.off_balance = True
    said = ring.turn("unleash wayfare=away")
    assert "botched Ire 3 = 2 dice at difficulty 9" in said


def test_a_duel_that_bars_cantrips_bars_those_carried_in(pair, ann, bob, dice):
    ann("stat primal=3 fae=1")
    dice.load(9, 9)
    ann("cast oakenshield realms=fae 1")
    said = ann("duel Bob") + bob("duel/accept")
    assert "effects/end oakenshield" in said and not ann.sheet.in_fight


def test_sneaking_up_gives_surprise_and_the_rear(pair, ann, bob, dice):
    dice.load(10, 10)
    ann("attempt sneak up target=Bob"), bob("attempt/accept")
    assert "Bob is surprised" in ann("combat/start Bob")
    assert "rear" in ann("combat/rear Bob")
    assert not ann.sheet.effects


def test_somebody_caught_sneaking_up_cannot_just_try_again(pair, ann, bob, dice):
    bob("stat perception=3 alertness=3")
    ann("attempt sneak up target=Bob"), bob("attempt/accept")
    assert "has noticed" in ann("attempt sneak up target=Bob") + bob("attempt/accept")
    assert "surprised" not in ann("combat/start Bob")


@pytest.mark.parametrize(("lead", "chase", "escapes"), [(1, 1, False), (2, 1, True)])
def test_running_after_somebody_who_flees_is_a_pursuit(lead, chase, escapes):
    ring = ring_of(fae(dexterity=4), fae(dexterity=1))
    said = ring.turn("move", hits(lead, 4), hits(chase, 7), bob="flee")
    assert "0 yards" not in said and bool(ring.state(BOB).out) == escapes


def test_a_botched_dodge_finds_no_cover():
    ring = ring_of(fae("light pistol"), fae(), distance=10, extra={"terrain": "near"})
    ring.do(BOB, "dodge")
    ring.do(ANN, "attack", hits(0, 6), 1)
    assert (ring.state(BOB).cover, ring.state(BOB).prone) == ("", False)


def test_aim_is_lost_when_its_target_runs():
    ring = ring_of(fae("rifle"), fae(), distance=20)
    ring.turn("aim")
    assert ring.state(ANN).aim == 1
    ring.turn("pass", bob="move away")
    assert ring.state(ANN).aim == 0


def test_a_night_in_a_freehold_heals_a_changeling_once_and_a_mortal_not_at_all(table, pair, ann, bob, staff):
    staff("place freehold"), bob("stat kind=mortal"), bob("hurt 2 real"), ann("hurt 3 chimerical")
    ann("glamour/rest")
    assert ann.sheet.wounds == Wounds(chimerical=2)
    table.wait(0), table.wait(DAY)
    assert (ann.sheet.wounds, bob.sheet.wounds) == (Wounds(chimerical=1), Wounds(real=2))
    ann.refused("glamour/rest")


def test_time_without_air_adds_up_to_a_death(table, pair, ann, staff):
    assert "holds out" in staff("hazard Ann=drowning seconds=110")  # Stamina 3 holds for 120.
    assert "Ann dies in 2 minutes" in staff("hazard Ann=drowning seconds=91") + ann.heard()
    assert ann.sheet.wounds == Wounds(real=7) and "heals in" not in ann("health")
    staff("hazard Ann=drowning seconds=119")
    assert not ann.sheet.death
    staff("hazard Ann=drowning seconds=1")
    assert ann.sheet.death == "banal"


def test_air_ends_it_and_a_fight_counts_its_turns(pair, ann, bob, staff):
    staff("chargen/approve Ann"), staff("hazard Ann=drowning seconds=120")
    staff("combat/start Ann vs Bob")
    bob("combat/pass"), ann("combat/pass")
    assert ann.sheet.wounds == Wounds(real=1)
    ann.refused("hazard air")
    staff("hazard Ann=air"), staff("combat/stop")
    assert "heals in" in ann("health")


def test_a_player_can_come_up_from_their_own_dive(pair, ann, staff):
    staff("chargen/approve Ann"), ann("hazard drowning seconds=10"), ann("hazard air")
    assert not ann.sheet.effects


def test_iron_is_felt_when_it_is_drawn():
    ring = ring_of(fae("-iron knife"), fae())
    assert "cold iron" not in ring.told()
    assert ring.turn("draw iron knife").count("Bob can feel cold iron, in the hands of Ann") == 1


def test_a_great_sword_is_no_easier_to_throw_than_to_swing():
    assert "difficulty 7" in ring_of(fae("great sword"), fae()).odds("throw")


def test_a_thrown_javelin_lies_where_it_fell():
    ring = ring_of(fae("javelin"), fae(), distance=25)
    ring.turn("attack")
    assert "25 yards off" in ring.refused("draw javelin")
    assert "towards Bob" in ring.turn("attack")


def test_iron_arrows_and_a_chimerical_horse():
    ring = ring_of(fae("long bow", "iron arrows"), fae("chimerical horse"), distance=10)
    assert ring.state(BOB).mounted
    ring.turn("attack", hits(1, 6), hits(1, 4))
    assert ring.sheet(BOB).wounds == Wounds(aggravated=1, chimerical=1)
    assert not ring_of(fae(), fae("chimerical horse", labels=MORTAL)).state(BOB).mounted


def test_willpower_buys_no_damage(pair, ann):
    assert "no damage or soak" in ann.refused("roll/damage/wp 3")


@pytest.mark.parametrize(
    ("kit", "spare", "words", "deed"),
    [
        ((), None, "", "reload"),
        ((), None, "reserve 2", "reload"),
        ((), 0, "", "towards"),
        (("horse",), 3, "", "dismount"),
    ],
)
def test_a_plain_attack_is_enough_with_an_empty_crossbow(kit, spare, words, deed):
    archer = fae("crossbow", *kit)
    ring = ring_of(gear.with_item(archer, replace(archer.gear[0], loaded=0, spare=spare)), fae(), distance=30)
    assert "reserve 2" in ring.told()
    assert deed in ring.turn(f"attack {words}")


def test_the_wyrd_makes_a_sap_real():
    ring = ring_of(fae("chimerical club", melee=4), fae(labels=MORTAL), distance=1)
    ring.turn("wyrd", hits(4, 4))
    ring.turn("sap", hits(4, 4))
    assert ring.sheet(BOB).condition("unconscious")


def test_a_sleeping_fae_self_is_past_chimerical_harm():
    ring = ring_of(fae("chimerical sword"), replace(fae(), forgotten=True))
    assert "passes through" in ring.turn("attack", hits(3, 6))
