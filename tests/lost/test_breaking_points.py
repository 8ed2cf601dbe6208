"""The flow chart, each house rule, and what follows a breaking point."""

import pytest

from evennia_changeling.world.mechanics.effects.active import Effect
from evennia_changeling.world.mechanics.lost.tracks import ClarityTrack
from evennia_changeling.world.mechanics.prose import HOUR
from tests.dice import hits


@pytest.fixture
def ann(ann):
    """Clarity 10, a touchstone under box 4, a damage roll of five dice, and 4 of 5 Willpower."""
    ann("stat wits=5 composure=3 icon=2 wyrd=6")
    ann("spend willpower=1")
    return ann


def outcome(player):
    return player.sheet.clarity, player.sheet.willpower_spent, player.sheet.beats


UNHARMED = ClarityTrack()


@pytest.mark.parametrize(
    ("preset", "line", "faces", "expected"),
    [
        ("page", "1 situational=-3", [1], (UNHARMED, 0, 0)),
        ("page", "1", hits(0, 3), (UNHARMED, 1, 0)),
        ("page", "1", hits(1, 3) + hits(0, 5), (UNHARMED, 1, 0)),
        ("page", "1", hits(1, 3) + hits(4, 5), (ClarityTrack(mild=4), 1, 0)),
        ("page", "1", hits(1, 3) + hits(5, 5), (ClarityTrack(severe=5), 1, 0)),
        ("page", "3", hits(5, 5) + hits(2, 5), (ClarityTrack(mild=2), 0, 1)),
        ("book", "1 situational=-1", [1], (UNHARMED, 0, 0)),
        ("book", "5", hits(5, 5) + hits(2, 5), (ClarityTrack(severe=2), 1, 1)),
        ("book", "5", hits(5, 5) + hits(0, 5), (UNHARMED, 1, 0)),
        ("book", "1", hits(1, 1) + hits(5, 5), (ClarityTrack(mild=5), 1, 1)),
    ],
)
def test_the_flow_chart(table, ann, dice, preset, line, faces, expected):
    table.house_rules(lost={"preset": preset})
    dice.load(faces)
    ann(f"bp/roll {line}")
    assert outcome(ann) == expected


@pytest.mark.parametrize(("rewards", "spent"), [("page", 0), ("book", 1)])
def test_a_dramatic_failure_on_the_damage_roll(table, ann, dice, rewards, spent):
    table.house_rules(lost={"rewards": rewards})
    ann("stat wyrd=1")
    dice.load(hits(1, 3), 1)
    ann("bp/roll 1")
    assert outcome(ann) == (UNHARMED, spent, 0)


def test_willpower_that_does_not_fit_is_mentioned(bob, dice):
    dice.load(1)
    assert "would regain 1 Willpower, but is full: Willpower 4/4" in bob("bp/roll 1 situational=-3")


@pytest.mark.parametrize(("option", "full", "low"), [("add", 6, 2), ("none", 4, 4), ("subtract", 2, 6)])
def test_the_clarity_modifier_option(table, ann, option, full, low):
    table.house_rules(lost={"clarity_modifier": option})
    assert f"= {full} dice" in ann("bp/set pool=4")
    ann("clarity/hurt 8 mild")
    assert f"= {low} dice" in ann("bp").split("Damage roll")[0]
    assert ("- Clarity 2" in ann("odds wits+composure")) == (option == "none")


@pytest.mark.parametrize(("option", "attached"), [("any", False), ("severe", True)])
def test_the_damage_that_detaches(table, ann, option, attached):
    table.house_rules(lost={"detach_under": option})
    ann("clarity/hurt 4 mild")
    assert ann.character.touchstones.all()[0].attached == attached
    ann("clarity/hurt 4 severe")
    assert not ann.character.touchstones.all()[0].attached


@pytest.mark.parametrize(("option", "mild"), [("push", 3), ("overwrite", 1)])
def test_severe_damage_on_a_mild_box(table, ann, option, mild):
    table.house_rules(lost={"severe_on_mild": option})
    ann("clarity/hurt 3 mild")
    ann("clarity/hurt 2 severe")
    assert ann.sheet.clarity == ClarityTrack(mild, 2)


@pytest.mark.parametrize(("option", "last"), [("ten", 10), ("maximum", 12)])
def test_the_touchstone_cap(table, ann, option, last):
    table.house_rules(lost={"preset": "book", "touchstone_cap": option})
    ann("stat composure=6 touchstone=5")
    assert ann.character.touchstones.all()[-1].box == last


def test_rolling_clears_the_draft(ann, dice):
    ann("bp/set pool=1 reason=my fetch")
    dice.load(hits(0, 3))
    assert "my fetch" in ann("bp/roll")
    assert "bp/set pool=4" in ann.refused("bp/roll")


def test_a_blank_value_clears_one_field(ann):
    ann("bp/set pool=4 situational=2 reason=x = y, and z")
    assert "x = y, and z" in ann("bp")
    assert "severity 4 + full Clarity 2 = 6 dice" in ann("bp/set situational=")
    ann("bp/clear")
    assert "no pool set" in ann("bp")


@pytest.mark.parametrize(
    "line",
    ["+BP/SET Pool = 3 , SIT = −1", "bp /set pool=“3” situational=- 1", "bp/set pool=betrayed situational=absent"],
)
def test_ordinary_typing_just_works(ann, line):
    assert "= 4 dice" in ann(line)


def test_the_curse_is_half_of_wyrd_rounded_up(ann):
    ann("stat wyrd=5")
    assert "severity 3 +" in ann("bp/set pool=curse")


def test_armor_that_stops_everything_offers_no_condition(ann, dice):
    ann("stat grounded=3")
    ann("clarity/hurt 7 mild")
    dice.load(hits(1, 1), hits(1, 8))
    assert "Condition" not in ann("bp/roll 2")
    assert ann.sheet.offers == ()


def test_an_offer_waits_and_blocks_nothing(ann, dice):
    assert "Persistent Clarity Condition waits" in ann("clarity/hurt 8 severe")
    dice.load(hits(1, 2))
    assert "1 success" in ann("roll 2")
    assert "Waiting: a Persistent Clarity Condition" in ann("sheet")
    assert "not on offer" in ann.refused("condition/accept shaken")
    ann("condition/accept broken")
    assert (ann.sheet.conditions, ann.sheet.offers) == ((Effect(key="broken", persistent=True),), ())
    seen = ann("condition/resolve broken")
    assert "heals 2 severe Clarity damage: Clarity 4/10" in seen
    assert "Beats 1" in seen


def test_resolving_heals_mild_first_and_names_what_reattaches(ann):
    ann("touchstone/add Mara")
    ann("clarity/hurt 3 severe")
    ann("clarity/hurt 1 mild")
    ann("condition/add shaken")
    assert "Touchstone Mara (box 4) reattaches" in ann("condition/resolve shaken")
    assert ann.sheet.clarity == ClarityTrack(0, 3)


def test_clarity_zero_is_comatose_until_some_comes_back(ann):
    assert "gains Comatose" in ann("clarity/hurt 10 mild")
    assert ann.sheet.offers == ()
    assert "cannot act" in ann.refused("roll wits")
    ann.refused("condition/resolve comatose")
    assert "is rid of Comatose" in ann("touchstone/visit")


def test_a_persistent_coma_needs_staff(ann, staff):
    ann("clarity/hurt 10 mild")
    assert "Comatose (Persistent)" in ann("clarity/hurt 1 severe")
    ann("touchstone/visit")
    assert ann.sheet.condition("comatose")
    staff("condition/resolve Ann=comatose")
    assert not ann.sheet.conditions


def test_visits_heal_all_mild_or_one_severe_with_a_wait_between(table, ann, staff):
    ann("clarity/hurt 2 severe")
    ann("clarity/hurt 3 mild")
    assert "heals 3 mild" in ann("touchstone/visit")
    assert "1 day" in ann.refused("touchstone/visit")
    ann.refused("touchstone/waive")
    staff("touchstone/waive Ann")
    assert "heals 1 severe" in ann("touchstone/visit 1")
    table.wait(24 * HOUR)
    assert "Clarity 10/10" in ann("touchstone/visit")


def test_lowering_the_maximum_erases_no_damage(ann):
    ann("clarity/hurt 7 mild")
    ann("stat wits=1 icon=0")
    assert "Clarity 0/4" in ann("clarity")
    ann("stat wits=5 icon=2")
    assert "Clarity 3/10" in ann("clarity")


def test_clarity_draws_each_touchstone_under_its_box(ann):
    ann("stat touchstone=1")
    ann("touchstone/add Mara")
    ann("touchstone/add Tom")
    ann("clarity/hurt 4 mild")
    lines = ann("clarity").splitlines()
    boxes = next(line for line in lines if "[/]" in line)
    marks = [at + 1 for at, letter in enumerate(boxes) if letter == "["]
    assert next(line for line in lines if "Mara (detached)" in line).index("^") == marks[3]
    assert next(line for line in lines if "Tom (attached)" in line).index("^") == marks[4]
