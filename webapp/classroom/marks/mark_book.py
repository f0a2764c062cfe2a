"""The mark book: every pupil by every round that counts, and by every skill."""

import time
from sqlite3 import Connection
from typing import NamedTuple

from webapp.classroom.marks import store
from webapp.classroom.marks.mark import Mark, mark_for, mean_of
from webapp.classroom.marks.skill_levels import Grasp, grasp_of
from webapp.classroom.rooms.room import Pupil, Room
from webapp.classroom.rooms.store import pupils
from webapp.classroom.rounds.round import Round
from webapp.classroom.rounds.store import rounds
from webapp.solver.skills import SKILLS, Skill


class BookRow(NamedTuple):
    pupil: Pupil
    marks: list[Mark]  # One for each of the book's rounds.
    mean: int | None
    grasps: dict[Skill, Grasp | None]


class MarkBook(NamedTuple):
    rounds: list[Round]  # Those that count.
    rows: list[BookRow]
    practice: list[Round]
    has_ids: bool  # Whether her register gave any pupil an ID.


def rounds_held(db: Connection, room: Room) -> list[Round]:
    """Return the rounds that leave a trace in marks and attendance, oldest first."""
    held = store.rounds_that_took_place(db, room)
    return [round_ for round_ in rounds.in_room(db, room) if round_.id in held]


def mark_book(db: Connection, room: Room) -> MarkBook:
    held, now, rows = rounds_held(db, room), time.time(), []
    counted = [round_ for round_ in held if round_.counts]
    work, answers = store.work(db, room), store.answers_by_skill(db, room)
    for pupil in pupils.ever_in(db, room):
        marks = [mark_for(work[pupil.id].get(round_.id), round_, now) for round_ in counted]
        grasps = {skill: grasp_of(answers[pupil.id, skill]) for skill in SKILLS}
        rows.append(BookRow(pupil, marks, mean_of(marks), grasps))
    practice = [round_ for round_ in held if not round_.counts]
    return MarkBook(counted, rows, practice, any(row.pupil.school_id for row in rows))
