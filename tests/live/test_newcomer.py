"""Controls in a real browser, and a newcomer who never types a command."""

import json

import pytest
from playwright.sync_api import expect

from tests.live.browser import follow, inspect, press
from tests.live.clients import PASSWORD
from tests.live.server import ADMIN

pytestmark = pytest.mark.slow
DOTS = {
    "Intelligence": 2,
    "Wits": 4,
    "Resolve": 2,
    "Strength": 2,
    "Dexterity": 3,
    "Stamina": 2,
    "Presence": 2,
    "Manipulation": 3,
    "Composure": 2,
    "Investigation": 3,
    "Occult": 3,
    "Academics": 3,
    "Medicine": 2,
    "Stealth": 3,
    "Athletics": 2,
    "Larceny": 2,
    "Subterfuge": 2,
    "Empathy": 2,
}
CONTRACTS = ("Murkblur", "Light-Shy", "Blessing of Perfection", "Fae Cunning", "Changeling Hours", "Hidden Reality")


def settled(page):
    expect(page.locator("#character")).not_to_have_attribute("aria-busy", "true")


def rate(page, name, dots):
    page.get_by_role("radiogroup", name=name, exact=True).get_by_role("radio", name=str(dots), exact=True).tap()


def add(page, kind, name):
    page.get_by_label(f"Search {kind}").fill(name)
    expect(page.get_by_role("button", name=f"Add {name}", exact=True)).to_be_visible()
    settled(page)
    press(page, f"Add {name}")
    settled(page)


def test_from_the_front_page_to_a_contract_on_a_phone(game, browser):
    pip = browser("phone")
    play = pip.page
    play.get_by_role("link", name="Play in your browser").tap()
    play.get_by_label("Name").fill("Pip")
    play.get_by_label("Password").fill(PASSWORD)
    press(play, "Create a character")
    with pip.context.expect_page() as opened:
        play.get_by_role("link", name="Make your character").tap()
    page = opened.value
    page.on("dialog", lambda dialog: dialog.accept())
    inspect(page, "character-blank")
    page.get_by_label("Seeming", exact=True).select_option("Darkling")
    page.get_by_label("Regalia", exact=True).select_option("Jewels")
    expect(page.locator("#line-seeming")).to_contain_text("Free dot")
    page.get_by_text("Ideas for a Needle").tap()
    page.locator("#line-needle button").first.tap()
    page.get_by_label("Thread", exact=True).fill("Hope")
    page.get_by_label("Touchstone", exact=True).fill("My sister")
    page.get_by_label("Background").fill("x" * 4500)
    page.get_by_label("Concept").focus()
    expect(page.locator("#line-background")).to_contain_text("Not saved")
    page.get_by_label("Background").fill("Taken from a bus stop.")
    page.reload()
    expect(page.locator("#field-background")).to_have_text("Taken from a bus stop.")
    for name, dots in DOTS.items():
        rate(page, name, dots)
    expect(page.locator("#kind-skill")).to_contain_text("Mental Skills: done")
    for trait, name in (("Occult", "Ghosts"), ("Stealth", "Crowds"), ("Larceny", "Locks")):
        settled(page)
        page.get_by_label("Specialty in").select_option(trait)
        page.get_by_label("Its name").fill(name)
        press(page, "Add a Specialty")
    settled(page)
    page.get_by_text("Browse Merits").tap()
    for name, dots in (("Resources", 5), ("Fleet of Foot", 3), ("Danger Sense", 0)):
        add(page, "Merits", name)
        if dots:
            rate(page, name, dots)
    page.get_by_text("Browse Contracts").tap()
    for name in CONTRACTS:
        add(page, "Contracts", name)
    page.get_by_label("Search Contracts").fill("")
    page.get_by_label("Kind of Contracts").select_option("Summer")
    expect(page.locator("#kind-contract")).to_contain_text("it needs Summer Mantle")
    inspect(page, "character")
    expect(page.locator("#standing li")).to_have_text([])
    press(page, "Submit to staff")
    expect(page.locator("#who")).to_contain_text("It is with staff")

    sage = browser().enter(ADMIN, "Log in")
    queue = sage.tab("/board/")
    inspect(queue, "board-queue")
    follow(queue, "Requests")
    queue.get_by_role("link", name="Pip: a Lost character").click()
    inspect(queue, "request")
    queue.get_by_label("Your words").fill("Welcome.")
    press(queue, "Approve")
    pip.sees("Welcome.")

    play.get_by_label("Powers", exact=True).last.select_option("light shy")
    expect(play.locator("#power-odds")).to_contain_text("Glamour")
    play.locator("#powers").evaluate("form => form.scrollIntoView()")
    inspect(play, "play-powers")
    press(play, "Invoke")
    pip.sees("Pip uses Light-Shy")
    expect(play.locator("#vitals")).to_contain_text("Light-Shy")
    assert [args[1] for kind, args, _ in map(json.loads, pip.sent) if kind == "changeling_line"] == ["invoke light shy"]

    sage.type("xp/award Pip=2", "XP 2")
    page.reload()
    inspect(page, "character-xp")
    press(page, "Raise Crafts to 1, for 2 XP")
    expect(page.locator("#standing")).to_contain_text("XP to spend: 0")


@pytest.mark.parametrize("ruleset", ["Dreaming", "Skirmish"])
def test_the_other_rulesets_by_keyboard(browser, ruleset):
    page = browser().enter(f"Key{ruleset[0]}").tab("/character/")
    page.get_by_text("Start from a ready-made").press("Enter")
    page.get_by_role("button", name=f"Start again in {ruleset}").press("Enter")
    expect(page.locator("h1")).to_contain_text(ruleset)
    page.get_by_role("radiogroup", name="Strength").get_by_role("radio", checked=True).focus()
    for _ in range(2):
        page.keyboard.press("ArrowRight")
    expect(page.locator("#said")).to_contain_text("Strength 3")
    page.locator(".browser > summary").first.press("Enter")
    expect(page.locator(".offer").first).to_be_visible()
    inspect(page, f"character-{ruleset.lower()}")


def test_a_call_takes_nothing_that_was_half_typed_and_shows_on_a_phone(game, browser):
    sage, ash = game.admin(), browser("phone").enter("Ash")
    page = ash.page
    page.get_by_label("Severity").focus()
    page.keyboard.type("7")
    sage("bp/call Ash=2")
    expect(page.locator("#waiting")).to_be_in_viewport()
    page.keyboard.type("9")
    expect(page.locator("#input")).to_have_value("")
    page.locator("#fold").tap()
    expect(page.locator("#side")).to_be_hidden()
    game.load_dice(8, 10)
    sage("clarity/hurt Ash=1 mild")
    assert "Clarity 2/4" in sage("bp/force Ash")
    expect(page.get_by_role("button", name="Accept Shaken")).to_be_visible()
    expect(page.locator("#waiting")).to_be_in_viewport()
    expect(page.locator("#waiting")).to_contain_text("The fright")
    expect(page.get_by_label("Severity")).to_have_value("7")
    assert not any("changeling_line" in frame for frame in ash.sent)
    inspect(page, "play-offer")
    ash.type("say One.", 'You say, "One."')
    press(page, "Earlier line"), press(page, "New line")
    expect(page.locator("#input")).to_have_value("say One.\n")


def test_a_lost_answer_makes_one_call_and_leaves_the_form_empty(game, browser):
    zed, sage = game.player("Zed"), browser().enter(ADMIN, "Log in")
    board, lost = sage.tab("/board/"), []
    board.route(
        "**/board/act/", lambda route: route.continue_() if lost else (lost.append(route.fetch()), route.abort())
    )
    board.get_by_role("checkbox", name="Zed").check()
    board.get_by_label("Hidden from them").fill("2")
    board.get_by_label("Severity").fill("3")
    press(board, "Call it")
    expect(board.locator("#answer")).to_contain_text("Zed owes a breaking point")
    expect(board.get_by_label("Hidden from them")).to_have_value("")
    assert "more call" not in zed("bp")
    sage.faults.clear()

    rue = browser().enter("Rue")
    sage.type("scene/start"), sage.type("scene/lend Rue", "Rue")
    rue.sees("Rue is now the storyteller")
    theirs = rue.tab("/board/")
    expect(theirs.get_by_role("button", name="Call it")).to_be_visible()
    sage.type("scene/stop")
    expect(theirs.get_by_role("button", name="Call it")).to_be_hidden()
    rue.faults[:] = [fault for fault in rue.faults if "403" not in fault]


def test_an_idle_board_and_idle_panels_ask_for_nothing_and_a_change_reaches_both(game, browser):
    sage, idle = browser().enter(ADMIN, "Log in"), browser().enter("Idle")
    board, asked = sage.tab("/board/"), []
    expect(board.get_by_role("region", name="Idle")).to_contain_text("Health 7/7")
    board.wait_for_timeout(1000)
    board.on("request", lambda request: asked.append(request.url))
    idle.sent.clear()
    board.wait_for_timeout(6000)
    assert not [url for url in asked if "/board/" in url] and not [each for each in idle.sent if "panels" in each]
    sage.type("hurt Idle=2 bashing")
    expect(board.get_by_role("region", name="Idle")).to_contain_text("Health 5/7")
    expect(idle.page.locator("#vitals")).to_contain_text("Health 5/7")
    assert not [each for each in idle.sent if "panels" in each]
