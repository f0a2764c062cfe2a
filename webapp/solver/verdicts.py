"""Whether a mine that was hit could have been avoided."""

from dataclasses import dataclass
from typing import TypeAlias

from webapp.game.grid import Cells
from webapp.game.position import Position
from webapp.solver.budget import Budget, OutOfBudget
from webapp.solver.hints import Guess, best_guess
from webapp.solver.odds import odds_of
from webapp.solver.proofs import Wanted, deep_proof, easy_proof
from webapp.solver.steps import Step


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
    if odds.mines & hit:
        proof = deep_proof(before, Wanted(mines=odds.mines & hit), budget)
        return Mistake(proof.cells, proof)
    grid = before.size.grid
    risk = odds.risk(grid.only(grid.first(hit)))
    if odds.safe:
        safe = Wanted(safe=odds.safe)
        proof = easy_proof(before, safe, may_assume=others) or deep_proof(before, safe, budget)
        return NeedlessRisk(risk, proof)
    return BadLuck(risk, best_guess(odds, grid))
