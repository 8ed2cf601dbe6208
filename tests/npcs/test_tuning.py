import json

import pytest

from evennia_changeling.game.launcher.cli import main
from evennia_changeling.world.mechanics.npcs import simulation, study, tuning
from evennia_changeling.world.services.homebrew import jobs
from tests.npcs.baselines import CATALOGUES, RULESETS, matchup


def tune(party, foes, **given):
    sides = [[study.side_named(name, RULESETS, CATALOGUES)] for name in (party, foes)]
    return tuning.request(sides, RULESETS, CATALOGUES, given, 1)


@pytest.mark.parametrize(("npc", "foe"), [("thug", "briarwolf"), ("toll knight", "toll knight"), ("goon", "goon")])
@pytest.mark.parametrize("knob", ["attack", "defense", "health", "armor"])
@pytest.mark.slow
def test_every_knob_makes_an_npc_harder(npc, foe, knob):
    request = tune(foe, npc)
    highest = request.matchup(((knob, request.knobs[knob][-1]),))
    easy, hard = (simulation.run(each, 1, range(150)).winners["B"] for each in (request.matchup(()), highest))
    assert hard > easy + 10


@pytest.mark.slow
def test_a_candidate_holds_on_other_dice_and_within_the_budget():
    shares = []
    request = tune("2 thug", "thug", win="70")
    found = tuning.conduct(request, shares.append)
    assert found["fights"] < 10_000 and shares == sorted(shares)
    best = found["candidates"][0]
    assert best["wins"]["low"] < best["wins"]["rate"] < best["wins"]["high"]
    again = simulation.run(request.matchup(tuple(best["encounter"]["adjust"].items())), 77, range(600))
    assert abs(again.winners["A"] / 600 - 0.7) < 0.1
    assert tuning.conduct(tune("2 thug", "thug", win="70", deaths="1", knobs="attack"))["candidates"] == []


def test_it_says_when_nothing_will_do(capsys):
    assert main(["tune", "huntsman", "scarecrow", "--win", "20", "--knobs", "health 0..1", "--seed", "1"]) == 0
    assert "There is no setting" in capsys.readouterr().out
    assert main(["tune", "thug", "thug", "--win", "50", "--knobs", "armor 0..0", "--seed", "1", "--json"]) == 0
    assert json.loads(capsys.readouterr().out)["candidates"][0]["encounter"] == {"npcs": {"thug": 1}}


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("me vs thug win=100", "from 5 to 95"),
        ("me vs thug knobs=helth", "Did you mean health?"),
        ("me vs thug knobs=health 0..99", "can go from -3 to +15"),
        ("thug vs me", "The party comes first"),
        ("me vs goon", "different rulesets"),
        ("Ann vs thug", "Only "),
        ("me", "Type it as"),
    ],
)
def test_a_bad_request_is_explained(ann, bea, line, words):
    assert words in bea.refused(f"npc/tune {line}")


def test_a_candidate_is_kept_as_an_encounter_that_has_its_adjustment(table, staff, ann, dice):
    assert "1. thug, with health +1" in staff("npc/tune thug vs thug win=35 knobs=health 1..1 seed=1")
    assert "from 1 to 1" in staff.refused("npc/keep 2=fair fight")
    assert "data file" in staff.refused("npc/keep 1=shakedown")
    staff("npc/keep 1=Fair Fight")
    dice.run_free()
    staff("npc/encounter fair fight=Ann")
    assert "Health 8/8" in staff("sheet thug")


def test_real_sheets_bring_their_powers_and_orders_and_lose_clarity(staff, ann):
    (
        ann("chargen/ready night nurse"),
        ann("stat wyrd=3 stamina=5 contracts=Primal Glory"),
        ann("combat/orders when round = 1 do say Mine."),
    )
    found = staff("npc/simulate Ann vs huntsman fights=20 seed=1 sample=yes")
    assert "Clarity lost" in found and "Ann uses Primal Glory" in found and "Mine." in found


def test_a_run_shows_its_progress_and_can_be_cancelled(bea, monkeypatch):
    waiting = []
    monkeypatch.setattr(jobs, "in_background", waiting.append)
    bea("npc/tune thug vs thug")
    assert "0% done" in bea("npc/tune")
    assert "cancel it" in bea.refused("npc/simulate thug vs thug")
    bea("npc/cancel")
    waiting[0]()
    assert "cancelled" in bea.heard()
    assert "already over" in bea.refused("npc/cancel")


def test_the_shipped_bosses_reach_their_phases():
    for boss, foes in [
        ("fetch", "huntsman"),
        ("verderer", "2 huntsman"),
        ("lady of the long table", "3 huntsman"),
        ("duke of ashes", "3 toll knight"),
        ("night mayor", "4 lamplighter"),
    ]:
        fired = simulation.run(matchup(boss, foes), 1, range(4)).fired
        assert {(1, name) for name in CATALOGUES[matchup(boss, foes).ruleset.key][boss].phases} <= fired, boss
