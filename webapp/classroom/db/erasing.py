"""Wiping what has been deleted from the disk.

SQLite zeroes a deleted row, but two kinds of copy remain. A row that once moved to another page
may have left its bytes behind, so the tables that hold names are written afresh. And the log holds
the pages as they were, so it is emptied. That must wait for any reader that began before the
deletion, and it waits in the background, where it holds up nobody.
"""

import logging
import sqlite3
import threading
import time
from contextlib import closing

from webapp.classroom.db.database import LONGEST_WAIT, Database
from webapp.files import private_file

_BETWEEN_TRIES = 0.2  # Seconds.
_FAILURE = "What was deleted could not yet be wiped from the disk."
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
        # neither a crash nor the end of a command leaves the job undone.
        self._reminder = database.path.with_name("rooms.erasing")
        self._is_waiting = threading.Lock()

    @property
    def is_done(self) -> bool:
        return not self._reminder.exists()

    def wipe(self) -> None:
        """Wipe now whatever can be, and the rest as soon as the readers have gone."""
        try:
            with self._database.write_lock():
                private_file(self._reminder)
                self._rewrite_names()
            self._finish()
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
                "What was deleted is still on the disk, since another program is reading it. "
                "The game will wipe it when it is next used after that program has finished."
            )

    def _keep_trying(self) -> None:
        try:
            while not self.is_done:
                time.sleep(_BETWEEN_TRIES)
                self._finish()
        except (sqlite3.Error, OSError):
            _log.exception(_FAILURE)
        finally:
            self._is_waiting.release()

    def _finish(self) -> None:
        with self._database.write_lock():
            if self._database.empty_log():
                self._reminder.unlink(missing_ok=True)

    def _rewrite_names(self) -> None:
        # VACUUM would do, but it would also copy every board while the pupils wait. This
        # connection has foreign keys off, so emptying a table deletes from no other.
        with closing(self._database.open_as_it_is()) as db, db:
            db.execute("BEGIN IMMEDIATE")
            for (table,) in db.execute(_TABLES_WITH_NAMES).fetchall():
                db.execute(f"CREATE TEMP TABLE kept AS SELECT * FROM {table}")
                db.execute(f"DELETE FROM {table}")
                db.execute(f"INSERT INTO {table} SELECT * FROM kept")
                db.execute("DROP TABLE kept")
