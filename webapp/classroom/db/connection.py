"""Each request's own connection, and the transactions in which it writes."""

import weakref
from collections.abc import Iterator
from contextlib import contextmanager
from sqlite3 import Connection

from flask import Flask, current_app, g

from webapp.classroom.db import in_use
from webapp.classroom.db.database import Database, os_errors_as_unusable
from webapp.classroom.db.erasing import Eraser

_LONGEST_WIPE = 1.0  # Seconds that a request spends on it.


def init_app(app: Flask) -> None:
    folder = app.config["DATA_DIR"]
    mark = in_use.share(folder)
    app.extensions["rooms"] = database = Database(folder)
    app.extensions["eraser"] = eraser = Eraser(database)
    eraser.carry_on()
    for part in (mark, database, eraser):
        weakref.finalize(app, part.close)  # These also run when the process ends, the last first.
    app.teardown_appcontext(_give_back_db)


def database() -> Database:
    rooms: Database = current_app.extensions["rooms"]
    return rooms


def eraser() -> Eraser:
    ours: Eraser = current_app.extensions["eraser"]
    return ours


def get_db() -> Connection:
    """Return this request's connection. All that it reads is from one moment, until it writes."""
    if "db" not in g:
        g.db = database().connect()
        eraser().carry_on()
    db: Connection = g.db
    if not db.in_transaction:
        db.execute("BEGIN")
    return db


@contextmanager
def writing(*, erases: bool = False) -> Iterator[Connection]:
    """Commit the block's changes together, or none if it raises.

    Read again inside the block whatever the change depends on. If it `erases`, what it deletes is
    then wiped from the disk. A block inside another is part of that one.
    """
    db = get_db()
    g.erases = erases or g.get("erases", False)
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
                if g.erases:
                    with os_errors_as_unusable():
                        eraser().remind()
        finally:
            g.is_writing = False
    if g.pop("erases"):
        eraser().wipe(_LONGEST_WIPE)
    db.execute("BEGIN")


def _give_back_db(_error: BaseException | None) -> None:
    if db := g.pop("db", None):
        database().give_back(db)
