"""A database that can be read but not written is not healthy."""

import resource
import sqlite3
from contextlib import closing

import pytest

from tests.classroom.school import connect_with
from tests.pages import AppVisitor, WebVisitor
from tests.servers import SERVE, Server
from webapp.classroom.db import database


@pytest.fixture
def app(make_app, monkeypatch):
    monkeypatch.setattr(database, "LONGEST_WAIT", 0.05)
    return make_app()


def health(app):
    return AppVisitor(app).get("healthz").status


def test_a_locked_database_fails_until_it_is_let_go(app, tmp_path, caplog):
    assert health(app) == 200
    with closing(sqlite3.connect(tmp_path / "rooms.sqlite3")) as other_program:
        other_program.execute("BEGIN IMMEDIATE")
        assert health(app) == 503
    assert "database is locked" in caplog.text
    assert health(app) == 200


def test_a_read_only_database_fails(app, caplog, monkeypatch):
    # File modes mean nothing to root, who may be running this.
    connect_with(app, "PRAGMA query_only = ON", monkeypatch)
    assert health(app) == 503
    assert "readonly database" in caplog.text


@pytest.mark.skipif(not hasattr(resource, "prlimit"), reason="it needs Linux")
def test_a_disk_that_takes_no_more_fails(tmp_path):
    with Server(tmp_path, SERVE) as server:
        assert WebVisitor(server.url).get("healthz").status == 200
        size = server.database.with_suffix(".sqlite3-wal").stat().st_size
        resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, (size, size))
        assert WebVisitor(server.url).get("healthz").status == 503
        assert "disk I/O error" in server.log
