"""Pupils' answers to the debrief's questions. The first stands, and none scores."""

from sqlite3 import Connection

from webapp.classroom.room import Pupil, Round
from webapp.game.grid import Cells, Grid


def add(db: Connection, round_: Round, poll: int, pupil: Pupil, ticked: Cells, grid: Grid) -> None:
    row = round_.id, poll, pupil.id, grid.to_bytes(ticked)
    db.execute("INSERT OR IGNORE INTO votes VALUES (?, ?, ?, ?)", row)


def in_poll(db: Connection, round_: Round, poll: int | None) -> dict[int, Cells]:
    """By the pupil's id."""
    query = "SELECT pupil_id, ticked FROM votes WHERE round_id = ? AND poll = ?"
    rows = db.execute(query, (round_.id, poll))
    return {pupil_id: int.from_bytes(ticked, "little") for pupil_id, ticked in rows}
