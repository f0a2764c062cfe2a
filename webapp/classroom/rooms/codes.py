"""Short codes that are read off a screen and typed."""

import secrets

from webapp.game.typed_moves import tidy

# No two of these look alike, and without most vowels they spell no rude words.
_ALPHABET = "CFHJKMNPRTWXY3479"
ROOM_CODE_LENGTH = 6
# It lasts a year. One address that guessed at its limit for all that time would have about one
# chance in 20,000 of finding any pupil's in a school of a thousand.
PRIVATE_CODE_LENGTH = 12


def new_code(length: int) -> str:
    return "".join(secrets.choice(_ALPHABET) for _ in range(length))


def read_code(typed: str) -> str:
    return "".join(filter(str.isalnum, tidy(typed))).upper()


def may_be_private(typed: str) -> bool:
    """Return whether this is too long for a room's code, even with a slip of the finger."""
    return len(read_code(typed)) > ROOM_CODE_LENGTH + 1


def in_groups(code: str) -> str:
    """Return a private code as it is printed, in groups of four."""
    return "-".join(code[start : start + 4] for start in range(0, len(code), 4))
