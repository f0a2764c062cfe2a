"""A puzzle as a question on a page, and the reply that comes back from it."""

from collections.abc import Iterable
from functools import partial
from random import SystemRandom
from typing import NamedTuple

from flask import abort, request
from werkzeug.datastructures import MultiDict

from webapp.game.grid import Cells
from webapp.game.position import FLAG, HIT
from webapp.game.typed import LONGEST_LINE, UnreadableMove, read_cells
from webapp.play.cells import Drawing, Mark, draw
from webapp.play.effort import Busy, run_solver
from webapp.puzzles.dealer import deal_puzzle
from webapp.puzzles.puzzle import Ask, Puzzle
from webapp.solver.budget import OutOfBudget
from webapp.solver.skills import Skill
from webapp.words.language import _
from webapp.words.names import cell_name
from webapp.words.skills import question, why_cells_unread


class Reply(NamedTuple):
    """The cells that a player ticked or typed, or why they cannot be read."""

    ticked: Cells = 0
    typed: str = ""
    cells: Cells = 0  # Both of those together.
    refusal: str = ""

    def query(self, puzzle: Puzzle) -> dict[str, object]:
        """Return the query that puts a refused reply back on its page, so that none is lost."""
        ticked = puzzle.position.size.grid.cells(self.ticked)
        return {"cell": ["{}-{}".format(*cell) for cell in ticked], "cells": self.typed}


class PuzzleQuestion(NamedTuple):
    """A puzzle as a page shows it, before it is marked."""

    skill: Skill
    ask: Ask
    words: str
    mines_left: int
    drawing: Drawing
    reply: Reply


def fresh_puzzle(skill: Skill) -> Puzzle:
    try:
        return run_solver(partial(deal_puzzle, skill, SystemRandom()))
    except OutOfBudget:  # Twenty times the usual work, which is rarer than one deal in a million.
        raise Busy from None


def fresh_puzzles(skills: Iterable[Skill]) -> list[Puzzle]:
    """Return a new puzzle for each of these skills, no two alike even if turned or mirrored."""
    puzzles: dict[tuple[str, ...], Puzzle] = {}
    for skill in skills:
        while (puzzle := fresh_puzzle(skill)).shape in puzzles:
            continue
        puzzles[puzzle.shape] = puzzle
    return list(puzzles.values())


def reply_to(puzzle: Puzzle, fields: MultiDict[str, str]) -> Reply:
    """Return the reply in a posted form, or in the query that brings a refused one back.

    Abort with 400 for a tick that no page sends.
    """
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
        return Reply(ticked, kept, refusal=why_cells_unread(error.typo, size))
    if cells & ~hidden:
        cell = cell_name(size.grid.first(cells & ~hidden))
        refusal = _(
            "The cell at {cell} is open or flagged. Choose among the hidden ones.", cell=cell
        )
        return Reply(ticked, typed, refusal=refusal)
    if not ticked | cells and (request.method == "POST" or "cells" in fields):
        return Reply(refusal=_("Tick at least one cell."))
    return Reply(ticked, typed, ticked | cells)


def question_of(puzzle: Puzzle, reply: Reply | None = None) -> PuzzleQuestion:
    """Return the puzzle as a page shows it. With a `reply`, even an empty one, it can be ticked."""
    position, grid = puzzle.position, puzzle.position.size.grid
    marks = {
        cell: Mark(ticked=bool(grid.only(cell) & reply.ticked))
        for cell in grid.cells(puzzle.hidden)
        if reply is not None
    }
    return PuzzleQuestion(
        puzzle.skill,
        puzzle.ask,
        question(puzzle.ask),
        position.size.mines - position.showing(FLAG + HIT).bit_count(),
        draw(position, marks),
        reply or Reply(),
    )
