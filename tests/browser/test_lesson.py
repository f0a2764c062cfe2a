"""A lesson in Chromium, with JavaScript off. Nobody reloads a page."""

import csv

import pytest
from openpyxl import load_workbook

from tests.browser.chromium import PHONE, PROJECTOR, cell, is_in_view, key, overflow, press, read
from tests.browser.lesson import (
    downloaded,
    go_on,
    hit_a_mine,
    joined,
    sees,
    type_cells,
    way_on,
    win,
)
from tests.browser.scenes import NAMES
from tests.pages import WebVisitor


def test_three_rounds_reach_every_screen_and_all_agree_with_the_downloads(server, open_tab):
    teacher, projector = open_tab(), open_tab(PROJECTOR)
    teacher.goto(f"{server.url}rooms/new")
    press(teacher, "#new-room [type=submit]")
    host = read(teacher)
    projector.goto(host.link("#projector"))
    address, code = host.text(".address"), host.text("#room-code")
    pupils = {name: joined(open_tab(PHONE), address, code, name) for name in NAMES[10:14]}
    on_board, confirming, finished, reviewing = pupils.values()

    press(teacher, "#start-round")
    for pupil in pupils.values():
        sees(pupil, "#board")
    hit_a_mine(reviewing)
    win(finished)
    confirming.fill("#move", "f {0} {1}; {0} {1}".format(*read(confirming).showing("#")[0]))
    key(confirming, "Enter")
    type_cells(on_board, read(on_board).certain()[0][:1])
    pages_in_history = on_board.evaluate("history.length")  # Before the frame's first check.
    flag = cell(*read(on_board).showing("#")[0])
    on_board.check("[name=tool][value=flag]")
    on_board.click(flag)
    on_board.fill("#move", "half typ")

    press(teacher, "#end-round")
    way_on(on_board, "Round 1 is over")
    way_on(confirming, "Round 1 is over")
    sees(finished, "#review")
    assert on_board.input_value("#move") == "half typ"
    assert on_board.is_checked(f"{flag} [value=on]")
    assert on_board.evaluate("history.length") == pages_in_history
    go_on(reviewing, "Round 1 is over")
    press(reviewing, "#review")
    press(teacher, "#show-debrief")
    sees(projector, "#question")
    press(teacher, "#back")

    teacher.check("[name=rank_by][value=speed]")
    teacher.check("[name=on_mine][value=out]")
    teacher.check("#ends_when_done")
    press(teacher, "#start-round")
    sees(projector, "main.racing")
    sees(finished, "#board")
    for pupil in (on_board, confirming, reviewing):
        go_on(pupil, "Round 2 has started")
        hit_a_mine(pupil)
    win(finished)

    sees(teacher, "#start-round")
    teacher.check("[name=rank_by][value=care]")
    press(teacher, "#start-round")
    for pupil in pupils.values():
        sees(pupil, "#board")
    for pupil, play in zip(pupils.values(), (win, hit_a_mine, hit_a_mine, win), strict=True):
        play(pupil)
    host, shown = sees(teacher, "#start-round"), sees(projector, "main.after")

    with downloaded(teacher, "#export-xlsx").open("rb") as file:
        book = load_workbook(file)
    with downloaded(teacher, "#export").open(encoding="utf-8-sig") as file:
        rows = [row for row in csv.DictReader(file) if row["Round"] == "3"]
    this_round = [[row[c] for c in ("Rank", "Name", "Score", "Points")] for row in rows]
    standing = sorted([row[c] for c in ("Overall rank", "Name", "Total points")] for row in rows)

    def columns(page, table, *names):
        cells = (page.texts(f"{table} tbody .{name}") for name in names)
        return [[text.lstrip("+") for text in row] for row in zip(*cells, strict=True)]

    def sheet(title, *places):
        return [[str(row[place]) for place in places] for row in list(book[title].values)[1:]]

    parts = ("rank", "who", "score", "points")
    assert columns(host, "#pupils", *parts) == columns(shown, "#round", *parts) == this_round
    assert sheet("Round 3", 0, 1, 3, 7) == this_round
    parts = ("rank", "who", "points")
    assert columns(host, "#standing", *parts) == columns(shown, "#scoreboard", *parts)
    assert (
        sorted(columns(host, "#standing", *parts)) == sorted(sheet("Standing", 0, 1, 2)) == standing
    )
    for row in rows:
        page = sees(pupils[row["Name"]], "#review")
        figures = [
            page.text(f"#{n}").split("/")[0]
            for n in ("rank", "score", "points", "overall-rank", "total")
        ]
        assert figures == [
            row[c] for c in ("Rank", "Score", "Points", "Overall rank", "Total points")
        ]


def is_cut(tab, selector):
    script = """all => all.some(e =>
        e.scrollWidth > e.clientWidth + 1 || e.scrollHeight > e.clientHeight + 1)"""
    return tab.eval_on_selector_all(selector, script)


@pytest.mark.parametrize("screen", [PROJECTOR, (1920, 1080)])
def test_thirty_whole_names_fit_the_projector_in_french(server, open_tab, screen):
    teacher, tab = WebVisitor(server.url), open_tab(screen, locale="fr")
    code = teacher.open_room(minutes="10")
    for name in [*NAMES[2:], "Christopher M", "Christopher W"]:
        WebVisitor(server.url).join(code, name)
    for button in ("#start-round", "#end-round"):
        tab.goto(teacher.press(button).link("#projector") + "?refresh=off")
        assert tab.locator("#scoreboard tbody tr:visible").count() == 30
        assert (overflow(tab), is_cut(tab, "tbody tr")) == ((0, 0), False)
        assert all(is_in_view(tab, part) for part in ("#room-code", ".qr", "tbody tr:last-child"))
        size = tab.eval_on_selector(".who", "e => parseFloat(getComputedStyle(e).fontSize)")
        assert size >= screen[1] / 40


@pytest.mark.parametrize("level", ["beginner", "expert"])
def test_the_debrief_fills_any_projector(server, open_tab, level):
    teacher, pupil, tab = WebVisitor(server.url), WebVisitor(server.url), open_tab()
    code = teacher.open_room(level=level)
    teacher.press("#start-round")
    pupil.join(code)
    pupil.hit_a_mine()
    projector = teacher.press("#end-round").link("#projector")
    teacher.press("#show-debrief")
    teacher.press("#send")
    pupil.press("#check", cell=pupil.reload().soup.select_one("[name=cell]")["value"])
    for button, parts in {
        "#reveal": ["#question", "#ticks", "#coach"],
        "#next-question": ["#heat-map"],
    }.items():
        teacher.press(button)
        tab.goto(f"{projector}?refresh=off")
        for width, height in [(1024, 768), (1366, 768), (1920, 1080)]:
            tab.set_viewport_size({"width": width, "height": height})
            assert all(is_in_view(tab, part) for part in parts)
            box = tab.locator(parts[0]).bounding_box()
            assert max(box["width"] / width, box["height"] / height) > 0.5
