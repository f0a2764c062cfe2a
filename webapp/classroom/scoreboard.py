"""How a room stands now, for the projector, the teacher and a waiting pupil."""

from dataclasses import dataclass
from math import ceil
from sqlite3 import Connection

from webapp.classroom.race import Round
from webapp.classroom.room import Room
from webapp.classroom.standings import Line, by_points, by_round, places, totals
from webapp.classroom.store import pupils, races, rounds
from webapp.game.board import Status
from webapp.play.clock import ClockFace


@dataclass(frozen=True)
class Scoreboard:
    """It holds no board, so no template that shows it can leak one."""

    lines: list[Line]
    round_number: int = 0
    clock_face: ClockFace | None = None  # While a round runs.

    @property
    def running(self) -> bool:
        return self.clock_face is not None

    @property
    def still_playing(self) -> int:
        results = (line.place.result for line in self.lines if line.place)
        return sum(result.status == Status.PLAYING for result in results)


def scoreboard_of(db: Connection, room: Room, now: float) -> Scoreboard:
    """By this round's ranks while it runs, and by the standing once it is over."""
    everyone, latest = pupils.in_room(db, room), rounds.latest(db, room)
    if latest is None:
        return Scoreboard([Line(pupil, None, None, 0) for pupil in everyone])
    if latest.is_running(now):
        live = places(latest, races.results(db, latest))
        return Scoreboard(
            by_round(everyone, live, totals([])), latest.number, clock_face_of(latest, now)
        )
    played = [places(round_, races.results(db, round_)) for round_ in rounds.in_room(db, room)]
    return Scoreboard(by_points(by_round(everyone, played[-1], totals(played))), latest.number)


def clock_face_of(round_: Round, now: float) -> ClockFace:
    left = round_.seconds_left(now)
    if left is None:
        return ClockFace(round_.seconds_gone(now), ticking=True)
    return ClockFace(ceil(left), ticking=True, counts_down=True)
