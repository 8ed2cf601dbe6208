"""What a veteran types without thinking, and the traps that it must not spring."""

import re

import pytest
from evennia.utils.create import create_object

from tests.dice import hits


def test_prove_shows_one_true_line(table, ann, bob, staff):
    cat = table.player("Cat")
    ann("stat wits=4 status (police)=2 seeming=ogre")
    assert "is a draft" in ann("prove wits=Bob")
    staff("chargen/approve Ann"), bob.heard()
    ann("prove wits at least 3=Bob")
    assert re.fullmatch(r"\[#\d+\] Ann proves to Bob: Wits at least 3.", bob.heard()) and not cat.heard()
    assert "Nobody was told" in ann.refused("prove wits 5=Bob")
    ann("prove status (police)"), ann("prove seeming=here")
    assert "Status (police) 2." in (seen := cat.heard()).replace("Police", "police") and "Seeming: Ogre" in seen


@pytest.mark.parametrize(
    ("ruleset", "faces", "seen"),
    [("lost", [7], "initiative is 11"), ("dreaming", [4, 3], "1 success"), ("skirmish", None, "initiative")],
)
def test_init_needs_no_fight(ann, bob, dice, ruleset, faces, seen):
    ann(f"chargen {ruleset}")
    if ruleset == "dreaming":
        ann("stat alertness=1")
    dice.load(faces) if faces else dice.run_free()
    ann("init")
    assert seen in bob.heard() and not ann.sheet.in_fight


def test_a_switch_can_be_shortened_when_only_one_fits(ann, bob, dice):
    dice.load(7)
    assert "privately" in ann("roll/priv 1") and not bob.heard()
    assert "cannot be submitted yet" in ann("chargen/sub")
    assert "/start or /stop" in ann.refused("scene/st")
    assert "no switch" in ann.refused("roll/p 1")


def test_a_player_contests_an_npc_but_does_not_weaken_it(ann, bob, staff, dice):
    staff("npc/spawn briarwolf")
    staff.go(staff.table.new_room("Far"))
    assert "is a draft" in ann.refused("roll/contest Briarwolf=2 vs wits+composure")
    staff("chargen/approve Ann")
    assert "its own traits" in ann.refused("roll/contest Briarwolf=2 vs wits-4")
    dice.load(hits(2, of=2))
    dice.then = lambda sides: 2
    ann("roll/contest Briarwolf=2 vs wits+composure")
    assert "against Briarwolf's wits+composure" in (seen := bob.heard()) and "Ann wins by 2" in seen


def test_a_group_is_paid_as_far_as_it_can_be(table, ann, bob, staff):
    cat = table.player("Cat")
    cat("chargen dreaming"), ann("spend willpower=1")
    assert "Cat is passed over" in staff("xp/award here=3 beats")
    assert (ann.sheet.beats, bob.sheet.beats) == (3, 3)
    assert "no award for Cat" in staff.refused("xp/award Cat=3 beats")
    assert "Bob is passed over" in staff("regain Ann,Bob/willpower=1") and "Willpower 4/4" in ann.heard()


@pytest.mark.parametrize("line", ["+request", "@tel Bob", "+chardelte Ann", "qiut", "+wher", "@dig Palace"])
def test_no_suggestion_does_harm(ann, line):
    assert not re.search("chardelete|quit|destroy", ann(line).partition("available")[2])


def test_the_wrong_rulesets_command_does_not_offer_to_wipe_a_sheet(ann):
    ann("stat wits=3")
    assert "Glamour" in (seen := ann("glamour")) and "chargen" not in seen + ann.refused("banality")


def test_an_exit_hides_a_command_only_when_it_is_typed_bare(table, ann):
    create_object(
        table.settings.BASE_EXIT_TYPECLASS, key="Chargen", location=table.room, destination=table.new_room("Hall")
    )
    assert "Creating Ann" in ann("+chargen") and "Creating Ann" in ann("chargen/check")
    ann("chargen")
    assert ann.character.location.key == "Hall"


def test_help_lists_ones_own_ruleset(ann, staff):
    def listed(player):
        return {word for word in ("touchstone", "unleash", "veto", "where") if word in player("help").split()}

    assert listed(ann) == {"touchstone", "where"} and len(listed(staff)) == 4
    assert "Art" in ann("help unleash")
    ann("chargen dreaming")
    assert listed(ann) == {"unleash", "where"}


def test_stat_says_only_what_changed(ann):
    assert re.search(r"now has Wits 3 \(was 2\)\.$", ann("stat strength=2 wits=3"))
