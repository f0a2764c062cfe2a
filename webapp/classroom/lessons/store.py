"""The SQL for lessons: how far a class has got in each, and pupils' answers to its questions."""

import json
from collections.abc import Mapping, Sequence
from sqlite3 import Connection
from typing import NamedTuple

from webapp.classroom.debrief.store import Vote
from webapp.classroom.rooms.room import Pupil, Room
from webapp.classroom.rounds.results import as_mark
from webapp.classroom.rounds.round import Round
from webapp.puzzles.puzzle import Puzzle
from webapp.puzzles.replies import Reply

_IN_ROOM = "pupil_id IN (SELECT id FROM pupils WHERE room_id = ?) AND lesson = ?"


class Place(NamedTuple):
    """A moment of a lesson. One past the last step is its end."""

    step: int = 0
    press: int = 0  # Of Next, within the step.

    def __str__(self) -> str:
        return f"{self.step}-{self.press}"


class LessonProgress(NamedTuple):
    place: Place = Place()
    rounds: Mapping[int, int] = {}  # The number of the round that each step last started.
    trail: Sequence[Place] = ()  # The moments that led here, for "Go back".


def progress_in(db: Connection, room: Room) -> dict[int, LessonProgress]:
    """Return the class's progress in each lesson that it has begun, by the lesson's number."""
    query = "SELECT lesson, step, press, rounds, trail FROM lessons WHERE room_id = ?"
    return {
        lesson: LessonProgress(
            Place(step, press), dict(json.loads(rounds)), [Place(*at) for at in json.loads(trail)]
        )
        for lesson, step, press, rounds, trail in db.execute(query, (room.id,))
    }


def save_progress(db: Connection, room: Room, lesson: int, progress: LessonProgress) -> None:
    row = room.id, lesson, *progress.place, json.dumps(list(progress.rounds.items()))
    db.execute(
        """INSERT OR REPLACE INTO lessons (room_id, lesson, step, press, rounds, trail)
           VALUES (?, ?, ?, ?, ?, ?)""",
        (*row, json.dumps(progress.trail)),
    )


def mean_mark(db: Connection, check: Round) -> int | None:
    """Return how those who answered did. Every waiting pupil asks, so it reads no whole line."""
    query = "SELECT sum(mark), count(mark) FROM results WHERE round_id = ?"
    total, count = db.execute(query, (check.id,)).fetchone()
    return as_mark(total, 100 * count) if count else None


def add_vote(db: Connection, pupil: Pupil, lesson: int, step: int, reply: Reply) -> None:
    row = pupil.id, lesson, step, reply.pack()
    db.execute("INSERT OR IGNORE INTO lesson_votes VALUES (?, ?, ?, ?)", row)


def votes_on(db: Connection, room: Room, lesson: int, step: int, asked: Puzzle) -> dict[int, Vote]:
    """Return each pupil's vote, by the pupil's id."""
    query = f"SELECT pupil_id, reply FROM lesson_votes WHERE {_IN_ROOM} AND step = ?"
    rows = db.execute(query, (room.id, lesson, step))
    return {pupil_id: _marked(packed, asked) for pupil_id, packed in rows}


def vote_of(db: Connection, pupil: Pupil, lesson: int, step: int, asked: Puzzle) -> Vote | None:
    query = "SELECT reply FROM lesson_votes WHERE pupil_id = ? AND lesson = ? AND step = ?"
    row = db.execute(query, (pupil.id, lesson, step)).fetchone()
    return _marked(row["reply"], asked) if row else None


def clear_votes(db: Connection, room: Room, lesson: int) -> None:
    db.execute(f"DELETE FROM lesson_votes WHERE {_IN_ROOM}", (room.id, lesson))


def _marked(packed: str, asked: Puzzle) -> Vote:
    reply = Reply.unpack(packed)
    return Vote(reply, asked.mark(reply).is_right)
