"""How a room stands. Every screen and both downloads read this, so they cannot disagree."""

from dataclasses import dataclass
from sqlite3 import Connection

from webapp.board_page.clock_face import ClockFace
from webapp.classroom.rooms.room import Room
from webapp.classroom.rounds.activity import Activity
from webapp.classroom.rounds.results import RoundLine, StandingLine, as_mark, ranked
from webapp.classroom.rounds.round import Round
from webapp.classroom.rounds.store import results, rounds, teams
from webapp.classroom.rounds.teams import TeamLine, mean_points, ranked_teams
from webapp.game.board import Status


@dataclass(frozen=True)
class RoundScores:
    round: Round
    lines: list[RoundLine]  # While it runs, with the ranks and points that it would give now.

    @property
    def taking_part(self) -> list[RoundLine]:
        return [line for line in self.lines if line.took_part]

    @property
    def present(self) -> int:
        """How many pupils the class's progress is out of. Homework is for everyone."""
        if not self.round.is_running:
            return self.round.present or 0
        is_homework = self.round.is_homework
        return sum(one.is_present or (is_homework and not one.is_withdrawn) for one in self.lines)

    @property
    def finished(self) -> int:
        return sum(line.result.status is Status.WON for line in self.lines)

    @property
    def right_answers(self) -> int:
        return sum(line.activity.right for line in self.lines)

    @property
    def percent(self) -> int:
        """How far the class has got, or in a round without end its share of right answers."""
        if not self.round.can_be_finished:
            return as_mark(
                self.right_answers, max(sum(one.activity.tried for one in self.lines), 1)
            )
        done = sum(line.result.percent for line in self.lines if line.is_present)
        return done // max(self.present, 1)

    @property
    def mean_mark(self) -> int | None:
        marks = [line.result.mark or 0 for line in self.taking_part]
        return as_mark(sum(marks), 100 * len(marks)) if marks else None

    @property
    def teams(self) -> list[TeamLine]:
        points = mean_points(self.lines) if self.round.is_running else self.round.team_points
        return ranked_teams(points, self.round.rules.teams)

    @property
    def shared(self) -> list[RoundLine]:
        """One line of each team that shares a result, furthest first."""
        by_team = {line.team: line for line in self.lines}.values()
        return sorted(by_team, key=lambda line: (-line.result.percent, line.team))

    @property
    def clock_face(self) -> ClockFace:
        """The class's clock, which gives away nobody's extra time."""
        return Activity().clock_face(self.round)


@dataclass(frozen=True)
class Standing:
    """The points of the latest day of lessons."""

    lines: list[StandingLine]
    teams: list[TeamLine]

    @property
    def ranked(self) -> int:
        return sum(line.rank is not None for line in self.lines)


def scores_of(db: Connection, round_: Round, *, on_the_wall: bool = False) -> RoundScores:
    lines = results.in_round(db, round_, as_frozen=on_the_wall and round_.is_frozen)
    return RoundScores(round_, ranked(lines, round_) if round_.is_running else lines)


def standing_of(db: Connection, room: Room) -> Standing:
    lines = results.standing(db, room, rounds.last_day(db, room))
    return Standing(lines, ranked_teams(teams.points(db, room), room.teams))
