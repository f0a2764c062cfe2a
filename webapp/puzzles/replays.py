"""Making a puzzle of a move that could have been better, so that its player can try again."""

from collections.abc import Iterator
from contextlib import suppress

from webapp.game.grid import Cell, Cells
from webapp.game.log import Turn
from webapp.game.position import Position
from webapp.puzzles.asking import CannotAsk, is_small_enough, part_to_ask, puzzle_asking
from webapp.puzzles.cutouts import CutOut, cut_out
from webapp.puzzles.puzzle import Ask, Puzzle
from webapp.solver.budget import Budget
from webapp.solver.judging import Appraisal
from webapp.solver.skills import Skill, decided_by

_LARGEST_WHOLE = 9  # Rows or columns.
_MOST_TICKS = 6
_CELLS_TRIED = 4


def replay_of(turn: Turn, appraisal: Appraisal, budget: Budget) -> Puzzle | None:
    """Return a puzzle that asks for a better move, or None if no question fits the position.

    It is the position itself if that makes a short puzzle, and otherwise a cut-out near the move.
    """
    position, safe = appraisal.position, appraisal.certain.safe
    is_small = max(position.size.rows, position.size.columns) <= _LARGEST_WHOLE
    is_plain = not safe & ~decided_by(Skill.PAIRS, turn.before)
    if not (is_small and is_plain and safe.bit_count() <= _MOST_TICKS):
        for cut in _cut_outs(turn, safe):
            if not _excuses(cut, turn, safe):
                return cut.puzzle
    part = position if is_small_enough(position) else part_to_ask(turn.before, turn.move.cell)
    return _asking_for_a_move(part, budget) if part else None


def _cut_outs(turn: Turn, safe: Cells) -> Iterator[CutOut]:
    """Yield cut-outs round a few of the safe cells, those that are easy and near the move first."""
    board, (row, column) = turn.before, turn.move.cell
    grid, plain = board.size.grid, decided_by(Skill.PAIRS, board)

    def remoteness(cell: Cell) -> tuple[bool, int]:
        return not grid.only(cell) & plain, abs(cell.row - row) + abs(cell.column - column)

    for cell in sorted(grid.cells(safe), key=remoteness)[:_CELLS_TRIED]:
        if cut := cut_out(board, cell, Skill.SAFE):
            yield cut


def _excuses(cut: CutOut, turn: Turn, safe: Cells) -> bool:
    """Return whether the cut-out's own edges and total make the risk that was taken safe."""
    risk = cut.frame.cut(turn.risked & ~safe, turn.before.size.grid)
    return bool(risk & (cut.puzzle.answer | ~cut.puzzle.position.unopened))


def _asking_for_a_move(position: Position, budget: Budget) -> Puzzle | None:
    for ask in (Ask.SAFE, Ask.SAFEST):
        with suppress(CannotAsk):
            return puzzle_asking(position, ask, None, budget)
    return None
