"""Real Chromium, worked as a player works a phone: by what the page says."""

import os
import re
import shutil
import subprocess
import sys
import time
from contextlib import ExitStack
from urllib.request import ProxyHandler, build_opener

from playwright.sync_api import expect, sync_playwright

PHONE, DESKTOP = (390, 844), (1280, 720)
PATIENCE_S = 60
_QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-sync", "--disable-quic"]
_PATIENT_HAND = """
const Socket = WebSocket;
window.WebSocket = class extends Socket {
  constructor(url) {
    super(url);
    this.addEventListener("message", (e) => { window.done = JSON.parse(e.data).done ?? window.done; });
  }
  send(text) { window.sent = JSON.parse(text).id ?? window.sent; super.send(text); }
};
window.handMs = 0;
window.pauseMs = 1000;
addEventListener("click", () => { window.handMs += window.pauseMs; }, true);
Object.defineProperty(Event.prototype, "timeStamp", { get: () => window.handMs });"""
fetch = build_opener(ProxyHandler({})).open
expect.set_options(timeout=PATIENCE_S * 1000)


class Browser(ExitStack):
    def __init__(self, *arguments):
        super().__init__()
        chromium = shutil.which("chromium") or shutil.which("chromium-browser")
        assert chromium, "these tests need Chromium, which `make test` installs"
        playwright = self.enter_context(sync_playwright())
        self._browser = playwright.chromium.launch(executable_path=chromium, args=[*_QUIET, *arguments])
        self.callback(self._browser.close)
        self.faults = []

    def open(self, address, size=PHONE, motion=False, meanwhile=None, **options):
        """Each is a phone of its own. `meanwhile` does the work of a table that has no threads."""
        context = self._browser.new_context(
            viewport=dict(zip(("width", "height"), size, strict=True)),
            has_touch=True,
            reduced_motion="no-preference" if motion else "reduce",
            **options,
        )
        context.add_init_script(_PATIENT_HAND)
        page = context.new_page()
        page.on("pageerror", self.faults.append)
        page.on("console", lambda m: self.faults.append(m.text) if "Content Security" in m.text else None)
        page.goto(address)
        return Handset(page, meanwhile)


class Handset:
    def __init__(self, page, meanwhile):
        self.page, self._meanwhile = page, meanwhile

    def _until(self, done):
        deadline = time.monotonic() + PATIENCE_S
        while not done():
            assert time.monotonic() < deadline, self.page.locator("main").text_content()
            if self._meanwhile:
                self._meanwhile()
            time.sleep(0.005)

    def sees(self, *phrases):
        """Any one of them."""
        self._until(lambda: any(map(self.says, phrases)))

    def says(self, words):
        return words.lower() in self.page.locator("main").text_content().lower()

    def tap(self, *keys):
        """Each is a button's label, a square, or such as "key G3"."""
        for key in keys:
            button = self.page.locator(f'button[data-key="{key}"]')
            self._until(button.count)
            button.tap()
            self.wait()

    def submit(self, label):
        self.page.get_by_role("button", name=label, exact=True).tap()
        self.wait()

    def wait(self):
        self._until(lambda: self.page.evaluate("window.done === window.sent"))

    def choose(self, *labels):
        for label in labels:
            self.page.get_by_text(label, exact=True).tap()

    def join(self, code):
        self.page.get_by_label("Code").fill(code)
        self.submit("Join")

    @property
    def code(self):
        return self.page.locator(".invitation strong").text_content()

    def label_of(self, square):
        return self.page.locator(f'.board > [aria-label^="{square},"]').get_attribute("aria-label")

    def move(self, move):
        self.tap(*move[:2])
        if self.says("back to back"):
            self.tap("ATTACK!" if move.attack else "NO ATTACK")


class Served(ExitStack):
    """`aviation serve`, on this machine's loopback."""

    def __init__(self, *arguments, port=0):
        super().__init__()
        command = [
            sys.executable,
            "-m",
            "companion",
            "serve",
            "--host",
            "127.0.0.1",
            "--port",
            str(port),
            *arguments,
        ]
        self.process = self.enter_context(
            subprocess.Popen(command, stdout=subprocess.PIPE, text=True, env=os.environ | {"PYTHONUTF8": "1"})
        )
        self.callback(self.process.terminate)
        self.address = self.prints(r"Open (\S+)")
        self.port = port or int(re.search(r":(\d+)/", self.address)[1])

    def prints(self, pattern):
        return next(found[1] for line in self.process.stdout if (found := re.search(pattern, line)))
