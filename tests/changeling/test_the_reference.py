from pathlib import Path

import pytest

from evennia_changeling.game.launcher.cli import main


@pytest.mark.parametrize("ruleset", ["lost", "dreaming"])
def test_the_manuals_reference_is_what_the_data_says(capsys, ruleset):
    assert main(["reference", ruleset]) == 0
    page = f"docs/{ruleset}-reference.md"
    kept = (Path(__file__).parents[2] / page).read_text()
    assert capsys.readouterr().out == kept, f"Run: changeling reference {ruleset} > {page}"
