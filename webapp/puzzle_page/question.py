"""A puzzle as a question on a page, and the reply that comes back from it."""

from collections.abc import Callable, Iterable
from functools import partial
from random import Random, SystemRandom
from typing import NamedTuple, TypeAlias

from flask import abort, request
from werkzeug.datastructures import MultiDict

from webapp.board_page.advice import ASKED
from webapp.board_page.browser import this_browser
from webapp.board_page.cells import CellMark, Drawing, draw
from webapp.game.grid import Cell, Cells
from webapp.game.position import FLAG, HIT
from webapp.game.typed_moves import LONGEST_LINE, UnreadableMove, read_cells
from webapp.puzzles.dealer import deal_puzzle
from webapp.puzzles.puzzle import Ask, Puzzle
from webapp.puzzles.replies import Reply
from webapp.puzzles.typed_chance import LONGEST_CHANCE, UnreadableChance, read_chance, read_count
from webapp.solver.budget import Budget, OutOfBudget
from webapp.solver.skills import Skill
from webapp.web.solver_queue import Busy, run_solver
from webapp.words.chances import chance_glossary, count_glossary, why_chance_unread
from webapp.words.labels import cell_name
from webapp.words.language import _, spoken_language
from webapp.words.skills import heading, question, rule, why_cells_unread

Deal: TypeAlias = Callable[[Random, Budget], Puzzle]


class Submission(NamedTuple):
    """A puzzle's form as a player filled it in, and the reply in it or why it has none."""

    ticked: Cells = 0
    typed: str = ""
    reply: Reply = Reply()
    refusal: str = ""

    def query(self, puzzle: Puzzle) -> dict[str, object]:
        """Return the query that puts a refused form back on its page, so that nothing is lost."""
        if puzzle.ask.is_typed:
            return {puzzle.ask.value: self.typed}
        ticked = puzzle.position.size.grid.cells(self.ticked)
        return {"cell": ["{}-{}".format(*cell) for cell in ticked], "cells": self.typed}


class PuzzleQuestion(NamedTuple):
    """A puzzle as a page shows it, before it is marked."""

    skill: Skill
    ask: Ask
    heading: str
    words: str
    rule: str
    mines_left: int
    drawing: Drawing
    cell: Cell | None
    submission: Submission


def freshly_dealt(deal: Deal) -> Puzzle:
    try:
        return run_solver(partial(deal, SystemRandom()))
    except OutOfBudget:  # Twenty times the usual work, which is rarer than one deal in a million.
        raise Busy from None


def all_different(deals: Iterable[Deal]) -> list[Puzzle]:
    """Return a new puzzle from each of these deals, no two alike even if turned or mirrored."""
    puzzles: dict[tuple[str, ...], Puzzle] = {}
    for deal in deals:
        while (puzzle := freshly_dealt(deal)).shape in puzzles:
            continue
        puzzles[puzzle.shape] = puzzle
    return list(puzzles.values())


def fresh_puzzle(skill: Skill) -> Puzzle:
    return freshly_dealt(partial(deal_puzzle, skill))


def fresh_puzzles(skills: Iterable[Skill]) -> list[Puzzle]:
    return all_different(partial(deal_puzzle, skill) for skill in skills)


def reply_to(puzzle: Puzzle, fields: MultiDict[str, str]) -> Submission:
    """Return what is in a posted form, or in the query that brings a refused one back.

    Abort with 400 for a tick that no page sends.
    """
    if puzzle.ask.is_typed:
        if request.method != "POST" and puzzle.ask not in fields:
            return Submission()
        typed = fields.get(puzzle.ask, "")[: LONGEST_CHANCE + 1]  # Enough to be refused again.
        return _chance_in(typed) if puzzle.ask is Ask.CHANCE else _count_in(typed)
    size, hidden = puzzle.position.size, puzzle.hidden
    boxes = {"{}-{}".format(*cell): size.grid.only(cell) for cell in size.grid.cells(hidden)}
    if not (names := set(fields.getlist("cell"))) <= boxes.keys():
        abort(400)
    ticked, typed = sum(map(boxes.__getitem__, names)), fields.get("cells", "")
    try:
        cells = sum(map(size.grid.only, set(read_cells(typed, size))))
    except UnreadableMove as error:
        # Enough to be refused again, and little enough for an address.
        kept = typed[: LONGEST_LINE + 1].encode()[: 2 * LONGEST_LINE].decode(errors="ignore")
        return Submission(ticked, kept, refusal=why_cells_unread(error.typo, size))
    if cells & ~hidden:
        cell = cell_name(size.grid.first(cells & ~hidden))
        refusal = _(
            "The cell at {cell} is open or flagged. Choose among the hidden ones.", cell=cell
        )
        return Submission(ticked, typed, refusal=refusal)
    if not ticked | cells and (request.method == "POST" or "cells" in fields):
        return Submission(refusal=_("Tick at least one cell."))
    return Submission(ticked, typed, Reply(ticked | cells))


def question_of(puzzle: Puzzle, submission: Submission | None = None) -> PuzzleQuestion:
    """Return the puzzle as a page shows it. With a `submission`, even empty, it can be ticked."""
    position, grid = puzzle.position, puzzle.position.size.grid
    marks = {}
    if puzzle.cell:
        marks[puzzle.cell] = CellMark(hint=ASKED)
    elif submission is not None and not puzzle.ask.is_typed:
        for cell in grid.cells(puzzle.hidden):
            marks[cell] = CellMark(ticked=bool(grid.only(cell) & submission.ticked))
    return PuzzleQuestion(
        puzzle.skill,
        puzzle.ask,
        heading(puzzle),
        question(puzzle),
        rule(puzzle),
        position.size.mines - position.showing(FLAG + HIT).bit_count(),
        draw(position, marks if submission is None else _with_pencil(marks, puzzle)),
        puzzle.cell,
        submission or Submission(),
    )


def _count_in(typed: str) -> Submission:
    if count := read_count(typed, count_glossary(spoken_language())):
        return Submission(typed=typed, reply=Reply(layouts=count))
    if count == 0:
        return Submission(typed=typed, refusal=_("The mines lie somewhere, so at least one fits."))
    return Submission(typed=typed, refusal=_("Type the number of layouts, as one whole number."))


def _chance_in(typed: str) -> Submission:
    try:
        chance = read_chance(typed, chance_glossary(spoken_language()))
        return Submission(typed=typed, reply=Reply(chance=chance))
    except UnreadableChance as error:
        return Submission(typed=typed, refusal=why_chance_unread(error.flaw))


def _with_pencil(marks: dict[Cell, CellMark], puzzle: Puzzle) -> dict[Cell, CellMark]:
    if not this_browser().is_graphical:
        return marks
    hidden = puzzle.position.size.grid.cells(puzzle.hidden)
    return marks | {at: marks.get(at, CellMark())._replace(takes_pencil=True) for at in hidden}
