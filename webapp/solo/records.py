"""Games played, games won and the best time, for each level and kind of board."""

from dataclasses import replace
from typing import NamedTuple, TypeAlias

from webapp.game.sizes import CUSTOM
from webapp.solo.game import Counted, Game, Origin
from webapp.solver.dealer import Deal


class Category(NamedTuple):
    """The games that share one record: a level, with or without guessing."""

    level: str
    no_guess: bool


class Record(NamedTuple):
    played: int = 0
    won: int = 0
    best: float | None = None  # Seconds.


Records: TypeAlias = dict[Category, Record]


def category_of(game: Game) -> Category:
    return Category(game.board.size.level, game.deal is Deal.NO_GUESS)


def counts(game: Game) -> bool:
    """Return whether a game goes in the records. A retried or shared board may be known already."""
    return game.origin in (Origin.FRESH, Origin.DAILY)


def has_won(records: Records) -> bool:
    """Return whether the player has won a game, and so needs no note on how to begin one."""
    return any(record.won for record in records.values())


def counted(game: Game, records: Records) -> tuple[Game, Records]:
    """Return the game and the records, with the game counted if it has just ended.

    A board counts as played once and as won at most once, however many moves are taken back.
    """
    if not game.board.is_over or not counts(game):
        return game, records
    category, ending = category_of(game), Counted.of(game.board)
    if game.counted >= ending or category.level == CUSTOM:
        return game, records
    played, won, best = records.get(category, Record())
    seconds = game.clock.banked
    new_best = game.is_won_unaided and (best is None or seconds < best)
    played += game.counted is Counted.NOT_YET
    won += ending is Counted.WON
    # In version 2.0, a link may have replaced the records that counted this game as played.
    record = Record(max(played, won), won, seconds if new_best else best)
    return replace(game, counted=ending, new_best=new_best), records | {category: record}
