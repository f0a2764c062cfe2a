"""A player's reply to a puzzle, whatever it asks. docs/formats.md has its stored form."""

from fractions import Fraction
from typing import NamedTuple, Self

from webapp.game.grid import Cells

TOLERANCE = Fraction(1, 100)

_LAYOUTS = " layouts"


class Reply(NamedTuple):
    """The cells that a player chose, or the chance or the count of layouts that they gave."""

    cells: Cells = 0
    chance: str = ""  # In the form that they chose: `2/6`, `33.3%` or `0.33`.
    layouts: int = 0

    @property
    def number(self) -> str:
        """The chance or the count, or nothing if the reply is cells."""
        return str(self.layouts) if self.layouts else self.chance

    def is_near(self, chance: Fraction) -> bool:
        """Return whether it gives this chance, to within one percentage point.

        Certainty is right only when it is certain.
        """
        if not self.chance:
            return False
        given = value_of(self.chance)
        return abs(given - chance) <= (0 if given in (0, 1) else TOLERANCE)

    def pack(self) -> str:
        return f"{self.layouts}{_LAYOUTS}" if self.layouts else self.chance or str(self.cells)

    @classmethod
    def unpack(cls, packed: str) -> Self:
        if packed.endswith(_LAYOUTS):
            return cls(layouts=int(packed.removesuffix(_LAYOUTS)))
        return cls(int(packed)) if packed.isdigit() else cls(chance=packed)


def value_of(number: str) -> Fraction:
    """Return the exact value of a reply's number."""
    return Fraction(number.removesuffix("%")) / (100 if number.endswith("%") else 1)
