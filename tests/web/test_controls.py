"""A control does what it shows, once."""

import re
from html import unescape

import pytest
from django.test import Client, TestCase

from evennia_changeling.game.web import panels, rendering
from evennia_changeling.game.web.wording import for_controls
from evennia_changeling.world.services.kernel import people, records
from evennia_changeling.world.services.lost import clarity_history
from evennia_changeling.world.services.lost.calls import Call
from tests.dice import hits


@pytest.fixture
def board(staff, browse):
    client = browse(staff)

    def press(do, **fields):
        with TestCase.captureOnCommitCallbacks(execute=True):
            answer = client.post("/board/act/", {"do": do, **fields}).json()
        return answer.get("error") or answer["html"]

    press.client = client
    press.section = lambda name: client.get("/board/live/").json()["sections"][name]
    return press


def buttons(player, **chosen):
    html = rendering.fragment("_panels", panels=panels.of(player.character, chosen))
    return list(map(unescape, re.findall(r'data-command="([^"]*)"', html)))


def test_each_calls_button_rolls_that_call(ann, staff, dice):
    staff("bp/call Ann=1 reason=First"), staff("bp/call Ann=2 reason=Second")
    second = [each for each in buttons(ann) if each.startswith("bp/roll")][1]
    assert "just called" in ann.refused("bp/set call=none pool=7")
    dice.load(hits(0, of=4))
    assert "Second" in ann(second)
    assert "is not waiting" in ann.refused(second)
    assert [each.draft.reason for each in records.involving(Call, ann.character.id)] == ["First"]


def test_a_press_that_comes_twice_is_done_once(board, ann):
    answers = [board("call", who=ann.character.id, pool="3", press="abc") for _ in range(2)]
    assert answers[0] == answers[1] and len(records.involving(Call, ann.character.id)) == 1
    assert "restarted" in board("call", who=ann.character.id, pool="3", press="def", waited=900_000_000)


def test_whoever_is_passed_over_is_named(board, ann, bob):
    bob("stat nature=mortal")
    for action in ("odds", "call"):
        assert "no Clarity to lose: Bob" in board(action, who=[ann.character.id, bob.character.id], pool="3")


def test_errors_name_controls_and_no_syntax(board, ann):
    ann("request A horse=Please")
    who = ann.character.id
    for answer in [
        board("call", who=who, pool="3", hidden="lots"),
        board("call", who=who, pool="zzz"),
        board("call", who=who, pool="3", armor="x"),
        board("award", who=who),
        board("award", who=who, award="much"),
        board("request-deny 1"),
        board("request-reply 1"),
        board("start-fight"),
        board(f"force {who}"),
    ]:
        assert "<" not in answer and not re.search(r"\w/\w|\w=", answer), answer
    assert "Hidden from them" in board("call", who=who, pool="3", hidden="lots")


def test_a_note_beside_approve_reaches_the_player(board, ann):
    ann("chargen/ready doorman"), ann("chargen/submit")
    board("request-approve 1", why="Lovely background.")
    assert "Lovely background." in ann.heard() and ann.sheet.status == "approved"


def test_the_board_has_sides_the_dying_and_undo_under_talk(table, board, ann, bob, staff, dice):
    cal = table.player("Cal")
    staff("scene/start")
    entry = staff("hurt Cal=7 lethal").entry
    for number in range(13):
        ann(f"say {number}")
    assert "Dying" in board.section("seats") and f"Undo #{entry}" in board.section("feed")
    assert "Undo this" in board.client.get(f"/ledger/{entry}/").content.decode()
    assert "Confirm undo" in board.client.post(f"/ledger/{entry}/undo/").content.decode()
    board.client.post(f"/ledger/{entry}/undo/", {"why": "Slip"})
    assert cal.sheet.health.lethal == 0
    dice.run_free()
    ids = [each.character.id for each in (ann, bob, cal)]
    assert "Ann and Cal against Bob" in board("start-fight", who=ids, **{f"side-{ids[1]}": "2"})
    assert {"combat/stop", "combat/surrender"} <= set(buttons(ann))


def test_the_clarity_chart_ends_where_the_sheet_does(ann, staff):
    staff("chargen/approve Ann"), staff("clarity/hurt Ann=1 mild"), staff("xp/award Ann=1 icon")
    points = clarity_history.of(ann.character, ann.character)
    assert [(each.clarity, each.maximum) for each in points] == [(4, 4), (3, 4), (4, 5)]


def test_the_panel_of_powers_types_what_it_shows(ann, bob, staff, dice):
    ann("stat wyrd=3 contracts=Murkblur"), bob("invoke/consent Ann")
    line = next(each for each in buttons(ann, power="murkblur", **{"with loophole": "yes"}) if "invoke" in each)
    assert line == "invoke murkblur=Bob with loophole"
    dice.run_free()
    assert "Ann uses Murkblur on Bob" in ann(line)
    bob("chargen dreaming"), bob("stat kith=boggan wayfare=1 fae=1")
    line = next(each for each in buttons(bob, power="hopscotch", bunk="I hop", level="2") if "cast" in each)
    assert "(level 2): I hop Bob spends 1 Glamour: Glamour 3/4. Bob casts Hopscotch" in bob(line)


def test_requests_and_profiles(ann, staff, browse):
    hers, theirs = browse(ann), browse(staff)
    for _ in range(2):
        hers.post("/requests/", {"title": "A horse", "text": "A grey one", "press": "once"})
    assert theirs.get("/requests/").content.decode().count("A horse") == 1
    assert hers.post("/requests/1/", {"do": "approve"}).status_code == 403
    theirs.post("/requests/1/", {"do": "comment", "why": "Too many horses"})
    theirs.post("/requests/1/", {"do": "deny", "why": "No stable"})
    read = hers.get("/requests/1/").content.decode()
    assert "No stable" in read and "Too many" not in read
    hers.post("/people/", {"hooks": "Owes <b>everybody</b>"})
    assert "Owes &lt;b&gt;everybody" in theirs.get("/people/?name=Ann").content.decode()


def test_the_reference_is_public_and_has_homebrew_but_no_encounters(staff):
    staff("homebrew/add merit roof runner=note: Gutters, per_dot: {speed: 1}"), staff("rules bleeding=off")
    staff("homebrew/add encounter secret ambush=npcs: {thug: 1}")
    own = Client().get("/rules/?section=homebrew").content.decode()
    assert "Roof Runner" in own and "ambush" not in own.lower()
    assert "Roof Runner" in Client().get("/rules/?q=gutters").content.decode()
    assert "Set in the game" in Client().get("/rules/?q=bleeding").content.decode()
    assert "Hopscotch" in Client().get("/rules/?rules=dreaming&q=hopscotch").content.decode()


@pytest.mark.parametrize(("name", "plain"), [("Siobhán", "Siobhan"), ("Eve O'Neil", "EveONeil")])
def test_the_rule_for_names_is_given_beforehand_and_in_words(table, name, plain):
    assert "no accents" in Client().get("/login/").content.decode()
    answer = Client().post("/login/", {"name": name, "password": "a long password", "create": "yes"})
    assert f"{plain} would do" in answer.content.decode()


@pytest.mark.parametrize(
    ("typed", "shown"),
    [
        ("Say why: request/deny 3=<reason>", "Say why."),
        ("Seeming: set it with stat seeming=<choice>. One of Beast.", "Seeming: set it. One of Beast."),
        ("Contracts: choose 4 more, with contract/add.", "Contracts: choose 4 more."),
        ("It has gone stale. request/deny 3=<why> closes it.", "It has gone stale."),
        ("Any Merit, as in merit (Acute Sense)=1.", "Any Merit."),
        ("Name it in words, such as: touchstone/add Mara", "Name it in words."),
        ("Health 5/7 is fine.", "Health 5/7 is fine."),
    ],
)
def test_advice_on_what_to_type_is_left_out(typed, shown):
    assert for_controls(typed) == shown


def test_no_field_can_hold_the_mark_that_stands_for_a_name(ann, bob, staff, browse):
    hers, forged = browse(ann), f"It is {people.mark(people.AS_NOW, bob.character.id)}"
    hers.post("/people/", {"hooks": forged}), hers.post("/requests/", {"title": "Who", "text": forged})
    assert "It is Bob" not in hers.get("/people/").content.decode() + hers.get("/requests/1/").content.decode()
    staff(f"homebrew/import ruleset: lost%rconditions: {{known: {{note: '{forged}'}}}}")
    assert "It is Bob" not in staff("info known")


def test_the_panel_aims_at_nobody_else_than_was_chosen(table, ann, bob, staff, dice):
    ann("stat wyrd=3 contracts=Murkblur"), staff("npc/spawn thug=Man with a Hat")
    dice.run_free()
    chosen = {"power": "murkblur", "target": "Man with a Hat", "with loophole": "yes"}
    assert "on Man with a Hat. They claim" in ann(next(each for each in buttons(ann, **chosen) if "invoke" in each))
    staff("npc/dismiss all")
    assert not [each for each in buttons(ann, **chosen) if "invoke" in each]
