"""What is kept is whole on the disk, and what is deleted is gone from it."""

import os
import resource
import signal
import socket
import sqlite3
import subprocess
import sys
from contextlib import closing
from random import Random

import pytest
from filelock import FileLock, Timeout

from tests.pages import AppVisitor, WebVisitor
from tests.platforms.command import run
from tests.servers import CHECKOUT, SERVE, Server, environment, wait_until
from webapp.classroom.db.connection import eraser, get_db, writing
from webapp.classroom.rooms.store import rooms

SERVERS = pytest.mark.parametrize("command", [None, SERVE], ids=["gunicorn", "minesweeper serve"])


def on_disk(folder):
    return b"".join(path.read_bytes() for path in folder.glob("rooms.sqlite3*"))


def room_with_zelda(visit):
    teacher = visit()
    code = teacher.open_room()
    visit().join(code, "Zelda")
    teacher.reload()
    return teacher, code


@pytest.mark.parametrize(
    ("command", "send", "order"),
    [
        (None, os.killpg, signal.SIGINT),
        (None, os.kill, signal.SIGTERM),
        (SERVE, os.killpg, signal.SIGINT),
        (SERVE, os.kill, signal.SIGTERM),
        (SERVE, os.kill, signal.SIGHUP),
    ],
    ids=["gunicorn, Ctrl-C", "gunicorn, systemd", "Ctrl-C", "systemd", "terminal closed"],
)
def test_a_stopped_server_leaves_one_whole_file(tmp_path, command, send, order):
    with Server(tmp_path, command) as server:
        room_with_zelda(lambda: WebVisitor(server.url))
        # gunicorn has to kill a worker that is still waiting for the rest of a request.
        with socket.create_connection(("127.0.0.1", server.port)) as stalled:
            stalled.sendall(b"GET / HT")
            WebVisitor(server.url).get("healthz")
            send(server.process.pid, order)
            assert server.process.wait(20) == 0
        assert list(server.database.parent.glob("rooms.sqlite3*")) == [server.database]
        assert b"Zelda" in server.database.read_bytes()
        assert "Traceback" not in server.log


def test_every_commit_and_checkpoint_is_flushed_and_holds_the_lock(make_app, tmp_path, monkeypatch):
    """Two at once could damage the file, before SQLite 3.51.3."""
    connect, held = sqlite3.connect, []

    def note_the_lock(statement):
        if statement.startswith(("COMMIT", "PRAGMA wal_checkpoint")):
            try:
                with FileLock(tmp_path / "rooms.lock", timeout=0):
                    held.append(False)
            except Timeout:
                held.append(True)

    def watched(*arguments, **options):
        db = connect(*arguments, **options)
        db.set_trace_callback(note_the_lock)
        return db

    monkeypatch.setattr(sqlite3, "connect", watched)
    app = make_app()
    teacher, code = room_with_zelda(lambda: AppVisitor(app))
    teacher.press("#start-round")
    teacher.post(f"rooms/{code}/delete")
    with app.app_context():
        settings = "synchronous", "fullfsync", "checkpoint_fullfsync"
        assert [get_db().execute(f"PRAGMA {name}").fetchone()[0] for name in settings] == [2, 1, 1]
    app.extensions["rooms"].settle()
    assert set(held) == {True}


def test_closing_makes_no_checkpoint_while_another_process_could_be_writing(make_app, tmp_path):
    one, other = make_app(), make_app()
    room_with_zelda(lambda: AppVisitor(one))
    AppVisitor(other).get("healthz")
    one.extensions["rooms"].close()
    assert b"Zelda" not in (tmp_path / "rooms.sqlite3").read_bytes()
    other.extensions["rooms"].close()
    assert b"Zelda" in (tmp_path / "rooms.sqlite3").read_bytes()


def test_a_connection_is_used_again_unless_its_file_has_been_replaced(make_app, tmp_path):
    rooms = make_app().extensions["rooms"]
    rooms.give_back(first := rooms.connect())
    assert rooms.connect() is first
    for path in tmp_path.glob("rooms.sqlite3*"):
        path.unlink()
    second = rooms.connect()
    rooms.give_back(first)
    assert rooms.connect() not in (first, second)


def test_a_deletion_beside_a_reader_is_wiped_when_the_reader_ends(tmp_path):
    with Server(tmp_path, SERVE) as server:
        teacher, code = room_with_zelda(lambda: WebVisitor(server.url))
        with closing(sqlite3.connect(server.database)) as reader:
            reader.executescript("BEGIN; SELECT * FROM pupils")
            assert teacher.post(f"rooms/{code}/delete").status == 200
            assert WebVisitor(server.url).open_room()
            assert (server.database.parent / "rooms.erasing").exists()
            reader.rollback()
            wait_until(lambda: not (server.database.parent / "rooms.erasing").exists())
            assert b"Zelda" not in on_disk(server.database.parent)


def test_wiping_that_a_crash_cut_short_is_finished_at_the_next_start(tmp_path):
    with Server(tmp_path, SERVE) as server:
        teacher, code = room_with_zelda(lambda: WebVisitor(server.url))
        with closing(sqlite3.connect(server.database)) as reader:
            reader.executescript("BEGIN; SELECT * FROM pupils")
            teacher.post(f"rooms/{code}/delete")
            server.kill()
            reader.rollback()
            server.start()
            wait_until(lambda: not (server.database.parent / "rooms.erasing").exists())
            assert b"Zelda" not in on_disk(server.database.parent)


def test_no_copy_remains_of_a_name_that_once_moved_to_another_page(make_app, tmp_path):
    rng = Random(1)
    rows = [
        (n % 20, f"Group{n % 20:02}-{rng.getrandbits(rng.randrange(20, 60))}") for n in range(3000)
    ]
    with make_app().app_context():
        with writing() as db:
            db.execute("CREATE TABLE lists (list, name UNIQUE)")
            db.executemany("INSERT OR IGNORE INTO lists VALUES (?, ?)", rows)
        for group in range(10):
            with writing(), writing(erases=True) as db:
                db.execute("DELETE FROM lists WHERE list = ?", [group])
            assert b"Group%02d" % group not in on_disk(tmp_path)
        kept = get_db().execute("SELECT * FROM lists")
        assert set(map(tuple, kept)) == {row for row in rows if row[0] >= 10}


def test_a_command_that_ends_before_the_reader_says_so_and_the_server_finishes(make_app, tmp_path):
    app = make_app()
    teacher, code = room_with_zelda(lambda: AppVisitor(app))
    with closing(sqlite3.connect(tmp_path / "rooms.sqlite3")) as reader:
        reader.executescript("BEGIN; SELECT * FROM pupils")
        deletion = run("rooms", "delete", code, "--yes", DATA_DIR=tmp_path)
    assert deletion.stdout == f"Class {code} is deleted, but not yet wiped from the disk.\n"
    assert "still on the disk" in deletion.stderr
    teacher.get("healthz")
    wait_until(lambda: not (tmp_path / "rooms.erasing").exists())
    assert b"Zelda" not in on_disk(tmp_path)


@pytest.mark.skipif(not hasattr(resource, "prlimit"), reason="it needs Linux")
@SERVERS
def test_a_download_from_a_full_disk_is_the_file_or_the_reason(tmp_path, command):
    with Server(tmp_path, command, WORKERS=1) as server:
        teacher, code = room_with_zelda(lambda: WebVisitor(server.url))
        teacher.press("#start-round")
        teacher.press("#end-round")
        for process in (server.process.pid, *server.workers):
            resource.prlimit(process, resource.RLIMIT_FSIZE, (1, 1))
        assert "disk is full" in teacher.get(f"rooms/{code}/results.xlsx").alert
        assert b"Zelda" in teacher.get(f"rooms/{code}/results.csv").content


KILLED_AFTER_THE_COMMIT = """
import os, sys
from webapp.classroom.db.erasing import Eraser
from webapp.cli import main
Eraser.wipe = lambda *_: os._exit(9)
main(sys.argv[1:])
"""


def test_a_crash_just_after_a_deletion_leaves_no_half_class_and_no_name(make_app, tmp_path):
    app = make_app()
    other = AppVisitor(app)
    other.open_room(pupils="Yusuf")
    teacher, code = room_with_zelda(lambda: AppVisitor(app))
    projector = teacher.page.link("#projector")
    teacher.press("#start-round")
    command = [sys.executable, "-c", KILLED_AFTER_THE_COMMIT, "rooms", "delete", code, "--yes"]
    crash = subprocess.run(command, cwd=CHECKOUT, env=environment(DATA_DIR=tmp_path), timeout=60)
    assert (crash.returncode, b"Zelda" in on_disk(tmp_path)) == (9, True)

    with FileLock(tmp_path / "rooms.lock", preserve_lock_file=True):  # It holds the eraser back.
        assert (teacher.reload().status, teacher.get(projector).status) == (403, 404)
    wait_until(lambda: not (tmp_path / "rooms.erasing").exists())
    assert b"Zelda" not in on_disk(tmp_path)
    with app.app_context():
        tables = "rooms", "pupils", "rounds", "results"
        counts = [get_db().execute(f"SELECT count(*) FROM {one}").fetchone()[0] for one in tables]
    assert counts == [1, 1, 0, 0]


def test_a_large_class_loses_its_names_at_once_and_its_rounds_bit_by_bit(make_app, tmp_path):
    app = make_app()
    teacher, code = room_with_zelda(lambda: AppVisitor(app))
    teacher.press("#start-round")
    with app.app_context():
        with writing() as db:
            db.executemany(
                """INSERT INTO rounds (room_id, number, rules, material, started_at, seen_at)
                   VALUES (1, ?, '', zeroblob(8000), 0, 0)""",
                [[number] for number in range(2, 2001)],
            )
            rooms.delete(db, rooms.with_code(db, code))
            eraser().remind()
        get_db().rollback()
        with closing(sqlite3.connect(tmp_path / "rooms.sqlite3")) as db:
            eraser().wipe(seconds=0)
            assert db.execute("SELECT count(*) FROM rounds").fetchone()[0] > 0
            assert b"Zelda" not in on_disk(tmp_path)
            wait_until(lambda: eraser().is_done)
            assert db.execute("SELECT count(*) FROM rounds").fetchone() == (0,)


def test_a_wipe_keeps_the_rest_where_foreign_keys_are_on_by_default(make_app, monkeypatch):
    connect = sqlite3.connect

    def with_foreign_keys(*arguments, **options):
        db = connect(*arguments, **options)
        db.execute("PRAGMA foreign_keys = ON")
        return db

    monkeypatch.setattr(sqlite3, "connect", with_foreign_keys)
    app = make_app()
    teacher, _code = room_with_zelda(lambda: AppVisitor(app))
    other, code = room_with_zelda(lambda: AppVisitor(app))
    other.post(f"rooms/{code}/delete")
    assert "Zelda" in teacher.reload().text()
