import csv
import io
from pathlib import Path

import pytest
from evennia.accounts.models import AccountDB
from evennia.utils.create import create_account

from evennia_changeling.world.data import spreadsheets
from evennia_changeling.world.mechanics.errors import Refusal
from evennia_changeling.world.models import Entry
from evennia_changeling.world.services.kernel import vitals
from evennia_changeling.world.services.ledger import audit
from evennia_changeling.world.services.transfer import sheet_files
from evennia_changeling.world.services.transfer.residents import Residents
from tests.moving.conftest import sheet_of

ROWS = [
    ["Name", "Seeming", "Wits", "Composure", "Animal Ken", "Merits", "Clarity", "Touchstones", "Mien", "Notes"],
    ["Zoë", "Darkling", "4", "3", "2", "Touchstone 1, Mantle 2", "5/7", "Mara; Old Tom", 'Ink; "wet", always', "owes"],
    ["Ben Ash", "ogre", "●●●○○", "2.0", "", "", "", "", "", ""],
]


def saved(rows=ROWS, separator=",", ending="\n"):
    text = io.StringIO()
    csv.writer(text, delimiter=separator, lineterminator=ending).writerows(rows)
    return text.getvalue()


@pytest.mark.parametrize(
    "raw",
    [
        saved().encode(),
        saved(separator=";", ending="\r\n").encode("utf-8-sig"),
        saved(separator="\t").encode("utf-16"),
        saved(separator="|", ending="\r").encode(),
        f"sep=;\n{saved(separator=';')}".encode(),
        saved([["Roster, spring; name"], [""] * 10, ROWS[0], [], ROWS[1], [""] * 10, ROWS[0], ROWS[2], []]).encode(),
        saved([[f" {cell.upper().replace(' ', '_')} " for cell in ROWS[0]], *ROWS[1:]]).encode(),
        saved([["", *row[::-1], ""] for row in ROWS]).encode(),
        saved().replace("●●●○○", "•••").encode("cp1252"),
    ],
    ids=range(9),
)
def test_a_roster_reads_the_same_however_it_was_saved(bring_in, raw):
    assert bring_in(raw) == []
    zoe, ben = sheet_of("Zoë"), sheet_of("Ben Ash")
    assert (zoe["wits"], zoe["animal ken"], zoe["mantle"], zoe.status) == (4, 2, 2, "approved")
    assert zoe.labels == {"seeming": "darkling", "mien": 'Ink; "wet", always'}
    assert [stone.name for stone in zoe.touchstones] == ["Mara", "Old Tom"]
    assert (vitals.figures(zoe)["clarity"], ben["wits"], ben["composure"]) == (5, 3, 2)
    assert (Entry.objects.count(), list(audit.disagreements())) == (2, [])
    assert not AccountDB.objects.get(username="Zoë").has_usable_password()


def test_each_fault_is_named_by_row_and_column(bring_in):
    roster = """The roster

Name,Wits,Seeming,Clarity,Ruleset,Wayfare,Brawl
Ann,3,ogre,,,,
Bea,lots,ogr3,,,,
ann,3,,,,,
,3,,,,,
Cat,2,,11,,,
Dan,2,,,lots,,
Eve,2,,,,3,
Fay,2,,,,,1,extra
Gil,2,,,,,7
Hal,2,,,dreaming,1,
"""
    faults = bring_in(roster)
    assert [fault.split(":")[0] for fault in faults] == [
        *("Row 5, column B (Wits)", "Row 5, column C (Seeming)", "Row 6, column A (Name)", "Row 7, column A (Name)"),
        *("Row 8, column D (Clarity)", "Row 9, column E (Ruleset)", "Row 10, column F (Wayfare)", "Row 11, column H"),
        "Row 12, column G (Brawl)",
    ]
    assert "Did you mean ogre?" in faults[1]
    assert (Residents().characters, AccountDB.objects.count()) == ([], 0)


def test_a_misspelt_heading_is_a_fault_unless_it_is_waived(bring_in):
    assert "Row 1, column B (Composre): Did you mean composure?" in bring_in("Name,Composre,Wits\nAnn,3,3")[0]
    assert bring_in("Name,Composre,Wits\nAnn,3,3", "composre") == []


@pytest.mark.parametrize(
    ("raw", "words"),
    [
        (b"", "column called Name"),
        (b"Name,Wits\n", "0 characters"),
        (b"PK\3\4", "not an .xlsx workbook"),
        (b'Name,Mien\nAnn,"open\nBob,x', "Row 2 cannot be read"),
    ],
)
def test_what_is_no_roster_is_refused(bring_in, raw, words):
    with pytest.raises(Refusal, match=words):
        bring_in(raw)


def test_a_row_changes_only_its_filled_cells_and_can_be_undone(bring_in, ann, staff):
    ann("stat wits=4 brawl=3")
    assert bring_in("name,wits,brawl\nANN,,1") == []
    assert (ann.sheet["wits"], ann.sheet["brawl"], ann.sheet.status) == (4, 1, "draft")
    staff(f"undo {Entry.objects.last().pk}=wrong file")
    assert ann.sheet["brawl"] == 3


def test_a_failure_half_way_leaves_nothing(bring_in, ann, bob):
    reading = sheet_files.read(b"name,wits\nAnn,5\nBob,5")
    bob("stat wits=1")
    with pytest.raises(Refusal, match="changed in play"):
        sheet_files.carry_out(reading, "roster")
    assert (ann.sheet["wits"], Entry.objects.count()) == (2, 1)


def test_nobody_is_replaced_in_the_middle_of_a_fight(bring_in, ann, bob, dice):
    dice.load(5, 1)
    ann("combat/start Bob")
    assert "part of fight" in bring_in("name,wits\nAnn,5")[0]


def test_a_new_character_never_falls_to_a_strangers_account(bring_in):
    create_account("Ann", None, None)
    assert "An account called Ann exists" in bring_in("name,wits\nAnn,5")[0]
    assert bring_in("name,account,wits\nAnn,ann,5") == []


@pytest.mark.parametrize("formula", ["=1+1", "+A1", "-2+3", "@SUM(A1)", "'=1"])
def test_exported_text_is_no_formula_and_comes_back_as_it_was(bring_in, ann, formula):
    ann(f"mien/set {formula}")
    text, _ = sheet_files.export(as_table=True)
    (row,) = csv.DictReader(io.StringIO(text))
    assert row["mien"] == f"'{formula}"
    ann("mien/set Something else")
    assert bring_in(text) == []
    assert ann.sheet.labels["mien"] == formula


def test_an_exported_roster_rebuilds_characters_of_every_ruleset(bring_in, table, staff):
    players = {premade: table.player(premade.title()) for premade in ("night nurse", "courier", "monster hunter")}
    for premade, player in players.items():
        player(f"chargen/ready {premade}")
    players["night nurse"]("touchstone/add Mara")
    staff("clarity/hurt Night Nurse=1 severe"), staff("clarity/hurt Night Nurse=1 mild"), staff("xp/award Courier=3")
    text, _ = sheet_files.export(as_table=True)
    for premade, player in players.items():
        assert bring_in(text.replace(f'"{premade.title()}"', f'"New {premade}"', 1)) == []
        old, new = player.sheet, sheet_of(f"New {premade}")
        assert (new.traits, new.labels, new.specialties) == (old.traits, old.labels, old.specialties)
        assert vitals.figures(new) == vitals.figures(old)


def test_status_and_touchstone_are_merits_only_over_numbers(bring_in):
    assert bring_in("name,status,touchstone\nAnn,2,1") == bring_in("name,status,touchstone\nBob,Draft,Mara") == []
    ann, bob = sheet_of("Ann"), sheet_of("Bob")
    assert (ann["status"], ann["touchstone"], bob.status, bob.touchstones[0].name) == (2, 1, "draft", "Mara")


def test_the_manuals_roster_imports(bring_in):
    manual = (Path(__file__).parents[2] / "docs/moving.md").read_text()
    assert bring_in(manual.split("```csv\n")[1].split("```")[0]) == []
    assert (sheet_of("Ann").xp, sheet_of("Ann").specialties[0].name, sheet_of("Ben Ash")["wits"]) == (3, "Crowds", 3)


def test_each_block_is_read_under_its_own_header_and_no_row_goes_unmentioned(bring_in):
    roster = "Spring\nName,Wits\nAnn,3\nBea,4\n\nThe Bay motley\nName,Brawl,Wits,Type\nCal,2,5,PC\n"
    notices = sheet_files.read(roster.encode()).notices
    assert [notice.split()[1] for notice in notices if notice.startswith("Row")] == ["1", "6"]
    assert bring_in(roster) == []
    assert [sheet_of(name)["wits"] for name in ("Ann", "Bea", "Cal")] == [3, 4, 5]


def test_too_many_rows_are_refused_before_their_cells_are_read(table, monkeypatch):
    tidied, plain = [], spreadsheets._plain
    monkeypatch.setattr(spreadsheets, "_plain", lambda cell: tidied.append(cell) or plain(cell))
    with pytest.raises(Refusal, match="30,001 rows"):
        sheet_files.read(b"Name,Wits\n" + b"Ann,3\n" * 30_000)
    assert len(tidied) < 1000


@pytest.mark.parametrize("as_table", [True, False])
def test_two_of_one_name_come_back_as_themselves_and_move_as_two(table, bring_in, as_table):
    first, second = table.player("Guard"), table.player("Guard")
    first("stat wits=1")
    second("stat wits=5")
    export = sheet_files.export(as_table=as_table)[0]
    first("stat wits=3")
    second("stat wits=3")
    assert bring_in(export) == []
    assert (first.sheet["wits"], second.sheet["wits"]) == (1, 5)
    for each in (first, second):
        each.character.delete()
    assert bring_in(export) == bring_in(export) == []
    assert [(each.key, sheet_of(each.key)["wits"]) for each in Residents().characters] == [("Guard", 1), ("Guard 2", 5)]
