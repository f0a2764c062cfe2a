"""The skills, and the easiest that decides a cell.

These read a board's mines only as a short cut: "this number is satisfied" is the same as "no
undecided mine lies beside it". They conclude nothing that the player could not.
"""

from contextlib import suppress
from enum import StrEnum, auto

from webapp.game.board import Board
from webapp.game.grid import Cells
from webapp.solver.budget import Budget, OutOfBudget
from webapp.solver.chains import Chain
from webapp.solver.clearing import by_two_numbers
from webapp.solver.clues import knowledge_of


class Skill(StrEnum):
    """The skills that the course teaches, easiest first.

    Their names are stored, and so are their numbers in puzzles/packing.py.
    """

    MINES = auto()  # A number needs every hidden cell that it touches.
    SAFE = auto()  # A number already has its mines.
    PAIRS = auto()
    TOTAL = auto()
    TRIAL = auto()
    CHANCE = auto()  # Counting the layouts, for one cell.
    ODDS = auto()

    @property
    def level(self) -> int:
        return SKILLS.index(self)


SKILLS = tuple(Skill)


def decided_by(skill: Skill, board: Board, *, until: Cells = 0) -> Cells:
    """Return the unopened cells that `MINES`, `SAFE` or `PAIRS` decides, with the easier skills.

    It stops early once all of `until` are among them.
    """
    grid = board.size.grid
    numbers, unopened = board.opened & ~board.mines, grid.all & ~board.opened
    safe, mines = unopened & ~board.mines, unopened & board.mines
    while True:
        mines &= ~grid.spread(numbers & ~grid.spread(safe))
        if skill is Skill.MINES:
            break
        found = safe & grid.spread(numbers & ~grid.spread(mines))
        if not found and skill is Skill.PAIRS:
            found = by_two_numbers(grid, numbers & grid.spread(safe), safe, mines)
        safe, mines = safe & ~found, mines & ~found
        if not found or (until and not until & (safe | mines)):
            break
    return unopened & ~safe & ~mines


def skill_to_decide(cells: Cells, board: Board, budget: Budget, *, every: bool) -> Skill:
    """Return the easiest skill that decides `every` one of these certain cells, or else any one."""

    def is_enough(decided: Cells) -> bool:
        return not cells & ~decided if every else bool(cells & decided)

    for skill in (Skill.MINES, Skill.SAFE, Skill.PAIRS):
        if is_enough(decided_by(skill, board)):
            return skill
    chain = Chain(knowledge_of(board.position))
    with suppress(OutOfBudget):
        chain.follow(budget)
    return Skill.TOTAL if is_enough(chain.knowledge.safe | chain.knowledge.mines) else Skill.TRIAL
