"""A round, and one pupil's race in it."""

from dataclasses import dataclass, replace
from enum import IntFlag
from random import Random
from typing import Self

from webapp.classroom.room import OnMine, Rules
from webapp.game.board import Board
from webapp.game.grid import Cells, Grid
from webapp.play.playing import Played, play_press
from webapp.play.playthrough import Playthrough
from webapp.play.press import Press
from webapp.solver.budget import Budget, OutOfBudget
from webapp.solver.dealer import no_guess_mines

PENALTY_SECONDS = 30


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
class Round:
    id: int
    number: int
    opening: Board  # As it is dealt to everyone, before mirroring.
    coach: bool
    started_at: float
    ends_at: float | None
    ended: bool  # By the teacher, or by the next round. Setting the clock back cannot undo this.

    def is_running(self, now: float) -> bool:
        return not self.ended and (self.ends_at is None or now < self.ends_at)

    def seconds_gone(self, now: float) -> float:
        return max(now - self.started_at, 0)

    def seconds_left(self, now: float) -> float | None:
        return None if self.ends_at is None else max(self.ends_at - now, 0)


@dataclass(frozen=True)
class Race(Playthrough):
    mirror: Mirror
    finished_after: float | None = None  # Seconds from the round's start to the last move.

    @property
    def penalty(self) -> int:
        return PENALTY_SECONDS * self.board.hit.bit_count() if self.board.survives_mines else 0

    @property
    def seconds(self) -> float | None:
        """With penalties."""
        return None if self.finished_after is None else self.finished_after + self.penalty

    def after(self, press: Press, seconds_gone: float) -> Played[Self]:
        played = play_press(self, press)
        if played.game.board.is_over:
            return replace(played, game=replace(played.game, finished_after=seconds_gone))
        return played


def deal_opening(rules: Rules, rng: Random, budget: Budget) -> Board | None:
    """A no-guess board, opened in the middle. None if this size does not make a race.

    It may be too crowded to deal, or so empty that the opening clears it.
    """
    size = rules.size
    first = size.middle
    try:
        while True:
            board = Board.opened_at(first, size, no_guess_mines(size, first, rng, budget))
            if not board.is_over:
                return replace(board, survives_mines=rules.on_mine is OnMine.PENALTY)
            budget.spend(2_000)
    except OutOfBudget:
        return None
