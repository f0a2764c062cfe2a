"""A debrief's question as the projector, the teacher and the pupils see it at each stage."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from webapp.classroom.polls import Poll, Slip
from webapp.game.grid import Cells
from webapp.game.position import FLAG
from webapp.play.cells import Drawing, Mark, draw
from webapp.play.coach import MINE, SAFE, WRONG
from webapp.solver.verdicts import Mistake
from webapp.study.answers import Panel, picture, proof_panels, solution_panels, solved
from webapp.study.questions import PuzzleQuestion, Reply, question_of
from webapp.words.language import _, sentences
from webapp.words.names import risk_name
from webapp.words.reasons import short_names
from webapp.words.skills import answer_words


class Stage(NamedTuple):
    """It holds only the steps that have been revealed, so no page can give the others away."""

    question: PuzzleQuestion
    is_part: bool
    revealed: list[Panel]
    steps: int
    answered: int
    right: int
    ticks: Drawing  # How the class answered.

    @property
    def is_all_revealed(self) -> bool:
        return len(self.revealed) == self.steps


def question_in(poll: Poll, reply: Reply | None = None) -> PuzzleQuestion:
    if not poll.slip:
        return question_of(poll.puzzle, reply)
    question = question_of(poll.puzzle, reply, poll.slip.part)
    return question._replace(words=_("Where would you play? Tick a cell that must be safe."))


def stage_of(poll: Poll, revealed: int, votes: Sequence[Cells]) -> Stage:
    position, part = poll.puzzle.position, poll.slip.part if poll.slip else None
    if poll.slip:
        panels = _panels(poll.slip)
    else:
        answer = Panel(answer_words(poll.puzzle), solved(poll.puzzle))
        panels = [*solution_panels(poll.puzzle), answer]
    ticks = Counter(cell for vote in votes for cell in position.size.grid.cells(vote))
    marks = {cell: Mark(hits=count, heat=count / len(votes)) for cell, count in ticks.items()}
    question = question_in(poll)
    return Stage(
        question,
        question.drawing.size != (position.size.rows, position.size.columns),
        panels[:revealed],
        len(panels),
        len(votes),
        sum(map(poll.is_right, votes)),
        draw(position, marks, part=part),
    )


def _panels(slip: Slip) -> list[Panel]:
    position, grid, verdict = slip.flagged, slip.flagged.size.grid, slip.verdict
    cell = short_names(grid.only(slip.cell), grid)
    panels, marks = proof_panels(slip.proof, position, slip.part), {SAFE: slip.safe}
    if isinstance(verdict, Mistake):
        panels = proof_panels(verdict.shown, position, slip.part) + panels
        marks[MINE] = grid.only(slip.cell)
        moral = _("In the race, {cell} was opened. It had to be a mine.", cell=cell)
    else:
        marks[WRONG] = grid.only(slip.cell)
        risk = risk_name(verdict.risk)
        moral = _("In the race, {cell} was opened, at a risk of {risk}.", cell=cell, risk=risk)
    if position.showing(FLAG):
        given = _("First, flag these mines, which single numbers prove.")
        panels.insert(0, Panel(given, picture(position, {}, part=slip.part)))
    safe = _("Every cell with a ✓ had to be safe.")
    last = Panel(sentences(moral, safe), picture(position, marks, part=slip.part))
    return [*{panel.words: panel for panel in panels}.values(), last]
