import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from evennia_changeling.world.data.files import DataError
from evennia_changeling.world.data.rulebook import assemble
from evennia_changeling.world.services.server import arrivals
from tests.attempts.faces import botch, won


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("climb difficulty=6", "needs feet"),
        ("climb feet=25", "needs difficulty"),
        ("climb feet=-5 difficulty=6", "from 1 to 1000"),
        ("climb feet=25 difficulty=11", "from 2 to 10"),
        ("climb feet=25 difficulty=", "must follow"),
        ("climb fete=25", "Did you mean feet?"),
        ("climb feet=5 feet=6", "twice"),
        ("climb feet=5 difficulty=6 hidden=yes", "no parameter called"),
        ("strength feat=7 pounds=9", "either feat or pounds"),
        ("drive vehicle=sedna difficulty=4", "Did you mean sedan?"),
        ("repair nocker=yes", "needs successes and difficulty"),
        ("facedown modifier=1", "needs target"),
        ("facedown Ann", "somebody else"),
        ("facedown Nobody", "no character called"),
        ("fast-talk Bob difficulty=2", "sheet sets the difficulty"),
        ("pursuit difficulty=6", "target or lead"),
    ],
)
def test_bad_parameters_get_the_usage_and_chart_and_roll_nothing(ann, bob, line, cause):
    seen = ann.refused(f"attempt {line}")
    assert cause in seen
    assert "Usage: attempt" in seen
    assert "-- Difficulty" in seen


def test_every_system_is_listed_described_and_has_an_example_that_works(table, ann, bob, guard, rules, dice):
    dice.run_free()
    listing = ann("attempt")
    for key, system in rules.charts.attempts.items():
        assert key in listing
        assert f"Example: attempt {key} {system.example}" in ann.refused(f"attempt {key}")
        assert ann(f"attempt {key} {system.example.replace('Bob', 'Guard')}").entry
        ann("heal me=all")


@pytest.mark.parametrize(
    "line", ["+ATTEMPT Climbing FEET = 25, diff = 6", "attempt climb 25 difficulty=6", "attempt me/clim=25 diff=“6”"]
)
def test_ordinary_variations_in_typing(roll, line):
    assert "1 of 5" in roll(line, won(1))


def test_willpower_specialties_and_automatic_successes(ann, roll):
    assert "3 of 20" in roll("attempt/wp climb feet=100 difficulty=5", won(2))
    assert "4 of 20" in ann("attempt/roll/auto")
    assert ann.sheet.willpower_spent == 1
    assert "no Specialty" in ann.refused("attempt/roll/spec")
    assert "short of it" in ann.refused("attempt/auto unjam")
    ann("stat specialty=athletics:walls")
    assert "6 of 20" in roll("attempt/roll/spec", won(1))


def test_an_attempt_is_on_the_board_and_in_the_login_notice_until_dropped(ann, staff, roll):
    roll("attempt climb feet=25 difficulty=6", won(2))
    assert "climbing (2 of 5 successes after 1 roll)" in staff("scene/board")
    assert any("attempt/roll climb" in block.text for block in arrivals.catch_up(ann.character))
    assert "other terms" in ann.refused("attempt climb feet=5 difficulty=2")
    roll("attempt research difficulty=6", won(1))
    assert "Say which" in ann.refused("attempt/drop")
    ann("attempt/drop climbing")
    assert "climbing" not in staff("scene/board")


def test_a_set_attempt_hides_its_difficulty_goal_and_faces(ann, bob, staff, roll):
    assert "storyteller" in bob.refused("attempt/set Ann=climb feet=35 difficulty=9")
    staff("attempt/set Ann=climb feet=35 difficulty=9")
    seen = [ann.heard(), roll("attempt/roll", [9, 8, 8, 8, 10])]
    assert "hidden difficulty: 2 successes" in seen[1]
    seen += [ann("attempt/list"), ann("attempt"), ann(f"ledger {seen[1].entry}"), bob.heard()]
    for secret in ("difficulty 9", "difficulty=9", "35", "of 7", "8 8"):
        assert not any(secret in each for each in seen)
    assert "difficulty 9 [9 8 8 8 10]" in staff.heard()
    assert "difficulty=9" in staff("attempt/list Ann")
    assert "only they" in ann.refused("attempt/roll modifier=-3")
    assert "no place" in ann.refused("attempt/roll pool=willpower")
    assert "other terms" in ann.refused("attempt climb feet=35 difficulty=9")
    staff("attempt/set Ann=climb difficulty=4 hidden=no")
    assert "7 of 7" in roll("attempt/roll", [4] * 5)


def test_nothing_is_rolled_against_a_player_until_they_agree(table, ann, bob, staff, dice):
    assert "would like to attempt seduction" in staff("attempt Ann/seduce Bob")
    assert "attempt/accept" in staff("scene/board")
    assert "Only Bob's player" in staff.refused("attempt/accept Bob/")
    assert "waits for Bob" in ann.refused("attempt/roll")
    assert "declines" in bob("attempt/decline")
    ann("attempt seduce Bob")
    assert "no way to resist" in bob.refused("attempt/accept/wp")
    dice.load(won(1))
    assert "catches the interest" in bob("attempt/accept")
    assert "so it is over" in bob("attempt/decline")
    assert "No attempt is under way" in ann.refused("attempt/roll")


def test_a_request_lapses_but_a_set_attempt_outlives_it(table, ann, bob, staff):
    ann("attempt facedown Bob")
    table.wait(86400)
    assert "No attempt is waiting" in bob.refused("attempt/accept")
    staff("attempt/set Ann=facedown Bob")
    ann("attempt/roll")
    table.wait(86400)
    assert "would like" in ann("attempt/roll")


@pytest.mark.parametrize(("answer", "words", "spent"), [("hold", "shakes off", 1), ("yield", "confused", 0)])
def test_a_player_resists_and_chooses_whether_to_spend_willpower(ann, bob, dice, answer, words, spent):
    ann("attempt fast-talk Bob")
    dice.load(won(2), won(1, 1))
    assert "Bob must choose" in bob("attempt/accept")
    assert "Wits 1" not in ann.heard()
    assert "No attempt is waiting" in ann.refused(f"attempt/{answer}")
    assert words in bob(f"attempt/{answer}")
    assert bob.sheet.willpower_spent == spent


def test_a_player_is_asked_again_once_the_offered_willpower_is_spent(ann, bob, dice):
    ann("attempt fast-talk Bob")
    dice.load(won(2), won(0, 1), won(2), won(0, 1))
    assert "shakes off" in bob("attempt/accept/wp")
    assert "Bob must choose" in ann("attempt/roll")


def test_a_lent_storyteller_sets_attempts_only_for_those_who_joined(ann, bob, staff, roll):
    staff("scene/start")
    staff("scene/lend Bob")
    assert "scene/join" in bob.refused("attempt/set Ann=search difficulty=9")
    ann("scene/join")
    bob("attempt/set Ann=search difficulty=9")
    assert "hidden difficulty" in roll("attempt/roll", won(1))
    assert "difficulty 9 [" in bob.heard()


def test_a_target_must_be_present_and_of_the_dreaming(table, ann, bob):
    bob.go(table.new_room("Attic"))
    assert "not here" in ann.refused("attempt facedown Bob")
    bob("chargen lost")
    assert "has a Lost sheet" in ann.refused("attempt facedown Bob")
    assert "has a Lost sheet" in bob.refused("attempt/roll unjam")
    assert "Only Ann" in bob.refused("attempt Ann/unjam difficulty=7")


def test_an_attempt_on_somebody_deleted_can_be_dropped(ann, guard, roll):
    roll("attempt seduce Guard", won(1))
    guard.character.delete()
    assert "no longer exists" in ann.refused("attempt/roll")
    assert "drops" in ann("attempt/drop")


def test_undo_takes_back_a_fall_and_its_price(ann, staff, roll):
    roll("attempt climb feet=25 difficulty=6", won(2))
    staff(f"undo {roll('attempt/roll', botch(), won(0, 3)).entry}=wrong wall")
    assert "3 of 5" in roll("attempt/roll", won(1))
    assert (ann.sheet.wounds.real, ann.sheet.willpower_spent) == (0, 0)


SWIM = """\
ruleset: dreaming
attempts:
  swim:
    shape: extended
    pool: [stamina, athletics]
    difficulty: 7
    settings:
      yards: {note: the distance, high: 500}
    goal: yards
    per_success: 10
    failures: 3
    says:
      success: '{name} reaches the far bank.'
"""


def test_a_builder_adds_a_system_in_yaml_alone(table, ann, roll, tmp_path):
    (tmp_path / "swim.yaml").write_text(SWIM)
    table.settings.CHANGELING_DATA_DIRS = [tmp_path]
    assert "(20 of 30 yards)" in roll("attempt swim yards=30", won(2))
    assert "far bank" in roll("attempt/roll", won(1))
    roll("attempt swim yards=30", won(2))
    table.settings.CHANGELING_DATA_DIRS = []
    assert "swim" in ann("attempt/list")
    assert "drops" in ann("attempt/drop swim")


@pytest.mark.parametrize(
    ("old", "new", "fault"),
    [
        ("athletics", "athletcs", r":5: .*Did you mean athletics"),
        ("goal: yards", "goal: yard", r":9: .*Did you mean yards"),
        ("{name}", "{nmae}", r":13: .*can fill in only"),
        ("extended", "staged", "needs stages"),
    ],
)
def test_a_mistake_in_a_system_names_its_line(tmp_path, old, new, fault):
    (tmp_path / "swim.yaml").write_text(SWIM.replace(old, new))
    with pytest.raises(DataError, match=fault):
        assemble(files=[tmp_path / "swim.yaml"])


def test_any_run_of_commands_gets_answers_and_raises_nothing(table, ann, bob, staff, guard, rules, dice):
    dice.run_free()
    lines = [f"{key} {system.example}" for key, system in rules.charts.attempts.items()]
    extras = [
        "",
        "",
        "",
        "target=Guard",
        "target=Ann",
        "partner=Bob",
        "modifier=5",
        "dice=1",
        "pool=wits",
        "=",
        "for x",
    ]
    begin = st.tuples(
        st.sampled_from(["attempt", "attempt/wp", "attempt/set Ann=", "attempt Guard/"]),
        st.sampled_from(lines),
        st.sampled_from(extras),
    )
    verbs = ["roll", "accept", "accept/wp", "decline", "hold", "yield", "swap", "drop", "list", "forgive Ann="]
    answer = st.tuples(
        st.sampled_from([f"attempt/{verb}" for verb in verbs]), st.sampled_from(["", *rules.charts.attempts])
    )

    @settings(max_examples=300)
    @given(st.sampled_from([ann, bob, staff]), begin | answer)
    def check(player, parts):
        assert player(" ".join(parts)).strip()

    check()


def test_odds_are_free_and_read_the_next_roll(ann, roll):
    before = ann("ledger")
    shown = ann("attempt/odds climb feet=25 difficulty=10 dice=1")
    assert "1 die at difficulty 10" in shown and "Success 10" in shown and "The goal is 5 successes" in shown
    assert "Success 100" in ann("attempt/odds/wp climb feet=25 difficulty=10")
    assert "needs no roll: it succeeds" in ann("attempt/odds strength feat=smash a chair")
    assert (ann("ledger"), ann.sheet.willpower_spent) == (before, 0)
    roll("attempt track turns=4", [9, 9, 9, 2, 2])
    assert "difficulty 6 (base 8 - trail 2)" in ann("attempt/odds")


def test_odds_give_away_no_secrets(ann, staff, guard):
    staff("attempt/set Ann=search difficulty=9")
    assert "hidden" in ann.refused("attempt/odds search")
    assert "difficulty 9" in staff("attempt/odds Ann/search")
    assert "Guard's ratings" in ann.refused("attempt/odds fast-talk Guard")
    assert "difficulty 5" in staff("attempt/odds Ann/fast-talk Guard")
    assert "before the other side's roll" in ann("attempt/odds shadow Guard turns=3")
