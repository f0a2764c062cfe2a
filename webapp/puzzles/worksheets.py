"""Dealing several puzzles together, so that solving one does not give away another."""

from collections import Counter
from collections.abc import Hashable, Iterable
from random import Random

from webapp.puzzles.dealer import deal_puzzle
from webapp.puzzles.puzzle import Ask, Puzzle
from webapp.puzzles.solution import solution_of
from webapp.solver.budget import Budget
from webapp.solver.skills import Skill

_MOST_DEALS = 8  # For one place on a sheet. A skill has only so many proofs.


def deal_worksheet(wanted: Iterable[Skill | Ask], rng: Random, budget: Budget) -> list[Puzzle]:
    """Return a puzzle for each skill, or question about layouts, that differ in their proofs."""
    puzzles: list[Puzzle] = []
    proofs: Counter[Hashable] = Counter()
    for each in wanted:
        skill, ask = (Skill.CHANCE, each) if isinstance(each, Ask) else (each, None)
        shapes = {puzzle.shape for puzzle in puzzles}
        dealt: list[Puzzle] = []
        while len(dealt) < _MOST_DEALS and (not dealt or proofs[gist_of(dealt[-1])]):
            # A further deal has a budget of its own, so that being choosy cannot fail a sheet.
            puzzle = deal_puzzle(skill, rng, Budget() if dealt else budget, ask)
            if puzzle.shape not in shapes:
                dealt.append(puzzle)
        puzzles.append(min(dealt, key=lambda puzzle: proofs[gist_of(puzzle)]))
        proofs[gist_of(puzzles[-1])] += 1
    return puzzles


def gist_of(puzzle: Puzzle) -> Hashable:
    """Return what two puzzles share if one argument solves both, wherever their cells are."""
    if puzzle.ask is Ask.LAYOUTS:
        return puzzle.odds.layouts
    if puzzle.ask is Ask.CHANCE:
        return puzzle.ask, puzzle.chance
    if puzzle.ask is Ask.SAFEST:
        return puzzle.ask, puzzle.odds.layouts, puzzle.hidden.bit_count()
    return tuple((step.rule, step.supposed, step.are_mines) for step in solution_of(puzzle))
