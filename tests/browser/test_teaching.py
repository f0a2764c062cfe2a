"""The lesson in docs/teaching.md, in Chromium with JavaScript off."""

import sys

import pytest
from openpyxl import load_workbook

from tests.browser.chromium import PHONE, PROJECTOR, is_in_view, overflow, press, read
from tests.browser.lesson import (
    downloaded,
    go_on,
    hit_a_mine,
    joined,
    sees,
    tick_and_check,
    unfold_rules,
    win,
)
from tests.course.pupil import right_cells, wrong_cells
from tests.servers import Server

TOMORROW = [sys.executable, "-m", "gunicorn", "tests.browser.a_day_later:create()"]


def solve(tab, cells=right_cells):
    tick_and_check(tab, cells(sees(tab, "#puzzle")))
    mark = read(tab).one("#answer")["data-right"]
    press(tab, "#next")
    return mark


@pytest.mark.waits
def test_a_race_its_debrief_puzzles_in_teams_and_homework_the_next_day(tmp_path, open_tab):
    teacher, projector = open_tab(), open_tab(PROJECTOR)
    with Server(tmp_path, WORKERS=1) as server:
        teacher.goto(f"{server.url}rooms/new")
        press(teacher, "#new-room .primary")
        host = read(teacher)
        projector.goto(host.link("#projector"))
        address, code = host.text(".address"), host.text("#room-code")
        ana, bo = (joined(open_tab(PHONE), address, code, name) for name in ("Ana", "Bo"))

        press(teacher, "#start-round")
        for pupil, play in ((ana, win), (bo, hit_a_mine)):
            sees(pupil, "#board")
            play(pupil)
        sees(teacher, "tr[data-guesses='1']")
        press(teacher, "#end-round")

        press(teacher, "#show-debrief")
        press(teacher, "#send")
        go_on(bo, "Join the debrief")
        for pupil in (ana, bo):
            tick_and_check(pupil, [sees(pupil, "#puzzle").soup.select("[name=cell]")[0]["value"]])
        assert not sees(projector, "#answered:has-text('2')").has("[data-hint]")
        while sees(teacher, "#answered:has-text('2 of 2')").has("#reveal"):
            press(teacher, "#reveal")
        sees(projector, "#coach:has-text('The mistake was to open')")
        sees(ana, "#voted [data-right]")
        press(teacher, "#back")

        unfold_rules(teacher)
        teacher.check("[name=kind][value=puzzles]")
        teacher.fill("#teams", "2")
        press(teacher, "#start-round")
        sees(ana, "#puzzle")
        assert is_in_view(ana, "#check")
        assert overflow(ana)[0] == 0
        assert [solve(ana) for _ in range(3)] == ["yes"] * 3
        assert [solve(bo, wrong_cells) for _ in range(2)] == ["no"] * 2
        assert read(ana).one("#puzzle")["data-skill"] == "safe"
        sees(teacher, "#needs li:has-text('Bo')")
        press(teacher, "#show-no-names")
        sees(projector, "main:not(:has-text('Ana')) #scoreboard")
        press(teacher, "#end-round")

        press(teacher, "#set-homework")
        teacher.fill("#length", "2")
        press(teacher, "#start-round")
        go_on(ana, "There is new homework")
        own_code = read(ana).text("#own-code")
        for tab in (projector, ana, bo):
            tab.context.close()  # `tab.close()` never returns if it meets a refresh.

        server.restart([*TOMORROW, "--bind", "127.0.0.1:{port}"])
        at_home = joined(open_tab(), address, own_code, "")
        assert read(at_home).text("#deadline").startswith("Due on")
        press(at_home, "#begin")
        assert [solve(at_home) for _ in range(2)] == ["yes"] * 2
        assert read(at_home).state == "won"

        press(teacher, "#marks")
        with downloaded(teacher, "#export-xlsx").open("rb") as file:
            book = load_workbook(file)
    assert list(book.active.values)[1:] == [("Ana", 100, 100), ("Bo", "in progress", None)]
