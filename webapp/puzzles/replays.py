"""Making a puzzle of a move that could have been better, so that its player can try again."""

from contextlib import suppress

from webapp.game.log import Turn
from webapp.puzzles.own_question import CannotAsk, is_small_enough, part_to_ask, puzzle_asking
from webapp.puzzles.puzzle import Ask, Puzzle
from webapp.solver.budget import Budget
from webapp.solver.judging import Appraisal


def replay_of(turn: Turn, appraisal: Appraisal, budget: Budget) -> Puzzle | None:
    """Return a puzzle that asks for a better move, or None if no question fits the position.

    It is the player's own board, or of a very large one the part round the nearest safe cell.
    """
    whole, safe, move = appraisal.position, appraisal.certain.safe, turn.move.cell
    grid = whole.size.grid
    middle = grid.first(grid.nearest(safe, move)) if safe else move
    if position := whole if is_small_enough(whole) else part_to_ask(turn.before, middle):
        for ask in (Ask.SAFE, Ask.SAFEST):
            with suppress(CannotAsk):
                return puzzle_asking(position, ask, None, budget)
    return None
