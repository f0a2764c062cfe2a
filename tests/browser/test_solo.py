"""Solo play in Chromium, with JavaScript off."""

import pytest

from tests.browser.chromium import (
    PHONE,
    back,
    cell,
    has_focus,
    key,
    on,
    press,
    read,
    start,
    take_over,
    tap,
    win,
)
from tests.pages import WebVisitor

FLAG_TOOL, OPEN_TOOL = "[name=tool][value=flag]", "[name=tool][value=open]"


def test_a_whole_game_is_won_asking_only_this_server_and_for_no_script(server, open_tab):
    tab, asked, complaints = open_tab(), [], []
    tab.on("request", asked.append)
    tab.on("console", lambda message: complaints.append(message.text))
    start(tab, server.url, "beginner")
    press(tab, cell(5, 5))
    win(tab)
    assert read(tab).text(".outcome") == "You won!"
    press(tab, "#play-again")
    assert read(tab).state == "ready"
    assert all(request.url.startswith(server.url) for request in asked)
    files = [request.url for request in asked if request.resource_type != "document"]
    assert {url.rpartition(".")[2] for url in files} == {"css", "svg"}
    assert complaints == []


def test_a_flag_loads_no_page_and_the_counter_follows(server, open_tab):
    tab, loads = open_tab(), []
    start(tab, server.url, "intermediate")
    press(tab, cell(8, 8))
    hidden = read(tab).showing("#")[:3]
    tab.on("load", loads.append)
    tab.check(FLAG_TOOL)
    for at in [*hidden, hidden[0]]:
        tap(tab, cell(*at))
    # A screenshot could come before the flag's picture has loaded.
    look = "td => getComputedStyle(td).background"
    assert "flag.svg" in (flag := on(tab, cell(*hidden[1]), look))
    read_out = tab.context.new_cdp_session(tab).send("Accessibility.getFullAXTree")["nodes"]
    assert "38" in [node["name"]["value"] for node in read_out if "name" in node]
    assert loads == []

    press(tab, "#pause")
    press(tab, "#resume")
    assert (read(tab).showing("F"), read(tab).text("#mines-left")) == (hidden[1:], "38")
    assert on(tab, cell(*hidden[1]), look) == flag


@pytest.mark.parametrize("tool", [OPEN_TOOL, FLAG_TOOL])
def test_a_screen_reader_meets_one_control_for_each_cell(server, open_tab, tool):
    tab = open_tab()
    start(tab, server.url, "beginner")
    tab.check(FLAG_TOOL)
    tab.click(cell(1, 1))
    tab.check(tool)
    board = tab.locator("#board")
    assert [board.get_by_role(role).count() for role in ("button", "radio")] == [81, 0]


@pytest.mark.parametrize("by_keyboard", [False, True])
def test_pressing_only_what_hints_mark_wins(server, open_tab, by_keyboard):
    tab = open_tab(PHONE)
    player = WebVisitor(server.url)
    player.start("custom", rows=5, columns=5, mines=4, no_guess="y")
    take_over(tab, player.cookies_for(player.page.url), player.page.url)
    while read(tab).state != "won":
        press(tab, "#hint")
        marked = [(at, h) for at, h in read(tab).marked("data-hint").items() if h != "clue"]
        if by_keyboard:
            assert has_focus(tab, f"{cell(*marked[0][0])} [type=submit]")
            key(tab, "Enter")
        elif marked[0][1] == "mine":
            for at, _ in marked:
                assert tab.is_visible("#coach")
                tab.click(cell(*at))
            assert (tab.is_visible("#coach"), tab.is_visible("#hint-done")) == (False, True)
        else:
            press(tab, cell(*marked[0][0]))


def test_a_double_tap_on_open_anyway_presses_nothing_else(server, open_tab):
    tab = open_tab((390, 844))
    start(tab, server.url, "expert")
    tab.fill("#move", "f 8 15; 8 15")
    key(tab, "Enter")
    box = tab.locator("#open-anyway").bounding_box()
    press(tab, "#open-anyway")
    under = "([x, y]) => document.elementFromPoint(x, y).closest('a, button, input, label')"
    spots = [(box["x"] + box["width"] / 2, box["y"] + dy) for dy in (1, box["height"] - 1)]
    assert [tab.evaluate(under, spot) for spot in spots] == [None, None]


@pytest.mark.goes_back
def test_back_never_offers_to_send_a_form_again(server, open_tab):
    tab = open_tab()
    tab.goto(server.url)
    tab.click("#own-size summary")
    for rows in ("0", "12"):
        tab.fill("#rows", rows)
        key(tab, "Enter")
    for line in ("zzz", "5 5"):
        tab.fill("#move", line)
        key(tab, "Enter")
    back(tab)
    assert (read(tab).state, read(tab).has("[role=alert]")) == ("playing", False)
    back(tab)
    back(tab)
    assert read(tab).has("#new-game")


def tab_to(tab, selector, keys="Tab"):
    for _ in range(300):
        if on(tab, selector, "element => element === document.activeElement"):
            return
        tab.keyboard.press(keys)
    pytest.fail(f"the Tab key never reaches {selector}")


def test_a_game_is_won_with_the_keyboard_alone(server, open_tab):
    tab = open_tab()
    tab.goto(server.url)
    tab_to(tab, "button[value=beginner]")
    key(tab, "Enter")

    tab_to(tab, OPEN_TOOL)
    tab.keyboard.press("ArrowRight")
    key(tab, "Enter")
    assert set("".join(read(tab).picture)) == {"#"}
    tab_to(tab, f"{cell(1, 5)} [type=submit]")
    tab.keyboard.press("ArrowRight")
    key(tab, "Enter")
    assert has_focus(tab, f"{cell(1, 6)} [value=F]")

    tab_to(tab, "#move", "Shift+Tab")
    tab.keyboard.type("1 6")
    key(tab, "Enter")
    assert has_focus(tab, "#keep-flag")
    tab.keyboard.press("Tab")
    key(tab, "Enter")
    while (page := read(tab)).state == "playing":
        assert has_focus(tab, "#move")
        tab.keyboard.press("Control+A")  # A line that stopped early leaves its rest there.
        tab.keyboard.insert_text("; ".join("{} {}".format(*at) for at in page.certain()[0][:20]))
        key(tab, "Enter")
        assert read(tab).picture != page.picture
    assert page.state == "won"


@pytest.mark.goes_back
def test_back_shows_the_board_as_it_is_now(server, open_tab):
    tab = open_tab()
    start(tab, server.url, "intermediate")
    press(tab, cell(8, 8))
    now = read(tab).picture
    back(tab)
    assert read(tab).picture == now


def test_the_clock_ticks_with_no_page_load(old_server, open_tab):
    tab = open_tab()
    start(tab, old_server.url, "expert")
    press(tab, cell(8, 8))
    first = tab.locator(".clock").screenshot()
    tab.wait_for_timeout(1100)
    assert tab.locator(".clock").screenshot() != first


def test_the_clock_ticks_on_past_an_hour(server, open_tab):
    tab = open_tab()
    start(tab, server.url, "expert")
    press(tab, cell(8, 8))
    shown_after = """(clock, seconds) => {
        clock.getAnimations({subtree: true}).forEach(each => each.currentTime = 1000 * seconds);
        const moved = new DOMMatrix(getComputedStyle(clock, "::before").transform).f;
        return clock.dataset.minutes.split("\\n")[Math.round(-moved / clock.offsetHeight)];
    }"""
    shown = [tab.eval_on_selector(".clock i", shown_after, s) for s in (30, 3570, 3630, 5430)]
    assert shown == ["0", "59", "1:00", "1:30"]


def test_a_page_that_came_with_the_flag_tool_obeys_open_at_once(server, open_tab):
    tab = open_tab()
    start(tab, server.url, "intermediate")
    press(tab, cell(8, 8))
    flagged, opened = read(tab).showing("#")[:2]
    tab.check(FLAG_TOOL)
    tab.click(cell(*flagged))
    press(tab, "#odds")
    assert read(tab).showing("F") == [flagged]

    tab.check(OPEN_TOOL)
    press(tab, cell(*opened))

    assert opened not in read(tab).showing("#")
