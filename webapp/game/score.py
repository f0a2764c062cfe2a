"""How quickly a board was played, by the measure that Minesweeper players use."""

from typing import NamedTuple

from webapp.game.board import Board, Status
from webapp.game.mines import flood


class Score(NamedTuple):
    fewest_clicks: int  # The board's 3BV.
    done: int  # The part of it that was cleared, which is all of it after a win.
    per_second: float
    is_shown: bool  # Children are spared these figures: on Starter, and in a loss on Beginner.


def score_of(board: Board, seconds: float) -> Score:
    grid = board.size.grid
    blanks = grid.all & ~grid.spread(board.mines)
    done = (board.opened & ~board.mines & ~grid.spread(blanks)).bit_count()
    while reached := blanks & board.opened:
        blanks &= ~flood(grid, board.mines, grid.only(grid.first(reached)), blanks)
        done += 1
    level, is_lost = board.size.level, board.status is Status.LOST
    is_shown = not (level == "starter" or (level == "beginner" and is_lost))
    if not seconds:  # The first click takes no time, so a board that it clears has no speed.
        return Score(board.fewest_clicks, done, 0, is_shown=False)
    return Score(board.fewest_clicks, done, done / seconds, is_shown)
