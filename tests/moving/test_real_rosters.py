"""Rosters as staff really keep them."""

import csv
import io
import zipfile

import pytest
from openpyxl import Workbook

from evennia_changeling.world.mechanics.errors import Refusal
from evennia_changeling.world.services.transfer import sheet_files
from tests.moving.conftest import sheet_of

HEADER = (
    "Name|Species|Seeming|Kith|Court|Wits|Composure|Health|Size|Defense|Staff|Clarity|"
    "Merits|Specialties|Contracts|Touchstones"
)
KINDS = (
    "Changeling|Ogre|Stonebones|Courtless|3|2|9|6|3|Jo|7|Giant, Allies 3, Allies 2|"
    "Drive (Cars (old)); Brawl: Bars|Fae Cunning, Stone 2|Mara, my sister",
    "changeling|Fairest|Bright One|Summer Court|2|3|7|5|2|Al|4/5|"
    "Mantle (Summer) 2, Striking Looks ●●, Barfly 2||Tumult|Tom",
    "Changeling|Beast|Runnerswift||4|2|7|5|5||8/10|"
    "Mantle 3 (Winter); Contacts (Vets, Farmers) 2; Fast Reflexes (feline) 1|||",
    "Mortal||||2|2|7|5|2|Jo|7|Language (French), Language (Welsh)|||",
)
ROWS = [
    HEADER.split("|"),
    *([f"Guest {chr(65 + n // 26)}{chr(97 + n % 26)}", *KINDS[n % 4].split("|")] for n in range(65)),
]


def as_csv(rows):
    text = io.StringIO()
    csv.writer(text).writerows(rows)
    return text.getvalue().encode()


def as_workbook(rows):
    book, saved = Workbook(), io.BytesIO()
    book.active.append(["Read me first"])
    tab = book.create_sheet("Roster")
    for row in [["The freehold"], [], *rows]:
        tab.append([int(cell) if cell.isdigit() else cell or None for cell in row])
    book.save(saved)
    return saved.getvalue()


@pytest.mark.parametrize("saved", [as_csv, as_workbook])
def test_a_roster_of_65_has_no_faults_and_a_few_notices(table, saved):
    reading = sheet_files.read(saved(ROWS))
    assert (reading.faults, len(reading.arrivals)) == ([], 65)
    assert len(reading.notices) <= 10, reading.notices
    ogre, fairest, beast, mortal = (each.new for each in reading.arrivals[:4])
    assert (ogre["allies"], ogre["allies (second)"], ogre["giant"], ogre["fae cunning"]) == (3, 2, 3, 1)
    assert (ogre.labels["kith"], ogre.labels["court"], ogre.labels["contracts"]) == ("Stonebones", "none", "Stone 2")
    assert [each.name for each in (*ogre.specialties, *ogre.touchstones)] == ["Cars (old)", "Bars", "Mara, my sister"]
    assert (ogre.clarity.damage, fairest.clarity.damage, beast.clarity.damage) == (0, 1, 0)
    assert (fairest["mantle"], fairest["striking looks"], fairest.labels["other merits"]) == (2, 2, "Barfly 2")
    assert (beast.labels["court"], beast["mantle"], beast["contacts (Vets, Farmers)"]) == ("winter", 3, 2)
    assert (mortal.labels["nature"], mortal["language (French)"], mortal["language (Welsh)"]) == ("mortal", 1, 1)


def test_all_of_it_survives_an_export(bring_in):
    assert bring_in(as_csv(ROWS[:5])) == []
    exported = sheet_files.export(as_table=True)[0]
    renamed = sheet_files.read(exported.replace("Guest", "Twin").encode())
    assert renamed.faults == []
    for arrival in renamed.arrivals:
        old = sheet_of(arrival.name.replace("Twin", "Guest"))
        assert (arrival.new.traits, arrival.new.touchstones) == (old.traits, old.touchstones)
        assert arrival.new.labels | {"court": "none"} == old.labels | {"court": "none"}


def test_one_cause_is_one_message(bring_in):
    faults = bring_in(
        as_csv([["Name", "Seeming", "Wits"], *([f"G{chr(97 + n)}x", "Grimm", str(6 + n % 2)] for n in range(20))])
    )
    assert len(faults) == 2
    assert faults[0].startswith("Row 2, column B (Seeming)") and "So too rows 3, 4," in faults[0]


def test_a_workbook_that_unpacks_to_too_much_is_refused(table):
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        archive.writestr("xl/sharedStrings.xml", bytes(129 * 2**20))
    with pytest.raises(Refusal, match="Unpacked"):
        sheet_files.read(packed.getvalue())
