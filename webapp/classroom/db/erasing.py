"""Wiping what has been deleted from the disk.

SQLite zeroes a deleted row, but two kinds of copy remain. A row that once moved to another page
may have left its bytes behind, so the tables that hold names are written afresh. And the log holds
the pages as they were, so it is emptied. That must wait for any reader that began before the
deletion, and it waits in the background, where it holds up nobody.

A deleted room loses its code and its names at once. Its rounds can take seconds to delete, so they
go a few at a time, and other classes write in between.
"""

import logging
import os
import sqlite3
import threading
import time
from contextlib import closing
from math import inf

from webapp.classroom.db.database import LONGEST_WAIT, Database
from webapp.private_files import private_file

IS_DELETED = "code GLOB '-*'"  # Of a row in `rooms`.

_LONGEST_STEP, _BETWEEN_STEPS, _BETWEEN_TRIES = 0.01, 0.08, 0.2  # Seconds.
_FAILURE = "What was deleted could not yet be wiped from the disk."
_DELETED_ROOMS = f"SELECT id FROM rooms WHERE {IS_DELETED}"
_DELETE_ONE = """DELETE FROM {table} WHERE id =
                 (SELECT id FROM {table} WHERE room_id IN ({rooms}) LIMIT 1)"""
_TABLES_WITH_NAMES = """
    SELECT DISTINCT tables.name
    FROM sqlite_master AS tables, pragma_table_info(tables.name) AS columns
    WHERE tables.type = 'table' AND (columns.name LIKE '%name%' OR columns.name = 'title')
"""

_log = logging.getLogger(__name__)


class Eraser:
    def __init__(self, database: Database) -> None:
        self._database = database
        # While this file exists, there is wiping to do. Any process that sees it carries on, so
        # neither a crash nor the end of a command leaves the job undone. It is empty until the
        # names have been written afresh.
        self._reminder = database.path.with_name("rooms.erasing")
        self._is_waiting = threading.Lock()

    @property
    def is_done(self) -> bool:
        return not self._reminder.exists()

    def remind(self) -> None:
        """Note that there will be wiping to do. Call it under the write lock, before the commit."""
        with private_file(self._reminder).open("wb") as file:
            os.fsync(file.fileno())

    def wipe(self, seconds: float = inf) -> None:
        """Wipe what can be in about so many seconds, and leave the rest to the background."""
        deadline = time.monotonic() + seconds
        try:
            while self._step() and time.monotonic() < deadline:
                time.sleep(_BETWEEN_STEPS)
        except (sqlite3.Error, OSError):
            # The deletion itself is committed, so its request must not fail.
            _log.exception(_FAILURE)
        self.carry_on()

    def carry_on(self) -> None:
        """Finish in the background, if there is anything left to wipe."""
        if not self.is_done and self._is_waiting.acquire(blocking=False):
            threading.Thread(target=self._keep_trying, daemon=True).start()

    def wait(self) -> bool:
        """Give the background a moment to finish, and return whether everything is wiped."""
        deadline = time.monotonic() + LONGEST_WAIT
        while self._is_waiting.locked() and time.monotonic() < deadline:
            time.sleep(_BETWEEN_TRIES)
        return self.is_done

    def close(self) -> None:
        """Say so if the process ends before the wiping can."""
        if not self.wait():
            _log.warning(
                "Some of what was deleted is still on the disk. The game will wipe it when it is "
                "next used, and no other program is reading the database."
            )

    def _keep_trying(self) -> None:
        try:
            has_more = True
            while not self.is_done:
                time.sleep(_BETWEEN_STEPS if has_more else _BETWEEN_TRIES)
                has_more = self._step()
        except (sqlite3.Error, OSError):
            _log.exception(_FAILURE)
        finally:
            self._is_waiting.release()

    def _step(self) -> bool:
        """Take one short turn with the write lock. Return whether a deleted room has more to go."""
        with self._database.write_lock():
            if self.is_done:
                return False
            with closing(self._database.open_as_it_is()) as db:
                has_more = self._delete_some(db)
                if not self._reminder.stat().st_size:
                    _rewrite_names(db)
            if self._database.empty_log() and not has_more:
                self._reminder.unlink()
            else:
                self._reminder.write_text("The names have been written afresh.\n")
        return has_more

    def _delete_some(self, db: sqlite3.Connection) -> bool:
        # The file may have been deleted since the reminder was left.
        if not db.execute("SELECT 1 FROM sqlite_master WHERE name = 'rooms'").fetchone():
            return False
        deadline = time.monotonic() + _LONGEST_STEP
        db.execute("PRAGMA foreign_keys = ON")
        with db:
            db.execute("BEGIN IMMEDIATE")
            for table in ("rounds", "pupils"):
                while db.execute(_DELETE_ONE.format(table=table, rooms=_DELETED_ROOMS)).rowcount:
                    if time.monotonic() > deadline:
                        return True
            if db.execute(f"DELETE FROM rooms WHERE {IS_DELETED}").rowcount:
                self.remind()
        return False


def _rewrite_names(db: sqlite3.Connection) -> None:
    # VACUUM would do, but it would also copy every board while the pupils wait.
    db.execute("PRAGMA foreign_keys = OFF")  # Or emptying a table would delete from others.
    with db:
        db.execute("BEGIN IMMEDIATE")
        for (table,) in db.execute(_TABLES_WITH_NAMES).fetchall():
            db.execute(f"CREATE TEMP TABLE kept AS SELECT * FROM {table}")
            db.execute(f"DELETE FROM {table}")
            db.execute(f"INSERT INTO {table} SELECT * FROM kept")
            db.execute("DROP TABLE kept")
