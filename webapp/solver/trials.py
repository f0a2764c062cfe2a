"""Proof by trial, where no easy step applies: suppose the opposite, and see it fail."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import islice

from webapp.game.grid import Cells, at, spots
from webapp.solver.budget import Budget, OutOfBudget
from webapp.solver.chains import EASIEST_FIRST, Chain
from webapp.solver.clues import Clue, Knowledge
from webapp.solver.counting import stretches
from webapp.solver.odds import solve
from webapp.solver.steps import Rule, Step, broken_number, broken_pair, broken_total

# Proofs are compared for this many cells, and the one with fewest clues is shown.
_CELLS_TRIED = 6
_ENDS_COMPARED = 6
# Following a supposition has its own allowance, since choosing the clues may spend the budget.
_SUPPOSING_LIMIT = 20_000


def trial(
    knowledge: Knowledge, certain: Cells, budget: Budget, *, are_mines: bool
) -> tuple[Step, ...]:
    """Return steps that settle one of these cells, which the odds have shown to be certain."""
    deep = _deep_step(knowledge, certain, budget, are_mines)
    with suppress(OutOfBudget):
        if steps := _played_out(deep, knowledge, Budget(_SUPPOSING_LIMIT)):
            return steps
    grid = knowledge.grid
    near = grid.spread(sum(at(clue.spot) for clue in deep.clues))
    counted = grid.all if deep.rule.uses_total else near
    return (replace(deep, mines=knowledge.mines & counted, safe=knowledge.safe & counted),)


def easy_trial(
    knowledge: Knowledge, cell: Cells, budget: Budget, *, is_mine: bool
) -> tuple[Step, ...]:
    """Return a trial of this cell by one number and two at a time, or nothing if they fail."""
    return _played_out(Step(Rule.DEEP, tuple(knowledge.clues), cell, is_mine), knowledge, budget)


def _played_out(deep: Step, knowledge: Knowledge, budget: Budget) -> tuple[Step, ...]:
    """Return easy steps from the supposition to a contradiction; none if they do not get there."""
    cell, is_mine = deep.cells, deep.are_mines
    knowledge = knowledge._replace(clues=list(deep.clues))
    chain = Chain(
        knowledge.learning(safe=cell) if is_mine else knowledge.learning(mines=cell),
        [rule for rule in EASIEST_FIRST if deep.rule.uses_total or not rule.uses_total],
    )
    while not (ends := _contradictions(chain.knowledge, deep, budget)):
        if not chain.advance(budget):
            return ()
    *middle, end = min(map(chain.leading_to, ends), key=len)
    start = Step(Rule.SUPPOSE, (), cell, not is_mine)
    return (*(replace(step, supposed=True) for step in (start, *middle)), end)


def _contradictions(knowledge: Knowledge, deep: Step, budget: Budget) -> list[Step]:
    """Return a few contradictions, of the plainest kind that there is."""
    budget.spend(25 * len(knowledge.clues))
    for search in (broken_number, broken_pair, *([broken_total] if deep.rule.uses_total else [])):
        found = search(knowledge, deep.cells, is_mine=deep.are_mines)
        if ends := list(islice(found, _ENDS_COMPARED)):
            return ends
    return []


def _deep_step(knowledge: Knowledge, certain: Cells, budget: Budget, are_mines: bool) -> Step:
    """Return few clues that together settle one of these cells.

    All the clues and the total are a proof already, so running out of budget only makes it longer.
    """
    targets = [at(spot) for spot in islice(spots(certain), _CELLS_TRIED)]
    best = Step(Rule.DEEP_WITH_TOTAL, tuple(knowledge.clues), targets[0], are_mines)
    with suppress(OutOfBudget):
        for target in targets:
            if clues := _nearby_proof(knowledge.clues, target, budget):
                step = replace(best, rule=Rule.DEEP, clues=clues, cells=target)
                step = _shortened(step, knowledge, budget)
                if best.rule is not Rule.DEEP or len(step.clues) < len(best.clues):
                    best = step
        if best.rule is Rule.DEEP_WITH_TOTAL:
            best = _shortened(best, knowledge, budget)
    return best


def _nearby_proof(clues: list[Clue], target: Cells, budget: Budget) -> tuple[Clue, ...]:
    """Widen a ring of clues around the target until they settle it; empty if they never do."""
    ring: tuple[Clue, ...] = ()
    covered = target
    while added := tuple(clue for clue in clues if clue.cells & covered):
        budget.spend(len(clues) // 4)
        clues = [clue for clue in clues if not clue.cells & covered]
        ring += added
        for clue in added:
            covered |= clue.cells
        if settled_without_total(ring, budget) & target:
            return ring
    return ()


def _shortened(step: Step, knowledge: Knowledge, budget: Budget) -> Step:
    """Drop each clue that the proof can do without, farthest first, while the budget lasts."""
    with suppress(OutOfBudget):
        for spare in reversed(step.clues):
            rest = tuple(clue for clue in step.clues if clue is not spare)
            if step.rule is Rule.DEEP:
                settled = settled_without_total(rest, budget)
            else:
                odds = solve(knowledge._replace(clues=list(rest)), budget)
                settled = odds.safe | odds.mines
            if settled & step.cells:
                step = replace(step, clues=rest)
    return step


def settled_without_total(clues: Sequence[Clue], budget: Budget) -> Cells:
    settled = 0
    for stretch in stretches(clues, budget):
        placements = sum(stretch.ways.values())
        for cells, summed in stretch.mines_by_group(dict.fromkeys(stretch.ways, 1)):
            if summed in (0, placements * cells.bit_count()):
                settled |= cells
    return settled
