"""Every route, as an anonymous visitor, a stranger, the owner and staff."""

from types import SimpleNamespace

import pytest
from django.test import Client
from django.urls import reverse

from evennia_changeling.game.web import board_actions, character, urls
from evennia_changeling.world.models import Entry
from evennia_changeling.world.services.homebrew.starters import TEXTS
from evennia_changeling.world.services.kernel.scene_record import scene_in
from tests.dice import hits

LOGIN = 302
SECRET = "Marigold"
PRIVATE = (LOGIN, 404, 200, 200)
STAFF_ONLY = (403, 403, 403, 200)
# The method, what the id stands for, and the status for each kind of visitor.
ROUTES = {
    "play": ("get", None, (200, 200, 200, 200)),
    "socket": ("post", None, (200, 200, 200, 200)),
    "asset": ("get", "asset", (200, 200, 200, 200)),
    "login": ("get", None, (200, 302, 302, 302)),
    "logout": ("post", None, (302, 302, 302, 302)),
    "account": ("get", None, (LOGIN, 200, 200, 200)),
    "character": ("get", None, (LOGIN, 200, 200, 200)),
    "character-change": ("post", None, (403, 200, 200, 200)),
    "reference": ("get", None, (200, 200, 200, 200)),
    "requests": ("get", None, (LOGIN, 200, 200, 200)),
    "request": ("get", "request", PRIVATE),
    "people": ("get", None, (LOGIN, 200, 200, 200)),
    "undo": ("post", "entry", (LOGIN, 404, 403, 200)),
    "api-powers": ("get", None, (401, 200, 200, 200)),
    "api-schema": ("get", None, (200, 200, 200, 200)),
    "sheets": ("get", None, (LOGIN, 200, 200, 200)),
    "sheet": ("get", "sheet", (LOGIN, 403, 200, 200)),
    "scenes": ("get", None, (LOGIN, 200, 200, 200)),
    "scene": ("get", "scene", PRIVATE),
    "scene-export": ("get", "scene", PRIVATE),
    "scene-act": ("post", "scene", (LOGIN, 404, 200, 200)),
    "logs": ("get", None, (200, 200, 200, 200)),
    "log": ("get", "scene", (404, 404, 404, 404)),
    "events": ("get", None, (LOGIN, 200, 200, 200)),
    "calendar": ("get", None, (403, 200, 200, 200)),
    "ledger": ("get", None, (LOGIN, 200, 200, 200)),
    "entry": ("get", "entry", PRIVATE),
    "withdraw-proof": ("post", "entry", (LOGIN, 404, 302, 302)),
    "board": ("get", None, (LOGIN, 403, 403, 200)),
    "board-live": ("get", None, STAFF_ONLY),
    "board-act": ("post", None, STAFF_ONLY),
    "bench": ("get", None, (LOGIN, 403, 403, 200)),
    "bench-check": ("post", None, STAFF_ONLY),
    "bench-save": ("post", None, STAFF_ONLY),
    "bench-undo": ("post", None, STAFF_ONLY),
    "bench-simulate": ("post", None, STAFF_ONLY),
    "bench-try": ("post", None, STAFF_ONLY),
    "bench-progress": ("post", None, STAFF_ONLY),
    "bench-keep": ("post", None, STAFF_ONLY),
    "api": ("get", None, (401, 200, 200, 200)),
    "api-sheets": ("get", None, (401, 200, 200, 200)),
    "api-sheet": ("get", "sheet", (401, 403, 200, 200)),
    "api-scenes": ("get", None, (401, 200, 200, 200)),
    "api-scene": ("get", "scene", (401, 404, 200, 200)),
    "api-ledger": ("get", None, (401, 200, 200, 200)),
    "api-entry": ("get", "entry", (401, 404, 200, 200)),
}
MARKUP = "<script>alert(1)</script>"


@pytest.fixture
def played(table, ann, staff, dice, browse):
    stranger = table.player("Eve", room=table.new_room("Elsewhere"))
    staff(f"scene/start {SECRET} {MARKUP}")
    ann(f"touchstone/add {SECRET} {MARKUP}")
    ann(f"mien/set {MARKUP}")
    ann(f"say {SECRET} {MARKUP}")
    staff(f"bp/call Ann=pool=1 hidden=1 reason={SECRET} {MARKUP}")
    dice.load(hits(0, of=4))
    entry = ann("bp/roll").entry
    ann(f"request {SECRET} {MARKUP}={SECRET} {MARKUP}")
    ids = {
        "request": 1,
        "asset": "site.css",
        "sheet": ann.character.id,
        "scene": scene_in(table.room.id).number,
        "entry": entry,
    }
    return SimpleNamespace(
        ids=ids, staff=staff.character.id, clients=[Client(), browse(stranger), browse(ann), browse(staff)]
    )


def address(name, played):
    subject = ROUTES[name][1]
    return reverse(f"changeling:{name}", args=[played.ids[subject]] if subject else [])


def test_the_table_holds_every_route():
    assert set(ROUTES) == {pattern.name for pattern in urls.urlpatterns if pattern.name}


@pytest.mark.parametrize("name", ROUTES)
def test_each_visitor_gets_what_telnet_would_give(name, played):
    method, _, expected = ROUTES[name]
    given = {"source": TEXTS["npc"]} if method == "post" else {}
    responses = [getattr(client, method)(address(name, played), given) for client in played.clients]
    assert tuple(response.status_code for response in responses) == expected
    anonymous, stranger, owner, _ = (response.content.decode() for response in responses)
    assert SECRET not in anonymous + stranger
    assert "hidden situational" not in owner
    for response in responses:
        if response["Content-Type"].startswith(("text/html", "text/markdown")) or name == "board-live":
            assert MARKUP not in response.content.decode()


@pytest.mark.parametrize("name", ["entry", "api-entry", "scene", "api-scene", "ledger", "api-ledger", "board-live"])
def test_staff_see_the_hidden_modifier(name, played):
    assert "hidden situational" in played.clients[-1].get(address(name, played), {"all": "yes"}).content.decode()


@pytest.mark.parametrize("name", [name for name, (method, *_) in ROUTES.items() if method == "post"] + ["login"])
def test_a_form_needs_its_token(name, staff, browse):
    client = browse(staff, enforce_csrf_checks=True)
    response = client.post(
        reverse(f"changeling:{name}", args=[1] * bool(ROUTES[name][1])), {"do": "start-scene", "source": TEXTS["npc"]}
    )
    assert (response.status_code, Entry.objects.count()) == (403, 0)


def test_no_button_of_the_board_works_for_a_player(played, ann):
    before = Entry.objects.count()
    for action in board_actions.ACTIONS:
        form = {"do": f"{action} {ann.character.id}", "who": ann.character.id, "pool": "4", "why": "so"}
        assert played.clients[2].post("/board/act/", form).status_code == 403
    assert Entry.objects.count() == before


@pytest.mark.parametrize("junk", ["", "0", "-1", "9" * 30, "\0", "½", "x" * 7000, "me"])
def test_junk_in_any_field_is_answered_in_words(played, junk):
    client, before = played.clients[-1], Entry.objects.count()
    for name in (name for name, (method, *_) in ROUTES.items() if method == "get" and name not in ("asset", "login")):
        for keys in (
            ("page",),
            ("name", "q", "kind", "npc"),
            ("scene", "character", "after", "proof", "rules", "shelf"),
        ):
            assert client.get(address(name, played), dict.fromkeys(keys, junk)).status_code in (200, 404), name
    for change in character.CHANGES.keys() - {"frailty", "touchstone"}:
        form = {"do": change, "key": f"zz{junk}", "value": junk, "label": junk, "sheet": played.staff}
        assert client.post("/character/change/", form).json()["error"]
    for action in board_actions.ACTIONS:
        assert client.post("/board/act/", {"do": f"{action} {junk}", "who": junk, "pool": junk}).json()["error"]
    assert Entry.objects.count() == before


def test_the_api_only_reads(played):
    for name in (name for name in ROUTES if name.startswith("api")):
        for method in ("post", "put", "patch", "delete"):
            assert getattr(played.clients[-1], method)(address(name, played)).status_code == 405


def test_the_admin_shows_our_tables_and_changes_none(played):
    client = played.clients[-1]
    assert client.get("/admin/changeling/entry/", follow=True).status_code == 404
    client.account.is_staff = client.account.is_superuser = True
    client.account.save()
    for table in ("sheetrow", "recordrow", "entry", "change", "reader", "sceneline", "attendance", "party", "draftrow"):
        assert client.get(f"/admin/changeling/{table}/").status_code == 200
    entry = f"/admin/changeling/entry/{played.ids['entry']}"
    assert client.get(f"{entry}/change/").status_code == 200
    for path in (f"{entry}/change/", f"{entry}/delete/", "/admin/changeling/entry/add/"):
        assert client.post(path, {"post": "yes"}).status_code == 403


def test_evennias_own_addresses_lead_here(db, client):
    assert client.get("/webclient/").url == "/play/"
    assert client.get("/auth/login/?next=/ledger/").url == "/login/?next=/ledger/"
    assert "/play/" in client.get("/").content.decode()
    assert "no page at this address" in client.get("/nowhere/").content.decode()
