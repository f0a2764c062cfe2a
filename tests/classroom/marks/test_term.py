"""A whole term with a moved clock. Her pages, the reports and the workbook must agree."""

from datetime import datetime
from io import BytesIO
from zoneinfo import ZoneInfo

import pytest
from openpyxl import load_workbook

from tests.classroom.marks.downloads import rows_of
from tests.course.pupil import solve

# Summer time begins in the fortnight's break.
LESSONS = [(3, 12), (3, 19), (3, 26), (4, 16), (4, 23), (4, 30)]
A = "absent"
MARKS = {
    "Ann": ["100", "100", "100", "100", "100", "100", "100"],
    "Bo": ["75", A, "75", "50", "50", "75", "100"],
    "Cy": ["100", "0", A, "excused", A, A, A],
}


@pytest.fixture
def app(make_app):
    return make_app()


def test_six_lessons_a_break_an_absence_late_homework_a_withdrawal_and_a_restart(
    school, make_app, clock
):
    def at(month, day, hour, minute=0):
        paris = ZoneInfo("Europe/Paris")
        clock.now = datetime(2030, month, day, hour, minute, tzinfo=paris).timestamp()

    def race(*here):
        room.start(*here, kind="race")
        bo.hit_a_mine()
        for pupil in here:
            pupil.win()
        room.press("#end-round")
        room.press("#count-round")

    def puzzles(answers):
        room.start(*answers, kind="puzzles", pinned="y")
        for pupil, rights in answers.items():
            for is_right in rights:
                solve(pupil, is_right)
        room.press("#end-round")
        room.press("#count-round")

    at(*LESSONS[0], 9)
    room = school.room(title="7B", pupils="Ann\nBo\nCy")
    room.setting("#class", zone="Europe/Paris")
    ann, bo, cy = map(room.with_card, MARKS)
    race(ann, bo, cy)
    at(*LESSONS[1], 9)
    puzzles({ann: [True, True], cy: [False]})
    room.teacher.press("#withdraw", on=room.page_about("Cy"))
    at(*LESSONS[2], 9)
    race(ann, bo)
    room.start(kind="puzzles", days="7", length="2", pinned="y")
    for pupil, moment, rights in ((ann, (2, 23, 50), (1, 1)), (bo, (3, 0, 10), (1, 0))):
        at(4, *moment)
        pupil.press("#begin", on=pupil.reload())
        for is_right in rights:
            solve(pupil, is_right)

    school.app = make_app()
    for visitor in (room.teacher, ann, bo):
        cookie, visitor.client = visitor.cookie, school.app.test_client()
        visitor.cookie = cookie
        visitor.get(f"rooms/{room.code}")
    at(*LESSONS[3], 9)
    puzzles({ann: [True], bo: [False, True]})
    at(*LESSONS[4], 9)
    race(ann, bo)
    at(*LESSONS[5], 9)
    puzzles({ann: [True], bo: [True, True]})

    assert room.marks == MARKS
    table = room.press("#marks")
    assert table.texts("table#marks thead a")[2:5] == ["Mar 26", "Mar 26", "Apr 16"]
    assert table.texts("[data-mark]:has(small)") == ["50 Late"]
    assert table.texts("table#marks .mean") == ["100", "71", "50"]
    assert table.texts("#skills td[class]") == ["● 6/6", "◐ 4/6", "○ 0/1"]

    sheet = load_workbook(BytesIO(room.press("#export-xlsx").content)).active
    written = {name: list(map(str, marks)) for name, *marks in sheet.values}
    assert written["Bo"] == [*MARKS["Bo"], "71"]
    assert written["Cy"] == ["100", "0", *["not in the class"] * 5, "50"]
    assert [row[37] for row in rows_of(room) if row[2] == "Bo"] == MARKS["Bo"]

    hers = room.teacher.press("table#marks a:contains('Bo')", on=table)
    his = bo.press("#my-report", on=bo.reload())
    assert hers.text("#report") == his.text("#report")
    assert [td["data-mark"] for td in his.soup.select("[data-mark]")] == MARKS["Bo"][::-1]
    assert his.texts(".figures li") == [
        *("Lessons attended 5/6", "Homework done 1/1 Late: 1", "Mean mark 71")
    ]
    assert (his.text(".next a"), len(his.soup.select(".charts circle"))) == ("Find the mines", 3)
    assert b"Ann" not in hers.content + his.content
    assert room.teacher.press("#reports", on=table).texts(".report h2 > bdi") == ["Ann", "Bo"]
    # She can also open the round that he missed, to excuse it.
    for visitor, report, count in ((room.teacher, hers, 7), (bo, his, 6)):
        opened = [visitor.get(link["href"]) for link in report.soup.select(".tasks a")]
        assert [page.has("#judged, #answers") for page in opened] == [True] * count
    assert room.standings == ["1 Bo 1", "2 Ann 0"]
