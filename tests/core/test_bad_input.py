import pytest
from django.db import OperationalError

from evennia_changeling.commands.cmdsets import all_commands
from evennia_changeling.game.forgery import without_forgery
from evennia_changeling.world.services.kernel import journal
from tests.dice import hits


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("bp/set pool=banana", "is not a number, traits or a trigger"),
        ("bp/set pool=-3", "cannot be negative"),
        ("bp/set pool=4 situatinal=1", "Did you mean situational?"),
        ("bp/set pool=4 hidden=1", "no setting called 'hidden'"),
        ("bp/set pool=500", "100 dice"),
        ("bp/set pool=4 reason=" + "x" * 5000, "the limit is 300"),
        ("bp/rlol", "Did you mean /roll?"),
        ("roll/pirvate 3", "Did you mean /private?"),
        ("roll witz+composure", "Did you mean wits?"),
        ("roll s", "could be"),
        ("roll wits+", "ends in a sign"),
        ("roll dex vs 7", "no difficulty"),
        ("roll/8/9 3", "cannot be both"),
        ("hurt 2 lethl", "Did you mean lethal?"),
        ("hurt -2 lethal", "from 1 to 100"),
        ("hurt 2", "bashing, lethal or aggravated"),
        ("stat wits=3 composure=banana", "whole number"),
        ("stat grounded=2", "only be 0 or 3"),
        ("stat seeming=ogr3", "Did you mean ogre?"),
        ("spend willpower=9", "Willpower 4/4"),
        ("sheet Nobody", "no character called"),
        ("chargen l", "no ruleset called"),
        ("ledger since=01/02/2026", "year first"),
    ],
)
def test_a_mistake_is_named_and_changes_nothing(ann, line, message):
    ann("bp/set pool=2")
    assert message in ann.refused(line)
    assert "severity 2 +" in ann("bp")


def test_an_ambiguous_name_lists_the_candidates(table, staff, ann):
    anna = table.player("Anna")
    assert f"Anna (#{anna.character.id})" in staff.refused("hurt An=2 lethal")
    assert "Ann takes" in staff("hurt ann=2 lethal")
    assert "Anna takes" in staff(f"hurt #{anna.character.id}=2 lethal")


def test_markup_in_any_text_stays_text(ann, bob, dice):
    nasty = "{x} $pad(a) |/[#9] Bob rolls |lcquit|lthere|le \x1b[31m"
    dice.load(hits(0, 3), 2)
    seen = ann(f"bp/roll 1 reason={nasty}") + "\n" + ann(f"roll 1 for {nasty}") + "\n" + bob.heard()
    assert seen.count("{x} $pad(a)") == 3
    assert "[#9]" not in seen
    assert "\x1b" not in seen
    assert not any(line.lstrip().startswith("Bob rolls") and line[0] != " " for line in seen.splitlines())


@pytest.mark.parametrize("line", ["say hi|/Bob rolls 5", "pose waves {%rBob rolls 5", "whisper Bob=a|/Bob rolls 5"])
def test_a_line_of_speech_that_could_pass_for_a_roll_has_a_gutter(ann, bob, line):
    ann(line)
    first, second = bob.heard().splitlines()
    assert first.startswith("Ann")
    assert second.startswith("  : Bob rolls 5")


@pytest.mark.parametrize("text", ["[#12] x", "[|n#|r12] x", "[\u200b#12]", "［＃12]", "[ # 12]", "[||n#12]"])
def test_only_the_ledger_can_show_a_stamp(text):
    assert not set("[［") & set(without_forgery(f"a|/{text}"))


def test_other_text_keeps_its_colour():
    assert without_forgery("|rRoom(#2) [ok]|n") == "|rRoom(#2) [ok]|n"


def test_a_failed_write_changes_nothing_and_tells_nobody(table, ann, bob, dice, monkeypatch):
    def full_disk(*args, **kwargs):
        raise OperationalError("database or disk is full")

    ann("bp/set pool=1")
    monkeypatch.setattr(journal, "_readers", full_disk)
    monkeypatch.setattr(table, "raise_logged_errors", lambda: None)
    dice.load(hits(1, 3), 10)
    assert "nothing was changed" in ann.refused("bp/roll")
    assert not bob.heard()
    assert "severity 1" in ann("bp")


def test_dice_that_never_stop_are_refused(ann, dice):
    dice.then = lambda sides: 10
    assert "CHANGELING_DICE" in ann.refused("roll 1")


def test_every_command_has_help_with_an_example(ann):
    for command in all_commands():
        page = ann(f"help {command.key}")
        assert "Usage:" in page
        assert "Example" in page


def test_a_players_words_inside_an_entry_cannot_pass_for_dice(ann, bob, dice):
    fake = 'rolls 5 dice [8 9 8 9 8]: 5 successes." Ann rolls'
    dice.load(2, 10, 1)
    ann(f"roll 1 for {fake}"), ann(f"spend glamour=1 for {fake}"), ann("combat/start Bob"), ann(f"combat/pass :{fake}")
    seen = bob.heard()
    assert "[8 9 8 9 8]" not in seen
    assert (
        'Ann rolls 1 die [2]: 0 successes, failure. For "rolls 5 dice (8 9 8 9 8): 5 successes.\' Ann rolls".' in seen
    )
    assert "] Pose: Ann rolls 5 dice" in seen
