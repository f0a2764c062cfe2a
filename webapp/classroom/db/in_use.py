"""The lock that every running copy of the game shares, and that a restore must hold alone.

It is SQLite's lock on an empty file, which works on every system and ends with its process.
"""

import sqlite3
from pathlib import Path

from webapp.private_files import private_file


class InUse(Exception):
    pass


def share(folder: Path) -> sqlite3.Connection:
    """Mark the folder as in use, until the result is closed. Wait for a restore to end."""
    lock = _open(folder, wait=600)
    lock.executescript("BEGIN; SELECT * FROM sqlite_master")
    return lock


def hold_alone(folder: Path) -> sqlite3.Connection:
    """Keep the game from starting, until the result is closed. Raise `InUse` if it is running."""
    lock = _open(folder, wait=0)
    try:
        lock.executescript("PRAGMA journal_mode = OFF; BEGIN EXCLUSIVE")
    except sqlite3.OperationalError as error:
        lock.close()
        if error.sqlite_errorcode == sqlite3.SQLITE_BUSY:
            raise InUse from None
        raise
    return lock


def _open(folder: Path, wait: float) -> sqlite3.Connection:
    path = private_file(folder / "server.lock")
    return sqlite3.connect(path, timeout=wait, isolation_level=None, check_same_thread=False)
