"""A lesson in Chromium, with JavaScript off."""

from tests.browser.chromium import (
    PHONE,
    PROJECTOR,
    cell,
    is_in_view,
    overflow,
    press,
    read,
    win,
)
from tests.browser.scenes import NAMES
from tests.pages import WebVisitor


def joined(tab, address, code, name):
    tab.goto(address)
    tab.fill("#code", code)
    tab.fill("#name", name)
    press(tab, "#join [type=submit]")
    return tab


def hit_a_mine(tab):
    while not (mines := read(tab).certain()[1]):
        press(tab, cell(*read(tab).certain()[0][0]))
    press(tab, cell(*mines[0]))


def test_a_teacher_a_projector_and_three_pupils_have_a_lesson(server, open_tab):
    teacher, projector = open_tab(), open_tab(PROJECTOR)
    teacher.goto(server.url)
    press(teacher, "text=Open a room")
    teacher.check("[name=on_mine][value=out]")
    teacher.fill("#minutes", "10")
    press(teacher, "#new-room [type=submit]")
    host = read(teacher)
    projector.goto(host.link("#projector"))
    address, code = host.text(".address"), host.text("#room-code")
    zoe = joined(open_tab(PHONE), address, code.lower(), "Zoë")
    mei = joined(open_tab(), address, f" {code} ", "美玲")
    projector.wait_for_selector("#scoreboard >> text=美玲")

    # Nobody touches the lobbies or the projector: they move on by themselves.
    press(teacher, "#start-round")
    zoe.wait_for_selector("#board")
    mei.wait_for_selector("#board")
    assert read(mei).picture == [row[::-1] for row in read(zoe).picture]
    late = joined(open_tab(PHONE), address, code, "Late")
    hit_a_mine(mei)
    mei.wait_for_selector("#result[data-status=lost]")
    win(zoe)
    projector.wait_for_selector("#scoreboard tbody tr.won:first-child >> text=Zoë")

    press(teacher, "#end-round")
    press(late, cell(*read(late).showing("#")[0]))
    late.wait_for_selector("#result[data-status=ended]")
    with teacher.expect_download() as download:
        teacher.click("#export")
    assert "1,1,Zoë,finished" in download.value.path().read_text(encoding="utf-8")
    press(teacher, "#debrief")
    assert list(read(teacher).marked("data-hits").values()) == ["1"]
    assert read(teacher).text("#coach").startswith("A mistake")


def test_thirty_pupils_fit_the_projector_in_large_type(server, open_tab):
    teacher, tab = WebVisitor(server.url), open_tab(PROJECTOR)
    code = teacher.open_room(minutes="10")
    for name in NAMES:
        WebVisitor(server.url).join(code, name)
    for button in ("#start-round", "#end-round"):
        tab.goto(teacher.press(button).link("#projector") + "?refresh=off")
        assert len(read(tab).texts("#scoreboard tbody tr")) == 30
        assert overflow(tab) == (0, 0)
        assert all(is_in_view(tab, part) for part in ("#room-code", ".qr", "tbody tr:last-child"))
        assert tab.eval_on_selector(".who", "e => parseFloat(getComputedStyle(e).fontSize)") >= 22
