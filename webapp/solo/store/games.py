"""The games and records in this browser's session."""

import secrets
from dataclasses import replace

from flask import session

from webapp.solo import packing
from webapp.solo.daily import DailyRecord
from webapp.solo.game import Game, Layout, Origin
from webapp.solo.history import DayResult
from webapp.solo.records import Records, counted
from webapp.solo.store.history import history, keep_history
from webapp.solo.store.log_and_flags import forget_cookies
from webapp.solver.dealer import Deal
from webapp.web.errors import RequestRefused, damaged_cookie_note
from webapp.web.sessions import VERSION
from webapp.web.tokens import SAVED_GAMES
from webapp.words.language import _

# Bytes of games that keep the cookie under the 4,093 that browsers accept, once they are sealed,
# signed and encoded with everything else. That is ten Expert games, or two of 50×50.
COOKIE_SPACE = 2350


class NewerCookie(Exception):
    """A later release saved these games, so they must be neither misread nor overwritten."""


class SavedGames:
    """What this browser has saved. Every change is written back to the session at once."""

    def __init__(self) -> None:
        self._saved = _read_session()
        self._games = self._saved.games

    @staticmethod
    def erase() -> None:
        session.pop("games", None)
        session["version"] = VERSION

    @property
    def records(self) -> Records:
        return self._saved.records

    @property
    def daily(self) -> DailyRecord:
        return self._saved.daily

    @property
    def no_guess(self) -> bool:
        return self._saved.no_guess

    @property
    def ids(self) -> set[str]:
        return set(self._games)

    @property
    def finished_ids(self) -> set[str]:
        return {game_id for game_id, game in self.all().items() if game.board.is_over}

    def all(self) -> dict[str, Game]:
        """Return every game by its id, from the one left longest to the one played last."""
        return {game_id: packing.unpack_game(packed) for game_id, packed in self._games.items()}

    def going_on(self) -> dict[str, Game]:
        """Return the games to carry on with, latest first."""
        return _going_on(self.all())

    def on(self, layout: Layout) -> dict[str, Game]:
        """Return the games on this layout by their ids, the one played last first."""
        return {key: game for key, game in reversed(self.all().items()) if game.layout == layout}

    def find(self, game_id: str) -> Game:
        """Return the game with this id, or refuse the request."""
        if game_id in self._games:
            return packing.unpack_game(self._games[game_id])
        reason = damaged_cookie_note() or _(
            "This browser has no such game. A game stays in the browser that started it, until "
            "newer games need its room."
        )
        raise RequestRefused(reason, 404)

    def lost_to(self, new: Game) -> dict[str, Game]:
        """Return the games that go on, and that a new one would drop. The player must be told."""
        games = self.all()
        going_on = _going_on(games)
        return {key: games[key] for key in self._in_the_way_of(new, games) if key in going_on}

    def add(self, game: Game, game_id: str = "") -> str:
        """Save a new game, dropping others if it needs their room, and return its id.

        It gets the id that is asked for, unless that is taken.
        """
        if not game_id or game_id in self._games:
            game_id = new_id()
        for old_id in self._in_the_way_of(game, self.all()):
            self._drop(old_id)
        if game.origin is Origin.FRESH:
            self._saved.no_guess = game.deal is not Deal.ORDINARY
        if game.day and self.daily.is_new(game.day):
            self._saved.daily = self.daily._replace(tried=game.day)
        self.keep(game_id, game)
        return game_id

    def keep(self, game_id: str, game: Game) -> None:
        """Save a game after a press, and count it in the records if it has ended."""
        game, self._saved.records = counted(game, self.records)
        if game.day and game.board.is_over:
            mark = DayResult.WON if game.is_won_unaided else DayResult.PLAYED
            keep_history(history().with_run(self.daily).with_day(game.day, mark))
        if game.day and game.is_won_unaided:
            self._saved.daily = self.daily.after_win(game.day, game.clock.banked)
        self._games.pop(game_id, None)
        self._games[game_id] = packing.pack_game(game)
        if packing.space_taken(self._games) > COOKIE_SPACE:
            # Only these make a game grow. Without its early flags, a retry may open more cells.
            game = replace(game, early_flags=0, to_beat=None)
            self._games[game_id] = packing.pack_game(game)
        self._write()

    def replace_records(self, records: Records, daily: DailyRecord) -> None:
        """Take another device's records. A daily board that was tried here stays tried."""
        tried = max(filter(None, (daily.tried, self.daily.tried)), default=None)
        self._saved.records, self._saved.daily = records, daily._replace(tried=tried)
        self._write()

    def remove(self, game_id: str) -> None:
        if game_id in self._games:
            self._drop(game_id)
        self._write()

    def _in_the_way_of(self, new: Game, games: dict[str, Game]) -> list[str]:
        """Return the ids that a new game would drop: finished games first, paused ones last."""
        going_on, dropped = _going_on(games), []

        def worth(key: str) -> tuple[bool, ...]:
            return key in going_on, games[key].is_in_progress, games[key].is_paused

        needed = packing.space_taken(self._games | {"": packing.pack_game(new)})
        for key in sorted(games, key=worth):
            if needed <= COOKIE_SPACE:
                break
            needed -= packing.space_taken({key: self._games[key]})
            dropped.append(key)
        return dropped

    def _drop(self, game_id: str) -> None:
        del self._games[game_id]
        forget_cookies(game_id)

    def _write(self) -> None:
        # Encrypted, because anyone can read a session, and these bytes say where the mines are.
        session["games"] = SAVED_GAMES.make(packing.pack_all(self._saved))


def new_id() -> str:
    return secrets.token_hex(packing.ID_LENGTH)


def is_an_id(text: str) -> bool:
    return len(text) == 2 * packing.ID_LENGTH and set(text) <= set("0123456789abcdef")


def _going_on(games: dict[str, Game]) -> dict[str, Game]:
    """Return those to carry on with, latest first. Of those set aside, only the latest counts."""
    forgotten = [key for key, game in games.items() if game.is_set_aside][:-1]
    return {
        key: game
        for key, game in reversed(games.items())
        if not game.board.is_over and (game.touched or game.board.opened)
        if key not in forgotten
    }


def _read_session() -> packing.Saved:
    """Return what the session holds, which is nothing if its key has since been dropped."""
    if session.get("version", VERSION) > VERSION:
        raise NewerCookie
    try:
        return packing.unpack_all(SAVED_GAMES.read(session.get("games", "")))
    except packing.NewerVersion:
        raise NewerCookie from None
    except ValueError:
        return packing.Saved()
