"""A room and its pupils."""

from dataclasses import dataclass
from enum import StrEnum, auto
from typing import NamedTuple

SUMMING_UP = "end"


class DebriefStage(NamedTuple):
    """How far the teacher has taken the debrief that is on the projector."""

    round: int  # Its number.
    question: str | None = None  # A question's key, `SUMMING_UP`, or None for the first question.
    is_sent: bool = False  # To every pupil's device.
    steps: int = 0  # Of the answer, revealed so far.


@dataclass(frozen=True)
class Room:
    id: int
    code: str
    teacher_key: str
    projector_key: str
    made_up_names: bool
    locked: bool
    teams_only: bool  # The projector ranks no pupil.
    address: str | None  # Of the server's network that pupils are on, if the teacher picked one.
    debrief: DebriefStage | None
    active_at: float

    @property
    def asking(self) -> DebriefStage | None:
        """The debrief's stage, while its question is on pupils' devices."""
        return self.debrief if self.debrief and self.debrief.is_sent else None


class Pupil(NamedTuple):
    id: int
    name: str
    name_fixed: bool  # The teacher chose the name, so the pupil cannot change it.
    team: int | None
    seat_code: str | None  # From the teacher. It moves the seat to another device, once.
    own_code: str | None  # For homework. It does the same, as often as need be.


class SeatLoss(StrEnum):
    """Why a browser no longer has its seat."""

    REMOVED = auto()
    MOVED = auto()
