"""Judging an open or a chord by what was visible before it. Flags and luck count for nothing."""

from dataclasses import replace
from enum import StrEnum, auto
from typing import NamedTuple

from webapp.game.board import Board
from webapp.game.grid import Cells
from webapp.game.position import Position
from webapp.solver.budget import Budget, OutOfBudget
from webapp.solver.clues import knowledge_of
from webapp.solver.odds import odds_of
from webapp.solver.proofs import Certain, Proof, proof_of
from webapp.solver.skills import Skill, decided_by, skill_to_decide
from webapp.solver.steps import Rule, Step
from webapp.solver.verdicts import Verdict, verdict_on


class Judgement(StrEnum):
    """Whether a move was proven safe, and if not, whether its risk could have been avoided."""

    PROVEN = auto()  # Every cell was certainly safe.
    MISTAKE = auto()  # One was certainly a mine.
    NEEDLESS = auto()  # A risk, while some cell was certainly safe.
    FORCED = auto()  # A risk, with no cell certainly safe.
    UNKNOWN = auto()  # Past the work limit.

    @property
    def is_guess(self) -> bool:
        return self not in (Judgement.PROVEN, Judgement.UNKNOWN)

    @property
    def is_avoidable(self) -> bool:
        return self in (Judgement.MISTAKE, Judgement.NEEDLESS)


class Appraisal(NamedTuple):
    """One move explained: the position, what was certain in it, why, and the skill it needed."""

    position: Position  # Before it, with flags on the mines that single numbers prove.
    certain: Certain
    reason: Proof | Verdict  # Why it was safe, or what was wrong with it.
    skill: Skill | None  # The one that it took, or that would have avoided it.


def judged_at_a_glance(before: Board, risked: Cells) -> Judgement | None:
    """Return the judgement if one number or two settle it, which costs far less than the odds."""
    if not before.opened:
        return Judgement.PROVEN
    decided = decided_by(Skill.PAIRS, before, until=risked)
    if risked & decided & before.mines:
        return Judgement.MISTAKE
    return None if risked & ~decided else Judgement.PROVEN


def judge(before: Board, risked: Cells, budget: Budget) -> Judgement:
    if judgement := judged_at_a_glance(before, risked):
        return judgement
    try:
        budget.spend(before.size.rows * before.size.columns)
        odds = odds_of(before.position, budget)
    except OutOfBudget:
        return Judgement.UNKNOWN
    if risked & odds.mines:
        return Judgement.MISTAKE
    if not risked & ~odds.safe:
        return Judgement.PROVEN
    return Judgement.NEEDLESS if odds.safe else Judgement.FORCED


def appraise(before: Board, risked: Cells, budget: Budget) -> Appraisal:
    if not before.opened:
        first = Proof((Step(Rule.FIRST_OPEN, (), risked, are_mines=False),))
        return Appraisal(before.position, Certain(), first, None)
    plain_mines = decided_by(Skill.SAFE, before) & before.mines & ~risked
    position = replace(before, flags=before.flags | plain_mines).position
    try:
        odds = odds_of(position, budget)
        certain = Certain(odds.safe, odds.mines)
    except OutOfBudget:
        decided = decided_by(Skill.PAIRS, before)
        odds, certain = None, Certain(decided & ~before.mines, decided & before.mines)
    if not risked & ~certain.safe:
        skill = skill_to_decide(risked, before, budget, every=True)
        # Of a chord's cells, the hardest is the one to explain.
        hardest = risked & ~decided_by(Skill.SAFE, before) or risked
        proof = proof_of(knowledge_of(position, plain_mines), Certain(safe=hardest), budget)
        return Appraisal(position, certain, proof, skill)
    verdict = verdict_on(position, risked, risked, budget)
    if missed := risked & certain.mines or (certain.safe if odds else 0):
        skill = skill_to_decide(missed, before, budget, every=False)
        return Appraisal(position, certain, verdict, skill)
    return Appraisal(position, certain, verdict, Skill.ODDS if odds else None)
