"""The SQL for a debrief: its questions, and pupils' votes. The first stands, and none scores."""

import json
from collections.abc import Mapping, Sequence
from dataclasses import replace
from sqlite3 import Connection
from typing import NamedTuple

from webapp.classroom.rooms.room import DebriefStage, Pupil
from webapp.classroom.rounds.findings import ClassQuestion
from webapp.classroom.rounds.round import Round
from webapp.game.grid import Cell
from webapp.puzzles.packing import pack_puzzle, unpack_puzzle
from webapp.puzzles.replies import Reply
from webapp.solver.skills import Skill


class Agenda(NamedTuple):
    """What there is to go over after a round."""

    was_played: bool
    lacked: Skill | None  # The skill that most pupils lacked,
    lacking: int  # and how many they were.
    questions: Sequence[ClassQuestion]


class Vote(NamedTuple):
    reply: Reply
    is_right: bool


def agenda_for(db: Connection, round_: Round) -> Agenda | None:
    """Return None if there is none yet, or the round has been opened and played again since."""
    query = "SELECT * FROM debriefs WHERE round_id = ? AND seen_at = ?"
    if not (debrief := db.execute(query, (round_.id, round_.seen_at)).fetchone()):
        return None
    questions = []
    for row in db.execute(
        "SELECT * FROM questions WHERE round_id = ? ORDER BY place", (round_.id,)
    ):
        pitfall = Cell(row["pitfall_row"], row["pitfall_column"]) if row["pitfall_row"] else None
        puzzle = replace(unpack_puzzle(row["puzzle"]), one_will_do=bool(row["one_will_do"]))
        questions.append(ClassQuestion(row["key"], puzzle, row["pupils"], pitfall))
    lacked = Skill(debrief["lacked"]) if debrief["lacked"] else None
    return Agenda(bool(debrief["was_played"]), lacked, debrief["lacking"], questions)


def save_agenda(db: Connection, round_: Round, agenda: Agenda) -> None:
    """Save it in place of any earlier one and its votes, unless the room has just been deleted."""
    if db.execute("DELETE FROM debriefs WHERE round_id = ?", (round_.id,)).rowcount:
        db.execute("DELETE FROM votes WHERE round_id = ?", (round_.id,))
    row = round_.seen_at, agenda.was_played, agenda.lacked, agenda.lacking, round_.id
    query = """INSERT INTO debriefs (round_id, seen_at, was_played, lacked, lacking)
               SELECT id, ?, ?, ?, ? FROM rounds WHERE id = ?"""
    if db.execute(query, row).rowcount:
        rows = (
            (
                round_.id,
                place,
                key,
                pack_puzzle(puzzle),
                pupils,
                *(pitfall or (None, None)),
                puzzle.one_will_do,
            )
            for place, (key, puzzle, pupils, pitfall) in enumerate(agenda.questions)
        )
        db.executemany("INSERT INTO questions VALUES (?, ?, ?, ?, ?, ?, ?, ?)", rows)


def trail_of(db: Connection, round_: Round) -> list[DebriefStage]:
    """Return the stages that led to the latest, and then that one."""
    row = db.execute("SELECT trail FROM debriefs WHERE round_id = ?", (round_.id,)).fetchone()
    return [DebriefStage(*stage) for stage in json.loads(row["trail"])] if row else []


def save_trail(db: Connection, round_: Round, trail: Sequence[DebriefStage]) -> None:
    db.execute("UPDATE debriefs SET trail = ? WHERE round_id = ?", (json.dumps(trail), round_.id))


def add_vote(db: Connection, round_: Round, key: str, pupil: Pupil, reply: Reply) -> None:
    query = "INSERT OR IGNORE INTO votes (round_id, question, pupil_id, reply) VALUES (?, ?, ?, ?)"
    db.execute(query, (round_.id, key, pupil.id, reply.pack()))


def votes_on(
    db: Connection, round_: Round, question: ClassQuestion, only: Pupil | None = None
) -> Mapping[int, Vote]:
    """Return each pupil's vote, or `only` one's, by the pupil's id."""
    query = """SELECT pupil_id, reply FROM votes
               WHERE round_id = ? AND question = ? AND pupil_id = coalesce(?, pupil_id)"""
    votes, wanted = {}, (round_.id, question.key, only.id if only else None)
    for pupil_id, packed in db.execute(query, wanted):
        reply = Reply.unpack(packed)
        votes[pupil_id] = Vote(reply, question.puzzle.mark(reply).is_right)
    return votes
