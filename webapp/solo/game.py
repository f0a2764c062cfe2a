"""A solo game: a board, with its clock and how it was dealt."""

from dataclasses import dataclass, field, replace
from datetime import date
from enum import IntEnum
from functools import partial
from random import SystemRandom
from typing import Self

from webapp.board_page.notice import Notice
from webapp.board_page.played import Played, play_press, pointed_at
from webapp.board_page.playthrough import Playthrough
from webapp.board_page.press import Button, Press
from webapp.board_page.switches import Switches
from webapp.game.board import Board, Status
from webapp.game.grid import Cell, Cells
from webapp.game.sizes import Size
from webapp.solo.stopwatch import Stopwatch
from webapp.solo.time_to_beat import TimeToBeat
from webapp.solver.dealer import Deal, lay_mines
from webapp.web.solver_queue import run_solver

_STOPS_CLOCK = {Button.PAUSE, Button.RESTART}


class Origin(IntEnum):
    """Where a game's board came from. These numbers are stored with games."""

    FRESH = 0
    RETRY = 1
    SHARED = 2
    DAILY = 3  # The first try. A second is a retry.


class Counted(IntEnum):
    """How the records have counted a game so far, so that an undo counts nothing twice.

    These numbers are stored with games.
    """

    NOT_YET = 0
    PLAYED = 1
    WON = 2

    @classmethod
    def of(cls, board: Board) -> "Counted":
        return cls.WON if board.status is Status.WON else cls.PLAYED


@dataclass(frozen=True)
class Layout:
    """All that it takes to play a board again from the same first cell."""

    size: Size
    mines: Cells
    first: Cell
    deal: Deal


@dataclass(frozen=True)
class Game(Playthrough):
    numbers_flag: bool = field(default=True, kw_only=True, compare=False)
    deal: Deal
    origin: Origin = Origin.FRESH
    first: Cell = field(default=Cell(1, 1))  # The first cell that was opened.
    early_flags: Cells = 0  # Flags planted before that, which its flood left shut.
    day: date | None = None  # Of a daily board.
    clock: Stopwatch = field(default=Stopwatch())
    practice: bool = False  # The player had help, or may have known the board.
    new_best: bool = False
    touched: bool = False  # Something was pressed, so the player may want it kept.
    counted: Counted = Counted.NOT_YET
    to_beat: TimeToBeat | None = None  # Of the friend who sent the board.

    @classmethod
    def new(cls, size: Size, *, no_guess: bool) -> Self:
        return cls(Board(size), Deal.NO_GUESS if no_guess else Deal.ORDINARY)

    @classmethod
    def on(
        cls, layout: Layout, origin: Origin, now: float, day: date | None = None, flags: Cells = 0
    ) -> Self:
        """Return a new game on a known layout, with its first cell already opened."""
        board = Board.opened_at(layout.first, layout.size, layout.mines, flags)
        return cls(
            board,
            layout.deal,
            origin,
            layout.first,
            flags,
            day,
            Stopwatch() if board.is_over else Stopwatch().started(now),
            practice=origin is Origin.RETRY or (origin is Origin.SHARED and day is not None),
            touched=origin is Origin.DAILY,  # There is only one first try.
            switches=Switches(centre=layout.first),
        )

    @property
    def layout(self) -> Layout:
        return Layout(self.board.size, self.board.mines, self.first, self.deal)

    @property
    def given(self) -> Cells:
        """The cells that were open before the player's first move."""
        if self.origin is Origin.FRESH:
            return 0
        return Board.opened_at(
            self.first, self.board.size, self.board.mines, self.early_flags
        ).opened

    @property
    def is_paused(self) -> bool:
        return self.board.status is Status.PLAYING and not self.clock.is_running

    @property
    def is_in_progress(self) -> bool:
        return self.touched and not self.board.is_over

    @property
    def is_won_unaided(self) -> bool:
        return self.board.status is Status.WON and not self.practice

    @property
    def is_set_aside(self) -> bool:
        """Whether the player left it for a new game. It is kept only in case that was a slip."""
        return self.is_paused and not self.touched

    def another(self) -> Self:
        """Return a new game of the same size and kind."""
        return self.new(self.board.size, no_guess=self.deal is not Deal.ORDINARY)

    def retried(self, now: float) -> Self:
        retry = self.on(self.layout, Origin.RETRY, now, self.day, self.early_flags)
        return replace(retry, to_beat=self.to_beat)

    def after(self, press: Press, now: float) -> Played[Self]:
        """Return the game after a press, with its mines laid if that opened the first cell."""
        opening = self

        def deal(board: Board, first: Cell) -> Cells:
            nonlocal opening
            mines, dealt = run_solver(
                partial(lay_mines, board.size, first, self.deal, SystemRandom())
            )
            flags = board.flags & ~board.size.grid.only(first)
            opening = replace(self, deal=dealt, first=first, early_flags=flags)
            return mines

        paused = self.is_paused and Button.RESUME not in press.buttons
        played = play_press(self, press, deal, paused=paused)
        game, notice = played.game, played.notice
        board = game.board
        practice = self.practice or (game.switches.is_coached and not board.is_over)
        if Button.UNDO in press.buttons and board.status is Status.LOST and board.last_move:
            game, notice = pointed_at(game, board.last_move.cell), Notice(board.last_move.cell)
            board, practice = board.taken_back(), True
        runs = board.status is Status.PLAYING and not paused and not press.buttons & _STOPS_CLOCK
        game = replace(
            opening,
            board=board,
            switches=game.switches,
            revision=game.revision,
            clock=self.clock.started(now) if runs else self.clock.stopped(now),
            practice=practice,
            touched=Button.RESTART not in press.buttons or self.origin is not Origin.FRESH,
        )
        return Played(game, played.outcomes, notice)
