"""An Expert move as Chromium shows it, the page loads that a game takes, and flags lost."""

import time
from statistics import mean

from tests.benchmarks.figures import Figure, ratio
from tests.benchmarks.stage import served, served_as_released, solo_player
from tests.browser.chromium import cell, launched, new_tab, press, read, take_over
from tests.pages import WebVisitor

FLAGS = 100
CLICKS = 150
FLAG_TOOL = "[name=tool][value=flag]"
# From the start of the navigation, which is the click, to the page being both parsed and painted.
_PAINTED = """() => performance.getEntriesByName("first-contentful-paint").map(paint =>
    Math.max(paint.startTime, performance.getEntriesByType("navigation")[0].domInteractive))"""


def measure():
    with (
        served(workers=2) as server,
        served_as_released() as released,
        launched() as browser,
    ):
        # One cookie and one key give both servers the same game.
        player, tab = solo_player(released.url), new_tab(browser)
        path, safe = player.page.url.removeprefix(released.url), player.page.certain()[0]
        times = {server: [], released: []}
        for click in range(CLICKS):
            for side, taken in times.items():
                take_over(tab, player.cookies_for(player.page.url), side.url + path)
                taken.append(click_to_paint(tab, centre(tab, cell(*safe[click % len(safe)]))))
        ours, theirs = map(middle_mean, times.values())
        yield ratio("Click to paint, Expert", ours, "release 1.0", theirs, 1.2)

        take_over(tab, player.cookies_for(player.page.url), server.url + path)
        tab.check(FLAG_TOOL)
        click_steadily(tab, [centre(tab, cell(*at)) for at in player.page.showing("#")[:FLAGS]])
        press(tab, "#odds")
        lost = FLAGS - len(read(tab).showing("F"))
        yield Figure("Flags lost at 60 ms apart", lost, f"of {FLAGS}", 0)

        sharer = WebVisitor(server.url)
        sharer.start("expert")
        sharer.click(8, 15)
        link = sharer.hit_a_mine().link("#share")
        instant, plain = (loads_to_win(new_tab(browser), link, plain) for plain in (False, True))
        detail = f"{instant} loads; plain buttons {plain}"
        yield Figure("Page loads for an Expert game", instant / plain, "×", 0.6, detail)


def middle_mean(times):
    """Paints bunch at whole frames, so a median would jump from one bunch to the next."""
    quarter = len(times) // 4
    return mean(sorted(times)[quarter:-quarter])


def centre(tab, selector):
    box = tab.locator(selector).bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def click_to_paint(tab, spot):
    time.sleep(0.15)
    with tab.expect_navigation():
        tab.mouse.click(*spot)
    # Asking any sooner would itself delay the paint.
    time.sleep(0.3)
    (milliseconds,) = tab.evaluate(_PAINTED)
    return milliseconds


def click_steadily(tab, spots):
    for spot in spots:
        due = time.perf_counter() + 0.06
        tab.mouse.click(*spot)
        time.sleep(max(due - time.perf_counter(), 0))


def loads_to_win(tab, link, plain):
    """By a player who flags every certain mine, and then makes the chord that opens most."""
    tab.goto(link)
    press(tab, "#play")
    if plain:
        press(tab, "#buttons")
    loads = []
    tab.on("load", loads.append)
    while (page := read(tab)).state == "playing":
        safe, mines = map(set, page.certain())
        tab.check(FLAG_TOOL)
        for at in mines:
            press(tab, cell(*at)) if plain else tab.click(cell(*at))
        unknown = set(page.showing("#")) - mines
        numbers = [at for glyph in "12345678" for at in page.showing(glyph)]
        chords = [
            (len(near), at) for at in numbers if (near := around(at) & unknown) and near <= safe
        ]
        if not chords:
            tab.check("[name=tool][value=open]")
        press(tab, cell(*(max(chords)[1] if chords else min(safe))))
    assert page.state == "won"
    return len(loads)


def around(at):
    return {(at[0] + down, at[1] + right) for down in (-1, 0, 1) for right in (-1, 0, 1)}
