"""People in real browsers, beside a telnet client."""

import json
import re

import pytest
from playwright.sync_api import expect

from evennia_changeling.world.services.homebrew.jobs import PAUSE
from evennia_changeling.world.services.homebrew.starters import TEXTS
from tests.dice import hits
from tests.live.browser import follow, inspect, press
from tests.live.clients import PASSWORD
from tests.live.server import ADMIN, works

pytestmark = pytest.mark.slow
MARKUP = "<img src=x onerror=alert(1)><b>bold</b>"


def typed(person):
    return [
        re.sub(r"call=\d+", "call=7", args[1])
        for kind, args, _ in map(json.loads, person.sent)
        if kind == "changeling_line"
    ]


def test_a_player_and_a_storyteller_play_a_breaking_point_and_a_round(game, browser):
    tom = game.player("Tom")
    wren, sage = browser().enter("Wren"), browser().enter(ADMIN, "Log in")
    wren.type("stat str=3 brawl=2 wits=3 composure=3", "Composure")
    wren.type("touchstone/add Mara", "Mara")
    board = sage.tab("/board/")
    board.get_by_label("Title").fill("The mirror in the laundry")
    press(board, "Start a scene")
    tom.expect("which begins now")
    tom("pose wipes the steam from the glass, and steps back rather quickly.")

    board.get_by_role("checkbox", name="Wren").check()
    board.get_by_label("Severity").fill("3")
    board.get_by_label("Hidden from them").fill("1")
    board.get_by_label("Reason").fill("Your reflection is late")
    press(board, "See their odds")
    expect(board.locator("#answer")).to_contain_text("No harm")
    inspect(board, "board-odds")
    press(board, "Call it")

    builder = wren.page.locator(".breaking-point")
    expect(builder).to_contain_text(f"called by {ADMIN}")
    expect(wren.page.locator("#waiting")).to_contain_text("A breaking point from")
    builder.get_by_label("Situational").fill("1")
    builder.get_by_label("Situational").press("Enter")
    expect(builder).to_contain_text("situational 1")
    expect(builder.locator(".bars")).to_contain_text("No harm")
    assert "hidden" not in wren.page.content().split('id="panels"')[1].replace("aria-hidden", "")
    inspect(wren.page, "play-call")
    game.load_dice(hits(3, of=7), 10)
    press(wren.page, "Roll")
    expect(wren.page.locator("#vitals")).to_contain_text("Clarity 5/6")
    outcome = "Wren meets a breaking point and is shaken"
    tom.expect(outcome)
    expect(board.locator("#feed")).to_contain_text(outcome)
    expect(board.get_by_role("region", name="Wren")).to_contain_text("Clarity 5/6")
    inspect(wren.page, "play-rolled")

    board.get_by_role("checkbox", name="Tom").check()
    game.load_dice(10, 1)
    tom("combat/stance defend")
    press(board, "Start a fight")
    expect(wren.page.locator(".fight")).to_contain_text("round 1")
    expect(board.locator(".fight")).to_contain_text("Waiting for")
    inspect(board, "board-fight")
    if "Waiting for Tom" in tom("combat"):
        tom("combat/pass")
    expect(wren.page.get_by_role("button", name="attack Tom", exact=True)).to_be_visible()
    inspect(wren.page, "play-fight")
    game.load_dice(hits(2, of=3))
    press(wren.page, "attack Tom")
    tom.expect("Health 5/7")
    assert typed(wren)[-3:] == ["bp/set call=7 situational=1", "bp/roll call=7", "combat/attack Tom"]
    board.get_by_text("Act for Tom").click()
    press(board, "pass")
    wren.sees(f"{ADMIN} acts for Tom")
    expect(wren.page.locator(".fight")).to_contain_text("round 2")
    press(board, "Stop the fight")
    expect(wren.page.locator(".fight")).to_have_count(0)

    expect(board.locator("#feed")).to_contain_text("stops the fight")
    board.get_by_role("button", name="Undo #").first.click()
    board.get_by_label("Reason, which").fill("One more round")
    inspect(board, "board-undo")
    press(board, "Confirm undo")
    tom.expect("One more round")
    tom("combat/surrender")

    log = wren.tab("/scenes/")
    inspect(log, "scenes")
    log.get_by_role("link", name="The mirror in the laundry").click()
    expect(log.locator("article")).to_contain_text("Tom wipes the steam")
    inspect(log, "scene")
    log.locator(".entry", has_text=outcome).get_by_role("link").click()
    inspect(log, "entry")
    stranger = browser().tab(log.locator("#proof").input_value())
    expect(stranger.locator("article")).to_contain_text("3 successes")
    inspect(stranger, "proof")
    for link in ("Ledger", "Sheet", "Account", "Requests", "People", "Events", "Logs", "Rules"):
        follow(log, link)
        inspect(log, link.lower())
    press(board, "End the scene")
    tom.expect("leaves the scene")


def test_the_board_keeps_a_press_made_while_it_waits_but_not_a_repeat(game, browser):
    una = game.player("Una")
    board = browser().enter(ADMIN, "Log in").tab("/board/")
    board.get_by_role("checkbox", name="Una").check()
    board.get_by_label("Severity").fill("3")
    address, held, posted = "**" + board.locator("#board").get_attribute("data-act"), [], []
    board.on("request", lambda request: request.method == "POST" and posted.append(request))
    board.route(address, lambda route: route.continue_() if held else held.append(route))
    for name in ("See their odds", "See their odds", "Call it"):
        press(board, name)
    held[0].continue_()
    expect(board.locator("#answer")).to_contain_text("Una owes a breaking point")
    assert len(posted) == 2
    una.close()


@pytest.mark.versions
def test_the_client_by_keyboard_through_a_reload_and_a_restart(game, browser):
    game.player("Ivy").close()
    other, ivy = game.player("Jon"), browser()
    inspect(ivy.page, "front")
    ivy.page.get_by_role("link", name="Play in your browser").click()
    ivy.sees("Been before?")
    inspect(ivy.page, "play-anonymous")
    ivy.type(f"connect Ivy {PASSWORD}", "You become Ivy")
    expect(ivy.page.get_by_role("link", name="Character", exact=True)).to_be_visible()
    assert PASSWORD not in ivy.page.content()

    keyboard, box = ivy.page.keyboard, ivy.page.locator("#input")
    keyboard.type("pose bows.")
    keyboard.press("Shift+Enter")
    keyboard.type("Then she runs.")
    keyboard.press("Enter")
    assert "Ivy bows.\nThen she runs." in other.expect("she runs.")
    for _ in range(3):
        keyboard.press("ArrowUp")
    expect(box).to_have_value("pose bows.\nThen she runs.")

    other(f"say |r{MARKUP}|n")
    ivy.type(f"touchstone/add me={MARKUP}")
    expect(ivy.page.locator("#vitals")).to_contain_text(MARKUP)
    expect(ivy.page.get_by_role("log").locator("span[style]", has_text="onerror").first).to_have_css(
        "color", "rgb(255, 157, 143)"
    )
    assert ivy.page.locator("main img").count() == 0

    ivy.page.get_by_label("Severity").fill("nonsense")
    press(ivy.page, "Roll")
    ivy.type("ledger kind=bp", "no such entries")

    game.reload(game.admin())
    ivy.type("roll 1", "[#")
    game.stop()
    expect(ivy.page.locator("#link")).to_contain_text("dropped")
    ivy.type("say Back again.")
    game.start()
    ivy.sees('You say, "Back again."')
    ivy.faults[:] = [fault for fault in ivy.faults if not re.search("ERR_CONNECTION|50[123]", fault)]

    account = ivy.tab("/account/")
    press(account, "Log out")
    inspect(account, "login")
    expect(ivy.page.locator("#link")).to_contain_text("Disconnected")
    ivy.faults[:] = [fault for fault in ivy.faults if "403" not in fault]


def test_staff_approve_and_read_a_sheet_of_each_ruleset(game, browser):
    sage = browser().enter(ADMIN, "Log in")
    people = {"Lark": ("lost", "night nurse"), "Dove": ("dreaming", "courier"), "Swift": ("skirmish", "monster hunter")}
    for name, (ruleset, premade) in people.items():
        player = game.player(name)
        player(f"chargen {ruleset}")
        player(f"chargen/ready {premade}")
        player("chargen/submit")
        for line in ("clarity/hurt {}=2 mild", "clarity/heal {}=1 mild", "clarity/hurt {}=1 severe"):
            sage.type(line.format(name))
        page = sage.tab("/board/")
        form = page.get_by_role("form", name=f"from {name}")
        form.get_by_role("button", name="Approve").click()
        player.expect("approve")
        page.goto(f"/sheets/?name={name}")
        inspect(page, "sheets")
        page.get_by_role("link", name=name).click()
        expect(page.locator("h1")).to_contain_text("approved")
        assert page.locator(".dots").count() >= 6
        inspect(page, f"sheet-{ruleset}")
        page.emulate_media(media="print")
        expect(page.locator("header")).to_be_hidden()
        inspect(page, f"print-{ruleset}")
    page.goto("/admin/changeling/entry/")
    expect(page.locator("#result_list")).to_contain_text("chargen/approve")


def test_a_builder_mends_tries_and_saves_an_npc(game, browser):
    sage = browser().enter(ADMIN, "Log in")
    bench = sage.tab("/bench/")
    editor = bench.get_by_label("NPCs and homebrew, as YAML")
    good = editor.input_value()
    editor.fill(good.replace("do flee", "do fle"))
    expect(bench.locator("#verdict")).to_contain_text("Line 8")
    expect(bench.locator("#gutter .faulty")).to_have_text("8")
    inspect(bench, "bench-mistake")
    editor.fill(good)
    expect(bench.locator("#verdict")).to_contain_text("No mistakes")
    bench.get_by_label("Against").fill("thug")
    bench.get_by_label("Fights").fill("200")
    press(bench, "Simulate")
    expect(bench.locator("#findings")).to_contain_text("Damage taken by thug")
    inspect(bench, "bench")
    press(bench, "Save")
    expect(bench.locator("#outcome")).to_contain_text("Saved bramble knight")
    sage.type("npc bramble knight", "rusted plate")
    press(bench, "Undo this save")
    expect(bench.locator("#outcome")).to_contain_text("That save is undone")

    editor.fill(good.replace("bramble knight", "huntsman"))
    press(bench, "Save")
    expect(bench.locator("#outcome")).to_contain_text("There is already a template called huntsman")
    inspect(bench, "bench-replace")
    press(bench, "Replace it anyway")
    expect(bench.locator("#outcome")).to_contain_text("Saved huntsman")
    press(bench, "Undo this save")
    expect(bench.locator("#outcome")).to_contain_text("That save is undone")
    sage.type("npc huntsman", "last year's leaves")


def test_two_players_and_no_staff_meet_play_slowly_and_publish(game, browser):
    uma, vin = game.player("Uma"), browser().enter("Vin")
    uma("west")
    assert "All-Night Laundry" in uma("help where") + uma("where") and "Vin" in uma("where")
    vin.type("p Uma=Up for a scene?", "You paged")
    assert "Up for a scene?" in uma.heard()
    uma("p Yes!"), uma("meet Vin"), vin.sees("meet/join Uma")
    vin.type("meet/join", "soap machine")
    number = re.search(r"scene (\d+)", uma("scene/start Lost socks"))[1]
    uma(":looks up.%r%r%t%xrShe frowns.%xn"), vin.sees("She frowns.")
    vin.type(";'s basket is empty.", "Vin's basket")
    assert re.search(r"Vin's basket is empty.\nIt is your turn", uma.expect("your turn"))
    uma("ooc brb"), uma("scene/slow"), uma("events/create Market=tomorrow 20:00/Bring a sock.")

    page = vin.tab(f"/scenes/{number}/")
    press(page, "Join this scene")
    uma.send("quit"), vin.type("where", "1 in the game")
    page.get_by_label("Pose as Vin").fill(":finds one.\n\nIt is not his.")
    page.get_by_label("Dice").fill("1 for luck")
    game.load_dice(9)
    page.keyboard.press("Enter")
    expect(page.get_by_role("article")).to_contain_text("1 success")
    press(page, "Pose")
    expect(page.get_by_role("article")).to_contain_text("It is not his.")
    inspect(page, "slow-scene")
    vin.type("mail Uma=Socks/Your pose.", "Sent to Uma"), vin.type("page Uma=Gone?", "offline")
    uma = game.telnet()
    seen = uma.connect("Uma")
    assert all(words in seen for words in ("Vin finds one.", "1 unread letter", "1 new page", "your turn"))

    uma("block Vin"), vin.type("page Uma=Hello?", "not taking messages")
    uma("scene/stop"), uma("scene/share")
    page.reload()
    press(page, "Agree to publish it")
    stranger = browser().tab("/logs/")
    inspect(stranger, "public-logs")
    stranger.get_by_role("link", name="Lost socks").click()
    expect(stranger.get_by_role("article")).to_contain_text("Cast: Uma, Vin.")
    assert "brb" not in stranger.content()
    inspect(stranger, "public-log")
    page.goto("/events/")
    press(page, "Sign up")
    inspect(page, "events")
    assert re.search(r"^You may only have", uma("charcreate Another"), re.M) and "chardelete" not in uma("@tel Vin")


def test_a_house_contract_and_its_boss_are_written_tuned_and_fought(game, browser):
    party = [game.player(name) for name in ("Ulf", "Vic", "Wyn")]
    for player, premade in zip(party, ("doorman", "night nurse", "hedge guide"), strict=True):
        player(f"chargen/ready {premade}"), player("combat/stance defense=auto")
    sage = browser().enter(ADMIN, "Log in")
    bench = sage.tab("/bench/?npc=new/boss")
    editor = bench.get_by_label("NPCs and homebrew, as YAML")
    uses_it = (
        "    labels: {contracts: Glass Stare}\n    tactics:\n      - when once do invoke nearest with glass stare\n"
    )
    text = editor.input_value().replace("    tactics:\n", uses_it) + TEXTS["contract"].partition("\n")[2]
    editor.fill(text)
    bench.reload()
    expect(editor).to_have_value(text)
    expect(bench.locator("#verdict")).to_contain_text("No mistakes in winter king and glass stare")
    press(bench, "Dry run")
    expect(bench.locator("#findings")).to_contain_text("On a dramatic failure")
    inspect(bench, "bench-dry-run")
    press(bench, "Save")
    expect(bench.locator("#shelf")).to_contain_text("winter king")

    bench.get_by_label("Against", exact=True).fill("Ulf, Vic, Wyn")
    bench.get_by_label("Seed").fill("1")
    press(bench, "Tune")
    press(bench, "Cancel")
    expect(bench.locator("#findings")).to_contain_text("cancelled")
    bench.wait_for_timeout(1000 * PAUSE)
    bench.get_by_label("What may change").fill("health")
    bench.get_by_label("Party wins").fill("50")
    press(bench, "Tune")
    assert "Ulf" in party[0]("sheet")
    expect(bench.locator("#findings")).to_contain_text("Wins against health", timeout=240_000)
    inspect(bench, "bench-tuned")
    bench.get_by_label("Encounter's name").first.fill("The Thaw")
    press(bench, "Keep this")
    expect(bench.locator("#findings")).to_contain_text("npc/encounter The Thaw")
    assert "Ulf against winter king" in works(game.command("simulate", "ulf", "winter king", "--fights", "2"))

    sage.type("rules npc_seconds=0", "npc_seconds is now 0")
    sage.type("npc/encounter the thaw=Ulf, Vic, Wyn", "Winter King")
    sage.type("hurt Winter King=5 bashing", "Winter King")
    for player in party:
        player("combat/pass")
    sage.sees("The ice sloughs off him")
    for line in ("combat/stop", "npc/dismiss all", "rules npc_seconds="):
        sage.type(line)
    sage.sees("That is by the default")
