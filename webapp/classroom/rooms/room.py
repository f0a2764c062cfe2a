"""A room and its pupils."""

import time
from dataclasses import dataclass
from enum import StrEnum, auto
from typing import NamedTuple

from webapp.classroom.rooms.calendar import Calendar
from webapp.words.language import _

SUMMING_UP = "end"
EXTRA_TIMES = (0, 25, 33, 50, 100)  # Percent.
SECONDS_HERE = 600  # A pupil is here if their device has asked for a page this recently.


class DebriefStage(NamedTuple):
    """How far the teacher has taken the debrief that is on the projector."""

    round: int  # Its number.
    question: str | None = None  # A question's key, `SUMMING_UP`, or None for the first question.
    is_sent: bool = False  # To every pupil's device.
    steps: int = 0  # Of the answer, revealed so far.


class LessonOnWall(NamedTuple):
    """The ready lesson that the teacher last put on the projector."""

    number: int
    day: str  # A lesson that is left on the wall does not follow pupils into the next day.
    page: str  # It names the lesson's own page that is shown. Empty during a round or a debrief.


class Wall(StrEnum):
    """Whom the projector names."""

    TOP_FIVE = auto()
    EVERYONE = auto()
    NO_NAMES = auto()


@dataclass(frozen=True)
class Room:
    """A class, or a match between friends. Pupils join by nickname, unless it `has_list`."""

    id: int
    code: str
    is_match: bool
    title: str
    teacher_key: str
    projector_key: str
    calendar: Calendar
    has_list: bool
    made_up_names: bool
    locked: bool
    teams: int  # How many have been dealt. A round may still be played without them.
    wall: Wall
    address: str | None  # Of the server's network that pupils are on, if the teacher picked one.
    debrief: DebriefStage | None
    lesson: LessonOnWall | None
    saved_at: float | None
    active_at: float

    @property
    def name(self) -> str:
        return self.title or _("Class {code}", code=self.code)

    @property
    def lesson_now(self) -> LessonOnWall | None:
        return self.lesson if self.lesson and self.lesson.day == str(self.calendar.today) else None

    @property
    def lesson_page(self) -> str:
        return self.lesson_now.page if self.lesson_now else ""

    @property
    def asking(self) -> DebriefStage | None:
        """The debrief's stage, while its question is on pupils' devices."""
        return self.debrief if self.debrief and self.debrief.is_sent else None


class TeacherLink(NamedTuple):
    """A teacher, as far as a server with no accounts knows her."""

    id: int
    key: str
    name: str
    password: str | None
    is_kept: bool
    is_owners: bool  # Whoever starts the game on this computer is this teacher.


class Pupil(NamedTuple):
    id: int
    name: str
    name_fixed: bool  # The teacher chose the name, so the pupil cannot change it.
    private_code: str
    team: int | None
    extra_time: int  # As a percentage of any time limit.
    is_withdrawn: bool  # Their marks are kept, but they have no seat.
    seen_at: float
    school_id: str = ""  # The ID that her register gives them.
    former_name: str | None = None  # The nickname under which they had their first marks.

    @property
    def is_here(self) -> bool:
        return abs(time.time() - self.seen_at) < SECONDS_HERE


class SeatLoss(StrEnum):
    """Why a browser no longer has its seat."""

    REMOVED = auto()
    WITHDRAWN = auto()
    CODE_REPLACED = auto()
    MOVED = auto()  # Earlier releases let only one browser hold a seat.
