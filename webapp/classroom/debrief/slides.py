"""One question for the whole class, as it stands: asked, voted on, and revealed step by step."""

from collections import Counter
from collections.abc import Collection
from math import ceil
from typing import NamedTuple

from webapp.board_page.advice import ASKED
from webapp.board_page.cells import CellMark, Drawing, draw
from webapp.classroom.debrief.spread import Bar, spread_of
from webapp.classroom.debrief.store import Vote
from webapp.classroom.rounds.findings import ClassQuestion
from webapp.puzzle_page.answer import worked_out
from webapp.puzzle_page.pictures import Panel
from webapp.puzzle_page.question import PuzzleQuestion, question_of
from webapp.puzzles.cases import MOST_LAYOUTS_DRAWN
from webapp.puzzles.puzzle import Ask, Puzzle
from webapp.words.language import _
from webapp.words.reasons import short_names
from webapp.words.skills import question as task_words

# Pictures side by side on the wall stay legible up to this many cells across, or down.
_MOST_CELLS_ACROSS = 26


class Slide(NamedTuple):
    """It holds only the revealed steps, so no page can give the others away."""

    question: PuzzleQuestion
    revealed: list[Panel]
    steps: int
    answered: int
    right: int
    ticks: Drawing  # How the class answered,
    spread: list[Bar]  # or this, if it was asked for a number.
    across: int  # How many layouts stand side by side on the wall, or 0 if each step stands alone.

    @property
    def layouts(self) -> list[Panel]:
        """Those revealed so far, which stay on the wall for the class to count."""
        return [panel for panel in self.revealed if panel.is_layout and self.across]

    @property
    def in_view(self) -> list[Panel]:
        """What a pupil's device shows: the latest step, after any layouts to be counted."""
        return [panel for panel in self.revealed[:-1] if panel.is_layout] + self.revealed[-1:]

    @property
    def is_all_revealed(self) -> bool:
        return len(self.revealed) == self.steps


def slide_of(question: ClassQuestion, revealed: int, votes: Collection[Vote]) -> Slide:
    position, steps = question.puzzle.position, _steps(question)
    ticks = Counter(cell for vote in votes for cell in position.size.grid.cells(vote.reply.cells))
    marks = {cell: CellMark(hits=count, heat=count / len(votes)) for cell, count in ticks.items()}
    if question.puzzle.cell:
        marks[question.puzzle.cell] = CellMark(hint=ASKED)
    return Slide(
        question=question_of(question.puzzle)._replace(words=spoken_question(question.puzzle)),
        revealed=steps[:revealed],
        steps=len(steps),
        answered=len(votes),
        right=sum(vote.is_right for vote in votes),
        ticks=draw(position, marks),
        spread=spread_of(votes),
        across=_across(question.puzzle, steps),
    )


def spoken_question(puzzle: Puzzle) -> str:
    """Return the question as it is put to people who have nothing to tick."""
    return {
        Ask.SAFE: _("Which cells must be safe?"),
        Ask.MINES: _("Which cells must be mines?"),
        Ask.SAFEST: _("Which cell is the safest guess?"),
    }.get(puzzle.ask) or task_words(puzzle)


def count_steps(question: ClassQuestion) -> int:
    return len(_steps(question))


def _across(puzzle: Puzzle, steps: list[Panel]) -> int:
    """Return the number of pictures in a row that makes them largest, if they are layouts."""
    if puzzle.ask in (Ask.SAFE, Ask.MINES) or puzzle.odds.layouts > MOST_LAYOUTS_DRAWN:
        return 0
    rows, columns = steps[-1].drawing.size
    cells, across = min(
        (max(across * (columns + 2), ceil(len(steps) / across) * (rows + 1)), across)
        for across in range(1, len(steps) + 1)
    )
    return across if cells <= _MOST_CELLS_ACROSS else 0


def _steps(question: ClassQuestion) -> list[Panel]:
    puzzle, grid, moral = question.puzzle, question.puzzle.position.size.grid, ""
    if question.pitfall:
        cell = short_names(grid.only(question.pitfall), grid)
        moral = _("The mistake was to open {cell}.", cell=cell)
    return worked_out(puzzle, moral)
