"""Pictures of a position for an explanation. Of a large board they show the part that matters."""

from collections.abc import Mapping, Sequence
from types import MappingProxyType
from typing import NamedTuple

from webapp.board_page import advice
from webapp.board_page.cells import CellMark, Drawing, draw
from webapp.board_page.pins import Pin
from webapp.game.grid import Cell, Cells, Grid
from webapp.game.position import MINE, Position
from webapp.puzzles.cutouts import Frame
from webapp.puzzles.puzzle import Ask, Puzzle
from webapp.words.letters import Letters, letters_for

_LARGEST_WHOLE = 9  # Rows or columns.
_SHORTEST_SIDE = 5
_NO_LETTERS: Letters = MappingProxyType({})


class Picture(NamedTuple):
    position: Position
    marks: Mapping[Cell, CellMark]
    frame: Frame | None = None

    def drawn(self, letters: Letters = _NO_LETTERS) -> Drawing:
        marks = dict(self.marks)
        for cell, letter in letters.items():
            mark = marks.get(cell, CellMark())
            marks[cell] = mark._replace(pins=(*mark.pins, Pin(letter)))
        return draw(self.position, marks, part=self.frame)

    def shows(self, cell: Cell) -> bool:
        return not self.frame or self.frame.place_of(cell) is not None


class Panel(NamedTuple):
    """A few words of an explanation, with their picture."""

    words: str
    picture: Picture
    is_supposed: bool = False
    is_counted: bool = False  # It has a mine on the cell whose chance is being worked out.
    is_layout: bool = False  # It is one of several that are compared, and so seen together.
    letters: Letters = _NO_LETTERS

    @property
    def drawing(self) -> Drawing:
        return self.picture.drawn(self.letters)


def lettered(panels: Sequence[Panel]) -> list[Panel]:
    """Return the panels of one explanation, each with letters for the cells that it shows."""
    return [
        panel._replace(letters={at: it for at, it in letters.items() if panel.picture.shows(at)})
        for panel, letters in zip(panels, letters_for([each.words for each in panels]), strict=True)
    ]


def frame_round(cells: Cells, grid: Grid) -> Frame:
    """Return the part of a board that shows these cells and their neighbours: all, if small."""
    if max(grid.rows, grid.columns) <= _LARGEST_WHOLE or not cells:
        cells = grid.all
    rows, columns = zip(*grid.cells(cells), strict=True)
    return Frame(_span(rows, grid.rows), _span(columns, grid.columns))


def picture(
    position: Position,
    marks: Mapping[str, Cells],
    puzzle: Puzzle | None = None,
    frame: Frame | None = None,
) -> Picture:
    """Return a picture with these marks, of which later ones cover earlier ones.

    If a `puzzle` is given, it also shows the cell that it asks about, or the odds for a guess.
    """
    grid = position.size.grid
    marked = {
        cell: CellMark(hint=mark) for mark, cells in marks.items() for cell in grid.cells(cells)
    }
    if puzzle and puzzle.ask is Ask.SAFEST:
        for cell in grid.cells(puzzle.hidden):
            risk = puzzle.odds.risk(grid.only(cell))
            marked[cell] = marked.get(cell, CellMark())._replace(risk=risk)
    if puzzle and puzzle.cell:
        marked[puzzle.cell] = CellMark(hint=advice.ASKED)
    return Picture(position, marked, frame)


def pinned(position: Position, pins: Mapping[Cell, Pin], frame: Frame | None = None) -> Picture:
    """Return a picture that always shows these pins."""
    marks = {
        cell: CellMark(
            hint=pin.mark,
            is_supposed=pin.is_supposed,
            pins=(Pin(shade=pin.shade),) if pin.shade else (),
        )
        for cell, pin in pins.items()
    }
    return Picture(position, marks, frame)


def laid_out(
    puzzle: Puzzle, mines: Cells, pointing_at: Cells, frame: Frame | None = None, safe: Cells = 0
) -> Picture:
    """Return a picture of the puzzle with these mines on show, and a ring round some cells."""
    grid = puzzle.position.size.grid
    marks = dict.fromkeys(grid.cells(safe), CellMark(hint=advice.SAFE))
    for cell in grid.cells(pointing_at):
        marks[cell] = marks.get(cell, CellMark())._replace(last=True)
    return Picture(puzzle.position.redrawn(mines & puzzle.hidden, MINE), marks, frame)


def _span(numbers: tuple[int, ...], most: int) -> range:
    first, last = min(numbers) - 1, max(numbers) + 1
    length = min(max(last - first + 1, _SHORTEST_SIDE), most)
    start = min(max((first + last + 1 - length) // 2, 1), most - length + 1)
    return range(start, start + length)
