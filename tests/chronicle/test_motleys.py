"""Motleys and freeholds."""

import json

import pytest
from evennia.comms.models import ChannelDB

from evennia_changeling.world.services.transfer import sheet_files
from tests.chronicle.conftest import held
from tests.moving.conftest import bring_in, sheet_of  # noqa: F401


@pytest.fixture
def motley(ann, bob):
    ann("motley/found Ash Street=Bob:We leave nobody behind.")
    return bob("pledge/accept").entry


def test_its_name_stands_for_its_members(motley, ann, bob, cat, staff):
    staff("bp/call ash street=2")
    assert ["owes a breaking point" in each.heard() for each in (ann, bob, cat)] == [True, True, False]
    assert "Sent to Ann and Bob" in cat("mail Ash Street=Hello/All of you")
    assert "We leave" not in cat("motley ash") and "We leave" in bob("motley")


@pytest.mark.parametrize("name", ["ash-street", "Bob", "here", "|rRed", "x" * 31, "9 Lives"])
def test_a_name_is_its_own(motley, cat, table, staff, name):
    table.player("Dee"), staff("chargen/approve Dee")
    assert "name" in cat.refused(f"motley/found {name}=Dee:Us.")


def test_people_join_by_invitation_and_one_motley_each(motley, ann, bob, cat):
    assert "must ask you in" in cat.refused("motley/join ash street")
    assert "in a motley already" in cat.refused("motley/found Other=Bob:Us.")
    bob("motley/invite Cat"), cat("motley/join ash street")
    assert cat.sheet.glamour == 9 and "Ann, Bob and Cat" in ann("motley")
    ann("motley/leave")
    assert "Bob and Cat" in cat("motley") and "is no more" in bob("motley/leave")


def test_leaving_does_not_get_round_a_breach(motley, ann, bob, staff):
    ann("pledge/breach 1=Bob:He sold us."), bob("motley/leave"), staff("request/approve 1")
    assert held(bob) == {"oathbreaker"}


def test_glamour_is_split_among_those_who_agree(motley, ann, bob, cat):
    bob("motley/invite Cat"), cat("pledge/accept"), ann("spend glamour=7"), ann("motley/share")
    assert "offered already" in ann.refused("motley/share now") and bob.sheet.glamour == 9
    assert "5 each, and 1 is lost" in bob("motley/share now")
    assert [each.sheet.glamour for each in (ann, bob, cat)] == [5, 5, 9]


def test_pooled_dots_count_for_all_and_follow_their_owners(motley, ann, bob, staff):
    staff("stat Ann/hollow=2 workshop=2"), staff("stat Bob/hollow=2"), staff("xp/award Bob=5")
    assert "no dots" in bob.refused("motley/pool workshop")
    ann("motley/pool hollow"), bob("motley/pool hollow"), ann("motley/pool workshop")
    assert "Hollow 4" in bob("odds hollow") and "Hollow 4" in ann("motley")
    for each in (ann, bob):
        assert "2 = 1 die" in each("odds dexterity+crafts with workshop")
    bob("xp/buy hollow=4")
    assert "Hollow 5" in ann("odds hollow")
    bob("motley/leave")
    assert "Hollow 2" in ann("odds hollow") and "Ash Street" not in bob("effects")


def test_its_channel_follows_its_members_and_an_undo(table, ann, bob, cat, staff, browse):
    accounts, heard = [browse(each).account for each in (ann, bob, cat)], []
    ann("motley/found Look=Bob:Us.")
    entry = bob("pledge/accept").entry
    channel = ChannelDB.objects.get(db_key="Look")
    assert set(channel.subscriptions.all()) == set(accounts[:2])
    assert not channel.access(accounts[2], "listen") and not accounts[0].nicks.all()
    accounts[1].is_connected, accounts[1].msg = True, lambda text=None, **_: heard.append(text[0])
    ann("motley/say Tonight. {x} $You()")
    assert "Ann" in heard[0] and "Tonight. {x} $You()" in heard[0]
    staff(f"undo {entry}=no")
    assert not ChannelDB.objects.filter(db_key="Look")


def test_a_freehold_is_staffs_to_found_and_admit_to(ann, bob, staff):
    assert "Only staff" in ann.refused("freehold/found Mine:I rule.")
    staff("freehold/found Thornhall:We shelter each other."), ann("freehold/join"), bob("freehold/join thornhall")
    assert "asked already" in ann.refused("freehold/join") and ann.sheet.glamour == 10
    staff("request/approve 1 2"), staff("pledge/breach 1=Ann:She named names.")
    assert held(ann) == {"oathbreaker"} and "owes" not in bob.heard()
    staff("freehold/expel thornhall=Bob")
    assert "Thornhall 0" in ann("freehold/list")


def test_an_export_takes_all_that_is_new(motley, ann, bob, staff, bring_in):  # noqa: F811
    (
        staff("stat Ann/hollow (Mill)=2"),
        ann("motley/pool hollow"),
        ann("note/add Key=It opens."),
        ann("aspiration/add Go"),
    )
    ann("pledge/offer Bob=oath boon=glamour:Ours."), bob("pledge/accept")
    staff("npc/create bruin=briarwolf"), staff("npc/spawn bruin=Rex"), staff("hurt Rex=2 lethal")
    text = sheet_files.export(as_table=False)[0]
    assert {each["kind"] for each in json.loads(text)["records"]} == {"note", "pledge", "template"}
    before = ann.sheet
    assert bring_in(text) == [] and ann.sheet == before and "3" not in ann("pledge")
    for old, new in (("Ann", "Eve"), ("Bob", "Fay"), ("Ash Street", "Elm Row"), ("Rex", "Rover")):
        text = text.replace(f'"{old}"', f'"{new}"')
    assert bring_in(text) == []
    assert "Eve and Fay" in staff("motley elm row") and "It opens." in staff("note Eve/Key")
    assert {each.name for each in sheet_of("Fay").effects} == {"Hollow of Elm Row", "Oath 4"}
    assert sheet_of("Eve").aspirations == ann.sheet.aspirations and "2 lethal" in staff("health Rover")


@pytest.mark.parametrize(
    ("record", "words"),
    [
        ({"kind": "fight", "record": {}}, 'a "kind" among'),
        ({"kind": "note", "record": {"owner": 99, "name": "a", "text": "b"}}, "not in the file"),
        ({"kind": "note", "record": {"owner": 1}}, "not a note as an export has it"),
        ({"kind": "template", "record": {"ruleset": "x", "key": "a", "fields": {}}}, "x ruleset"),
    ],
)
def test_a_wrong_record_is_named(bring_in, record, words):  # noqa: F811
    whole = json.loads(sheet_files.export(as_table=False)[0])
    assert words in bring_in(json.dumps({**whole, "records": [record]}))[0]


def test_a_roster_carries_aspirations(ann, bring_in):  # noqa: F811
    ann("aspiration/add Go; then return"), ann("aspiration/long Rule, one day")
    assert bring_in(sheet_files.export(as_table=True)[0].replace("Ann", "Eve")) == []
    assert sheet_of("Eve").aspirations == ann.sheet.aspirations
