"""Headless Chromium, watching for console errors and for requests to other hosts."""

import os
import shutil
from pathlib import Path
from urllib.parse import urlsplit

from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from tests.live.clients import PASSWORD

FLAGS = ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-component-update"]
SIZES = {"desktop": {"width": 1280, "height": 860}, "phone": {"width": 375, "height": 720}}

expect.set_options(timeout=20_000)


def launch(playwright):
    path = shutil.which("chromium") or shutil.which("chromium-browser") or shutil.which("google-chrome")
    assert path, "These tests need Chromium on PATH: apt-get install chromium"
    return playwright.chromium.launch(executable_path=path, args=FLAGS)


class Browser:
    """One person's browser, with cookies of its own."""

    def __init__(self, chromium, server, size="desktop"):
        self.site = f"http://127.0.0.1:{server.port + 1}"
        self.context = chromium.new_context(viewport=SIZES[size], base_url=self.site, has_touch=size == "phone")
        self.faults, self.sent = [], []
        self.context.on("console", lambda message: message.type == "error" and self.faults.append(message.text))
        self.context.on("weberror", lambda error: self.faults.append(str(error.error)))
        self.context.on("request", self._must_be_local)
        self.page = self.tab("/")

    def _must_be_local(self, request):
        if urlsplit(request.url).hostname != "127.0.0.1":
            self.faults.append(f"left the host: {request.url}")

    def _watch_socket(self, socket):
        self._must_be_local(socket)
        socket.on("framesent", lambda frame: self.sent.append(frame))

    def tab(self, path):
        page = self.context.new_page()
        page.on("websocket", self._watch_socket)
        page.on("dialog", lambda dialog: dialog.accept())
        page.goto(path)
        return page

    def enter(self, name, button="Create a character"):
        self.page.goto("/play/")
        self.page.get_by_label("Name").fill(name)
        self.page.get_by_label("Password").fill(PASSWORD)
        self.page.get_by_role("button", name=button).click()
        expect(self.page.locator("#vitals")).to_contain_text(name)
        return self

    def leave(self):
        """By logging out, since a session outlives its tab for a while."""
        faults, cookies = list(self.faults), {each["name"]: each["value"] for each in self.context.cookies()}
        self.context.request.post("/logout/", headers={"X-CSRFToken": cookies.get("csrftoken", "")})
        self.context.close()
        self.faults = faults

    def type(self, line, answer=None):
        self.page.locator("#input").fill(line)
        self.page.keyboard.press("Enter")
        if answer:
            self.sees(answer)

    def sees(self, words):
        expect(self.page.get_by_role("log")).to_contain_text(words)


def inspect(page, name):
    """axe finds nothing, and nothing sticks out, at both widths. With SCREENSHOTS=<folder>, keep pictures."""
    was = page.viewport_size
    page.evaluate("scrollTo(0, 0)")
    for size in ("phone", "desktop"):
        page.set_viewport_size(SIZES[size])
        assert page.evaluate("document.documentElement.scrollWidth") <= SIZES[size]["width"], (name, size)
        if folder := os.environ.get("SCREENSHOTS"):
            page.screenshot(path=Path(folder, f"{name}-{size}.png"), full_page=True)
    page.set_viewport_size(was)
    found = Axe().run(page).response["violations"]
    assert [(each["id"], [node["html"][:150] for node in each["nodes"][:3]]) for each in found] == [], name


def press(page, name):
    page.get_by_role("button", name=name, exact=True).first.click()


def follow(page, name):
    """A link in the menu."""
    if not page.locator("header").get_by_role("link", name=name, exact=True).is_visible():
        page.get_by_text("Menu", exact=True).click()
    page.locator("header").get_by_role("link", name=name, exact=True).click()
