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
