"""Bringing a database of any released version up to today's.

A new database gets schema.sql. An older one goes through each to_N.sql after its own version, in
order. A step is frozen once it is released.
"""

from pathlib import Path
from sqlite3 import Connection, DatabaseError

from webapp.classroom.db.migrations import to_6

VERSION = 7

_FOLDER = Path(__file__).parent


class UnknownVersion(DatabaseError):
    pass


def migrate(db: Connection) -> None:
    """Migrate in one transaction. The caller holds the write lock."""
    (version,) = db.execute("PRAGMA user_version").fetchone()
    if version == VERSION:
        return
    # Or dropping an old table would delete the rows that refer to it.
    db.execute("PRAGMA foreign_keys = OFF")
    steps = ["BEGIN IMMEDIATE", *_steps(db, version), f"PRAGMA user_version = {VERSION}"]
    with db:
        db.executescript(";\n".join(steps))


def _steps(db: Connection, version: int) -> list[str]:
    if not version:
        return [(_FOLDER.parent / "schema.sql").read_text(encoding="utf-8")]
    if version not in (*to_6.VERSIONS, *range(6, VERSION)):
        raise UnknownVersion(f"version {version} of the class database needs a newer release")
    later = (_FOLDER / f"to_{number}.sql" for number in range(max(version, 6) + 1, VERSION + 1))
    first = to_6.steps(db, version) if version in to_6.VERSIONS else []
    return first + [step.read_text(encoding="utf-8") for step in later]
