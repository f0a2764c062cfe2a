"""The open numbers that still say something about hidden cells."""

from typing import NamedTuple

from webapp.game.grid import Cells, spots
from webapp.game.position import BLANK, HIT, NUMBERS, Position


class Clue(NamedTuple):
    spot: int
    number: int
    cells: Cells  # Its neighbours that are neither open nor known to be mines.
    needs: int  # The mines among them.


class Knowledge(NamedTuple):
    clues: list[Clue]
    unknown: Cells
    mines_left: int


def knowledge_of(position: Position, proven_mines: Cells = 0) -> Knowledge:
    """Flags count for nothing here: only mines that were hit or are proven are known."""
    grid = position.size.grid
    known = proven_mines | position.showing(HIT)
    unknown = position.unopened & ~known
    glyphs = grid.flatten(position.rows).replace(BLANK, "0")
    clues = []
    for spot in spots(position.showing(BLANK + NUMBERS) & grid.spread(unknown)):
        number, around = int(glyphs[spot]), grid.around(spot)
        clues.append(Clue(spot, number, around & unknown, number - (around & known).bit_count()))
    return Knowledge(clues, unknown, position.size.mines - known.bit_count())
