"""Back after signing out, in each engine, over plain HTTP and with its memory of pages on."""

from contextlib import suppress

import pytest

from tests.browser import webdriver
from tests.browser.engines import ENGINES, WEBKIT
from tests.browser.webdriver import LAN
from tests.pages import WebVisitor
from tests.servers import wait_until


@pytest.fixture(scope="module", params=ENGINES)
def browser(request, tmp_path_factory, server):
    with getattr(webdriver, request.param)(tmp_path_factory.mktemp("lan"), server) as launched:
        yield launched


def press(browser, selector):
    browser.evaluate("document.querySelector(arguments[0]).scrollIntoView()", selector)
    browser.press(selector)


def going_back(browser, presses):
    """Everything that is shown on the way, and its addresses."""
    seen = ""
    for _ in range(presses):
        browser.back()
        seen += browser.evaluate("location.href + document.documentElement.outerHTML")
    return seen


def has_reached(browser, selector):
    with suppress(webdriver.Refused):  # One blank page was giving way to the next.
        return browser.read().has(selector)


def sign_out(browser, then):
    """Return how many pages it took."""
    before = browser.evaluate("history.length")
    press(browser, "#sign-out")
    wait_until(lambda: has_reached(browser, then), seconds=15)
    return browser.evaluate("history.length") - before


def test_back_shows_nothing_of_a_teachers_in_any_tab(browser, server):
    laptop = WebVisitor(server.url)
    code = laptop.open_room(title="Year Nine", pupils="Zoe Quill")
    link = laptop.get(f"rooms/{code}/private-link").link("#control")
    key = link.partition("key=")[2]
    browser.goto(f"{LAN}rooms/mine?key={key}")
    assert not browser.evaluate("isSecureContext")
    press(browser, "#take-control")
    browser.goto(f"{LAN}rooms/{code}/cards")
    assert "Zoe Quill" in browser.read().text("main")
    browser.goto(f"{LAN}join")
    other_tab = browser.new_tab()
    browser.goto(f"{LAN}rooms/{code}/private-link")
    browser.goto(f"{LAN}rooms/sign-out")

    seen = going_back(browser, sign_out(browser, "#new-room") + 1)
    browser.close_tab(other_tab)
    seen += going_back(browser, 3)

    assert "/private-link" in seen
    assert "/cards" in seen
    assert [text for text in (key, "Zoe Quill", "Year Nine") if text in seen] == []


# Firefox keeps no such page. Its driver stops at the error that it shows instead.
@pytest.mark.parametrize("browser", ["chromium", WEBKIT], indirect=True)
def test_back_shows_nothing_of_a_list_that_she_checked(browser):
    browser.goto(f"{LAN}rooms/new")
    browser.fill("#pupils", "Zoe Quill;F\nBo Diaz;M")
    press(browser, "#new-room .primary")
    assert "Zoe Quill" in browser.read().text("#check-list")
    press(browser, "#accept-list")
    browser.goto(f"{LAN}rooms/sign-out")

    seen = going_back(browser, sign_out(browser, "#new-room") + 3)

    assert "Zoe Quill" not in seen


def test_back_shows_nothing_of_a_pupils(browser, server):
    code = WebVisitor(server.url).open_room()
    browser.goto(f"{LAN}join?code={code}")
    browser.fill("#name", "Zoe Quill")
    press(browser, "#join [type=submit]")
    browser.goto(f"{LAN}rooms/{code}/report")
    browser.goto(f"{LAN}rooms/{code}/seat")
    private = browser.read().text("#own-code")

    seen = going_back(browser, sign_out(browser, "#join") + 2)

    assert "/seat" in seen
    assert "/report" in seen
    assert [text for text in (private, "Zoe Quill") if text in seen] == []
