"""Every word in a power is checked at load."""

import re
from pathlib import Path

import pytest

from evennia_changeling.world.data import files
from evennia_changeling.world.data.rulebook import assemble
from evennia_changeling.world.mechanics.effects import amounts

RULESETS = assemble({}, [], strict=True).rulesets


def written(tmp_path, text):
    (tmp_path / "ours.yaml").write_text("ruleset: lost\n" + text)
    return [tmp_path / "ours.yaml"]


def test_all_mistakes_come_at_once_each_by_its_line(tmp_path):
    text = """\
conditions:
  a: {effects: [{dice: -1, to: [stelth]}]}
  b: {forbids: [acton]}
traits:
  c: {kind: merrit}
  d: {kind: skil}
powers:
  e: {roll: wits + ocult, success: {give: shaken}}
  f: {success: {modify: speed, by: half wird}}
  g: {success: {give: shakn}}
  h: {lasts: ages, success: {give: shaken}}
  i: {success: {modfy: speed}}
"""
    with pytest.raises(files.DataError) as error:
        assemble({}, written(tmp_path, text), strict=True)
    cures = {3: "stealth", 4: "actions", 6: "merit", 7: "skill", 9: "occult", 10: "wyrd", 11: "shaken", 12: "3 turns"}
    found = {fault.line: fault.cause for fault in error.value.faults}
    assert sorted(found) == [*cures, 13]
    assert all(cure in found[line] for line, cure in cures.items()), found


def test_a_word_that_the_last_release_let_pass_does_not_stop_a_game(tmp_path):
    book = assemble({}, written(tmp_path, "conditions:\n  a: {effects: [{dice: -1, to: [stelth]}]}"))
    assert "a" in book.rulesets["lost"].charts.conditions
    assert "stelth" in str(book.idle[0])


@pytest.mark.parametrize("key", RULESETS)
def test_shipped_data_has_no_mistake_and_the_manual_has_its_words(key):
    charts = RULESETS[key].charts
    assert list(charts.mistakes()) == []
    manual = (Path(__file__).parents[2] / "docs/powers.md").read_text()
    row = re.search(rf"(?m)^\| {key.title()} \|(.*)\|$", manual)[1].split("|")
    own = charts.vocabulary
    words = own.figures, own.states, [ban for ban in own.bans if ban not in ("violence", "powers", "flee")], own.tags
    assert [cell.strip() for cell in row] == [", ".join(each) for each in words]


@pytest.mark.parametrize(
    ("text", "value"),
    [
        ("half wyrd", 2),
        ("half wyrd up", 3),
        ("2 * wyrd at most 7", 7),
        ("1 + 2 * wyrd", 11),
        ("-wyrd", -5),
        ("5 / 0", 0),
    ],
)
def test_amounts(text, value):
    assert amounts.value(text, {"wyrd": 5}.__getitem__) == value


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"])
@pytest.mark.parametrize("text", ["Zoë,3\n", "name;wits\nO’Neil;2\nÞór;1\n"])
def test_the_shortest_files_are_read_rightly(encoding, text):
    assert files.decode(text.encode(encoding)) == text


def test_a_rare_encoding_is_read_when_it_is_named():
    assert files.decode("Иван,3".encode("koi8-r"), "koi8-r") == "Иван,3"
