"""A class's file may be anybody's, and is refused when it is not what it should be."""

import gzip
from contextlib import closing
from random import Random

import pytest

from tests.classroom.saving.files import (
    SAMPLE,
    file_of,
    lines_in,
    load,
    saved,
    with_a_class,
)
from tests.classroom.school import School
from webapp import create_app
from webapp.classroom import limits
from webapp.classroom.saving.tables import TABLES
from webapp.game.packing import unpack_board


@pytest.fixture(scope="module")
def untouched(tmp_path_factory):
    """One such server for all the files that it refuses."""
    return with_a_class(create_app({"DATA_DIR": tmp_path_factory.mktemp("untouched")}))


def rows_in(school):
    with closing(school.app.extensions["rooms"].connect()) as db:
        return {
            table: db.execute(f"SELECT count(*) FROM {table}").fetchone()[0]
            for table in ("rooms", "sets", *TABLES)
        }


def line_of(table, lines):
    return next(line for line in lines if line.get("table") == table)


def with_value(table, column, value):
    def change(file):
        lines = lines_in(file)
        line = line_of(table, lines)
        line["rows"][-1][line["columns"].index(column)] = value
        return file_of(lines)

    return change


def without(table):
    return lambda file: file_of(line for line in lines_in(file) if line.get("table") != table)


def with_next_rules(rules):
    def change(file):
        head, *rest = lines_in(file)
        head["class"]["next_rules"] = rules
        return file_of([head, *rest])

    return change


def with_a_slip_on_an_open_cell(file):
    lines = lines_in(file)
    slips = line_of("slips", lines)
    slip = dict(zip(slips["columns"], slips["rows"][0], strict=True))
    board = unpack_board(bytes.fromhex(slip["board"]))
    slip["row_number"], slip["column_number"] = board.size.grid.first(board.opened)
    slips["rows"] = [list(slip.values())]
    return file_of(lines)


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        (lambda file: file[:-20], "damaged"),
        (lambda file: file[:200] + b"x" + file[201:], "damaged"),
        (lambda _file: b"Ann\nBo", "not a saved class"),
        (lambda file: file + Random(1).randbytes(2_000_000), "damaged"),
        (lambda _file: gzip.compress(b"Ann"), "not a saved class"),
        (lambda _file: gzip.compress(bytes(50_000_000)), "far more than any class"),
        (lambda file: file_of([lines_in(file)[0], *range(6000)]), "far more than any class"),
        (lambda _file: bytes(limits.LARGEST_CLASS_FILE + 100_000), "16 MB at most"),
        (lambda file: file_of([lines_in(file)[0] | {"version": 2}]), "newer version"),
        (
            lambda file: file_of(
                [*lines_in(file), {"table": "teachers", "columns": [], "rows": []}]
            ),
            "damaged",
        ),
        (with_value("results", "pupil_id", 99), "damaged"),
        (with_value("pupils", "private_code", "CFHJKM"), "damaged"),
        (with_value("rounds", "started_at", 1e300), "damaged"),
        (with_value("races", "board", "00"), "damaged"),
        (with_value("rounds", "material", "ff"), "damaged"),
        (with_value("lessons", "trail", "1"), "damaged"),
        (with_value("rounds", "rules", '{"kind": "puzzles", "teams": "x"}'), "damaged"),
        (lambda file: file_of([*lines_in(file), lines_in(file)[1]]), "damaged"),
        (without("races"), "damaged"),
        (without("answers"), "damaged"),
        *((with_value("slips", "row_number", row), "damaged") for row in (0, 99, 2**32)),
        (with_a_slip_on_an_open_cell, "damaged"),
        (with_value("results", "activity", '{"recent": 1}'), "damaged"),
        (with_next_rules('{"kind": "puzzles", "on_mine": "x"}'), "damaged"),
        (with_next_rules('{"kind": "puzzles", "size": {"rows": 1}}'), "damaged"),
        (lambda _file: b"", "not a saved class"),
    ],
)
def test_a_bad_file_is_refused_with_its_cause_and_changes_nothing(untouched, change, cause):
    before = rows_in(untouched)

    assert cause in load(untouched.visitor(), change(SAMPLE.read_bytes())).alert
    assert untouched.app.extensions["eraser"].wait()
    assert rows_in(untouched) == before


@pytest.mark.audit
def test_no_changed_value_breaks_the_loading(make_app):
    file, rng, teacher = SAMPLE.read_bytes(), Random(1), with_a_class(make_app()).visitor()
    for _ in range(40):
        lines = lines_in(file)
        row = rng.choice(rng.choice([line for line in lines if "rows" in line])["rows"])
        row[rng.randrange(len(row))] = rng.choice([None, -1, 2**70, "", "{}", "[1]", [], "\ud800"])

        assert load(teacher, file_of(lines), replace="y").status in (200, 422)


def test_a_shared_board_and_a_debrief_are_checked_too(make_app, untouched):
    room = School(make_app()).room()
    ann, bo = room.race("Ann", "Bo")
    bo.hit_a_mine()
    room.press("#end-round")
    room.teacher.get(f"rooms/{room.code}/rounds/1/debrief")
    room.start(ann, bo, kind="together")
    file = saved(room)

    for change in (
        without("hands"),
        without("shared_boards"),
        with_value("hands", "touched", "x"),
        with_value("questions", "pitfall_row", 99),
    ):
        assert "damaged" in load(untouched.visitor(), change(file)).alert
    assert load(room.teacher, file, replace="y").text("#room-code") == room.code


def test_odd_numbers_that_load_do_not_stop_her_pages(make_app):
    file = with_value("rounds", "day", 2**32)(SAMPLE.read_bytes())
    lines, teacher = lines_in(file), School(make_app()).visitor()
    results = line_of("results", lines)
    for row in results["rows"]:
        row[results["columns"].index("activity")] = "{}"

    code = load(teacher, file_of(lines)).text("#room-code")

    assert b"Ann" in teacher.get(f"rooms/{code}/results.csv").content
    assert "Ann" in teacher.get(f"rooms/{code}/rounds/1").text()


def test_a_row_that_names_no_round_is_not_given_to_another_class(untouched):
    debrief = {"table": "debriefs", "columns": ["seen_at", "was_played", "lacking"]}
    lines = [lines_in(SAMPLE.read_bytes())[0], debrief | {"rows": [[0, 1, 0]]}]

    assert "damaged" in load(untouched.visitor(), file_of(lines)).alert
