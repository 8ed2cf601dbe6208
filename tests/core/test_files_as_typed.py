"""YAML as people type it is read right, or refused with its line; and its cost grows with its size."""

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from evennia_changeling.world.data import charts, files
from evennia_changeling.world.mechanics.npcs import checking
from evennia_changeling.world.services.homebrew import text

HAG = "ruleset: lost\nnpcs:\n  hag:\n"


def hag(fields):
    document = files.parse(HAG + "".join(f"    {line}\n" for line in fields.splitlines()), "hag.yaml")
    return charts.load("lost", [document]).npcs["hag"]


@pytest.mark.parametrize(
    ("fields", "fault"),
    [
        ("tactics:\n  - when once do say You are my #1 guest", ":5: a # starts a comment"),
        ("lines:\n  taunt:\n    - So very #cursed", ":6: a # starts a comment"),
        ("description: The #1 terror", ":4: a # starts a comment"),
        ("lines:\n  taunt: [Come into the water, dear.]", ":5: a comma"),
        ("lines: {taunt: [Come here, Ann!]}", ":4: a comma"),
        ("tactics:\n  - when once do say Hello\n    otherwise flee", ":6: this would join"),
        ("lines:\n  taunt:\n    - Come in.\n      It is warm.", ":7: this would join"),
        ("gear:\n  - knife\n    club", ":6: this would join"),
        ('description: "\\UFFFFFFFF"', ":4: has a backslash code"),
        ('description: "\\ud800"', ":4: has a backslash code"),
    ],
)
def test_a_slip_is_refused_by_its_line(fields, fault):
    with pytest.raises(files.DataError, match=fault):
        hag(fields)


def test_what_is_plain_is_read():
    found = hag(
        "description: It waits\n  by the water. #todo\ngear: knife, sword\nlines:\n"
        '  taunt: ["Come in, dear.", Hush., Hush now.]\n  cry: [Grr, Snarl]\n'
        "tactics:\n  - when once do say Come in\n    if you dare # a comment\n  - otherwise flee #2nd"
    )
    assert (found.description, found.gear) == ("It waits by the water.", ("knife", "sword"))
    assert found.lines == {"taunt": ("Come in, dear.", "Hush.", "Hush now."), "cry": ("Grr", "Snarl")}
    assert found.tactics == ("when once do say Come in if you dare", "otherwise flee")


def test_names_with_commas_are_a_list():
    own = "ruleset: lost\nconditions:\n  haunted:\n    effects:\n      - dice: -1\n        to: stealth, occult\n"
    assert charts.load("lost", [files.parse(own, "own")]).conditions["haunted"].effects[0].to == ("stealth", "occult")


@pytest.mark.parametrize("version", ["1.3", "2.0", "1.0", "x"])
def test_an_unknown_version_of_yaml_is_named(version):
    with pytest.raises(files.DataError, match=":1: names a version"):
        files.parse(f"%YAML {version}\n---\n{HAG}", "own")
    assert files.parse(f"%YAML 1.2\n---\n{HAG}", "own").data["ruleset"] == "lost"


def test_aliases_are_limited_by_size(staff):
    lines = f"      a: &b [&a {'x' * 10_000}{', *a' * 219}]\n" + "".join(f"      k{n}: *b\n" for n in range(220))
    with pytest.raises(files.DataError, match="expand too far"):
        files.parse(f"{HAG}    lines:\n{lines}", "own")
    with pytest.raises(text.Mistakes, match="expand too far"):
        text.check(staff.character, f"{HAG}    lines:\n      a: [&a {'x' * 10_000}{', *a' * 30}]")


@pytest.fixture
def checks(monkeypatch):
    made, check = [], checking.of_template
    monkeypatch.setattr(checking, "of_template", lambda *args: made.append(args) or check(*args))
    return made


def test_saving_ten_times_the_templates_is_at_most_ten_times_the_work(staff, checks):
    def work(prefix, count):
        checks.clear()
        written = "".join(f"  {prefix}{n}: {{extends: briarwolf}}\n" for n in range(count))
        with CaptureQueriesContext(connection) as queries:
            text.load(staff.character, f"ruleset: lost\nnpcs:\n{written}")
        return len(checks), len(queries)

    few, many = work("a", 5), work("b", 50)
    assert many[0] <= 11 * few[0] and many[1] <= 10 * few[1]


def test_a_check_stops_once_it_has_enough_to_report(checks):
    own = files.parse("ruleset: lost\nnpcs:\n" + "".join(f"  n{n}: {{extends: wlf}}\n" for n in range(300)), "own")
    with pytest.raises(files.DataError) as raised:
        charts.load("lost", [own])
    assert len(raised.value.faults) == charts.FAULT_LIMIT and len(checks) < 2 * charts.FAULT_LIMIT + 20
