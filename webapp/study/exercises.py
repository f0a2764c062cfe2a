"""A puzzle as a worksheet and its key print it."""

from typing import NamedTuple

from webapp.play.cells import Drawing
from webapp.puzzles.puzzle import Puzzle
from webapp.study.answers import solution_panels, solved
from webapp.study.questions import PuzzleQuestion, question_of
from webapp.words.names import lists_in_full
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
