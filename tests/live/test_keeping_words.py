"""The client, behind a proxy that misbehaves."""

import re

import pytest
from playwright.sync_api import expect

from tests.live.browser import inspect, press
from tests.live.proxy import Proxy

pytestmark = [pytest.mark.slow, pytest.mark.versions]


@pytest.fixture
def proxied(game, browser):
    proxy, person = Proxy(game.port + 2), browser()

    def through_the_proxy(route):
        response = route.fetch()
        route.fulfill(response=response, body=response.text().replace(f":{game.port + 2}/", f":{proxy.port}/"))

    person.context.route("**/play/socket/", through_the_proxy)
    yield person, proxy
    person.context.unroute_all(behavior="ignoreErrors")
    person.faults[:] = [fault for fault in person.faults if "WebSocket" not in fault]
    proxy.close()


def test_every_line_arrives_once_in_each_direction_whatever_the_link_does(game, proxied):
    kit, proxy = proxied
    kit.enter("Kit")
    other, heard = game.player("Lou"), ""
    for fault, ways in [("stall", ()), ("stall", ("down",)), ("half_close", ()), ("cut", ())]:
        name, proxy.is_refusing = "-".join([fault, *ways, "x"]), True
        getattr(proxy.links[-1], fault)(*ways)
        kit.type(f"pose first {name}."), kit.type(f"pose second {name}.")
        heard += other(f"say during {name}.")
        expect(kit.page.locator("#pending li")).to_have_count(2)
        expect(kit.page.get_by_role("log")).not_to_contain_text(f"first {name}")
        proxy.is_refusing = False
        kit.sees(f"Kit second {name}.")
        expect(kit.page.locator("#pending li")).to_have_count(0)
        heard += other("look")
        log = kit.page.get_by_role("log").inner_text()
        assert [log.count(each) for each in (f"during {name}.", f"Kit first {name}.", f"> pose first {name}.")] == [
            1
        ] * 3
        assert re.findall(rf"Kit (\w+) {name}", heard) == ["first", "second"]
    assert "has left" not in heard


def test_a_reload_keeps_everything_and_logging_out_clears_it(game, proxied):
    may, proxy = proxied
    page, box, other = may.enter("May").page, may.page.locator("#input"), game.player("Ned")
    may.type("say Remember this.", 'You say, "Remember this."')
    proxy.links[-1].stall()
    proxy.is_refusing = True
    may.type("say Held up.")
    box.fill("pose is half way through")
    expect(page.locator("#pending li")).to_be_visible()
    inspect(page, "play-pending")
    page.reload()
    other("say While you were out.")
    proxy.is_refusing = False
    for words in ("Remember this.", "While you were out.", 'You say, "Held up."'):
        may.sees(words)
    expect(box).to_have_value("pose is half way through")
    box.press("ArrowUp")
    expect(box).to_have_value("say Held up.")

    may.type("quit")
    expect(page.locator("#link")).to_contain_text("Disconnected")
    expect(page.locator("#panels")).to_have_attribute("inert", "")
    press(page, "Reconnect")
    may.type("say Again.", 'You say, "Again."')

    box.fill("a secret")
    sheet = may.tab("/character/")
    press(may.tab("/account/"), "Log out")
    expect(page.get_by_role("log")).not_to_contain_text("Remember this.")
    expect(box).to_have_value("")
    expect(sheet).to_have_url(re.compile("/login/"))
    page.reload()
    assert not re.search("Remember|secret", page.evaluate("JSON.stringify([{...localStorage}, {...sessionStorage}])"))
    may.faults[:] = [fault for fault in may.faults if "403" not in fault]


def test_a_line_is_not_run_again_by_a_server_that_has_reloaded(game, proxied):
    oak, proxy = proxied
    oak.enter("Oak")
    other, sage = game.player("Pia"), game.admin()
    proxy.links[-1].stall("down")
    oak.type("pose does it once.")
    heard = other.expect("does it once.")
    game.reload(sage)
    oak.type("pose goes on.", "Oak goes on.")
    assert (heard + other.expect("goes on.")).count("does it once.") == 1


def test_a_draft_outlives_a_recall_its_tab_and_a_lapsed_session(game, proxied):
    ren, proxy = proxied
    box = ren.enter("Ren").page.locator("#input")
    ren.type("say One.", 'You say, "One."')
    box.fill("pose is half way")
    box.press("ArrowUp"), box.press("Enter")
    expect(box).to_have_value("pose is half way")
    expect(ren.page.locator("#pending li")).to_have_count(0)
    proxy.links[-1].stall()
    proxy.is_refusing = True
    ren.type("say Two.")
    box.fill("pose is half way")
    ren.page.goto("/logs/"), ren.page.close()
    proxy.is_refusing = False
    ren.page = ren.tab("/play/")
    expect(ren.page.locator("#input")).to_have_value("pose is half way")
    press(ren.page, "Send it again")
    ren.sees('You say, "Two."')
    ren.context.clear_cookies(name="sessionid")
    ren.page.reload()
    expect(ren.page.get_by_label("Password")).to_be_visible()
    expect(ren.page.locator("#input")).to_have_value("pose is half way")
