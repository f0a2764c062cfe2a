"""What a link to a board offers this browser, which may have played that board already."""

from dataclasses import replace
from datetime import date
from typing import NamedTuple, Self

from webapp.game.board import Status
from webapp.solo.daily import day_at
from webapp.solo.game import Game, Origin
from webapp.solo.links import Link, is_daily
from webapp.solo.store.games import SavedGames
from webapp.solo.store.history import history
from webapp.solo.store.seen_boards import has_seen
from webapp.solo.time_to_beat import TimeToBeat


class SharedBoard(NamedTuple):
    link: Link
    tries: dict[str, Game]  # By id, the one played last first.
    day: date | None  # If it is today's daily board.
    uses_first_try: bool  # Of that daily board.
    is_known: bool  # This browser has played it, even if that game is gone.
    is_own: bool  # The link carries this player's result, made here or brought with their progress.

    @classmethod
    def to(cls, link: Link, saved: SavedGames, now: float) -> Self:
        today = day_at(now)
        day = today if is_daily(link.layout, today) else None
        tries, uses_first_try = saved.on(link.layout), bool(day and saved.daily.is_new(day))
        is_own = link.won_in in {*tries, *(game.id for game in history().games)}
        is_known = is_own or bool(tries) or has_seen(link.layout)
        return cls(link, tries, day, uses_first_try, is_known, is_own)

    @property
    def to_beat(self) -> TimeToBeat | None:
        return None if self.is_own else self.link.to_beat

    @property
    def in_progress(self) -> str | None:
        """The id of a game on this board that goes on."""
        return next((key for key, game in self.tries.items() if not game.board.is_over), None)

    @property
    def finished(self) -> str | None:
        """The id of the game that stands for the player: a fair win, or else the latest."""
        if self.in_progress:
            return None
        return max(self.tries, key=lambda key: self.tries[key].is_won_unaided, default=None)

    @property
    def was_won_as_practice(self) -> bool:
        game = self.tries.get(self.finished or "")
        return bool(game and game.board.status is Status.WON and game.practice)

    def new_game(self, now: float) -> Game:
        origin = Origin.RETRY if self.is_known else Origin.SHARED
        return self.joined_by(Game.on(self.link.layout, origin, now, self.day))

    def joined_by(self, game: Game) -> Game:
        """Return the game with the link's result to beat, if it is on the link's board."""
        takes_part = self.to_beat and game.layout == self.link.layout
        return replace(game, to_beat=self.to_beat) if takes_part else game
