import pytest

from evennia_changeling.world.data.rulebook import assemble
from tests.dice import hits

PREMADES = [name for rules in assemble().rulesets.values() for name in rules.charts.premades]


@pytest.mark.parametrize("name", PREMADES)
def test_every_ready_made_character_is_legal(ann, name):
    ann(f"chargen/ready {name}")
    assert "is submitted" in ann("chargen/submit")


def test_chargen_says_what_is_spent_left_and_missing(ann):
    ann("chargen/ready doorman")
    ann("stat brawl=5 crafts=0 seeming=")
    page = ann("chargen")
    assert "Physical Skills 12 of 11 1 too many" in page
    assert "Mental Skills: spend 2 more" in page
    assert "stat seeming=" in ann.refused("chargen/submit")


def test_the_seemings_free_dot_must_be_in_its_own_attributes(ann):
    ann("chargen/ready doorman")
    assert "The free dot is counted in Strength" in ann("chargen")
    ann("stat strength=1 dexterity=5 presence=1 manipulation=3")
    ann.refused("chargen/submit")
    ann("stat seeming=darkling contracts=")
    ann("contract/add read lucidity, portents, overpowering dread, fae cunning, red revenge, skinmask")
    assert "Nothing is missing" in ann("chargen")


def test_wyrd_costs_five_merit_dots_up_to_three(ann):
    ann("stat wyrd=3")
    assert "Merits and Wyrd 10 of 10" in ann("chargen")
    ann("stat wyrd=4")
    assert "Wyrd is 1 above" in ann("chargen")


def test_submit_reject_and_approve(ann, staff):
    ann("chargen/ready doorman")
    ann("chargen/submit")
    assert "Ann" in staff("chargen/queue")
    staff.refused("chargen/reject Ann")
    staff("chargen/reject Ann=Name your touchstone")
    assert "Name your touchstone" in ann("chargen")
    ann("chargen/submit")
    assert "a draft again" in ann("stat needle=Bully")
    assert "No sheets" in staff("chargen/queue")
    staff("sheet Ann"), staff("chargen/approve Ann")
    assert ann.sheet.status == "approved"


def test_a_game_can_require_approval_before_play(table, ann, staff, dice):
    table.house_rules(game={"approval_required": True})
    assert "approves characters before play" in ann.refused("roll 1")
    ann.refused("bp/roll 1")
    ann("stat wits=3")
    staff("chargen/approve Ann")
    dice.load(hits(1, 1))
    assert "1 success" in ann("roll 1")


def test_five_beats_make_an_xp(ann, bob, staff):
    assert "makes 1 XP: Beats 2, XP 1" in staff("xp/award here=7 beats for the masque")
    assert (bob.sheet.beats, bob.sheet.xp) == (2, 1)


@pytest.mark.parametrize(
    ("what", "cost"),
    [
        ("wits", 4),
        ("wits=4", 8),
        ("occult", 2),
        ("specialty=brawl:Bars", 1),
        ("allies", 1),
        ("grounded", 3),
        ("wyrd", 5),
    ],
)
def test_xp_buys_at_the_listed_costs(table, ann, staff, what, cost):
    table.house_rules(game={"reviewed_spends": []})
    ann("stat brawl=1 court=spring mantle=3")
    staff("chargen/approve Ann")
    staff(f"xp/award Ann={cost}")
    assert f"for {cost} XP: XP 0" in ann(f"xp/buy {what}")
    assert "xp/buy" in ann("ledger kind=xp")
    assert "has XP 0" in ann.refused("xp/buy stealth")


def test_an_icon_is_granted_not_bought(ann, staff):
    staff("xp/award Ann=9")
    ann.refused("xp/buy icon")
    ann("spend willpower=2")
    seen = staff("xp/award Ann=1 icon")
    assert "Clarity 5/5" in seen
    assert "Willpower 4/4" in seen


def test_staff_are_shown_what_a_draft_picked_up_in_play(ann, staff):
    ann("chargen/ready night nurse"), staff("xp/award Ann=6 beats"), ann("xp/buy mantle"), ann("gear/give rifle")
    for line in ("chargen/check Ann", "chargen/approve Ann"):
        assert "Beyond the budgets, it has: Mantle +1, Beats 1, reinforced clothes, rifle." in staff(line)


def test_an_approved_player_cannot_farm_breaking_points(ann, staff):
    staff("chargen/approve Ann")
    assert "storyteller's call" in ann.refused("bp/roll 40")
    assert "storyteller's call" in ann.refused("bp/set pool=4 armor=10")
