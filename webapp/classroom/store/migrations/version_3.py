"""A round keeps its rules, a result its score, rank and points, and a browser several seats."""

import json
from collections.abc import Callable
from sqlite3 import Connection

_NEW_TABLES = (
    """CREATE TABLE new_rooms (
        id INTEGER PRIMARY KEY,
        code TEXT NOT NULL UNIQUE,
        host_key TEXT NOT NULL,
        projector_key TEXT NOT NULL UNIQUE,
        rules TEXT NOT NULL,
        made_up_names INTEGER NOT NULL,
        locked INTEGER NOT NULL DEFAULT 0,
        slide TEXT NOT NULL DEFAULT 'scores',
        active_at REAL NOT NULL,
        found_idle_at REAL
    )""",
    # Ids are never used again, so an old page cannot rename or remove a newcomer.
    """CREATE TABLE new_pupils (
        id INTEGER PRIMARY KEY AUTOINCREMENT,
        room_id INTEGER NOT NULL REFERENCES rooms ON DELETE CASCADE,
        visitor TEXT,
        in_use INTEGER NOT NULL DEFAULT 0,
        name TEXT NOT NULL,
        name_fixed INTEGER NOT NULL DEFAULT 0,
        seat_code TEXT UNIQUE,
        points INTEGER NOT NULL DEFAULT 0
    )""",
    """CREATE TABLE new_rounds (
        id INTEGER PRIMARY KEY,
        room_id INTEGER NOT NULL REFERENCES rooms ON DELETE CASCADE,
        number INTEGER NOT NULL,
        rules TEXT NOT NULL,
        opening BLOB NOT NULL,
        started_at REAL NOT NULL,
        ends_at REAL,
        seen_at REAL NOT NULL,
        ended INTEGER NOT NULL DEFAULT 0,
        UNIQUE (room_id, number)
    )""",
    """CREATE TABLE new_races (
        round_id INTEGER NOT NULL REFERENCES rounds ON DELETE CASCADE,
        pupil_id INTEGER NOT NULL REFERENCES pupils ON DELETE CASCADE,
        mirror INTEGER NOT NULL,
        revision INTEGER NOT NULL,
        switches BLOB NOT NULL,
        board BLOB NOT NULL,
        PRIMARY KEY (round_id, pupil_id)
    )""",
    """CREATE TABLE results (
        round_id INTEGER NOT NULL REFERENCES rounds ON DELETE CASCADE,
        pupil_id INTEGER NOT NULL REFERENCES pupils ON DELETE CASCADE,
        late INTEGER NOT NULL,
        status TEXT NOT NULL,
        score INTEGER NOT NULL,
        seconds REAL,
        percent INTEGER NOT NULL,
        cleared INTEGER NOT NULL,
        hits INTEGER NOT NULL,
        rank INTEGER,
        points INTEGER,
        PRIMARY KEY (round_id, pupil_id)
    ) WITHOUT ROWID""",
    """CREATE TABLE lost_seats (
        room_id INTEGER NOT NULL REFERENCES rooms ON DELETE CASCADE,
        visitor TEXT NOT NULL,
        why TEXT NOT NULL,
        PRIMARY KEY (room_id, visitor)
    )""",
)


def _rules(
    rows: int, columns: int, mines: int, minutes: int | None, on_mine: str, coach: int
) -> str:
    size = {"rows": rows, "columns": columns, "mines": mines}
    return json.dumps({"size": size, "minutes": minutes, "on_mine": on_mine, "coach": bool(coach)})


def _rules_of_round(opening: bytes, seconds: float | None, coach: int) -> str:
    minutes, on_mine = round(seconds / 60) if seconds else None, "penalty" if opening[5] else "out"
    return _rules(opening[1], opening[2], int.from_bytes(opening[3:5]), minutes, on_mine, coach)


def _percent(opening: bytes, cleared: int) -> int:
    bitmaps = opening[9:]
    head_start = int.from_bytes(bitmaps[len(bitmaps) // 3 : 2 * len(bitmaps) // 3]).bit_count()
    safe_cells = opening[1] * opening[2] - int.from_bytes(opening[3:5])
    return 100 * (cleared - head_start) // (safe_cells - head_start)


def _lend_functions(db: Connection) -> None:
    db.create_function("rules", 6, _rules)
    db.create_function("rules_of_round", 3, _rules_of_round)
    db.create_function("percent", 2, _percent)


_COPIES = (
    """INSERT INTO new_rooms (id, code, host_key, projector_key, rules, made_up_names, locked,
           active_at)
       SELECT id, code, host_key, projector_key,
           rules(row_count, column_count, mine_count, minutes, on_mine, coach),
           made_up_names, locked, active_at
       FROM rooms""",
    """INSERT INTO new_rounds
       SELECT id, room_id, number, rules_of_round(opening, ends_at - started_at, coach), opening,
           started_at, ends_at,
           started_at + coalesce((SELECT max(finished_after) FROM races WHERE round_id = id), 0),
           ended
       FROM rounds""",
    "INSERT INTO new_races SELECT round_id, pupil_id, mirror, revision, switches, board FROM races",
    # Finishers by time, then the rest by cells. A point for each pupil beaten, and for finishing.
    """INSERT INTO results
       SELECT round_id, pupil_id, late, status, cleared, seconds, percent(opening, cleared),
           cleared, hits,
           CASE WHEN ended THEN rank() OVER merit END,
           CASE WHEN ended THEN count(*) OVER (PARTITION BY round_id) - count(*) OVER merit
               + (status = 'won') END
       FROM races JOIN rounds ON rounds.id = round_id
       WINDOW merit AS (
           PARTITION BY round_id ORDER BY cleared DESC, CASE status WHEN 'won' THEN seconds END
       )""",
    """INSERT INTO sqlite_sequence
       SELECT 'new_pupils', seq FROM sqlite_sequence WHERE name = 'pupils'""",
    "CREATE INDEX results_by_pupil ON results (pupil_id)",
    """INSERT INTO new_pupils (id, room_id, visitor, in_use, name, seat_code, points)
       SELECT id, room_id, visitor, visitor IS NOT NULL, name, seat_code,
           coalesce((SELECT sum(points) FROM results WHERE pupil_id = id), 0)
       FROM pupils""",
)

STEPS: tuple[str | Callable[[Connection], None], ...] = (
    *_NEW_TABLES,
    _lend_functions,
    *_COPIES,
    *(
        statement
        for table in ("rooms", "pupils", "rounds", "races")
        for statement in (f"DROP TABLE {table}", f"ALTER TABLE new_{table} RENAME TO {table}")
    ),
    "ALTER TABLE misses ADD COLUMN pupil_id INTEGER REFERENCES pupils ON DELETE CASCADE",
    "CREATE INDEX misses_by_pupil ON misses (pupil_id)",
    "CREATE INDEX races_by_pupil ON races (pupil_id)",
    "CREATE INDEX pupils_by_room ON pupils (room_id)",
    "CREATE INDEX pupils_by_visitor ON pupils (visitor, room_id)",
)
