import re
from pathlib import Path

import pytest

from evennia_changeling.game.launcher.cli import main
from evennia_changeling.world.data import charts, files
from evennia_changeling.world.data.rulebook import SettingError, assemble
from evennia_changeling.world.services.kernel import runtime

OWN = """\
ruleset: lost
traits:
  fleet of foot: {kind: merit, per_dot: {speed: 1}, note: Très vite}
  fame: remove
premades:
  doorman: remove
triggers:
  iron: {severity: 2, text: Cold iron touches you}
  murder: {severity: 6}
"""


@pytest.mark.parametrize(
    ("key", "value", "message"),
    [
        ("CHANGELING_RULESET", "lots", "Did you mean lost?"),
        ("CHANGELING_RULES", {"lost": {"presett": "book"}}, "['presett'] is not a known name. Did you mean preset?"),
        ("CHANGELING_RULES", {"lost": {"preset": "bok"}}, "must be 'page' or 'book', not 'bok'"),
        ("CHANGELING_RULES", {"preset": "book"}, "{'lost': {'preset': 'book'}}"),
        ("CHANGELING_RULES", "book", "must be a dict"),
        ("CHANGELING_DICE", "no.such", "cannot be imported"),
        ("CHANGELING_DATA_DIRS", ["nowhere"], "not a folder"),
        ("CHANGELING_RULE", {}, "Did you mean CHANGELING_RULES?"),
    ],
)
def test_a_wrong_setting_is_named(settings, key, value, message):
    setattr(settings, key, value)
    with pytest.raises(SettingError, match=f"^{key}.*{re.escape(message)}"):
        runtime.check_settings()


def test_a_game_adds_overrides_and_removes_data(settings, tmp_path, ann):
    (tmp_path / "ours.yaml").write_text(OWN)
    settings.CHANGELING_DATA_DIRS = [str(tmp_path)]
    ann("stat fleet=2")
    assert "Speed 11" in ann("sheet")
    assert "Cold iron touches you" in ann("bp/set pool=iron")
    assert "severity 6" in ann("bp/set pool=murder")
    ann.refused("stat fame=1")


@pytest.mark.parametrize(
    "saved",
    [
        OWN.encode("utf-8-sig"),
        OWN.replace("\n", "\r\n").encode("utf-16"),
        OWN.encode("cp1252"),
        OWN.replace("ruleset: lost", "Ruleset: LOST").replace("per_dot", "Per Dot").replace(": 2", ': "2"').encode(),
    ],
)
def test_files_read_alike_however_they_were_saved(tmp_path, saved):
    (tmp_path / "clean.yaml").write_text(OWN)
    (tmp_path / "saved.yaml").write_bytes(saved)
    clean, other = (assemble(files=[tmp_path / f"{name}.yaml"]).rulesets["lost"].charts for name in ("clean", "saved"))
    assert other == clean


BOMB = "ruleset: lost\na0: &a0 [x]\n" + "".join(f"a{n}: &a{n} [{f'*a{n - 1},' * 9}]\n" for n in range(1, 12))


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (OWN.replace("kind: merit", "kind: meritt"), ":3: traits > fleet of foot > kind: there is no kind"),
        (OWN.replace("severity: 2", "severity: two"), ":8: triggers > iron > severity: must be a valid integer"),
        (OWN.replace("text:", "txet:"), "Did you mean text?"),
        (OWN + "  Iron: {severity: 1}\n", ":10: 'iron' is given twice, first on line 8"),
        (OWN.replace("  iron", "\tiron"), ":8: has a tab"),
        (OWN.replace("ruleset: lost\n", ""), ":1: needs a line such as 'ruleset: lost'"),
        (OWN + "format: 2\n", ":10: format '2' is not one"),
        (BOMB, "expand too far"),
        ("a: " + "[" * 5000, "nests more than"),
        ("#" * 300_000, "over the limit"),
    ],
    ids=range(10),
)
def test_check_gives_file_line_and_cause(tmp_path, capsys, text, message):
    (tmp_path / "ours.yaml").write_text(text)
    assert main(["check", str(tmp_path / "ours.yaml")]) == 1
    error = capsys.readouterr().err
    assert error.startswith(f"{tmp_path / 'ours.yaml'}:")
    assert message in error


def test_the_quick_reader_of_shipped_files_agrees_with_the_careful_one():
    paths = charts.files_in(Path(charts.__file__).parent)
    assert paths
    for path in paths:
        assert files.read_shipped(path) == files.read(path)
