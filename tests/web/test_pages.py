import base64
import html
import re

import pytest
from django.contrib.sessions.models import Session
from django.test import Client

from evennia_changeling.game.web import api, panels, visits
from evennia_changeling.world.services.accounts import credentials
from evennia_changeling.world.services.homebrew.starters import TEXTS
from evennia_changeling.world.services.kernel.scene_record import scene_in
from evennia_changeling.world.services.lost import clarity_history
from evennia_changeling.world.services.scenes import scene_log
from tests.dice import hits
from tests.live.clients import PASSWORD


def text(response):
    return " ".join(html.unescape(re.sub(r"<[^>]*>", "", response.content.decode())).split())


def press(client, do, **form):
    return client.post("/board/act/", {"do": do, **form}).json()


def test_a_proof_shows_that_entry_alone_without_its_secrets_and_says_if_undone(ann, staff, dice, browse, client):
    staff("bp/call Ann=pool=1 hidden=1")
    dice.load(hits(0, of=4))
    entry = ann("bp/roll").entry
    link = re.search(r'id="proof" readonly value="([^"]*)', browse(staff).get(f"/ledger/{entry}/").content.decode())[1]
    shown = text(client.get(link))
    assert "holds firm" in shown
    assert "hidden situational" not in shown
    assert client.get(link[:-1]).status_code == 404
    assert client.get(link.replace(f"/{entry}/", f"/{entry - 1}/")).status_code == 404
    staff(f"undo {entry}=mistake")
    assert "no longer stands" in text(client.get(link))


def test_the_chart_follows_clarity_through_an_undo(ann, staff):
    staff("clarity/hurt Ann=2 mild")
    ann("stat brawl=2")
    staff(f"undo {staff('clarity/heal Ann=1 mild').entry}=no")
    assert [point.clarity for point in clarity_history.of(ann.character, ann.character)] == [4, 2, 3, 2]


def test_the_board_calls_forces_cancels_awards_and_undoes(ann, bob, staff, dice, browse):
    board, who = browse(staff), [ann.character.id, bob.character.id]
    assert "Tick the people" in press(board, "call", pool="2")["error"]
    called = press(board, "call", who=who, pool="2", **{f"situational-{who[0]}": "1"})["html"]
    assert "situational 1" in ann("bp")
    assert "situational 1" not in bob("bp").split("Chances")[0]
    press(board, f"cancel {re.findall(r'call ([0-9]+)', called)[-1]}")
    assert "No pool is set" in bob.refused("bp/roll")
    dice.load(hits(1, of=5), 10)
    entry = re.search(r"#(\d+)", press(board, f"force {who[0]}")["html"])[1]
    assert "Clarity 3/4" in ann("clarity")
    press(board, "award", who=who, award="1 beat")
    assert "Later entries in the way" in press(board, f"undo-preview {entry}")["html"]
    assert "Later entries" in press(board, f"undo {entry}", why="no")["error"]
    press(board, f"undo {entry}", why="no", later="on")
    assert "Clarity 4/4" in ann("clarity")


def test_a_lent_storyteller_runs_only_those_who_joined(table, ann, bob, staff, browse):
    cat = table.player("Cat")
    staff("scene/lend Ann")
    bob("scene/join")
    board = browse(ann)
    seats = board.get("/board/live/").json()["sections"]["seats"]
    assert ("Bob" in seats, "Cat" in seats) == (True, False)
    assert "not Cat's storyteller" in press(board, "call", who=cat.character.id, pool="2")["error"]
    bob("request A shop=May I?")
    assert "no request 1 that you may read" in press(board, "request-approve 1")["error"]


def test_an_accounts_rank_counts_while_its_character_is_out_of_the_game(ann, bob, browse):
    assert browse(ann, "Admin").get(f"/sheets/{bob.character.id}/").status_code == 200
    assert "Only Bob" in ann.refused("sheet Bob")


@pytest.mark.parametrize("ruleset", ["lost", "dreaming", "skirmish"])
def test_every_button_in_a_fight_is_a_command_that_works(table, ann, bob, staff, dice, ruleset):
    for player in (ann, bob):
        player(f"chargen {ruleset}")
    dice.then = lambda sides: min(sides, 7)
    staff("combat/start Ann vs Bob")
    offers = [(player, panels.of(player.character, {}).fights[0].menus[0]) for player in (ann, bob)]
    buttons = [(player, each) for player, menu in offers for move in menu.moves for each in move.plain + move.further]
    assert len(buttons) > 3
    for player, button in buttons:
        table.clock.now += 2
        staff(f"undo {player(f'combat/{button.line}').entry}=next")


def test_waiting_offers_become_buttons(ann, bob):
    ann("roll/contest Bob=wits vs wits")
    assert [each.commands for each in panels.of(bob.character, {}).waiting] == [("roll/accept", "roll/decline")]


def test_the_bench_names_each_faulty_line_and_saves_nothing(staff, browse):
    answer = browse(staff).post("/bench/save/", {"source": TEXTS["npc"].replace("knife", "knfe")}).json()
    assert [fault["line"] for fault in answer["faults"]] == [6]
    assert "knife" in answer["faults"][0]["cause"]
    assert "bramble" not in staff("npc")


def test_a_long_log_downloads_whole(table, ann, staff, browse, monkeypatch):
    monkeypatch.setattr(scene_log, "EXPORT_SIZE", 2)
    staff("scene/start Long")
    for number in range(5):
        ann(f"say line {number}")
    log = browse(ann).get(f"/scenes/{scene_in(table.room.id).number}/log.md").content.decode()
    assert (re.findall(r"line (\d)", log), log.count("# Scene")) == (list("01234"), 1)


def test_creating_logging_in_and_the_limit_on_wrong_passwords(browse, settings, table):
    settings.START_LOCATION = table.room.dbref
    form = {"name": "Rowan", "password": PASSWORD, "next": "//elsewhere.invalid/"}
    assert "one word" in text(Client().post("/login/", {**form, "name": "<b>", "create": "yes"}))
    assert "too short" in text(Client().post("/login/", {**form, "password": "x1", "create": "yes"}))
    assert Client().post("/login/", {**form, "create": "yes"}).url == "/play/"
    assert Client().post("/login/", {**form, "name": "rowan", "next": "/ledger/"}).url == "/ledger/"
    for _ in range(5):
        assert "do not match" in text(Client().post("/login/", {**form, "password": "wrong"}))
    assert "too many wrong passwords" in text(Client().post("/login/", form))


def test_logging_out_ends_the_session_before_it_hangs_up_the_socket(ann, browse, monkeypatch):
    client, hung_up = browse(ann), []
    key = client.post("/play/socket/").json()["url"].split("?")[1].split("&")[0]
    monkeypatch.setattr(
        visits, "hang_up", lambda keys: hung_up.append((keys, Session.objects.filter(pk__in=keys).exists()))
    )
    client.post("/logout/")
    assert hung_up == [([key], False)]


def test_the_api_pages_the_ledger_with_its_rolls(ann, dice, browse):
    for _ in range(16):
        dice.load([8, 3])
        ann("roll 2")
    client = browse(ann)
    first = client.get("/api/v1/ledger/?kind=roll").json()
    second = client.get(first["next"]).json()
    assert (len(first["results"]), len(second["results"]), second["next"]) == (15, 1, None)
    assert [(roll["faces"], roll["successes"]) for roll in second["results"][0]["rolls"]] == [([8, 3], 1)]
    assert client.get(f"/api/v1/ledger/?after={first['results'][1]['id']}").json()["results"] == first["results"][:1]


def test_a_key_or_a_password_opens_the_api_and_a_new_password_closes_it(ann, browse, client):
    account = browse(ann).account
    basic = base64.b64encode(f"ann:{PASSWORD}".encode()).decode()
    ways = [{"Authorization": f"Bearer {credentials.api_key(account.id)}"}, {"Authorization": f"Basic {basic}"}]
    for headers in ways:
        assert client.get("/api/v1/sheets/", headers=headers).json()["results"][0]["vitals"]["maxclarity"] == 4
    assert client.get("/ledger/", headers=ways[0]).status_code == 302
    account.set_password("another-one-99")
    account.save()
    assert [client.get("/api/v1/sheets/", headers=headers).status_code for headers in ways] == [401, 401]


def test_the_api_has_a_limit_of_rate(ann, browse, monkeypatch):
    monkeypatch.setattr(api.Pace, "rate", "2/min")
    client = browse(ann)
    assert [client.get("/api/v1/").status_code for _ in range(3)] == [200, 200, 429]
