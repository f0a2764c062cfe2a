"""Finding the easiest reason why a cell is safe, or a mine."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import reduce
from itertools import islice
from operator import or_
from typing import NamedTuple

from webapp.game.grid import Cell, Cells, Grid, at, spots
from webapp.game.position import Position
from webapp.solver.budget import Budget, OutOfBudget
from webapp.solver.chains import EASIEST_FIRST, Chain, steps_by
from webapp.solver.clues import Knowledge, knowledge_of
from webapp.solver.steps import Step
from webapp.solver.trials import trial

# Each search by the easy rules has an allowance of its own, since they are what is left when the
# odds have used up the budget. It pays for every rule once on the fullest board.
_EASY_LIMIT = 60_000
_WAYS_COMPARED = 12
_MOST_STEPS = 5


@dataclass(frozen=True)
class Proof:
    """Steps that each follow from the earlier ones. The last is the conclusion."""

    steps: tuple[Step, ...]
    known: Cells = 0  # The mines that it was free to take as given.
    done: Cells = 0  # The part of the conclusion that the player has already acted on.

    @property
    def cells(self) -> Cells:
        return self.steps[-1].cells & ~self.done

    @property
    def are_mines(self) -> bool:
        return self.steps[-1].are_mines

    @property
    def numbers(self) -> Cells:
        return reduce(or_, (at(clue.spot) for step in self.steps for clue in step.clues), 0)

    @property
    def granted(self) -> Cells:
        """The mines that it relies on without proving."""
        return self._relied_on.mines & self.known

    @property
    def mines_on_the_way(self) -> Cells:
        return self._relied_on.mines & ~self.known

    @property
    def safe_on_the_way(self) -> Cells:
        return self._relied_on.safe

    @property
    def skipped(self) -> Cells:
        """The cells on the way whose steps are left out for brevity."""
        concluded = reduce(or_, (step.cells for step in self.steps))
        return (self.mines_on_the_way | self.safe_on_the_way) & ~concluded

    @property
    def _relied_on(self) -> "Certain":
        mines = safe = supposed = 0
        for step in self.steps:
            mines |= step.mines & ~supposed
            safe |= step.safe & ~supposed
            supposed = supposed | step.cells if step.supposed else 0
        return Certain(safe, mines)


class Certain(NamedTuple):
    """The cells that are certainly safe, and those that are certainly mines."""

    safe: Cells = 0
    mines: Cells = 0


def plainly_certain(position: Position) -> Certain:
    """Return what the easy rules decide, for when the odds are out of reach."""
    decided = easy_chain(knowledge_of(position)).knowledge
    return Certain(decided.safe, decided.mines & position.unopened)


def easy_chain(knowledge: Knowledge, until: Cells = 0) -> Chain:
    """Return the steps that the easy rules take, `until` one of these cells is decided."""
    chain = Chain(knowledge)
    with suppress(OutOfBudget):
        chain.follow(Budget(_EASY_LIMIT), until=until)
    return chain


def single_steps(knowledge: Knowledge) -> Iterator[Step]:
    """Yield the steps that need no other before them, easiest first."""
    allowance = Budget(_EASY_LIMIT)
    with suppress(OutOfBudget):
        for rule in EASIEST_FIRST:
            yield from steps_by(rule, knowledge, allowance)


def proof_of(knowledge: Knowledge, wanted: Certain, budget: Budget) -> Proof:
    """Return a short proof of some of these cells, which must be certain but not yet known."""
    cells = wanted.safe | wanted.mines
    chain = easy_chain(knowledge, until=cells)
    steps = min(islice(chain.ways_to(cells), _WAYS_COMPARED), key=len, default=())
    if not steps:
        last = trial(
            chain.knowledge, wanted.safe or wanted.mines, budget, are_mines=not wanted.safe
        )
        steps = chain.leading_to(*last)
    elif len(steps) > 2:
        # One harder step is easier to follow than a long way round.
        direct = (step for step in single_steps(knowledge) if step.cells & cells)
        steps = next(((step,) for step in direct), steps)
    *earlier, end = steps
    end = replace(end, cells=within_a_window(end.cells & cells, knowledge.grid))
    return Proof(_abridged((*earlier, end)), knowledge.mines)


def within_a_window(cells: Cells, grid: Grid, start: Cell | None = None) -> Cells:
    """Return `start`, or else the first of these cells, with all that fit in a 3×3 window."""
    centres = spots(grid.spread(grid.only(start or grid.first(cells))))
    return max((cells & grid.spread(at(centre)) for centre in centres), key=int.bit_count)


def _abridged(steps: tuple[Step, ...]) -> tuple[Step, ...]:
    """Return the last few steps. A trial makes no sense without its start, so it stays whole."""
    return steps[-max(_MOST_STEPS, 1 + sum(step.supposed for step in steps)) :]
