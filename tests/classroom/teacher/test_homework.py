from datetime import UTC, datetime

import pytest

from tests.classroom.marks.downloads import rows_of
from tests.course.pupil import answer, solve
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
    assert ana.post(ana.page.url, move="1 3").has("#begin")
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
    room.setting("#lock")
    for device in (school.visitor(), school.visitor(), ana):
        page = device.join(f" {code[:5]}-{code[5:]} ".lower())
        assert (page.text("#name"), page.picture) == ("Ana", seen)
    assert code.encode() not in room.projector.content


def test_a_name_never_gives_a_seat(school, room):
    room.race("Ana")
    page = school.visitor().join(room.code, "Ana")
    assert (page.status, page.has("#own-code")) == (422, False)
    assert "If that is you, type your private code" in page.alert


def test_the_teacher_sees_seats_that_shared_a_browser_even_after_one_moved_on(school, room):
    ana, _ = room.race("Ana", "Bo")
    assert not room.press("#roster").has(".shared")
    ana.join(room.code, "Scout")
    code = ana.press("#new-seat").text("#own-code")
    school.visitor().join(code)
    assert room.press("#roster").text(".shared") == "These seats have shared a browser: Ana · Scout"


def test_setting_homework_twice_sets_it_once(room):
    page = room.host_page
    for _twice in range(2):
        room.teacher.press("#start-round", on=page)
    assert len(room.host_page.texts("#open-homework li")) == 1


def test_puzzle_homework_has_a_set_length(school):
    (ana,) = school.room(kind="puzzles", days="2", length="2").race("Ana")
    assert ana.press("#begin").text("h1") == "Puzzle 1 of 2 Ana"
    solve(ana)
    last = ana.page
    assert solve(ana).state == "won"
    assert answer(ana, is_right=False, on=last).text("#mark") == "100"


def test_no_mine_or_debrief_is_shown_until_it_closes(school, clock):
    room = school.room(days="1", on_mine="out", ends_when_done="y")
    (ana,) = room.race("Ana")
    ana.press("#begin")
    assert not ana.click(1, 3).has("table.board")
    doors = {ana: "review", room.teacher: "rounds/1/debrief"}

    def show_a_board():
        return {one.get(f"rooms/{room.code}/{to}").has("table.board") for one, to in doors.items()}

    assert show_a_board() == {False}
    room.teacher.press("#close-homework", on=room.round_page(1))
    assert show_a_board() == {True}


@pytest.mark.parametrize(
    ("fields", "reason"),
    [
        ({"days": "91"}, "from 1 to 90"),
        ({"days": "1.5"}, "from 1 to 90"),
        ({"kind": "puzzles", "length": "101"}, "from 1 to 100 puzzles"),
        ({"kind": "puzzles", "length": ""}, "from 1 to 100 puzzles"),
    ],
)
def test_a_bad_setting_is_named_and_starts_nothing(room, fields, reason):
    page = room.press("#start-round", **fields)
    assert reason in page.alert
    assert page.has("details[open]")
    assert not page.has("#end-round")


def test_it_stays_open_beside_a_lesson_and_each_press_goes_to_its_own_round(room):
    (ana,) = room.race("Ana")
    at_home = ana.press("#begin")
    assert not at_home.has("#homework")
    room.start()
    assert ana.get(at_home.one("iframe")["src"]).text("#go-on").startswith("Round 2 has started")
    in_class = ana.press("#go-on")
    assert in_class.text("h1") == "Round 2 Ana"

    assert ana.flag(1, 3, on=at_home).text("h1") == "Round 1 Ana"
    assert ana.flag(5, 3, on=in_class).showing("F") == [(5, 3)]
    room.press("#end-round")
    assert ana.press("#homework", on=ana.reload()).showing("F") == [(1, 3)]
    assert not ana.win().has("#homework")
    assert room.marks == {"Ana": ["100"]}


def test_it_is_due_at_the_end_of_the_day_in_the_class_s_zone(room, clock):
    clock.now = datetime(2030, 3, 1, 23, 30, tzinfo=UTC).timestamp()  # The 2nd, in Taipei.
    room.setting("#class", zone="Asia/Taipei")
    on_time, late = room.race("On time", "Late")
    assert on_time.page.text("#deadline") == "Due on Tue, Mar 5 at 23:59 (Asia/Taipei)."
    for pupil, minute in ((on_time, (15, 59)), (late, (16, 0))):
        clock.now = datetime(2030, 3, 5, *minute, tzinfo=UTC).timestamp()
        pupil.press("#begin")
        pupil.win()
    assert room.press("#marks").texts("[data-mark]") == ["100", "100 Late"]
    assert (on_time.reload().has("#review"), late.page.has("#review")) == (True, True)

    room.teacher.press("#change-due", on=room.round_page(1))
    assert "Give a date from 2030-03-02" in room.teacher.press("#due-date", due="soon").alert
    room.teacher.press("#due-date", due="2030-03-06")
    assert room.press("#marks").texts("[data-mark]") == ["100", "100"]


@pytest.mark.parametrize("closed_by", ["her", "the clock"])
def test_closed_homework_can_be_opened_again(room, clock, closed_by):
    (ana,) = room.race("Ana")
    if closed_by == "her":
        room.teacher.press("#close-homework", on=room.round_page(1))
    else:
        clock.wait(33 * DAY)
    assert ana.reload().text("#result h2") == "You did not do this homework."
    assert not ana.page.has("#rank")
    room.teacher.press("#change-due", on=room.round_page(1))
    room.teacher.press("#due-date")
    ana.press("#begin", on=ana.reload())
    assert ana.win().text("#mark") == "100"


def test_timed_homework_reads_the_same_on_every_page_and_sheet(school, clock):
    room = school.room(days="3", minutes="5")
    (ana,) = room.race("Ana")
    ana.press("#begin")
    ana.click(1, 4)
    clock.wait(DAY)
    room.pupil("From home")
    assert room.host_page.texts("#pupils .outcome") == ["unfinished", "not started"]
    assert "Joined late" not in room.host_page.text("#pupils")
    assert [row[3:8:4] for row in rows_of(room)[1:]] == [
        ["unfinished", "no"],
        ["not started", "no"],
    ]
    assert not room.press("#export").content.count(b"playing")


def test_a_pupil_who_starts_just_before_it_is_due_gets_the_whole_limit(school, clock):
    room = school.room(days="1", minutes="30")
    clock.now = datetime(2030, 3, 1, 12, tzinfo=UTC).timestamp()
    room.setting("#class", zone="UTC")
    (ana,) = room.race("Ana")
    clock.now = datetime(2030, 3, 2, 23, 55, tzinfo=UTC).timestamp()
    assert "you have 30:00" in ana.reload().text()
    ana.press("#begin")
    clock.wait(29 * 60)
    assert ana.click(1, 4).text("#clock") == "1:00"


def test_it_keeps_its_date_when_she_corrects_the_time_zone(room, clock):
    clock.now = datetime(2030, 3, 1, 12, tzinfo=UTC).timestamp()
    room.setting("#class", zone="UTC")
    (ana,) = room.race("Ana")
    room.setting("#class", zone="America/New_York")
    assert ana.reload().text("#deadline") == "Due on Mon, Mar 4 at 23:59 (America/New York)."


def test_the_report_calls_it_done_only_when_her_page_does(room, clock):
    def figures():
        hers = room.host_page.text("#open-homework b")
        return hers, ana.get(f"rooms/{room.code}/report").texts(".figures li")[1]

    (ana,) = room.race("Ana")
    ana.press("#begin")
    ana.click(1, 4)
    assert figures() == ("0/1", "Homework done 0/0")
    clock.wait(5 * DAY)
    assert figures() == ("0/1", "Homework done 0/1")
    ana.get(f"rooms/{room.code}")
    ana.win()
    assert figures() == ("1/1", "Homework done 1/1 Late: 1")
