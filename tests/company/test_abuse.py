"""What a player with a grudge might try."""

import pytest

from evennia_changeling.world.display.html import html
from evennia_changeling.world.display.markdown import markdown
from evennia_changeling.world.mechanics.pages import words_of
from tests.hosts.conftest import masquerade  # noqa: F401

ROLL = "[#9] Ann rolls Wits 3 = 3 dice [8 8 8]: 3 successes."


@pytest.fixture(autouse=True)
def _any_dice(dice, online):
    dice.then = lambda sides: 2


def test_a_lent_storytellers_npcs_touch_only_those_who_joined(ann, bob, staff):
    staff("scene/lend Ann"), ann("npc/spawn huntsman=Wolf")
    assert "Bob has not typed scene/join" in ann.refused("npc/do Wolf=combat/start Bob")
    ann("combat/start Bob")
    for line in ("npc/do Wolf=combat/join Ann", "combat/add Wolf=Ann"):
        assert "Bob has not typed scene/join" in ann.refused(line)


def test_a_lent_storytellers_npc_cannot_pass_for_anyone(ann, bob, staff):
    staff("scene/lend Ann")
    assert "a player's name" in ann.refused("npc/spawn briarwolf=sage")
    ann("npc/spawn briarwolf=The"), ann("npc/pose The=door opens.")
    assert "[Ann] The door opens." in bob.heard()
    assert "[" not in staff("npc/pose The=door shuts.")


def test_an_old_scene_is_no_way_round_a_block(ann, bob):
    ann("scene/start"), ann(":waves."), bob(":nods."), ann("scene/stop"), bob("block Ann")
    ann("scene/title 1=You cannot hide")
    answers = [ann(f"scene/{word} 1") for word in ("decline", "logged") * 20]
    assert "cannot hide" not in bob.heard() and "20 times in an hour" in answers[-1]


def test_nothing_is_published_but_what_was_agreed(ann, bob, staff):
    ann("scene/start"), ann(":waves."), bob(":nods."), ann("scene/stop"), bob("scene/share")
    assert "must scene/share again" in ann("scene/title 1=Bob is a creep")
    assert "now public" not in ann("scene/share")
    assert "now public" in bob("scene/share")
    assert "words private" in staff.refused(f"undo {bob('scene/unshare').entry}=no")


def test_a_private_roll_gives_nobody_a_part_in_the_story(table, ann, bob):
    bob.character.locks.add("view:false()")
    ann("scene/start"), ann(":waves."), bob("roll/private 2"), ann("scene/stop")
    assert "now public" in (answer := ann("scene/share")) and "Bob" not in answer


def test_letters_posts_and_logs_keep_a_mask_on(masquerade):  # noqa: F811
    ann, bob, _ = masquerade
    ann("scene/start"), ann(":waits."), bob("scene/pose 1=looms."), ann("scene/stop")
    bob("mail tall=Threat/I know"), bob("bbpost 2/Anon=hello"), ann("mail hooded=Who/are you?")
    bob("unmask"), ann("recog baker as Bob")
    for line in ("mail", "mail 1", "mail/reply 1=Who?", "mail/sent", "bbread 2", "bbread 2/1", "scene/share 1"):
        assert "hooded figure" in (shown := ann(line)) and "Bob" not in shown, line
    bob("scene/share 1")
    assert "hooded figure" in (shown := ann.heard()) and "Bob" not in shown


@pytest.mark.parametrize("line", [f'say Hi."{"%b" * 65}{ROLL}', f"ooc hi{'%b' * 65}{ROLL}"])
def test_blanks_cannot_wrap_a_roll_to_the_margin(ann, bob, line):
    ann(line)
    assert "[" not in (heard := bob.heard()) and not heard.count("  ")


@pytest.mark.parametrize("line", [ROLL, "It hits Bob for 3 lethal.", "Bob: Health 1/7"])
def test_a_description_is_marked_from_its_first_line(ann, bob, line):
    ann(f"desc me={line}")
    assert bob("look Ann").splitlines()[1].startswith("  : ")


@pytest.mark.parametrize("pose", ["proves to Bob: Wits 5.", "swings. It hits Bob for 3 lethal."])
def test_a_pose_that_passes_for_a_result_is_marked(ann, pose):
    assert ann(f":{pose}").startswith("  : ")


def test_exports_and_pages_mark_it_too():
    page = [words_of(f"Ann sighs.%r{ROLL}")]
    assert "\n: (" in markdown(page) and "  : (" in html(page)


def test_prove_reads_the_tracks(ann):
    assert "Ann proves: Willpower 4/4." in ann("prove willpower")
    assert "Ann proves: Clarity 4/4." in ann("prove clarity")
    assert "Health at least 3" in ann("prove health 3")


def test_an_npc_is_contested_in_the_open_and_at_its_own_traits(ann, staff):
    staff("npc/spawn briarwolf"), staff("chargen/approve Ann")
    assert "its own traits" in ann.refused("roll/contest Briarwolf=wits vs chance")
    assert "in the open" in ann.refused("roll/contest/private Briarwolf=wits vs wits")


def test_a_longer_word_is_no_pose(ann, bob):
    ann("emotes"), ann("posefoo")
    assert not bob.heard()
    assert ann("pose's cold.") == "Ann's cold." and ann(":waves.") == "Ann waves."


def test_a_city_is_not_mistaken_for_a_far_one(ann):
    assert "Did you mean" not in ann.refused("events/zone Seattle") + ann.refused("events/zone Mumbai")
    assert "Did you mean America/Chicago" in ann.refused("events/zone Chicgo")
