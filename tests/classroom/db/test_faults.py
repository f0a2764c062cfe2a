import shutil
import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest

from tests.classroom.school import School, connect_with
from tests.pages import AppVisitor
from webapp.classroom.db import database
from webapp.classroom.rounds.store import rounds


@pytest.fixture
def app(make_app, monkeypatch):
    monkeypatch.setattr(database, "LONGEST_WAIT", 0.05)
    return make_app()


@pytest.fixture
def other_program(tmp_path):
    with closing(sqlite3.connect(tmp_path / "rooms.sqlite3", isolation_level=None)) as db:
        yield db


def solo_play_goes_on(app):
    player = AppVisitor(app)
    player.start()
    return player.click(5, 5).state in ("playing", "won")


def test_a_locked_database_gives_a_clear_page_and_loses_nothing(app, room, other_program):
    (pupil,) = room.race("Bo")
    board = pupil.page
    other_program.execute("BEGIN IMMEDIATE")
    page = pupil.flag(1, 3)
    assert page.status == 503
    assert page.alert.startswith("The class database is locked or busy, so nothing was changed.")
    assert pupil.press("a:contains('Go back')").picture == board.picture
    assert solo_play_goes_on(app)

    other_program.execute("ROLLBACK")
    assert pupil.flag(1, 3).picture[0] == ".1F###"


def test_a_request_does_not_queue_for_ever_behind_another(app, room):
    page = room.host_page
    with app.extensions["rooms"].write_lock():
        assert room.teacher.press("#show-everyone", on=page).status == 503


def test_a_full_disk_gives_a_clear_page_and_damages_nothing(app, school, other_program):
    room = school.room(rows=50, columns=50, mines=300)
    pupils = [room.pupil() for _ in range(60)]
    # SQLite answers a write past this limit as it answers one to a full disk.
    with pytest.MonkeyPatch.context() as full_disk:
        connect_with(app, "PRAGMA max_page_count = 1", full_disk)
        assert room.press("#start-round").alert.startswith("The server's disk is full")
    app.extensions["rooms"].close()  # The limit stays with its connection.
    assert all(pupil.reload().has("#lobby") for pupil in pupils[:3])
    assert other_program.execute("PRAGMA integrity_check").fetchall() == [("ok",)]
    assert solo_play_goes_on(app)
    assert "Round 1 is running" in room.press("#start-round").text()


def test_a_file_that_is_no_database_is_left_alone(app, tmp_path):
    path = tmp_path / "rooms.sqlite3"
    path.write_text("Not a database. " * 100)
    assert AppVisitor(app).get("join").alert.startswith("The class database is damaged")
    assert path.read_text() == "Not a database. " * 100
    assert solo_play_goes_on(app)


def test_a_database_from_a_newer_release_is_left_alone(app, other_program, caplog):
    other_program.execute("PRAGMA user_version = 99")
    assert AppVisitor(app).get("join").status == 503
    assert "version 99 of the class database needs a newer release" in caplog.text
    assert other_program.execute("SELECT * FROM sqlite_schema").fetchall() == []


def test_workers_that_start_together_share_one_new_database(make_app):
    workers = [School(make_app()) for _ in range(6)]
    with ThreadPoolExecutor(len(workers)) as pool:
        rooms = list(pool.map(lambda school: school.room(level="starter"), workers))
    assert all(workers[0].visitor().join(room.code).has("#lobby") for room in rooms)


def test_a_truncated_database_is_called_damaged_and_fails_the_health_check(
    make_app, app, room, tmp_path, caplog
):
    room.race("Bo")
    room.remove("Bo")  # This empties the write-ahead log into the file.
    with (tmp_path / "rooms.sqlite3").open("r+b") as file:
        file.truncate(6000)
    assert AppVisitor(make_app()).get("join").alert.startswith("The class database is damaged")
    assert AppVisitor(app).get("healthz").status == 503
    assert "malformed" in caplog.text
    assert "Traceback" in caplog.text


def test_a_deleted_data_folder_is_called_missing(app, room, tmp_path):
    shutil.rmtree(tmp_path)
    for page in (room.host_page, AppVisitor(app).get("healthz")):
        assert (page.status, "data folder is missing" in page.alert) == (503, True)


def test_a_slip_in_our_sql_is_a_500_with_its_traceback(room, monkeypatch, caplog):
    monkeypatch.setattr(rounds, "latest", lambda db, _room: db.execute("SELECT slip"))
    assert room.host_page.status == 500
    assert "no such column: slip" in caplog.text
