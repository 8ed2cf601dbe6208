"""Who is staff, who reads a log, what is approved, and what a key or a link opens."""

import html
import re

import pytest
from django.core.cache import caches
from django.test import Client
from evennia.utils.create import create_account

from evennia_changeling.game.forwarding import real_address
from evennia_changeling.world.services.accounts import credentials
from evennia_changeling.world.services.kernel import ranks, requests
from evennia_changeling.world.services.kernel.scene_record import scene_in
from tests.live.clients import PASSWORD


@pytest.mark.parametrize("quelled", [False, True])
@pytest.mark.parametrize("on_character", ["Player", "Builder", "Admin"])
@pytest.mark.parametrize("on_account", ["Player", "Builder", "Admin"])
def test_rank_is_as_evennias_locks_judge_it_in_the_game_and_on_the_web(table, on_account, on_character, quelled):
    character = table.player("Eve", on_character).character
    account = create_account("eve", None, PASSWORD, permissions=[on_account])
    account.attributes.add("_quell", quelled)
    with ranks.played_by(account, character):
        on_the_web = ranks.is_staff(character), ranks.is_builder(character)
    character.account = account
    by_locks = tuple(character.locks.check_lockstring(character, f"perm({rank})") for rank in ("Admin", "Builder"))
    assert (ranks.is_staff(character), ranks.is_builder(character)) == on_the_web == by_locks


@pytest.fixture
def glimpse(table, ann, bob, staff, dice):
    """Bob is there for one line of three. Gives the number of a roll that he missed."""
    lane = table.new_room("Lane")
    bob.go(lane), staff("scene/start"), ann("say Before.")
    dice.load(8)
    entry = ann("roll 1 for the locket").entry
    bob.go(table.room), ann("say During."), bob.go(lane), ann("say After.")
    return entry


def test_one_reads_what_one_was_there_for(glimpse, ann, bob, browse):
    web, id = browse(bob), scene_in(ann.table.room.id).number
    pages = [
        web.get(path).content.decode() for path in (f"/scenes/{id}/", f"/scenes/{id}/log.md", f"/api/v1/scenes/{id}/")
    ]
    for seen in (bob("scene/log"), bob("scene/export"), *pages):
        assert "During." in seen
        assert not any(words in seen for words in ("Before.", "After.", "locket"))
    assert "no entry" in bob(f"ledger {glimpse}")
    assert all(words in ann("scene/log") for words in ("Before.", "locket", "After."))


def test_a_shared_scene_is_whole_to_those_who_attended(glimpse, table, ann, bob, staff):
    ann("scene/share")
    assert "Before." not in bob("scene/log")
    staff("scene/share")
    assert "Before." in bob("scene/log") and "locket" in bob(f"ledger {glimpse}")
    assert "no such scene" in table.player("Eve", room=table.new_room("Far"))(
        f"scene/log {scene_in(table.room.id).number}"
    )
    staff("scene/unshare")
    assert "Before." not in bob("scene/log")


def test_a_storyteller_cannot_share_their_way_into_what_they_missed(glimpse, table, bob, staff):
    bob.go(table.room), staff("scene/lend Bob")
    assert "not there for all" in bob.refused("scene/share")


@pytest.fixture
def submitted(ann):
    ann("chargen/ready doorman"), ann("chargen/submit")


@pytest.mark.parametrize("verdict", ["chargen/approve Ann", "chargen/reject Ann=No"])
@pytest.mark.parametrize("read_first", [False, True])
def test_a_sheet_that_has_changed_is_not_judged_unseen(submitted, ann, staff, verdict, read_first):
    if read_first:
        staff("sheet Ann")
    ann("stat wyrd=10")
    assert "Wyrd 10 (was 1)" in staff.refused(verdict)
    ann("gear/give rifle")
    assert "gear changed" in staff.refused(verdict)
    assert staff(verdict).entry


def test_submitting_again_does_not_hide_the_change_from_the_board(submitted, ann, staff, browse):
    web, id = browse(staff), ann.character.id
    web.get(f"/sheets/{id}/")
    ann("stat boxing=3 resources=3"), ann("chargen/submit")
    assert ann.sheet.status == "submitted"
    approval = {"do": f"request-approve {requests.of(id)[0].number}"}
    assert "Boxing 3 (was 4)" in web.post("/board/act/", approval).json()["error"]
    web.post("/board/act/", approval)
    denial = {"do": approval["do"].replace("approve", "deny"), "why": "No"}
    assert "it was approved" in web.post("/board/act/", denial).json()["error"]


def test_play_and_staffs_own_edits_do_not_hold_up_approval(submitted, ann, staff):
    staff("sheet Ann"), ann("hurt 1 bashing"), ann("mien/set Moss"), staff("stat Ann/wits=4")
    assert "is approved" in staff("chargen/approve Ann")


def test_a_key_outlives_a_rehash_but_not_a_new_password_or_its_revoking(ann, browse, settings):
    web = browse(ann)
    account, key = web.account, credentials.api_key(web.account.id)
    settings.PASSWORD_HASHERS = ["django.contrib.auth.hashers.ScryptPasswordHasher", *settings.PASSWORD_HASHERS]
    assert account.check_password(PASSWORD) and account.password.startswith("scrypt")
    assert credentials.owner_of(key) == account
    web.force_login(account), web.post("/account/", {"new-key": "yes"})
    assert credentials.owner_of(key) is None
    key = re.search(r"Bearer ([\w.]+)", web.get("/account/").content.decode())[1]
    assert credentials.owner_of(key) == account
    account.set_password("another-one-99"), account.save()
    assert credentials.owner_of(key) is None


def test_a_proof_is_withdrawn_by_its_owner_or_staff_and_by_nobody_else(ann, bob, staff, dice, browse, client):
    dice.load(8)
    entry, web = ann("roll 1").entry, browse(ann)

    def link():
        return html.unescape(re.search(r'value="([^"]*proof=[^"]*)"', web.get(f"/ledger/{entry}/").content.decode())[1])

    first = link()
    assert "not yours" in bob(f"ledger/withdraw {entry}")
    assert client.get(first).status_code == 200
    web.post(f"/ledger/{entry}/withdraw/")
    second = link()
    assert [client.get(each).status_code for each in (first, second)] == [404, 200]
    staff(f"ledger/withdraw {entry}")
    assert "has been withdrawn" in client.get(second).content.decode()


@pytest.mark.parametrize(
    ("peer", "forwarded", "real"),
    [
        ("203.0.113.5", "", "203.0.113.5"),
        ("203.0.113.5", "198.51.100.1", "203.0.113.5"),
        ("127.0.0.1", "198.51.100.1, 203.0.113.5", "203.0.113.5"),
        ("127.0.0.1", "198.51.100.1,203.0.113.5, 192.0.2.7", "203.0.113.5"),
        ("127.0.0.1", "", "127.0.0.1"),
    ],
)
def test_only_our_own_proxies_are_believed(settings, peer, forwarded, real):
    settings.UPSTREAM_IPS = ["127.0.0.1", "192.0.2.0/24"]
    assert real_address(peer, forwarded) == real


def test_guessing_shuts_out_the_guesser_and_not_the_owner(ann, bob, browse):
    browse(ann), browse(bob)
    caches["throttle"].clear()

    def log_in(name, password, host):
        answer = Client(REMOTE_ADDR=f"203.0.113.{host}").post("/login/", {"name": name, "password": password})
        return "in" if answer.status_code == 302 else "shut out" if b"too many" in answer.content else "wrong"

    assert log_in("Ann", PASSWORD, 1) == "in"
    assert [log_in("Ann", "guess", 9) for _ in range(6)] == [*["wrong"] * 5, "shut out"]
    assert (log_in("Ann", PASSWORD, 9), log_in("Bob", PASSWORD, 9)) == ("shut out", "in")
    assert [log_in("ANN", "guess", host) for host in range(10, 26)] == [*["wrong"] * 15, "shut out"]
    assert log_in("Ann", PASSWORD, 1) == "in"
    assert [log_in(f"Nobody{number}", "guess", 50) for number in range(26)][-2:] == ["wrong", "shut out"]
