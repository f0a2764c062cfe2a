"""Opening the database, and the lock that lets one writer at a time change it."""

import sqlite3
import threading
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path

from filelock import FileLock

from webapp.classroom.db.migrations import migrate

LONGEST_WAIT = 3.0  # Seconds.


class Unusable(sqlite3.OperationalError):
    """The file or its lock cannot be had. Its cause is the OSError that says why."""


class Database:
    """The rooms of one data folder. The file is made when it is first needed."""

    def __init__(self, folder: Path) -> None:
        self.path = folder / "rooms.sqlite3"
        self._thread_lock = threading.Lock()
        self._file_lock = FileLock(folder / "rooms.lock", mode=0o600)
        # One idle connection stays open. Without it, SQLite would fold its log into the file and
        # delete it at the end of nearly every request.
        self._idle: sqlite3.Connection | None = None
        self._idle_file = 0

    def connect(self) -> sqlite3.Connection:
        """Return a new connection to a file that has today's tables."""
        with _os_errors_as_unusable():
            if not self._is_prepared():
                with self.write_lock():
                    self._prepare()
        db = self._open()
        db.execute("PRAGMA foreign_keys = ON")
        return db

    @contextmanager
    def write_lock(self) -> Iterator[None]:
        """Keep every other thread and process from writing, until the block ends.

        SQLite's own lock lets a checkpoint run beside a write, and before version 3.51.3 that
        could damage the file. Threads queue on a lock of their own, since a file lock is polled.
        """
        with ExitStack() as held:
            with _os_errors_as_unusable():
                self.path.parent.stat()  # filelock would quietly make a missing folder anew.
                if not self._thread_lock.acquire(timeout=LONGEST_WAIT):
                    raise TimeoutError("another request holds the write lock")
                held.callback(self._thread_lock.release)
                held.enter_context(self._file_lock.acquire(LONGEST_WAIT, poll_interval=0.002))
            yield

    def close(self) -> None:
        """Close the idle connection. The last one to close leaves a single, whole file."""
        if self._idle:
            self._idle.close()
            self._idle = None

    def _is_prepared(self) -> bool:
        # Someone may have deleted or replaced the file while the server ran.
        is_there = self._idle is not None and self.path.exists()
        return is_there and self.path.stat().st_ino == self._idle_file

    def _prepare(self) -> None:
        if self._is_prepared():
            return
        self.close()
        if not self.path.exists():
            self.path.touch(mode=0o600)
        with ExitStack() as on_failure:
            db = self._open()
            on_failure.callback(db.close)
            db.execute("PRAGMA journal_mode = WAL")
            migrate(db)
            on_failure.pop_all()
        self._idle, self._idle_file = db, self.path.stat().st_ino

    def _open(self) -> sqlite3.Connection:
        db = sqlite3.connect(
            self.path, timeout=LONGEST_WAIT, isolation_level=None, check_same_thread=False
        )
        db.row_factory = sqlite3.Row
        # A commit is on the disk before it is answered, on macOS too, and erased text is zeroed.
        db.executescript("""
            PRAGMA synchronous = FULL;
            PRAGMA fullfsync = ON;
            PRAGMA checkpoint_fullfsync = ON;
            PRAGMA secure_delete = ON;
        """)
        return db


@contextmanager
def _os_errors_as_unusable() -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise Unusable(str(error)) from error
