"""Dealing a puzzle: play a small board by the easier skills, and keep it if it needs the next."""

from collections.abc import Container, Iterator
from dataclasses import replace
from random import Random

from webapp.game.board import Board
from webapp.game.grid import Cells
from webapp.game.mines import flood, random_mines
from webapp.game.sizes import Size
from webapp.puzzles.chance_dealer import chance_puzzle, layouts_puzzle
from webapp.puzzles.puzzle import Ask, Puzzle
from webapp.puzzles.solution import solution_of
from webapp.solver.budget import Budget
from webapp.solver.clearing import left_undecided
from webapp.solver.skills import Skill, decided_by
from webapp.solver.trials import settled_without_total

# Rows, columns, and the fewest and most mines.
_BOARDS = {
    Skill.MINES: (5, 5, 4, 6),
    Skill.SAFE: (5, 5, 4, 6),
    Skill.PAIRS: (5, 6, 5, 8),
    Skill.TOTAL: (5, 5, 4, 7),
    Skill.TRIAL: (5, 6, 7, 10),
    Skill.CHANCE: (5, 5, 4, 7),
    Skill.ODDS: (5, 5, 7, 9),
}
_USUAL_ASKS = {
    Skill.MINES: [Ask.MINES],
    Skill.SAFE: [Ask.SAFE],
    Skill.CHANCE: [Ask.CHANCE],
    Skill.ODDS: [Ask.SAFEST],
}
_OWN_SKILLS = {Ask.LAYOUTS: Skill.CHANCE, Ask.CHANCE: Skill.CHANCE, Ask.SAFEST: Skill.ODDS}
# Enough to make guessing hopeless, and little enough to do in one's head.
_FEWEST_HIDDEN = 5
_LARGEST_ANSWER = 5
_MOST_STEPS = {Skill.MINES: 3, Skill.SAFE: 3, Skill.PAIRS: 4, Skill.TOTAL: 4, Skill.TRIAL: 7}
_MOST_LAYOUTS = 8
_COUNTS = range(2, _MOST_LAYOUTS + 1)  # Each is dealt as often, so that none is worth guessing.
_MOST_LUCK = 0.15  # The chance that one tick at random is a right answer.


def deal_puzzle(skill: Skill, rng: Random, budget: Budget, ask: Ask | None = None) -> Puzzle:
    """Return a puzzle that needs this skill, and asks this or else one of its usual questions.

    A question about layouts has a skill of its own, whichever is given.
    """
    if ask is Ask.LAYOUTS:
        return deal_count([rng.choice(_COUNTS)], rng, budget)
    skill = skill_for(ask, skill)
    asks = [ask] if ask else _USUAL_ASKS.get(skill, [Ask.SAFE, Ask.MINES])
    tries = (
        _puzzle_on(board, skill, each, rng, budget)
        for board in _boards(skill, rng, budget)
        for each in rng.sample(asks, len(asks))
    )
    return next(filter(None, tries))


def deal_count(counts: Container[int], rng: Random, budget: Budget) -> Puzzle:
    """Return a puzzle that asks how many layouts fit, and has one of these answers."""
    tries = (layouts_puzzle(board.position, budget) for board in _boards(Skill.ODDS, rng, budget))
    return next(puzzle for puzzle in tries if puzzle and puzzle.odds.layouts in counts)


def skill_for(ask: Ask | None, skill: Skill) -> Skill:
    """Return the skill of the puzzles that are dealt for this question and this skill."""
    return _OWN_SKILLS.get(ask, skill) if ask else skill


def _boards(skill: Skill, rng: Random, budget: Budget) -> Iterator[Board]:
    while True:
        budget.spend(40)
        yield from _positions(skill, _opening(skill, rng))


def _opening(skill: Skill, rng: Random) -> Board:
    """Return a board opened by a few lucky guesses. One flood alone gives the same few shapes."""
    rows, columns, fewest, most = _BOARDS[skill]
    size = Size(rows, columns, rng.randint(fewest, most))
    grid = size.grid
    first = grid.pick(grid.all, 1, rng)
    mines = random_mines(size, grid.first(first), rng)
    lucky = grid.pick(grid.all & ~mines, rng.randint(1, 4), rng)
    return Board(size, mines, flood(grid, mines, first | lucky, grid.all))


def _positions(skill: Skill, board: Board) -> Iterator[Board]:
    """Yield positions that may need the skill, with flags on what easier skills prove."""
    grid = board.size.grid
    if skill.level > Skill.PAIRS.level:
        if stuck := left_undecided(grid, board.mines, grid.all & ~board.opened, Budget()):
            yield replace(
                board, opened=grid.all & ~stuck & ~board.mines, flags=board.mines & ~stuck
            )
        return
    while safe := (decided := decided_by(Skill.SAFE, board)) & ~board.mines:
        if skill is not Skill.PAIRS:
            yield replace(board, flags=decided_by(Skill.MINES, board) if skill is Skill.SAFE else 0)
        board = replace(board, opened=board.opened | flood(grid, board.mines, safe, grid.all))
    yield replace(board, flags=0 if skill is Skill.MINES else decided)


def _puzzle_on(board: Board, skill: Skill, ask: Ask, rng: Random, budget: Budget) -> Puzzle | None:
    if ask is Ask.CHANCE:
        return chance_puzzle(board.position, rng, budget)
    hidden = board.size.grid.all & ~board.opened & ~board.flags
    if hidden.bit_count() < _FEWEST_HIDDEN or board.is_over:
        return None
    plainly: Cells = 0
    if skill.level <= Skill.PAIRS.level:
        kind = board.mines if ask is Ask.MINES else ~board.mines
        if not (plainly := decided_by(skill, board) & hidden & kind):
            return None
    budget.spend(100)
    puzzle = Puzzle(skill, ask, board.position)
    if skill is Skill.TRIAL and not _needs_a_trial(puzzle, budget):
        return None
    answer = puzzle.answer
    if not 0 < answer.bit_count() <= min(_LARGEST_ANSWER, hidden.bit_count() // 2):
        return None
    lucky = answer.bit_count() if ask is Ask.SAFEST else answer.bit_count() == 1
    if lucky > _MOST_LUCK * hidden.bit_count():
        return None
    if skill is Skill.ODDS:
        odds = puzzle.odds
        return None if odds.safe or odds.mines or odds.layouts > _MOST_LAYOUTS else puzzle
    if plainly and answer != plainly:
        return None
    if skill is Skill.TOTAL and not answer & ~settled_without_total(puzzle.knowledge.clues, budget):
        return None
    return puzzle if 0 < len(solution_of(puzzle, plain=True)) <= _MOST_STEPS[skill] else None


def _needs_a_trial(puzzle: Puzzle, budget: Budget) -> bool:
    """Return whether the puzzle is beyond the skills that come before a trial.

    While a cell that touches no number is in doubt, no simple count of the total can help.
    """
    inland = puzzle.knowledge.inland
    if not inland or not settled_without_total(puzzle.knowledge.clues, budget):
        return False
    return not inland & (puzzle.odds.safe | puzzle.odds.mines)
