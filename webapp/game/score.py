"""How quickly a board was played, by the measure that Minesweeper players use."""

from typing import NamedTuple

from webapp.game.board import Board, Status
from webapp.game.mines import flood


class Score(NamedTuple):
    fewest_clicks: int  # The board's 3BV.
    done: int  # The part of it that was cleared, which is all of it after a win.
    per_second: float
    is_shown: bool


def shows_score(level: str, *, is_won: bool) -> bool:
    """Children are spared these figures: on Starter, and in a loss on Beginner."""
    return level != "starter" and (level != "beginner" or is_won)


def score_of(board: Board, seconds: float) -> Score:
    grid = board.size.grid
    blanks = grid.all & ~grid.spread(board.mines)
    done = (board.opened & ~board.mines & ~grid.spread(blanks)).bit_count()
    while reached := blanks & board.opened:
        blanks &= ~flood(grid, board.mines, grid.only(grid.first(reached)), blanks)
        done += 1
    is_shown = shows_score(board.size.level, is_won=board.status is not Status.LOST)
    if not seconds:  # The first click takes no time, so a board that it clears has no speed.
        return Score(board.fewest_clicks, done, 0, is_shown=False)
    return Score(board.fewest_clicks, done, done / seconds, is_shown)
