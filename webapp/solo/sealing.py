"""The saved games are sealed in the session. A worker remembers what it lately sealed or opened.

So the page after a move, and the move after that, have nothing to decrypt or unpack.
"""

from dataclasses import dataclass, field
from functools import lru_cache

from cryptography.fernet import MultiFernet
from flask import session

from webapp.solo.game import Game
from webapp.web.sessions import sealer

_PURPOSE = "saved games"


@dataclass(slots=True)
class Contents:
    packed: bytes = b""
    unpacked: dict[str, Game] = field(default_factory=dict)  # Some of its games, by id.


def unseal() -> Contents:
    """Raise `InvalidToken` if there are none, or their key has since been dropped."""
    keys, sealed = sealer(_PURPOSE), session.get("games", "")
    contents = _remembered(keys, sealed)
    contents.packed = contents.packed or keys.decrypt(sealed)
    return contents


def seal(packed: bytes) -> Contents:
    keys = sealer(_PURPOSE)
    session["games"] = sealed = keys.encrypt(packed).decode()
    contents = _remembered(keys, sealed)
    contents.packed = packed
    return contents


def erase() -> None:
    session.pop("games", None)


@lru_cache(maxsize=128)  # About 15 KB each at most.
def _remembered(_keys: MultiFernet, _sealed: str) -> Contents:
    return Contents()
