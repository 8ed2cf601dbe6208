"""Headless Chromium, watching for console errors and for requests to other hosts."""

import os
import shutil
from pathlib import Path
from urllib.parse import urlsplit

from playwright.sync_api import expect

from tests.live.clients import PASSWORD

FLAGS = ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-component-update"]
SIZES = {"desktop": {"width": 1280, "height": 860}, "phone": {"width": 375, "height": 720}}
UNNAMED = """() => [...document.querySelectorAll('input:not([type=hidden]), select, textarea, button, a, img, [role=img]')]
    .filter(e => !(e.labels?.length || e.ariaLabel || e.hasAttribute('alt') || e.matches('a, button') && e.textContent.trim()))
    .map(e => e.outerHTML)"""  # noqa: E501

expect.set_options(timeout=20_000)


def launch(playwright):
    path = shutil.which("chromium") or shutil.which("chromium-browser") or shutil.which("google-chrome")
    assert path, "These tests need Chromium on PATH: apt-get install chromium"
    return playwright.chromium.launch(executable_path=path, args=FLAGS)


class Browser:
    """One person's browser, with cookies of its own."""

    def __init__(self, chromium, server):
        self.site = f"http://127.0.0.1:{server.port + 1}"
        self.context = chromium.new_context(viewport=SIZES["desktop"], base_url=self.site)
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

    def type(self, line, answer=None):
        self.page.locator("#input").fill(line)
        self.page.keyboard.press("Enter")
        if answer:
            self.sees(answer)

    def sees(self, words):
        expect(self.page.get_by_role("log")).to_contain_text(words)


def inspect(page, name):
    """Every control has a name, and nothing sticks out, at both widths. With SCREENSHOTS=<folder>, keep pictures."""
    for size in ("phone", "desktop"):
        page.set_viewport_size(SIZES[size])
        assert page.evaluate("document.documentElement.scrollWidth") <= SIZES[size]["width"], (name, size)
        if folder := os.environ.get("SCREENSHOTS"):
            page.screenshot(path=Path(folder, f"{name}-{size}.png"), full_page=True)
    assert page.evaluate(UNNAMED) == []
