"""The character page, for each ruleset."""

import re
from html import unescape

import pytest
from django.test import TestCase

from evennia_changeling.world.services.kernel import runtime


@pytest.fixture
def page(ann, browse):
    client = browse(ann)

    def change(do="", key="", value="", **more):
        with TestCase.captureOnCommitCallbacks(execute=True):
            form = {"do": do, "key": key, "value": value, "sheet": ann.character.id, **more}
            answer = client.post("/character/change/", form).json()
        return answer.get("error") or " ".join(unescape(re.sub(r"<[^>]*>", " ", answer["html"])).split())

    change.client = client
    return change


@pytest.mark.parametrize(
    ("ruleset", "premade"), [("lost", "doorman"), ("dreaming", "courier"), ("skirmish", "monster hunter")]
)
def test_a_whole_character_is_made_from_the_controls_that_are_shown(page, ann, ruleset, premade):
    model = runtime.ruleset(ruleset).charts.premades[premade]
    page("ready", premade)
    made = ann.sheet
    blank = page("ruleset", ruleset)
    assert " left" in blank and not re.search(r"stat \w+=|\w/add", blank)
    assert "cannot be submitted" in page("submit")
    kinds = {f"open-{kind}": "yes" for kind in runtime.ruleset(ruleset).charts.kinds}
    opened = kinds | {key.replace("open", "shown"): 200 for key in kinds}
    for key, value in (*made.labels.items(), *made.traits.items()):
        if ann.sheet[key] != value:
            page("set", key, value)
    for trait, name in model.specialties.items():
        page("set", "specialty", name, label=trait)
    for name in model.touchstones[:1]:
        page("touchstone", "", name)
    html = page.client.post("/character/change/", opened).json()["html"]
    unspent = {key for key, value in made.traits.items() if value != runtime.ruleset(ruleset).new_sheet(0, "")[key]}
    assert {*unspent, *made.labels} <= set(map(unescape, re.findall(r'data-key="([^"]*)"', html)))
    assert "It is with staff" in page("submit")
    assert (ann.sheet.traits, ann.sheet.labels) == (made.traits, made.labels)


def test_what_is_out_of_reach_says_why(page):
    assert "Fleet of Foot: it needs Athletics 2" in page(**{"open-merit": "yes", "words-merit": "fleet"})
    page("set", "athletics", 2)
    assert "it needs" not in page(**{"open-merit": "yes", "words-merit": "fleet"})
    shown = page(**{"open-contract": "yes", "tag-contract": "summer"})
    assert "it needs Summer Mantle" in shown and "Murkblur" not in shown


def test_xp_is_spent_there_once_and_nothing_comes_free(page, ann, staff):
    page("ready", "doorman")
    staff("chargen/approve Ann"), staff("xp/award Ann=3")
    assert "To 1: 2 XP" in page()
    before = ann.sheet
    for change in (("set", "occult", 5), ("set", "seeming", "beast"), ("ready", "night nurse"), ("ruleset", "lost")):
        page(*change)
    assert ann.sheet == before
    for _ in range(2):
        assert "XP to spend: 1" in page("buy", "occult", before["occult"] + 1, press="a")
    assert "It takes 2 XP" in page("buy", "science", 1)
    assert "out of date" in page("buy", "science", 1, sheet=staff.character.id)


def test_a_courts_goodwill_and_another_seemings_benefit_are_on_offer(page, ann, staff):
    page("ready", "doorman"), page("set", "murkblur", 1)
    staff("chargen/approve Ann"), staff("xp/award Ann=9")
    assert "Court Goodwill (Winter)" in page(**{"open-merit": "yes", "words-merit": "goodwill"})
    assert "Murkblur (Wizened)" in page(**{"open-contract": "yes", "words-contract": "murk"})
    page("buy", "court goodwill (Winter)", 1), page("buy", "murkblur (Wizened)", 1)
    assert ann.sheet["court goodwill (Winter)"] == ann.sheet["murkblur (Wizened)"] == 1


def test_paragraphs_are_kept(page, ann, bob):
    page("set", "mask", "Tall.\n\nAnd thin.")
    assert "Tall.\n\nAnd thin." in page.client.get("/character/").content.decode()
    assert "Tall.\n\nAnd thin." in str(bob("look Ann")).replace("\r", "")
