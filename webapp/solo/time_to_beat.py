"""The result of a win, which a board's link can carry for a friend to beat."""

from struct import Struct
from typing import NamedTuple, Self

_PACKED = Struct(">Ih")
RESULT_LENGTH = _PACKED.size


class TimeToBeat(NamedTuple):
    tenths: int  # Of a second. Times are compared as they are shown.
    guesses: int | None  # None if they could not all be counted.

    @property
    def seconds(self) -> float:
        return self.tenths / 10

    def pack(self) -> bytes:
        return _PACKED.pack(self.tenths, -1 if self.guesses is None else self.guesses)

    @classmethod
    def unpack(cls, packed: bytes) -> Self:
        """Return the result in these bytes. Raise ValueError if there is none."""
        if len(packed) != RESULT_LENGTH:
            raise ValueError("the wrong length for a result")
        tenths, guesses = _PACKED.unpack(packed)
        return cls(tenths, None if guesses < 0 else guesses)
