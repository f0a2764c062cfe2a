"""The room database's tables, version by version. A change is a new module, never an edit.

A migration imports none of the product's code, which will have changed by the time that it runs.
"""

from collections.abc import Callable, Sequence
from sqlite3 import Connection, DatabaseError

from webapp.classroom.store.migrations import version_1, version_2, version_3, version_4, version_5

# Each step is a statement, or a function for what SQL cannot say.
MIGRATIONS: tuple[Sequence[str | Callable[[Connection], None]], ...] = (
    version_1.STEPS,
    version_2.STEPS,
    version_3.STEPS,
    version_4.STEPS,
    version_5.STEPS,
)


class NewerDatabase(DatabaseError):
    pass


def migrate(db: Connection) -> None:
    """Foreign keys must be off, or rebuilding a table would empty those that refer to it."""
    if _version(db) == len(MIGRATIONS):
        return
    # Workers race to get here, so look again under the lock. `executescript` would drop it.
    db.execute("BEGIN IMMEDIATE")
    for migration in MIGRATIONS[_version(db) :]:
        for step in migration:
            if callable(step):
                step(db)
            else:
                db.execute(step)
    db.execute(f"PRAGMA user_version = {len(MIGRATIONS)}")
    db.execute("COMMIT")


def _version(db: Connection) -> int:
    version = int(db.execute("PRAGMA user_version").fetchone()[0])
    if version > len(MIGRATIONS):
        raise NewerDatabase(f"version {version} of the room database needs a newer release")
    return version
