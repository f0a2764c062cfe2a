"""Debian's Chromium, driven by Playwright with JavaScript off."""

from contextlib import contextmanager, suppress

from playwright.sync_api import Error, sync_playwright

from tests.pages import Page
from tests.servers import program, wait_until

LAPTOP = (1366, 650)
PHONE = (360, 640)
PROJECTOR = (1280, 720)

SETTLE = """document.getAnimations()
    .filter(one => ["arrive", "award"].includes(one.animationName)).forEach(one => one.finish())"""

_HOLD_STILL = """() => {
    const is_loaded = document.readyState == "complete";
    if (is_loaded && document.querySelector("meta[http-equiv=refresh]")) stop();
    return is_loaded;
}"""

# It talks to the test's server and to nothing else.
_QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-quic"]
# This list takes the place of Playwright's own, and so repeats what the tests need of that.
_UNUSED = [
    *["AimEnabled", "MediaRouter", "NetworkTimeServiceQuerying", "OptimizationHints"],
    *["PreconnectToSearch", "HttpsUpgrades", "HttpsFirstBalancedModeAutoEnable", "LensOverlay"],
    *["AvoidUnnecessaryBeforeUnloadCheckSync", "DestroyProfileOnBrowserClose", "PaintHolding"],
    # Each window would start two more processes, for an address bar that nobody sees.
    *["WebUIOmniboxPopup", "WebUIOmniboxAimPopup", "SpareRendererForSitePerProcess"],
]


def launch(playwright, name="chromium"):
    # Users' browsers keep pages for Back. Playwright turns that off, unless it is told not to.
    return playwright.chromium.launch(
        executable_path=program(name),
        args=[*_QUIET, f"--disable-features={','.join(_UNUSED)}"],
        ignore_default_args=["--disable-back-forward-cache"],
    )


@contextmanager
def launched():
    with sync_playwright() as playwright:
        yield launch(playwright)


def new_tab(browser, screen=LAPTOP, **options):
    """With cookies of its own, as on another device."""
    width, height = screen
    options = {"java_script_enabled": False, "locale": "en-GB"} | options
    tab = browser.new_context(viewport={"width": width, "height": height}, **options).new_page()
    tab.set_default_timeout(15_000)
    return tab


def resize(tab, screen):
    """It costs far less than loading the page again."""
    tab.set_viewport_size({"width": screen[0], "height": screen[1]})


def take_over(tab, cookies, url):
    """Carry on from where another visitor stands."""
    here = {"domain": "127.0.0.1", "path": "/"}
    tab.context.add_cookies([{"name": name, "value": v} | here for name, v in cookies.items()])
    tab.goto(url)
    settle(tab)


def settle(tab):
    """Skip the half second in which a new page ignores the pointer, and a prize's entrance."""
    tab.evaluate(SETTLE)


def press(tab, selector):
    follow(tab.locator(selector).first, held=tab)


def follow(control, held=None):
    """Click, and wait for the next page. First stop any refresh, which could take the click."""
    control.wait_for(state="attached")
    wait_until(lambda: _is_held_still(held or control))
    with control.page.expect_event("load"):
        control.click()
    settle(control.page)


def _is_held_still(document):
    with suppress(Error):  # The refresh came first.
        return document.evaluate(_HOLD_STILL)


def back(tab):
    """A page that the browser has kept in memory does not load again."""
    tab.go_back(wait_until="commit")
    wait_until(lambda: tab.evaluate("document.readyState") == "complete")


def key(tab, name):
    with tab.expect_navigation():
        tab.keyboard.press(name)
    settle(tab)


def cell(row, column):
    return f".board tbody tr:nth-child({row}) td:nth-of-type({column})"


def on(tab, selector, script):
    """As `eval_on_selector`, whose own search is slow on a large board."""
    return tab.evaluate(f"selector => ({script})(document.querySelector(selector))", selector)


def box_of(tab, selector):
    return on(tab, selector, "element => element.getBoundingClientRect().toJSON()")


def tap(tab, selector):
    """Where a finger would, with no scrolling on its behalf."""
    settle(tab)
    box = box_of(tab, selector)
    tab.mouse.click(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)


def tap_to_load(tab, selector):
    with tab.expect_navigation():
        tap(tab, selector)


def pan_to(tab, row, column):
    """Press the arrows until this cell is in view."""
    for _ in range(20):
        if is_in_view(tab, cell(row, column)):
            return
        box, window = box_of(tab, cell(row, column)), box_of(tab, ".window")
        beyond = {
            "left": window["x"] + 18 - box["x"],
            "up": window["y"] + 16 - box["y"],
            "right": box["x"] + box["width"] - window["x"] - window["width"],
            "down": box["y"] + box["height"] - window["y"] - window["height"],
        }
        tap(tab, f".pad .{max(beyond, key=beyond.get)}")
    raise AssertionError(f"the arrows do not reach {row}, {column}")


def read(tab):
    return Page(tab.url, None, {}, tab.content())


def win(tab):
    while (page := read(tab)).has("#board[data-status=playing]"):
        safe, _ = page.certain()
        tap_to_load(tab, cell(*safe[0]))


def start(tab, home, level):
    tab.goto(home)
    press(tab, f"button[value={level}]")


def is_in_view(tab, selector):
    """Whether the whole element is on the screen, and not scrolled out of a box."""
    script = """element => {
        const box = element.getBoundingClientRect();
        const within = element.closest(".window, .scroller") ?? document.body;
        const frame = within.getBoundingClientRect();
        return box.left >= Math.max(frame.left, 0) - 1 && box.top >= Math.max(frame.top, 0) - 1
            && box.right <= Math.min(frame.right, innerWidth) + 1
            && box.bottom <= Math.min(frame.bottom, innerHeight) + 1;
    }"""
    return on(tab, selector, script)


def overflow(tab):
    """By how many pixels the page scrolls across and down."""
    script = "e => [e.scrollWidth - e.clientWidth, e.scrollHeight - e.clientHeight]"
    return tuple(on(tab, "html", script))


def has_focus(tab, selector):
    # Autofocus comes with the first paint, which may be after the load.
    tab.wait_for_selector(":focus", state="attached")
    return tab.eval_on_selector(selector, "element => element === document.activeElement")
