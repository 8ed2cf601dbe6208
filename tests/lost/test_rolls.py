import pytest

from evennia_changeling.world.mechanics.prose import HOUR
from tests.dice import hits


@pytest.mark.parametrize(
    ("line", "faces", "result"),
    [
        ("roll 4", [7, 8, 1, 1], "1 success."),
        ("roll 2", [10, 9, 10, 8], "[10 9, again 10 8]: 4 successes."),
        ("roll/9 2", [9, 8, 9, 2], "[9 8, again 9 2]: 3 successes."),
        ("roll/8 1", [8, 7], "[8, again 7]: 1 success."),
        ("roll/noagain 1", [10], "[10]: 1 success."),
        ("roll/rote 3", [8, 2, 3, 10, 4, 9], "[8 2 3, rote 10 4, again 9]: 3 successes."),
        ("roll 5", hits(5, 5), "5 successes, exceptional success."),
        ("roll 0", [9], "a chance die [9]: 0 successes, failure."),
        ("roll/8 2-5", [10], "a chance die [10]: 1 success."),
        ("roll/rote chance", [1], "[1]: 0 successes, dramatic failure."),
        ("roll/rote 0", [5, 10], "[5, rote 10]: 1 success."),
        ("+ROLL / WP  Wits + comp − 1", hits(2, 6), "Wits 2 + Composure 2 - 1 + Willpower 3 = 6 dice"),
    ],
)
def test_the_dice_rules(ann, dice, line, faces, result):
    dice.load(faces)
    assert result in ann(line)


@pytest.mark.parametrize(
    ("setup", "pool", "working"),
    [
        ("stat int=4", "int+occult", "- unskilled 3 = 1 die"),
        ("stat str=4", "str+brawl", "- unskilled 1 = 3 dice"),
        ("stat occult=1 specialty=occult:Old Maps", "int+occult+old maps", "Specialty (Old Maps) 1 = 4 dice"),
        ("stat occult=1 specialty=occult(Maps)", "int+occult(maps)", "Specialty (Maps) 1 = 4 dice"),
        ("hurt 4 bashing", "str+dex", "Dexterity 2 = 4 dice"),
        ("hurt 6 lethal", "str+dex", "- wounds 2 = 2 dice"),
        ("hurt 6 lethal", "5", "Odds for 5 dice"),
        ("condition/add confused", "wits+composure", "- Confused 2 = 2 dice"),
        ("condition/add confused", "str+dex", "= 4 dice"),
        ("condition/add distracted", "wits+composure", "- Distracted 2"),
        ("condition/add withdrawn", "pre+man", "- Withdrawn 2"),
        ("condition/add withdrawn", "wits+composure", "= 4 dice"),
        ("condition/add broken", "resolve+composure", "- Broken 2"),
        ("condition/add broken", "pre+intimidation+6", "- Broken 5 = 2 dice"),
        ("condition/add numb", "str+sta", "- Numb 2"),
        ("condition/add numb", "str+wyrd", "= 3 dice"),
    ],
)
def test_the_sheet_shapes_the_pool(ann, setup, pool, working):
    ann(setup)
    assert working in ann(f"odds {pool}")


def test_willpower_is_spent_by_rolling_and_not_by_asking(ann, dice):
    ann("odds/wp 1")
    dice.load(hits(0, 4))
    assert "Willpower 3/4" in ann("roll/wp 1")
    ann("spend 3 wp")
    assert "cannot spend 1 Willpower" in ann.refused("roll/wp 1")


def test_a_hundred_dice_is_the_limit(ann, dice):
    dice.load(hits(0, 100))
    ann("roll 100")
    assert "100 dice" in ann.refused("roll 101")
    ann.refused("roll/wp 98")


def test_the_room_sees_dice_but_not_ratings(ann, bob, dice):
    ann("condition/add confused")
    dice.load(hits(1, 2))
    ann("roll wits+composure")
    assert bob.heard().endswith("Ann rolls Wits + Composure = 2 dice [8 2]: 1 success.")


@pytest.mark.parametrize(
    ("line", "who_sees"),
    [
        ("roll 1", "Ann Bob Cat Sage"),
        ("roll/private 1", "Ann Sage"),
        ("roll/to Bob=1", "Ann Bob Sage"),
        ("roll/blind 1", "Sage"),
    ],
)
def test_audiences_hold_on_screen_and_in_the_ledger(table, ann, bob, staff, dice, line, who_sees):
    everyone = [ann, bob, table.player("Cat"), staff]
    dice.load(9)
    own = ann(line)
    screens = [own, *(player.heard() for player in everyone[1:])]
    for player, screen in zip(everyone, screens, strict=True):
        later = player(f"ledger {own.entry}") + player("ledger Ann") + player("ledger all")
        assert ("[9]" in screen) == ("[9]" in later) == (player.character.key in who_sees)


def test_an_extended_roll_has_as_many_rolls_as_the_unmodified_pool(ann, dice):
    dice.load(hits(2, 3))
    assert "2 of 7 successes after 1 roll, with 1 left" in ann("roll/extended wits+1=7")
    dice.load(hits(4, 6))
    assert "6 of 7 successes after 2 rolls: out of rolls" in ann("roll/extended/wp")
    ann.refused("roll/extended")
    dice.load(hits(2, 2))
    assert "done" in ann("roll/extended wits target=2")
    ann("condition/add distracted")
    assert "cannot take extended actions" in ann.refused("roll/extended wits=5")


def test_a_contest_waits_for_the_other_player_and_rerolls_ties(ann, bob, dice):
    ann("roll/contest Bob=wits vs resolve")
    assert "roll/accept" in bob.heard()
    dice.load(hits(1, 2), hits(1, 5), hits(0, 2), hits(2, 5))
    seen = bob("roll/accept/wp")
    assert "A tie, so both roll again" in seen
    assert "Bob wins by 2 successes" in seen
    assert "Wits 2" not in seen
    assert bob.sheet.willpower_spent == 1


def test_a_challenge_can_be_declined_or_lapse(table, ann, bob):
    ann("roll/contest Bob=wits")
    assert "declines" in bob("roll/decline")
    ann("roll/contest Bob=wits")
    table.wait(HOUR)
    assert "lapses" in ann.heard()
    bob.refused("roll/accept")


def test_a_resisted_roll_subtracts_the_trait(ann, bob, staff, dice):
    dice.load(hits(1, 3))
    assert "6 - resistance 3 = 3 dice" in ann("roll/resist 6 vs 3")
    dice.load(hits(1, 4))
    assert "- Bob's composure 2 = 4 dice" in staff("roll/resist Ann,Bob=6 vs composure")
