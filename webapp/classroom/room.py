"""A room, its pupils and its rounds."""

from dataclasses import dataclass
from enum import StrEnum, auto
from typing import NamedTuple

from webapp.classroom.rules import Rules
from webapp.game.board import Board
from webapp.game.packing import unpack_board

# Requests read the clock and the database in any order, so a small step back means nothing.
_CLOCK_SLACK = 5


class Slide(StrEnum):
    """What the projector shows between rounds."""

    SCORES = auto()
    DEBRIEF = auto()


class Showing(NamedTuple):
    """How far the teacher has taken a debrief."""

    round: int
    poll: int | None = None  # Its key. None is the summing up.
    is_sent: bool = False
    steps: int = 0  # Revealed so far.


class Loss(StrEnum):
    """Why a browser no longer has its seat."""

    REMOVED = auto()
    MOVED = auto()


@dataclass(frozen=True)
class Room:
    id: int
    code: str
    host_key: str
    projector_key: str
    rules: Rules  # Those of the latest round, or for the first.
    made_up_names: bool
    locked: bool
    slide: Slide
    active_at: float
    address: str | None  # Of the server's network that pupils are on, if the teacher picked one.
    teams_only: bool  # The projector ranks no pupil.
    showing: Showing | None

    @property
    def asking(self) -> Showing | None:
        """The debrief's question, while it is on pupils' devices."""
        is_out = self.slide is Slide.DEBRIEF and self.showing and self.showing.is_sent
        return self.showing if is_out else None


class Pupil(NamedTuple):
    id: int
    name: str
    seat_code: str | None  # Whoever types it takes over this seat.
    name_fixed: bool  # By the teacher, so the pupil cannot change it back.
    team: int | None = None
    own_code: str | None = None  # It takes the seat to another device, as often as need be.


@dataclass(frozen=True)
class Round:
    id: int
    number: int
    rules: Rules
    packed_opening: bytes
    started_at: float
    ends_at: float | None
    seen_at: float  # The latest time that it is known to have reached, to the second.
    is_running: bool  # Its end is written down, so setting the clock back cannot reopen it.

    @property
    def opening(self) -> Board:
        """Of a race, as it is dealt to everyone, before mirroring."""
        return unpack_board(self.packed_opening)

    def is_overdue(self, now: float) -> bool:
        return self.is_running and self.ends_at is not None and now >= self.ends_at

    def saw_clock_go_back(self, now: float) -> bool:
        return self.is_running and now < self.seen_at - _CLOCK_SLACK

    def seconds_gone(self, now: float) -> float:
        return max(now, self.seen_at) - self.started_at


def phase_of(latest: Round | None) -> int:
    """It goes up by one at each start and each end, so a page can ask if it is out of date."""
    return 2 * latest.number - latest.is_running if latest else 0
