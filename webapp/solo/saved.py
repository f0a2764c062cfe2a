"""The games and records in this browser's session."""

import secrets
from contextlib import suppress
from dataclasses import replace

from cryptography.fernet import InvalidToken
from flask import session

from webapp.solo import packing
from webapp.solo.game import Game
from webapp.solo.records import Records, counted
from webapp.web.errors import RequestRefused, damaged_cookie_note
from webapp.web.sessions import sealer
from webapp.words.language import _

# Bytes of games that keep the cookie under the 4,093 that browsers accept, once they are sealed,
# signed and encoded with everything else. That is ten Expert games, or two of 50×50.
COOKIE_SPACE = 2350

_PURPOSE = "saved games"


class SavedGames:
    def __init__(self) -> None:
        self.records: Records = {}
        self._games: packing.PackedGames = {}
        # What cannot be opened was sealed with a key that has since been dropped.
        with suppress(InvalidToken, ValueError):
            opened = sealer(_PURPOSE).decrypt(session.get("games", ""))
            self.records, self._games = packing.unpack_all(opened)

    def all(self) -> dict[str, Game]:
        """From the one left longest to the one played last."""
        return {game_id: packing.unpack_game(packed) for game_id, packed in self._games.items()}

    def find(self, game_id: str) -> Game:
        if game_id in self._games:
            return packing.unpack_game(self._games[game_id])
        reason = damaged_cookie_note() or _(
            "This browser has no such game. A game stays in the browser that started it, until "
            "newer games need its room."
        )
        raise RequestRefused(reason, 404)

    def add(self, game: Game) -> str:
        """A game never grows, so only a new one can push others out."""
        others, displaced = self.all(), 0
        game_id = secrets.token_hex(packing.ID_LENGTH)
        self._games[game_id] = packing.pack_game(game)
        for old_id in sorted(others, key=lambda old_id: others[old_id].is_in_progress):
            if packing.space_taken(self._games) <= COOKIE_SPACE:
                break
            del self._games[old_id]
            displaced += others[old_id].is_in_progress
        self.keep(game_id, replace(game, displaced=displaced))
        return game_id

    def keep(self, game_id: str, game: Game) -> None:
        game, self.records = counted(game, self.records)
        del self._games[game_id]
        self._games[game_id] = packing.pack_game(game)
        packed = packing.pack_all(self.records, self._games)
        session["games"] = sealer(_PURPOSE).encrypt(packed).decode()
