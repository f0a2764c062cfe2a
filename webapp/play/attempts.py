"""A move as it arrives from a page, which may be out of date."""

from dataclasses import dataclass

from webapp.game.board import Board
from webapp.game.moves import IllegalMove, Move, Objection


@dataclass(frozen=True, slots=True)
class Attempt:
    move: Move
    seen: str  # The glyph that the player saw on the cell.
    confirmed: bool = False

    def check(self, board: Board) -> None:
        """Raise `IllegalMove` if the cell has changed, so that a form sent twice acts once."""
        if not board.is_over and board.position.glyph(self.move.cell) != self.seen:
            raise IllegalMove(Objection.CHANGED, self.move.cell)
        board.check(self.move, confirmed=self.confirmed)

    def played_on(self, board: Board) -> Board:
        return board.after(self.move, confirmed=self.confirmed)
