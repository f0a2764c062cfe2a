"""Finding the easiest reason why a cell is safe, or a mine."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from itertools import islice
from typing import NamedTuple

from webapp.game.grid import Cells, at, spots
from webapp.game.position import Position
from webapp.solver.budget import Budget, OutOfBudget
from webapp.solver.clues import Clue, Knowledge, knowledge_of
from webapp.solver.counting import stretches
from webapp.solver.odds import solve
from webapp.solver.steps import EASIEST_FIRST, Rule, Step

# Deep proofs are compared for this many cells, and the shortest is shown.
_CELLS_TRIED = 6
# The easy rules have an allowance of their own, since they are what is left when the odds have
# used up the budget. It pays for every rule once on the fullest board.
_EASY_LIMIT = 80_000
_STEPS_PER_CLUE = 10


class Wanted(NamedTuple):
    """The conclusions that would be of use."""

    safe: Cells = 0
    mines: Cells = 0


def easy_proof(
    position: Position, wanted: Wanted, *, known: Cells = 0, may_assume: Cells = 0
) -> Step | None:
    """The easiest one-sentence step that concludes something wanted.

    It builds on the `known` mines, and on those of `may_assume` that other easy steps prove.
    """
    with suppress(OutOfBudget):
        for step, built_on in _easy_steps(position, known, may_assume, Budget(_EASY_LIMIT)):
            if step.cells & (wanted.mines if step.are_mines else wanted.safe):
                return replace(step, known=built_on)
    return None


def _easy_steps(
    position: Position, known: Cells, may_assume: Cells, budget: Budget
) -> Iterator[tuple[Step, Cells]]:
    """Easiest first, and from the top again whenever a rule gives new mines to build on."""
    while True:
        knowledge = knowledge_of(position, known)
        proven = 0
        for rule in EASIEST_FIRST:
            budget.spend(_STEPS_PER_CLUE * (len(knowledge.clues) + 10))
            for step in rule(knowledge):
                yield step, known
                if step.are_mines:
                    proven |= step.cells & may_assume
            if proven:
                break
        else:
            return
        known |= proven


def deep_proof(position: Position, certain: Wanted, budget: Budget, *, known: Cells = 0) -> Step:
    """Few clues that together settle one of these cells, which the odds have shown to be certain.

    All the clues and the total are a proof already, so running out of budget only makes it longer.
    """
    knowledge = knowledge_of(position, known)
    targets = [at(spot) for spot in islice(spots(certain.safe or certain.mines), _CELLS_TRIED)]
    best = Step(
        Rule.DEEP_WITH_TOTAL,
        tuple(knowledge.clues),
        targets[0],
        are_mines=not certain.safe,
        mines_left=knowledge.mines_left,
        known=known,
    )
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
        if _settled_without_total(ring, budget) & target:
            return ring
    return ()


def _shortened(step: Step, knowledge: Knowledge, budget: Budget) -> Step:
    """Drop each clue that the proof can do without, farthest first, while the budget lasts."""
    with suppress(OutOfBudget):
        for spare in reversed(step.clues):
            rest = tuple(clue for clue in step.clues if clue is not spare)
            if step.rule is Rule.DEEP:
                settled = _settled_without_total(rest, budget)
            else:
                odds = solve(knowledge._replace(clues=list(rest)), budget)
                settled = odds.safe | odds.mines
            if settled & step.cells:
                step = replace(step, clues=rest)
    return step


def _settled_without_total(clues: tuple[Clue, ...], budget: Budget) -> Cells:
    settled = 0
    for stretch in stretches(clues, budget):
        placements = sum(stretch.ways.values())
        for cells, summed in stretch.mines_by_group(dict.fromkeys(stretch.ways, 1)):
            if summed in (0, placements * cells.bit_count()):
                settled |= cells
    return settled
