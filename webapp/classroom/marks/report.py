"""One pupil's report. It holds nothing about any classmate."""

import time
from collections import defaultdict
from collections.abc import Sequence
from datetime import date
from sqlite3 import Connection
from typing import NamedTuple

from webapp.classroom.marks.mark import Mark, NoMark, mark_of, mean_of
from webapp.classroom.marks.skill_levels import Grasp, grasp_of, to_practise
from webapp.classroom.rooms.room import Pupil, Room
from webapp.classroom.rounds.results import RoundLine
from webapp.classroom.rounds.round import Round
from webapp.classroom.rounds.store import results
from webapp.solver.skills import SKILLS, Skill

_MOST_POINTS = 12  # On a chart. Beyond that, each point is several days together.


class Task(NamedTuple):
    round: Round
    line: RoundLine
    mark: Mark


class Point(NamedTuple):
    day: date
    grasp: Grasp


class SkillChart(NamedTuple):
    skill: Skill
    points: list[Point]
    now: Grasp


class Report(NamedTuple):
    pupil: Pupil
    tasks: list[Task]  # In the rounds that count, newest first.
    practice: list[Task]  # Those that the pupil took part in.
    lessons: int  # Days with a round in class,
    attended: int  # and those on which the pupil took part in one.
    homework: int  # That was finished or is due,
    homework_done: int
    homework_missing: int
    homework_late: int
    mean: int | None
    charts: list[SkillChart]
    to_practise: Skill
    printed: int = 14  # The latest tasks that go on paper, so that a report stays on one page.


def report_on(db: Connection, room: Room, pupil: Pupil, played: Sequence[Round]) -> Report:
    """Return the report on these rounds, which are the class's `rounds_held`."""
    lines, now = results.all_of_pupil(db, pupil), time.time()
    tasks = [
        Task(round_, line, mark_of(line, round_, now))
        for round_ in played
        if (line := lines.get(round_.id))
    ]
    attended: dict[date, bool] = defaultdict(bool)
    answers: dict[Skill, list[Point]] = defaultdict(list)
    for round_, line, _mark in tasks:
        day = room.calendar.day_of(round_.started_at)
        if not round_.is_homework and (line.took_part or not round_.is_running):
            attended[day] |= line.took_part
        for skill, right, tried in line.activity.by_skill:
            answers[skill].append(Point(day, Grasp(right, tried)))
    counted = [task for task in tasks if task.round.counts]
    homework = [
        task
        for task in counted
        if task.round.is_homework and (task.mark.is_a_number or task.mark.value is NoMark.MISSING)
    ]
    grasps = {skill: grasp_of([point.grasp for point in answers[skill]]) for skill in SKILLS}
    return Report(
        pupil=pupil,
        tasks=counted[::-1],
        practice=[task for task in tasks[::-1] if task.line.took_part and not task.round.counts],
        lessons=len(attended),
        attended=sum(attended.values()),
        homework=len(homework),
        homework_done=sum(task.line.result.is_done for task in homework),
        homework_missing=sum(task.mark.value is NoMark.MISSING for task in homework),
        homework_late=sum(task.mark.is_late for task in homework),
        mean=mean_of(task.mark for task in counted),
        charts=[
            SkillChart(skill, _by_day(answers[skill]), grasp)
            for skill, grasp in grasps.items()
            if grasp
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
