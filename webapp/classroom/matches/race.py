"""A race between friends: how each one stands, and who has won."""

from sqlite3 import Connection
from typing import NamedTuple

from webapp.classroom import limits
from webapp.classroom.boards.company import Company, Player, players_in
from webapp.classroom.kinds.race.options import PENALTY_SECONDS
from webapp.classroom.rounds.results import RoundLine
from webapp.classroom.rounds.round import Round
from webapp.classroom.rounds.store import results
from webapp.words.labels import finish_time, listed, share
from webapp.words.language import _, ngettext


class RaceStanding(NamedTuple):
    players: list[Player]  # Each with their time, or else their progress.
    leaders: list[RoundLine]  # Those with the best time.
    is_decided: bool  # A leader's mines may leave others time to pass them.

    @property
    def headline(self) -> str:
        if not self.leaders:
            return _("A mine adds {seconds} seconds.", seconds=PENALTY_SECONDS)
        names, count = listed([line.name for line in self.leaders]), len(self.leaders)
        time = finish_time(self.leaders[0].result.time or 0)
        if not self.is_decided:
            return _("The time to beat is {time}, by {names}.", time=time, names=names)
        return ngettext(
            "{names} wins in {time}!", "{names} win in {time}!", count, names=names, time=time
        )

    @property
    def best_first(self) -> list[Player]:
        def merit(player: Player) -> tuple[int, float]:
            return -player.percent, player.line.result.time or 0

        return sorted(self.players, key=merit)


def standing_in(db: Connection, race: Round) -> RaceStanding:
    everyone = players_in(results.in_team(db, race, None))
    players = [
        _with_figure(one) for one in everyone if one.line.took_part or not one.line.is_withdrawn
    ]
    lines = [player.line for player in players]
    best = min((line.result.time for line in lines if line.result.time is not None), default=None)
    if best is None:
        return RaceStanding(players, [], is_decided=False)
    can_pass = any(
        race.seconds_gone + PENALTY_SECONDS * line.activity.counts["mines_hit"] < best
        for line in lines
        if not (line.result.is_done or line.is_withdrawn)
    )
    return RaceStanding(players, [line for line in lines if line.result.time == best], not can_pass)


def rivals_in(db: Connection, race: Round) -> Company:
    standing = standing_in(db, race)
    return Company(standing.headline, standing.players[-limits.MOST_PLAYERS :])


def _with_figure(player: Player) -> Player:
    result = player.line.result
    figure = share(result.percent / 100) if result.time is None else finish_time(result.time)
    return player._replace(figure=figure, percent=result.percent)
