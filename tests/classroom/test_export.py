import csv
from codecs import BOM_UTF8

import pytest


def rows_of(room):
    return list(csv.reader(room.press("#export").content.decode("utf-8-sig").splitlines()))


def test_the_results_have_a_row_for_each_pupil_in_each_round(school, clock):
    room = school.room(on_mine="out")
    zoe, mei = room.race("Zoë", "美玲")
    clock.wait(20)
    zoe.win()
    mei.click(1, 3)
    mei.click(1, 4)
    room.pupil("Late")
    room.press("#end-round")
    room.start()
    assert [",".join(row) for row in rows_of(room)[:5]] == [
        "Round,Rank,Name,Result,Seconds with penalties,Mines hit,Cells cleared,Joined late,"
        "Points,Total points",
        "1,1,Zoë,finished,20,0,26,no,3,3",
        "1,2,美玲,out,,1,20,no,1,1",
        "1,3,Late,unfinished,,0,19,yes,0,0",
        "2,1,Zoë,playing,,0,19,no,,3",
    ]


def test_a_spreadsheet_is_told_that_it_is_utf_8(room):
    page = room.press("#export")
    assert page.content.startswith(BOM_UTF8)
    assert page.headers["Content-Type"] == "text/csv; charset=utf-8"
    assert page.headers["Content-Disposition"].endswith(f"filename=minesweeper-{room.code}.csv")


@pytest.mark.parametrize(
    ("name", "written"),
    [
        ("=1+1", "'=1+1"),
        ("+1", "'+1"),
        ("-1", "'-1"),
        ("@SUM(A1)", "'@SUM(A1)"),
        ("＝1+1", "'=1+1"),
        ("\t=1", "'=1"),
        ("Bo;=1+1", "Bo;'=1+1"),
        ('Bo, "Jean-Luc"', 'Bo, "Jean-Luc"'),
    ],
)
def test_no_name_runs_as_a_formula(room, name, written):
    room.race(name)
    assert rows_of(room)[1][2] == written
