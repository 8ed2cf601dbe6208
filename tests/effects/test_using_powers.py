"""Powers that a game wrote, through the commands. The Lost ones are the manual's."""

import json
import re
from pathlib import Path

import pytest

from evennia_changeling.game.launcher.cli import main
from evennia_changeling.world.mechanics.facts import EffectGained, PowerUsed
from evennia_changeling.world.models import Entry
from tests.dice import hits
from tests.lost.fighting import square_up

MANUAL = re.search(r"```yaml\n(.*?)```", (Path(__file__).parents[2] / "docs/powers.md").read_text(), re.S)[1]
MORE = """\
  augury: {success: {ask: "What does {user} foresee?"}, uses: {per: scene}}
  thorn: {target: enemy, roll: wits + occult, success: {damage: successes, kind: lethal}}
  bulk: {success: {modify: stamina, by: 2}}
npcs:
  gorgon:
    traits: {glass stare: 1, presence: 3, occult: 3}
    tactics: [when once do invoke glass stare, otherwise attack]
"""
OTHERS = {
    "dreaming": "powers: {gloom: {target: enemy, roll: {pool: wits, difficulty: 7}, success: {modify: wits, by: -1}}}",
    "skirmish": "powers: {gloom: {target: enemy, success: {modify: dice, by: -1}}}",
}


@pytest.fixture(autouse=True)
def data(table, tmp_path):
    (tmp_path / "lost.yaml").write_text(MANUAL + MORE)
    for key, text in OTHERS.items():
        (tmp_path / f"{key}.yaml").write_text(f"ruleset: {key}\n{text}")
    table.settings.CHANGELING_DATA_DIRS = [str(tmp_path)]


@pytest.fixture
def witch(ann, bob, staff):
    """Four dice against three."""
    ann("stat presence=2 occult=1 glass stare=1 bark hide=1 augury=1 thorn=1 bulk=1")
    for name in ("Ann", "Bob"):
        staff(f"chargen/approve {name}")
    assert ann.sheet.status == "approved"
    return ann


def last_entry():
    return Entry.objects.latest("id").id


def physical_dice(player):
    return int(re.search(r"= (\d+) dice", player("odds strength+stamina+1"))[1])


def test_the_preview_has_exact_odds_and_spends_nothing(witch):
    assert "Failure 34.3%" in witch.refused("invoke/odds thorn=Bob")  # 0.7 ** 3


def test_a_harmful_power_waits_for_its_target_and_is_undone_whole(witch, bob, staff, dice):
    glamour = witch.sheet.glamour
    witch("invoke glass stare=Bob")
    assert (witch.sheet.glamour, physical_dice(bob)) == (glamour, 5)
    witch.refused("invoke/accept")
    dice.load(hits(3, of=4), hits(1, of=3))
    bob("invoke/accept")
    used = last_entry()
    assert (witch.sheet.glamour, physical_dice(bob)) == (glamour - 1, 3)
    assert "Glass Stare" in bob("effects") and "not Bob's to end" in bob.refused("effects/end glass stare")
    staff(f"undo {used}=Wrong target")
    assert (witch.sheet.glamour, physical_dice(bob)) == (glamour, 5)


def test_a_declined_power_costs_nothing(witch, bob):
    before = witch.sheet
    witch("invoke glass stare=Bob")
    bob("invoke/decline")
    assert witch.sheet == before
    bob.refused("invoke/accept")


def test_what_is_not_known_or_paid_for_is_refused(witch, bob):
    bob.refused("invoke bark hide")
    witch(f"spend glamour={witch.sheet.glamour}")
    assert "Glamour" in witch.refused("invoke bark hide")
    assert "bark hide" in witch.refused("invoke bork hide").lower()


def test_a_question_goes_to_staff_and_a_limit_holds(witch, staff):
    witch("invoke augury")
    witch.refused("invoke augury")
    asked = staff("invoke/questions")
    assert "What does Ann foresee?" in asked
    number = re.search(r"(\d+)\s.*foresee", asked)[1]
    witch.refused(f"invoke/answer {number}=Riches")
    staff(f"invoke/answer {number}=Rain")
    assert "Rain" in witch.heard()


def test_wounds_wrap_round_when_borrowed_health_goes(witch, staff):
    witch("invoke bulk")
    staff("hurt Ann=8 bashing")
    witch("effects/end bulk")
    assert (witch.sheet.health.bashing, witch.sheet.health.lethal) == (6, 1)


def test_in_a_fight_it_is_on_the_menu_and_takes_the_action(ann, bob, dice):
    ann("stat occult=3 thorn=1")
    square_up(dice, ann, bob)
    assert "Use a power of yours" in ann("combat")
    assert ("invoke", "thorn") in [(move.name, move.options) for move in ann.character.fight.now.moves]
    dice.load(hits(2, of=4))
    assert "Waiting for Bob" in ann("invoke thorn=Bob")
    assert bob.sheet.health.lethal == 2


def test_tactics_and_the_simulator_use_it(tmp_path, capsys):
    assert main(["simulate", "gorgon", "thug", "--data", str(tmp_path), "--fights", "20", "--seed", "1", "--json"]) == 0
    assert "glass stare" not in json.dumps(json.loads(capsys.readouterr().out)).lower(), "a tactic never fired"
    assert (
        main(["simulate", "gorgon", "thug", "--data", str(tmp_path), "--fights", "1", "--seed", "1", "--sample"]) == 0
    )
    assert "Glass Stare" in capsys.readouterr().out


@pytest.mark.parametrize(("ruleset", "faces"), [("dreaming", [7]), ("skirmish", [])])
def test_every_ruleset_takes_a_power_from_data(ann, bob, dice, ruleset, faces):
    for player in (ann, bob):
        player(f"chargen {ruleset}")
    ann("stat gloom=1")
    dice.load(faces)
    ann("invoke gloom=Bob")
    assert bob.character.sheet.effects == ["gloom"]


def test_a_script_invokes_and_reads_the_facts(witch):
    outcome = witch.character.sheet.invoke("bark hide")
    assert [fact.power for fact in outcome.of(PowerUsed)] == ["bark hide"]
    assert [fact.effect for fact in outcome.of(EffectGained)] == witch.character.sheet.effects == ["bark hide"]


def test_info_and_help_explain_from_the_data(ann):
    assert "armor +half wyrd up" in ann("info bark hide")
    assert "armor +half wyrd up" in ann("help bark hide")
    assert "Blinded" in ann("info/list conditions")
    assert "blinded" in ann.refused("info blindde").lower()
