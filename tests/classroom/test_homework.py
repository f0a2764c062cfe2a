from datetime import UTC, datetime

import pytest

from tests.learn.pupil import answer, solve
from webapp.classroom.rounds.rules import DAY


@pytest.fixture
def room(school):
    return school.room(days="3")


def test_each_pupil_starts_when_they_choose_on_their_own_clock(room, clock):
    ana, bo = room.race("Ana", "Bo")
    assert not ana.page.has("#board")
    ana.press("#begin")
    clock.wait(50)
    ana.win()
    clock.wait(DAY)
    waiting = bo.reload()
    bo.press("#begin")
    clock.wait(20)
    bo.press("#begin", on=waiting)
    bo.win()
    assert room.results == [("1", "Bo", "0:20.00"), ("2", "Ana", "0:50.00")]


def test_no_move_is_played_before_the_start(room):
    (ana,) = room.race("Ana")
    assert ana.post(ana.page.url, move="1 3").has("#homework")
    assert "X" not in "".join(ana.press("#begin").picture)


def test_a_time_limit_is_each_pupils_own(school, clock):
    room = school.room(days="1", minutes="5")
    ana, bo = room.race("Ana", "Bo")
    board = ana.press("#begin")
    clock.wait(301)
    assert ana.get(board.one("iframe")["src"]).text("#go-on").startswith("Your time is up")
    assert ana.click(1, 4, on=board).alert == "Your time was up, so your move was not played."
    assert bo.press("#begin").text("#clock") == "5:00"


def test_the_private_code_carries_on_elsewhere_again_and_again_in_a_locked_room(school, room):
    (ana,) = room.race("Ana")
    code = ana.page.text("#own-code")
    ana.press("#begin")
    seen = ana.click(1, 4).picture
    assert room.host_page.has("#lock-offer")
    room.press("#lock")
    for device in (school.visitor(), school.visitor(), ana):
        page = device.join(f" {code[:5]}-{code[5:]} ".lower())
        assert (page.text("#name"), page.picture) == ("Ana", seen)
    assert code.encode() not in room.projector.content


def test_a_name_never_gives_a_seat(school, room):
    room.race("Ana")
    page = school.visitor().join(room.code, "Ana")
    assert (page.status, page.has("#own-code")) == (422, False)


def test_the_teacher_sees_seats_that_shared_a_browser_even_after_one_moved_on(school, room):
    ana, _ = room.race("Ana", "Bo")
    assert not room.host_page.has(".shared")
    ana.join(room.code, "Scout")
    code = ana.press("#new-seat").text("#own-code")
    school.visitor().join(code)
    assert room.host_page.text(".shared") == "These seats have shared a browser: Ana · Scout"


def test_another_round_first_asks_and_names_who_has_not_finished(room):
    ana, bo, _ = room.race("Ana", "Bo", "Cy")
    ana.press("#begin")
    ana.win()
    bo.press("#begin")
    question = room.press("#start-round", minutes="7")
    assert "These pupils have not finished: Bo · Cy" in question.alert
    assert room.teacher.press("#keep-homework").one("#minutes")["value"] == "7"
    assert bo.reload().text("h1") == "Round 1 Bo"

    for _twice in range(2):
        room.teacher.press("#close-homework", on=question)

    assert (bo.reload().text("h1"), bo.page.text("#clock")) == ("Round 2 Bo", "7:00")
    assert room.host_page.texts("#standing tbody tr")[0] == "1 Ana 3"


def test_setting_homework_twice_sets_it_once(room):
    page = room.host_page
    for _twice in range(2):
        room.teacher.press("#start-round", on=page)
    assert room.host_page.text(".running h2").startswith("Round 1 is running")


def test_puzzle_homework_has_a_set_length(school):
    (ana,) = school.room(kind="puzzles", days="2", length="2").race("Ana")
    assert ana.press("#begin").text("h1") == "Puzzle 1 of 2 Ana"
    solve(ana)
    last = ana.page
    assert solve(ana).state == "won"
    assert answer(ana, is_right=False, on=last).text("#score") == "20"


def test_no_mine_or_debrief_is_shown_until_it_closes(school, clock):
    room = school.room(days="1", on_mine="out", ends_when_done="y")
    (ana,) = room.race("Ana")
    ana.press("#begin")
    assert not ana.click(1, 3).has("table.board")
    doors = {ana: "review", room.teacher: "rounds/1/debrief"}

    def show_a_board():
        return {one.get(f"rooms/{room.code}/{to}").has("table.board") for one, to in doors.items()}

    assert show_a_board() == {False}
    clock.wait(DAY)
    assert show_a_board() == {True}


def test_the_deadline_is_given_in_utc_and_as_time_left(school, clock):
    clock.now = datetime(2030, 3, 1, 23, 30, tzinfo=UTC).timestamp()
    (ana,) = school.room(days="14").race("Ana")
    clock.wait(3600)
    assert ana.reload().text("#deadline") == (
        "It closes on Friday, March 15, 2030 at 23:30 UTC, which is 13 days 23 hours from now."
    )


@pytest.mark.parametrize(
    ("fields", "reason"),
    [
        ({"days": "15"}, "from 1 to 14"),
        ({"days": "1.5"}, "from 1 to 14"),
        ({"kind": "puzzles", "length": "101"}, "from 1 to 100 puzzles"),
        ({"kind": "puzzles", "length": ""}, "from 1 to 100 puzzles"),
    ],
)
def test_a_bad_setting_is_named_and_starts_nothing(room, fields, reason):
    page = room.press("#start-round", **fields)
    assert reason in page.alert
    assert page.has("details[open]")
    assert not page.has("#end-round")


def test_closing_it_early_does_not_look_like_ending_a_round(room):
    room.race("Ana")
    button = room.host_page.one("#end-round")
    assert (button["class"], button["value"]) == ("danger", "Close the homework early, for good")
