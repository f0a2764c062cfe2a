"""Each released database ends with the tables of a new one."""

import sqlite3
from contextlib import closing
from pathlib import Path
from zipfile import ZipFile

import pytest

from webapp.classroom.db.migrations import migrate

FOLDER = Path(__file__).parent
SHAPE = """
    SELECT m.name, 'column', c.name, c.type, c."notnull", c.dflt_value, c.pk
    FROM sqlite_master m, pragma_table_info(m.name) c
    UNION SELECT m.name, 'key', k."from", k."table", k."to", k.on_delete, NULL
    FROM sqlite_master m, pragma_foreign_key_list(m.name) k
    UNION SELECT m.name, 'index', c.name, c.seqno, i."unique", i.partial, i.origin
    FROM sqlite_master m, pragma_index_list(m.name) i, pragma_index_info(i.name) c
    UNION SELECT name, type, tbl_name, NULL, NULL, NULL, NULL
    FROM sqlite_master WHERE name NOT LIKE 'sqlite%'
"""


def connect(path):
    db = sqlite3.connect(path, isolation_level=None)
    db.execute("PRAGMA foreign_keys = ON")  # As some builds of SQLite start.
    return closing(db)


@pytest.mark.parametrize("sample", ["v1/mid-round.sql", "v5/mid-lesson.sql", "v6/backup.zip"])
def test_it_gets_the_shape_of_schema_sql_and_keeps_its_results(tmp_path, sample):
    path = tmp_path / "rooms.sqlite3"
    if sample.endswith(".zip"):
        with ZipFile(FOLDER / sample) as backup:
            backup.extract(path.name, tmp_path)
    else:
        with closing(sqlite3.connect(path)) as db:
            db.executescript((FOLDER / sample).read_text(encoding="utf-8"))

    with connect(path) as old, connect(":memory:") as new:
        pupils = old.execute("SELECT id, name FROM pupils").fetchall()
        migrate(old)
        migrate(new)
        assert set(old.execute(SHAPE)) == set(new.execute(SHAPE))
        assert old.execute("SELECT id, name FROM pupils").fetchall() == pupils
        assert old.execute("SELECT count(*) FROM results").fetchone()[0] >= len(pupils) - 1
        assert not old.execute("PRAGMA foreign_key_check").fetchall()
