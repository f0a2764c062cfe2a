"""The second try that follows a wrong answer, wherever nothing is at stake."""

from typing import NamedTuple

from flask import request

from webapp.board_page.cells import CellMark, Drawing, draw
from webapp.puzzle_page.question import Submission, question_of
from webapp.puzzles.puzzle import Ask, Puzzle
from webapp.puzzles.replies import Reply, value_of
from webapp.words.chances import as_given
from webapp.words.language import _, ngettext, sentences


class SecondTry(NamedTuple):
    """What a wrong first answer is shown in place of the right one."""

    drawing: Drawing  # With the player's ticks, unmarked.
    nudge: str
    query: dict[str, object]  # The one that brings the puzzle back.


def is_second_try() -> bool:
    return "again" in request.args


def second_try(puzzle: Puzzle, reply: Reply) -> SecondTry | None:
    """Return the second try that this reply earns: none if it is right, or is itself the second."""
    if is_second_try() or puzzle.mark(reply).is_right:
        return None
    ticks = dict.fromkeys(puzzle.position.size.grid.cells(reply.cells), CellMark(last=True))
    drawing = draw(puzzle.position, ticks) if ticks else question_of(puzzle).drawing
    # Several ticks are worth mending. A single cell or number is simply given afresh.
    takes_several = puzzle.ask in (Ask.SAFE, Ask.MINES) and not puzzle.one_will_do
    kept = Submission(reply.cells).query(puzzle) if takes_several else {}
    return SecondTry(drawing, _nudge(puzzle, reply), kept | {"again": 1})


def _nudge(puzzle: Puzzle, reply: Reply) -> str:
    """Return how the reply falls short, without naming a cell."""
    if puzzle.ask.is_typed:
        is_high = value_of(reply.number) > (puzzle.chance if puzzle.cell else puzzle.odds.layouts)
        said = _("You said {chance}.", chance=as_given(reply.number))
        return sentences(said, _("That is too high.") if is_high else _("That is too low."))
    if puzzle.ask is Ask.SAFEST and reply.cells.bit_count() > 1:
        return _("Not all of those cells are among the safest. One tick is enough.")
    if puzzle.ask is Ask.SAFEST:
        return _("Another cell is safer.")
    marking = puzzle.mark(reply)
    wrong = marking.wrong.bit_count()
    missed = 0 if puzzle.one_will_do else marking.missed.bit_count()
    return sentences(
        ngettext("{n} tick is wrong.", "{n} ticks are wrong.", wrong) if wrong else "",
        ngettext("{n} cell is missing.", "{n} cells are missing.", missed) if missed else "",
    )
