"""A game and a race in Safari's engine, with only the CSS that iOS 15.4 knows."""

import pytest

from tests.browser import webdriver
from tests.browser.chromium import cell
from tests.pages import WebVisitor
from tests.servers import wait_until

pytestmark = [pytest.mark.audit, pytest.mark.xdist_group("webkit")]

SMALL_TABLET = (600, 800)
SECONDS = "getComputedStyle(document.querySelector('.clock i'), '::after').transform"


@pytest.fixture(scope="module")
def webkit(tmp_path_factory):
    with webdriver.webkit(tmp_path_factory.mktemp("webkit")) as browser:
        browser.resize(*SMALL_TABLET)
        yield browser


def win(webkit):
    while (page := webkit.read()).has("#board[data-status=playing]"):
        webkit.fill("#move", "; ".join("{} {}".format(*at) for at in page.certain()[0][:20]))
        webkit.press("#move + [type=submit]")
        assert (after := webkit.read()).picture != page.picture, after.text("#said")
    return page


def shows_a_flag(webkit, at):
    picture = "getComputedStyle(document.querySelector(arguments[0])).backgroundImage"
    return "flag.svg" in webkit.evaluate(picture, cell(*at))


def test_a_page_runs_no_script(webkit):
    webkit.goto("data:text/html,<p>off</p><script>document.body.innerText = 'on'</script>")
    assert webkit.read().text("p") == "off"


def test_a_game_is_won_with_instant_flags_and_a_ticking_clock(webkit, old_server):
    webkit.start(old_server.url, "beginner")
    webkit.press(cell(5, 5))
    page, ten, seconds = webkit.read(), webkit.screenshot(".counter"), webkit.evaluate(SECONDS)
    flag, slip = page.showing("#")[:2]

    webkit.tap("[name=tool][value=flag]")
    for at in (flag, slip, slip):
        webkit.tap(cell(*at))
    wait_until(lambda: webkit.evaluate(SECONDS) != seconds, seconds=5)
    webkit.screenshot(".clock")  # The last tap may not have been painted yet.
    nine = webkit.screenshot(".counter")
    assert [shows_a_flag(webkit, at) for at in (flag, slip)] == [True, False]
    assert (webkit.read().url, nine != ten) == (page.url, True)

    webkit.press("#odds")
    assert webkit.read().showing("F") == [flag]
    assert webkit.screenshot(".counter") == nine
    webkit.fill("#move", "u {} {}".format(*flag))
    webkit.press("#move + [type=submit]")
    assert win(webkit).state == "won"


def test_a_board_that_does_not_fit_stays_still_under_a_tap(webkit, old_server):
    webkit.start(old_server.url, "expert")
    start = webkit.box(cell(8, 1))
    webkit.tap(".pad .left")
    window = webkit.box(".window")
    assert webkit.box(cell(8, 1))["x"] > start["x"]

    # A browser would most like to scroll to a cell that the window's edge cuts.
    column = int((window["right"] - 2 - webkit.box(cell(8, 1))["x"]) // start["width"]) + 1
    before = webkit.box(cell(8, column))
    assert before["right"] > window["right"]
    with webkit.loading():
        webkit.tap_at(window["right"] - 2, before["y"] + 5)
    wait_until(lambda: webkit.evaluate("document.activeElement.closest('td') != null"))

    assert webkit.read().picture[7][column - 1] == "."
    assert webkit.box(cell(8, column)) == before


def test_a_race_is_won_and_the_frame_leads_on_from_a_round_that_ends(webkit, old_server):
    teacher = WebVisitor(old_server.url)
    code = teacher.open_room(level="starter")
    teacher.press("#start-round")
    webkit.goto(f"{old_server.url}join?code={code}")
    webkit.fill("#name", "Zoe")
    webkit.press("#join [type=submit]")
    assert webkit.read().state == "playing"

    teacher.press("#end-round")
    teacher.press("#start-round")
    news = "document.querySelector('iframe').contentDocument.querySelector('#go-on')?.innerText"
    assert "Round 2 has started" in wait_until(lambda: webkit.evaluate(news), seconds=10)
    veil = "document.querySelector('.veil').contentDocument?.body?.innerText ?? ''"
    wait_until(lambda: "yellow button" in webkit.evaluate(veil), seconds=15)
    # The frame reloads in step with the veil, and a tap at that very moment finds no link.
    age = "document.querySelector('iframe').contentWindow.performance.now()"
    wait_until(lambda: 500 < webkit.evaluate(age) < 2000)
    webkit.press("iframe.news")

    assert webkit.read().text("h1").startswith("Round 2")
    assert win(webkit).state == "won"


def test_an_explanation_is_stepped_through(webkit, old_server):
    webkit.goto(f"{old_server.url}analyse")
    webkit.fill("#analyse textarea", "##1#\n###1\n##1#")
    webkit.fill("#analyse [name=mines]", "3")
    webkit.press("#analyse [type=submit]")
    letters = "[...document.querySelectorAll('.pin')].map(e => e.offsetWidth && e.dataset.letter)"
    assert sorted(filter(None, webkit.evaluate(letters))) == ["A"]

    webkit.tap(".on[for=step-2]")

    wait_until(lambda: sorted(filter(None, webkit.evaluate(letters))) == [*"ABCD"], seconds=5)
