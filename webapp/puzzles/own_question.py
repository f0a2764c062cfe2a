"""Making a puzzle of a position that someone chose, and the question that they chose for it."""

from dataclasses import replace
from enum import StrEnum, auto

from webapp.game.board import Board
from webapp.game.grid import Cell
from webapp.game.mines import flood
from webapp.game.position import FLAG, HIDDEN, Position
from webapp.game.sizes import LEVELS, Size
from webapp.puzzles.cases import MOST_LAYOUTS_DRAWN
from webapp.puzzles.cutouts import frames
from webapp.puzzles.puzzle import Ask, Puzzle
from webapp.puzzles.solution import solution_of
from webapp.solver.budget import Budget, OutOfBudget
from webapp.solver.clues import knowledge_of
from webapp.solver.layouts import Impossibility, why_none_fits
from webapp.solver.odds import Impossible, Odds, solve
from webapp.solver.skills import Skill, decided_by

LARGEST = LEVELS["intermediate"]


class Obstacle(StrEnum):
    """Why a question cannot be asked of a position."""

    TOO_LARGE = auto()
    IMPOSSIBLE = auto()
    TOO_TANGLED = auto()
    NONE_SAFE = auto()
    NO_MINES = auto()
    NO_GUESS = auto()  # It asks for the safest cell, and nobody has to guess.
    NO_CELL = auto()  # It asks for a chance, and names no hidden cell.
    TOO_MANY_LAYOUTS = auto()


class CannotAsk(ValueError):
    def __init__(
        self, obstacle: Obstacle, position: Position, cause: Impossibility | None = None
    ) -> None:
        super().__init__(obstacle.name)
        self.obstacle = obstacle
        self.position = position
        self.cause = cause  # Why the position is impossible, if it is.


class _OutOfBudget(CannotAsk, OutOfBudget):
    """A refusal that a larger budget may lift."""


def is_small_enough(position: Position) -> bool:
    return position.size.rows <= LARGEST.rows and position.size.columns <= LARGEST.columns


def part_to_ask(board: Board, cell: Cell) -> Position | None:
    """Return the largest part round a cell that a question can be, as a board in its own right.

    Return None if that part has no mine, or nothing else.
    """
    grid = board.size.grid
    frame = next(frames(cell, grid, [(LARGEST.rows, LARGEST.columns)]))
    mines, opened = frame.cut(board.mines, grid), frame.cut(board.opened & ~board.mines, grid)
    if not 0 < mines.bit_count() < len(frame.rows) * len(frame.columns):
        return None
    size = Size(len(frame.rows), len(frame.columns), mines.bit_count())
    part = Board(size, mines, opened | flood(size.grid, mines, opened, size.grid.all))
    return part.position.redrawn(mines & decided_by(Skill.MINES, part), FLAG)


def puzzle_asking(position: Position, ask: Ask, cell: Cell | None, budget: Budget) -> Puzzle:
    """Return the puzzle that asks this, under the easiest skill that answers it.

    Only a chance uses `cell`. A flag stays only if the numbers prove it. Raise `CannotAsk`, which
    is an `OutOfBudget` too if the budget ran out.
    """
    if not is_small_enough(position):
        raise CannotAsk(Obstacle.TOO_LARGE, position)
    try:
        odds = _odds(position, budget)
        position = position.redrawn(position.showing(FLAG) & ~odds.mines, HIDDEN)
        if ask in (Ask.SAFE, Ask.MINES):
            return _for_certain_cells(position, ask, odds, budget)
    except OutOfBudget:
        raise _OutOfBudget(Obstacle.TOO_TANGLED, position) from None
    if ask is Ask.SAFEST:
        if odds.safe or not odds.risky:
            raise CannotAsk(Obstacle.NO_GUESS, position)
        # The question says that nothing is certain, so the certain mines are flagged.
        return Puzzle(Skill.ODDS, ask, position.redrawn(odds.mines, FLAG))
    if ask is Ask.LAYOUTS:
        if odds.layouts > MOST_LAYOUTS_DRAWN:
            raise CannotAsk(Obstacle.TOO_MANY_LAYOUTS, position)
        return Puzzle(Skill.CHANCE, ask, position)
    grid = position.size.grid
    if not (cell and cell in grid and grid.only(cell) & position.unopened):
        raise CannotAsk(Obstacle.NO_CELL, position)
    return Puzzle(Skill.CHANCE, ask, position.redrawn(grid.only(cell), HIDDEN), cell)


def _odds(position: Position, budget: Budget) -> Odds:
    knowledge = knowledge_of(position)
    try:
        return solve(knowledge, budget)
    except Impossible:
        raise CannotAsk(Obstacle.IMPOSSIBLE, position, why_none_fits(knowledge, budget)) from None


def _for_certain_cells(position: Position, ask: Ask, odds: Odds, budget: Budget) -> Puzzle:
    if ask is Ask.SAFE and not odds.safe:
        raise CannotAsk(Obstacle.NONE_SAFE, position)
    if ask is Ask.MINES and not odds.mines:
        raise CannotAsk(Obstacle.NO_MINES, position)
    if ask is Ask.MINES and not odds.mines & position.showing(HIDDEN):
        position = position.redrawn(odds.mines, HIDDEN)  # Its flags were the whole answer.
    for skill in (Skill.SAFE, Skill.PAIRS, Skill.TOTAL, Skill.TRIAL):
        puzzle = Puzzle(skill, ask, position)
        if steps := solution_of(puzzle, budget):
            break
    finds_only_mines = skill is Skill.SAFE and all(step.are_mines for step in steps)
    return replace(puzzle, skill=Skill.MINES) if finds_only_mines else puzzle
