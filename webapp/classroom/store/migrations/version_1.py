"""Rooms, pupils and races."""

STEPS = (
    """CREATE TABLE rooms (
        id INTEGER PRIMARY KEY,
        code TEXT NOT NULL UNIQUE,
        host_key TEXT NOT NULL,
        projector_key TEXT NOT NULL UNIQUE,
        row_count INTEGER NOT NULL,
        column_count INTEGER NOT NULL,
        mine_count INTEGER NOT NULL,
        minutes INTEGER,
        on_mine TEXT NOT NULL,
        coach INTEGER NOT NULL,
        made_up_names INTEGER NOT NULL,
        locked INTEGER NOT NULL DEFAULT 0,
        active_at REAL NOT NULL
    )""",
    """CREATE TABLE hosts (
        visitor TEXT NOT NULL,
        room_id INTEGER NOT NULL REFERENCES rooms ON DELETE CASCADE,
        PRIMARY KEY (visitor, room_id)
    )""",
    # Ids are never used again, so an old page cannot rename or remove a newcomer.
    """CREATE TABLE pupils (
        id INTEGER PRIMARY KEY AUTOINCREMENT,
        room_id INTEGER NOT NULL REFERENCES rooms ON DELETE CASCADE,
        visitor TEXT,
        name TEXT NOT NULL,
        name_key TEXT NOT NULL,
        seat_code TEXT UNIQUE,
        UNIQUE (room_id, name_key),
        UNIQUE (visitor, room_id)
    )""",
    """CREATE TABLE rounds (
        id INTEGER PRIMARY KEY,
        room_id INTEGER NOT NULL REFERENCES rooms ON DELETE CASCADE,
        number INTEGER NOT NULL,
        opening BLOB NOT NULL,
        coach INTEGER NOT NULL,
        started_at REAL NOT NULL,
        ends_at REAL,
        ended INTEGER NOT NULL DEFAULT 0,
        UNIQUE (room_id, number)
    )""",
    """CREATE TABLE races (
        round_id INTEGER NOT NULL REFERENCES rounds ON DELETE CASCADE,
        pupil_id INTEGER NOT NULL REFERENCES pupils ON DELETE CASCADE,
        late INTEGER NOT NULL,
        mirror INTEGER NOT NULL,
        finished_after REAL,
        status TEXT NOT NULL,
        cleared INTEGER NOT NULL,
        hits INTEGER NOT NULL,
        seconds REAL,
        controls BLOB NOT NULL,
        board BLOB NOT NULL,
        PRIMARY KEY (round_id, pupil_id)
    )""",
    "CREATE INDEX races_by_pupil ON races (pupil_id)",
    """CREATE TABLE misses (
        round_id INTEGER NOT NULL REFERENCES rounds ON DELETE CASCADE,
        row_number INTEGER NOT NULL,
        column_number INTEGER NOT NULL,
        board BLOB NOT NULL,
        PRIMARY KEY (round_id, row_number, column_number)
    )""",
    "CREATE TABLE wrong_codes (source TEXT NOT NULL, typed_at REAL NOT NULL)",
    "CREATE INDEX wrong_codes_by_source ON wrong_codes (source, typed_at)",
)
