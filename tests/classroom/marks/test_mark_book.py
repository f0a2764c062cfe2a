"""What counts in the marks, and how she puts it right."""

from io import BytesIO

import pytest
from openpyxl import load_workbook

from tests.classroom.marks.downloads import rows_of
from tests.course.pupil import answer, position_on, solve

DAY = 24 * 60 * 60


@pytest.fixture
def room(school):
    return school.room(pupils="Ann\nBo")


@pytest.fixture
def ann(room):
    return room.with_card("Ann")


def set_homework(room, length=4):
    room.start(kind="puzzles", days="7", length=length, pinned="y", skill="safe")


def do(pupil, room, *rights):
    if pupil.get(f"rooms/{room.code}").has("#begin"):
        pupil.press("#begin")
    seen = []
    for is_right in rights:
        seen.append(position_on(pupil.page))
        solve(pupil, is_right)
    return seen


def means(room):
    """The means on her page, once the reports and the workbook are seen to agree."""
    page = room.press("#marks")
    shown = [cell["data-mean"] for cell in page.soup.select("td[data-mean]")]
    sheet = load_workbook(BytesIO(room.teacher.press("#export-xlsx", on=page).content)).active
    assert ["" if row[-1] is None else str(row[-1]) for row in list(sheet.values)[1:]] == shown
    links = page.soup.select("table#marks tbody a")
    reported = [room.teacher.get(link["href"]).text("#report .mean") for link in links]
    assert reported == [mean or "–" for mean in shown]
    return shown


def mark_page(room, name, number=1):
    row = f"#pupils tr:contains('{name}') .mark a"
    return room.teacher.press(row, on=room.round_page(number))


def test_practice_gives_no_mark_until_she_counts_it(room, ann):
    room.start(ann, kind="puzzles")
    solve(ann)
    room.press("#end-round")
    assert (room.marks, means(room)) == ({"Ann": [], "Bo": []}, ["", ""])
    assert not ann.get(f"rooms/{room.code}").has("#mark")
    room.press("#count-round")
    assert (room.marks, means(room)) == ({"Ann": ["100"], "Bo": ["absent"]}, ["100", ""])
    room.press("#leave-out")
    assert room.marks == {"Ann": [], "Bo": []}


def test_homework_is_open_and_then_missing_work_never_beats_attempted_work(room, ann, clock):
    set_homework(room)
    do(ann, room, True)
    assert (room.marks, means(room)) == ({"Ann": ["open"], "Bo": ["open"]}, ["", ""])
    clock.wait(9 * DAY)
    assert (room.marks, means(room)) == ({"Ann": ["25"], "Bo": ["missing"]}, ["25", "0"])
    do(room.with_card("Bo"), room, True, True, False, False)
    assert room.press("#marks").texts("[data-mark]") == ["25", "50 Late"]
    sheet = load_workbook(BytesIO(room.press("#export-xlsx").content)).active
    assert ["Late" in sheet[cell].number_format for cell in ("B2", "B3")] == [False, True]


def test_a_round_that_nobody_played_and_homework_set_by_mistake_leave_no_trace(room, ann, clock):
    room.start()
    room.press("#end-round")
    room.press("#count-round")
    set_homework(room)
    room.teacher.press("#close-homework", on=room.round_page(2))
    clock.wait(9 * DAY)
    assert room.marks == {"Ann": [], "Bo": []}
    assert ann.get(f"rooms/{room.code}/report").text(".attendance") == "0/0"
    assert {row[-2] for row in rows_of(room)[1:]} == {""}


def test_homework_that_nobody_did_stays_missing_once_it_has_closed(room, clock):
    set_homework(room)
    clock.wait(60 * DAY)
    assert room.marks == {"Ann": ["missing"], "Bo": ["missing"]}
    assert room.round_page(1).texts("#pupils .outcome") == ["not started"] * 2


def test_nobody_is_charged_for_a_time_when_they_were_not_in_the_class(school, clock):
    room = school.room()
    for name in ("Left", "Back"):
        room.pupil(name)
    set_homework(room)
    for name in ("Left", "Back"):
        room.teacher.press("#withdraw", on=room.page_about(name))
    room.teacher.press("#readmit", on=room.page_about("Back"))
    clock.wait(9 * DAY)
    room.pupil("New")
    shown = room.press("#marks").texts("[data-mark]")
    assert shown == ["not in the class", "missing", "not in the class"]
    assert means(room) == ["", "0", ""]


def test_work_that_was_missing_before_a_pupil_left_is_in_its_round_and_the_csv(room, clock):
    set_homework(room)
    clock.wait(9 * DAY)
    room.teacher.press("#withdraw", on=room.page_about("Bo"))
    assert room.marks["Bo"] == ["missing"]
    assert mark_page(room, "Bo").text("#mark") == "missing"
    assert [row[-2] for row in rows_of(room)[1:]] == ["missing", "missing"]


def test_homework_whose_date_moves_is_for_those_who_are_in_the_class_now(room, clock):
    set_homework(room)
    clock.wait(9 * DAY)
    room.teacher.press("#withdraw", on=room.page_about("Bo"))
    room.teacher.press("form:has([name=pupils])", pupils="New")
    page = room.teacher.press("#change-due", on=room.round_page(1))
    room.teacher.press("form:has(#due)", due=page.one("#due")["max"])
    assert room.marks == {"Ann": ["open"], "Bo": ["excused"], "New": ["open"]}
    clock.wait(200 * DAY)
    assert means(room) == ["0", "", "0"]


def test_a_pupil_who_is_taken_back_too_late_for_homework_can_be_given_a_date(room, clock):
    set_homework(room)
    room.teacher.press("#withdraw", on=room.page_about("Bo"))
    clock.wait(9 * DAY)
    room.teacher.press("#readmit", on=room.page_about("Bo"))
    assert means(room) == ["0", ""]
    page = mark_page(room, "Bo")
    room.teacher.press("#later-date", due=page.one("#due")["max"])
    assert room.marks == {"Ann": ["missing"], "Bo": ["open"]}


@pytest.mark.parametrize("days_later", [0, 9, 60])
def test_another_go_at_closed_homework_opens_it_for_nobody_else(room, ann, clock, days_later):
    bo = room.with_card("Bo")
    set_homework(room, length=2)
    do(ann, room, False, False)
    do(bo, room, True)
    left_open = bo.page
    room.teacher.press("#close-homework", on=room.round_page(1))
    clock.wait(days_later * DAY)
    room.teacher.press("#another-go", on=mark_page(room, "Ann"))
    room.teacher.press("#confirm")
    room.teacher.press("form:has([name=pupils])", on=room.press("#roster"), pupils="New")
    said = answer(bo, on=left_open).text("#deadline")
    assert "is closed" in said
    assert ("was due on" in said) == (days_later > 7)
    assert room.marks == {"Ann": ["open"], "Bo": ["50"], "New": ["excused"]}
    do(ann, room, True, True)
    assert means(room) == ["100", "50", ""]
    clock.wait(60 * DAY)
    assert not room.host_page.has("#open-homework li")


def test_excused_homework_is_not_on_the_pupils_list(room, ann):
    set_homework(room)
    room.start()
    room.press("#end-round")
    assert ann.reload().has("#due")
    room.teacher.press("#excuse", on=mark_page(room, "Ann"))
    assert not ann.reload().has("#due")


def test_she_excuses_a_mark_and_counts_it_again(room, clock):
    set_homework(room)
    clock.wait(9 * DAY)
    room.teacher.press("#excuse", on=mark_page(room, "Bo"))
    assert (room.marks["Bo"], means(room)) == (["excused"], ["0", ""])
    room.teacher.press("#count-mark", on=mark_page(room, "Bo"))
    assert room.marks["Bo"] == ["missing"]


def test_a_later_date_is_for_one_pupil(room, ann, clock):
    set_homework(room, length=1)
    clock.wait(40 * DAY)
    page = mark_page(room, "Ann")
    assert "Give a date" in room.teacher.press("#later-date", on=page, due="2001-01-01").alert
    room.teacher.press("#later-date", on=page, due=page.one("#due")["max"])
    assert room.marks == {"Ann": ["open"], "Bo": ["missing"]}
    assert ann.get(f"rooms/{room.code}").text("#deadline").startswith("Due on")
    do(ann, room, True)
    assert room.press("#marks").texts("[data-mark]") == ["100", "missing"]


def test_another_go_asks_first_has_other_puzzles_and_is_given_once(room, ann, clock):
    set_homework(room)
    first = do(ann, room, False, False, True, False)
    clock.wait(9 * DAY)
    question = room.teacher.press("#another-go", on=mark_page(room, "Ann"))
    assert "mark of 25" in question.text("#asking")
    assert room.marks["Ann"] == ["25"]
    room.teacher.press("#confirm", on=question)
    assert room.marks["Ann"] == ["open"]
    assert not set(do(ann, room, True, True, True, True)) & set(first)
    room.teacher.press("#confirm", on=question)
    assert room.press("#marks").texts("[data-mark]") == ["100", "missing"]


def test_she_renames_a_round_and_deletes_it(room, ann):
    set_homework(room, length=1)
    do(ann, room, True)
    room.teacher.press("#rename-round", on=room.round_page(1), title="<b>Week 1</b>")
    assert room.press("#marks").text("table#marks thead small") == "<b>Week 1</b>"
    question = room.teacher.press("#delete-round", on=room.round_page(1))
    assert "1 pupil" in question.text("#asking")
    room.teacher.press("#confirm", on=question)
    assert room.marks == {"Ann": [], "Bo": []}
    set_homework(room)
    room.teacher.press("#confirm", on=question)
    assert room.marks == {"Ann": ["open"], "Bo": ["open"]}


@pytest.mark.parametrize("by_its_link", [True, False])
def test_homework_inherits_no_time_limit_and_its_card_names_any_that_it_has(room, by_its_link):
    room.start(minutes="2")
    room.press("#end-round")
    if by_its_link:
        room.teacher.press("#start-round", on=room.press("#set-homework"))
    else:
        room.start(days="3")
    assert "minute" not in room.host_page.text("#open-homework li a")
    room.teacher.press("#start-round", on=room.press("#set-homework"), minutes="2")
    assert "2 minutes" in room.host_page.texts("#open-homework li a")[-1]


def test_a_round_that_she_ended_by_mistake_goes_on_with_its_time_and_points(school, clock):
    room = school.room(minutes="5", teams="2")
    ann, bo = room.race("Ann", "Bo")
    ann.win()
    clock.wait(60)
    room.press("#end-round")
    clock.wait(600)
    room.press("#reopen-round")
    assert bo.reload().text("#clock") == "4:00"
    bo.win()
    assert sorted(room.press("#end-round").texts("#teams .points")) == ["1.00", "2.00"]
    room.start()
    clock.wait(400)
    assert not room.host_page.has("#reopen-round")
