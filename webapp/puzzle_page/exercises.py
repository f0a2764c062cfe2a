"""A puzzle as a worksheet and its key print it."""

from typing import NamedTuple

from webapp.board_page.cells import Drawing
from webapp.puzzle_page.answer import solution_panels, solved
from webapp.puzzle_page.question import PuzzleQuestion, question_of
from webapp.puzzles.puzzle import Puzzle
from webapp.words.labels import lists_in_full
from webapp.words.skills import answer_words


class Exercise(NamedTuple):
    question: PuzzleQuestion
    solved: Drawing
    answer: str
    steps: list[str]


def exercise_of(puzzle: Puzzle) -> Exercise:
    with lists_in_full():
        answer, steps = answer_words(puzzle), [panel.words for panel in solution_panels(puzzle)]
    return Exercise(question_of(puzzle), solved(puzzle).drawn(), answer, steps)
