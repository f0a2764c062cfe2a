"""Which numbers have something left to do. It reads only what the player sees, and is no hint."""

from functools import partial
from math import dist
from typing import NamedTuple

from webapp.game.grid import Cell, Cells, spots
from webapp.game.position import FLAG, HIDDEN, HIT, NUMBERS, Position
from webapp.words.neighbours import number_in_full


class UnfinishedNumber(NamedTuple):
    cell: Cell
    words: str


def unfinished_in(position: Position) -> Cells:
    """Return the numbers that have a hidden neighbour with no flag, or else too many flags."""
    grid = position.size.grid
    numbers, marked = position.showing(NUMBERS), position.showing(FLAG + HIT)
    unfinished = numbers & grid.spread(position.showing(HIDDEN))
    rest = numbers & ~unfinished
    # One drawing counts the flags around them all, far more quickly than a loop would.
    by_flags = grid.draw(rest, marked, {}, zero=" ")
    as_shown, as_flagged = grid.flatten(position.rows), grid.flatten(by_flags)
    return unfinished | sum(1 << spot for spot in spots(rest) if as_shown[spot] != as_flagged[spot])


def list_of_unfinished(position: Position, near: Cell) -> list[UnfinishedNumber]:
    """Return the unfinished numbers, nearest first."""
    cells = sorted(position.size.grid.cells(unfinished_in(position)), key=partial(dist, near))
    return [UnfinishedNumber(cell, number_in_full(cell, position)) for cell in cells]
