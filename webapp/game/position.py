"""What the player sees. Pages and the solver get only this, so they cannot leak a mine."""

from dataclasses import dataclass

from webapp.game.grid import Cell, Cells
from webapp.game.sizes import Size

HIDDEN = "#"
FLAG = "F"
BLANK = "."
NUMBERS = "12345678"
MINE = "*"
HIT = "X"
WRONG_FLAG = "!"


@dataclass(frozen=True, slots=True)
class Position:
    """What a player can see of a board, as rows of glyphs. It holds no hidden mine."""

    size: Size
    rows: tuple[str, ...]

    def glyph(self, cell: Cell) -> str:
        return self.rows[cell.row - 1][cell.column - 1]

    def showing(self, glyphs: str) -> Cells:
        """Return the cells that show any of these glyphs."""
        return self.size.grid.find(self.rows, glyphs)

    @property
    def unopened(self) -> Cells:
        return self.showing(HIDDEN + FLAG)

    @property
    def is_untouched(self) -> bool:
        """Whether no cell is open yet, in which case no mine has been laid."""
        return self.unopened == self.size.grid.all

    def redrawn(self, cells: Cells, glyph: str) -> "Position":
        rows = [list(row) for row in self.rows]
        for row, column in self.size.grid.cells(cells):
            rows[row - 1][column - 1] = glyph
        return Position(self.size, tuple(map("".join, rows)))

    def flags_around(self, cell: Cell) -> int:
        """Return the number of flags beside a cell. A mine that was hit counts as one."""
        grid = self.size.grid
        return (grid.spread(grid.only(cell)) & self.showing(FLAG + HIT)).bit_count()
