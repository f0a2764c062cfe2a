"""Whether a lesson could use the database now."""

from webapp.classroom.store.database import Database


def check(database: Database) -> None:
    """Raise `Unavailable` if not. A locked or read-only file, or a full disk, can still be read."""
    database.check()
    with database.writing() as db:
        (version,) = db.execute("PRAGMA user_version").fetchone()
        db.execute(f"PRAGMA user_version = {version:d}")  # A write that changes nothing.
