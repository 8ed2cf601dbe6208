import json
from pathlib import Path

import pytest

from evennia_changeling.world.data import homebrew
from evennia_changeling.world.data.rulebook import Written, amended, assemble
from evennia_changeling.world.mechanics import trial
from evennia_changeling.world.services.homebrew.starters import TEXTS
from evennia_changeling.world.services.kernel import runtime
from evennia_changeling.world.services.ledger import audit
from evennia_changeling.world.services.transfer import sheet_files
from tests.dice import hits
from tests.moving.conftest import bring_in, sheet_of  # noqa: F401

RUNNER = "homebrew/add merit roof runner=ratings: [1, 2], per_dot: {speed: 1}"


def test_a_merit_works_at_once_is_changed_and_cannot_vanish_from_a_sheet(staff, ann):
    assert "Speed 9" in ann("sheet")
    made = staff(RUNNER).entry
    bought = ann("stat roof runner=2").entry
    assert "Speed 11" in ann("sheet")
    changed = staff("homebrew/set roof runner/per_dot={speed: 3}").entry
    assert "Speed 15" in ann("sheet")
    staff(f"undo {changed}=Too much")
    assert "Speed 11" in ann("sheet")
    for line in ("homebrew/delete roof runner", f"undo {made}=No"):
        assert "Ann has 'roof runner'" in staff.refused(line)
    assert "roof runner" in ann("homebrew")
    staff(f"undo {bought}=No")
    gone = staff("homebrew/delete roof runner").entry
    assert "no trait" in ann.refused("stat roof runner=1")
    staff(f"undo {gone}=Back")
    assert "Roof Runner" in ann("info roof runner")
    assert not list(audit.disagreements())


def test_a_contract_is_tried_saved_and_invoked(staff, ann, bob, dice):
    tried = staff.refused("homebrew/try " + TEXTS["contract"])
    assert "On an exceptional success" in tried and "Blinded" in tried and "Shaken" in tried
    staff("homebrew/import " + TEXTS["contract"])
    ann("stat contracts=Glass Stare presence=3 occult=1"), bob("invoke/consent Ann")
    dice.load(hits(2, of=5))
    dice.then = lambda sides: 2
    ann("invoke glass stare=Bob")
    assert "Glass Stare" in bob("effects")


@pytest.mark.parametrize(
    ("kind", "words"),
    [
        ("merit", "Speed"),
        ("condition", "- Haunted 1"),
        ("kith", "Lamplighter"),
        ("weapon", "iron poker"),
        ("trigger", "Clarity"),
        ("encounter", "2 briarwolf"),
    ],
)
def test_each_example_has_a_dry_run_and_saves(staff, kind, words):
    assert words in staff.refused("homebrew/try " + staff(f"homebrew/example {kind}")).partition("--")[2]
    assert "is saved" in staff("homebrew/import " + TEXTS[kind])


def test_a_shipped_entry_is_changed_and_put_back(staff, ann):
    assert "glamour: 1" in staff("homebrew murkblur")
    staff("homebrew/set murkblur/cost={glamour: 3}")
    assert "3 Glamour" in ann("info murkblur")
    assert "data file's version" in staff("homebrew/delete murkblur")
    assert "1 Glamour" in ann("info murkblur")
    assert "already an entry" in staff.refused("homebrew/add contract murkblur=note: Mine")


@pytest.mark.parametrize("ruleset", ["lost", "dreaming", "skirmish"])
@pytest.mark.slow
def test_every_shipped_entry_survives_being_opened_and_saved(ruleset):
    base = assemble()
    pieces = tuple(homebrew.pieces_in(ruleset, base.as_written(ruleset)))
    again = amended(base, Written(pieces))
    assert not again.set_aside
    assert again.rulesets[ruleset].charts.model_dump() == base.rulesets[ruleset].charts.model_dump()


def test_who_may_write_what(ann, bea):
    for line in (RUNNER, "homebrew/import " + TEXTS["encounter"], "homebrew murkblur", "rules bleeding=off"):
        assert "Only " in ann.refused(line)
    for line in (RUNNER, "homebrew/set murkblur/cost={glamour: 0}", "rules bleeding=off"):
        assert "Only staff" in bea.refused(line)
    entry = bea("homebrew/import " + TEXTS["encounter"]).entry
    assert "the ditch" in bea("npc") and "ditch" not in ann("homebrew")
    bea(f"undo {entry}=Mine")
    assert "the ditch" not in bea("npc")


def test_an_encounter_keeps_the_npcs_that_it_needs(bea):
    entry = bea("npc/create hag=thug").entry
    bea("homebrew/add encounter coven=npcs: {hag: 3}")
    assert "needs hag" in bea.refused("npc/delete hag")
    assert "needs hag" in bea.refused(f"undo {entry}=No")


def test_staff_do_not_overwrite_each_other(table, staff):
    other = table.player("Tam", "Storyteller")
    staff(RUNNER)
    opened = other("homebrew roof runner")
    staff("homebrew/set roof runner/note=Mine")
    assert "Sage has changed" in other.refused("homebrew/import " + opened.replace("speed: 1", "speed: 2"))
    assert "is saved" in other("homebrew/replace " + opened.replace("speed: 1", "speed: 2"))


def test_it_exports_as_a_data_file(staff, tmp_path):
    for kind in TEXTS:
        staff("homebrew/import " + TEXTS[kind])
    (tmp_path / "ours.yaml").write_text(staff("homebrew/export"))
    charts = assemble(None, [tmp_path / "ours.yaml"], strict=True).rulesets["lost"].charts
    assert charts.powers["glass stare"] == runtime.ruleset("lost").charts.powers["glass stare"]
    assert "lamplighter" in charts.labels["kith"].choices and "thaw" in charts.npcs["winter king"].phases


def test_it_moves_with_the_sheets_that_use_it(staff, ann, bring_in):  # noqa: F811
    staff(RUNNER), ann("stat roof runner=2"), staff("rules bleeding=off")
    whole = json.loads(sheet_files.export(as_table=False)[0].replace("roof runner", "wall walker"))
    next(each for each in whole["sheets"] if each["name"] == "Ann")["name"] = "Twin"
    assert bring_in(json.dumps(whole)) == []
    assert sheet_of("Twin")["wall walker"] == 2 and "Wall Walker" in ann("info wall walker")


def test_what_the_files_no_longer_allow_is_set_aside_and_stops_nothing(staff, ann, settings, tmp_path):
    (tmp_path / "a.yaml").write_text(TEXTS["condition"])
    settings.CHANGELING_DATA_DIRS = [str(tmp_path)]
    staff("homebrew/add power boo=success: {give: haunted}"), staff(RUNNER)
    (tmp_path / "a.yaml").unlink()
    assert "set aside" in staff("npc/reload")
    staff("npc/reload force")
    assert "boo (set aside)" in staff("homebrew")
    ann("stat roof runner=1")
    assert ann.sheet["roof runner"] == 1


def test_a_house_rule_wins_over_the_settings_says_so_and_is_undone(table, staff, ann):
    table.house_rules(game={"turn_minutes": 5}, lost={"rewards": "page"})
    said = staff("rules turn minutes=30")
    assert "wins over the settings file, 5" in said and runtime.rulebook().game.turn_minutes == 30
    assert "Set in the game, over 5" in ann("rules")
    staff(f"undo {said.entry}=No")
    assert runtime.rulebook().game.turn_minutes == 5
    staff("rules preset=Book"), staff("rules lost/bleeding=no"), staff("rules reviewed_spends=merit, wyrd")
    options = runtime.ruleset("lost").options
    assert (options.severe_on, options.rewards, options.bleeding) == ("attack", "page", False)
    assert runtime.rulebook().game.reviewed_spends == ("merit", "wyrd")
    assert "by the default" in staff("rules bleeding=")
    for line, words in [("turn_minutes=0", "1"), ("dying=never", "minute"), ("bleding=off", "Did you mean")]:
        assert words in staff.refused(f"rules {line}")
    assert "no trait" in staff.refused("rules reviewed_spends=wyrdd")


def test_the_guides_commands(staff):
    guide = (Path(__file__).parents[2] / "docs/homebrew.md").read_text()
    answers = [staff(line) for line in guide.partition("```mush\n")[2].partition("```")[0].splitlines()]
    assert (
        "Speed" in answers[2].partition("On The")[2] and "athletics 2" in answers[-1] and "murkblur" not in answers[-1]
    )


def test_a_piece_is_renamed_on_every_sheet_and_back(staff, ann):
    staff(RUNNER), ann("stat roof runner=2")
    entry = staff("homebrew/import ruleset: lost\ntraits: {wall walker: {kind: merit, was: roof runner}}").entry
    assert ann.sheet["wall walker"] == 2 and "roof runner" not in ann("homebrew")
    staff(f"undo {entry}=No")
    assert ann.sheet["roof runner"] == 2


def test_what_is_left_out_of_an_opened_entry_is_gone(staff):
    staff("homebrew/set wolf pack/npcs={thug: 2}"), staff("homebrew/set baton/blunt=")
    staff("homebrew/import " + staff("homebrew wolf pack").replace("ambush: true", ""))
    charts = runtime.ruleset("lost").charts
    assert (charts.encounters["wolf pack"].npcs, charts.encounters["wolf pack"].ambush) == ({"thug": 2}, False)
    assert not charts.weapons["baton"].blunt and "remove" not in staff("homebrew wolf pack")


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("homebrew/add merit murkblur=ratings: [1]", "under powers"),
        ("homebrew/add weapon kevlar vest=damage: 1", "under armor"),
        ("homebrew/replace ruleset: lost%rconditions: {blinded: remove}", "would break murkblur"),
        ("homebrew/replace ruleset: lost%rencounters: remove", "whole section"),
        ("npc/import ruleset: lost%rnpcs: {v: {labels: {contracts: Murkblurr}}}", "Did you mean murkblur?"),
    ],
)
def test_what_would_quietly_break_something_is_refused(staff, line, words):
    assert words in staff.refused(line)


def test_a_contract_that_a_template_has_is_in_use(staff):
    staff("homebrew/import " + TEXTS["contract"]), staff("npc/create seer"), staff("npc/set seer/contracts=Glass Stare")
    assert "Template seer" in staff.refused("homebrew/delete glass stare")


@pytest.mark.slow
@pytest.mark.parametrize("ruleset", ["lost", "dreaming", "skirmish"])
def test_nearly_every_shipped_power_has_a_dry_run(ruleset):
    rules = assemble().rulesets[ruleset]
    stopped = [key for key in rules.charts.powers if "could try it" in repr(trial.page(rules, ("powers", key)))]
    assert len(stopped) <= 3, stopped
