"""A lent storyteller has a budget, and never overrules staff."""

import re

import pytest
from evennia.utils.create import create_object

from tests.dice import hits


@pytest.fixture
def cat(approved):
    return approved("Cat")


@pytest.fixture
def join(approved, cat, staff):
    def make(name="Ann", premade="night nurse"):
        player = approved(name, premade)
        if "Cat is the storyteller" not in staff("scene"):
            staff("scene/lend Cat")
        player.terms = player("scene/join")
        return player

    return make


def test_joining_says_what_they_may_do(join):
    terms = join().terms
    assert "award you up to 1 XP" in terms
    assert "cannot set traits, give gear, decide a death" in terms


def test_awards_come_out_of_a_budget_for_each_person(table, join, cat, staff):
    ann, bob = join(), join("Bob")
    assert "1 left for Ann" in cat.refused("xp/award Ann=100 xp")
    cat("xp/award Ann=3 beats")
    assert "0.4 left" in cat.refused("xp/award Ann=1 xp")
    assert "Only staff can award icons" in cat.refused("xp/award Bob=1 icon")
    cat("xp/award Ann=2 beats"), cat("xp/award Bob=1 xp")
    ann("scene/leave"), ann("scene/join")
    cat.refused("xp/award Ann=1 beat")
    assert (ann.sheet.xp, bob.sheet.xp) == (1, 1)
    table.house_rules(game={"lent_xp": 3})
    assert cat("xp/award Ann=2 xp").entry


def test_their_calls_and_conditions_pay_from_the_same_budget(join, cat, dice):
    ann = join()
    for _ in range(4):
        cat("bp/call Ann=3"), dice.load(hits(5, of=5), 5), cat("bp/force Ann")
        cat("condition/add Ann=shaken"), cat("condition/resolve Ann=shaken")
    assert (ann.sheet.xp, ann.sheet.beats) == (1, 0)


def test_they_arm_npcs_but_no_player(join, cat, staff):
    join(), staff("npc/spawn thug"), staff("gear/give Ann=rifle")
    for line in ("gear/give Ann=rifle", "gear/ammo Ann/rifle=unlimited", "health/mend Ann=stamina"):
        assert "Only staff" in cat.refused(line)
    assert cat("gear/give Thug=rifle").entry


@pytest.mark.parametrize(
    ("premade", "first", "fatal", "rise"),
    [
        ("doorman", "hurt Ann=8 aggravated", "health/death Ann", "heal Ann=all"),
        ("courier", "hurt Ann=1 real", "hurt Ann=20 real", "heal Ann=all"),
        ("courier", "hurt Ann=7 real", "hazard Ann=poison levels=10 severe=yes", "heal Ann=all"),
        ("night stalker", "hurt Ann=20", "health/death Ann", "condition/remove Ann=destroyed"),
        ("night stalker", "hurt Ann=1", "condition/add Ann=destroyed", "condition/remove Ann=destroyed"),
    ],
)
def test_death_is_staffs_to_decide(join, cat, staff, dice, premade, first, fatal, rise):
    join(premade=premade)
    dice.then = lambda sides: 2
    cat(first)
    assert "only staff can decide" in cat.refused(fatal)
    ruling = staff(fatal).entry
    assert "only staff can decide" in cat.refused(rise)
    assert "needs staff" in cat.refused(f"undo {ruling}=I liked her")


@pytest.mark.parametrize("lent_first", [False, True])
def test_staffs_hidden_call_stays_staffs(approved, cat, staff, dice, lent_first):
    ann = approved("Ann", "night nurse")
    if lent_first:
        staff("scene/lend Cat"), ann("scene/join")
    called = staff("bp/call Cat,Ann=pool=4 hidden=7")
    if not lent_first:
        staff("scene/lend Cat"), ann("scene/join")
    number = re.findall(r"\(call (\d+)\)", " ".join(called.split()))[-1]
    seen = cat.heard() + cat("bp Ann") + cat("bp/calls") + cat("scene/board") + cat(f"ledger {called.entry}")
    for line in ("bp/amend Ann=hidden=0", f"bp/amend {number}=1", "bp/cancel Ann", f"bp/cancel {number}"):
        assert "only staff can change it" in cat.refused(line)
    cat.refused(f"undo {called.entry}=No")
    dice.load(hits(0, of=13))
    staff.heard()
    rolled = cat("bp/force Ann")
    seen += rolled + cat("scene/log") + cat(f"undo {rolled.entry}")
    assert "hidden" not in seen and "13 dice" not in seen
    assert "hidden situational 7" in staff.heard()


def test_their_own_hidden_call_is_theirs_until_staff_amend_it(join, cat, staff):
    join()
    assert "hidden situational 2" in cat("bp/call Ann=pool=4 hidden=2")
    assert "hidden situational 3" in cat("bp/amend Ann=hidden=3")
    staff("bp/amend Ann=hidden=7")
    assert "hidden" not in cat.heard() + cat("bp Ann")


def test_staffs_hidden_attempt_and_blind_roll_stay_staffs(join, cat, staff, dice):
    ann = join(premade="courier")
    cat.heard()
    assert staff("attempt/set Ann=search difficulty=9 successes=9").entry
    dice.then = lambda sides: 9
    staff("roll/blind Ann=wits")
    seen = cat.heard() + cat("attempt/list Ann")
    for line in ("attempt/set Ann=search difficulty=2", "attempt/drop Ann/search", "attempt/odds Ann/search"):
        assert "set that attempt" in (answer := cat.refused(line)) or "has hidden" in answer
    assert ann("attempt/roll search").entry
    seen += cat.heard()
    assert "difficulty=9" not in seen and "difficulty 9" not in seen and "[9 9 9]" not in seen


def test_a_builder_cannot_arm_their_own_character(table, approved, staff):
    bea, ann = approved("Bea", "doorman", "Builder"), approved("Ann")
    stick = create_object(table.settings.BASE_OBJECT_TYPECLASS, key="stick", location=bea.character)
    bea("gear/bind stick=rifle"), bea("gear")
    assert [item.key for item in bea.sheet.gear] == ["kevlar vest"]
    stick.location = ann.character
    assert "rifle" in ann("gear")
    stick.location = bea.character
    assert "rifle" not in bea("gear")
