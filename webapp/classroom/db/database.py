"""Opening and closing the database, and the lock that lets one writer at a time change it."""

import logging
import sqlite3
import threading
import time
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from pathlib import Path

from filelock import FileLock

from webapp.classroom.db.migrations import migrate
from webapp.private_files import private_file

FILE_NAME = "rooms.sqlite3"
LONGEST_WAIT = 3.0  # Seconds.

_WAIT_FOR_READERS = 0.02  # Seconds. Every writer waits meanwhile.
_MOST_SPARES = 64

_log = logging.getLogger(__name__)


class Unusable(sqlite3.OperationalError):
    """The file or its lock cannot be had. Its cause is the OSError that says why."""


class Database:
    """The rooms of one data folder. The file is made when it is first needed."""

    def __init__(self, folder: Path) -> None:
        self.path = folder / FILE_NAME
        self.log_path = folder / f"{FILE_NAME}-wal"
        self._lock_path = folder / "rooms.lock"
        self._thread_lock = threading.Lock()
        # Were the file deleted on release, a command run as root could make it anew as its own.
        self._file_lock = FileLock(self._lock_path, mode=0o600, preserve_lock_file=True)
        # One idle connection stays open. Without it, SQLite would fold its log into the file and
        # delete it at the end of nearly every request.
        self._idle: sqlite3.Connection | None = None
        self._idle_file = 0
        # A request leaves its connection for the next. A new one reads the schema, and its first
        # commit also flushes the folder, which doubles the cost of a move on a slow disk.
        self._spares: list[sqlite3.Connection] = []
        self._lent: set[sqlite3.Connection] = set()
        self._lending = threading.Lock()

    def connect(self) -> sqlite3.Connection:
        """Return a connection to a file that has today's tables. Give it back after use."""
        with os_errors_as_unusable():
            if not self._is_prepared():
                with self.write_lock():
                    self._prepare()
            with self._lending:
                if not self._spares:
                    self._spares.append(self.open_as_it_is())
                    self._spares[0].execute("PRAGMA foreign_keys = ON")
                self._lent.add(db := self._spares.pop())
        return db

    def give_back(self, db: sqlite3.Connection) -> None:
        """Keep a connection for the next request, unless there are enough or its file is gone."""
        db.rollback()
        with suppress(sqlite3.DatabaseError):  # The next request will report a damaged file.
            db.execute("PRAGMA shrink_memory")  # Cached pages would hide damage to it.
        with self._lending:
            if db in self._lent and len(self._spares) < _MOST_SPARES:
                self._spares.append(db)
            else:
                db.close()
            self._lent.discard(db)

    @contextmanager
    def write_lock(self) -> Iterator[None]:
        """Keep every other thread and process from writing, until the block ends.

        SQLite's own lock lets a checkpoint run beside a write, and before version 3.51.3 that
        could damage the file. Threads queue on a lock of their own, since a file lock is polled.
        """
        with ExitStack() as held:
            with os_errors_as_unusable():
                private_file(self._lock_path)  # filelock would quietly make a missing folder anew.
                if not self._thread_lock.acquire(timeout=LONGEST_WAIT):
                    raise TimeoutError("another request holds the write lock")
                held.callback(self._thread_lock.release)
                held.enter_context(self._file_lock.acquire(LONGEST_WAIT, poll_interval=0.002))
            yield

    def empty_log(self) -> bool:
        """Move SQLite's log into the file, and return whether no reader stood in the way.

        The caller holds the write lock.
        """
        with closing(self.open_as_it_is(_WAIT_FOR_READERS)) as db:
            is_blocked, _, _ = db.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchone()
        return not is_blocked

    def close(self) -> None:
        """Close the connections that are not in use. The others are closed when given back.

        The last connection to close makes a checkpoint without our lock. That is safe, since
        SQLite first takes the whole file, which it cannot while anyone else has it open.
        """
        with self._lending:
            self._lent.clear()
            while self._spares:
                self._spares.pop().close()
        if self._idle:
            self._idle.close()
            self._idle = None

    def settle(self) -> None:
        """Leave a single, whole file, even after a process that was killed with it open."""
        self.close()
        deadline = time.monotonic() + LONGEST_WAIT
        with suppress(sqlite3.Error):
            while self.log_path.exists() and time.monotonic() < deadline:
                time.sleep(_WAIT_FOR_READERS)
                with self.write_lock():
                    self.empty_log()
        if self.log_path.exists() and self.log_path.stat().st_size:
            _log.warning("%s holds the latest changes. Keep it with the database.", self.log_path)

    def open_as_it_is(self, wait: float | None = None) -> sqlite3.Connection:
        """Return a new connection, without migrating the file."""
        db = sqlite3.connect(
            private_file(self.path),
            timeout=wait or LONGEST_WAIT,
            isolation_level=None,
            check_same_thread=False,
        )
        db.row_factory = sqlite3.Row
        # A commit is on the disk before it is answered, on macOS too, and erased text is zeroed.
        db.executescript("""
            PRAGMA synchronous = FULL;
            PRAGMA fullfsync = ON;
            PRAGMA checkpoint_fullfsync = ON;
            PRAGMA secure_delete = ON;
            PRAGMA temp_store = MEMORY;
        """)
        return db

    def _is_prepared(self) -> bool:
        # Someone may have deleted or replaced the file while the server ran.
        is_there = self._idle is not None and self.path.exists()
        return is_there and self.path.stat().st_ino == self._idle_file

    def _prepare(self) -> None:
        if self._is_prepared():
            return
        self.close()
        with ExitStack() as on_failure:
            db = self.open_as_it_is()
            on_failure.callback(db.close)
            db.execute("PRAGMA journal_mode = WAL")
            migrate(db)
            on_failure.pop_all()
        self._idle, self._idle_file = db, self.path.stat().st_ino


@contextmanager
def os_errors_as_unusable() -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise Unusable(str(error)) from error
