"""Everything that is kept about one pupil, as a file that a person can read."""

import json
from dataclasses import replace
from sqlite3 import Connection
from typing import Any

from flask import Response

from webapp.classroom.rooms.room import Pupil, Room
from webapp.game.packing import unpack_board
from webapp.puzzles.packing import unpack_puzzle

_IN_ROUNDS = ("results", "races", "hands", "slips", "answers", "votes")
# Homework is dealt at once, but a pupil must not see it before their clock starts.
_HAS_BEGUN = """round_id IN (SELECT round_id FROM results
                WHERE pupil_id = :id AND json_extract(activity, '$.began') IS NOT NULL)"""


def pupil_file(db: Connection, room: Room, pupil: Pupil) -> Response:
    def theirs(query: str, condition: str = "1") -> list[dict[str, Any]]:
        rows = db.execute(f"{query} WHERE pupil_id = :id AND {condition}", {"id": pupil.id})
        return [
            {name: _readable(name, value) for name, value in dict(row).items() if "_id" not in name}
            for row in rows
        ]

    kept = {
        "class": room.name,
        "pupil": theirs("SELECT * FROM (SELECT *, id AS pupil_id FROM pupils)")[0]
        | {"school_id": pupil.school_id},
        "former_codes": theirs("SELECT code FROM former_codes"),
        "browsers": theirs("SELECT state FROM browsers"),
        "lesson_votes": theirs("SELECT * FROM lesson_votes"),
    }
    for table in _IN_ROUNDS:
        kept[table] = theirs(
            f"""SELECT rounds.number AS round, datetime(started_at, 'unixepoch') AS started_utc,
                    {table}.* FROM {table} JOIN rounds ON id = round_id""",
            "1" if table == "results" else _HAS_BEGUN,
        )
    response = Response(json.dumps(kept, ensure_ascii=False, indent=1), mimetype="application/json")
    response.headers.set("Content-Disposition", "attachment", filename="minesweeper-pupil.json")
    return response


def _readable(column: str, value: Any) -> Any:
    """A board is given as the pupil saw it, since its round may still be running."""
    if column == "board":
        return replace(unpack_board(value), survives_mines=True).position.rows
    if column == "puzzle":
        return unpack_puzzle(value).position.rows
    if column == "activity":
        return json.loads(value)
    return value.hex() if isinstance(value, bytes) else value
