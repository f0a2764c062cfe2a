"""A position while it is being built, and what each press does to it. It may be impossible."""

from dataclasses import dataclass, replace
from enum import StrEnum, auto
from random import Random
from typing import Self

from webapp.game.grid import Cell, Cells, Grid
from webapp.game.mines import flood
from webapp.game.position import BLANK, FLAG, HIDDEN, HIT, MINE, NUMBERS, Position
from webapp.game.sizes import Size
from webapp.solver.budget import Budget
from webapp.solver.clues import knowledge_of
from webapp.solver.odds import solve

OPEN = "open"


class Way(StrEnum):
    """How a position is built."""

    MINES = auto()  # Place the mines and choose what is open. The numbers follow from them.
    NUMBERS = auto()  # Set the numbers and the total, which no layout may fit.

    @property
    def tools(self) -> list[str]:
        """Its tools. All but `OPEN` are the glyph that they put in a cell."""
        if self is Way.MINES:
            return [MINE, OPEN, FLAG]
        return [*NUMBERS, BLANK, HIDDEN, FLAG]


@dataclass(frozen=True)
class Sketch:
    """Rows of glyphs, in which `MINE` is a hidden cell that is known to hold one."""

    way: Way = Way.MINES
    rows: tuple[str, ...] = (HIDDEN * 6,) * 5
    total: int = 0

    @property
    def grid(self) -> Grid:
        return Grid(len(self.rows), len(self.rows[0]))

    @property
    def cells_set(self) -> int:
        return (self.grid.all & ~self._showing(HIDDEN)).bit_count()

    @property
    def picture(self) -> Position:
        """What its builder sees. Its size has one mine, whatever the total, so it can be drawn."""
        rows = self.rows if self.way is Way.MINES else self._in_play
        return Position(Size(len(rows), len(rows[0]), 1), rows)

    def position(self) -> Position:
        """Return what a player would see. Raise `ImpossibleSize` if the total does not fit."""
        return Position(Size(len(self.rows), len(self.rows[0]), self.total), self._in_play)

    def pressed(self, cell: Cell, tool: str) -> Self:
        """Return the sketch after a press. The same press again undoes it, for that cell."""
        here, glyph = self.grid.only(cell), self.picture.glyph(cell)
        if self.way is Way.NUMBERS:
            return self._with(here, HIDDEN if glyph == tool else tool)
        if tool == OPEN and glyph == HIDDEN:
            # As in a game, but a board with no mine yet would open altogether.
            closed = self._showing(HIDDEN) if self._mines else 0
            return self._with(flood(self.grid, self._mines, here, closed), BLANK).numbered()
        if tool == OPEN:
            return self if here & self._mines else self._with(here, HIDDEN)
        undone = MINE if tool == FLAG else HIDDEN
        return self._with(here, undone if glyph == tool else tool).numbered()

    def resized(self, rows: int, columns: int) -> Self:
        """Return the sketch with hidden cells added, or cells cut off, below and on the right."""
        kept = [*self.rows, *[""] * rows][:rows]
        resized = replace(self, rows=tuple(row[:columns].ljust(columns, HIDDEN) for row in kept))
        return resized.numbered() if self.way is Way.MINES else resized

    def numbered(self) -> Self:
        """Return the sketch with the numbers and the total that its mines make."""
        marks = {glyph: self._showing(glyph) for glyph in (HIDDEN, MINE, FLAG, HIT)}
        rows = self.grid.draw(self._showing(BLANK + NUMBERS), self._mines, marks, BLANK)
        return replace(self, rows=tuple(rows), total=self._mines.bit_count())

    @property
    def has_its_mines(self) -> bool:
        """Whether its mines are just those that its numbers and its total need."""
        return self.numbered() == self

    def with_mines_that_fit(self, budget: Budget) -> Self:
        """Return the sketch with one of the layouts that fit it, and no flag on a safe cell."""
        knowledge, grid = knowledge_of(self.position()), self.grid
        while knowledge.clues:
            odds = solve(knowledge, budget)
            certain = odds.safe | odds.mines
            chosen = 0 if certain else grid.only(grid.first(knowledge.clues[0].cells))
            knowledge = knowledge.learning(mines=odds.mines | chosen, safe=odds.safe)
        mines = knowledge.mines | grid.pick(knowledge.unknown, knowledge.mines_left, Random(0))
        cleared = self._with(self._showing(MINE + FLAG) & ~mines, HIDDEN)
        return cleared._with(mines & self._showing(HIDDEN), MINE)

    @property
    def _mines(self) -> Cells:
        return self._showing(MINE + FLAG + HIT)

    @property
    def _in_play(self) -> tuple[str, ...]:
        return tuple(row.replace(MINE, HIDDEN) for row in self.rows)

    def _showing(self, glyphs: str) -> Cells:
        return self.grid.find(self.rows, glyphs)

    def _with(self, cells: Cells, glyph: str) -> Self:
        return replace(self, rows=Position(self.picture.size, self.rows).redrawn(cells, glyph).rows)
