"""Data that is in use cannot vanish in silence, and whatever is under way can be finished."""

import pytest

from evennia_changeling.world.models import Entry
from evennia_changeling.world.services.characters import data_in_use
from evennia_changeling.world.services.kernel import runtime
from evennia_changeling.world.services.server import arrivals
from evennia_changeling.world.services.transfer import sheet_files
from tests.dice import hits

HOUSE = """\
ruleset: lost
traits:
  oak hearted: {kind: merit, per_dot: {health: 1}}
labels:
  court: {choices: {dusk: {}}}
conditions:
  haunted: {effects: [{dice: -1, to: [stealth]}]}
triggers:
  iron: {severity: 2, text: Cold iron}
weapons:
  poker: {damage: 1, dice: 2}
npcs:
  straw man: {practice: true, pools: {health: 7}}
encounters:
  the field: {npcs: {thug: 1}}
"""
NEW_NAMES = {
    "oak hearted": "stout",
    "dusk": "twilight",
    "haunted": "followed",
    "iron": "cold steel",
    "poker": "fire iron",
    "straw man": "dummy",
    "the field": "the meadow",
}


@pytest.fixture
def house(table, tmp_path, staff):
    path = tmp_path / "house.yaml"
    path.write_text(HOUSE)
    table.settings.CHANGELING_DATA_DIRS = [tmp_path]

    def rename(*, saying_so):
        text = HOUSE
        for old, new in NEW_NAMES.items():
            text = text.replace(f"{old}: {{", f"{new}: {{" + f"was: {old}, " * saying_so)
        path.write_text(text)

    rename.path = path
    return rename


@pytest.fixture
def in_use(house, ann, bob, staff, dice):
    """Gives the entry that wounded Ann."""
    ann("stat oak hearted=3 court=dusk"), ann("condition/add haunted"), ann("gear/give poker")
    staff("npc/create sparrer=straw man"), staff("npc/spawn sparrer"), staff("npc/trigger the field")
    staff("bp/call Ann=iron"), staff("bp/call Ann=1")
    dice.load(10, 1)
    staff("combat/start Bob vs Sparrer")
    entry = ann("hurt 8 bashing").entry
    assert "Health 2/10" in ann("health")
    return entry


def test_a_reload_names_who_would_be_affected_and_changes_nothing(in_use, house, table, ann, staff):
    house(saying_so=False)
    answer = staff.refused("npc/reload")
    assert "Ann has 'oak hearted', 'dusk', 'haunted' and 'poker'" in answer
    assert all(words in answer for words in ("(Ann): it names a trigger", "Template sparrer", "'the field'", "was:"))
    assert "Health 2/10" in ann("health")
    builder = table.player("Bea", "Builder")
    assert "A player's sheet has 'oak hearted'" in builder.refused("npc/reload")
    assert "Only staff" in builder.refused("npc/reload force")


def test_a_file_can_say_what_each_thing_was_called(in_use, house, ann, staff, dice):
    house(saying_so=True)
    assert "are reloaded" in staff("npc/reload")
    assert data_in_use.losses() == []
    assert all(
        words in ann("sheet") + ann("gear") for words in ("Health 2/10", "Stout", "Twilight", "Followed", "fire iron")
    )
    assert "severity 2" in ann("bp")
    assert "extends dummy" in staff("npc sparrer")
    staff(f"undo {in_use}=From before the renaming")
    assert (ann.sheet["stout"], ann.character.health.current) == (3, 10)


def test_an_export_from_before_a_renaming_imports(in_use, house, ann, staff):
    text, _ = sheet_files.export(as_table=False)
    house(saying_so=True), staff("npc/reload")
    reading = sheet_files.read(text.encode())
    assert (reading.faults, reading.arrivals[1].new["stout"] + reading.arrivals[0].new["stout"]) == ([], 3)


@pytest.fixture
def lost(in_use, house, staff):
    house(saying_so=False)
    return staff("npc/reload force")


def test_going_ahead_is_an_entry_and_staff_are_reminded(lost, ann, staff):
    assert "oak hearted" in ann.heard()
    assert "No longer in this game's data" in ann("sheet")
    assert any("lack something" in getattr(block, "text", "") for block in arrivals.catch_up(staff.character))
    before = Entry.objects.count()
    data_in_use.report(data_in_use.losses())
    assert Entry.objects.count() == before
    staff("stat/remove Ann=oak hearted"), staff("stat Ann/court=winter")
    staff("condition/remove Ann=haunted"), ann("gear/drop poker")
    assert "No longer" not in ann("sheet")


@pytest.mark.parametrize("as_table", [False, True])
def test_the_games_own_export_still_imports(lost, as_table):
    reading = sheet_files.read(sheet_files.export(as_table=as_table)[0].encode())
    assert reading.faults == []
    assert all(each.new == each.old for each in reading.arrivals)


def test_a_spoilt_call_holds_up_no_other_and_can_be_mended(lost, table, ann, staff, dice):
    dice.load(hits(0, of=3))
    assert "severity 1" in ann("bp/roll")
    assert "can be rolled" in staff.refused("bp/force Ann")
    assert "amend or cancel it" in staff("bp/calls")
    staff("bp/amend Ann=cold steel"), table.wait(1), dice.load(hits(0, of=4))
    assert "severity 2" in ann("bp/roll")


def test_a_fight_ends_though_its_npc_has_lost_its_parent(lost, staff):
    assert "stops the fight" in staff("combat/stop")


def test_an_npc_whose_template_is_gone_is_named_and_holds_up_nothing(table, staff):
    npc = table.npc("Old Guard").character
    npc.attributes.add("changeling_template", "forgotten")
    assert "Old Guard" in data_in_use.losses()[0].words
    staff("scene/start")
    assert "ends scene" in staff("scene/stop")


@pytest.mark.parametrize(
    ("lines", "cause"),
    [
        ("  renown: {kind: merit, was: fame}", ":3: traits > renown > was: 'fame' still exists"),
        ("  a: {kind: merit, was: x}\n  b: {kind: merit, was: [y, X]}", ":4: traits > b > was: 'a' also says"),
        ("  a: {kind: merit, was: {x: y}}", ":3: traits > a > was: must be a name"),
    ],
)
def test_a_wrong_was_is_named_by_line(house, staff, lines, cause):
    runtime.rulebook()
    house.path.write_text(f"ruleset: lost\ntraits:\n{lines}\n")
    assert cause in staff("npc/reload")
