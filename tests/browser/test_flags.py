"""A flag that is shown is saved, in each engine. It rests on a label in a button."""

import pytest

from tests.browser.chromium import cell
from tests.pages import WebVisitor
from tests.servers import wait_until

FLAG_TOOL = "[name=tool][value=flag]"
FLAGS_SHOWN = """[...document.querySelectorAll("#board td")]
    .filter(td => getComputedStyle(td).backgroundImage.includes("flag.svg"))
    .map(td => [td.parentNode.sectionRowIndex + 1, td.cellIndex])"""
# It starts the cell's cover again and holds it, so that a slow machine changes nothing.
SECOND_CLICK = """(td => {
    td.style.display = "none", td.offsetWidth, td.style.display = "";
    td.getAnimations({subtree: true}).forEach(one => (one.pause(), one.currentTime = 450));
    const box = td.getBoundingClientRect();
    return document.elementFromPoint(box.x + box.width / 2, box.y + box.height / 2) != td;
})(document.querySelector(arguments[0]))"""
SAID_OF_SAVES = """(page => page.readyState == "complete" ? page.body.innerText : "")(
    document.querySelector("[name=saves]").contentDocument)"""


def start(browser, network, kind, level="intermediate"):
    """Open a board, choose the Flag tool, and return the hidden cells."""
    if kind == "solo":
        browser.start(network.url, level)
        browser.press(cell(8, 8))
    else:
        teacher = WebVisitor(network.url)
        code = teacher.open_room(level=level)
        teacher.press("#start-round")
        browser.goto(f"{network.url}join?code={code}")
        browser.fill("#name", "Zoe")
        browser.press("#join [type=submit]")
    browser.tap(FLAG_TOOL)
    return browser.read().showing("#")


def shown(browser):
    return [tuple(at) for at in browser.evaluate(FLAGS_SHOWN)]


def middle(browser, at):
    box = browser.box(cell(*at))
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def flag(browser, network, at, trouble=None):
    with network.saving(trouble):
        browser.tap(cell(*at))
    if not trouble:
        wait_for_the_answer(browser, network)


def wait_for_the_answer(browser, network):
    """Its cookies are dropped if the page is left first, and Firefox sends no save meanwhile."""
    wait_until(lambda: network.cookies <= {"{name}={value}".format(**c) for c in browser.cookies()})


def comes_to_hold(browser, url, flags):
    """Whether a new page has just these flags, once the last answer has reached the browser."""

    def holds():
        browser.goto(url)
        return browser.read().showing("F") == flags

    return wait_until(holds, seconds=10)


@pytest.mark.parametrize("kind", ["solo", "race"])
@pytest.mark.goes_back
def test_flags_survive_a_reload_back_a_second_tab_and_a_closed_one(browser, network, kind):
    one, two, three, four, slip = start(browser, network, kind)[:5]
    url, loaded = browser.read().url, browser.evaluate("performance.timeOrigin")
    pages = browser.evaluate("history.length")
    saves = network.saves
    for at in (one, slip, slip):
        flag(browser, network, at)
    assert (shown(browser), network.saves - saves) == ([one], 3)
    assert browser.evaluate("[performance.timeOrigin, history.length]") == [loaded, pages]

    browser.reload()
    assert browser.read().showing("F") == [one]
    for key, flags in (("Enter", [one, two]), ("Space", [one]), ("Enter", [one, two])):
        browser.evaluate("document.querySelector(arguments[0]).focus()", f"{cell(*two)} input")
        with browser.loading():
            browser.key(key)
        assert browser.read().showing("F") == flags

    flag(browser, network, three)
    browser.goto(f"{network.url}how-to-play")
    browser.back()
    wait_until(lambda: shown(browser) == [one, two, three])

    first_tab = browser.new_tab()
    browser.goto(url)
    flag(browser, network, four)
    browser.fill("#move", "u {} {}".format(*two))
    with browser.loading():
        browser.evaluate("document.querySelector('#move + input').click()")
    browser.close_tab(then=first_tab)
    flag(browser, network, one)  # On a page that is now out of date.
    assert comes_to_hold(browser, url, [three, four])


@pytest.mark.parametrize("kind", ["solo", "race"])
def test_a_save_that_is_lost_or_late_costs_nothing(browser, network, kind):
    one, two, three = start(browser, network, kind)[:3]
    url = browser.read().url
    flag(browser, network, one)
    is_firefox = "Firefox" in browser.evaluate("navigator.userAgent")  # Ask while there is a page.
    flag(browser, network, three, "lost")
    if is_firefox and kind == "solo":  # It shows its own error page.
        wait_until(lambda: browser.evaluate("document.documentURI.startsWith('about:neterror')"))
        browser.goto(url)
    else:
        flag(browser, network, three)
    flag(browser, network, two)
    assert shown(browser) == [one, two]
    assert comes_to_hold(browser, url, [one, two])

    flag(browser, network, three, "late")
    first_tab = browser.new_tab()
    browser.goto(url)
    browser.fill("#move", "u {} {}".format(*one))
    browser.press("#move + [type=submit]")
    flags = browser.read().showing("F")
    network.let_go.set()
    browser.close_tab(then=first_tab)
    assert one not in flags
    assert comes_to_hold(browser, url, flags)


def clicks_again(browser, at):
    """Whether the second half of a slow double click would reach a control in this cell."""
    return browser.evaluate(SECOND_CLICK, cell(*at))


@pytest.mark.parametrize("kind", ["solo", "race"])
def test_a_double_click_acts_once_and_the_next_cell_need_not_wait(browser, network, kind):
    start(browser, network, kind)
    (safe, *_), (mine, *_) = browser.read().certain()
    for flags in ([mine], []):
        with network.saving():
            browser.tap_steadily([middle(browser, mine)] * 2, milliseconds=30)
        wait_for_the_answer(browser, network)
        assert shown(browser) == flags

    browser.tap("[name=tool][value=open]")
    browser.press(cell(*safe))
    assert not clicks_again(browser, safe)
    assert clicks_again(browser, mine)


@pytest.mark.parametrize("kind", ["solo", "race"])
def test_a_flag_that_another_tab_lifted_stays_lifted(browser, network, kind):
    start(browser, network, kind)
    url, ((safe, *_), (mine, *_)) = browser.read().url, browser.read().certain()
    flag(browser, network, mine)
    first_tab = browser.new_tab()
    assert comes_to_hold(browser, url, [mine])
    flag(browser, network, mine)
    assert comes_to_hold(browser, url, [])
    browser.close_tab(then=first_tab)

    browser.tap("[name=tool][value=open]")
    browser.press(cell(*safe))

    assert browser.read().showing("F") == []


def test_a_flag_planted_after_another_tab_paused_leads_to_the_paused_game(browser, network):
    hidden, url = start(browser, network, "solo")[0], browser.read().url
    first_tab = browser.new_tab()
    browser.goto(url)
    browser.press("#pause")
    browser.close_tab(then=first_tab)

    if "Firefox" in browser.evaluate("navigator.userAgent"):
        browser.press(cell(*hidden))
    else:
        browser.tap(cell(*hidden))
        wait_until(lambda: "This game is paused." in browser.evaluate(SAID_OF_SAVES))
        browser.press("[name=saves]")

    assert browser.read().state == "paused"


@pytest.mark.audit
@pytest.mark.parametrize("kind", ["solo", "race"])
def test_none_of_100_quick_flags_is_lost(browser, network, kind):
    cells = start(browser, network, kind, "expert")[:100]
    url, corner = browser.read().url, browser.box(cell(1, 1))
    x, y, side = corner["x"], corner["y"], corner["width"]
    spots = [(x + (column - 0.5) * side, y + (row - 0.5) * side) for row, column in cells]
    browser.tap_steadily(spots, milliseconds=60)
    assert shown(browser) == cells
    first_tab = browser.new_tab()
    assert comes_to_hold(browser, url, cells)
    browser.close_tab(then=first_tab)
