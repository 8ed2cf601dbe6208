from pathlib import Path

from evennia_changeling.game.launcher.cli import main


def test_the_manuals_reference_is_what_the_data_says(capsys):
    assert main(["reference", "lost"]) == 0
    kept = (Path(__file__).parents[2] / "docs/lost-reference.md").read_text()
    assert capsys.readouterr().out == kept, "Run: changeling reference lost > docs/lost-reference.md"
