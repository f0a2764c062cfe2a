"""One pupil's puzzles in a round: which comes next, and what they score."""

from collections.abc import Sequence
from random import Random
from typing import NamedTuple

from webapp.classroom import limits
from webapp.classroom.rules import Rules
from webapp.classroom.standings import Result
from webapp.classroom.work import Work
from webapp.game.board import Status
from webapp.game.grid import Cells
from webapp.puzzles.puzzle import Puzzle
from webapp.solver.skills import SKILLS, Skill

RUN_TO_CLIMB = 3
MISSES_TO_DROP = 2
POOL_SIZE = 16

# A harder skill is worth only a little more, so that good work at an easy one can still place.
FOR_RIGHT = 10
FOR_WRONG = 5
FOR_A_WRONG_GUESS = 15  # One tick in three or four finds a safest cell by luck.


class Pool(NamedTuple):
    """One of a round's pools. A pupil gets the whole of one before any of that skill's next."""

    skill: Skill
    number: int


class Served(NamedTuple):
    """A puzzle as one pupil got it."""

    number: int
    source: int  # Its place among all the round's puzzles, which is the same for every pupil.
    puzzle: Puzzle
    ticked: Cells | None = None


def skill_after(marks: Sequence[bool], rules: Rules) -> Skill:
    level, run = rules.skill.level, 0  # A run of misses is negative.
    for is_right in () if rules.pinned else marks:
        run = max(run, 0) + 1 if is_right else min(run, 0) - 1
        if run in (RUN_TO_CLIMB, -MISSES_TO_DROP):
            level, run = min(max(level + (1 if is_right else -1), 0), len(SKILLS) - 1), 0
    return SKILLS[level]


def pool_for(skill: Skill, work: Work) -> Pool:
    return Pool(skill, work.tried[skill.level] // POOL_SIZE)


def served_from(pool: Pool, puzzles: Sequence[Puzzle], work: Work, pupil_id: int) -> Served:
    """Pupils who joined one after another start at different places, in different mirrors."""
    turn = work.tried[pool.skill.level] % POOL_SIZE
    # Any odd stride visits all sixteen.
    place = (pupil_id + turn * (2 * (pupil_id * 3 // 2) + 1)) % POOL_SIZE
    mirror = Random(f"{pupil_id} {sum(work.tried)}").getrandbits(2)
    puzzle = puzzles[place].mirrored(top_to_bottom=mirror > 1, left_to_right=mirror % 2 == 1)
    return Served(sum(work.tried) + 1, source_of(pool, place), puzzle)


def source_of(pool: Pool, place: int) -> int:
    return (pool.number * POOL_SIZE + place) * len(SKILLS) + pool.skill.level


def place_of(source: int) -> tuple[Pool, int]:
    index, level = divmod(source, len(SKILLS))
    number, place = divmod(index, POOL_SIZE)
    return Pool(SKILLS[level], number), place


def result_of(work: Work, rules: Rules, seconds: float) -> Result:
    right, tried = sum(work.right), sum(work.tried)
    score = sum(
        (FOR_RIGHT + skill.level) * good
        - (FOR_A_WRONG_GUESS if skill is Skill.ODDS else FOR_WRONG) * (tries - good)
        for skill, good, tries in work.by_skill
    )
    is_done = tried >= (rules.length or limits.MOST_PUZZLES)
    return Result(
        status=(Status.WON if is_done else Status.PLAYING).value,
        score=score,
        seconds=round(seconds, 2) if is_done else None,
        percent=100 * tried // rules.length if rules.length else 100 * right // max(tried, 1),
        cleared=right,
        hits=tried - right,
    )
