"""What the menu shows: a board to start on, and this browser's games."""

from typing import NamedTuple

from webapp.board_page.browser import Browser
from webapp.board_page.cells import Drawing, draw
from webapp.game.board import Board
from webapp.game.sizes import LEVELS, LONGEST_SIDE, Size
from webapp.solo.daily import day_at
from webapp.solo.game import Game, Origin
from webapp.solo.store.games import SavedGames
from webapp.solo.store.history import history
from webapp.solo.words import daily_line, title_of
from webapp.words.labels import day_name

STARTER = LEVELS["starter"]

_LARGEST = Game.new(Size(LONGEST_SIDE, LONGEST_SIDE, 1), no_guess=False)


class Listing(NamedTuple):
    """A game in progress."""

    id: str
    title: str
    cleared: float  # From 0 to 1.
    seconds: float
    paused: bool


class Today(NamedTuple):
    """How the daily board stands."""

    day: str
    is_new: bool
    counts: bool  # The first try is still to come, or goes on with no help so far.
    in_progress: bool
    seconds: float | None  # If it was won.
    run: int
    line: str


def starter_board() -> Drawing:
    """Return an untouched Starter board, whose cells are plain buttons that take no flag."""
    return draw(Board(STARTER).position, {}, Browser.TEXT, revision=0)


def has_played(saved: SavedGames) -> bool:
    return bool(saved.all() or saved.records or saved.daily.tried)


def own_size(saved: SavedGames) -> Size | None:
    """Return the size that the player last chose, here or on the device that she came from."""
    chosen = [game.board.size for game in saved.all().values() if game.origin is Origin.FRESH]
    sizes = chosen or [
        game.size for game in history().games if not (game.is_daily or game.is_shared)
    ]
    return sizes[-1] if sizes else None


def listing(game_id: str, game: Game, now: float) -> Listing:
    cleared = game.board.cleared / game.board.size.safe_cells
    return Listing(game_id, title_of(game), cleared, game.clock.seconds(now), game.is_paused)


def listings(saved: SavedGames, now: float) -> list[Listing]:
    return [listing(game_id, game, now) for game_id, game in saved.going_on().items()]


def at_risk(saved: SavedGames, now: float, new: Game = _LARGEST) -> list[Listing]:
    """Return the games in progress that a new one would drop, in the order that they would go."""
    return [listing(game_id, game, now) for game_id, game in saved.lost_to(new).items()]


def today(saved: SavedGames, now: float) -> Today:
    day, record = day_at(now), saved.daily
    playing = [g for g in saved.all().values() if g.day == day and not g.board.is_over]
    is_won = record.won == day
    can_be_won = record.is_new(day) or any(not game.practice for game in playing)
    return Today(
        day_name(day),
        record.is_new(day),
        can_be_won,
        bool(playing),
        record.seconds if is_won else None,
        record.run_on(day) if is_won or can_be_won else 0,
        daily_line(record) if is_won else "",
    )
