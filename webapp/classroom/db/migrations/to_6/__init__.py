"""From the versions before 6 straight to it. Nothing in this folder may change.

The old tables are renamed, schema.sql makes those of version 6, and from_N.sql copies the rows.
"""

from pathlib import Path
from sqlite3 import Connection

from webapp.classroom.db.migrations.to_6 import old_values

VERSIONS = (1, 5)

_FOLDER = Path(__file__).parent


def steps(db: Connection, version: int) -> list[str]:
    """Return the SQL, after giving the connection the functions that it calls."""
    for name, function in old_values.FUNCTIONS.items():
        db.create_function(name, -1, function)
    tables = _names(db, "table")
    return [
        *(f"DROP TRIGGER {trigger}" for trigger in _names(db, "trigger")),
        *(f"DROP INDEX {index}" for index in _names(db, "index")),
        *(f"ALTER TABLE {table} RENAME TO old_{table}" for table in tables),
        (_FOLDER / "schema.sql").read_text(encoding="utf-8"),
        (_FOLDER / f"from_{version}.sql").read_text(encoding="utf-8"),
        *(f"DROP TABLE old_{table}" for table in tables),
    ]


def _names(db: Connection, kind: str) -> list[str]:
    query = "SELECT name FROM sqlite_master WHERE type = ? AND name NOT LIKE 'sqlite%'"
    return [name for (name,) in db.execute(query, (kind,))]
