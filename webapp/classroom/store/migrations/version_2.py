"""Boards and switches carry a version, and a race has a revision."""

from sqlite3 import Connection


def _give_blobs_versions(db: Connection) -> None:
    """The last two bytes of a race's controls were its revision."""
    for table, column in (("rounds", "opening"), ("races", "board"), ("misses", "board")):
        rows = db.execute(f"SELECT {column}, rowid FROM {table}").fetchall()
        changed = [(b"\1" + board, rowid) for board, rowid in rows]
        db.executemany(f"UPDATE {table} SET {column} = ? WHERE rowid = ?", changed)
    rows = db.execute("SELECT switches, rowid FROM races").fetchall()
    changed_races = [(b"\1" + old[:4], int.from_bytes(old[4:]), rowid) for old, rowid in rows]
    db.executemany("UPDATE races SET switches = ?, revision = ? WHERE rowid = ?", changed_races)


STEPS = (
    "ALTER TABLE races RENAME COLUMN controls TO switches",
    "ALTER TABLE races ADD COLUMN revision INTEGER NOT NULL DEFAULT 0",
    _give_blobs_versions,
)
