"""Games played, games won and the best time, for each level and kind of board."""

from dataclasses import replace
from typing import NamedTuple, TypeAlias

from webapp.game.board import Status
from webapp.game.sizes import CUSTOM
from webapp.solo.game import Counted, Game
from webapp.solver.dealer import Deal


class Kind(NamedTuple):
    level: str
    no_guess: bool


class Record(NamedTuple):
    played: int = 0
    won: int = 0
    best: float | None = None  # Seconds.


Records: TypeAlias = dict[Kind, Record]


def kind_of(game: Game) -> Kind:
    return Kind(game.board.size.level, game.deal is Deal.NO_GUESS)


def counted(game: Game, records: Records) -> tuple[Game, Records]:
    """Count a game once, when it first ends. Custom boards have no records."""
    kind = kind_of(game)
    if game.counted or not game.board.is_over or kind.level == CUSTOM:
        return game, records
    played, won, best = records.get(kind, Record())
    is_won, seconds = game.board.status is Status.WON, game.clock.banked
    new_best = is_won and not game.practice and (best is None or seconds < best)
    record = Record(played + 1, won + is_won, seconds if new_best else best)
    return replace(game, counted=Counted.of(game.board), new_best=new_best), records | {
        kind: record
    }
