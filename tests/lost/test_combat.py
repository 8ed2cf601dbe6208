"""Lost's combat and health rules."""

import pytest

from evennia_changeling.world.mechanics.lost.tracks import HealthTrack
from evennia_changeling.world.mechanics.prose import DAY, MINUTE
from tests.dice import hits
from tests.lost.fighting import FIGHTER, square_up

PLAIN = "bleeding=off freezing=off lasting_injuries=off"


@pytest.mark.parametrize(
    ("weapon", "damage", "initiative", "dice_1e", "rounds"),
    [
        ("brass knuckles", 0, 0, 1, 0),
        ("knife", 0, -1, 1, 0),
        ("baton", 1, -1, 2, 0),
        ("rapier", 1, -2, 2, 0),
        ("machete", 2, -2, 2, 0),
        ("spear", 2, -2, 3, 0),
        ("sword", 3, -3, 3, 0),
        ("fire axe", 3, -4, 3, 0),
        ("light revolver", 1, 0, 2, 6),
        ("heavy revolver", 2, -2, 3, 6),
        ("light pistol", 1, 0, 2, 18),
        ("heavy pistol", 2, -2, 3, 8),
        ("small smg", 1, -2, 2, 31),
        ("shotgun", 3, -4, 4, 6),
        ("assault rifle", 3, -3, 4, 43),
        ("rifle", 4, -5, 5, 6),
        ("crossbow", 2, -5, 3, 1),
    ],
)
def test_the_weapon_chart(ann, bob, dice, weapon, damage, initiative, dice_1e, rounds):
    assert f"Ann {16 + initiative}, Bob 7" in square_up(dice, ann, bob, weapon, terms=PLAIN)
    dice.load(hits(2, 6 if rounds else 5))
    ann("combat/attack")
    assert bob.sheet.health == HealthTrack(lethal=2 + damage)
    assert ann.sheet.gear[0].loaded == max(0, rounds - 1)
    ann("combat/stop"), bob("combat/stop"), ann("gear/reload")
    dice.load(10, 1)
    ann("combat/start Bob=first_edition=on")
    assert f"+ {weapon} {dice_1e}" in ann("combat/odds Bob")


@pytest.mark.parametrize(
    ("weapon", "armor", "part", "pool", "successes", "track"),
    [
        ("heavy pistol", "kevlar vest", "", 6, 3, HealthTrack(3, 1)),
        ("light pistol", "flak jacket", "", 6, 2, HealthTrack(1, 0)),
        ("light pistol", "riot gear", "", 6, 1, HealthTrack(1, 0)),
        ("light pistol", "kevlar vest", "leg", 4, 1, HealthTrack(0, 2)),
        ("light pistol", "plate", "head", 1, 1, HealthTrack(0, 2)),
        ("light pistol", "helmet", "head", 1, 1, HealthTrack(1, 0)),
        ("sword", "chainmail", "", 6, 2, HealthTrack(0, 2)),
        ("rapier", "hard leather", "", 6, 2, HealthTrack(0, 2)),
        ("", "plate", "", 6, 4, HealthTrack()),
    ],
)
def test_armor(ann, bob, dice, weapon, armor, part, pool, successes, track):
    square_up(dice, ann, bob, weapon, armor, PLAIN)
    dice.load(hits(successes, pool))
    ann(f"combat/attack Bob={part}")
    assert bob.sheet.health == track


@pytest.mark.parametrize(
    ("weapon", "terms", "options", "working"),
    [
        ("", "", "allout", "+ all-out 2 - Defense 1 = 7 dice"),
        ("", "", "wp torso", "+ Willpower 3 - torso 1"),
        ("", "", "arm", "- arm 2"),
        ("", "", "heart", "- heart 3"),
        ("", "", "hand", "- hand 4"),
        ("", "", "eye", "- eye 7"),
        ("", "distance=20", "charge", "= 5 dice"),
        ("", "distance=20", "", "the option 'charge' goes twice as far"),
        ("knife", "", "throw", "Dexterity 3 + Athletics 0 - unskilled 1 - Defense 1"),
        ("light pistol", "distance=20", "", "Firearms 3 = 6 dice"),
        ("light pistol", "distance=40", "", "- range 1"),
        ("light pistol", "distance=80", "", "- range 2"),
        ("light pistol", "distance=81", "", "that attack reaches 80"),
        ("light pistol", "", "burst", "has no autofire"),
        ("small smg", "", "burst", "+ autofire 1"),
        ("small smg", "", "fullauto", "+ autofire 3"),
        ("", "", "hed", "Did you mean head?"),
    ],
)
def test_attack_modifiers(ann, bob, dice, weapon, terms, options, working):
    square_up(dice, ann, bob, weapon, terms=terms)
    assert working in ann.refused(f"combat/odds Bob={options}")


def test_first_edition_takes_armor_off_the_pool_and_athletics_out_of_defense(ann, bob, dice):
    bob("stat athletics=3")
    square_up(dice, ann, bob, "sword", "reinforced clothes", f"first_edition=on {PLAIN}")
    dice.load(hits(2, 7))
    assert "+ sword 3 - armor 1 - Defense 1 = 7 dice" in ann("combat/attack Bob")
    assert bob.sheet.health == HealthTrack(lethal=2)


def test_a_weapon_too_heavy_cover_and_lying_prone(ann, bob, dice):
    square_up(dice, ann, bob, "shotgun", terms="distance=10")
    ann("stat str=2"), ann("combat/pass"), bob("combat/prone"), bob("combat/cover 3")
    assert "- target's Knocked Down 2 - too heavy 1 - concealment 3" in ann("combat/odds Bob")
    assert "+ target's Knocked Down 2" in ann("combat/odds Bob=unarmed")


@pytest.fixture
def cat(table, ann, bob, dice):
    """Round 2 of a fight in the order Ann, Cat, Bob."""
    bob("stat athletics=2")
    square_up(dice, ann, bob, "small smg", terms=PLAIN)
    cat = table.player("Cat")
    cat(FIGHTER)
    dice.load(5)
    cat("combat/join Ann")
    ann("combat/pass"), bob("combat/pass")
    return cat


def test_defense_drops_with_each_use_and_returns_each_turn(ann, bob, cat, dice):
    dice.load(hits(0, 3), hits(0, 4))
    assert "- Defense 3" in ann("combat/attack Bob=unarmed")
    assert "- Defense 2" in cat("combat/attack Bob")
    bob("combat/pass")
    assert "- Defense 3" in ann("combat/odds Bob=unarmed")


def test_autofire_spends_rounds_and_rolls_for_each_target(ann, cat, dice):
    dice.load(hits(0, 7), hits(0, 7))
    assert ann("combat/attack Bob,Cat=spray").count("- extra targets 1") == 2
    assert "Rounds 21/31" in ann("gear")
    ann.refused("combat/odds Bob,Cat=burst")


def test_delaying(ann, bob, cat):
    assert "Waiting for Cat" in ann("combat/delay Cat")
    assert "Waiting for Ann" in cat("combat/pass")
    ann.refused("combat/delay")


def test_aiming_adds_up_to_three_but_not_to_autofire(ann, bob, dice):
    square_up(dice, ann, bob, "small smg")
    for _ in range(4):
        ann("combat/aim Bob"), bob("combat/pass")
    assert "+ aim 3" in ann("combat/odds Bob")
    assert "aim" not in ann("combat/odds Bob=burst")


def test_dodging_rolls_twice_defense_and_all_out_gives_it_up(ann, bob, dice):
    bob("stat athletics=2")
    square_up(dice, ann, bob)
    ann("combat/pass"), bob("combat/dodge")
    dice.load(hits(3, 8), hits(2, 6))
    assert "for 1 bashing" in ann("combat/attack Bob=allout")
    assert "Defense" not in bob("combat/odds Ann")


def test_a_defender_who_asks_is_asked(ann, bob, dice):
    bob("combat/stance ask")
    square_up(dice, ann, bob)
    assert "Waiting for Bob to answer" in ann("combat/attack Bob")
    assert "combat/brace" in bob("combat")
    dice.load(hits(0, 3))
    assert "Willpower 5/6" in bob("combat/brace")


def test_a_crossbow_takes_three_turns_to_reload(ann, bob, dice):
    square_up(dice, ann, bob, "crossbow")
    dice.load(hits(0, 6))
    ann("combat/attack Bob")
    for _ in range(3):
        bob("combat/pass")
        assert "is empty" in ann.refused("combat/attack Bob")
        ann("combat/reload")
    assert ann.sheet.gear[0].loaded == 1


def test_surprise_costs_the_first_turn_and_its_defense(ann, bob, dice):
    ann("stat stealth=1")
    dice.load(hits(1, 3), hits(0, 4), 1, 10)
    assert "Bob is surprised, and cannot act" in ann("combat/start Bob=ambush=Ann")
    assert "Defense" not in ann("combat/odds Bob")
    ann("combat/pass")
    assert "- Defense 2" in ann("combat/odds Bob")


@pytest.mark.parametrize(
    ("part", "faces", "tilt"),
    [
        ("arm", hits(1, 3), "Arm Wrack"),
        ("leg", hits(1, 3), "Leg Wrack"),
        ("eye", [10], "Blinded"),
        ("head", hits(2, 2), "Stunned"),
    ],
)
def test_tilts(ann, bob, dice, part, faces, tilt):
    square_up(dice, ann, bob, "sword", terms=f"head_shots=off {PLAIN}")
    dice.load(faces)
    seen = ann(f"combat/attack Bob={part}")
    assert f"Bob suffers {tilt}" in seen
    assert ("Round 2" in seen) == (tilt == "Stunned")


def test_a_grapple_from_grab_to_restraint_and_out(ann, bob, dice):
    square_up(dice, ann, bob)
    dice.load(hits(1, 5))
    assert "locked in a grapple" in ann("combat/grapple Bob")
    bob.refused("combat/attack Ann"), bob.refused("combat/flee")
    dice.load(hits(1, 6), hits(1, 6), hits(2, 6), hits(1, 6))
    bob("combat/wrestle damage")
    assert ann.sheet.health == HealthTrack(bashing=2)
    ann.refused("combat/wrestle restrain")
    dice.load(hits(5, 6), hits(0, 6))
    assert "Bob suffers Immobilized" in ann("combat/wrestle hold restrain")
    ann("combat/pass")
    dice.load(10)
    assert "Bob is loose" in bob("combat/wrestle")


@pytest.mark.parametrize(
    ("move", "words"), [("break", "breaks free"), ("disarm", "loses hold"), ("prone", "Knocked Down")]
)
def test_the_winner_of_a_grapple_chooses_a_move(ann, bob, dice, move, words):
    square_up(dice, ann, bob, "knife")
    dice.load(hits(1, 5), hits(1, 6), hits(0, 6))
    ann("combat/grapple Bob")
    assert "Waiting for Bob to choose a move" in bob("combat/wrestle")
    assert words in bob(f"combat/wrestle {move}")


def test_a_full_track_of_bashing_rolls_stamina_to_stay_awake(table, ann, bob, dice):
    square_up(dice, ann, bob)
    bob("hurt 8 bashing")
    dice.load(hits(0, 3))
    assert "Bob falls unconscious" in ann("combat/pass")
    assert "The fight is over" in ann("combat/spare")
    table.wait(15 * MINUTE)
    assert "Bob comes to" in bob.heard()


def test_the_dying_sink_and_a_killing_suggests_a_breaking_point(table, ann, bob, staff, dice):
    bob(FIGHTER), bob("hurt 7 lethal"), ann(FIGHTER), ann("gear/give knife"), ann("gear/wield knife")
    cat = table.player("Cat")
    dice.load(10, 1, 1)
    staff("combat/start Ann vs Bob,Cat=dying=turn")
    dice.load(hits(1, 5))
    assert "bp/call Ann=killing" in ann("combat/attack Bob")
    assert staff("bp/call Ann=killing").entry
    cat("combat/pass")
    assert bob.sheet.health == HealthTrack(0, 7, 1)
    dice.load(hits(1, 6))
    assert "Bob is stable" in ann("combat/treat Bob")
    cat("combat/pass")
    assert bob.sheet.health == HealthTrack(0, 7, 1)


def test_a_players_death_needs_a_storytellers_word(table, ann, bob, staff):
    assert "at death's door" in ann("hurt 7 aggravated")
    bob.refused("health/death Ann"), ann.refused("health/death Ann")
    assert "Ann is dead" in staff("health/death Ann")
    table.npc("Thug")
    assert "Thug is dead" in staff("hurt Thug=7a")
    table.house_rules(lost={"confirm_death": False})
    assert "Bob is dead" in bob("hurt 7a")


@pytest.mark.parametrize("rate", [1, 4])
def test_wounds_heal_rightmost_first_over_real_time(table, ann, rate):
    table.house_rules(lost={"healing_rate": rate})
    ann("hurt 1a"), ann("hurt 2l"), ann("hurt 2b")
    for wait, track in (
        (29 * MINUTE, (1, 2, 1)),
        (MINUTE + 4 * DAY, (0, 0, 1)),
        (7 * DAY - 1, (0, 0, 1)),
        (1, (0, 0, 0)),
    ):
        table.wait(wait / rate)
        assert ann.sheet.health == HealthTrack(*track)


def test_a_stunned_grappler_loses_the_contest_unrolled(ann, bob, staff, dice):
    square_up(dice, ann, bob)
    dice.load(hits(1, 5))
    ann("combat/grapple Bob"), bob("combat/pass"), staff("condition/add Bob=stunned")
    dice.load(hits(1, 6))
    assert "Ann holds Bob fast" in ann("combat/wrestle hold")
    assert not bob.sheet.condition("stunned")


def test_the_dead_do_nothing(ann, staff):
    ann("clarity/hurt 1 mild"), ann("hurt 7a"), staff("health/death Ann")
    for line in ("bp/roll 3", "touchstone/visit", "spend glamour=1", "roll 1"):
        assert "is dead" in ann.refused(line)
