"""WebKitGTK, which has Safari's engine, driven over WebDriver with the page's JavaScript off."""

import base64
import os
import signal
import subprocess
from contextlib import contextmanager, suppress

import requests

from tests.browser.chromium import SETTLE
from tests.pages import Page
from tests.servers import free_port, program, wait_until

_ELEMENT = "element-6066-11e4-a52e-4f735466cecf"  # The WebDriver standard's key for one.
# With no script at all, the driver could not find an element. This ignores the page's own.
_OPTIONS = {"args": ["--automation", "--enable-javascript-markup=false"]}


@contextmanager
def launched(folder):
    driver, port = program("WebKitWebDriver", "webkit2gtk-driver"), free_port()
    command = [program("xvfb-run", "xvfb xauth"), "-a", "-s", "-screen 0 1400x1300x24"]
    settings = {
        "HOME": str(folder),
        "TMPDIR": str(folder),
        "NO_AT_BRIDGE": "1",
        "WEBKIT_DISABLE_COMPOSITING_MODE": "1",
        "LANG": "C.UTF-8",
        "PATH": os.environ["PATH"],
    }
    with (folder / "webkit.log").open("w") as log:
        process = subprocess.Popen(
            [*command, driver, f"--port={port}"],
            env=settings,
            stdout=log,
            stderr=log,
            start_new_session=True,
        )
    try:
        yield WebKit(f"http://127.0.0.1:{port}")
    finally:
        os.killpg(process.pid, signal.SIGTERM)
        process.wait()


class WebKit:
    def __init__(self, address):
        self._http, self._address = requests.Session(), address
        self._http.trust_env = False
        wait_until(self._is_listening)
        wanted = {"alwaysMatch": {"webkitgtk:browserOptions": _OPTIONS}}
        session = self._ask("session", capabilities=wanted)
        self._address += f"/session/{session['sessionId']}"
        self._ask("timeouts", implicit=5000)

    def _is_listening(self):
        with suppress(requests.ConnectionError):
            return self._http.get(f"{self._address}/status", timeout=5).ok

    def _ask(self, path, method="POST", **fields):
        body = fields if method == "POST" else None
        reply = self._http.request(method, f"{self._address}/{path}", json=body, timeout=20)
        assert reply.ok, reply.text
        return reply.json()["value"]

    def _find(self, selector):
        return self._ask("element", using="css selector", value=selector)

    def evaluate(self, expression, *arguments):
        return self._ask("execute/sync", script=f"return {expression}", args=arguments)

    def resize(self, width, height):
        """To this size inside the window's own bars."""
        bars = self.evaluate("[outerWidth - innerWidth, outerHeight - innerHeight]")
        self._ask("window/rect", width=width + bars[0], height=height + bars[1])
        wait_until(lambda: self.evaluate("innerHeight") == height)

    def goto(self, url):
        self._ask("url", url=url)

    def read(self):
        return Page(self._ask("url", "GET"), None, {}, self._ask("source", "GET"))

    def box(self, selector):
        """On the screen, so that scrolling counts as moving."""
        return self.evaluate("arguments[0].getBoundingClientRect().toJSON()", self._find(selector))

    def tap(self, selector):
        """Where a finger would, with no scrolling on its behalf."""
        box = self.box(selector)
        self.tap_at(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)

    def tap_at(self, x, y):
        self.evaluate(SETTLE)
        steps = [
            {"type": "pointerMove", "x": int(x), "y": int(y), "duration": 0},
            {"type": "pointerDown", "button": 0},
            {"type": "pointerUp", "button": 0},
        ]
        self._ask("actions", actions=[{"type": "pointer", "id": "finger", "actions": steps}])

    def fill(self, selector, text):
        """At a stroke, because the next tap can overtake keys that the driver types."""
        self.evaluate("arguments[0].value = arguments[1]", self._find(selector), text)

    @contextmanager
    def loading(self):
        before = self.evaluate("performance.timeOrigin")
        yield
        loaded = "document.readyState == 'complete' && performance.timeOrigin != arguments[0]"
        wait_until(lambda: self.evaluate(loaded, before))

    def press(self, selector):
        with self.loading():
            self.tap(selector)

    def screenshot(self, selector):
        """The driver waits for the next paint, so this needs a page whose clock ticks."""
        element = self._find(selector)[_ELEMENT]
        return base64.b64decode(self._ask(f"element/{element}/screenshot", "GET"))
