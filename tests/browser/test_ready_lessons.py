"""Ready lessons from start to end in Chromium, with the projector at 1024×768."""

import pytest

from tests.browser.chromium import is_in_view, on, overflow, press, read
from tests.browser.layout import faults_in, small_print_in
from tests.course.pupil import answer
from tests.pages import WebVisitor
from tests.sets import load_set

SMALL_PROJECTOR = (1024, 768)
EIGHT_LAYOUTS = ["5x5x4", "HHHHH", "HH3HH", "12F21", "01110", "00000"]


def teach(server, teacher, number, pupil_count=2):
    """Yield the projector's address at each press, once the pupils have done their part."""
    teacher.goto(server.url)
    for button in (".doors a:last-child", "#new-room .primary", f"[data-lesson='{number}']"):
        press(teacher, button)
    host = read(teacher)
    pupils = [WebVisitor(server.url) for _ in range(pupil_count)]
    (home,) = {pupil.join(host.text("#room-code")).url for pupil in pupils}
    teacher.goto(f"{host.url}?refresh=off")
    while (page := read(teacher)).has("#teaching"):
        for place, pupil in enumerate(pupils):
            if pupil.get(home).has("#puzzle"):
                answer(pupil, is_right=place % 2 == 1)
            elif pupil.page.has("#typed-move"):
                pupil.win() if place % 2 else pupil.hit_a_mine()
        yield f"{host.link('#projector')}?refresh=off"
        assert all(is_in_view(teacher, part) for part in ("#next", "#say"))
        press(teacher, "#set-homework" if page.has("#set-homework") else "#next")
    yield f"{host.link('#projector')}?refresh=off"


@pytest.fixture
def look_at(open_tab):
    """Check that a wall can be read from the back, in French, whose words are longest."""
    walls = [open_tab(SMALL_PROJECTOR, locale=language) for language in ("fr", "en", "zh-TW")]

    def look_at(address, in_every_language=False):
        for wall in walls if in_every_language else walls[:1]:
            wall.goto(address)
            found = overflow(wall), small_print_in(wall), faults_in(wall)
            assert found == ((0, 0), [], []), read(wall).text()
        return read(wall)

    return look_at


@pytest.mark.audit
@pytest.mark.parametrize("number", [2, 4, 5])
def test_every_step_can_be_read_from_the_back(server, open_tab, look_at, number):
    walls = [look_at(address) for address in teach(server, open_tab(), number)]
    assert walls[-1].has("#set-work")


@pytest.mark.audit
@pytest.mark.parametrize("ask", ["layouts", "safest", "chance at row 1, column 1"])
def test_many_layouts_can_be_read_from_the_back(server, look_at, ask):
    teacher, pupil = WebVisitor(server.url), WebVisitor(server.url)
    pupil.join(teacher.open_room())
    address = f"{teacher.page.link('#projector')}?refresh=off"
    load_set(
        teacher, "\n".join(["Minesweeper questions, version 2", f"Question: {ask}", *EIGHT_LAYOUTS])
    )
    teacher.press(".in-class")
    teacher.press("#start-round")
    answer(pupil, is_right=False, on=pupil.reload())
    teacher.press("#end-round", on=teacher.reload())
    teacher.press("#show-debrief")
    teacher.press("#send")
    answer(pupil, on=pupil.get(pupil.page.url.partition("?")[0]))
    shown = []
    while teacher.page.has("#reveal"):
        teacher.press("#reveal")
        shown.append(len(look_at(address).texts(".layout")))
    assert max(shown) == 8


@pytest.mark.audit
def test_a_class_of_thirty_in_teams_can_read_its_round(server, look_at):
    teacher, pupils = WebVisitor(server.url), [WebVisitor(server.url) for _ in range(30)]
    code = teacher.open_room(kind="race", minutes="5", teams="6")
    address = f"{teacher.page.link('#projector')}?refresh=off"
    for number, pupil in enumerate(pupils):
        pupil.join(code, f"Marie-Charlotte {number}")
    look_at(address)
    teacher.press("#start-round")
    for pupil in pupils[:7]:
        pupil.reload()
        pupil.win()
    assert look_at(address, in_every_language=True).has(".racing #teams")
    teacher.press("#end-round")
    assert look_at(address, in_every_language=True).has(".after #round")


def test_the_wall_s_refresh_links_show_on_focus_or_hover(server, open_tab):
    teacher, wall = WebVisitor(server.url), open_tab(SMALL_PROJECTOR)
    teacher.open_room()
    wall.goto(f"{teacher.page.link('#projector')}?refresh=off")
    seen = []
    for act in (lambda: wall.hover("h1"), lambda: wall.hover(".refresh"), lambda: wall.hover("h1")):
        act()
        seen.append(on(wall, ".refresh", "e => getComputedStyle(e).opacity"))
    wall.focus("#refresh-now")
    assert [*seen, on(wall, ".refresh", "e => getComputedStyle(e).opacity")] == ["0", "1", "0", "1"]


def test_the_first_lesson_is_on_the_wall_in_four_presses(server, open_tab):
    teacher = open_tab()
    next(teach(server, teacher, 1))
    with teacher.context.expect_page() as opened:
        teacher.click("#projector")
    assert opened.value.inner_text("h1") == "Lesson 1: What a number means"
