"""Cells and sets of cells. Only this module knows which bit a cell has.

A set of cells is one integer with a bit per cell, so `a | b`, `a & b` and `a & ~b` are union,
intersection and difference, and `a.bit_count()` is its size. Each row ends in a spare bit that
belongs to no cell. That keeps one row's end from touching the next row's start, so the
neighbours of a whole set are a few shifts away.
"""

from collections.abc import Iterator, Mapping, Sequence
from functools import partial
from itertools import product, starmap
from math import dist
from random import Random
from typing import NamedTuple, TypeAlias

Cells: TypeAlias = int


class Cell(NamedTuple):
    """Row then column, both from 1."""

    row: int
    column: int


class Grid:
    """A board's rows and columns, with the operations on sets of its cells."""

    def __init__(self, rows: int, columns: int) -> None:
        self.rows = rows
        self.columns = columns
        self._stride = stride = columns + 1
        self._span = rows * stride
        self.byte_length = (self._span + 7) // 8
        self.all: Cells = sum(((1 << columns) - 1) << (row * stride) for row in range(rows))
        inner_row = ((1 << columns - 1) - 1) & ~1
        self.border: Cells = self.all - sum(inner_row << row * stride for row in range(1, rows - 1))
        self._ring = sum(1 << (step + stride + 1) for step in self.steps(reach=1))
        # Each way for two cells to share neighbours: rows down, columns right, and as a step.
        self.overlaps = [
            (down, right, self.step(down, right))
            for down, right in product(range(-2, 3), repeat=2)
            if down or right
        ]

    def __contains__(self, cell: Cell) -> bool:
        return 1 <= cell.row <= self.rows and 1 <= cell.column <= self.columns

    def only(self, cell: Cell) -> Cells:
        """Return the set that holds just this cell."""
        return 1 << self.spot(cell)

    def cells(self, cells: Cells) -> Iterator[Cell]:
        """Yield the members of a set, in reading order."""
        return map(self.cell_at, spots(cells))

    def first(self, cells: Cells) -> Cell:
        return next(self.cells(cells))

    def nearest(self, cells: Cells, to: Cell) -> Cells:
        """Return the set that holds just the nearest of these cells, of which there must be one."""
        return self.only(min(self.cells(cells), key=partial(dist, to)))

    def spot(self, cell: Cell) -> int:
        return (cell.row - 1) * self._stride + cell.column - 1

    def cell_at(self, spot: int) -> Cell:
        row, column = divmod(spot, self._stride)
        return Cell(row + 1, column + 1)

    def around(self, spot: int) -> Cells:
        """Return the neighbours of the cell at one spot."""
        return self._ring << spot >> (self._stride + 1) & self.all

    def spread(self, cells: Cells) -> Cells:
        """Return these cells and all their neighbours."""
        wide = cells | cells << 1 | cells >> 1
        return (wide | wide << self._stride | wide >> self._stride) & self.all

    def steps(self, reach: int) -> frozenset[int]:
        """Return the steps to the other cells within `reach` rows and columns."""
        return frozenset(starmap(self.step, product(range(-reach, reach + 1), repeat=2))) - {0}

    def step(self, down: int, right: int) -> int:
        """Return the distance between spots for a shift down and right, as `shifted` takes it."""
        return down * self._stride + right

    def clear_behind(self, cells: Cells, of: Cells) -> tuple[dict[int, Cells], dict[int, Cells]]:
        """Return those of `cells` that would lose no neighbour in `of` by moving up to two places.

        The first answer is by rows moved down, and the second by columns moved right. A move of
        both kinds leaves behind just what the two leave, so ten sets serve all of `overlaps`.
        """

        def along(ahead: int, sideways: int) -> dict[int, Cells]:
            line = of | of << sideways | of >> sideways
            on, back = cells & ~(line << ahead), cells & ~(line >> ahead)
            level = cells & ~line
            return {-2: back & level, -1: back, 0: cells, 1: on, 2: on & level}

        return along(self._stride, 1), along(1, self._stride)

    def mirrored(self, cells: Cells, *, top_to_bottom: bool, left_to_right: bool) -> Cells:
        rows = self._rows(f"{cells:0{self._span}b}")
        if top_to_bottom:
            rows.reverse()
        if left_to_right:
            rows = [row[::-1] for row in rows]
        return self.find(rows, "1")

    def pick(self, cells: Cells, count: int, rng: Random) -> Cells:
        """Return `count` of these cells, with every choice equally likely.

        Each round tosses a coin for all candidates at once, and takes the heads if they fit.
        No cell is favoured, and it needs a dozen random numbers where one per cell is slow.
        """
        if not 0 <= count <= cells.bit_count():
            raise ValueError(f"cannot pick {count} of {cells.bit_count()} cells")
        picked = 0
        while count:
            heads = cells & rng.getrandbits(self._span)
            if heads.bit_count() <= count:
                picked |= heads
                cells &= ~heads
                count -= heads.bit_count()
            else:
                cells = heads
        return picked

    def draw(
        self, numbered: Cells, mines: Cells, marks: Mapping[str, Cells], zero: str
    ) -> list[str]:
        """Return rows of text: each mark on its cells, and the mines near each numbered cell.

        With a hexadecimal digit per cell in place of a bit, all counts add up at once.
        """
        near = _digits(mines)
        near += (near << 4) + (near >> 4)
        near += (near << 4 * self._stride) + (near >> 4 * self._stride)
        picture = near & _digits(numbered) * 0xF
        letters = {ord("0"): zero}
        for digit, (mark, cells) in enumerate(marks.items(), start=9):
            picture |= _digits(cells) * digit
            letters[ord(f"{digit:x}")] = mark
        return self._rows(f"{picture:0{self._span}x}".translate(letters))

    def find(self, rows: Sequence[str], letters: str) -> Cells:
        """Return the cells at which rows of text show one of these letters."""
        text = self.flatten(rows)
        bits = {ord(letter): "1" if letter in letters else "0" for letter in set(text)}
        return int(text.translate(bits)[::-1], 2)

    def flatten(self, rows: Sequence[str]) -> str:
        """Return rows of text as one string, in which a cell's letter stands at its spot."""
        return " ".join(rows)

    def to_bytes(self, cells: Cells) -> bytes:
        return cells.to_bytes(self.byte_length, "little")

    def from_bytes(self, packed: bytes) -> Cells:
        cells = int.from_bytes(packed, "little")
        if len(packed) != self.byte_length or cells & ~self.all:
            raise ValueError("these cells are not on this grid")
        return cells

    def _rows(self, digits: str) -> list[str]:
        text = digits[::-1]
        return [text[start : start + self.columns] for start in range(0, self._span, self._stride)]


def spots(cells: Cells) -> Iterator[int]:
    """Yield the members of a set as small numbers, which are quicker to handle than a `Cell`."""
    while cells:
        lowest = cells & -cells
        yield lowest.bit_length() - 1
        cells ^= lowest


def at(spot: int) -> Cells:
    """Return the set that holds just the cell at this spot."""
    return 1 << spot


def shifted(cells: Cells, step: int) -> Cells:
    """Return every cell moved by a `Grid.step`. Some may land off the grid."""
    return cells << step if step > 0 else cells >> -step


def _digits(cells: Cells) -> int:
    return int(f"{cells:b}", 16)
