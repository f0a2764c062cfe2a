"""The open numbers that still say something about hidden cells."""

from typing import NamedTuple

from webapp.game.grid import Cells, places
from webapp.game.position import BLANK, HIT, NUMBERS, Position


class Clue(NamedTuple):
    place: int
    number: int
    cells: Cells  # Its neighbours that are neither open nor known to be mines.
    needs: int  # The mines among them.


class Puzzle(NamedTuple):
    clues: list[Clue]
    unknown: Cells
    mines_left: int


def puzzle_of(position: Position, proven_mines: Cells = 0) -> Puzzle:
    """Flags count for nothing here: only mines that were hit or are proven are known."""
    grid = position.size.grid
    known = proven_mines | position.showing(HIT)
    unknown = position.unopened & ~known
    glyphs = grid.flatten(position.rows).replace(BLANK, "0")
    clues = []
    for place in places(position.showing(BLANK + NUMBERS) & grid.spread(unknown)):
        number, around = int(glyphs[place]), grid.around(place)
        clues.append(Clue(place, number, around & unknown, number - (around & known).bit_count()))
    return Puzzle(clues, unknown, position.size.mines - known.bit_count())
