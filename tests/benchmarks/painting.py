"""An Expert move as Chromium shows it, and whether quick flags are lost."""

import time
from statistics import mean

from tests.benchmarks.figures import Figure, ratio
from tests.benchmarks.stage import WITH_FLOOR, half_through_expert, served
from tests.browser.chromium import box_of, cell, launched, new_tab, read, take_over

CLICKS = 40
FLAGS = 100
IN_2_0_0 = 2.8  # That release's ratio.
FLAG_TOOL = "[name=tool][value=flag]"
# From the start of the navigation, which is the click, to the page being both parsed and painted.
_PAINTED = """() => performance.getEntriesByName("first-contentful-paint").map(paint =>
    Math.max(paint.startTime, performance.getEntriesByType("navigation")[0].domInteractive))"""


def measure():
    with served(WITH_FLOOR) as server, launched() as browser:
        player, tab = half_through_expert(server.url), new_tab(browser)
        safe, expert, empty = player.page.certain()[0], [], []
        for click in range(CLICKS):
            go_back_to(tab, player, player.page.url)
            expert.append(click_to_paint(tab, cell(*safe[click % len(safe)])))
            tab.goto(f"{server.url}floor/")
            empty.append(click_to_paint(tab, "#move"))
        name = "From a click to the painted Expert board, against an empty page"
        yield ratio(name, middle_mean(expert), middle_mean(empty), budget=round(1.15 * IN_2_0_0, 1))

        go_back_to(tab, player, player.page.url)
        tab.check(FLAG_TOOL)
        click_steadily(tab, [centre(tab, cell(*at)) for at in player.page.showing("#")[:FLAGS]])
        time.sleep(0.3)
        tab.reload()
        lost = FLAGS + len(player.page.showing("F")) - len(read(tab).showing("F"))
        yield Figure("Flags lost by a quick player", lost, "", 0, f"of {FLAGS}, placed 60 ms apart")


def go_back_to(tab, player, url):
    """Show the game as the player left it, whatever the tab has played since."""
    tab.context.clear_cookies()
    take_over(tab, player.cookies_for(player.page.url), url)


def middle_mean(times):
    """Return the mean of the middle half. Paints bunch at whole frames, so a median would jump."""
    quarter = len(times) // 4
    return mean(sorted(times)[quarter:-quarter])


def centre(tab, selector):
    box = box_of(tab, selector)
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def click_to_paint(tab, selector):
    spot = centre(tab, selector)
    time.sleep(0.15)
    with tab.expect_navigation():
        tab.mouse.click(*spot)
    # Asking any sooner would itself delay the paint.
    time.sleep(0.2)
    while not (painted := tab.evaluate(_PAINTED)):
        time.sleep(0.1)
    return painted[0]


def click_steadily(tab, spots):
    for spot in spots:
        due = time.perf_counter() + 0.06
        tab.mouse.click(*spot)
        time.sleep(max(due - time.perf_counter(), 0))
