"""Where a class stands in a lesson: what is shown, and where the teacher's buttons lead."""

from dataclasses import dataclass
from functools import cached_property

from webapp.classroom.db.connection import get_db
from webapp.classroom.debrief import store as debrief_store
from webapp.classroom.debrief.agenda import agenda_of
from webapp.classroom.debrief.slides import Slide, count_steps, slide_of
from webapp.classroom.debrief.store import Agenda, Vote
from webapp.classroom.lessons import store
from webapp.classroom.lessons.lesson import LESSONS, Lesson, LessonStep, StepKind
from webapp.classroom.lessons.store import LessonProgress, Place
from webapp.classroom.rooms.room import SUMMING_UP, DebriefStage, Room
from webapp.classroom.rounds.findings import ClassQuestion
from webapp.classroom.rounds.round import Round
from webapp.classroom.rounds.store import rounds

# The presses of a round's step. It is announced first, so that no skipping ever starts one.
ANNOUNCED, RUNNING, RESULTS = range(3)


@dataclass(frozen=True)
class Scene:
    """One moment of a lesson, for one request. What it looks up, it looks up once."""

    room: Room
    lesson: Lesson
    progress: LessonProgress

    @property
    def number(self) -> int:
        """Of the step, from 0."""
        return self.progress.place.step

    @property
    def step(self) -> LessonStep:
        return self.lesson.steps[self.number]

    @property
    def press(self) -> int:
        press = self.progress.place.press
        if self.step.is_round and self.round and not self.round.is_running:
            # It ended by itself, or the class is back at a round that it has played.
            return RESULTS if press or self.round.ranked else ANNOUNCED
        return min(press, self.last_press)

    @cached_property
    def last_press(self) -> int:
        if self.step.is_round:
            return RESULTS
        if self.step.puzzle:
            return count_steps(ClassQuestion("", self.step.puzzle))
        return max(len(self.stages) - 1, 0)

    @cached_property
    def round(self) -> Round | None:
        """The round that this step started, or that it goes over."""
        steps = self.lesson.steps[: self.number]
        earlier = [number for number, step in enumerate(steps) if step.kind is self.step.of]
        number = self.progress.rounds.get(max(earlier, default=self.number))
        return rounds.numbered(get_db(), self.room, number) if number else None

    @cached_property
    def agenda(self) -> Agenda | None:
        """What this step goes over, if it is the debrief of a round that was played."""
        has_ended = self.step.of and self.round and not self.round.is_running
        return agenda_of(self.round) if self.round and has_ended else None

    @cached_property
    def stages(self) -> list[tuple[DebriefStage, ClassQuestion | None]]:
        """Each stage of this step's debrief, with its question. Other steps have none."""
        if not (self.round and self.agenda):
            return []
        stages: list[tuple[DebriefStage, ClassQuestion | None]] = [
            (DebriefStage(self.round.number, question.key, True, steps), question)
            for question in self.agenda.questions
            for steps in range(count_steps(question) + 1)
        ]
        return [*stages, (DebriefStage(self.round.number, SUMMING_UP), None)]

    @property
    def stage(self) -> DebriefStage | None:
        return self.stages[self.press][0] if self.stages else None

    @property
    def has_own_page(self) -> bool:
        """Whether screens show the lesson's own page, and not a round's or a debrief's."""
        return self.press == ANNOUNCED if self.step.is_round else not self.stages

    @property
    def question(self) -> ClassQuestion | None:
        if self.step.puzzle:
            return ClassQuestion(f"{self.lesson.number}-{self.number}", self.step.puzzle)
        return self.stages[self.press][1] if self.stages else None

    @property
    def is_asked(self) -> bool:
        """Whether pupils answer this question, where they only watch an example."""
        return self.question is not None and self.step.kind is not StepKind.EXAMPLE

    @property
    def revealed(self) -> int:
        return self.stage.steps if self.stage else self.progress.place.press

    @property
    def votes(self) -> dict[int, Vote]:
        db, question = get_db(), self.question
        if not (question and self.is_asked):
            return {}
        if self.round:
            return dict(debrief_store.votes_on(db, self.round, question))
        return store.votes_on(db, self.room, self.lesson.number, self.number, question.puzzle)

    @cached_property
    def slide(self) -> Slide | None:
        question = self.question
        return slide_of(question, self.revealed, self.votes.values()) if question else None

    @property
    def next(self) -> Place:
        is_last = self.press == self.last_press
        return Place(self.number + 1) if is_last else Place(self.number, self.press + 1)

    @property
    def skip(self) -> Place:
        """The start of the next step, or of a debrief's next question."""
        starts = (press for press, (stage, _) in enumerate(self.stages) if not stage.steps)
        later = [press for press in starts if press > self.press]
        return Place(self.number, later[0]) if later else Place(self.number + 1)

    @property
    def back(self) -> Place | None:
        """The moment before the last press. A round that was played is never played again."""
        was_played = self.step.is_round and self.round and self.round.ranked
        earlier = [at for at in self.progress.trail if not was_played or at.step < self.number]
        return earlier[-1] if earlier else None


def scene_in(room: Room) -> Scene | None:
    """Return None unless a lesson is being taught now."""
    lesson = LESSONS.get(room.lesson_now.number) if room.lesson_now else None
    progress = store.progress_in(get_db(), room).get(lesson.number) if lesson else None
    if lesson and progress and progress.place.step < len(lesson.steps):
        return Scene(room, lesson, progress)
    return None
