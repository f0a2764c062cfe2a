"""One player's view of a shared board, and their part in it."""

from dataclasses import dataclass, replace
from typing import NamedTuple, Self

from webapp.board_page.playthrough import Playthrough
from webapp.game.grid import Cell, Cells


class Hand(NamedTuple):
    """What one player has done to the board."""

    pupil_id: int
    touched: Cells  # The cells that they opened, or whose flag they were the last to change.
    last_cell: Cell | None


@dataclass(frozen=True)
class SharedGame(Playthrough):
    """The team's board, with this player's own last move, switches and revision."""

    team: int
    others_changes: int  # How many presses by others have changed the board.

    def as_posted_from(self, others_changes: int | None) -> Self:
        """Return the game for a press from a page that had seen so many of those."""
        return replace(self, is_behind=others_changes != self.others_changes)
