import re
import shlex
from pathlib import Path

from evennia.prototypes.spawner import spawn

from evennia_changeling.game.launcher.cli import main
from evennia_changeling.world.mechanics.prose import MINUTE
from evennia_changeling.world.services.kernel import people
from tests.dice import hits

GUIDE = (Path(__file__).parents[2] / "docs/builders.md").read_text()


def example(language):
    return re.search(f"```{language}\n(.*?)```", GUIDE, re.S)[1]


def names(table):
    return [each.key for each in people.present(table.room) if people.is_npc(each)]


def test_the_guides_commands(table, bea):
    answers = [bea(line) for line in example("mush").splitlines()]
    assert "Wins (95% interval)" in answers[7]
    assert names(table) == ["Red Bog Hag", "Grey Bog Hag"]
    assert "Red Bog Hag rises from the ditch." in answers[9]
    assert "too many knuckles" in bea("look red")
    assert "Health 8/8" in bea("sheet grey")
    assert "Defense 2" in bea("sheet grey")
    exported = answers[-1]
    bea("npc/delete bog hag")
    bea("npc/import " + exported.replace("\n", "%r"))
    assert bea("npc/export bog hag").partition("#")[0] == exported.partition("#")[0]


def test_the_guides_file_prototype_and_command_lines(table, bea, settings, tmp_path, monkeypatch, capsys):
    (tmp_path / "ditch.yaml").write_text(example("yaml"))
    monkeypatch.chdir(tmp_path)
    for line in example("sh").splitlines():
        assert main([*shlex.split(line)[1:], "--fights", "20"]) == 0
        assert "Wins" in capsys.readouterr().out
    scope = {}
    exec(example("python"), scope)
    (wolf,) = spawn({**scope["WOLF"], "location": table.room})
    assert (wolf.sheet["brawl"], wolf.sheet.status) == (3, "approved")

    settings.CHANGELING_DATA_DIRS = [str(tmp_path)]
    assert "Stamina 4" in bea("npc ditch wolf")
    (tmp_path / "ditch.yaml").write_text(example("yaml").replace("stamina: 4", "stamnia: 5"))
    assert "ditch.yaml:7" in bea("npc/reload")
    assert "Stamina 4" in bea("npc ditch wolf")
    (tmp_path / "ditch.yaml").write_text(example("yaml").replace("stamina: 4", "stamina: 5"))
    bea("npc/reload")
    assert "Stamina 5" in bea("npc ditch wolf")


def test_tactics_are_edited_a_line_at_a_time_and_checked(bea):
    bea("npc/create brute=thug")
    bea("npc/tactic brute=when round = 2 do dodge")
    bea("npc/tactic brute/+1=when once do say Oi")
    bea("npc/tactic brute/2=")
    assert "Did you mean flee?" in bea.refused("npc/tactic brute/1=do flea")
    assert "1 when once do say Oi 2 when round = 2 do dodge 3 otherwise attack random" in bea("npc/tactic brute")
    assert "circle" in bea.refused("npc/set thug/extends=brute")


def test_players_can_do_none_of_it(table, bea, ann):
    bea("npc/spawn thug")
    lines = "create x|set thug/wits=3|tactic thug=do flee|line thug/a=b|export thug|import a: b|delete thug|reload"
    lines += "|simulate thug vs thug|spawn thug|dismiss thug|encounter shakedown|trigger shakedown|pose thug=x"
    for line in f"{lines}|do thug=look|take thug|why thug".split("|"):
        assert "Only " in ann.refused(f"npc/{line}"), line
    for line in ("npc/pose Ann=x", "npc/do Ann=look", "npc/simulate Ann vs thug", "npc/do thug=stat Ann/wits=5"):
        assert "Only " in bea.refused(line), line


def test_an_npc_moves_at_a_reading_pace_explains_itself_and_can_be_taken_over(table, bea, ann, dice):
    bea("npc/spawn privateer")
    bea("combat/orders privateer/+1=do reload")
    ann("stat combatant=2")
    dice.load(1, 10)
    ann("combat/start privateer")
    table.wait(2)
    assert not ann.heard()
    dice.load(hits(0, 6))
    table.wait(1)
    assert "Privateer shoots at Ann" in ann.heard()
    why = bea("npc/why privateer")
    assert "1. do reload: not possible. The light revolver is already full." in why
    assert "'my health < 40%' is not so" in why
    assert "otherwise attack nearest: chosen, at Ann" in why
    bea("npc/take privateer"), ann("combat/pass")
    table.wait(60)
    assert not ann.heard()
    bea("npc/release privateer")
    table.wait(3)
    assert "Privateer reloads" in ann.heard()


def test_a_players_orders_use_the_same_rules(table, ann, bob, dice):
    bob("combat/orders when attacked and my health = 100% do brace")
    bob("combat/orders otherwise flee")
    assert "Only an NPC" in bob.refused("combat/orders do call briarwolf")
    dice.load(10, 1, 2)
    ann("combat/start Bob"), ann("combat/attack")
    assert bob.sheet.willpower_spent == 1
    table.wait(15 * MINUTE)
    assert "Bob runs" in ann.heard()


def test_a_threat_waits_for_the_storyteller(table, staff, ann, dice):
    dice.run_free()
    staff("npc/spawn huntsman"), ann("combat/start huntsman"), ann("combat/pass")
    table.wait(3)
    assert "bp/call Ann=gentry" in staff.heard()
    assert "breaking point" not in ann.heard() + ann("sheet")


def test_a_trigger_starts_an_encounter_which_is_cleared_away(table, bea, ann, dice):
    dice.run_free()
    hall = table.new_room("Hall")
    ann.go(hall), bea("npc/trigger shakedown")
    table.wait(1)
    ann.go(table.room)
    table.wait(1)
    assert "Ann against Red Thug and Grey Thug" in ann.heard()
    ann("combat/surrender")
    table.wait(5 * MINUTE)
    assert names(table) == []
    for room in (hall, table.room):
        ann.go(room)
        table.wait(1)
    assert names(table) == []


def test_spawning_and_dismissing_can_be_undone(table, staff):
    spawned = staff("npc/spawn 2 thug").entry
    dismissed = staff("npc/dismiss red").entry
    assert names(table) == ["Grey Thug"]
    staff(f"undo {dismissed}=stay")
    assert len(names(table)) == 2
    staff(f"undo {spawned}=go")
    assert names(table) == []


def test_a_refused_encounter_leaves_no_npcs_behind(table, bea, ann):
    table.house_rules(game={"fights_need_consent": True})
    bea.refused("npc/encounter shakedown")
    assert names(table) == []


def test_the_practice_opponent_is_as_good_as_new_each_time(table, bea, ann, dice):
    dice.run_free()
    bea("npc/spawn scarecrow"), ann("combat/start scarecrow"), bea("hurt scarecrow=5b"), ann("combat/pass")
    table.wait(3)
    assert "Scarecrow has surrendered" in ann.heard()
    assert "Health 7/7" in bea("health scarecrow")


def test_a_builder_runs_one_simulation_at_a_time(bea):
    assert "Bea against thug" in bea("npc/simulate me vs thug fights=5")
    assert "one simulation at a time" in bea("npc/simulate me vs thug fights=5")
    assert "from 1 to 5000" in bea("npc/simulate thug vs thug fights=999999")
