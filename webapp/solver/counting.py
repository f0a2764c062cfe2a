"""Counting the ways to place mines along one stretch of the frontier.

Cells that touch the same clues are interchangeable, and form a group. A sweep takes one group at
a time, and merges all partial placements that leave the unfinished clues in the same state. Its
cost grows with the width of the frontier, not with its length.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import count
from math import comb
from typing import NamedTuple

from webapp.game.grid import Cells, at, spots
from webapp.solver.budget import Budget
from webapp.solver.clues import Clue

# A state is one integer: the mines placed so far, then a digit for each unfinished clue that
# says how many of them it touches.
_TOTAL_BITS = 12
_DIGIT_BITS = 4
_DIGIT = (1 << _DIGIT_BITS) - 1

_WAYS = [[comb(cells, mines) for mines in range(cells + 1)] for cells in range(9)]


class Group(NamedTuple):
    """Hidden cells that touch exactly the same clues."""

    cells: Cells
    clues: tuple[int, ...]  # Indexes into the list of clues.


class _Layer(NamedTuple):
    """One group's turn in the sweep, kept for the way back."""

    cells: Cells
    per_mine: int  # What each mine in the group adds to a state.
    finished: int  # What leaves the state, as clues are finished.
    choices: list[tuple[int, int, range]]  # A state, its ways, and the mines that may follow.


class Stretch:
    """Groups that are linked by clues."""

    def __init__(self, groups: Sequence[Group], clues: Sequence[Clue], budget: Budget) -> None:
        self._layers: list[_Layer] = []
        self.ways = {0: 1}  # When the sweep ends: the number of placements, by their mines.
        shifts: dict[int, int] = {}
        swept = 0
        for group in groups:
            swept |= group.cells
            taken = set(shifts.values())
            free = (shift for shift in count(_TOTAL_BITS, _DIGIT_BITS) if shift not in taken)
            bounds, per_mine, finished = [], 1, 0
            for index in group.clues:
                clue = clues[index]
                shift = shifts.pop(index, 0) or next(free)
                room_later = (clue.cells & ~swept).bit_count()
                bounds.append((shift, clue.needs, room_later))
                per_mine += 1 << shift
                if room_later:
                    shifts[index] = shift
                else:
                    finished += clue.needs << shift
            budget.spend(len(self.ways) * (3 + len(bounds)) // 2 + 8)
            self._sweep(_Layer(group.cells, per_mine, finished, []), bounds)

    def _sweep(self, layer: _Layer, bounds: list[tuple[int, int, int]]) -> None:
        cells, per_mine, finished, choices = layer
        size = cells.bit_count()
        ways_here = _WAYS[size]
        following: dict[int, int] = defaultdict(int)
        for state, ways in self.ways.items():
            fewest, most = 0, size
            for shift, needs, room_later in bounds:
                missing = needs - (state >> shift & _DIGIT)
                if missing < most:
                    most = missing
                if missing - room_later > fewest:
                    fewest = missing - room_later
            if fewest <= most:
                options = range(fewest, most + 1)
                choices.append((state, ways, options))
                for mines in options:
                    following[state + mines * per_mine - finished] += ways * ways_here[mines]
        self._layers.append(layer)
        self.ways = following

    def mines_by_group(self, elsewhere: dict[int, int]) -> Iterator[tuple[Cells, int]]:
        """Yield each group, with its mines summed over every layout of the whole board.

        `elsewhere` gives the ways to finish the board, for each count of mines on this stretch.
        """
        onward = elsewhere
        for cells, per_mine, finished, choices in reversed(self._layers):
            ways_here = _WAYS[cells.bit_count()]
            earlier, summed = {}, 0
            for state, ways, options in choices:
                endings = weighted = 0
                for mines in options:
                    if later := onward.get(state + mines * per_mine - finished):
                        later *= ways_here[mines]
                        endings += later
                        weighted += later * mines
                earlier[state] = endings
                summed += ways * weighted
            onward = earlier
            yield cells, summed


def stretches(clues: Sequence[Clue], budget: Budget) -> list[Stretch]:
    budget.spend(10 * len(clues))
    touching: dict[int, tuple[int, ...]] = defaultdict(tuple)
    for index, clue in enumerate(clues):
        for spot in spots(clue.cells):
            touching[spot] += (index,)
    grouped: dict[tuple[int, ...], Cells] = defaultdict(int)
    for spot, indexes in touching.items():
        grouped[indexes] |= at(spot)
    groups_of: dict[int, list[Group]] = defaultdict(list)
    for indexes, cells in grouped.items():
        for index in indexes:
            groups_of[index].append(Group(cells, indexes))

    found = []
    while groups_of:
        # Starting from the far end of a first walk keeps few clues unfinished at a time.
        far_end = _walk(next(iter(groups_of)), groups_of)[-1]
        order = _walk(far_end, groups_of)
        groups = dict.fromkeys(group for index in order for group in groups_of.pop(index))
        found.append(Stretch(list(groups), clues, budget))
    return found


def _walk(start: int, groups_of: dict[int, list[Group]]) -> list[int]:
    """Return the clues linked to `start`, nearest first."""
    order, seen = [start], {start}
    for index in order:
        for group in groups_of[index]:
            for other in group.clues:
                if other not in seen:
                    seen.add(other)
                    order.append(other)
    return order
