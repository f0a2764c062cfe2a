"""One pupil's report. It holds nothing about any classmate."""

from collections import defaultdict
from collections.abc import Sequence
from datetime import date
from sqlite3 import Connection
from typing import NamedTuple

from webapp.classroom.marks.book import mean_of
from webapp.classroom.marks.grasp import Grasp, grasp_of, to_practise
from webapp.classroom.rooms.room import Pupil, Room
from webapp.classroom.rounds.results import RoundLine
from webapp.classroom.rounds.round import Round
from webapp.classroom.rounds.store import results
from webapp.solver.skills import SKILLS, Skill

_MOST_POINTS = 12  # On a chart. Beyond that, each point is several days together.


class Task(NamedTuple):
    round: Round
    line: RoundLine


class Point(NamedTuple):
    day: date
    grasp: Grasp


class SkillChart(NamedTuple):
    skill: Skill
    points: list[Point]
    now: Grasp


class Report(NamedTuple):
    pupil: Pupil
    tasks: list[Task]  # Newest first.
    lessons: int  # Days with a round in class,
    attended: int  # and those on which the pupil took part in one.
    homework: int
    homework_done: int
    homework_unfinished: int
    homework_late: int
    mean: int | None
    charts: list[SkillChart]
    to_practise: Skill
    printed: int = 12  # The latest tasks that go on paper, so that a report stays on one page.


def report_on(db: Connection, room: Room, pupil: Pupil, played: Sequence[Round]) -> Report:
    lines = results.all_of_pupil(db, pupil)
    tasks = [Task(round_, lines[round_.id]) for round_ in played if round_.id in lines]
    attended: dict[date, bool] = defaultdict(bool)
    answers: dict[Skill, list[Point]] = defaultdict(list)
    for round_, line in tasks:
        day = room.calendar.day_of(round_.started_at)
        if not round_.is_homework and (line.took_part or not round_.is_running):
            attended[day] |= line.took_part
        for skill, right, tried in line.activity.by_skill:
            answers[skill].append(Point(day, Grasp(right, tried)))
    # Homework is not missed until it is due.
    homework = [
        (round_, line)
        for round_, line in tasks
        if round_.is_homework and (round_.is_past_due or not line.can_work_on(round_))
    ]
    grasps = {skill: grasp_of([point.grasp for point in answers[skill]]) for skill in SKILLS}
    return Report(
        pupil=pupil,
        tasks=tasks[::-1],
        lessons=len(attended),
        attended=sum(attended.values()),
        homework=len(homework),
        homework_done=(done := sum(line.result.is_done for _round, line in homework)),
        homework_unfinished=sum(line.took_part for _round, line in homework) - done,
        homework_late=sum(line.was_late_with(round_) for round_, line in homework),
        mean=mean_of(line.result.mark for _round, line in tasks),
        charts=[
            SkillChart(skill, _by_day(answers[skill]), now) for skill, now in grasps.items() if now
        ],
        to_practise=to_practise(grasps),
    )


def _by_day(points: Sequence[Point]) -> list[Point]:
    """Add up the points of each day, or of several days if there are too many to draw."""
    days = sorted({point.day for point in points})
    together = -(-len(days) // _MOST_POINTS)
    first_day = {day: days[place - place % together] for place, day in enumerate(days)}
    sums: dict[date, Grasp] = defaultdict(lambda: Grasp(0, 0))
    for day, (right, tried) in points:
        so_far = sums[first_day[day]]
        sums[first_day[day]] = Grasp(so_far.right + right, so_far.tried + tried)
    return [Point(day, grasp) for day, grasp in sorted(sums.items())]
