"""A room, and the pupils in it."""

from dataclasses import dataclass
from enum import StrEnum, auto

from webapp.game.sizes import Size


class OnMine(StrEnum):
    PENALTY = auto()
    OUT = auto()


@dataclass(frozen=True)
class Rules:
    """What the teacher picks for a round."""

    size: Size
    minutes: int | None
    on_mine: OnMine
    coach: bool


@dataclass(frozen=True)
class Room:
    id: int
    code: str
    host_key: str
    projector_key: str
    rules: Rules  # Those of the latest round, or for the first.
    made_up_names: bool
    locked: bool


@dataclass(frozen=True)
class Pupil:
    id: int
    name: str
    seat_code: str | None  # Whoever types it takes over this seat.
