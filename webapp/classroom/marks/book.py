"""The mark book: every pupil by every round, and by every skill."""

from collections.abc import Iterable
from sqlite3 import Connection
from typing import NamedTuple

from webapp.classroom.marks import store
from webapp.classroom.marks.grasp import Grasp, grasp_of
from webapp.classroom.rooms.room import Pupil, Room
from webapp.classroom.rooms.store import pupils
from webapp.classroom.rounds.results import as_mark
from webapp.classroom.rounds.round import Round
from webapp.classroom.rounds.store import rounds
from webapp.solver.skills import SKILLS, Skill


class BookRow(NamedTuple):
    pupil: Pupil
    # For each round: the mark, or None if absent, and whether it was late. None in place of both
    # if the pupil was not in the class then.
    marks: list[tuple[int | None, bool] | None]
    mean: int | None
    grasps: dict[Skill, Grasp | None]


class MarkBook(NamedTuple):
    rounds: list[Round]
    rows: list[BookRow]


def mark_book(db: Connection, room: Room) -> MarkBook:
    played, rows = rounds.in_room(db, room), []
    marks, answers = store.marks(db, room), store.answers_by_skill(db, room)
    for pupil in pupils.ever_in(db, room):
        own = marks[pupil.id]
        grasps = {skill: grasp_of(answers[pupil.id, skill]) for skill in SKILLS}
        mean = mean_of(mark for mark, _is_late in own.values())
        rows.append(BookRow(pupil, [own.get(round_.id) for round_ in played], mean, grasps))
    return MarkBook(played, rows)


def mean_of(marks: Iterable[int | None]) -> int | None:
    """Return the mean mark. An absence neither raises nor lowers it."""
    given = [mark for mark in marks if mark is not None]
    return as_mark(sum(given), 100 * len(given)) if given else None
