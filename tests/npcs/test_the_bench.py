"""'No mistakes' means that it saves and spawns."""

from html import unescape

import pytest
from django.test import TestCase
from evennia.server.signals import SIGNAL_EXIT_TRAVERSED
from evennia.utils.create import create_object

from evennia_changeling.world.services.homebrew.starters import TEXTS
from evennia_changeling.world.services.server import server_hooks

NPC = "ruleset: lost\nnpcs:\n  "


@pytest.fixture
def bench(staff, browse):
    client = browse(staff)

    def post(what, source="", **fields):
        with TestCase.captureOnCommitCallbacks(execute=True):
            return client.post(f"/bench/{what}/", {"source": source, **fields}).json()

    post.client = client
    return post


def test_every_mistake_is_listed_at_once(bench):
    source = TEXTS["npc"].replace("knife", "knfe").replace("defense", "defence").replace("do flee", "do fle")
    source = source.replace("description", "descripton").replace("weakest", "weekest")
    source += TEXTS["contract"].partition("\n")[2].replace("blinded", "blnded").replace("lasts", "lsts")
    assert [each["line"] for each in bench("check", source)["faults"]] == [4, 5, 6, 8, 9, 17, 20]


@pytest.mark.parametrize(
    ("source", "words"),
    [
        (NPC + "jack: {name: 3-Eyed Jack}", "starts with a letter"),
        (NPC + "rot: {name: 'Sir Rot, the Unwashed'}", "no marks"),
        (NPC + "goon: {}", "Skirmish rules have"),
        (NPC + "wolf pack: {}", "an encounter has this name"),
        (NPC + "last dance: {}", "an encounter has this name"),
        ("ruleset: lost\nencounters: {thug: {npcs: {thug: 1}}}", "has this name"),
        ("ruleset: lost\nencounters: {war: {npcs: {thug: 20, briarwolf: 20, fetch: 20}}}", "no room in a fight"),
        ("ruleset: lost\nencounters: {war: {npcs: {thugg: 2}}}", "Did you mean thug?"),
        ("ruleset: lost\ntraits: {wits: remove}", "would break"),
        ("ruleset: lost\nnpcs: thug", "indented name"),
        ("ruleset: lost\nmerits: {a: {}}", "merits"),
    ],
)
def test_what_could_not_be_saved_or_spawned_is_a_mistake(bench, source, words):
    for what in ("check", "save"):
        assert words in " ".join(each["cause"] for each in bench(what, source)["faults"])


def test_a_colon_in_speech_and_an_accent_survive(bench, staff):
    saved = bench("save", NPC + "Bête Noire:\n    tactics:\n      - do say Listen: run\n")
    assert "bete noire" in saved["lists"]
    assert "Bête Noire appears" in staff("npc/spawn bete noire")
    assert "Listen: run" in staff("npc bete noire")
    staff("npc/create Fée Verte")
    assert "Fée Verte appears" in staff("npc/spawn fee verte")


def test_a_side_is_what_was_typed(table, bench):
    bench("simulate", TEXTS["npc"], second="thug,", fights="2")
    assert "bramble knight against thug <" in bench("progress")["html"]
    table.wait(5)
    bench("simulate", TEXTS["npc"], second=", ".join(["thug"] * 11 + ["fetch"]), fights="1")
    drawn = bench("progress")["html"]
    assert "thug, fetch" in drawn and "Health, round by round" in drawn and "How they end" in drawn


def test_an_unsaved_boss_uses_an_unsaved_contract(bench):
    source = (
        TEXTS["contract"]
        + "npcs:\n  seer: {labels: {contracts: Glass Stare}, tactics: do invoke nearest with glass stare}"
    )
    assert "No mistakes in seer and glass stare" in bench("check", source)["words"]
    bench("simulate", source, second="thug", fights="1", sample="yes", seed="3")
    assert "uses Glass Stare" in bench("progress")["html"]
    assert "On a dramatic failure" in bench("try", source)["html"]


@pytest.mark.parametrize("name", ["new/kith", "wolf pack", "murkblur", "verderer", "artist"])
def test_whatever_is_opened_has_no_mistakes(bench, name):
    page = bench.client.get("/bench/", {"npc": name}).content.decode()
    source = unescape(page.partition('aria-describedby="verdict">')[2].partition("</textarea>")[0])
    assert bench("check", source)["faults"] == []


def test_a_trigger_fires_for_somebody_who_walks_straight_through(table, bea, ann, dice, settings):
    hall = table.new_room("Hall")
    ann.go(hall), bea("npc/trigger shakedown")
    create_object(settings.BASE_EXIT_TYPECLASS, key="north", location=hall, destination=table.room, nohome=True)
    dice.run_free()
    SIGNAL_EXIT_TRAVERSED.connect(server_hooks.at_exit_taken)
    try:
        assert "Ann against Red Thug and Grey Thug" in ann("north")
    finally:
        SIGNAL_EXIT_TRAVERSED.disconnect(server_hooks.at_exit_taken)
