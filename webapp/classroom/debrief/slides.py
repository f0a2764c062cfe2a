"""One question for the whole class, as it stands: asked, voted on, and revealed step by step."""

from collections import Counter
from collections.abc import Collection
from typing import NamedTuple

from webapp.classroom.debrief.spread import Bar, spread_of
from webapp.classroom.debrief.store import Vote
from webapp.classroom.rounds.questions import ClassQuestion
from webapp.play.cells import Drawing, Mark, draw
from webapp.play.coach import ASKED
from webapp.study.answers import solution_panels, solved
from webapp.study.pictures import Panel
from webapp.study.questions import PuzzleQuestion, question_of
from webapp.words.language import _, sentences
from webapp.words.reasons import short_names
from webapp.words.skills import answer_words


class Slide(NamedTuple):
    """It holds only the revealed steps, so no page can give the others away."""

    question: PuzzleQuestion
    revealed: list[Panel]
    steps: int
    answered: int
    right: int
    ticks: Drawing  # How the class answered,
    spread: list[Bar]  # or this, if it was asked for a chance.

    @property
    def is_all_revealed(self) -> bool:
        return len(self.revealed) == self.steps


def slide_of(question: ClassQuestion, revealed: int, votes: Collection[Vote]) -> Slide:
    position, steps = question.puzzle.position, _steps(question)
    ticks = Counter(cell for vote in votes for cell in position.size.grid.cells(vote.reply.cells))
    marks = {cell: Mark(hits=count, heat=count / len(votes)) for cell, count in ticks.items()}
    if question.puzzle.cell:
        marks[question.puzzle.cell] = Mark(hint=ASKED)
    return Slide(
        question=question_of(question.puzzle),
        revealed=steps[:revealed],
        steps=len(steps),
        answered=len(votes),
        right=sum(vote.is_right for vote in votes),
        ticks=draw(position, marks),
        spread=spread_of(votes),
    )


def count_steps(question: ClassQuestion) -> int:
    return len(_steps(question))


def _steps(question: ClassQuestion) -> list[Panel]:
    puzzle, grid, moral = question.puzzle, question.puzzle.position.size.grid, ""
    if question.pitfall:
        cell = short_names(grid.only(question.pitfall), grid)
        moral = _("The mistake was to open {cell}.", cell=cell)
    return [*solution_panels(puzzle), Panel(sentences(answer_words(puzzle), moral), solved(puzzle))]
