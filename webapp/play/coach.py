"""The solver's findings as a page shows them: some words, and marks on cells."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import partial

from webapp.game.grid import Cell, Cells, Grid
from webapp.game.position import Position
from webapp.play.effort import Busy, run_solver
from webapp.play.switches import Switches
from webapp.solver.budget import OutOfBudget
from webapp.solver.hints import Guess, Hint, hint_for
from webapp.solver.odds import odds_of
from webapp.solver.steps import Step
from webapp.solver.verdicts import BadLuck, verdict_on
from webapp.words.coach import hint_words, too_tangled, verdict_words
from webapp.words.language import _, sentences

CLUE, SAFE, MINE, GUESS = "clue", "safe", "mine", "guess"


@dataclass(frozen=True)
class Advice:
    words: str = ""
    hints: Mapping[Cell, str] = field(default_factory=dict)
    risks: Mapping[Cell, float] = field(default_factory=dict)
    premises: Cells = 0  # Mines that the words take as known, flagged or not.

    @property
    def conclusion(self) -> Cell | None:
        return next((cell for cell, hint in self.hints.items() if hint != CLUE), None)


def advice_on(position: Position, switches: Switches) -> Advice:
    """With the hint and the odds off, this does no solver work."""
    try:
        hint = _hint(position) if switches.hint else Advice()
        odds = _odds(position) if switches.odds else Advice()
    except Busy as busy:
        return Advice(str(busy))
    # Beside a hint, the odds speak only to say why they are missing.
    about_odds = "" if hint.words and odds.risks else odds.words
    return Advice(sentences(*dict.fromkeys([hint.words, about_odds])), hint.hints, odds.risks)


def advice_after(before: Position, hit: Cells) -> Advice:
    """The verdict on the move that hit these mines."""
    try:
        verdict = run_solver(partial(verdict_on, before, hit))
    except Busy as busy:
        return Advice(str(busy))
    shown: Hint = None
    if verdict is not None:
        shown = verdict.safest if isinstance(verdict, BadLuck) else verdict.proof
    grid = before.size.grid
    premises = shown.premises(grid) if isinstance(shown, Step) else 0
    return Advice(verdict_words(verdict, before), _marks(shown, grid), premises=premises)


def _hint(position: Position) -> Advice:
    hint = run_solver(partial(hint_for, position))
    return Advice(hint_words(hint, position), _marks(hint, position.size.grid))


def _odds(position: Position) -> Advice:
    try:
        odds = run_solver(partial(odds_of, position))
    except OutOfBudget:
        return Advice(too_tangled())
    groups = [(0.0, odds.safe), (1.0, odds.mines), *odds.risky]
    risks = {cell: risk for risk, cells in groups for cell in position.size.grid.cells(cells)}
    return Advice(_("Each hidden cell shows its chance of a mine, out of 100."), risks=risks)


def _marks(hint: Hint, grid: Grid) -> dict[Cell, str]:
    if hint is None:
        return {}
    if isinstance(hint, Guess):
        return {grid.first(hint.cell): GUESS}
    clues = {grid.cell_at(clue.spot): CLUE for clue in hint.clues}
    return clues | dict.fromkeys(grid.cells(hint.cells), MINE if hint.are_mines else SAFE)
