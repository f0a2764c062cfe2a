"""The board page's switches, such as the tool and the odds. They are stored with each game."""

from dataclasses import dataclass
from enum import IntEnum
from itertools import product
from struct import Struct
from struct import error as StructError

from webapp.board_page.legacy import upgraded_switches
from webapp.game.board import Board
from webapp.game.grid import Cell, Cells
from webapp.game.moves import Tool

VERSION = 2

_PACKED = Struct(">BBBBBBH")
PACKED_LENGTH = _PACKED.size
_WINDOW = list(product(range(3), repeat=2))  # A hint's cells lie within three rows and columns.


class HintAction(IntEnum):
    """What a hint says to do. These numbers are stored with games."""

    OPEN = 1
    FLAG = 2
    TRY = 3  # A guess or the first cell, which any cell opened puts out of date.


@dataclass(frozen=True, slots=True)
class KeptHint:
    """Enough of a hint for the coach to give the same one until it has been carried out."""

    action: HintAction = HintAction.TRY
    cells: frozenset[Cell] = frozenset()

    def on(self, board: Board) -> Cells:
        """Return the hint's cells as a set on this board."""
        grid = board.size.grid
        return sum(grid.only(cell) for cell in self.cells if cell in grid)

    def left_to_do(self, board: Board) -> Cells:
        """Return the hint's cells that the player has yet to open or flag."""
        unopened = self.on(board) & ~board.opened
        return unopened if self.action is HintAction.OPEN else unopened & ~board.flags

    def tool(self, board: Board) -> Tool:
        """Return the tool that carries out the hint.

        A flag on a safe cell has to come off first.
        """
        needs_flag_tool = self.action is HintAction.FLAG or self.left_to_do(board) & board.flags
        return Tool.FLAG if needs_flag_tool else Tool.OPEN


@dataclass(frozen=True, slots=True)
class Switches:
    tool: Tool = Tool.OPEN
    typing: bool = False  # The last move was typed, so that field keeps the focus.
    odds: bool = False
    hint: KeptHint | None = None
    centre: Cell | None = None  # Of what is in view, if the board is larger than the screen.

    @property
    def is_coached(self) -> bool:
        return self.odds or self.hint is not None

    def pack(self) -> bytes:
        action, cells = (self.hint.action, self.hint.cells) if self.hint else (0, frozenset())
        top, left = map(min, zip(*cells, strict=True)) if cells else (0, 0)
        window = sum(1 << _WINDOW.index((row - top, column - left)) for row, column in cells)
        bits = (self.tool is Tool.FLAG) | self.typing << 1 | self.odds << 2 | action << 3
        return _PACKED.pack(VERSION, bits, *(self.centre or (0, 0)), top, left, window)

    @staticmethod
    def unpack(packed: bytes) -> "Switches":
        """Return the switches in these bytes. Raise ValueError if they hold none that we know."""
        try:
            version, bits, row, column, top, left, window = _PACKED.unpack(
                upgraded_switches(packed)
            )
        except StructError as error:
            raise ValueError("the wrong length for switches") from error
        if version != VERSION:
            raise ValueError("not switches of this version")
        cells = frozenset(
            Cell(top + down, left + right)
            for bit, (down, right) in enumerate(_WINDOW)
            if window >> bit & 1
        )
        return Switches(
            Tool.FLAG if bits & 1 else Tool.OPEN,
            typing=bool(bits & 2),
            odds=bool(bits & 4),
            hint=KeptHint(HintAction(bits >> 3), cells) if bits >> 3 else None,
            centre=Cell(row, column) if row and column else None,
        )
