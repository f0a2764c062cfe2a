"""A connection for each request, as in Flask's tutorial."""

import weakref
from collections.abc import Iterator
from contextlib import contextmanager
from sqlite3 import Connection

from flask import Flask, current_app, g

from webapp.classroom.db.database import Database


def init_app(app: Flask) -> None:
    app.extensions["rooms"] = database = Database(app.config["DATA_DIR"])
    weakref.finalize(app, database.close)  # This also runs when the process ends.
    app.teardown_appcontext(_close_db)


def database() -> Database:
    rooms: Database = current_app.extensions["rooms"]
    return rooms


def get_db() -> Connection:
    """Return this request's connection. All that it reads is from one moment, until it writes."""
    if "db" not in g:
        g.db = database().connect()
    db: Connection = g.db
    if not db.in_transaction:
        db.execute("BEGIN")
    return db


@contextmanager
def writing(*, erases: bool = False) -> Iterator[Connection]:
    """Commit the block's changes together, or none if it raises.

    Read again inside the block whatever the change depends on. If it `erases`, nothing that it
    deletes is left in SQLite's log. A block inside another is part of that one.
    """
    db = get_db()
    if g.get("is_writing"):
        yield db
        return
    db.rollback()
    with database().write_lock():
        g.is_writing = True
        try:
            with db:
                db.execute("BEGIN IMMEDIATE")
                yield db
        finally:
            g.is_writing = False
        if erases:
            db.execute("PRAGMA wal_checkpoint(TRUNCATE)")
    db.execute("BEGIN")


def _close_db(_error: BaseException | None) -> None:
    if db := g.pop("db", None):
        db.close()
