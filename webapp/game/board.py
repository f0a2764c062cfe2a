"""The board: a move goes in, and a new board comes out."""

from dataclasses import dataclass, replace
from enum import StrEnum, auto
from functools import cached_property
from typing import Self

from webapp.game.grid import Cell, Cells
from webapp.game.mines import fewest_clicks, flood
from webapp.game.moves import IllegalMove, Move, Objection, Verb
from webapp.game.position import BLANK, FLAG, HIDDEN, HIT, MINE, WRONG_FLAG, Position
from webapp.game.sizes import Size


class Status(StrEnum):
    READY = auto()
    PLAYING = auto()
    WON = auto()
    LOST = auto()


@dataclass(frozen=True)
class Board:
    """A game as it stands: its mines, and what is open and flagged. A move makes a new one."""

    size: Size
    mines: Cells = 0  # Empty until the first open.
    opened: Cells = 0  # Includes the mines that were hit.
    flags: Cells = 0
    last_move: Move | None = None
    just_opened: Cells = 0  # By the last move.
    survives_mines: bool = False  # The penalty rule of class races.

    @classmethod
    def opened_at(cls, first: Cell, size: Size, mines: Cells, flags: Cells = 0) -> Self:
        """Return a known layout with its opening made, as it is handed to a player."""
        grid = size.grid
        return cls(size, mines, flood(grid, mines, grid.only(first), grid.all & ~flags), flags)

    @property
    def hit(self) -> Cells:
        return self.opened & self.mines

    @property
    def just_risked(self) -> Cells:
        """The cell that the last move opened, or those of its chord, without any flood."""
        if self.last_move is None:
            return 0
        cell = self.size.grid.only(self.last_move.cell)
        is_chord = self.last_move.verb is Verb.CHORD
        return self.just_opened & (self.size.grid.spread(cell) if is_chord else cell)

    @property
    def misleading_flags(self) -> Cells:
        """The wrong flags that the last move trusted, if it was a chord."""
        if not (self.last_move and self.last_move.verb is Verb.CHORD):
            return 0
        grid = self.size.grid
        return grid.spread(grid.only(self.last_move.cell)) & self.flags & ~self.mines

    @property
    def cleared(self) -> int:
        return (self.opened & ~self.mines).bit_count()

    @property
    def status(self) -> Status:
        if self.hit and not self.survives_mines:
            return Status.LOST
        if self.cleared == self.size.safe_cells:
            return Status.WON
        return Status.PLAYING if self.opened else Status.READY

    @property
    def last_cell(self) -> Cell | None:
        """Where the player was last working."""
        return self.last_move.cell if self.last_move else None

    @property
    def was_taken_back(self) -> bool:
        """Whether the last move was taken back. It still says where the player was working."""
        move = self.last_move
        return bool(move and move.verb in (Verb.OPEN, Verb.CHORD) and not self.just_opened)

    @property
    def is_over(self) -> bool:
        return self.status in (Status.WON, Status.LOST)

    @property
    def mines_left(self) -> int:
        if self.status is Status.WON:
            return 0
        marked = self.flags | self.hit if self.survives_mines else self.flags
        return self.size.mines - marked.bit_count()

    @property
    def fewest_clicks(self) -> int:
        return fewest_clicks(self.size.grid, self.mines)

    @cached_property  # Saves about 0.3 ms on an Expert page, which asks for it several times.
    def position(self) -> Position:
        if self.status is Status.WON:
            return self._picture({FLAG: self.mines & ~self.hit})
        if self.status is Status.LOST:
            return self.revealed()
        return self._picture({FLAG: self.flags})

    def glyph(self, cell: Cell) -> str:
        """Return what a cell shows while the game goes on, without drawing all the others."""
        only = self.size.grid.only(cell)
        if not only & self.opened:
            return FLAG if only & self.flags else HIDDEN
        near = (self.size.grid.spread(only) & self.mines).bit_count()
        return HIT if only & self.mines else str(near or BLANK)

    def revealed(self) -> Position:
        """Return the position with every mine and wrong flag shown."""
        return self._picture(
            {
                FLAG: self.flags & self.mines,
                WRONG_FLAG: self.flags & ~self.mines,
                MINE: self.mines & ~self.flags & ~self.hit,
            }
        )

    def mines_to_flag(self, cell: Cell) -> Cells:
        """Return a number's hidden neighbours, if it has no other place for its mines."""
        grid = self.size.grid
        if not grid.only(cell) & self.opened & ~self.mines:
            return 0
        unopened = grid.around(grid.spot(cell)) & ~self.opened
        return 0 if unopened & ~self.mines else unopened & ~self.flags

    def needs_mines(self, move: Move) -> bool:
        return move.verb is Verb.OPEN and not self.mines

    def with_mines(self, mines: Cells) -> Self:
        return replace(self, mines=mines)

    def check(self, move: Move, *, confirmed: bool = False) -> None:
        """Raise `IllegalMove` unless the move can be played."""
        if objection := self._objection(move, confirmed):
            raise IllegalMove(objection, move.cell)

    def after(self, move: Move, *, confirmed: bool = False) -> Self:
        """Return the board after a move. Only a `confirmed` one may open a flagged cell."""
        self.check(move, confirmed=confirmed)
        if self.needs_mines(move):
            raise ValueError("lay the mines before the first open")
        grid = self.size.grid
        cell = grid.only(move.cell)
        flags = self.flags | cell if move.verb is Verb.FLAG else self.flags & ~cell
        if move.verb is Verb.FLAG_AROUND:
            flags |= self.mines_to_flag(move.cell)
        closed = grid.all & ~self.opened & ~flags
        targets = {Verb.OPEN: cell, Verb.CHORD: grid.spread(cell) & closed}.get(move.verb, 0)
        reached = flood(grid, self.mines, targets, closed)
        return replace(
            self, opened=self.opened | reached, flags=flags, last_move=move, just_opened=reached
        )

    def taken_back(self) -> Self:
        """Return the board with all that the last move opened hidden again."""
        return replace(self, opened=self.opened & ~self.just_opened, just_opened=0)

    def _objection(self, move: Move, confirmed: bool) -> Objection | None:
        if move.cell not in self.size.grid:
            raise ValueError(f"{move.cell} is off the board")
        cell = self.size.grid.only(move.cell)
        if self.is_over:
            return Objection.OVER
        if move.verb is Verb.CHORD:
            return self._objection_to_chord(cell)
        if move.verb is Verb.FLAG_AROUND:
            return None if self.mines_to_flag(move.cell) else Objection.CHANGED
        if cell & self.opened:
            return Objection.ALREADY_OPEN
        if not cell & self.flags:
            return Objection.NO_FLAG if move.verb is Verb.UNFLAG else None
        if move.verb is Verb.FLAG:
            return Objection.ALREADY_FLAGGED
        return Objection.FLAGGED if move.verb is Verb.OPEN and not confirmed else None

    def _objection_to_chord(self, cell: Cells) -> Objection | None:
        around = self.size.grid.spread(cell)
        if not cell & self.opened & ~self.mines:
            return Objection.NOTHING_TO_OPEN
        if (around & (self.flags | self.hit)).bit_count() != (around & self.mines).bit_count():
            return Objection.FLAGS_DO_NOT_MATCH
        return None if around & ~self.opened & ~self.flags else Objection.NOTHING_TO_OPEN

    def _picture(self, marks: dict[str, Cells]) -> Position:
        grid = self.size.grid
        hidden = grid.all & ~self.opened
        for cells in marks.values():
            hidden &= ~cells
        marks = {**marks, HIT: self.hit, HIDDEN: hidden}
        rows = grid.draw(self.opened & ~self.mines, self.mines, marks, zero=BLANK)
        return Position(self.size, tuple(rows))
