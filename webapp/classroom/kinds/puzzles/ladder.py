"""One pupil's puzzles in a round: which comes next, and what they score."""

from collections.abc import Sequence
from functools import partial
from random import Random
from typing import NamedTuple

from webapp.classroom import limits
from webapp.classroom.kinds.puzzles.options import MISSES_TO_DROP, RUN_TO_CLIMB, PuzzleOptions
from webapp.classroom.rounds.activity import Activity
from webapp.classroom.rounds.results import Result, as_mark
from webapp.game.board import Status
from webapp.puzzle_page.question import all_different
from webapp.puzzles.dealer import deal_puzzle, skill_for
from webapp.puzzles.levels import easier_than
from webapp.puzzles.puzzle import Puzzle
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
    number: int  # The pools of easier puzzles count down from -1.

    def dealt(self, options: PuzzleOptions) -> list[Puzzle]:
        """Return new puzzles for it. A round's named questions take the pools in turn."""
        ask = options.asks[self.number % len(options.asks)] if options.asks else None
        usual = partial(deal_puzzle, self.skill, ask=ask)
        easier = partial(easier_than, skill_for(ask, self.skill))
        return all_different([easier if self.number < 0 else usual] * POOL_SIZE)


class Served(NamedTuple):
    """A puzzle as one pupil got it."""

    number: int  # Among this pupil's, from 1.
    place: int  # In her set, or among the round's puzzles of its skill. The same for everyone.
    puzzle: Puzzle
    reply: Reply | None = None  # None until it is answered.


def skill_after(rights: Sequence[bool], options: PuzzleOptions, is_practice: bool = False) -> Skill:
    """Return the skill of a pupil's next puzzle, given which of their answers were right."""
    level, run = options.skill.level, 0  # A run of misses is negative.
    for is_right in () if options.pinned else rights:
        run = max(run, 0) + 1 if is_right else min(run, 0) - 1
        is_coming_back = is_practice and is_right and level < options.skill.level
        if is_coming_back or run in (RUN_TO_CLIMB, -MISSES_TO_DROP):
            level, run = min(max(level + (1 if is_right else -1), 0), len(SKILLS) - 1), 0
    return SKILLS[level]


def pool_for(
    rights: Sequence[bool], activity: Activity, options: PuzzleOptions, is_practice: bool
) -> tuple[Pool, int]:
    """Return the pool of a pupil's next puzzle, and their turn in it.

    In practice, a pupil who is stuck and has no skill to drop to gets an easier pool.
    """
    skill = skill_after(rights, options, is_practice)
    tries = activity.tried if options.pinned else activity.skills.get(skill, (0, 0))[1]
    is_stuck = len(rights) >= MISSES_TO_DROP and not any(rights[-MISSES_TO_DROP:])
    if is_practice and is_stuck and (options.pinned or not skill.level):
        return Pool(skill, -1 - tries // POOL_SIZE), tries % POOL_SIZE
    asks = len(options.asks) or 1
    return Pool(skill, tries // asks // POOL_SIZE * asks + tries % asks), tries // asks % POOL_SIZE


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
    score = 0
    for skill, right, tried in activity.by_skill:
        # An easier puzzle scores as the round's own do, which is what its pupil was told.
        worth = skill if skill in options.skills else options.skills[0]
        score += for_right(worth) * right - for_wrong(worth) * (tried - right)
    right, tried, length = activity.right, activity.tried, options.length
    is_done = tried >= (length or limits.MOST_PUZZLES)
    return Result(
        status=Status.WON if is_done else Status.PLAYING,
        score=score,
        seconds=round(seconds, 2) if is_done else None,
        percent=100 * tried // length if length else 100 * right // max(tried, 1),
        mark=as_mark(right, length or tried) if tried else None,
    )
