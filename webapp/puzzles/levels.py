"""An easier puzzle for someone who is stuck, and a harder one for someone who has finished."""

from collections.abc import Iterable
from random import Random

from webapp.puzzles.cases import MOST_LAYOUTS_DRAWN
from webapp.puzzles.dealer import deal_count, deal_puzzle
from webapp.puzzles.puzzle import Puzzle
from webapp.puzzles.solution import solution_of
from webapp.solver.budget import Budget
from webapp.solver.skills import SKILLS, Skill

# The skill that each one builds on, which is not always the one before it in the course.
_BUILDS_ON = {Skill.PAIRS: Skill.SAFE, Skill.TOTAL: Skill.SAFE, Skill.TRIAL: Skill.PAIRS}
_SHORT_LIST = range(2, 4)
_LONG_LIST = range(9, MOST_LAYOUTS_DRAWN + 1)  # Longer than in any puzzle of the course.


def easier_than(skill: Skill, rng: Random, budget: Budget) -> Puzzle:
    """Return a puzzle of one step in the skill below, or a short list of layouts."""
    if skill.level >= Skill.CHANCE.level:
        return deal_count(_SHORT_LIST, rng, budget)
    while True:
        puzzle = deal_puzzle(_BUILDS_ON.get(skill, Skill.MINES), rng, budget)
        if len(solution_of(puzzle)) == 1:
            return puzzle


def harder_than(skills: Iterable[Skill], rng: Random, budget: Budget) -> Puzzle:
    """Return a puzzle that is never dealt for these skills, and so gives none of theirs away."""
    level = max(skill.level for skill in skills)
    if level >= Skill.TRIAL.level:
        return deal_count(_LONG_LIST, rng, budget)
    return deal_puzzle(SKILLS[level + 1], rng, budget)
