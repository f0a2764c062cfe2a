"""What the projector, the teacher and the pupils see at each stage of a debrief."""

from collections import Counter
from collections.abc import Sequence
from itertools import islice
from sqlite3 import Connection
from typing import NamedTuple

from webapp.classroom.debrief import store
from webapp.classroom.rooms.room import DebriefStage, Room
from webapp.classroom.rounds.questions import DebriefQuestion
from webapp.classroom.rounds.round import Round
from webapp.game.grid import Cells
from webapp.play.cells import Drawing, Mark, draw
from webapp.solver.skills import Skill
from webapp.study.answers import Panel
from webapp.study.questions import PuzzleQuestion, Reply, question_of

QUESTIONS = 3


class Slide(NamedTuple):
    """One question. It holds only the revealed steps, so no page can give the others away."""

    question: PuzzleQuestion
    is_part: bool  # Of a larger board.
    revealed: list[Panel]
    steps: int
    answered: int
    right: int
    ticks: Drawing  # How the class answered.

    @property
    def is_all_revealed(self) -> bool:
        return len(self.revealed) == self.steps


class Debrief(NamedTuple):
    """A round's debrief, as far as it has got."""

    round: Round
    questions: list[DebriefQuestion]
    stage: DebriefStage
    place: int  # Of the current question, from 0.
    slide: Slide | None  # None at the summing up,
    heat_map: Drawing | None  # which may have this instead.

    @property
    def lacked(self) -> Skill | None:
        weights = Counter[Skill]()
        for question in self.questions:
            weights[question.puzzle.skill] += question.pupils
        return max(weights, key=weights.__getitem__, default=None)


def questions_about(db: Connection, round_: Round) -> list[DebriefQuestion]:
    return list(islice(round_.rules.kind.debrief_questions(db, round_), QUESTIONS))


def debrief_of(db: Connection, room: Room, round_: Round) -> Debrief:
    is_projected = room.debrief and room.debrief.round == round_.number
    stage = room.debrief if room.debrief and is_projected else DebriefStage(round_.number)
    questions = questions_about(db, round_)
    for place, question in enumerate(questions):
        if stage.question in (None, question.key):
            votes = list(store.votes_on(db, round_, question.key).values())
            slide = slide_of(question, stage.steps, votes)
            return Debrief(round_, questions, stage, place, slide, None)
    heat_map = round_.rules.kind.heat_map(db, round_)
    return Debrief(round_, questions, stage, len(questions), None, heat_map)


def as_asked(question: DebriefQuestion, reply: Reply | None = None) -> PuzzleQuestion:
    return question_of(question.puzzle, reply, question.part)._replace(words=question.words)


def slide_of(question: DebriefQuestion, revealed: int, votes: Sequence[Cells]) -> Slide:
    position, asked, steps = question.puzzle.position, as_asked(question), question.steps()
    ticks = Counter(cell for vote in votes for cell in position.size.grid.cells(vote))
    marks = {cell: Mark(hits=count, heat=count / len(votes)) for cell, count in ticks.items()}
    return Slide(
        question=asked,
        is_part=asked.drawing.size != (position.size.rows, position.size.columns),
        revealed=steps[:revealed],
        steps=len(steps),
        answered=len(votes),
        right=sum(map(question.is_right, votes)),
        ticks=draw(position, marks, part=question.part),
    )
