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
from webapp.puzzle_page.pictures import Panel, Picture
from webapp.puzzle_page.question import PuzzleQuestion, question_of
from webapp.puzzles.puzzle import Ask, Puzzle
from webapp.words.language import _
from webapp.words.reasons import short_names
from webapp.words.skills import question as task_words

# The room for layouts side by side on a small wall, and the least that a cell of one may have.
_WIDTH, _HEIGHT, _MARGIN, _SMALLEST_CELL = 990, 420, 34, 28  # In pixels.
_LISTED_SINGLY = 3  # Layouts, which is enough to show the order of a listing.


class Slide(NamedTuple):
    """It holds only the revealed steps, so no page can give the others away."""

    question: PuzzleQuestion
    asked: Picture
    revealed: list[Panel]
    steps: int
    answered: int
    right: int
    ticks: Drawing  # How the class answered,
    spread: list[Bar]  # or this, if it was asked for a number.
    layout_count: int
    across: int  # How many layouts stand side by side on the wall, or 0 if each step stands alone.

    @property
    def layouts(self) -> list[Panel]:
        """Those revealed so far, which stay on the wall for the class to count."""
        return [panel for panel in self.revealed if panel.is_layout and self.across]

    @property
    def key(self) -> Drawing:
        """The board beside the layouts, which are too small to carry the last step's letters."""
        framed = self.asked._replace(frame=self.layouts[0].picture.frame)
        return framed.drawn(self.revealed[-1].letters)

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
    asked = {question.puzzle.cell: CellMark(hint=ASKED)} if question.puzzle.cell else {}
    return Slide(
        question=question_of(question.puzzle)._replace(words=spoken_question(question.puzzle)),
        asked=Picture(position, asked),
        revealed=steps[:revealed],
        steps=len(steps),
        answered=len(votes),
        right=sum(vote.is_right for vote in votes),
        ticks=draw(position, marks | asked),
        spread=spread_of(votes),
        layout_count=sum(step.is_layout for step in steps),
        across=_across(steps),
    )


def spoken_question(puzzle: Puzzle) -> str:
    """Return the question as it is put to people who have nothing to tick."""
    return {
        Ask.SAFE: _("Which cells must be safe?"),
        Ask.MINES: _("Which cells must be mines?"),
        Ask.SAFEST: _("Which cell is the safest guess?"),
    }.get(puzzle.ask) or task_words(puzzle)


def stops_of(question: ClassQuestion) -> list[int]:
    """Return how many steps show after each press in a lesson. Layouts can come together."""
    steps = _steps(question)
    layouts = [shown for shown, step in enumerate(steps, start=1) if step.is_layout]
    singly = _LISTED_SINGLY if question.puzzle.ask is Ask.LAYOUTS else 0
    passed = layouts[singly:-1] if _across(steps) else []
    return [shown for shown in range(len(steps) + 1) if shown not in passed]


def _across(steps: list[Panel]) -> int:
    """Return the number of layouts in a row that makes them largest, or 0 if they do not fit."""
    if not (layouts := [step for step in steps if step.is_layout]):
        return 0
    size = layouts[0].drawing.size

    def cell(across: int) -> float:
        down = ceil(len(layouts) / across)
        width, height = _WIDTH / across - _MARGIN / 2, _HEIGHT / down - _MARGIN
        return min(width / size.columns, height / size.rows)

    best = max(range(1, len(layouts) + 1), key=cell)
    return best if cell(best) >= _SMALLEST_CELL else 0


def _steps(question: ClassQuestion) -> list[Panel]:
    puzzle, grid, moral = question.puzzle, question.puzzle.position.size.grid, ""
    if question.pitfall:
        cell = short_names(grid.only(question.pitfall), grid)
        moral = _("The mistake was to open {cell}.", cell=cell)
    return worked_out(puzzle, moral)
