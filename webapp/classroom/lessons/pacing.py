"""Fitting a lesson into few presses of Next, whatever its debrief turns out to hold."""

from collections.abc import Sequence
from functools import cache

from webapp.classroom.debrief.slides import stops_of
from webapp.classroom.lessons.lesson import LESSONS, LessonStep, StepKind
from webapp.classroom.rounds.findings import ClassQuestion

MOST_PRESSES = 25
_FEWEST_FOR_A_QUESTION = 2  # To show its answer, and to go on.


def fitted(
    questions: Sequence[ClassQuestion], lesson: int
) -> list[tuple[ClassQuestion, list[int]]]:
    """Return the questions that a lesson's debrief has room for, and where Next stops in each.

    If every one is too long, Next goes from the first steps of the first to its answer.
    """
    spare, chosen = spare_presses(lesson), []
    for question in questions:
        if len(stops := stops_of(question)) <= spare:
            chosen.append((question, stops))
            spare -= len(stops)
    if questions and not chosen:
        *steps, answer = stops_of(questions[0])
        return [(questions[0], [*steps[: spare - 1], answer])]
    return chosen


@cache  # Counting explains each of the lesson's puzzles, and every screen asks every second or two.
def spare_presses(lesson: int) -> int:
    """Return how many presses each debrief of a lesson may take."""
    steps = LESSONS[lesson].steps
    spare = MOST_PRESSES - sum(_presses(step) for step in steps if not step.of)
    return max(spare // sum(bool(step.of) for step in steps), _FEWEST_FOR_A_QUESTION)


def _presses(step: LessonStep) -> int:
    if step.puzzle:
        return len(stops_of(ClassQuestion("", step.puzzle)))
    if step.kind in (StepKind.CHECK, StepKind.HOMEWORK):
        return 2
    return 3 if step.is_round else 1
