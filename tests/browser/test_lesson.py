"""A lesson in Chromium, with JavaScript off. Nobody reloads a page."""

import re

import pytest

from tests.browser.chromium import (
    PHONE,
    PROJECTOR,
    cell,
    is_in_view,
    key,
    overflow,
    press,
    read,
    take_over,
)
from tests.browser.lesson import (
    go_on,
    hit_a_mine,
    joined,
    sees,
    type_cells,
    way_on,
    win,
)
from tests.browser.scenes.stage import NAMES
from tests.course.pupil import answer
from tests.pages import WebVisitor
from webapp.solver.skills import SKILLS


@pytest.mark.waits
def test_the_end_of_a_round_and_the_next_start_reach_every_screen(server, open_tab):
    teacher, projector = open_tab(), open_tab(PROJECTOR)
    teacher.goto(f"{server.url}rooms/new")
    press(teacher, "#new-room .primary")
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

    press(teacher, "#start-round")
    sees(projector, "main.racing")
    sees(finished, "#board")
    for pupil in (on_board, confirming, reviewing):
        go_on(pupil, "Round 2 has started")
        assert read(pupil).state == "playing"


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
    teacher.press("#show-everyone")
    for button in ("#start-round", "#end-round"):
        tab.goto(teacher.press(button).link("#projector") + "?refresh=off")
        assert tab.locator("#scoreboard tbody tr:visible").count() == 30
        assert (overflow(tab), is_cut(tab, "tbody tr")) == ((0, 0), False)
        assert all(is_in_view(tab, part) for part in ("#room-code", ".qr", "tbody tr:last-child"))
        size = tab.eval_on_selector(".who span", "e => parseFloat(getComputedStyle(e).fontSize)")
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


@pytest.mark.parametrize("screen", [(1366, 650), PHONE])
def test_her_next_thing_is_on_the_first_screen(server, open_tab, screen):
    teacher, tab = WebVisitor(server.url), open_tab(screen, locale="fr")
    teacher.open_room(title="7B", pupils="\n".join(NAMES[:28]), minutes="10")
    host = teacher.press("#kept")
    pupil = WebVisitor(server.url)
    pupil.join(teacher.press("#cards").soup.select_one("[data-private-code]")["data-private-code"])

    def shows(*parts):
        take_over(tab, teacher.cookies_for(host.url), f"{host.url}?refresh=off")
        return overflow(tab)[0] == 0 and all(is_in_view(tab, part) for part in parts)

    assert shows("[data-lesson='1']", "#start-round", "#rules summary")
    assert screen == PHONE or is_in_view(tab, ".who-is-here")
    running = teacher.press("#start-round", on=host)
    pupil.reload()
    pupil.hit_a_mine()
    pupil.hit_a_mine()
    assert shows("#end-round", "#add-5", "#needs li")
    teacher.press("#end-round", on=running)
    assert shows("#show-debrief", *["#pupils tbody tr"] * (screen != PHONE))


def test_each_report_prints_on_one_sheet(server, open_tab):
    teacher, pupil = WebVisitor(server.url), WebVisitor(server.url)
    long = "Maximilienne de La Tour du Pin Chambly de La Charce-Gouverne"
    teacher.open_room(title=long, pupils=f"{long}\nBo", kind="puzzles", pinned="y")
    host = teacher.page
    pupil.join(teacher.press("#cards").soup.select_one("[data-private-code]")["data-private-code"])
    for skill in [*SKILLS, *["total"] * 9]:
        teacher.press("#start-round", on=teacher.get(host.url), skill=skill)
        pupil.get(pupil.page.url.partition("?")[0])
        answer(pupil)
        teacher.press("#end-round")
        teacher.press("#count-round")
    reports = teacher.press("#marks").link("#reports")
    for locale in ("en", "fr", "zh-TW"):
        take_over(tab := open_tab(locale=locale), teacher.cookies_for(host.url), reports)
        for paper in ("A4", "Letter"):
            assert len(re.findall(rb"/Type /Page\b", tab.pdf(format=paper))) == 2
