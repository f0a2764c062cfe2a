"""One player's game on one board. A solo game and a pupil's race both extend it."""

from dataclasses import dataclass, field, replace
from typing import Self

from webapp.board_page.switches import Switches
from webapp.game.board import Board

_LAST_REVISION = 0xFFFF  # It is stored in two bytes.


@dataclass(frozen=True)
class Playthrough:
    board: Board
    switches: Switches = field(default=Switches(), kw_only=True)
    revision: int = field(default=0, kw_only=True)  # Every press makes a new one.
    # Whether pressing a number flags its mines. In a class, it would do the pupils' thinking.
    numbers_flag: bool = field(default=False, kw_only=True, compare=False)
    # Another player has changed the board since the page that was posted was drawn.
    is_behind: bool = field(default=False, kw_only=True, compare=False)

    def revised(self, board: Board, switches: Switches) -> Self:
        """Return the next revision of this game."""
        return replace(
            self, board=board, switches=switches, revision=self.revision % _LAST_REVISION + 1
        )
