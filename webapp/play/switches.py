"""How the player has set the board page. The switches are stored with each game."""

from dataclasses import dataclass
from enum import IntEnum
from functools import lru_cache
from itertools import product
from struct import Struct
from struct import error as StructError

from webapp.game.board import Board
from webapp.game.grid import Cell, Cells
from webapp.game.moves import Tool

VERSION = 2

_VERSION_1 = Struct(">B????")
_PACKED = Struct(">BBBBBBH")
PACKED_LENGTH = _PACKED.size
_WINDOW = list(product(range(3), repeat=2))  # A hint's cells lie within three rows and columns.


class Advised(IntEnum):
    """What a hint says to do. These numbers are stored with games."""

    OPEN = 1
    FLAG = 2
    TRY = 3  # A guess or the first cell, which any cell opened puts out of date.


@dataclass(frozen=True, slots=True)
class Hinted:
    """Enough of a hint for the coach to give the same one until it has been carried out."""

    advised: Advised = Advised.TRY
    cells: frozenset[Cell] = frozenset()

    def on(self, board: Board) -> Cells:
        grid = board.size.grid
        return sum(grid.only(cell) for cell in self.cells if cell in grid)

    def left_to_do(self, board: Board) -> Cells:
        unopened = self.on(board) & ~board.opened
        return unopened if self.advised is Advised.OPEN else unopened & ~board.flags

    def tool(self, board: Board) -> Tool:
        """A flag on a safe cell has to come off first."""
        needs_flag_tool = self.advised is Advised.FLAG or self.left_to_do(board) & board.flags
        return Tool.FLAG if needs_flag_tool else Tool.OPEN


@dataclass(frozen=True, slots=True)
class Switches:
    tool: Tool = Tool.OPEN
    typing: bool = False  # The last move was typed, so that field keeps the focus.
    odds: bool = False
    hint: Hinted | None = None
    centre: Cell | None = None  # Of what is in view, if the board is larger than the screen.

    @property
    def is_coached(self) -> bool:
        return self.odds or self.hint is not None

    def pack(self) -> bytes:
        advised, cells = (self.hint.advised, self.hint.cells) if self.hint else (0, frozenset())
        top, left = map(min, zip(*cells, strict=True)) if cells else (0, 0)
        window = sum(1 << _WINDOW.index((row - top, column - left)) for row, column in cells)
        bits = (self.tool is Tool.FLAG) | self.typing << 1 | self.odds << 2 | advised << 3
        return _PACKED.pack(VERSION, bits, *(self.centre or (0, 0)), top, left, window)

    @staticmethod
    @lru_cache(maxsize=256)
    def unpack(packed: bytes) -> "Switches":
        """Raise ValueError unless the bytes hold switches of this version or an earlier one."""
        try:
            if packed[:1] == b"\1":
                _, flagging, typing, hint, odds = _VERSION_1.unpack(packed)
                return Switches(_tool(flagging), typing, odds, Hinted() if hint else None)
            version, bits, row, column, top, left, window = _PACKED.unpack(packed)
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
            _tool(bits & 1),
            typing=bool(bits & 2),
            odds=bool(bits & 4),
            hint=Hinted(Advised(bits >> 3), cells) if bits >> 3 else None,
            centre=Cell(row, column) if row and column else None,
        )


def _tool(flagging: int) -> Tool:
    return Tool.FLAG if flagging else Tool.OPEN
