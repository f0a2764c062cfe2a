"""A solo game: a board, with its clock and the story of how it was dealt."""

from dataclasses import dataclass, field, replace
from enum import IntEnum
from functools import partial
from random import SystemRandom
from typing import Self

from webapp.game.board import Board, Status
from webapp.game.grid import Cell, Cells
from webapp.game.moves import IllegalMove, Objection
from webapp.game.sizes import Size
from webapp.play.attempts import Attempt
from webapp.play.controls import Controls
from webapp.play.effort import run_solver
from webapp.solo.clock import Clock
from webapp.solver.dealer import Deal, lay_mines


class Origin(IntEnum):
    """These numbers are stored with games."""

    FRESH = 0
    RETRY = 1
    SHARED = 2
    DAILY = 3


@dataclass(frozen=True)
class Layout:
    """All that it takes to play a board again from the same opening."""

    size: Size
    mines: Cells
    first: Cell
    deal: Deal


@dataclass(frozen=True)
class Game:
    board: Board
    deal: Deal
    origin: Origin = Origin.FRESH
    first: Cell = field(default=Cell(1, 1))  # Set by the first open.
    clock: Clock = field(default=Clock())
    controls: Controls = field(default=Controls())
    practice: bool = False
    counted: bool = False  # It is in the records, and an undo must not count it twice.
    new_best: bool = False
    displaced: int = 0  # Games in progress that were dropped to make room for this one.

    @classmethod
    def new(cls, size: Size, *, no_guess: bool) -> Self:
        return cls(Board(size), Deal.NO_GUESS if no_guess else Deal.ORDINARY)

    @classmethod
    def on(cls, layout: Layout, origin: Origin, now: float) -> Self:
        """A known board, with its opening made."""
        board = Board.opened_at(layout.first, layout.size, layout.mines)
        clock = Clock() if board.is_over else Clock().started(now)
        return cls(board, layout.deal, origin, layout.first, clock, practice=True)

    @property
    def layout(self) -> Layout:
        return Layout(self.board.size, self.board.mines, self.first, self.deal)

    @property
    def is_paused(self) -> bool:
        return self.board.status is Status.PLAYING and not self.clock.is_running

    @property
    def is_untouched(self) -> bool:
        return self.controls.turn == 0

    @property
    def is_in_progress(self) -> bool:
        return not self.is_untouched and not self.board.is_over

    def with_controls(self, controls: Controls) -> Self:
        helped = controls.is_coached and not self.board.is_over
        return replace(self, controls=controls, practice=self.practice or helped)

    def next_turn(self) -> Self:
        return replace(self, controls=self.controls.next_turn())

    def after(self, attempt: Attempt, now: float) -> Self:
        board, deal, first = self.board, self.deal, self.first
        if self.is_paused:
            raise IllegalMove(Objection.PAUSED, attempt.move.cell)
        attempt.check(board)
        if board.needs_mines(attempt.move):
            first = attempt.move.cell
            mines, deal = run_solver(partial(lay_mines, board.size, first, deal, SystemRandom()))
            board = board.with_mines(mines)
        board = attempt.played_on(board)
        clock = (
            self.clock.started(now) if board.status is Status.PLAYING else self.clock.stopped(now)
        )
        return replace(self, board=board, deal=deal, first=first, clock=clock)

    def paused(self, now: float) -> Self:
        return replace(self, clock=self.clock.stopped(now))

    def resumed(self, now: float) -> Self:
        return replace(self, clock=self.clock.started(now)) if self.is_paused else self

    def undone(self, now: float) -> Self:
        """Only a fatal move can be taken back."""
        if self.board.status is not Status.LOST:
            return self
        board, clock = self.board.taken_back(), self.clock.started(now)
        return replace(self, board=board, clock=clock, practice=True)
