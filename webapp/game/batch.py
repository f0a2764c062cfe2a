"""Moves as a player sends them: several at once, from a page that may be out of date."""

from collections.abc import Callable, Sequence
from typing import NamedTuple, TypeAlias

from webapp.game.board import Board
from webapp.game.grid import Cell, Cells
from webapp.game.moves import IllegalMove, Move, Objection, Verb

# It is given the board and the first cell opened, and answers with the mines.
Dealer: TypeAlias = Callable[[Board, Cell], Cells]


class Attempt(NamedTuple):
    """A move, with what the player saw in its cell when they made it."""

    move: Move
    seen: str = ""  # The cell must show one of these glyphs, so that a form sent twice acts once.
    confirmed: bool = False
    flags_seen: Cells = 0  # A chord opens none of these, though another tab may have lifted them.

    def meant_on(self, board: Board, *, numbers_flag: bool = False) -> Move:
        """Return the move meant on this board, where opening a number means a chord on it.

        If `numbers_flag`, a number that has no other place for its mines flags them instead.
        Raise `IllegalMove` if the move cannot be played.
        """
        move, cell = self.move, self.move.cell
        if self.seen and not board.is_over and board.glyph(cell) not in self.seen:
            raise IllegalMove(Objection.CHANGED, cell)
        if move.verb is Verb.OPEN and board.size.grid.only(cell) & board.opened:
            move = Move(Verb.CHORD, cell)
        if numbers_flag and move.verb is Verb.CHORD and board.mines_to_flag(cell):
            move = Move(Verb.FLAG_AROUND, cell)
        board.check(move, confirmed=self.confirmed)
        if move.verb is Verb.CHORD and self.flags_seen:
            grid = board.size.grid
            if (
                gone := grid.around(grid.spot(cell))
                & self.flags_seen
                & ~board.flags
                & ~board.opened
            ):
                raise IllegalMove(Objection.CHANGED, grid.first(gone))
        return move


class PlayedMove(NamedTuple):
    """A move that was played, with the board before and after it."""

    move: Move
    before: Board
    after: Board

    @property
    def hit(self) -> Cells:
        return self.after.just_opened & self.after.mines


class Tally(NamedTuple):
    """What some moves did between them."""

    flagged: int = 0
    unflagged: int = 0
    opened: Cells = 0  # The safe cells themselves, so that a report can name them.


class Batch(NamedTuple):
    """The board after several moves, and what each of them did."""

    board: Board
    outcomes: Sequence[PlayedMove] = ()
    illegal: IllegalMove | None = None  # The move that stopped it.

    @property
    def tally(self) -> Tally:
        outcomes = self.outcomes
        return Tally(
            sum((after.flags & ~before.flags).bit_count() for _, before, after in outcomes),
            sum(move.verb is Verb.UNFLAG for move, _, _ in outcomes),
            sum(after.just_opened & ~after.mines for _, _, after in outcomes),
        )


def play_batch(
    board: Board,
    attempts: Sequence[Attempt],
    dealer: Dealer | None = None,
    *,
    numbers_flag: bool = False,
) -> Batch:
    """Play moves in order, until one is refused, hits a mine or wins.

    A board with no mines yet needs a `dealer` to lay them.
    """
    outcomes: list[PlayedMove] = []
    for attempt in attempts:
        try:
            move = attempt.meant_on(board, numbers_flag=numbers_flag)
        except IllegalMove as illegal:
            return Batch(board, outcomes, illegal)
        if dealer and board.needs_mines(move):
            board = board.with_mines(dealer(board, move.cell))
        outcomes.append(PlayedMove(move, board, board := board.after(move, confirmed=True)))
        if outcomes[-1].hit or board.is_over:
            break
    return Batch(board, outcomes)
