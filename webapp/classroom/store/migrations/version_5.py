"""Puzzle rounds, judged moves, the debrief's questions, teams and homework."""

_ROUND = "round_id INTEGER NOT NULL REFERENCES rounds ON DELETE CASCADE"
_PUPIL = "pupil_id INTEGER NOT NULL REFERENCES pupils ON DELETE CASCADE"

STEPS = (
    "ALTER TABLE rooms ADD COLUMN teams_only INTEGER NOT NULL DEFAULT 0",
    "ALTER TABLE rooms ADD COLUMN showing TEXT",
    "ALTER TABLE rooms ADD COLUMN kept_until REAL NOT NULL DEFAULT 0",
    "ALTER TABLE pupils ADD COLUMN team INTEGER",
    "ALTER TABLE pupils ADD COLUMN own_code TEXT",
    "CREATE UNIQUE INDEX pupils_by_own_code ON pupils (own_code)",
    "ALTER TABLE results ADD COLUMN team INTEGER",
    "ALTER TABLE races ADD COLUMN log BLOB NOT NULL DEFAULT x''",
    # Apart from results, which every waiting page reads.
    f"""CREATE TABLE works (
        {_ROUND},
        {_PUPIL},
        work TEXT NOT NULL,
        PRIMARY KEY (pupil_id, round_id)
    )""",
    "CREATE INDEX works_by_round ON works (round_id)",
    f"""CREATE TABLE slips (
        {_ROUND},
        row_number INTEGER NOT NULL,
        column_number INTEGER NOT NULL,
        board BLOB NOT NULL,
        pupil_id INTEGER REFERENCES pupils ON DELETE CASCADE
    )""",
    "INSERT INTO slips SELECT * FROM misses",
    "DROP TABLE misses",
    "CREATE INDEX slips_by_cell ON slips (round_id, row_number, column_number)",
    "CREATE INDEX slips_by_pupil ON slips (pupil_id, round_id)",
    f"""CREATE TABLE pools (
        {_ROUND},
        skill TEXT NOT NULL,
        number INTEGER NOT NULL,
        puzzles BLOB NOT NULL,
        PRIMARY KEY (round_id, skill, number)
    )""",
    f"""CREATE TABLE answers (
        {_ROUND},
        {_PUPIL},
        number INTEGER NOT NULL,
        source INTEGER NOT NULL,
        puzzle BLOB NOT NULL,
        ticked INTEGER,
        is_right INTEGER,
        PRIMARY KEY (round_id, pupil_id, number)
    ) WITHOUT ROWID""",
    "CREATE INDEX answers_by_pupil ON answers (pupil_id)",
    f"""CREATE TABLE votes (
        {_ROUND},
        poll INTEGER NOT NULL,
        {_PUPIL},
        ticked BLOB NOT NULL,
        PRIMARY KEY (round_id, poll, pupil_id)
    )""",
    """CREATE TABLE team_points (
        room_id INTEGER NOT NULL REFERENCES rooms ON DELETE CASCADE,
        team INTEGER NOT NULL,
        points REAL NOT NULL,
        PRIMARY KEY (room_id, team)
    )""",
    # Every browser that has held each seat.
    f"CREATE TABLE browsers ({_PUPIL}, visitor TEXT NOT NULL, PRIMARY KEY (pupil_id, visitor))",
    "INSERT INTO browsers SELECT id, visitor FROM pupils WHERE visitor IS NOT NULL",
)
