"""Connections and transactions. The file is first opened when a room is first needed."""

import logging
import sqlite3
import time
from collections.abc import Iterator
from contextlib import AbstractContextManager, ExitStack, contextmanager, suppress
from pathlib import Path
from threading import Lock

from webapp.classroom.store.schema import migrate
from webapp.web.errors import RequestRefused
from webapp.words.language import _, sentences

LONGEST_WAIT = 3.0  # Seconds.

_log = logging.getLogger(__name__)


class Database:
    """A worker's threads share two connections, where one each would cost memory and files."""

    def __init__(self, path: Path) -> None:
        self._reader = _SharedConnection(path, "BEGIN")
        # Taking the write lock before the first read is what keeps simultaneous changes.
        self._writer = _SharedConnection(path, "BEGIN IMMEDIATE")

    def reading(self) -> AbstractContextManager[sqlite3.Connection]:
        return self._reader.transaction()

    def writing(self) -> AbstractContextManager[sqlite3.Connection]:
        """It commits at the end of the block, unless that raises."""
        return self._writer.transaction()

    def erasing(self) -> AbstractContextManager[sqlite3.Connection]:
        """Like `writing`, but what it deletes does not linger in the write-ahead log."""
        return self._writer.transaction(then_empty_log=True)


class _SharedConnection:
    def __init__(self, path: Path, begin: str) -> None:
        self._path = path
        self._begin = begin
        self._lock = Lock()
        self._db: sqlite3.Connection | None = None

    @contextmanager
    def transaction(self, *, then_empty_log: bool = False) -> Iterator[sqlite3.Connection]:
        if not self._lock.acquire(timeout=LONGEST_WAIT):
            raise _unavailable(sqlite3.SQLITE_BUSY)
        try:
            self._db = db = self._db or _connect(self._path)
            with db:
                db.execute(self._begin)
                yield db
            if then_empty_log:
                with suppress(sqlite3.OperationalError):  # The change itself is made.
                    db.execute("PRAGMA wal_checkpoint(TRUNCATE)")
        except (sqlite3.DatabaseError, OSError) as error:
            _log.error("The room database failed: %s", error)
            raise _unavailable(_primary_code(error)) from error
        finally:
            self._lock.release()


def _connect(path: Path) -> sqlite3.Connection:
    path.touch(mode=0o600)
    db = sqlite3.connect(path, LONGEST_WAIT, isolation_level=None, check_same_thread=False)
    with ExitStack() as on_failure:
        on_failure.callback(db.close)
        db.row_factory = sqlite3.Row
        _use_write_ahead_log(db)
        # A commit survives the death of the server. docs/architecture.md weighs this choice.
        db.execute("PRAGMA synchronous = NORMAL")
        db.execute("PRAGMA foreign_keys = ON")
        db.execute("PRAGMA secure_delete = ON")
        migrate(db)
        on_failure.pop_all()
    return db


def _use_write_ahead_log(db: sqlite3.Connection) -> None:
    """When two workers make a new database at once, this fails without waiting its turn."""
    deadline = time.monotonic() + LONGEST_WAIT
    while True:
        try:
            db.execute("PRAGMA journal_mode = WAL")
            return
        except sqlite3.OperationalError as error:
            if _primary_code(error) != sqlite3.SQLITE_BUSY or time.monotonic() > deadline:
                raise
            time.sleep(0.01)


def _primary_code(error: Exception) -> int:
    return getattr(error, "sqlite_errorcode", 0) & 0xFF


def _unavailable(code: int) -> RequestRefused:
    reasons = {
        sqlite3.SQLITE_BUSY: _("The room database is locked or busy, so nothing was changed."),
        sqlite3.SQLITE_FULL: _("The server's disk is full, so nothing was changed."),
    }
    reason = reasons.get(
        code, _("The room database cannot be read or written. The server's disk may be full.")
    )
    return RequestRefused(
        sentences(reason, _("Try again in a moment. Solo games still work.")), 503
    )
