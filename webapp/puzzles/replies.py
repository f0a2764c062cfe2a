"""A player's reply to a puzzle, whatever it asks. docs/formats.md has its stored form."""

from fractions import Fraction
from typing import NamedTuple, Self

from webapp.game.grid import Cells

TOLERANCE = Fraction(1, 100)


class Reply(NamedTuple):
    """The cells that a player chose, or the chance that they gave."""

    cells: Cells = 0
    chance: str = ""  # In the form that they chose: `2/6`, `33.3%` or `0.33`.

    def is_near(self, chance: Fraction) -> bool:
        """Return whether it gives this chance, to within one percentage point.

        Certainty is right only when it is certain.
        """
        if not self.chance:
            return False
        given = value_of(self.chance)
        return abs(given - chance) <= (0 if given in (0, 1) else TOLERANCE)

    def pack(self) -> str:
        return self.chance or str(self.cells)

    @classmethod
    def unpack(cls, packed: str) -> Self:
        return cls(int(packed)) if packed.isdigit() else cls(chance=packed)


def value_of(chance: str) -> Fraction:
    """Return the exact value of a reply's chance."""
    return Fraction(chance.removesuffix("%")) / (100 if chance.endswith("%") else 1)
