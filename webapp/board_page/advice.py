"""The solver's findings as a page shows them: some words, and marks on cells."""

from collections.abc import Mapping
from contextlib import suppress
from functools import partial
from types import MappingProxyType
from typing import NamedTuple

from webapp.board_page.switches import HintAction, KeptHint, Switches
from webapp.game.board import Board
from webapp.game.grid import Cell, Cells, Grid
from webapp.game.moves import Tool
from webapp.game.position import FLAG, Position
from webapp.solver.budget import OutOfBudget
from webapp.solver.guesses import Guess
from webapp.solver.hints import Hint, hint_for
from webapp.solver.odds import Odds, odds_of
from webapp.solver.verdicts import verdict_on
from webapp.web.solver_queue import Busy, run_solver
from webapp.words.hints import Explanation, hint_words, odds_too_tangled, verdict_words
from webapp.words.language import _

CLUE, SAFE, MINE, GUESS = "clue", "safe", "mine", "guess"
RIGHT, MISSED, WRONG = "right", "missed", "wrong"  # In a puzzle's answer.
ASKED = "asked"  # The cell whose chance a puzzle asks for.


class Advice(NamedTuple):
    """What the coach shows: its words, the cells that it marks, and their risks."""

    words: Explanation | None = None
    hints: Mapping[Cell, str] = MappingProxyType({})
    risks: Mapping[Cell, float] = MappingProxyType({})
    tool: Tool | None = None  # The tool to press the marked cells with.


def hint_to_keep(board: Board) -> KeptHint:
    """Return the hint to store with a game.

    If the solver has none or is busy, it names no cell. The page then asks again, and says why.
    """
    position = board.position
    with suppress(Busy):
        if hint := run_solver(partial(hint_for, position, near=board.last_cell)):
            cells = position.size.grid.cells
            if isinstance(hint, Guess):
                return KeptHint(HintAction.TRY, frozenset(cells(hint.cell)))
            action = HintAction.FLAG if hint.are_mines else HintAction.OPEN
            action = HintAction.TRY if position.is_untouched else action
            return KeptHint(action, frozenset(cells(hint.cells)))
    return KeptHint()


def advice_on(board: Board, switches: Switches) -> Advice:
    """Return the hint and the odds, as far as the player has switched them on."""
    try:
        hint = Advice()
        if switches.hint:
            hint = hint_on(board.position, switches.hint.on(board), board.last_cell)
        odds = odds_on(board.position) if switches.odds else Advice()
    except Busy as busy:
        return Advice(Explanation(str(busy)))
    if not hint.words:
        return odds
    # Beside a hint, the odds' words are shown only if they explain why there are no odds.
    if hint.hints and odds.words and not odds.risks:
        hint = hint._replace(words=hint.words._replace(aside=odds.words.lead))
    return hint._replace(risks=odds.risks)


def hint_on(position: Position, about: Cells = 0, near: Cell | None = None) -> Advice:
    """Return what is left of the hint `about` these cells, or else a new one `near` a cell."""
    hint = run_solver(partial(hint_for, position, about=about, near=near))
    grid, tool = position.size.grid, None if hint is None else Tool.OPEN
    marks = marks_for(hint, grid)
    if hint and not isinstance(hint, Guess):
        tool = Tool.FLAG if hint.are_mines or hint.cells & position.showing(FLAG) else Tool.OPEN
        # Safe cells on the way are shown as clues, since pressing one might flag it.
        marks |= dict.fromkeys(grid.cells(hint.safe_on_the_way & ~hint.cells), CLUE)
    return Advice(hint_words(hint, position), marks, tool=tool)


def odds_on(position: Position) -> Advice:
    try:
        odds = run_solver(partial(odds_of, position))
    except OutOfBudget:
        return Advice(Explanation(odds_too_tangled()))
    words = _("Each hidden cell shows its chance of a mine, out of 100.")
    return Advice(Explanation(words), risks=risks_by_cell(odds, position))


def risks_by_cell(odds: Odds, position: Position) -> dict[Cell, float]:
    groups = [(0.0, odds.safe), (1.0, odds.mines), *odds.risky]
    return {cell: risk for risk, cells in groups for cell in position.size.grid.cells(cells)}


def verdict_after(board: Board) -> Advice:
    """Return the coach's verdict on the last move, which hit a mine."""
    before, hit = board.taken_back().position, board.just_opened & board.hit
    return verdict_for(before, board.just_risked, hit, board.misleading_flags)


def verdict_for(before: Position, risked: Cells, hit: Cells, wrong_flags: Cells = 0) -> Advice:
    try:
        verdict = run_solver(partial(verdict_on, before, risked, hit))
    except Busy as busy:
        return Advice(Explanation(str(busy)))
    marks = marks_for(verdict.shown, before.size.grid) if verdict else {}
    return Advice(verdict_words(verdict, before, wrong_flags)._replace(by_sentence=True), marks)


def marks_for(hint: Hint, grid: Grid) -> dict[Cell, str]:
    """Return the mark that a hint puts on each cell that it involves."""
    if hint is None:
        return {}
    if isinstance(hint, Guess):
        return {grid.first(hint.cell): GUESS}
    layers = [
        (hint.numbers | hint.granted, CLUE),
        (hint.mines_on_the_way, MINE),
        (hint.safe_on_the_way, SAFE),
        (hint.cells, MINE if hint.are_mines else SAFE),
    ]
    return {cell: mark for cells, mark in layers for cell in grid.cells(cells)}
