"""The monitor's address, and the page for any request that finds the database unusable."""

import sqlite3

from flask import Blueprint
from flask.typing import ResponseReturnValue

from webapp.classroom.db.connection import writing
from webapp.classroom.db.failures import explain
from webapp.classroom.db.migrations import VERSION
from webapp.web.errors import error_page

blueprint = Blueprint("health", __name__)


@blueprint.get("/healthz")
def check() -> ResponseReturnValue:
    # A locked or read-only file, or a full disk, can still be read. So write what is there.
    with writing() as db:
        db.execute("SELECT count(*) FROM rooms JOIN pupils ON rooms.id = room_id").fetchone()
        db.execute(f"PRAGMA user_version = {VERSION}")
    return "ok\n", {"Content-Type": "text/plain"}


@blueprint.app_errorhandler(sqlite3.DatabaseError)
def _failure_page(error: sqlite3.DatabaseError) -> ResponseReturnValue:
    return error_page(explain(error), 503)
