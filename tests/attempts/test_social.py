import pytest

from tests.attempts.faces import botch, won

CHARTS = {
    "etiquette": ("Perception 3 + Etiquette 2", 6, ["small digs", "old blood", "gossip", "every slight", "a page"]),
    "insult": ("Manipulation 3 + Etiquette 2", 6, ["barb", "upstart", "all over", "master's", "century"]),
    "credibility Guard": (
        "Manipulation 3 + Leadership 2",
        7,
        ["possible", "plausible", "likely", "doubt", "convinced"],
    ),
    "oration": ("Charisma 3 + Leadership 2", 7, ["unmoved", "partly", "comes over", "every word", "anywhere"]),
}


@pytest.mark.parametrize("line", CHARTS)
def test_charts_of_results(guard, roll, line):
    pool, difficulty, rows = CHARTS[line]
    for count, words in enumerate(rows, 1):
        seen = roll(f"attempt {line} for try {count}", won(count))
        assert f"{pool} = 5 dice at difficulty {difficulty}" in seen
        assert words in seen


def test_the_performance_chart(ann, roll):
    ann("stat dex=5 performance=3")
    rows = ["forgotten", "passable", "sound", "is good", "very fine", "raptures", "talk of", "lifetime", "lifetime"]
    for count, words in enumerate(rows):
        assert words in roll("attempt performance pool=dex+performance", won(count, 8))
    assert "cannot finish" in roll("attempt/roll perform", botch())
    assert "Melee has no place" in ann.refused("attempt performance pool=melee")


def test_the_truth_helps_and_the_listener_is_not_told_of_it(ann, bob, dice):
    bob("stat int=4 subterfuge=3")
    ann("attempt credibility Bob truth=2")
    dice.load(botch())
    seen = bob.heard() + bob("attempt/accept")
    assert "caught in a lie" in " ".join(seen.split())
    assert "truth" not in seen
    assert "dice" not in seen
    assert "difficulty 5 (base 7 - truth 2)" in ann.heard()


def test_a_facedown_goes_to_the_first_to_gather_wits_plus_five(guard, roll):
    seen = roll("attempt facedown Guard", won(5), won(3, 3))
    assert "5 dice at difficulty 5" in seen
    assert "3 dice at difficulty 4" in seen
    assert "Ann has 5 of 7 successes, and Guard has 3 of 8" in seen
    assert "Guard looks away" in roll("attempt/roll", won(2), won(3, 3))


def test_the_loser_of_a_facedown_can_hold_on_until_willpower_runs_out(ann, guard, roll):
    ann("spend willpower=3")
    roll("attempt facedown Guard", won(0), won(3, 3))
    roll("attempt/roll", won(0), won(3, 3))
    assert "Ann must choose" in roll("attempt/roll", won(0), won(2, 3))
    assert "attempt/hold" in ann.refused("attempt/roll")
    assert "Willpower 0/4. Ann will not look away" in ann("attempt/hold")
    assert "Ann looks away, and Guard wins" in roll("attempt/roll", won(1), won(0, 3))


def test_an_npc_spends_only_the_willpower_that_its_storyteller_allows(ann, staff, guard, roll):
    assert "Only whoever runs" in ann.refused("attempt fast-talk Guard willpower=1")
    staff("attempt/set Ann=fast-talk target=Guard willpower=1")
    assert "shakes off" in roll("attempt/roll", won(2), won(0, 3))
    assert "confused" in roll("attempt/roll", won(2), won(0, 3))
    assert guard.sheet.willpower_spent == 1


def test_fast_talk_counts_the_difference(guard, roll):
    assert "0 of 2" in roll("attempt fast-talk Guard successes=2", won(2), won(2, 3))
    assert "1 of 2" in roll("attempt/roll", won(2), won(1, 3))
    assert "thoroughly confused" in roll("attempt/roll", won(1), won(0, 3))


def test_a_botched_fast_talker_never_works_on_that_target_again(table, ann, bob, staff, guard, roll, dice):
    assert "angry" in roll("attempt fast-talk Guard", botch())
    table.wait(400 * 86400)
    assert "never fast-talk Guard" in ann.refused("attempt fast-talk Guard")
    assert "never work on Guard" in ann("attempt/list")
    dice.load(won(1, 1), won(0, 3))
    assert "confused" in bob("attempt fast-talk Guard")
    assert "storyteller" in ann.refused("attempt/forgive Ann=fast-talk")
    staff("attempt/forgive Ann=fast-talk Guard")
    assert "falters" in roll("attempt fast-talk Guard", won(0))


def test_a_faltering_talker_loses_the_floor_until_the_rebuttal_fails(ann, bob, dice):
    ann("attempt fast-talk Bob")
    dice.load(won(0), won(1, 1))
    assert "Bob may answer" in bob("attempt/accept")
    assert "back foot" in bob("attempt/roll")
    assert "has the floor" in ann.refused("attempt fast-talk Bob")
    dice.load(won(0, 1))
    assert "floor is open" in bob("attempt/roll")
    assert "would like" in ann("attempt fast-talk Bob")


def test_interrogation_is_rolled_in_secret(bob, staff, guard, roll):
    answers = set()
    for count, words in enumerate(
        ["nothing of use", "a scrap", "some things", "good deal", "stop talking", "all that"]
    ):
        answers.add(
            roll("attempt interrogation Guard", won(count)).split("] ", 1)[1].replace(" ", "").replace("\n", "")
        )
        assert words in staff.heard()
    assert len(answers) == 1
    assert "secret" in answers.pop()
    assert not bob.heard()


def test_a_botched_interrogation_is_silently_futile_for_ever(ann, staff, guard, roll):
    botched = roll("attempt interrogate Guard", botch())
    assert "botch" not in botched + ann(f"ledger {botched.entry}") + ann("attempt/list")
    staff.heard()
    assert "in secret" in roll("attempt interrogate Guard", won(5))
    assert "never tell Ann anything true" in staff.heard()
    assert "never work on Guard" in staff("attempt/list Ann")


@pytest.mark.parametrize(("count", "spent", "words"), [(3, 1, "withstands"), (0, 0, "nothing of use")])
def test_a_victims_willpower_is_spent_only_if_needed(ann, bob, dice, count, spent, words):
    ann("attempt interrogate Bob")
    dice.load(won(count))
    assert words in bob("attempt/accept/wp")
    assert bob.sheet.willpower_spent == spent
    assert "Willpower" not in ann.heard()


def test_an_oration_gets_one_roll(ann, staff, roll):
    assert "ignores Ann" in roll("attempt/roll oration", won(0))
    assert "one chance" in ann.refused("attempt/roll oration")
    staff("attempt/set Ann=oration")
    assert "boos" in roll("attempt/roll", botch())


def test_a_speech_gets_harder_after_three_turns(roll):
    for difficulty in (7, 7, 7, 8, 9, 10):
        assert f"5 dice at difficulty {difficulty}" in roll("attempt speech successes=7", won(1))
    assert "follow Ann anywhere" in roll("attempt/roll", won(1))


def test_a_seduction_carries_dice_from_stage_to_stage(guard, roll):
    assert "Appearance 3 + Subterfuge 2 = 5 dice at difficulty 5" in roll("attempt seduce Guard", won(3))
    assert "Wits 3 + Subterfuge 2 + carried 2 = 7 dice at difficulty 7" in roll("attempt/roll", won(2, 7))
    last = roll("attempt/roll modifier=-1", won(3, 6))
    assert "Charisma 3 + Empathy 2 + carried 1 = 6 dice at difficulty 4 (base 5 - modifier 1)" in last
    assert "The hold is firm" in last


def test_a_failed_stage_ends_a_seduction(ann, guard, roll):
    roll("attempt seduce Guard pool=man+expression", won(1))
    assert "loses interest" in roll("attempt/roll", won(0))
    assert "no attempt under way" in ann("attempt/list")


def test_the_storyteller_is_offered_an_npcs_rebuttal(ann, staff, guard, roll, dice):
    assert "may answer" not in roll("attempt fast-talk Guard", won(0))
    assert "attempt Guard/rebuttal Ann" in staff.heard()
    staff("attempt Guard/rebuttal Ann")
    assert "Guard has the floor" in ann.refused("attempt fast-talk Guard")
