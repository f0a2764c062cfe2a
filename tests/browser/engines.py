"""One way to drive every engine, and a link to the app that can fail."""

from contextlib import contextmanager
from socket import SHUT_RDWR
from threading import Event

import pytest
from werkzeug import Response

from tests.browser import webdriver
from tests.browser.chromium import SETTLE, back, read
from tests.servers import wait_until

SCREEN = (1300, 800)
# An engine is slow to start, so all its tests go to one worker.
WEBKIT, FIREFOX = (
    pytest.param(name, marks=[pytest.mark.audit, pytest.mark.xdist_group(name)])
    for name in ("webkit", "firefox")
)
ENGINES = ["chromium", WEBKIT, FIREFOX]


class Chromium:
    """Playwright, with the methods of `webdriver.Browser`."""

    def __init__(self, tab):
        self.tab = tab

    def evaluate(self, expression, *arguments):
        return self.tab.evaluate(f"arguments => {expression}", list(arguments))

    def goto(self, url):
        self.tab.goto(url)

    def reload(self):
        self.tab.reload()

    def back(self):
        back(self.tab)

    def new_tab(self):
        left, self.tab = self.tab, self.tab.context.new_page()
        return left

    def close_tab(self, then):
        self.tab.close()
        self.tab = then

    def read(self):
        return read(self.tab)

    def cookies(self):
        return self.tab.context.cookies()

    def box(self, selector):
        return self.tab.locator(selector).bounding_box()

    def tap_at(self, x, y):
        self.tap_steadily([(x, y)], milliseconds=0)

    def tap_steadily(self, spots, milliseconds):
        self.evaluate(SETTLE)
        for spot in spots:
            self.tab.mouse.click(*spot)
            self.tab.wait_for_timeout(milliseconds)

    def key(self, name):
        self.tab.keyboard.press(name)

    def fill(self, selector, text):
        self.tab.fill(selector, text)

    def loading(self):
        return self.tab.expect_navigation()

    tap, press, start = webdriver.Browser.tap, webdriver.Browser.press, webdriver.Browser.start


class Network:
    """The app behind a link that can lose a save, or hold back the answer to one."""

    def __init__(self, app):
        self.app, self.trouble, self.saves, self.let_go = app, None, 0, Event()
        self.is_flagging, self.cookies = False, set()

    def __call__(self, environ, start_response):
        is_save = environ["REQUEST_METHOD"] == "POST" and self.is_flagging
        trouble = self.trouble if is_save else None
        if trouble == "lost":
            environ["wsgi.input"].read(int(environ["CONTENT_LENGTH"]))
            environ["werkzeug.socket"].shutdown(SHUT_RDWR)
            self.saves += 1
            raise ConnectionError
        answer = Response.from_app(self.app, environ)
        if is_save:
            self.cookies = {one.partition(";")[0] for one in answer.headers.getlist("Set-Cookie")}
            self.saves += 1
        if trouble == "late":
            self.let_go.wait(30)
        return answer(environ, start_response)

    @contextmanager
    def saving(self, trouble=None):
        """Wait until the save that is made meanwhile has reached the server."""
        before, self.trouble, self.is_flagging = self.saves, trouble, True
        self.let_go.clear()
        yield
        wait_until(lambda: self.saves > before)
        self.is_flagging = False
