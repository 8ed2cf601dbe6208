import json

import pytest

from evennia_changeling.game.launcher.cli import main
from evennia_changeling.world.mechanics.npcs import checking, report, simulation, study
from evennia_changeling.world.models import Entry
from evennia_changeling.world.services.kernel.stored_events import Viewer, body_of, visible
from tests.npcs import baselines
from tests.npcs.baselines import CATALOGUES, PAIRS, RULESETS, matchup


@pytest.mark.parametrize("pair", PAIRS, ids=" vs ".join)
def test_seeded_fights_end_as_they_did(pair):
    assert baselines.outcomes(pair) == json.loads(baselines.KEPT.read_text())[" vs ".join(pair)]


def test_the_shipped_npcs_and_encounters_are_sound():
    assert min(map(len, CATALOGUES.values())) >= 4
    for key, rules in RULESETS.items():
        for name in CATALOGUES[key]:
            assert not checking.of_template(rules, CATALOGUES[key], name), name
        for name, encounter in rules.charts.encounters.items():
            assert not [*checking.of_encounter(rules, CATALOGUES[key], name, encounter)], name


@pytest.mark.parametrize("fights", [2, pytest.param(60, marks=pytest.mark.slow)])
@pytest.mark.parametrize(("first", "second"), PAIRS)
def test_every_shipped_npc_finishes_its_fights_against_every_other(first, second, fights):
    tally = simulation.run(matchup(first, second), 1, range(fights))
    assert tally.fights == fights
    assert max(tally.rounds) < simulation.ROUND_LIMIT


@pytest.mark.parametrize(
    ("one", "other", "seed"),
    [
        *(("privateer", "briarwolf matriarch", seed) for seed in range(2)),
        *(("loyalist", "fetch", 1), ("lady of the long table", "verderer", 1), ("duke of ashes", "thornwife", 1)),
        ("night mayor", "scrapyard howler", 1),
    ],
)
def test_the_same_dice_give_the_same_fight_in_the_simulator_and_in_the_game(table, staff, ann, dice, one, other, seed):
    staff(f"npc/spawn {one}"), staff(f"npc/spawn {other}")
    dice.then = simulation.dice_for(seed, 0)
    first = staff(f"combat/start {one} vs {other}").entry
    for _ in range(300):
        if "The fight is over" in staff.heard():
            break
        table.wait(3)
    onlooker = Viewer(ann.character.id)
    played = [e.text for entry in Entry.objects.filter(pk__gte=first) for e in visible(body_of(entry).events, onlooker)]
    told = [line.text for line in report.sample_page(matchup(one, other), seed)[1:]]
    assert len(told) > 5
    assert [line for line in played[1:] if not line.startswith("Round ")] == told


def test_the_same_seed_prints_the_same_json_on_one_core_or_many(capsys):
    assert main(["simulate", "thug", "2 scarecrow", "--fights", "300", "--seed", "4", "--json"]) == 0
    printed = json.loads(capsys.readouterr().out)
    assert printed == study.conduct(study.Study(matchup=matchup("thug", "2 scarecrow"), fights=300, seed=4))[0]
    assert sum(side["wins"]["count"] for side in printed["sides"]) + printed["draws"]["count"] == 300
    assert sum(printed["sides"][0]["damage_taken"].values()) == 300
    assert printed["sides"][0]["never_fired"] == ["thug 1: when ally is down and chance 50% do flee"]


def test_comparing_a_house_rule():
    found, _ = study.conduct(
        study.Study(matchup=matchup("privateer", "briarwolf"), fights=100, seed=1, compare="freezing")
    )
    assert found["on"]["sides"][0]["wins"]["count"] > found["off"]["sides"][0]["wins"]["count"]


def test_the_interval_is_wilsons():
    assert (report.rate(50, 100)["low"], report.rate(50, 100)["high"]) == (0.4038, 0.5962)
    assert (report.rate(0, 10)["low"], report.rate(0, 10)["high"]) == (0, 0.2775)


@pytest.mark.parametrize(
    ("npcs", "message"),
    [
        ("  a: {extends: b}\n  b: {extends: a}", ":3: npcs > a > extends: a > b > a goes in a circle"),
        (
            "  a:\n    tactics:\n      - do flee\n      - do atack",
            ":6: npcs > a > tactics > 1: 'atack' is not an action",
        ),
        (
            "  a:\n    gear: [sord]",
            ":4: npcs > a > gear > 0: there is no weapon or armor called 'sord'. Did you mean sword?",
        ),
        ("  a:\n    pools: {nerve: 1}", ":4: npcs > a > pools > nerve: no sheet has nerve 1"),
    ],
)
def test_check_finds_the_line_of_a_bad_npc(tmp_path, capsys, npcs, message):
    (tmp_path / "npcs.yaml").write_text(f"ruleset: lost\nnpcs:\n{npcs}\n")
    assert main(["check", str(tmp_path)]) == 1
    assert message in capsys.readouterr().err


def test_an_unknown_name_gets_a_suggestion(capsys):
    assert main(["simulate", "brirwolf", "huntsman"]) == 1
    assert "Did you mean briarwolf?" in capsys.readouterr().err
