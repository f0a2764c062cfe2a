"""The steps from a puzzle's position to its whole answer, by its own skill and easier ones."""

from dataclasses import replace

from webapp.game.grid import Cells, at, spots
from webapp.puzzles.puzzle import Ask, Puzzle
from webapp.solver.budget import Budget
from webapp.solver.chains import EASIEST_FIRST, Chain, steps_by
from webapp.solver.clues import Knowledge
from webapp.solver.layouts import layouts
from webapp.solver.skills import Skill
from webapp.solver.steps import Rule, Step
from webapp.solver.trials import easy_trial
from webapp.solver.trials import trial as any_trial

_BY_NUMBERS = (Rule.ONE_NUMBER, Rule.TWO_NUMBERS)
_RULES = {
    Skill.MINES: (Rule.ONE_NUMBER,),
    Skill.SAFE: (Rule.ONE_NUMBER,),
    Skill.PAIRS: _BY_NUMBERS,
    Skill.TOTAL: EASIEST_FIRST,
    Skill.TRIAL: _BY_NUMBERS,
    Skill.CHANCE: EASIEST_FIRST,  # For a cell that is certain.
}


def solution_of(
    puzzle: Puzzle, budget: Budget | None = None, *, plain: bool = False
) -> tuple[Step, ...]:
    """Return the steps to the answer: none if its skill falls short, or if it asks for a guess.

    Trials never fall short, unless they must be `plain`: with no use of the total, and no branch.
    """
    if puzzle.ask is Ask.SAFEST:
        return ()
    budget, knowledge, answer = budget or Budget(), puzzle.knowledge, puzzle.answer
    parts: list[tuple[Step, ...]] = []  # Each is a step, or a whole trial.
    while answer & knowledge.unknown:
        chain = Chain(knowledge, _RULES[puzzle.skill])
        if chain.advance(budget):
            parts += [(step,) for step in chain.steps]
            knowledge = chain.knowledge
        elif puzzle.skill is Skill.TRIAL and (
            trial := _shortest_trial(puzzle, knowledge, budget)
            or (() if plain else _harder_steps(puzzle, knowledge, budget))
        ):
            parts.append(trial)
            cell = trial[-1].cells
            is_mine = trial[-1].are_mines
            knowledge = knowledge.learning(mines=cell) if is_mine else knowledge.learning(safe=cell)
        else:
            return ()
    return _leading_to(answer, parts)


def layout_against(puzzle: Puzzle, wrong: Cells, among: Cells, budget: Budget) -> Cells:
    """Return the mines `among` these cells in a layout that shows this one tick to be wrong."""
    learning = puzzle.knowledge.learning
    knowledge = learning(safe=wrong) if puzzle.ask is Ask.MINES else learning(mines=wrong)
    return next(layouts(knowledge, budget, among)) & among


def _shortest_trial(puzzle: Puzzle, knowledge: Knowledge, budget: Budget) -> tuple[Step, ...]:
    odds = puzzle.odds
    trials = (
        easy_trial(knowledge, at(spot), budget, is_mine=bool(at(spot) & odds.mines))
        for spot in spots((odds.safe | odds.mines) & knowledge.unknown)
    )
    return min(
        filter(None, trials), key=lambda t: (len(t), not t[-1].cells & puzzle.answer), default=()
    )


def _harder_steps(puzzle: Puzzle, knowledge: Knowledge, budget: Budget) -> tuple[Step, ...]:
    """Return a step by the total, or else a trial that may use the total, or may branch."""
    if step := next(steps_by(Rule.TOTAL, knowledge, budget), None):
        return (step,)
    wanted = puzzle.answer & knowledge.unknown
    return any_trial(knowledge, wanted, budget, are_mines=bool(wanted & puzzle.odds.mines))


def _leading_to(needed: Cells, parts: list[tuple[Step, ...]]) -> tuple[Step, ...]:
    steps: list[Step] = []
    for *supposed, last in reversed(parts):
        if last.cells & needed:
            steps[:0] = [*supposed, replace(last, cells=last.cells & needed)]
            for step in (*supposed, last):
                needed |= step.mines | step.safe
    return tuple(steps)
