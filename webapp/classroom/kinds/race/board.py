"""One pupil's board in a race, and what it scores."""

from dataclasses import dataclass, replace
from enum import IntFlag
from random import Random
from typing import Self

from webapp.classroom.kinds.race.options import PENALTY_POINTS, OnMine, RaceOptions, RankBy
from webapp.classroom.rounds.results import Result
from webapp.game.board import Board
from webapp.game.grid import Cells, Grid
from webapp.game.log import Log
from webapp.play.playthrough import Playthrough
from webapp.solver.budget import Budget, OutOfBudget
from webapp.solver.dealer import no_guess_mines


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
    percent = 100 * (board.cleared - head_start) // (board.size.safe_cells - head_start)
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


def deal_opening(options: RaceOptions, rng: Random, budget: Budget) -> Board | None:
    """Return a no-guess board, opened in the middle, or None if this size makes no race.

    It may be too crowded to deal, or so empty that the opening clears it.
    """
    size, first = options.size, options.size.middle
    try:
        while True:
            board = Board.opened_at(first, size, no_guess_mines(size, first, rng, budget))
            if not board.is_over:
                return replace(board, survives_mines=options.on_mine is OnMine.PENALTY)
            budget.spend(2_000)
    except OutOfBudget:
        return None
