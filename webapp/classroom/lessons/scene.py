"""Where a class stands in a lesson: what is shown, and where the teacher's buttons lead."""

from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from webapp.classroom.db.connection import get_db
from webapp.classroom.debrief import store as debrief_store
from webapp.classroom.debrief.agenda import agenda_of
from webapp.classroom.debrief.slides import Slide, slide_of, stops_of
from webapp.classroom.debrief.store import Agenda, Vote
from webapp.classroom.lessons import store
from webapp.classroom.lessons.lesson import LESSONS, Lesson, LessonStep, StepKind
from webapp.classroom.lessons.pacing import fitted
from webapp.classroom.lessons.store import LessonProgress, Place
from webapp.classroom.rooms.room import SUMMING_UP, DebriefStage, Room
from webapp.classroom.rounds import lifecycle
from webapp.classroom.rounds.findings import ClassQuestion
from webapp.classroom.rounds.round import Round
from webapp.classroom.rounds.store import results, rounds

# The presses of a round's step. It is announced first, so that no skipping ever starts one.
ANNOUNCED, RUNNING, RESULTS = range(3)


class Moment(NamedTuple):
    """A question, with so many steps of its answer revealed."""

    question: ClassQuestion
    revealed: int
    is_a_stop: bool  # For Next. The others are reached by "One step".


@dataclass(frozen=True)
class Scene:
    """One moment of a lesson, for one request. What it looks up, it looks up once."""

    room: Room
    lesson: Lesson
    progress: LessonProgress

    @property
    def is_over(self) -> bool:
        """Whether she has finished the lesson. Its last step then stays on the screens."""
        return self.progress.place.step >= len(self.lesson.steps)

    @property
    def number(self) -> int:
        """Of the step, from 0."""
        return min(self.progress.place.step, len(self.lesson.steps) - 1)

    @property
    def step(self) -> LessonStep:
        return self.lesson.steps[self.number]

    @property
    def press(self) -> int:
        press = self.progress.place.press
        if not self.step.round_rules:
            return min(press, max(len(self.moments) - 1, 0))
        if not self.round:
            return ANNOUNCED
        if self.round.is_running or self.round.is_homework:
            return RUNNING
        is_to_be_played = self.can_go_on or not self.round.ranked
        return ANNOUNCED if press == ANNOUNCED and is_to_be_played else RESULTS

    @property
    def place(self) -> Place:
        """Where the class really is, since a round can end by itself."""
        return self.progress.place if self.is_over else Place(self.number, self.press)

    @cached_property
    def round(self) -> Round | None:
        """The round that this step started, or that it goes over."""
        if self.step.of:
            return self.earlier_round(self.step.of)
        return self._round_of(self.number)

    def earlier_round(self, kind: StepKind) -> Round | None:
        steps = self.lesson.steps[: self.number]
        earlier = [number for number, step in enumerate(steps) if step.kind is kind]
        return self._round_of(earlier[-1]) if earlier else None

    def _round_of(self, step: int) -> Round | None:
        number = self.progress.rounds.get(step)
        return rounds.numbered(get_db(), self.room, number) if number else None

    @cached_property
    def can_go_on(self) -> bool:
        """Whether this step's round was stopped while there was still something to do in it."""
        db, round_ = get_db(), self.round
        if not (round_ and self.step.is_round and lifecycle.can_reopen(db, self.room, round_)):
            return False
        return not round_.ranked or bool(results.extra_times_of_unfinished(db, round_))

    @cached_property
    def check(self) -> Round | None:
        """The closing check, once it has ended."""
        round_ = self.earlier_round(StepKind.CHECK)
        return round_ if round_ and not round_.is_running else None

    @property
    def class_mark(self) -> int | None:
        return store.mean_mark(get_db(), self.check) if self.check else None

    @cached_property
    def agenda(self) -> Agenda | None:
        """What this step goes over, if it is the debrief of a round that was played."""
        has_ended = self.step.of and self.round and not self.round.is_running
        return agenda_of(self.round) if self.round and has_ended else None

    @cached_property
    def moments(self) -> list[Moment]:
        """One for each press of a step that has questions."""
        asked = []
        if self.round and self.agenda:
            # Pupils who struggled got easier puzzles, but the lesson's own come first.
            skill = self.round.rules.options.get("skill")
            missed = sorted(
                self.agenda.questions,
                key=lambda one: one.puzzle.skill != skill and not one.puzzle.ask.is_typed,
            )
            asked = fitted(missed, self.lesson.number)
        if self.step.puzzle:
            own = ClassQuestion(f"{self.lesson.number}-{self.number}", self.step.puzzle)
            asked = [(own, stops_of(own))]
        return [
            Moment(question, revealed, revealed in stops)
            for question, stops in asked
            for revealed in range(stops[-1] + 1)
        ]

    @property
    def question(self) -> ClassQuestion | None:
        return self.moments[self.press].question if self.moments else None

    @property
    def revealed(self) -> int:
        return self.moments[self.press].revealed if self.moments else 0

    @property
    def stage(self) -> DebriefStage | None:
        """How far this step's debrief has got. Other steps have none."""
        if not (self.round and self.agenda):
            return None
        if not self.question:
            return DebriefStage(self.round.number, SUMMING_UP)
        return DebriefStage(self.round.number, self.question.key, True, self.revealed)

    @property
    def has_own_page(self) -> bool:
        """Whether screens show the lesson's own page, and not a round's or a debrief's."""
        return self.press == ANNOUNCED if self.step.is_round else not self.agenda

    @property
    def is_asked(self) -> bool:
        """Whether pupils answer this question, where they only watch an example."""
        return self.question is not None and self.step.kind is not StepKind.EXAMPLE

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
        """A closing check has no results of its own to show, so its end leads straight on."""
        if self.step.is_round:
            last = RUNNING if self.step.kind is StepKind.CHECK else RESULTS
            return self._first_later(list(range(last + 1)))
        return self._first_later([at for at, one in enumerate(self.moments) if one.is_a_stop])

    @property
    def one_step(self) -> Place | None:
        """The next step of an answer, where Next would reveal several."""
        following = Place(self.number, self.press + 1)
        return following if self.press + 1 < len(self.moments) and following != self.next else None

    @property
    def skip(self) -> Place:
        """The start of the next step, or of a debrief's next question. Play is never skipped."""
        if self.step.is_round and self.press == RUNNING:
            return self.next
        return self._first_later([at for at, one in enumerate(self.moments) if not one.revealed])

    def _first_later(self, presses: list[int]) -> Place:
        later = [press for press in presses if press > self.press]
        return Place(self.number, later[0]) if later else Place(self.number + 1)

    @cached_property
    def back(self) -> Place | None:
        """The moment before the last press. A round that cannot go on is never played again."""
        for place in reversed(self.progress.trail):
            there = self.at(place)
            if (landing := place if there.can_be_undone else there.place) < self.place:
                return landing
        return None

    @property
    def can_be_undone(self) -> bool:
        """Whether the start of this step's round, or its end, can still be taken back."""
        if not (self.round and self.step.round_rules):
            return False
        if self.round.is_homework:
            lines = results.in_round(get_db(), self.round)
            return all(line.activity.began is None for line in lines)
        return self.round.is_running or self.can_go_on

    def at(self, place: Place) -> "Scene":
        return Scene(self.room, self.lesson, self.progress._replace(place=place))


def scene_in(room: Room) -> Scene | None:
    """Return None unless a lesson is on the screens now."""
    lesson = LESSONS.get(room.lesson_now.number) if room.lesson_now else None
    progress = store.progress_in(get_db(), room).get(lesson.number) if lesson else None
    return Scene(room, lesson, progress) if lesson and progress else None
