"""Labelled Merits, the rest of the sheet, creation and XP."""

import pytest

from evennia_changeling.world.data.rulebook import assemble
from evennia_changeling.world.mechanics.lost.sheet import defense, max_health, size, speed
from evennia_changeling.world.services.kernel import catalogue, codec, sheet_store
from tests.dice import hits
from tests.effects.playing import LOST


def merits(player):
    return {key: dots for key, dots in player.sheet.traits.items() if LOST.charts.kind_of(key).title == "Merits"}


@pytest.mark.parametrize(
    ("line", "held"),
    [
        ("contacts (fences)=2", {"contacts (fences)": 2}),
        ("wits=3 Contacts(Fences) = 2 allies (The Met)=1", {"contacts (Fences)": 2, "allies (The Met)": 1}),
        ("kith=bright one status (NYPD)=2", {"status (NYPD)": 2}),
        ("Allies (Police) 3, Allies (Press) 2", {"allies (Police)": 3, "allies (Press)": 2}),
        ("merits=Allies 3, Allies 2, Giant", {"allies": 3, "allies (second)": 2, "giant": 3}),
        (
            "merits=Allies 3 (Police); Language (French); Fast Reflexes ••",
            {"allies (Police)": 3, "language (French)": 1, "fast reflexes": 2},
        ),
        ("goodwill (winter court)=2", {"court goodwill (Winter)": 2}),
        ("mantle (summer)=2", {"mantle": 2}),
        ("court=Autumn", {"mantle": 1}),
        ("court=Courtless", {}),
        ("giant=3", {"giant": 3}),
    ],
)
def test_merits_as_people_type_them(ann, line, held):
    ann(f"stat {line}")
    assert merits(ann) == held


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("wits (sharp)=3", "takes no label"),
        ("court=winter mantle (summer)=2", "own court"),
        ("merits=Giant, Giant", "given twice"),
        ("merits=Allies (Police)", "a rating"),
        ("kith=helldivr", "Did you mean helldiver?"),
        ("size=0", "from 1 to 100"),
        ("murkblur (ogre)=1", "elemental or wizened"),
    ],
)
def test_a_mistake_sets_nothing(ann, line, cause):
    assert cause in ann.refused(f"stat {line}")


def test_a_label_is_one_whatever_its_case_and_can_be_rolled_and_dropped(ann, dice):
    ann("stat allies (Police)=3 allies (Press)=1"), ann("stat allies (police)=4")
    dice.load(hits(0, 3), hits(0, 6))
    assert "Allies (Press) 1 = 3 dice" in ann("roll manipulation + allies (press)")
    assert "Allies 4 = 6 dice" in ann("roll manipulation + allies")
    assert "Allies (Police) 4" in ann("sheet")
    ann("stat allies (POLICE)=0")
    assert merits(ann) == {"allies (Press)": 1}


def test_short_forms_of_skills_still_work(ann, dice):
    ann("stat ste=2 fire=1 med=1 touch=1")
    assert [ann.sheet[key] for key in ("stealth", "firearms", "medicine", "touchstone")] == [2, 1, 1, 1]
    dice.load(hits(0, 4))
    assert "Stealth 2" in ann("roll dex+ste")
    assert "severity 5" in ann("bp/set pool=mur")


def test_an_offer_counts_only_when_it_is_claimed_in_the_open(ann, bob, dice):
    ann("stat persuasion=1 status (Police)=2 status (Press)=1")
    dice.load(hits(0, 3), hits(0, 5), hits(0, 5))
    assert "On offer: status police (+2 within that group)" in ann("roll presence+persuasion")
    assert "On offer" not in bob.heard()
    ann("roll presence+persuasion with police")
    assert "with Status Police = 5 dice" in bob.heard()
    assert "= 5 dice" in ann("roll presence+persuasion with police, press")
    assert "Nothing is on offer" in ann.refused("roll strength+brawl with police")


def test_a_kith_that_is_not_shipped_is_kept_with_a_notice(ann):
    assert "no rules for this kith" in ann("stat kith=blightbent")
    assert "Kith: Blightbent" in ann("sheet")
    assert LOST.missing_from(ann.sheet) == []


def test_a_line_of_contracts_sets_those_that_are_known_and_keeps_the_rest(ann):
    said = ann("stat contracts=Murkblur, light shy; the Royal Court, Hearth 3, Tumlt")
    assert [key for key in ann.sheet.traits if key in LOST.charts.powers] == [
        "murkblur",
        "light shy",
        "the royal court",
    ]
    assert ann.sheet.labels["contracts"] == "Hearth 3, Tumlt"
    assert "Did you mean tumult?" in said
    ann("contract/remove murkblur"), ann("contract/add helios' light")
    assert ("Murkblur" in ann("contract"), "Helios' Light" in ann("contract")) == (False, True)


def test_a_stored_line_of_contracts_becomes_contracts(table):
    stored = codec.fields_of(LOST.new_sheet(1, "Ann"), leaving_out={"effects"}) | {"format": 1}
    stored["labels"] = {"contracts": "Murkblur (Wizened), Mirror 2, Cupid\u2019s arrow. ; Elemental Weapon (fire)"}
    sheet = sheet_store.from_snapshot(stored, 1, "Ann")
    assert {key for key in sheet.traits if key not in stored["traits"]} == {
        *("murkblur", "murkblur (Wizened)", "cupids arrow", "elemental weapon")
    }
    assert sheet.labels == {"contracts": "Mirror 2, Elemental Weapon (fire)"}


def test_size_and_species_factor(ann):
    ann("stat stamina=4 size=7 species factor=8")
    assert (max_health(ann.sheet, LOST), speed(ann.sheet, LOST)) == (11, 12)
    assert "Size 7 is not for a new character" in ann("chargen")
    ann("stat size=6 giant=3")
    assert size(ann.sheet, LOST) == 6
    ann("stat nature=animal wits=1 dexterity=4")
    assert defense(ann.sheet, LOST) == 4


@pytest.mark.parametrize(
    ("line", "health"),
    [("stamina=4 size=7", 11), ("stamina=4 health=11", 11), ("stamina=4 health pool=11", 11), ("health pool=3", 3)],
)
def test_an_npc_has_the_health_that_it_is_given(staff, line, health):
    staff("npc/create bruin=lost"), staff(f"npc/set bruin/{line}")
    assert max_health(catalogue.sheet_from("bruin", 0, ""), LOST) == health


def test_a_template_that_raises_stamina_still_gains_health(staff):
    staff("npc/create big thug=thug"), staff("npc/set big thug/stamina=5")
    assert max_health(catalogue.sheet_from("big thug", 0, ""), LOST) == 10


def test_creation_names_all_that_an_ogre_lacks(ann):
    assert "Free dot, once you choose a seeming 0 of 1" in ann("chargen")
    ann("stat seeming=ogre mantle=5 wyrd=2 fast reflexes=1 intelligence=1 strength=1 presence=1")
    page = ann("chargen")
    for lack in ("Needle:", "Thread:", "Regalia:", "Mantle: it needs a court", "Touchstone:", "Frailties:"):
        assert lack in page
    assert "Common Contracts 0 of 4" in page and "either Wits 3 or Dexterity 3" in page
    assert "Free dot in Intelligence, Strength or Presence 0 of 1" in page


@pytest.mark.parametrize(
    ("change", "fault"),
    [
        ("contract/add murkblur", "Common Contracts: take back 1"),
        ("stat regalia=shield", "favoured already"),
        ("stat regalia=crown", "Red Revenge: a first royal Contract"),
        ("stat fae cunning=0 overpowering dread=0 murkblur=1 tumult=1", "Favoured Contracts"),
        ("stat red revenge=0 flames of summer=1", "Summer Mantle 3"),
        ("stat fae cunning (elemental)=1", "bought in play"),
        ("stat resources=1 goodwill (summer)=1", "not one's own"),
    ],
)
def test_creation_checks_picks_and_prerequisites(ann, change, fault):
    ann("chargen/ready doorman"), ann(change)
    assert fault in ann.refused("chargen/submit")


@pytest.fixture
def doorman(ann, staff):
    """An Ogre of Summer, with Mantle 2, who favours Shield and Sword."""
    ann("chargen/ready doorman"), staff("chargen/approve Ann"), staff("xp/award Ann=30")
    return ann


@pytest.mark.parametrize(
    ("what", "price"),
    [
        *(("cloak of night", 2), ("hedgewall", 3), ("murkblur", 3), ("skinmask", 4), ("baleful sense", 3)),
        *(("uncanny", 2), ("heart of ice", 3), ("fae cunning (elemental)", 1), ("allies (police)=2", 2)),
    ],
)
def test_prices(doorman, what, price):
    doorman(f"xp/buy {what}")
    assert doorman.sheet.xp == 30 - price


def test_what_xp_cannot_buy(doorman):
    doorman("xp/buy heart of ice")
    causes = {
        "ice queens call": "Winter Mantle 1",
        "flames of summer": "Summer Mantle 3",
        "murkblur (wizened)": "needs Murkblur",
        "fae cunning (ogre)": "another seeming",
        "fae cunning": "already has",
        "giant": "ask staff",
        "firebrand": "Mantle 3",
        "mantle (winter)": "own court",
    }
    for what, cause in causes.items():
        assert cause in doorman.refused(f"xp/buy {what}")
    assert "xp/buy" in doorman.refused("contract/add murkblur")
    doorman("xp/buy goodwill (winter)=2"), doorman("xp/buy ice queens call")
    assert doorman.sheet["ice queens call"]


def test_a_bought_benefit_works(doorman):
    doorman("xp/buy fae cunning (elemental)")
    before = speed(doorman.sheet, LOST)
    doorman("invoke fae cunning")
    assert speed(doorman.sheet, LOST) == before + doorman.sheet["resolve"]


def test_staff_list_what_approved_sheets_lack(doorman, bob, staff):
    staff("chargen/approve Bob")
    page = staff("chargen/lacking")
    assert "Bob Seeming, Needle, Thread, Regalia, Contracts, Touchstone" in page and "Ann" not in page
    assert bob.sheet.status == "approved" and "6 short" in bob("chargen")
    bob.refused("chargen/lacking")


OWN = """\
ruleset: lost
traits:
  fleet of foot: {kind: merit, per_dot: {speed: 2}}
  murkblur: {kind: merit}
  size: {kind: merit, per_dot: {size: 1}}
  huge: {kind: merit, was: giant}
  hardy: {ratings: [1]}
  fame: remove
  mantle: remove
conditions:
  cowed: {note: Only a story.}
labels:
  kith: {choices: {artist: {note: Ours.}}}
powers:
  tumult: {cost: {glamour: 1}}
"""


def test_a_games_own_entry_of_the_same_name_wins(tmp_path):
    (path := tmp_path / "own.yaml").write_text(OWN)
    charts = assemble({}, [path], strict=True).rulesets["lost"].charts
    assert (charts.traits["fleet of foot"].needs, len(charts.traits["fleet of foot"].lines)) == ((), 1)
    assert {"murkblur"}.isdisjoint(charts.powers) and "size" not in charts.labels and "giant" not in charts.traits
    assert (charts.conditions["cowed"].lines, charts.labels["kith"].choices["artist"].powers) == ((), ())
    assert charts.labels["kith"].choices["notary"].powers
    assert (
        charts.traits["hardy"].needs and charts.powers["tumult"].roll and charts.powers["tumult"].cost == {"glamour": 1}
    )


def test_approval_ends_what_a_draft_worked(ann, staff):
    ann("stat contracts=Mastermind's Gambit, Chrysalis"), ann("invoke masterminds"), ann("invoke chrysalis with bear")
    ann("stat contracts="), staff("chargen/approve Ann")
    assert (size(ann.sheet, LOST), ann.sheet.gear) == (5, ())
    assert "Nothing is on offer" in ann.refused("odds wits+occult with masterminds")


def test_a_program_still_reads_the_whole_line_of_contracts(ann):
    ann.character.sheet.set(contracts="Murkblur, Hearth 3")
    assert ann.character.sheet.labels["contracts"] == "Murkblur, Hearth 3"
