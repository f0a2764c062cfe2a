"""Choosing the puzzles that ask for a chance or a count of layouts, so that the answers vary."""

from dataclasses import replace
from fractions import Fraction
from random import Random

from webapp.game.grid import Cells, at
from webapp.game.position import Position
from webapp.puzzles.puzzle import Ask, Puzzle
from webapp.solver.budget import Budget
from webapp.solver.skills import Skill

_LAYOUTS = range(3, 9)  # Few enough to list by hand.
_HIDDEN = range(3, 10)
# Left alone, these answers would be so common that always giving one of them would pay.
_KEPT = {Fraction(1, 2): 0.05, Fraction(1, 3): 0.09, Fraction(2, 3): 0.15, Fraction(1, 4): 0.45}
_KEPT_IF_SURPRISING = 0.6  # So that the obvious guess is right about half the time.


def chance_puzzle(position: Position, rng: Random, budget: Budget) -> Puzzle | None:
    """Return a question about one cell of a position, or None if it makes a poor one."""
    whole = Puzzle(Skill.CHANCE, Ask.CHANCE, position)
    if whole.hidden.bit_count() not in _HIDDEN:
        return None
    budget.spend(100)
    odds, grid = whole.odds, position.size.grid
    if odds.safe or odds.mines or odds.layouts not in _LAYOUTS:
        return None
    puzzle = replace(whole, cell=grid.first(grid.pick(whole.hidden, 1, rng)))
    chance = Fraction(odds.layouts_with(puzzle.asked), odds.layouts)
    kept = _KEPT.get(chance, 1) * (1 if chance in obvious_guesses(puzzle) else _KEPT_IF_SURPRISING)
    return puzzle if rng.random() < kept else None


def layouts_puzzle(position: Position, budget: Budget) -> Puzzle | None:
    """Return the question of how many layouts fit a position, or None if it makes a poor one."""
    puzzle = Puzzle(Skill.CHANCE, Ask.LAYOUTS, position)
    if puzzle.hidden.bit_count() not in _HIDDEN:
        return None
    budget.spend(100)
    return None if puzzle.odds.safe or puzzle.odds.mines else puzzle


def obvious_guesses(puzzle: Puzzle) -> dict[Fraction, Cells]:
    """Return the chance that each number beside the cell suggests alone, with that number's cell.

    The mines left suggest one too, for a cell beside no number.
    """
    knowledge = puzzle.knowledge
    beside = [clue for clue in knowledge.clues if clue.cells & puzzle.asked]
    if not beside:
        return {Fraction(knowledge.mines_left, knowledge.unknown.bit_count()): 0}
    return {Fraction(clue.needs, clue.cells.bit_count()): at(clue.spot) for clue in beside}
