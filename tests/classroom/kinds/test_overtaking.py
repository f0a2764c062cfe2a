"""Something else happens while a move is being worked out."""

from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.pages import WebVisitor
from tests.servers import Server
from tests.wire import Wire, flagging
from webapp.classroom.boards import presses


@pytest.fixture
def during_the_next_move(monkeypatch):
    after = presses.play_press

    def arrange(event):
        def interrupted(*arguments):
            monkeypatch.setattr(presses, "play_press", after)
            with ThreadPoolExecutor(1) as other_request:
                other_request.submit(event).result()
            return after(*arguments)

        monkeypatch.setattr(presses, "play_press", interrupted)

    return arrange


def test_two_workers_lose_none_of_a_pupils_simultaneous_moves(tmp_path):
    with Server(tmp_path) as server, ThreadPoolExecutor(16) as pool:
        teacher, pupil = WebVisitor(server.url), WebVisitor(server.url)
        code = teacher.open_room(level="expert")
        teacher.press("#start-round")
        cells = pupil.join(code).showing("#")[:160]
        statuses = set(pool.map(lambda cell: Wire(pupil).post(flagging(cell)).status, cells))
        assert (statuses, pupil.reload().showing("F")) == ({303}, cells)


def test_a_move_from_another_tab_is_kept_too(room, during_the_next_move):
    (pupil,) = room.race("Bo")
    during_the_next_move(lambda: pupil.flag(1, 3))
    assert pupil.flag(5, 3).showing("F") == [(1, 3), (5, 3)]


def test_a_safe_move_cannot_undo_a_mine_that_was_hit_at_the_same_moment(
    school, during_the_next_move
):
    room = school.room(on_mine="out")
    (pupil,) = room.race("Bo")
    during_the_next_move(lambda: pupil.click(1, 3))
    assert pupil.click(1, 4).has("#result")
    room.press("#end-round")
    pupil.reload()
    assert pupil.press("#tell", pupil.press("#review")).picture_of("#reviewed")[0] == ".1X###"


def test_a_round_that_has_just_ended_takes_no_move(room, during_the_next_move):
    (pupil,) = room.race("Bo")
    during_the_next_move(lambda: room.press("#end-round"))
    assert pupil.click(1, 4).has("#result")
    assert room.host_page.text("#pupils .outcome") == "absent"


def test_a_pupil_who_has_just_been_removed_is_told(room, during_the_next_move):
    (pupil,) = room.race("Bo")
    during_the_next_move(lambda: room.remove("Bo"))
    assert "Your teacher removed you" in pupil.click(1, 3).alert
