"""One pupil's puzzles in a round: which comes next, and what they score."""

from collections.abc import Sequence
from random import Random
from typing import NamedTuple

from webapp.classroom import limits
from webapp.classroom.kinds.puzzles.options import MISSES_TO_DROP, RUN_TO_CLIMB, PuzzleOptions
from webapp.classroom.rounds.activity import Activity
from webapp.classroom.rounds.results import Result, as_mark
from webapp.game.board import Status
from webapp.puzzles.puzzle import Ask, Puzzle
from webapp.puzzles.replies import Reply
from webapp.solver.skills import SKILLS, Skill

POOL_SIZE = 16

# A harder skill is worth only a little more, so that good work at an easy one can still place.
FOR_RIGHT = 10
MOST_FOR_RIGHT = 15  # The last two skills take the same counting, and are worth the same.
FOR_WRONG = 5
FOR_A_WRONG_GUESS = 15  # In her own question, a tick may well find a safest cell by luck.


class Pool(NamedTuple):
    """The name of sixteen puzzles of one skill. A pupil gets them all before any of the next."""

    skill: Skill
    number: int

    def ask(self, options: PuzzleOptions) -> Ask | None:
        """Return its question, if the round names any. They take the pools in turn."""
        is_named = options.asks and self.skill is options.skill
        return options.asks[self.number % len(options.asks)] if is_named else None


class Served(NamedTuple):
    """A puzzle as one pupil got it."""

    number: int  # Among this pupil's, from 1.
    place: int  # In her set, or among the round's puzzles of its skill. The same for everyone.
    puzzle: Puzzle
    reply: Reply | None = None  # None until it is answered.


def skill_after(rights: Sequence[bool], options: PuzzleOptions) -> Skill:
    """Return the skill of a pupil's next puzzle, given which of their answers were right."""
    level, run = SKILLS.index(options.skill), 0  # A run of misses is negative.
    for is_right in () if options.pinned else rights:
        run = max(run, 0) + 1 if is_right else min(run, 0) - 1
        if run in (RUN_TO_CLIMB, -MISSES_TO_DROP):
            level, run = min(max(level + (1 if is_right else -1), 0), len(SKILLS) - 1), 0
    return SKILLS[level]


def pool_for(skill: Skill, activity: Activity, options: PuzzleOptions) -> tuple[Pool, int]:
    """Return the pool of a pupil's next puzzle, and how many they have had from it."""
    is_named = options.asks and skill is options.skill
    skills, asks = (set(options.skills), len(options.asks)) if is_named else ({skill}, 1)
    tries, ask = divmod(sum(tried for one, _, tried in activity.by_skill if one in skills), asks)
    return Pool(skill, tries // POOL_SIZE * asks + ask), tries % POOL_SIZE


def served_from(
    pool: Pool, turn: int, puzzles: Sequence[Puzzle], activity: Activity, pupil_id: int
) -> Served:
    """Return a pupil's next puzzle. Neighbours start at different ones, in different mirrors."""
    passed = activity.counts.get("passed", 0)  # Another go starts after the last one's puzzles.
    turn = (passed + turn) % POOL_SIZE
    # Any odd stride visits all sixteen.
    place = (pupil_id + turn * (2 * (pupil_id * 3 // 2) + 1)) % POOL_SIZE
    mirror = Random(f"{pupil_id} {passed + activity.tried}").getrandbits(2)
    puzzle = puzzles[place].mirrored(top_to_bottom=mirror > 1, left_to_right=mirror % 2 == 1)
    return Served(activity.tried + 1, pool.number * POOL_SIZE + place, puzzle)


def for_right(skill: Skill) -> int:
    return min(FOR_RIGHT + skill.level, MOST_FOR_RIGHT)


def for_wrong(skill: Skill) -> int:
    return FOR_A_WRONG_GUESS if skill is Skill.ODDS else FOR_WRONG


def result_of(activity: Activity, options: PuzzleOptions, seconds: float) -> Result:
    score = sum(
        for_right(skill) * right - for_wrong(skill) * (tried - right)
        for skill, right, tried in activity.by_skill
    )
    right, tried, length = activity.right, activity.tried, options.length
    is_done = tried >= (length or limits.MOST_PUZZLES)
    return Result(
        status=Status.WON if is_done else Status.PLAYING,
        score=score,
        seconds=round(seconds, 2) if is_done else None,
        percent=100 * tried // length if length else 100 * right // max(tried, 1),
        mark=as_mark(right, length or tried) if tried else None,
    )
