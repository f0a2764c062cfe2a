"""The open numbers that still say something about hidden cells."""

from typing import NamedTuple

from webapp.game.grid import Cells, Grid, spots
from webapp.game.position import BLANK, HIT, NUMBERS, Position


class Clue(NamedTuple):
    """An open number, and what it says about its undecided neighbours."""

    spot: int
    number: int
    cells: Cells  # Its neighbours that are neither open nor known.
    needs: int  # The mines among them.


class Knowledge(NamedTuple):
    """What is known of a position: its clues, and which cells are decided.

    A clue with no cells is kept only if it is wrong, which shows that no layout fits.
    """

    grid: Grid
    clues: list[Clue]
    unknown: Cells
    mines_left: int
    mines: Cells
    safe: Cells = 0  # Known to be safe, but not open.

    @property
    def inland(self) -> Cells:
        """The unknown cells that touch no number."""
        cells = self.unknown
        for clue in self.clues:
            cells &= ~clue.cells
        return cells

    def learning(self, *, mines: Cells = 0, safe: Cells = 0) -> "Knowledge":
        """Return what is known once these unknown cells are decided."""
        decided = mines | safe
        clues = []
        for clue in self.clues:
            if clue.cells & decided:
                needs = clue.needs - (clue.cells & mines).bit_count()
                clue = Clue(clue.spot, clue.number, clue.cells & ~decided, needs)
            if clue.cells or clue.needs:
                clues.append(clue)
        left = self.mines_left - mines.bit_count()
        return Knowledge(
            self.grid, clues, self.unknown & ~decided, left, self.mines | mines, self.safe | safe
        )


def knowledge_of(position: Position, proven_mines: Cells = 0) -> Knowledge:
    """Return what a position tells. Flags are ignored: only hit or proven mines are known."""
    grid = position.size.grid
    known = proven_mines | position.showing(HIT)
    unknown = position.unopened & ~known
    glyphs = grid.flatten(position.rows).replace(BLANK, "0")
    clues = []
    for spot in spots(
        position.showing(NUMBERS) | position.showing(BLANK) & grid.spread(unknown | known)
    ):
        number, around = int(glyphs[spot]), grid.around(spot)
        cells, needs = around & unknown, number - (around & known).bit_count()
        if cells or needs:
            clues.append(Clue(spot, number, cells, needs))
    return Knowledge(grid, clues, unknown, position.size.mines - known.bit_count(), known)
