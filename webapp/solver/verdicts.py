"""Whether a mine that was hit could have been avoided."""

from dataclasses import dataclass
from functools import reduce
from operator import or_
from typing import TypeAlias

from webapp.game.grid import Cells
from webapp.game.position import Position
from webapp.solver.budget import Budget, OutOfBudget
from webapp.solver.clues import knowledge_of
from webapp.solver.hints import Guess, best_guess
from webapp.solver.odds import odds_of
from webapp.solver.proofs import Wanted, deep_proof, easy_proof
from webapp.solver.steps import Step, one_number


@dataclass(frozen=True)
class Mistake:
    """The cell was provably a mine."""

    cell: Cells
    proof: Step


@dataclass(frozen=True)
class NeedlessRisk:
    """Another cell was provably safe."""

    risk: float
    proof: Step


@dataclass(frozen=True)
class BadLuck:
    risk: float
    safest: Guess


# None: the position was too tangled to judge.
Verdict: TypeAlias = Mistake | NeedlessRisk | BadLuck | None


def verdict_on(before: Position, hit: Cells, budget: Budget) -> Verdict:
    """Judge the move that hit these mines, by what was visible before it."""
    # The player may not use flags at all, so any mine that easy steps prove can be a premise.
    others = before.unopened & ~hit
    if proof := easy_proof(before, Wanted(mines=hit), may_assume=others):
        return Mistake(proof.cells & hit, proof)
    try:
        odds = odds_of(before, budget)
    except OutOfBudget:
        return None
    known = _plain_mines(before)
    if odds.mines & hit:
        proof = deep_proof(before, Wanted(mines=odds.mines & hit), budget, known=known)
        return Mistake(proof.cells, proof)
    grid = before.size.grid
    risk = odds.risk(grid.only(grid.first(hit)))
    if odds.safe:
        safe = Wanted(safe=odds.safe)
        easy = easy_proof(before, safe, may_assume=others)
        return NeedlessRisk(risk, easy or deep_proof(before, safe, budget, known=known))
    return BadLuck(risk, best_guess(odds, grid))


def _plain_mines(position: Position) -> Cells:
    """The mines that one number proves. A deep proof that had to prove them too would be huge."""
    return reduce(or_, (s.cells for s in one_number(knowledge_of(position)) if s.are_mines), 0)
