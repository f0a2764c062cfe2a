"""Whether a mine that was hit could have been avoided."""

from dataclasses import dataclass
from typing import TypeAlias

from webapp.game.grid import Cells
from webapp.game.position import FLAG, Position
from webapp.solver.budget import Budget, OutOfBudget
from webapp.solver.clues import knowledge_of
from webapp.solver.guesses import Guess, best_guess, safest_guess
from webapp.solver.odds import Odds, odds_of, risk_of_any
from webapp.solver.proofs import Certain, Proof, plainly_certain, proof_of

# A risk this close to the least is as good a guess as a person can be asked to make.
_FAIR_MARGIN = 0.05


@dataclass(frozen=True)
class Mistake:
    """A cell that was hit was provably a mine."""

    shown: Proof


@dataclass(frozen=True)
class NeedlessRisk:
    """Another cell was provably safe."""

    risk: float
    shown: Proof


@dataclass(frozen=True)
class PoorGuess:
    """A guess was needed, but a clearly safer one was on offer."""

    risk: float
    shown: Guess


@dataclass(frozen=True)
class BadLuck:
    """A guess was needed, and none was much better."""

    risk: float
    shown: Guess
    is_worth_more_risk: bool = False  # Another was safer, but the coach rates none higher.


# None: the position was too tangled to judge.
Verdict: TypeAlias = Mistake | NeedlessRisk | PoorGuess | BadLuck | None


def verdict_on(before: Position, risked: Cells, hit: Cells, budget: Budget) -> Verdict:
    """Judge a move by what was visible before it. It opened `risked`, and `hit` were mines."""
    try:
        odds = odds_of(before, budget)
        mines = odds.mines
    except OutOfBudget:
        odds, mines = None, plainly_certain(before).mines
    knowledge = knowledge_of(before, mines & before.showing(FLAG) & ~hit)
    if mines & hit:
        return Mistake(proof_of(knowledge, Certain(mines=mines & hit), budget))
    if odds is None:
        return None
    try:
        risk = risk_of_any(risked, before, odds, budget)
    except OutOfBudget:
        return None
    if odds.safe:
        # A chord may have opened safe cells too, and one that is still hidden teaches more.
        safe, grid = odds.safe & ~risked or odds.safe, before.size.grid
        if easy := safe & plainly_certain(before).safe:
            safe = grid.nearest(easy, grid.first(hit))
        return NeedlessRisk(risk, proof_of(knowledge, Certain(safe=safe), budget))
    return _verdict_on_a_guess(before, risked, risk, odds, budget)


def _verdict_on_a_guess(
    before: Position, risked: Cells, risk: float, odds: Odds, budget: Budget
) -> PoorGuess | BadLuck | None:
    safest = safest_guess(odds, before.size.grid)
    if risked.bit_count() == 1:
        if risk == safest.risk:
            return BadLuck(risk, Guess(risked, risk))
        best = best_guess(before, odds, budget)
        if risked & (best.cell | best.as_good):
            return BadLuck(risk, safest, is_worth_more_risk=True)
    # In floating point, 0.55 - 0.5 is more than 0.05.
    if round(risk - safest.risk, 9) <= _FAIR_MARGIN:
        return BadLuck(risk, safest)
    # A hint, with more steps to spare, may have chosen this very cell.
    return None if budget.has_run_out else PoorGuess(risk, safest)
