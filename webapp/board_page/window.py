"""Which part of a board is in view, when it is larger than the screen.

A scroll position never reaches the server, but radio buttons do. So each axis has a radio button
for every third cell, and static/window.css centres the board on the one that is chosen.
"""

from collections.abc import Collection, Sequence
from typing import NamedTuple

from webapp.board_page.playthrough import Playthrough
from webapp.board_page.preferences import CELL_SIZES
from webapp.game.grid import Cell

_STEP = 3
_LEAST_HEIGHT, _LEAST_WIDTH = 216, 240  # In pixels, of any window that the stylesheet makes.


class Axis(NamedTuple):
    stops: range  # The cells that it can be centred on. There are none if it always fits.
    centre: int
    reach: int  # The cells on each side of the centre that are sure to be in view.

    def missed(self, places: Collection[int]) -> int:
        """Return how many of these rows or columns the smallest window would leave out."""
        if not self.stops:
            return 0
        return sum(abs(place - self.centre) > self.reach for place in places)

    def showing(self, places: Collection[int]) -> "Axis":
        """Return this axis with the most of these in view: as it is, or else centred on them."""

        def cost(axis: Axis) -> tuple[int, int]:
            return axis.missed(places), sum((place - axis.centre) ** 2 for place in places)

        best = min((self._replace(centre=stop) for stop in self.stops), key=cost, default=self)
        return best if self.missed(places) else self


class Window(NamedTuple):
    rows: Axis
    columns: Axis

    def showing(self, cells: Collection[Cell]) -> "Window":
        return Window(
            self.rows.showing([cell.row for cell in cells]),
            self.columns.showing([cell.column for cell in cells]),
        )


def window_on(game: Playthrough, cell_size: int = CELL_SIZES[0]) -> Window:
    size, centre, reach = game.board.size, _centre(game), _LEAST_HEIGHT // cell_size // 2
    return Window(
        _axis(size.rows, centre.row, _LEAST_HEIGHT // cell_size, reach),
        _axis(size.columns, centre.column, _LEAST_WIDTH // cell_size, reach),
    )


def showing(cell: Cell, game: Playthrough) -> Cell:
    """Return a centre that has this cell and its neighbours in view, moving only if needed."""
    rows, columns = window_on(game)
    return Cell(
        rows.centre if abs(cell.row - rows.centre) <= 2 else cell.row,
        columns.centre if abs(cell.column - columns.centre) <= 2 else cell.column,
    )


def detours_from(window: Window, steps: Sequence[Collection[Cell]]) -> dict[Window, list[int]]:
    """Return the other windows that an explanation's cells need, each with its steps, from 1."""
    detours: dict[Window, list[int]] = {}
    shown = window
    for number, cells in enumerate(steps, start=1):
        shown = window if cells and window.showing(cells) == window else shown.showing(cells)
        if shown != window:
            detours.setdefault(shown, []).append(number)
    return detours


def _centre(game: Playthrough) -> Cell:
    board = game.board
    return game.switches.centre or board.last_cell or board.size.middle


def _axis(length: int, centre: int, fits: int, reach: int) -> Axis:
    stop = (min(centre, length) - 1) // _STEP * _STEP + 2
    return Axis(range(2, length + 2, _STEP) if length > fits else range(0), stop, reach)
