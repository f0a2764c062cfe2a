"""The layouts of mines that fit a position, or the reason why none does."""

from bisect import bisect_left
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import TypeAlias

from webapp.game.grid import Cells, at, spots
from webapp.solver.budget import Budget
from webapp.solver.clues import Clue, Knowledge
from webapp.solver.counting import stretches
from webapp.solver.odds import solve


@dataclass(frozen=True)
class UnmetNumber:
    clue: Clue


@dataclass(frozen=True)
class ClashingNumbers:
    clue: Clue  # The first, in reading order, that cannot be met along with those before it.


@dataclass(frozen=True)
class WrongTotal:
    fewest: int
    most: int
    clues: Sequence[Clue]


Impossibility: TypeAlias = UnmetNumber | ClashingNumbers | WrongTotal


def layouts(knowledge: Knowledge, budget: Budget, among: Cells = -1) -> Iterator[Cells]:
    """Yield every layout of mines that fits, in reading order. Raise `Impossible` if none does.

    With `among`, yield each way to lay out those cells, with only the mines that it makes certain.
    """
    odds = solve(knowledge, budget)
    knowledge = knowledge.learning(mines=odds.mines, safe=odds.safe)
    if not knowledge.unknown & among:
        yield knowledge.mines
        return
    cell = at(next(spots(knowledge.unknown & among)))
    yield from layouts(knowledge.learning(mines=cell), budget, among)
    yield from layouts(knowledge.learning(safe=cell), budget, among)


def why_none_fits(knowledge: Knowledge, budget: Budget) -> Impossibility:
    clues = knowledge.clues
    for clue in clues:
        if not 0 <= clue.needs <= clue.cells.bit_count():
            return UnmetNumber(clue)
    frontier = stretches(clues, budget)
    if not all(stretch.ways for stretch in frontier):

        def clashes(index: int) -> bool:
            return not all(stretch.ways for stretch in stretches(clues[: index + 1], budget))

        return ClashingNumbers(clues[bisect_left(range(len(clues)), True, key=clashes)])
    known = knowledge.mines.bit_count()
    return WrongTotal(
        known + sum(min(stretch.ways) for stretch in frontier),
        known + sum(max(stretch.ways) for stretch in frontier) + knowledge.inland.bit_count(),
        [clue for clue in clues if clue.needs],
    )
