"""Short codes that are read off a screen and typed."""

import secrets

from webapp.game.typed import tidy

# No two of these look alike, and without most vowels they spell no rude words.
_ALPHABET = "CFHJKMNPRTWXY3479"
ROOM_CODE_LENGTH = 6
SEAT_CODE_LENGTH = 8
OWN_CODE_LENGTH = 10  # It lasts as long as its room.


def new_code(length: int) -> str:
    return "".join(secrets.choice(_ALPHABET) for _ in range(length))


def read_code(typed: str) -> str:
    return "".join(filter(str.isalnum, tidy(typed))).upper()
