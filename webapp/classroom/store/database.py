"""Connections and transactions. The file is first opened when a room is first needed."""

import errno
import logging
import sqlite3
import time
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, ExitStack, closing, contextmanager, suppress
from pathlib import Path
from queue import Empty, SimpleQueue
from typing import NamedTuple, TypeAlias

from webapp.classroom.store.migrations import NewerDatabase, migrate
from webapp.web.errors import RequestRefused
from webapp.words.language import _, sentences

LONGEST_WAIT = 3.0  # Seconds.
_READERS = 4
_FAILURES = (sqlite3.DatabaseError, OSError, Empty)

# One of a `Database`'s three ways to begin.
Transaction: TypeAlias = Callable[[], AbstractContextManager[sqlite3.Connection]]

_log = logging.getLogger(__name__)


class Unavailable(RequestRefused):
    def __init__(self, cause: str) -> None:
        super().__init__(sentences(cause, _("Try again in a moment. Solo games still work.")), 503)


class Overtaken(Exception):
    """Since it was read, another press was kept or the round was ended. Read it again."""


class Database:
    def __init__(self, path: Path) -> None:
        self._path = path
        self._readers = _Pool(path, _READERS, "BEGIN")
        # Taking the write lock before the first read is what keeps simultaneous changes. Threads
        # queue for one connection, since SQLite would have them sleep and try again.
        self._writer = _Pool(path, 1, "BEGIN IMMEDIATE")

    @property
    def exists(self) -> bool:
        return self._path.exists()

    def reading(self) -> AbstractContextManager[sqlite3.Connection]:
        return self._readers.transaction()

    def writing(self) -> AbstractContextManager[sqlite3.Connection]:
        """It commits at the end of the block, unless that raises."""
        return self._writer.transaction()

    def erasing(self) -> AbstractContextManager[sqlite3.Connection]:
        """Like `writing`, but what it deletes does not linger in the write-ahead log."""
        return self._writer.transaction(then_empty_log=True)

    def check(self) -> None:
        """Raise `Unavailable` if the file cannot be used. A new connection has nothing cached."""
        with _Explained(), closing(_connect(self._path)) as db:
            db.execute("SELECT count(*) FROM rooms JOIN pupils ON rooms.id = room_id").fetchone()


class _Open(NamedTuple):
    db: sqlite3.Connection
    inode: int


class _Pool:
    def __init__(self, path: Path, size: int, begin: str) -> None:
        self._path = path
        self._begin = begin
        # The connection used last has the warmest caches, so they are a stack.
        self._free: list[_Open | None] = [None] * size
        self._tickets = SimpleQueue[int]()
        for ticket in range(size):
            self._tickets.put(ticket)

    @contextmanager
    def transaction(self, *, then_empty_log: bool = False) -> Iterator[sqlite3.Connection]:
        with _Explained():
            ticket, held = self._tickets.get(timeout=LONGEST_WAIT), self._free.pop()
            try:
                # SQLite would go on writing to a file that has been deleted or replaced.
                if held and held.inode != _inode(self._path):
                    held.db.close()
                    held = None
                held = held or _Open(_connect(self._path), _inode(self._path))
                with held.db as db:
                    db.execute(self._begin)
                    yield db
                if then_empty_log:
                    with suppress(sqlite3.OperationalError):  # The change itself is made.
                        db.execute("PRAGMA wal_checkpoint(TRUNCATE)")
            finally:
                self._free.append(held)
                self._tickets.put(ticket)


def _inode(path: Path) -> int:
    try:
        return path.stat().st_ino
    except FileNotFoundError:
        return 0


def _connect(path: Path) -> sqlite3.Connection:
    path.touch(mode=0o600)
    db = sqlite3.connect(path, timeout=LONGEST_WAIT, isolation_level=None, check_same_thread=False)
    with ExitStack() as on_failure:
        on_failure.callback(db.close)
        _use_write_ahead_log(db)
        # A commit survives the death of the server. docs/architecture.md weighs this choice.
        db.execute("PRAGMA synchronous = NORMAL")
        db.execute("PRAGMA secure_delete = ON")
        migrate(db)
        db.execute("PRAGMA foreign_keys = ON")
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


class _Explained(AbstractContextManager[object]):
    """A fault in our own SQL has no cause here, and goes on to be a 500 with its traceback."""

    def __exit__(self, _kind: object, error: BaseException | None, _traceback: object) -> None:
        if isinstance(error, _FAILURES) and (cause := _cause_of(error)):
            is_busy = isinstance(error, Empty) or _primary_code(error) == sqlite3.SQLITE_BUSY
            _log.error("The room database failed: %r", error, exc_info=not is_busy)
            raise Unavailable(cause) from error


def _cause_of(error: Exception) -> str:
    code, number = _primary_code(error), getattr(error, "errno", None)
    if isinstance(error, Empty) or code == sqlite3.SQLITE_BUSY:
        return _("The room database is locked or busy, so nothing was changed.")
    if code == sqlite3.SQLITE_FULL or number == errno.ENOSPC:
        return _("The server's disk is full, so nothing was changed.")
    if code in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB):
        return _("The room database is damaged. It needs to be restored from a backup, or deleted.")
    if isinstance(error, NewerDatabase):
        return _("The room database was made by a newer version than this server runs.")
    if isinstance(error, FileNotFoundError):
        return _("The server's data folder is missing.")
    if number or code in (sqlite3.SQLITE_CANTOPEN, sqlite3.SQLITE_READONLY, sqlite3.SQLITE_IOERR):
        return _("The room database cannot be read or written. The server's log says why.")
    return ""


def _primary_code(error: Exception) -> int:
    return getattr(error, "sqlite_errorcode", 0) & 0xFF
