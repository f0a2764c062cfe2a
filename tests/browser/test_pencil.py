"""Pencil marks on a puzzle, in Chromium with JavaScript off."""

from tests.browser.chromium import PHONE, cell, on, press, read, settle, tap
from tests.course.pupil import right_cells, wrong_cells


def drawn_on(tab, place):
    picture = on(tab, f"{place} .pencil", "e => getComputedStyle(e, '::after').backgroundImage")
    return picture.rpartition("/")[2].partition(".")[0]


def test_pencil_marks_load_no_page_and_are_no_part_of_the_answer(server, open_tab):
    tab = open_tab(PHONE)
    tab.goto(f"{server.url}learn/trial")
    settle(tab)
    page, requests = read(tab), []
    tab.on("request", lambda request: requests.append(request.resource_type))
    noted = cell(*wrong_cells(page)[0].split("-"))
    tab.click("#use-pencil")
    seen = []
    for _ in range(4):
        tap(tab, noted)
        seen.append(drawn_on(tab, noted))
    tab.keyboard.press("Enter")
    tab.click("#rub-out")
    seen.append(drawn_on(tab, noted))
    tap(tab, noted)
    tab.click("#use-pencil")
    for right in right_cells(page):
        tap(tab, cell(*right.split("-")))

    assert [*seen, drawn_on(tab, noted)] == ["mine", "tick", "none", "mine", "none", "mine"]
    assert "document" not in requests
    press(tab, "#check")
    assert read(tab).one("#answer")["data-right"] == "yes"


def test_the_pencil_is_always_in_hand_where_nothing_is_ticked(server, open_tab):
    tab = open_tab()
    tab.goto(f"{server.url}learn/chance")
    tap(tab, "#board [data-hint=asked]")

    assert drawn_on(tab, "#board [data-hint=asked]") == "mine"
