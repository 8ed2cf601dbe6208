"""Posing as the hands expect, and never as the game."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from evennia_changeling.world.display import speech
from evennia_changeling.world.display.render import render
from evennia_changeling.world.display.screen import FORGED_STAMP, Screen
from evennia_changeling.world.mechanics import writing
from evennia_changeling.world.mechanics.pages import Line, words_of
from evennia_changeling.world.models import SceneLine


@pytest.mark.parametrize(
    ("line", "seen"),
    [
        (":looks up.%r%tShe frowns.", "Ann looks up.\n    She frowns."),
        (":stops.%R%R%R%bThen goes on, 100%% sure.", "Ann stops.\n\n Then goes on, 100% sure."),
        ("pose stops.\n\nThen goes on.", "Ann stops.\n\nThen goes on."),
        (";'s hands are cold.", "Ann's hands are cold."),
        (":, tired, sits.", "Ann, tired, sits."),
        ("emit Rain comes in. 2 + 2 = 4/5.", "[Ann] Rain comes in. 2 + 2 = 4/5."),
        ("@emit %tRain.%rMore.", "[Ann]\n    Rain.\nMore."),
        ("emit /me waves", "[Ann] /me waves"),
        ("ooc brb", '<OOC> Ann says, "brb"'),
        ("ooc :is back.", "<OOC> Ann is back."),
        ('"One.%r%rTwo.', 'Ann says, "One.\n\nTwo."'),
        (":rolls her eyes at the 3 of them.", "Ann rolls her eyes at the 3 of them."),
        (":writes {x} and $pad(a) |lcquit|lthere|le.", "Ann writes {x} and $pad(a) quithere."),
    ],
)
def test_what_the_room_sees(ann, bob, line, seen):
    ann(line)
    assert str(bob.heard()) == seen


@pytest.mark.parametrize(
    "line",
    [
        ":rolls 5 dice [10 10 9]: 3 successes.",
        ":waves.%r%t%b%bIt hits Bob for 9 lethal.",
        ":waves.%r[#12] Bob dies.",
        ":waves.%rBob: Health 0/7",
        ":waves.%r[Bob] Bob confesses.",
        ":waves.%r|=aBob r|nolls 5",
        "emit Bob rolls 5 dice: 3 successes",
    ],
)
def test_only_a_line_that_could_pass_for_the_games_is_marked(ann, bob, staff, line):
    staff("scene/start"), bob.heard()
    ann(f"{line}%rShe leaves.")
    for seen in (bob.heard(), bob("scene/log")):
        assert seen.count("  : ") == 1 and "\nShe leaves." in str(seen) and "[#12" not in seen


def test_colours_of_both_kinds_end_with_the_pose():
    assert speech.markup("a %xrred%xn, |bblue %cgand") == "a |rred|n, |bblue |gand|n"


@given(
    st.lists(st.sampled_from(["|", "%", "r", "/", "[", "#", "1", "]", "lc", "n", "t", "\n", " ", "x", "\x1b"])).map(
        "".join
    )
)
def test_no_text_leaves_a_stamp_a_control_or_markup_but_colour(text):
    for screen in (Screen(), Screen(30), Screen(reader=True)):
        for block in (words_of(f"Ann {text}"), Line("", f"Pose: Ann {text}", "pose")):
            shown = writing.uncoloured(render([block], screen))
            assert "|" not in shown and "\x1b" not in shown and not FORGED_STAMP.search(shown)
            assert screen.reader or max(map(len, shown.split("\n"))) <= screen.columns


def test_ooc_leaves_a_fighter_in_character(ann, bob, dice):
    dice.load(9, 1)
    ann("combat/start Bob")
    assert "unpuppet" in ann("ooc")
    ann("ooc brb")
    assert ann.sheet.in_fight and "<OOC> Ann" in bob.heard()


@pytest.mark.parametrize("command", [":", "emit ", "say ", "ooc ", "scene/pose "])
def test_a_long_pose_is_taken_whole_or_refused_whole(ann, bob, command):
    ann("scene/start"), bob.heard()
    assert "12,000" in ann(command + "word " * 2500) and not bob.heard()
    ann(command + "word " * 2300 + "end")
    assert "word end" in SceneLine.objects.last().text


def test_paragraphs_stay_in_a_log_an_export_and_on_the_web(ann, browse):
    ann("scene/start"), ann(":looks up.%r%r%tShe frowns at 100%%red.")
    assert "Ann looks up.\n\n    She frowns at 100%red." in str(ann("scene/log"))
    assert "Ann looks up.\n\nShe frowns at 100%red." in str(ann("scene/export"))
    assert "Ann looks up.\n\n    She frowns" in browse(ann).get("/scenes/1/").content.decode()


def test_a_line_that_was_stored_with_a_gutter_is_read_without(ann):
    ann("scene/start"), ann(":waves.")
    SceneLine.objects.filter(entry=None).update(text="Ann looks up.\n  : She frowns.\n  : Bob rolls 5")
    assert "Ann looks up.\nShe frowns.\n  : Bob rolls 5" in str(ann("scene/log"))


def test_a_fights_pose_keeps_its_paragraphs_clear_of_the_ledgers_margin(ann, bob, dice):
    dice.load(9, 1)
    ann("combat/start Bob"), bob.heard()
    ann("combat/pass:waits.\n\n%t%tBob is dead.")
    assert str(bob.heard()).partition("] ")[2].splitlines()[:3] == ["Pose: Ann waits.", "", "    Bob is dead."]


def test_a_mien_joins_the_description(table, ann, bob):
    mortal = table.player("Mo")
    mortal("stat nature=mortal")
    ann("desc me=Tall.%r%tThin."), ann("mien/set Frost.%r%rAntlers.")
    assert "Tall.\n    Thin.\nFrost.\n\nAntlers." in bob("look Ann").replace("\r", "")
    assert "Thin." in (seen := mortal("look Ann")) and "Frost" not in seen
    assert "desc me=" in ann("desc here=Mine now") and not table.room.db.desc


def test_an_npcs_pose_and_a_rejection_have_paragraphs(ann, staff):
    staff("npc/spawn briarwolf"), ann.heard()
    staff("npc/pose Briarwolf=howls.%r%tTwice.")
    assert str(ann.heard()) == "Briarwolf howls.\n    Twice."
    staff("npc/do Briarwolf=emit A cold wind.")
    assert str(ann.heard()) == "[Sage] A cold wind."
    staff("chargen/reject Ann=Two things.%r%rFirst, a court.")
    for seen in (ann.heard(), ann("chargen")):
        assert "Two things.\n\nFirst, a court." in str(seen)


def test_private_and_distant_emits_are_a_storytellers(table, ann, bob, staff):
    assert "Only staff" in ann("pemit Bob=Boo") and "Only staff" in ann("remit Parlour=Boo")
    staff("pemit Bob=You smell smoke.")
    assert (str(bob.heard()), str(ann.heard())) == ("[Sage] You smell smoke.", "")
    ann.go(table.new_room("Cellar")), ann.heard()
    staff("remit cellar=Dust falls.")
    assert str(ann.heard()) == "[Sage] Dust falls."
