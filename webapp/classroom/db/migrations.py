"""Bringing a database of any released version up to today's.

The old tables are renamed, schema.sql makes today's, and from_N.sql copies the rows across. So a
migrated database has exactly the schema of a new one.
"""

from pathlib import Path
from sqlite3 import Connection, DatabaseError

from webapp.classroom.db import old_values

VERSION = 6

_FOLDER = Path(__file__).parent


class UnknownVersion(DatabaseError):
    pass


def migrate(db: Connection) -> None:
    """Migrate in one transaction. The caller holds the write lock, with foreign keys off."""
    (version,) = db.execute("PRAGMA user_version").fetchone()
    if version == VERSION:
        return
    copying = _FOLDER / f"from_{version}.sql"
    if version and not copying.exists():
        raise UnknownVersion(f"version {version} of the class database needs a newer release")
    for name, function in old_values.FUNCTIONS.items():
        db.create_function(name, -1, function)
    tables = _names(db, "table")
    steps = [
        "BEGIN IMMEDIATE",
        *(f"DROP TRIGGER {trigger}" for trigger in _names(db, "trigger")),
        *(f"DROP INDEX {index}" for index in _names(db, "index")),
        *(f"ALTER TABLE {table} RENAME TO old_{table}" for table in tables),
        (_FOLDER / "schema.sql").read_text(encoding="utf-8"),
        copying.read_text(encoding="utf-8") if version else "",
        *(f"DROP TABLE old_{table}" for table in tables),
        f"PRAGMA user_version = {VERSION}",
    ]
    with db:
        db.executescript(";\n".join(steps))


def _names(db: Connection, kind: str) -> list[str]:
    query = "SELECT name FROM sqlite_master WHERE type = ? AND name NOT LIKE 'sqlite%'"
    return [name for (name,) in db.execute(query, (kind,))]
