"""An Expert move as Chromium shows it, and the clicks that are lost while it loads."""

import time
from statistics import median

from tests.benchmarks.figures import Figure, ratio
from tests.benchmarks.stage import served, solo_player
from tests.browser.chromium import cell, launched, new_tab, read, take_over
from tests.servers import program

CLICKS = 100
# From the start of the navigation, which is the click, to the page being both parsed and painted.
_PAINTED = """() => performance.getEntriesByName("first-contentful-paint").map(paint =>
    Math.max(paint.startTime, performance.getEntriesByType("navigation")[0].domInteractive))"""


def measure():
    with served(workers=2) as server, launched(program("chromium")) as browser:
        player, tab = solo_player(server.url), new_tab(browser)
        hidden = player.page.showing("#")[:CLICKS]

        def ready_to_flag():
            take_over(tab, player.cookie, player.page.url)
            tab.check("[name=tool][value=flag]")

        ready_to_flag()
        spots = [centre(tab, cell(*place)) for place in hidden]
        ours, floor = [], []
        for _ in range(15):
            tab.goto(f"{server.url}floor/")
            floor += [click_to_paint(tab, centre(tab, "#move")) for _ in range(10)]
            ready_to_flag()
            ours += [click_to_paint(tab, spot) for spot in spots[:10]]
        yield ratio("Click to paint, Expert", median(ours), "near-empty page", median(floor), 1.5)

        for gap, limit in ((200, 0), (150, None), (100, None)):
            ready_to_flag()
            click_steadily(tab, spots, gap / 1000)
            lost = CLICKS - len(read(tab).showing("F"))
            yield Figure(f"Clicks lost at {gap} ms apart", lost, f"of {CLICKS}", limit)


def centre(tab, selector):
    box = tab.locator(selector).bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def click_to_paint(tab, spot):
    with tab.expect_navigation():
        tab.mouse.click(*spot)
    # Asking any sooner would itself delay the paint.
    time.sleep(0.3)
    (milliseconds,) = tab.evaluate(_PAINTED)
    return milliseconds


def click_steadily(tab, spots, gap):
    for spot in spots:
        due = time.perf_counter() + gap
        tab.mouse.click(*spot)
        time.sleep(max(due - time.perf_counter(), 0))
    time.sleep(1)
