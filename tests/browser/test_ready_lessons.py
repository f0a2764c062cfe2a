"""Ready lessons from start to end in Chromium, with the projector at 1024×768."""

import pytest

from tests.browser.chromium import is_in_view, overflow, press, read
from tests.course.pupil import answer
from tests.pages import WebVisitor

SMALL_PROJECTOR = (1024, 768)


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
        yield page, f"{host.link('#projector')}?refresh=off"
        assert all(is_in_view(teacher, part) for part in ("#next", "#say"))
        press(teacher, "#next")


@pytest.mark.audit
@pytest.mark.parametrize(("number", "language"), [(1, "en"), (6, "fr")])
def test_every_step_fits_the_wall(server, open_tab, number, language):
    wall, presses = open_tab(SMALL_PROJECTOR, locale=language), 0
    for _page, address in teach(server, open_tab(), number):
        wall.goto(address)
        assert overflow(wall) == (0, 0), read(wall).text()
        presses += 1
    assert presses > 20


def test_the_first_lesson_is_on_the_wall_in_four_presses(server, open_tab):
    teacher = open_tab()
    next(teach(server, teacher, 1))
    with teacher.context.expect_page() as opened:
        teacher.click("#projector")
    assert opened.value.inner_text("h1") == "Lesson 1: What a number means"
