"""One pupil's board in a race, and what it scores."""

from dataclasses import dataclass
from enum import IntFlag
from typing import Self

from webapp.board_page.playthrough import Playthrough
from webapp.classroom.boards.opening import percent_cleared
from webapp.classroom.kinds.race.options import PENALTY_POINTS, RaceOptions, RankBy
from webapp.classroom.rounds.results import Result
from webapp.game.board import Board
from webapp.game.grid import Cells, Grid
from webapp.game.log import Log


class Mirror(IntFlag):
    """These numbers are stored with races. A mirror applied twice changes nothing."""

    LEFT_TO_RIGHT = 1
    TOP_TO_BOTTOM = 2

    @classmethod
    def for_seat(cls, seat: int) -> Self:
        return cls(seat % 4)

    def cells(self, cells: Cells, grid: Grid) -> Cells:
        return grid.mirrored(
            cells,
            top_to_bottom=Mirror.TOP_TO_BOTTOM in self,
            left_to_right=Mirror.LEFT_TO_RIGHT in self,
        )

    def board(self, board: Board) -> Board:
        grid = board.size.grid
        mines, opened, flags = (
            self.cells(c, grid) for c in (board.mines, board.opened, board.flags)
        )
        return Board(board.size, mines, opened, flags, survives_mines=board.survives_mines)


@dataclass(frozen=True)
class RaceGame(Playthrough):
    mirror: Mirror
    packed_log: bytes = b""

    @property
    def log(self) -> Log:
        return Log.of(self.board, self.packed_log)


def result_of(board: Board, opening: Board, options: RaceOptions, seconds: float) -> Result:
    """Return what a board scores. Progress counts from the `opening` that everyone was given."""
    head_start, hits = opening.cleared, board.hit.bit_count()
    percent = percent_cleared(board, opening)
    has_moved = board.last_move or board.flags or board.cleared > head_start or hits
    is_care = options.rank_by is RankBy.CARE
    # Times are ranked as they are shown, to the hundredth.
    seconds = round(seconds + options.seconds_a_mine * hits, 2)
    return Result(
        status=board.status,
        score=percent - options.points_a_mine * hits if is_care else board.cleared,
        seconds=seconds if board.is_over else None,
        percent=percent,
        mark=max(percent - PENALTY_POINTS * hits, 0) if has_moved else None,
    )
