"""The rules of a board that several people play at once."""

from collections.abc import Iterable
from dataclasses import replace

from webapp.game.batch import Attempt, play_batch
from webapp.game.board import Board
from webapp.game.moves import Move, Verb

LIVES = 3


def lives_left(board: Board) -> int:
    return max(LIVES - board.hit.bit_count(), 0)


def with_lives(board: Board) -> Board:
    """Return the board, which is lost once its last life is."""
    return replace(board, survives_mines=lives_left(board) > 0)


def still_wanted(attempts: Iterable[Attempt], board: Board) -> tuple[Attempt, ...]:
    """Return a player's attempts as they stand on a board that others may have changed.

    What another has already done is left out, and is no error.
    """
    wanted = []
    for attempt in attempts:
        if not _is_done(attempt, board):
            wanted.append(_on_the_same_flags(attempt, board))
            board = play_batch(board, wanted[-1:]).board
    return tuple(wanted)


def _is_done(attempt: Attempt, board: Board) -> bool:
    verb, cell = attempt.move.verb, board.size.grid.only(attempt.move.cell)
    if verb is Verb.OPEN:  # Typed on a page that is up to date, it is a chord on a number.
        return bool(attempt.seen and cell & board.opened)
    if verb is Verb.FLAG:
        return bool(cell & (board.opened | board.flags))
    return verb is Verb.UNFLAG and not cell & board.flags


def _on_the_same_flags(attempt: Attempt, board: Board) -> Attempt:
    """Keep a pressed number from trusting a flag that its player has not seen."""
    grid, cell = board.size.grid, attempt.move.cell
    is_pressed_number = attempt.move.verb is Verb.CHORD and attempt.seen == board.glyph(cell)
    unseen = grid.spread(grid.only(cell)) & board.flags & ~attempt.flags_seen
    if is_pressed_number and unseen and not board.mines_to_flag(cell):
        # This is refused, in words that name the cell that has changed.
        return Attempt(Move(Verb.OPEN, grid.first(unseen)), seen="#")
    return attempt
