import json
from dataclasses import replace
from pathlib import Path

import pytest

from evennia_changeling.world.mechanics.errors import Refusal
from evennia_changeling.world.models import Entry, SheetRow
from evennia_changeling.world.services.ledger import audit
from evennia_changeling.world.services.transfer import sheet_files
from tests.moving.conftest import sheet_of


def exported():
    return json.loads(sheet_files.export(as_table=False)[0])


@pytest.mark.parametrize(
    ("premade", "wound"), [("night nurse", "2 lethal"), ("courier", "2 real"), ("monster hunter", "2")]
)
def test_a_sheet_moves_whole(bring_in, ann, staff, premade, wound):
    ann(f"chargen/ready {premade}")
    for line in ("chargen/approve Ann", f"hurt Ann={wound}", "xp/award Ann=4", "gear/add Ann=knife"):
        staff(line)
    whole, entries = exported(), Entry.objects.count()
    assert (bring_in(json.dumps(whole)), Entry.objects.count()) == ([], entries)
    whole["sheets"][0]["name"] = "Twin"
    assert bring_in(json.dumps(whole).encode("utf-16")) == []
    assert replace(sheet_of("Twin"), id=ann.sheet.id, name="Ann") == ann.sheet


@pytest.mark.parametrize(
    ("change", "words"),
    [
        ({"traits": {"wits": 99}}, "must be a whole number from 1"),
        ({"traits": {"witz": 2}}, "Did you mean wits?"),
        ({"glamor": 3}, "no field called 'glamor'"),
        ({"glamour": "lots"}, "glamour: Input should be"),
        ({"glamour": -1}, "glamour would come to -1"),
        ({"clarity": {"mild": "9999999999"}}, "neither a count nor a time"),
        ({"visited_at": float("nan")}, "a number that is not one"),
        ({"labels": {"seeming": "robot"}}, "no seeming called"),
        ({"look": "\0"}, "plain text"),
        ({"gear": [{"number": 1, "key": "ray gun"}]}, "no item called"),
        ({"format": 3}, "newer version"),
        ({"ruleset": "found"}, "no ruleset"),
    ],
)
def test_a_sheet_that_cannot_be_is_named(bring_in, ann, change, words):
    whole = exported()
    whole["sheets"][0]["sheet"] |= change
    (fault,) = bring_in(json.dumps(whole))
    assert fault.startswith("Sheet 1 (Ann): ")
    assert words in fault


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ('{"format": 3, "sheets": []}', "newer version"),
        ('{"format": 1,\n "sheets": [}', "Line 2, column 13"),
        ('{"format": 1, "format": 1}', "given twice"),
        ("{}", "no export"),
        ('{"a":' * 100_000, "nests too deep"),
    ],
    ids=range(5),
)
def test_what_is_no_export_is_refused(bring_in, text, words):
    with pytest.raises(Refusal, match=words):
        bring_in(text)


def test_the_audit_finds_a_sheet_that_was_changed_behind_the_ledger(ann, bob, staff):
    staff("scene/start")
    staff(f"undo {staff('bp/call Bob=3').entry}=no")
    entry = ann("stat wits=3").entry
    assert list(audit.disagreements()) == []
    row = SheetRow.objects.get(pk=ann.character.id)
    row.state["xp"] = 50
    row.save()
    assert list(audit.disagreements()) == [
        f"Ann's sheet (#{row.pk}) is not as entry #{entry} left it, in: xp.",
        "Ann's XP statement comes to 0 XP, and the sheet has 50 XP.",
    ]
    row.delete()
    assert "which is gone" in next(audit.disagreements())


@pytest.mark.parametrize("name", ["sheets.json", "roster.csv"])
def test_an_export_of_format_1_opens(bring_in, name):
    assert bring_in((Path(__file__).parents[1] / "fixtures/format-1" / name).read_bytes()) == []
    ann = sheet_of("Ann")
    assert (ann["medicine"], ann.xp, ann.clarity.mild, ann.touchstones[0].name) == (4, 3, 1, "Zoë")
    assert (sheet_of("Dove")["wayfare"], sheet_of("Swift").ruleset) == (3, "skirmish")
