"""When wrong codes and passwords were typed, and from where."""

import time
from sqlite3 import Connection

from webapp.classroom.limits import WRONG_CODE_MINUTES


def add(db: Connection, source: str) -> None:
    db.execute("INSERT INTO wrong_codes VALUES (?, ?)", (source, time.time()))


def recent(db: Connection, source: str) -> int:
    """Forget those that no longer count, and return how many are left from this source."""
    query = "DELETE FROM wrong_codes WHERE abs(typed_at - ?) >= ?"
    db.execute(query, (time.time(), 60 * WRONG_CODE_MINUTES))
    query = "SELECT count(*) FROM wrong_codes WHERE source = ?"
    return int(db.execute(query, (source,)).fetchone()[0])
