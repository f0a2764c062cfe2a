"""The course and a review on a phone, in Chromium with JavaScript off."""

from tests.browser.chromium import PHONE, box_of, is_in_view, key, press, read, start
from tests.browser.lesson import hit_a_mine, tick_and_check, type_cells
from tests.learn.pupil import right_cells


def test_a_lost_game_leads_to_its_review_and_on_to_puzzles_that_count_once(server, open_tab):
    tab = open_tab(PHONE)
    start(tab, server.url, "beginner")
    type_cells(tab, [(5, 5)])
    hit_a_mine(tab)
    press(tab, "#review")
    assert read(tab).text("#said").startswith("Mistake")
    press(tab, "#practise")

    puzzle, board = read(tab), box_of(tab, "#board")
    assert all(is_in_view(tab, part) for part in ("#puzzle h2", "#board", "#check"))
    tick_and_check(tab, right_cells(puzzle))
    assert read(tab).one("#answer")["data-right"] == "yes"
    assert box_of(tab, "#board")["x"] == board["x"]
    tab.go_back()
    tick_and_check(tab, right_cells(puzzle))
    press(tab, "#next")
    tab.fill("[name=cells]", "; ".join(right_cells(read(tab))).replace("-", " "))
    key(tab, "Enter")
    assert read(tab).one("progress")["value"] == "2"
