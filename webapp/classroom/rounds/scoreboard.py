"""How a room stands. Every screen and both downloads read this, so they cannot disagree."""

from dataclasses import dataclass
from sqlite3 import Connection

from webapp.classroom.rooms.room import Room
from webapp.classroom.rounds.activity import Activity
from webapp.classroom.rounds.results import RoundLine, StandingLine, ranked
from webapp.classroom.rounds.round import Round
from webapp.classroom.rounds.store import results, rounds, teams
from webapp.classroom.rounds.teams import TeamLine, mean_points, ranked_teams
from webapp.play.clock import ClockFace


@dataclass(frozen=True)
class RoundScores:
    round: Round
    lines: list[RoundLine]  # While it runs, with the ranks and points that it would give now.

    @property
    def unfinished(self) -> list[RoundLine]:
        return [line for line in self.lines if not line.result.is_done]

    @property
    def teams(self) -> list[TeamLine]:
        return ranked_teams(mean_points(self.lines), self.round.rules.teams)

    def line_of(self, pupil_id: int) -> RoundLine | None:
        return next((line for line in self.lines if line.pupil_id == pupil_id), None)


@dataclass(frozen=True)
class Scoreboard:
    latest: RoundScores | None
    standing: list[StandingLine]  # Over the rounds that have ended.
    teams: list[TeamLine]  # Over those since the teams were dealt.
    clock_face: ClockFace | None  # While a round runs.

    @property
    def running(self) -> bool:
        return self.clock_face is not None

    @property
    def rounds_ended(self) -> int:
        return self.latest.round.number - self.running if self.latest else 0

    @property
    def waiting(self) -> list[StandingLine]:
        """The pupils who have no part in the latest round."""
        in_it = {line.pupil_id for line in self.latest.lines} if self.latest else set()
        return [line for line in self.standing if line.pupil_id not in in_it]

    def standing_of(self, pupil_id: int) -> StandingLine:
        return next(line for line in self.standing if line.pupil_id == pupil_id)


def scoreboard_of(db: Connection, room: Room, latest: Round | None) -> Scoreboard:
    return Scoreboard(
        scores_of(db, latest) if latest else None,
        results.standing(db, room),
        team_standing(db, room),
        Activity().clock_face(latest) if latest and latest.is_running else None,
    )


def scores_of(db: Connection, round_: Round) -> RoundScores:
    lines = results.in_round(db, round_)
    return RoundScores(round_, ranked(lines, round_.rules) if round_.is_running else lines)


def team_standing(db: Connection, room: Room) -> list[TeamLine]:
    return ranked_teams(teams.points(db, room), rounds.next_rules(db, room).teams)
