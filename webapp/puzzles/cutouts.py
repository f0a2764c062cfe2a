"""Making a puzzle out of one spot of a game.

A cut-out is a small board in its own right. Its numbers and its total count only the mines inside
it, so its edges are real edges, and whoever sees it has all that the solver has.
"""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import product
from typing import NamedTuple

from webapp.game.board import Board
from webapp.game.grid import Cell, Cells, Grid
from webapp.game.mines import flood
from webapp.game.position import HIDDEN
from webapp.game.sizes import Size
from webapp.puzzles.puzzle import Ask, Puzzle
from webapp.puzzles.solution import solution_of
from webapp.solver.budget import OutOfBudget
from webapp.solver.skills import Skill, decided_by

# Rows and columns. The first is a usual puzzle's, which reads from the back of a room.
_SIDES = ((5, 6), (6, 5), (5, 5), (4, 5), (5, 4), (6, 7), (8, 9))
_MOST_STEPS = 6
_FEWEST_HIDDEN = 4


class Frame(NamedTuple):
    """The rows and columns of a board that are cut out."""

    rows: range
    columns: range

    def place_of(self, cell: Cell) -> Cell | None:
        """Return where a cell of the board is in the cut-out, or None if it is outside."""
        if cell.row not in self.rows or cell.column not in self.columns:
            return None
        return Cell(self.rows.index(cell.row) + 1, self.columns.index(cell.column) + 1)

    def cells(self, grid: Grid) -> Cells:
        return sum(grid.only(Cell(*place)) for place in product(self.rows, self.columns))

    def cut(self, cells: Cells, grid: Grid) -> Cells:
        small = Grid(len(self.rows), len(self.columns))
        return sum(map(small.only, filter(None, map(self.place_of, grid.cells(cells)))))


class CutOut(NamedTuple):
    puzzle: Puzzle
    frame: Frame


def cut_out(board: Board, cell: Cell, skill: Skill) -> CutOut | None:
    """Return a puzzle with this cell in its answer, or None if no cut-out decides the cell.

    It is a short one that takes this skill, or else the nearest thing to that.
    """
    others = []
    for frame in frames(cell, board.size.grid, _SIDES):
        if not (puzzle := _puzzle_in(frame, board, cell)):
            continue
        flaws = (
            puzzle.answer == puzzle.hidden,
            max(len(solution_of(puzzle)) - _MOST_STEPS, 0),
            abs(puzzle.skill.level - skill.level),
            puzzle.hidden.bit_count() < _FEWEST_HIDDEN,
        )
        if not any(flaws):
            return CutOut(puzzle, frame)
        others.append((flaws, CutOut(puzzle, frame)))
    return min(others, key=lambda other: other[0])[1] if others else None


def easiest_puzzle(board: Board, ask: Ask) -> Puzzle | None:
    """Return a puzzle of the easiest skill that answers it, or None if no skill does."""
    # A board with only mines left counts as won, and would show a flag on each.
    puzzle = Puzzle(Skill.MINES, ask, board.position.redrawn(board.mines & ~board.flags, HIDDEN))
    try:
        if puzzle.answer and not puzzle.answer & ~decided_by(Skill.MINES, board):
            return puzzle
        skills = Skill.SAFE, Skill.PAIRS, Skill.TOTAL, Skill.TRIAL
        puzzles = (replace(puzzle, skill=one) for one in skills)
        return next((one for one in puzzles if solution_of(one, plain=True)), None)
    except OutOfBudget:
        return None


def frames(cell: Cell, grid: Grid, sides: Iterable[tuple[int, int]]) -> Iterator[Frame]:
    """Yield frames around a cell, in the order of their `sides` and the best centred first."""
    for rows, columns in sides:
        down, across = _spans(cell.row, rows, grid.rows), _spans(cell.column, columns, grid.columns)
        yield from (Frame(*spans) for spans in product(down, across))


def _spans(middle: int, length: int, most: int) -> list[range]:
    length = min(length, most)
    starts = (min(max(middle - length // 2 + off, 1), most - length + 1) for off in (0, 1, -1))
    return [range(start, start + length) for start in dict.fromkeys(starts)]


def _puzzle_in(frame: Frame, board: Board, cell: Cell) -> Puzzle | None:
    grid = board.size.grid
    mines, opened = frame.cut(board.mines, grid), frame.cut(board.opened & ~board.mines, grid)
    if not (mines and opened):
        return None
    size = Size(len(frame.rows), len(frame.columns), mines.bit_count())
    # A number whose mines were all outside is now a blank, and a blank opens its neighbours.
    small = Board(size, mines, opened | flood(size.grid, mines, opened, size.grid.all))
    wanted, plain_mines = frame.cut(grid.only(cell), grid), decided_by(Skill.MINES, small)
    if not wanted & plain_mines:
        small = replace(small, flags=plain_mines)
    puzzle = easiest_puzzle(small, Ask.MINES if wanted & mines else Ask.SAFE)
    return puzzle if puzzle and wanted & puzzle.answer else None
