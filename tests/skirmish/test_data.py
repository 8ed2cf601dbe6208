"""A builder's own powers and species."""

import pytest

from evennia_changeling.game.launcher.cli import main
from evennia_changeling.world.mechanics.prose import HOUR
from tests.skirmish.ring import roll

OWN = """\
ruleset: skirmish
format: 1

species:
  gargoyle:
    heal_hours: 12
    armor: 2
    banes: [cold iron]
    powers: [stone gaze]

powers:
  stone gaze:
    species: gargoyle
    roll: magic
    defense: mental defense
    dice: 1
    debuff: {dodge: 2}
    turns: 2
"""


def test_a_builder_adds_a_species_and_a_power(table, tmp_path, dice, ann, bob, staff):
    (tmp_path / "ours.yaml").write_text(OWN)
    table.settings.CHANGELING_DATA_DIRS = [str(tmp_path)]
    ann("stat species=gargoyle")
    assert "Stone Gaze magic +1 against mental defense, dodge -2, for 2 turns" in ann("sheet")
    assert "not the human" in bob.refused("stat stone gaze=1")
    dice.load(roll(3), roll(2))
    ann("combat/start Bob")
    dice.load(roll(2, 6), roll(1))
    ann("power stone gaze=Bob")
    assert "Dexterity 5 - Stone Gaze 2" in bob("odds dodge")
    dice.load(roll(4), roll(0))
    assert "less armor 2: 2 damage" in bob("combat/attack Ann")
    staff("combat/stop")
    table.wait(12 * HOUR)
    assert ann.sheet.wounds == 1


def test_a_builder_adds_a_bane_beside_the_shipped_ones(table, tmp_path, ann):
    (tmp_path / "ours.yaml").write_text(OWN.replace("cold iron", "salt, silver") + "materials: {salt: From the sea.}")
    table.settings.CHANGELING_DATA_DIRS = [str(tmp_path)]
    ann("stat species=gargoyle")
    assert "from salt, a bane" in ann("hurt 2 salt")
    assert "salt From the sea." in ann("power/list")


def test_a_sheet_outlives_the_removal_of_its_species_and_power(table, tmp_path, ann):
    (tmp_path / "ours.yaml").write_text(OWN + "  stone skin: {armor: 1}\n")
    table.settings.CHANGELING_DATA_DIRS = [str(tmp_path)]
    ann("stat species=gargoyle stone skin=1")
    ann("power stone skin")
    assert "Armor 3" in ann("sheet")
    table.settings.CHANGELING_DATA_DIRS = []
    assert "Armor 1" in ann("sheet")
    ann("power/end stone skin")
    assert "Armor 0" in ann("sheet")


@pytest.mark.parametrize(
    ("right", "wrong", "line", "cause"),
    [
        ("heal_hours: 12", "heal_hours: soon", 6, "number"),
        ("    heal_hours: 12\n", "", 5, "heal hours"),
        ("armor: 2", "armr: 2", 7, "Did you mean armor?"),
        ("[cold iron]", "[cold irn]", 8, "Did you mean cold iron?"),
        ("[stone gaze]", "[stone glaze]", 9, "Did you mean stone gaze?"),
        ("species: gargoyle", "species: gargoil", 13, "Did you mean gargoyle?"),
        ("roll: magic", "roll: magick", 14, "Did you mean magic?"),
        ("    roll: magic\n", "", 14, "this needs a roll"),
        ("dodge: 2", "doge: 2", 17, "Did you mean dodge?"),
        ("dodge: 2", "dodge: -2", 17, "1"),
        ("turns: 2", "passive: true", 14, "a passive power is always on"),
        ("turns: 2", "turns: 2\n  idle: {}", 19, "does nothing"),
        ("turns: 2", "turns: 2\n  dodge: {armor: 1}", 19, "has this name"),
        ("turns: 2", "turns: 2\nconditions:\n  dazed: {forbids: actions}", 20, "Did you mean action?"),
    ],
)
def test_a_mistake_is_reported_with_file_line_and_cause(tmp_path, capsys, right, wrong, line, cause):
    path = tmp_path / "ours.yaml"
    path.write_text(OWN.replace(right, wrong))
    assert main(["check", str(path)]) == 1
    error = capsys.readouterr().err
    assert error.startswith(f"{path}:{line}: ")
    assert cause in error.removeprefix(f"{path}:{line}: ")
