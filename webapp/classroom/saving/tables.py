"""Which of the database's rows are a class's own, in the order that they can be put back."""

from sqlite3 import Connection

FORMAT, VERSION = "minesweeper class", 1

_ROUNDS = "round_id IN (SELECT id FROM rounds WHERE room_id = :room)"
_PUPILS = "pupil_id IN (SELECT id FROM pupils WHERE room_id = :room)"
_ITS_OWN = "room_id = :room"

TABLES = {
    "pupils": f"{_ITS_OWN} ORDER BY id",
    "rounds": f"{_ITS_OWN} ORDER BY id",
    **dict.fromkeys(("barred_names", "team_points", "lessons"), _ITS_OWN),
    **dict.fromkeys(("results", "races", "shared_boards", "hands", "pools", "answers"), _ROUNDS),
    "slips": f"{_ROUNDS} ORDER BY rowid",
    **dict.fromkeys(("debriefs", "questions", "votes"), _ROUNDS),
    "lesson_votes": _PUPILS,
}
# By the kind of round: where every pupil who has a result also has a row.
WORK = {
    "race": "races",
    "puzzles": "answers",
    "together": "hands JOIN shared_boards USING (round_id, team)",
}
# Its keys, its browsers and what is on its projector belong to one server.
SETTINGS = (
    *("code", "title", "next_rules", "zone", "has_list", "made_up_names", "locked", "teams"),
    *("wall", "last_deleted_round"),
)


def columns_of(db: Connection, table: str) -> dict[str, str]:
    """Return the type of each column that a file holds, by its name."""
    query = "SELECT name, type FROM pragma_table_info(?) WHERE name != 'room_id'"
    return dict(db.execute(query, (table,)).fetchall())
