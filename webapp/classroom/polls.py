"""A debrief's question: a position that the class got wrong, to be asked and then explained."""

from dataclasses import dataclass, replace
from functools import lru_cache, partial

from webapp.game.board import Board
from webapp.game.grid import Cell, Cells, Grid
from webapp.game.position import FLAG, Position
from webapp.play.cells import Part
from webapp.play.effort import run_solver
from webapp.puzzles.puzzle import Ask, Puzzle
from webapp.solver.budget import Budget
from webapp.solver.clues import knowledge_of
from webapp.solver.judging import appraise
from webapp.solver.proofs import Certain, Proof, proof_of
from webapp.solver.verdicts import Mistake, NeedlessRisk

# Of a large board, about this much is shown, so that it reads from the back and fits a phone.
_ROWS, _COLUMNS = 9, 9


@dataclass(frozen=True)
class Slip:
    """What makes a race's position a question: where could the class have played instead?"""

    cell: Cell
    flagged: Position  # On the mines that single numbers prove, which the question leaves hidden.
    verdict: Mistake | NeedlessRisk
    safe: Cells  # All that was certainly safe,
    proof: Proof  # and why the nearest was.
    part: Part


@dataclass(frozen=True)
class Poll:
    key: int  # Among its round's: a cell's spot, or a puzzle's source.
    puzzle: Puzzle
    slip: Slip | None = None

    def is_right(self, ticked: Cells) -> bool:
        if self.slip:
            return bool(ticked) and not ticked & ~self.slip.safe
        return self.puzzle.mark(ticked).is_right


@lru_cache(maxsize=64)  # Every screen asks again every few seconds.
def poll_on(board: Board, cell: Cell) -> Poll | None:
    """None if the position is too tangled to explain."""
    return run_solver(partial(_poll_on, replace(board, flags=0), cell))


def _poll_on(board: Board, cell: Cell, budget: Budget) -> Poll | None:
    grid = board.size.grid
    position, certain, verdict, skill = appraise(board, grid.only(cell), budget)
    if not (isinstance(verdict, Mistake | NeedlessRisk) and certain.safe and skill):
        return None
    near = grid.only(cell)
    while not near & certain.safe:
        near = grid.spread(near)
    knowledge = knowledge_of(position, position.showing(FLAG))
    proof = proof_of(knowledge, Certain(safe=near & certain.safe), budget)
    shown = [proof, verdict.shown] if isinstance(verdict, Mistake) else [proof]
    in_view = grid.only(cell)
    for one in shown:
        uses_total = any(step.rule.uses_total for step in one.steps)
        in_view |= grid.all if uses_total else grid.spread(one.numbers | one.cells)
    slip = Slip(cell, position, verdict, certain.safe, proof, _part_around(in_view, grid))
    return Poll(grid.spot(cell), Puzzle(skill, Ask.SAFE, board.position), slip)


def _part_around(cells: Cells, grid: Grid) -> Part:
    rows, columns = zip(*grid.cells(cells), strict=True)
    return Part(_span(rows, _ROWS, grid.rows), _span(columns, _COLUMNS, grid.columns))


def _span(places: tuple[int, ...], least: int, most: int) -> range:
    length = min(max(max(places) - min(places) + 1, least), most)
    start = min(max((min(places) + max(places) + 2 - length) // 2, 1), most - length + 1)
    return range(start, start + length)
