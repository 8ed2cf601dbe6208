import pytest

from tests.attempts.faces import botch, won


@pytest.mark.parametrize(("dreamer", "difficulty"), [("self", 7), ("friend", 8), ("acq", 9), ("stranger", 10)])
def test_each_success_corrects_a_mistake_about_a_dream(roll, dreamer, difficulty):
    seen = roll(f"attempt dream interpretation dreamer={dreamer}", won(2))
    assert f"Perception 3 + Enigmas 2 = 5 dice at difficulty {difficulty}" in seen
    assert "put right: 2" in seen


def test_research_takes_an_hour_a_day_a_week_a_month_and_a_year(roll):
    for took in ("1 hour", "1 day", "1 week", "1 month", "1 year"):
        seen = roll("attempt research difficulty=8 successes=10", won(1))
        assert f"That took {took}." in seen
        assert "whole story" not in seen
    assert "whole story" in roll("attempt/roll", won(5))


@pytest.mark.parametrize(
    ("word", "difficulty"), [("common", 2), ("documented", 4), ("accessible", 6), ("obscure", 8), ("buried", 10)]
)
def test_the_research_chart(roll, word, difficulty):
    seen = roll(f"attempt research difficulty={word} pool=etiquette", [10] * 5)
    assert f"Intelligence 3 + Etiquette 2 = 5 dice at difficulty {difficulty} [" in seen


def test_research_can_wait_on_the_real_clock(table, ann, roll):
    roll("attempt research difficulty=6 wait=yes", won(1))
    table.wait(20 * 3600)
    assert "in 4 hours" in ann.refused("attempt/roll")
    table.wait(4 * 3600)
    assert "2 of 5" in roll("attempt/roll", won(1))


@pytest.mark.parametrize(("count", "words"), [(0, "finds nothing"), (2, "a hint"), (3, "finds it")])
def test_a_search_that_falls_short_earns_a_hint(roll, count, words):
    assert words in roll("attempt search difficulty=8 successes=3", won(count))


def test_extra_successes_ease_the_next_roll_on_a_trail(roll):
    first = roll("attempt track turns=3", won(3))
    assert "difficulty 8 [" in first
    assert "1 of 3 turns after 1 roll. That took 5 minutes" in first
    assert "5 dice at difficulty 6" in roll("attempt/roll", won(0))
    assert "5 dice at difficulty 7" in roll("attempt/roll", won(1))
    last = roll("attempt/roll", won(1))
    assert "5 dice at difficulty 8" in last
    assert "end of the trail" in last


def test_a_trail_is_lost_above_difficulty_ten(ann, roll):
    for difficulty in (8, 9, 10):
        seen = roll("attempt track turns=3 city=yes", won(0))
        assert f"Investigation 2 = 5 dice at difficulty {difficulty}" in seen
        assert ("trail is lost" in seen) == (difficulty == 10)
    assert "no attempt under way" in ann("attempt/list")


@pytest.mark.parametrize(
    ("line", "pool", "difficulty", "words"),
    [
        ("leadership", "Charisma 3 + Leadership 2", 6, "is obeyed"),
        ("leadership pool=manipulation", "Manipulation 3 + Leadership 2", 6, "is obeyed"),
        ("hot-wire", "Dexterity 3 + Larceny 2", 6, "engine catches"),
        ("unjam", "Wits 3 + Firearms 2", 7, "clears the jam"),
        ("get up", "Dexterity 3 + Athletics 2", 4, "springs up"),
        ("skim", "Intelligence 3 + Investigation 2", 6, "finds the page"),
        ("sneak up on Guard", "Dexterity 3 + Stealth 2", 4, "gets behind Guard"),
    ],
)
def test_quick_actions(guard, roll, line, pool, difficulty, words):
    seen = roll(f"attempt/roll {line}", won(1))
    assert f"{pool} = 5 dice at difficulty {difficulty}" in seen
    assert words in seen


def test_balance_and_getting_up_with_spare_dice(ann, roll):
    assert "goes down hard" in roll("attempt/roll balance", botch(3))
    assert "still on the ground" in roll("attempt get up dice=2", won(0, 2))
    assert "from 4 to 10" in ann.refused("attempt get up difficulty=3")
