"""The SQL for pupils' answers to the debrief's questions. The first stands, and none scores."""

from sqlite3 import Connection

from webapp.classroom.rooms.room import Pupil
from webapp.classroom.rounds.round import Round
from webapp.game.grid import Cells


def add_vote(db: Connection, round_: Round, key: str, pupil: Pupil, ticked: Cells) -> None:
    row = round_.id, key, pupil.id, str(ticked)
    db.execute("INSERT OR IGNORE INTO votes VALUES (?, ?, ?, ?)", row)


def votes_on(db: Connection, round_: Round, key: str) -> dict[int, Cells]:
    """Return the cells that each pupil ticked, by the pupil's id."""
    query = "SELECT pupil_id, reply FROM votes WHERE round_id = ? AND question = ?"
    return {pupil_id: int(reply) for pupil_id, reply in db.execute(query, (round_.id, key))}
