"""The next thing to do, from the visible position alone."""

from collections.abc import Iterable
from dataclasses import replace
from functools import reduce
from itertools import chain
from operator import or_
from typing import TypeAlias

from webapp.game.grid import Cell, Cells
from webapp.game.position import FLAG, HIDDEN, HIT, Position
from webapp.solver.budget import Budget, OutOfBudget
from webapp.solver.clues import Knowledge, knowledge_of
from webapp.solver.guesses import Guess, best_guess
from webapp.solver.odds import odds_of
from webapp.solver.proofs import (
    Certain,
    Proof,
    easy_chain,
    plainly_certain,
    proof_of,
    single_steps,
    within_a_window,
)
from webapp.solver.steps import Rule, Step, despite_easier_steps

# None: the position is too tangled to find one.
Hint: TypeAlias = Proof | Guess | None


def hint_for(
    position: Position, budget: Budget, about: Cells = 0, near: Cell | None = None
) -> Hint:
    """Return the rest of the hint `about` these cells, or else a wrong flag, a step, or a guess.

    The step leads to the safe cell that is nearest to `near`. Without that, it is the easiest.

    A mine is given only once it is both proven and flagged. So the player has seen every premise,
    and the flags do the remembering that hints would otherwise have to.
    """
    grid, flags = position.size.grid, position.showing(FLAG)
    if position.is_untouched:
        middle = grid.only(Cell((grid.rows + 1) // 2, (grid.columns + 1) // 2))
        cell = grid.only(grid.first(about or middle & ~flags or grid.all & ~flags or middle))
        return Proof((Step(Rule.FIRST_OPEN, (), cell, are_mines=False),))
    try:
        odds = odds_of(position, budget)
        certain = Certain(odds.safe, odds.mines)
    except OutOfBudget:
        odds, certain = None, plainly_certain(position)

    if proof := _continued(position, about, certain, budget):
        return proof
    knowledge = knowledge_of(position, certain.mines & flags)
    if wrong := certain.safe & flags:
        return proof_of(knowledge, Certain(safe=wrong), budget)
    to_settle = _next_to_settle(knowledge, near) if near else grid.all
    for step in single_steps(knowledge):
        if due := step.cells & to_settle & ~flags:
            cells = within_a_window(step.cells & ~flags, grid, grid.first(due))
            return Proof((replace(step, cells=cells),), knowledge.mines)
    if odds is None:
        return None
    if any(wanted := Certain(odds.safe, odds.mines & ~flags)):
        return proof_of(knowledge, wanted, budget)
    return best_guess(position, odds, budget)


def _next_to_settle(knowledge: Knowledge, near: Cell) -> Cells:
    """Return the nearest safe cell that the easy rules find, or a cell that its proof needs first.

    If they find only mines, it is the nearest of those that one step proves.
    """
    grid, found = knowledge.grid, easy_chain(knowledge)
    ready = _cells_of(single_steps(knowledge))
    if safe := found.knowledge.safe & ~knowledge.safe:
        target = grid.nearest(safe, near)
        ready = ready & target or ready & _cells_of(next(found.ways_to(target))) or ready
    return grid.nearest(ready, near) if ready else 0


def _cells_of(steps: Iterable[Step]) -> Cells:
    return reduce(or_, (step.cells for step in steps), 0)


def _continued(position: Position, about: Cells, certain: Certain, budget: Budget) -> Proof | None:
    """Return a proof of what is still to do among these cells."""
    flags, safe = position.showing(FLAG), about & certain.safe
    to_do = safe & flags or safe or about & certain.mines & ~flags
    if not to_do:
        return None
    granted = certain.mines & flags
    # The step that was shown is the first to cover all these cells, with none of them acted on.
    covered = position.redrawn(about & ~position.showing(HIT), HIDDEN)
    knowledge = knowledge_of(covered, granted & ~about)
    # A flood may since have made one of its numbers easier, which leaves the step just as true.
    for step in chain(single_steps(knowledge), despite_easier_steps(knowledge, about)):
        if not about & ~step.cells:
            cells = to_do if safe else about & position.unopened
            return Proof((replace(step, cells=cells),), knowledge.mines, done=cells & ~to_do)
    wanted = Certain(safe=to_do) if safe else Certain(mines=to_do)
    proof = proof_of(knowledge_of(position, granted), wanted, budget)
    # The player presses the marked cells with one tool, so none to open may lie among mines.
    says_open = safe and not safe & flags
    return None if says_open and proof.mines_on_the_way else proof
