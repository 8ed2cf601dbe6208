"""Skirmish as players and staff type it."""

import pytest

from evennia_changeling.world.mechanics.prose import HOUR
from tests.skirmish.ring import roll


def start(dice, ann, terms=""):
    dice.load(roll(3), roll(2))
    assert "Waiting for Ann to act" in ann(f"combat/start Bob={terms}")


def test_the_vampire_and_the_werewolf(dice, ann, bob):
    ann("stat species=vampire str=6 dex=7 con=4")
    bob("stat species=werebeast str=8 dex=7")

    dice.load(roll(5, 7), roll(3, 7))
    seen = ann("combat/start Bob")
    assert "Ann rolls initiative: Dexterity 7 = 7 dice [8 8 8 8 8 2 2]: 5 successes" in seen
    assert "Bob rolls initiative = 7 dice [8 8 8 2 2 2 2]: 3 successes" in seen
    assert "Round 1. Waiting for Ann to act" in seen

    dice.load(roll(4, 6), roll(6, 7))
    seen = ann("combat/attack Bob:throws a punch.")
    for words in ("Ann throws a punch.", "Strength 6 = 6 dice [8 8 8 8 2 2]: 4 successes", "6 successes", "misses Bob"):
        assert words in seen

    dice.load(roll(7, 8), roll(4, 7))
    seen = bob("combat/attack Ann=claws:rakes at her.")
    for words in ("Strength 8 = 8 dice [8 8 8 8 8 8 8 2]: 7 successes", "4 successes", "by 3, less armor 1: 2 damage"):
        assert words in seen
    assert "Round 2. Waiting for Ann to act" in seen
    assert "Health 12/14" in ann("health")
    assert "Health 15/15" in bob("health")


def test_creation_has_thirty_points_and_three_powers_that_suit_the_species(ann):
    assert "30 of 30" in ann("chargen")
    assert "not the human" in ann.refused("stat wings=1")
    ann("stat species=faeryn wings=1 hex=1 veil=1")
    assert "3 powers at most" in ann.refused("stat cleanse=1")
    assert "Drop it first" in ann.refused("stat species=human")
    assert "from 1 to 10" in ann.refused("stat str=11")


@pytest.mark.parametrize(
    ("typed", "mine", "theirs"),
    [
        ("lie", "Charisma 7", "insight: Intelligence 3"),
        ("persua + 0", "Charisma 7", "insight: Intelligence 3"),
        ("stealth", "Dexterity 7", "spot: Perception 3"),
        ("stealth vs int", "Dexterity 7", "Intelligence 3"),
    ],
)
def test_a_contest_outside_a_fight_brings_its_own_answer(dice, ann, bob, typed, mine, theirs):
    ann("stat cha=7 dex=7")
    bob("stat int=3 per=3")
    ann(f"roll/contest Bob={typed}")
    dice.load(roll(3, 7), roll(1, 3))
    seen = bob("roll/accept")
    assert theirs in seen
    assert "Ann wins by 2 successes" in seen
    assert mine in ann.heard()


def test_nobody_can_roll_to_spot_the_invisible(ann, bob):
    bob("stat species=vampire veil=1")
    bob("power veil")
    assert "cannot be seen at all" in ann.refused("roll/contest Bob=spot")


def test_a_defender_is_offered_only_the_defenses_that_apply(dice, ann, bob):
    bob("combat/stance defense=ask")
    start(dice, ann)
    dice.load(roll(2))
    ann("combat/attack Bob=mental")
    assert "answer with combat/resist or combat/endure." in bob.heard()
    assert "takes 2 damage" in bob("combat/endure")


@pytest.mark.parametrize("in_a_scene", [True, False])
def test_criticals_and_the_mental_limit_outlast_the_fight_but_not_the_scene(table, dice, ann, bob, staff, in_a_scene):
    if in_a_scene:
        staff("scene/start The alley")
    start(dice, ann)
    dice.load(roll(5), roll(0))
    ann("combat/attack Bob=mental")
    staff("combat/stop")
    assert "criticals 1" in bob("odds str")
    dice.load(roll(3), roll(2, 4))
    ann("combat/start Bob")
    assert "the limit" in ann.refused("combat/attack Bob=mental")
    staff("combat/stop")
    staff("scene/stop") if in_a_scene else table.wait(HOUR)
    assert "criticals" not in bob("odds str")
    start(dice, ann)
    assert "Odds for mental" in ann("combat/odds Bob=mental")


def test_a_veto_takes_back_the_damage_and_the_critical_but_not_the_turn(dice, ann, bob, staff):
    start(dice, ann)
    dice.load(roll(5), roll(0))
    ann("combat/attack Bob:swings a balloon.")
    assert "Only staff" in bob.refused("veto Ann")
    seen = staff("veto Ann=It was a balloon.")
    assert "Waiting for Bob to act" in bob("combat")
    assert (bob.sheet.wounds, bob.sheet.effects) == (0, ())
    assert "nothing to veto" in staff.refused("veto Ann")
    staff(f"undo {seen.entry}=It was a lead balloon.")
    assert bob.sheet.wounds == 5


def test_a_veto_before_the_defense(dice, ann, bob, staff):
    bob("combat/stance defense=ask")
    start(dice, ann)
    dice.load(roll(5))
    ann("combat/attack Bob")
    staff("veto Ann")
    dice.load(roll(0))
    assert "vetoed: 0 damage" in bob("combat/dodge")
    assert (bob.sheet.wounds, bob.sheet.effects) == (0, ())


def test_a_veto_gives_back_a_spoiled_escape(dice, ann, bob, staff):
    start(dice, ann)
    ann("combat/flee")
    dice.load(roll(2), roll(0))
    bob("combat/attack Ann")
    staff("veto Bob")
    ann("combat/flee")
    assert "Ann has fled" in bob("combat/pass")


def test_a_storyteller_can_bar_one_fighters_escape(dice, ann, bob, staff):
    start(dice, ann)
    staff("condition/add Ann=cornered")
    assert "is Cornered, and cannot flee" in ann.refused("combat/flee")


def test_a_fight_ends_by_submission_or_by_agreement(dice, ann, bob):
    start(dice, ann)
    assert "It ends if Bob" in ann("combat/stop")
    bob("combat/stop")
    assert not ann.sheet.in_fight
    start(dice, ann)
    assert "The fight is over" in bob("combat/surrender")


def test_neither_a_bystander_nor_a_latecomer_can_help(dice, ann, bob, cat):
    cat("stat blessing=1")
    start(dice, ann)
    assert "nobody outside it can affect" in cat.refused("power blessing=Ann")
    dice.load(roll(5))
    assert "until round 6" in cat("combat/join Ann")
    cat.refused("power blessing=Ann")
    assert "until the fight is over" in cat.refused("treat Ann")


def test_a_power_outside_a_fight(dice, ann, bob):
    ann("stat read mind=1 fire bolt=1")
    assert "combat/start" in ann.refused("power fire bolt=Bob")
    dice.load(roll(2), roll(1))
    assert "one thought or memory" in ann("power read mind=Bob")
    assert "the limit" in ann.refused("power read mind=Bob")


def test_a_quick_npc_is_made_from_pools(staff):
    staff("npc/create bouncer=skirmish")
    staff("npc/set bouncer/attack pool=7 defense pool=3 health pool=14 magic pool=2")
    staff("npc/spawn bouncer")
    seen = staff("sheet bouncer")
    for words in ("Strength 7", "Perception 7", "Dexterity 3", "Intelligence 2", "Health 14/14"):
        assert words in seen


def test_the_hidden_move_unseen(dice, ann, bob):
    start(dice, ann)
    dice.load(roll(3), roll(0))
    ann("combat/hide")
    bob("combat/pass")
    assert "to 6 meters" in ann("combat/back 6")
    assert "meters" not in bob.heard() + bob("combat")
