"""The course and a review on a phone, in Chromium with JavaScript off."""

import re

import pytest

from tests.browser.chromium import PHONE, back, box_of, is_in_view, key, on, press, read, start
from tests.browser.lesson import hit_a_mine, tick_and_check, type_cells
from tests.course.pupil import right_cells, wrong_cells


@pytest.mark.goes_back
def test_a_lost_game_leads_to_its_review_and_on_to_puzzles_that_count_once(server, open_tab):
    tab = open_tab(PHONE)
    start(tab, server.url, "beginner")
    type_cells(tab, [(5, 5)])
    hit_a_mine(tab)
    press(tab, "#review")
    assert read(tab).text("#said").startswith("Mistake")
    assert all(is_in_view(tab, part) for part in ("#judged", "#board", "#replay"))
    press(tab, "#replay")
    tick_and_check(tab, wrong_cells(read(tab))[:1] or right_cells(read(tab)))
    assert not tab.is_visible("#coach")
    tab.click("#solution summary")
    assert tab.is_visible("#coach")
    press(tab, "#next")
    assert read(tab).has("#board [data-hint=mine]")
    press(tab, "#practise")

    puzzle, board = read(tab), box_of(tab, "#board")
    assert all(is_in_view(tab, part) for part in ("#puzzle h2", "#board", "#check"))
    tick_and_check(tab, right_cells(puzzle))
    assert read(tab).one("#answer")["data-right"] == "yes"
    assert box_of(tab, "#board")["x"] == board["x"]
    back(tab)
    tick_and_check(tab, right_cells(puzzle))
    press(tab, "#next")
    tab.fill("[name=cells]", "; ".join(right_cells(read(tab))).replace("-", " "))
    key(tab, "Enter")
    assert read(tab).one("progress")["value"] == "2"


@pytest.mark.goes_back
def test_text_pasted_after_back_beats_the_file_that_was_sent_before(server, open_tab):
    tab = open_tab(PHONE)
    tab.goto(f"{server.url}analyse")
    file = {"name": "old.mine", "mimeType": "text/plain", "buffer": b"2x2x1\n1H\nHH"}
    tab.set_input_files("[name=file]", file)
    press(tab, "#analyse [type=submit]")
    assert read(tab).picture == ["1#", "##"]
    back(tab)
    tab.fill("[name=position]", "###\n121")
    tab.fill("[name=mines]", "2")
    press(tab, "#analyse [type=submit]")
    assert read(tab).picture == ["###", "121"]


def test_an_analysis_prints_in_dark_mode_as_in_light_mode(server, open_tab):
    tab, colours = open_tab(PHONE), []
    tab.goto(f"{server.url}analyse?rows=HHH-121&mines=2")
    for scheme in ("light", "dark"):
        tab.emulate_media(media="print", color_scheme=scheme)
        parts = ("#coach", ".n1", "textarea")
        colours.append([on(tab, part, "part => getComputedStyle(part).color") for part in parts])
    assert colours[0] == colours[1]


@pytest.mark.parametrize("locale", ["en", "fr", "zh-TW"])
def test_six_chances_print_on_one_page(server, open_tab, locale):
    tab = open_tab(locale=locale)
    tab.goto(f"{server.url}learn/worksheet?skill=chance")
    for paper in ("A4", "Letter"):
        assert len(re.findall(rb"/Type /Page\b", tab.pdf(format=paper))) == 1
