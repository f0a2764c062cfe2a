"""Firefox, Chromium and Safari's engine, over WebDriver with the page's JavaScript off."""

import base64
import os
import signal
import subprocess
from contextlib import contextmanager, suppress
from urllib.parse import urlsplit

import requests

from tests.browser.chromium import SETTLE
from tests.pages import Page
from tests.servers import free_port, program, wait_until

_ELEMENT = "element-6066-11e4-a52e-4f735466cecf"  # The WebDriver standard's key for one.
_KEYS = {"Enter": "\ue007", "Space": " "}


# Browsers trust loopback as they do HTTPS. To see what a LAN sees, they call our server this.
LAN = "http://classroom.test/"


def _by_way_of(server):
    address = urlsplit(server.url).netloc if server else None
    return {"proxy": {"proxyType": "manual", "httpProxy": address}} if server else {}


def chromium(folder, lan):
    """Playwright loses track of a page that Back restores from memory. This driver does not."""
    mapping = f"MAP {urlsplit(LAN).netloc} {urlsplit(lan.url).netloc}, MAP * ~NOTFOUND"
    options = {
        "binary": program("chromium"),
        "args": ["--headless", "--no-sandbox", f"--host-resolver-rules={mapping}"],
        "prefs": {"profile.managed_default_content_settings.javascript": 2},
    }
    driver = program("chromedriver", "chromium-driver")
    return _launched(folder, [driver], {"goog:chromeOptions": options})


def webkit(folder, lan=None):
    driver = program("WebKitWebDriver", "webkit2gtk-driver")
    screen = [program("xvfb-run", "xvfb xauth"), "-a", "-s", "-screen 0 1400x1300x24"]
    # With no script at all, the driver could not find an element. This ignores the page's own.
    options = {"args": ["--automation", "--enable-javascript-markup=false"]}
    return _launched(
        folder, [*screen, driver], {"webkitgtk:browserOptions": options} | _by_way_of(lan)
    )


def firefox(folder, lan=None):
    binary = program("firefox-esr")
    driver = program("geckodriver", "firefox-esr, and take geckodriver from conda-forge")
    # It talks to the test's server and to nothing else.
    preferences = {"javascript.enabled": False, "network.dns.disabled": True}
    options = {"binary": os.path.realpath(binary), "args": ["-headless"], "prefs": preferences}
    return _launched(folder, [driver], {"moz:firefoxOptions": options} | _by_way_of(lan))


@contextmanager
def _launched(folder, command, capabilities):
    port = free_port()
    settings = {
        "HOME": str(folder),
        "TMPDIR": str(folder),
        "NO_AT_BRIDGE": "1",
        "WEBKIT_DISABLE_COMPOSITING_MODE": "1",
        "LANG": "C.UTF-8",
        "PATH": os.environ["PATH"],
    }
    with (folder / "browser.log").open("w") as log:
        process = subprocess.Popen(
            [*command, f"--port={port}"],
            env=settings,
            stdout=log,
            stderr=log,
            start_new_session=True,
        )
    try:
        yield Browser(f"http://127.0.0.1:{port}", capabilities)
    finally:
        os.killpg(process.pid, signal.SIGTERM)
        process.wait()


class Refused(Exception):
    """The driver could not do what it was asked."""


class Browser:
    def __init__(self, address, capabilities):
        self._http, self._address = requests.Session(), address
        self._http.trust_env = False
        wait_until(self._is_listening)
        session = self._ask("session", capabilities={"alwaysMatch": capabilities})
        self._address += f"/session/{session['sessionId']}"
        self._ask("timeouts", implicit=5000)

    def _is_listening(self):
        with suppress(requests.ConnectionError):
            return self._http.get(f"{self._address}/status", timeout=5).ok

    def _ask(self, path, method="POST", **fields):
        body = fields if method == "POST" else None
        reply = self._http.request(method, f"{self._address}/{path}", json=body, timeout=60)
        if not reply.ok:
            raise Refused(reply.text)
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

    def reload(self):
        self._ask("refresh")

    def back(self):
        self._ask("back")

    def new_tab(self):
        """Go to a new tab, and return the one that was left."""
        left = self._ask("window", "GET")
        self._ask("window", handle=self._ask("window/new", type="window")["handle"])
        return left

    def close_tab(self, then):
        self._ask("window", "DELETE")
        self._ask("window", handle=then)

    def read(self):
        return Page(self._ask("url", "GET"), None, {}, self._ask("source", "GET"))

    def cookies(self):
        return self._ask("cookie", "GET")

    def box(self, selector):
        """On the screen, so that scrolling counts as moving."""
        return self.evaluate("arguments[0].getBoundingClientRect().toJSON()", self._find(selector))

    def tap(self, selector):
        """Where a finger would, with no scrolling on its behalf."""
        box = self.box(selector)
        self.tap_at(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)

    def tap_at(self, x, y):
        self.tap_steadily([(x, y)], milliseconds=0)

    def tap_steadily(self, spots, milliseconds):
        self.evaluate(SETTLE)
        steps = []
        for x, y in spots:
            steps += [
                {"type": "pointerMove", "x": int(x), "y": int(y), "duration": 0},
                {"type": "pointerDown", "button": 0},
                {"type": "pointerUp", "button": 0},
                {"type": "pause", "duration": milliseconds},
            ]
        self._ask("actions", actions=[{"type": "pointer", "id": "finger", "actions": steps}])

    def key(self, name):
        steps = [{"type": step, "value": _KEYS[name]} for step in ("keyDown", "keyUp")]
        self._ask("actions", actions=[{"type": "key", "id": "keyboard", "actions": steps}])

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

    def start(self, home, level):
        """On a phone, the levels are below the front page's board."""
        self.goto(home)
        self.evaluate("document.querySelector('#new-game').scrollIntoView()")
        self.press(f"button[value={level}]")

    def screenshot(self, selector):
        """The driver waits for the next paint, so this needs a page whose clock ticks."""
        element = self._find(selector)[_ELEMENT]
        return base64.b64decode(self._ask(f"element/{element}/screenshot", "GET"))
