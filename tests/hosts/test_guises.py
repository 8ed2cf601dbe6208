"""People are found and named as Evennia does it, for each reader."""

import re

import pytest

from evennia_changeling.commands.company.posing import CmdPose
from evennia_changeling.game.web import inputs
from evennia_changeling.world.models import Guise, SheetRow
from evennia_changeling.world.services.kernel import people
from evennia_changeling.world.services.transfer import sheet_files
from tests.hosts.conftest import ROLEPLAYER


@pytest.fixture(autouse=True)
def _any_dice(dice):
    dice.then = lambda sides: min(8, sides)


def tells_nothing(text):
    """A random token can spell a name."""
    return "bob" not in re.sub(r"[\w~-]{40,}", "", text).lower() and not people.MARKS.search(text)


def test_each_reader_gets_the_name_that_they_know(masquerade, staff):
    ann, bob, cy = masquerade
    ann("recog thin as Old Cy")
    assert "Bob rolls" in bob("roll 2")
    assert "A hooded figure [masked] rolls" in ann.heard()
    assert "Bob rolls" in staff.heard()
    cy("roll 2")
    assert "Old Cy rolls" in ann.heard()
    assert "A thin man rolls" in bob.heard()
    assert SheetRow.objects.get(pk=bob.character.id).name == "Bob"


def test_the_past_keeps_the_names_of_its_time(masquerade, staff):
    ann, bob, _ = masquerade
    staff("scene/start")
    entry = bob("roll 2").entry
    guises = Guise.objects.count()
    bob("roll 3")
    assert Guise.objects.count() == guises
    bob("unmask")
    ann("recog baker as Bob")
    for line in (f"ledger {entry}", "ledger all", "scene/log", "scene/export"):
        assert "hooded figure" in (shown := ann(line))
        assert tells_nothing(shown) and "baker" not in shown
    assert "By Bob" in staff(f"ledger {entry}")
    bob("roll 2")
    assert "Bob rolls" in ann.heard()


def test_a_true_name_or_a_number_does_not_find_the_masked(masquerade):
    ann, bob, _ = masquerade
    for line in ("combat/start Bob", "combat/start Bo", f"combat/start #{bob.character.id}", "sheet Bobb"):
        answer = ann.refused(line)
        assert "no character" in answer and "hooded" not in answer and "mean Bob" not in answer
    assert "only staff can list" in ann.refused("ledger hooded")
    assert "A fight begins: Ann against a hooded figure" in ann("combat/start hooded")
    for line in ("combat/odds attack Bob", f"combat/odds attack #{bob.character.id}"):
        assert "no fighter" in ann.refused(line)


@pytest.mark.parametrize("ready", ["night nurse", "courier", "monster hunter"])
def test_a_whole_fight_tells_nothing(masquerade, ready):
    ann, bob, cy = masquerade
    for player in (ann, bob):
        player(f"chargen/ready {ready}")
    seen = ann("combat/start a hooded figure")
    for _ in range(4):
        for line in ("combat/attack hooded", "combat/defend", "combat/pass", "combat"):
            seen += ann(line)
        bob("combat/attack tall")
        bob("combat/pass")
        seen += ann.heard() + cy.heard() + cy("combat")
    assert "Ann attacks a hooded figure" in seen
    assert tells_nothing(seen)


def test_a_slip_in_a_description_is_met_and_the_fight_stays_a_table(masquerade):
    ann, _, _ = masquerade
    assert "Did you mean a hooded figure [masked]?" in ann.refused("combat/start hoodd")
    ann("combat/start hooded")
    assert re.search(r"A hooded figure \[masked\] +own +unhurt", ann("combat"))


def test_two_of_one_description_are_told_apart_by_order(table):
    ann, bob, cy = (table.player(name, typeclass=ROLEPLAYER) for name in ("Ann", "Bob", "Cy"))
    assert "A normal person-1 or A normal person-2" in ann.refused("combat/start normal")
    ann("combat/start normal person-2")
    assert (bob.sheet.in_fight, cy.sheet.in_fight) == (False, True)


def test_the_panels_and_their_buttons_tell_nothing(masquerade):
    ann, _, _ = masquerade
    ann("stat dexterity=5")
    ann("combat/start hooded")
    session = type("Session", (), {"account": None, "puppet": ann.character})
    html = inputs._drawn_for(session)["html"]
    assert tells_nothing(html)
    assert "attacks a hooded figure" in ann(re.search(r'data-command="(combat/attack[^"]*)"', html)[1])


def test_pages_the_api_and_proofs_tell_nothing(masquerade, staff, browse, client):
    ann, bob, _ = masquerade
    staff("scene/start")
    entry = bob("roll 2").entry
    web, scene = browse(ann), re.search(r"Scene (\d+)", ann("scene/log"))[1]
    pages = ("ledger/", f"ledger/{entry}/", f"scenes/{scene}/", f"scenes/{scene}/log.md", f"api/v1/scenes/{scene}/")
    for path in (*pages, "api/v1/ledger/"):
        assert "hooded figure" in (page := web.get(f"/{path}").content.decode())
        assert tells_nothing(page), path
    assert "hooded" not in web.get(f"/sheets/{bob.character.id}/").content.decode()
    assert "hooded" not in web.get(f"/ledger/?character={bob.character.id}").content.decode()
    link = re.search(r"/ledger/\d+/\?proof=[^\"<]+", browse(bob).get(f"/ledger/{entry}/").content.decode())[0]
    assert "hooded figure" in (page := client.get(link).content.decode()) and tells_nothing(page)


def test_our_pose_uses_the_mask(masquerade):
    ann, bob, _ = masquerade
    pose = CmdPose()
    pose.caller, pose.args = bob.character, " waves."
    pose.func()
    assert ann.heard() == "a hooded figure [masked] waves."


def test_a_mask_cannot_pass_for_dice_and_a_mark_cannot_be_typed(masquerade):
    ann, bob, _ = masquerade
    bob.character.sdesc.add("[10 9 9]: 3 successes")
    bob("roll 1")
    assert "[10" not in ann.heard()
    assert "thin" not in ann(f"bp/roll 2 reason={people.name_of(masquerade[2].character)}")


def test_the_owners_export_has_true_names(masquerade):
    assert '"name": "Bob"' in sheet_files.export(as_table=False)[0]


@pytest.mark.parametrize("lock", ["view:false();search:false()", "view:perm(Builder)"])
def test_the_hidden_are_not_found_suggested_or_listed(ann, bob, staff, lock):
    bob.character.locks.add(lock)
    staff("scene/start")
    for line in ("combat/start Bob", "combat/start Bobb", f"combat/start #{bob.character.id}"):
        answer = ann.refused(line)
        assert "no character" in answer and "mean Bob" not in answer
    staff("bp/call here=2")
    assert "Bob" not in ann.heard() + ann("scene/export")
    assert "Bob" in staff("scene/export") and "Bob" in bob("scene/export")
