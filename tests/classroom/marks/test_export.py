from codecs import BOM_UTF8
from io import BytesIO

import pytest
from openpyxl import load_workbook

from tests.classroom.marks.downloads import rows_of
from tests.course.pupil import solve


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
    assert [",".join(row[:20]) for row in rows_of(room)[:5]] == [
        "Round,Rank,Name,Result,Seconds with penalties,Mines hit,Cells cleared,Joined late,"
        "Points,Total points,Ranked by,Score,Exact seconds,Progress (%),Overall rank,"
        "Kind,Team,Proven moves,Guesses,Hints",
        "1,1,Zoë,finished,20,0,26,no,2,2,speed,26,20.0,100,1,race,,5,0,0",
        "1,2,美玲,out,,1,20,no,0,0,speed,20,,14,2,race,,1,1,0",
        "1,,Late,absent,,,,yes,,0,speed,,,,,race,,,,",
        "2,,Zoë,not started,,,,no,,2,speed,,,,1,race,,,,",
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


def test_the_workbook_has_numbers_as_numbers_names_as_text_and_the_teachers_language(room, clock):
    names = ["=1+1", "007", "http://x.example", "<r>&</r>"]
    first, *_ = room.race(*names)
    clock.wait(20.25)
    first.win()
    room.press("#end-round")
    room.press("#count-round")
    room.teacher.headers = {"Accept-Language": "fr"}

    book = load_workbook(BytesIO(room.press("#export-xlsx").content))

    assert book.sheetnames == ["Notes", "Techniques", "Manches", "Classement général"]
    assert [row[1] for row in book.active.values][1:] == [100, "absent", "absent", "absent"]
    assert list(book["Manches"].values)[1][3:10] == ("terminé", 100, None, 1, 26, 20.25, 1)
    for sheet in book:
        assert [(c.value, c.data_type, c.hyperlink) for c in sheet["A"][1:]] == [
            (n, "s", None) for n in names
        ]
    assert rows_of(room)[1][3:8:4] == ["finished", "no"]


def test_a_workbook_that_cannot_be_written_gives_the_reason(room, monkeypatch, tmp_path):
    monkeypatch.setattr("tempfile.tempdir", str(tmp_path / "missing"))
    assert "cannot be written" in room.press("#export-xlsx").alert


def test_both_files_have_each_pupils_team_guesses_hints_and_skills(school, clock):
    room = school.room(teams=2, coach="y")
    ana, _ = room.race("Ana", "Bo")
    ana.press("#hint")
    ana.click(1, 3)
    room.press("#end-round")
    room.start(ana, kind="puzzles")
    for is_right in (True, True, True, False):
        clock.wait(10)
        solve(ana, is_right)
    room.press("#end-round")

    book = load_workbook(BytesIO(room.press("#export-xlsx").content))

    headings, *rows = book["Rounds"].values
    race, puzzles = (dict(zip(headings, row, strict=True)) for row in rows if "Ana" in row)
    assert (race["Team"], race["How they worked"]) == (
        "Circles",
        "Sure moves 0, guesses 1, hints 1",
    )
    assert puzzles["How they worked"] == "Find the mines 3/3, Find safe cells 0/1"
    assert list(book["Skills"].values)[1][:4] == ("Ana", 100, 0, None)
    skills = ["Find the mines: right", "Find the mines: tried", "Find safe cells: tried"]
    headings, *rows = rows_of(room)
    ours = dict(zip(headings, rows[2], strict=True))
    assert [ours[name] for name in ("Name", "Kind", "Result", "Score", "Mines hit", *skills)] == [
        *("Ana", "puzzles", "played", "25", "", "3", "3", "1")
    ]


def test_every_screen_agrees_with_both_downloads(room, clock):
    pupils = {name: room.pupil(name) for name in ("Kofi", "Léa", "美玲", "Noor")}
    room.press("#show-everyone")
    for rules in ({}, {"on_mine": "out"}, {"rank_by": "care", "on_mine": "penalty"}):
        room.start(*pupils.values(), **rules)
        for place, pupil in enumerate(pupils.values()):
            clock.wait(3)
            pupil.hit_a_mine() if place in (1, 2) else pupil.win()
        host, shown = room.press("#end-round"), room.projector

    book = load_workbook(BytesIO(room.press("#export-xlsx").content))
    heads, *lines = rows_of(room)
    rows = [dict(zip(heads, line, strict=True)) for line in lines if line[0] == "3"]
    this_round = [[row[c] for c in ("Rank", "Name", "Score", "Points")] for row in rows]
    standing = sorted([row[c] for c in ("Overall rank", "Name", "Total points")] for row in rows)

    def columns(page, table, *names):
        cells = (page.texts(f"{table} tbody {name}") for name in names)
        return [[text.lstrip("+") for text in row] for row in zip(*cells, strict=True)]

    def sheet(title, *places):
        return [[str(row[place]) for place in places] for row in list(book[title].values)[1:]]

    parts = (".rank", "bdi", ".score", ".points")
    assert columns(host, "#pupils", *parts) == columns(shown, "#round", *parts)
    assert sorted(columns(shown, "#round", *parts)) == sorted(this_round)
    assert sheet("Rounds", 6, 0, 7, 9)[-4:] == this_round
    parts = (".rank", "bdi", ".points")
    assert columns(host, "#standing", *parts) == columns(shown, "#scoreboard", *parts)
    assert sorted(columns(host, "#standing", *parts)) == standing
    assert sorted(sheet("Standing", 1, 0, 2)) == standing
    for row in rows:
        page = pupils[row["Name"]].reload()
        figures = [page.text(f"#{name}").split("/")[0] for name in ("rank", "score")]
        assert figures == [row["Rank"], row["Score"]]
