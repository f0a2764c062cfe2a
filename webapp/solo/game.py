"""A solo game: a board, with its clock and the story of how it was dealt."""

from dataclasses import dataclass, field, replace
from datetime import date
from enum import IntEnum
from functools import partial
from random import SystemRandom
from typing import Self

from webapp.game.board import Board, Status
from webapp.game.grid import Cell, Cells
from webapp.game.moves import IllegalMove, Objection
from webapp.game.sizes import Size
from webapp.play.attempts import Attempt
from webapp.play.effort import run_solver
from webapp.play.playthrough import Playthrough
from webapp.play.switches import Switches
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


class Counted(IntEnum):
    """What the records hold of a game, so that an undo counts nothing twice. These are stored."""

    NOT_YET = 0
    PLAYED = 1
    WON = 2

    @classmethod
    def of(cls, board: Board) -> "Counted":
        return cls.WON if board.status is Status.WON else cls.PLAYED


@dataclass(frozen=True)
class Game(Playthrough):
    deal: Deal
    origin: Origin = Origin.FRESH
    first: Cell = field(default=Cell(1, 1))  # Set by the first open,
    early_flags: Cells = 0  # with the flags that its flood went round.
    day: date | None = None  # Of a daily board.
    clock: Clock = field(default=Clock())
    practice: bool = False
    new_best: bool = False
    touched: bool = False  # Something was pressed, so the player may want it kept.
    counted: Counted = Counted.NOT_YET

    @classmethod
    def new(cls, size: Size, *, no_guess: bool) -> Self:
        return cls(Board(size), Deal.NO_GUESS if no_guess else Deal.ORDINARY)

    @classmethod
    def on(cls, layout: Layout, origin: Origin, now: float) -> Self:
        """A known board, with its opening made."""
        board = Board.opened_at(layout.first, layout.size, layout.mines)
        clock = Clock() if board.is_over else Clock().started(now)
        return cls(board, layout.deal, origin, layout.first, clock=clock, practice=True)

    @property
    def layout(self) -> Layout:
        return Layout(self.board.size, self.board.mines, self.first, self.deal)

    @property
    def is_paused(self) -> bool:
        return self.board.status is Status.PLAYING and not self.clock.is_running

    @property
    def is_won_unaided(self) -> bool:
        return self.board.status is Status.WON and not self.practice

    @property
    def is_untouched(self) -> bool:
        return not self.touched

    @property
    def is_in_progress(self) -> bool:
        return not self.is_untouched and not self.board.is_over

    def with_switches(self, switches: Switches) -> Self:
        helped = switches.is_coached and not self.board.is_over
        return replace(self, switches=switches, practice=self.practice or helped)

    def revised(self) -> Self:
        return replace(super().revised(), touched=True)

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
