"""How big a board is, and how many mines it holds."""

from dataclasses import dataclass

from webapp.game.grid import Grid, grid_of

# Two boards this big still fit in one cookie.
LONGEST_SIDE = 50


class ImpossibleSize(ValueError):
    """One of `rows`, `columns` and `mines` is not between 1 and `most`."""

    def __init__(self, part: str, most: int) -> None:
        super().__init__(f"{part} must be from 1 to {most}")
        self.part = part
        self.most = most


@dataclass(frozen=True, slots=True)
class Size:
    rows: int
    columns: int
    mines: int

    def __post_init__(self) -> None:
        if not 1 <= self.rows <= LONGEST_SIDE:
            raise ImpossibleSize("rows", LONGEST_SIDE)
        if not 1 <= self.columns <= LONGEST_SIDE:
            raise ImpossibleSize("columns", LONGEST_SIDE)
        if not 1 <= self.mines < self.rows * self.columns:
            raise ImpossibleSize("mines", self.rows * self.columns - 1)

    @property
    def grid(self) -> Grid:
        return grid_of(self.rows, self.columns)

    @property
    def safe_cells(self) -> int:
        return self.rows * self.columns - self.mines

    @property
    def level(self) -> str:
        return _LEVEL_OF.get(self, CUSTOM)


CUSTOM = "custom"
LEVELS = {
    "starter": Size(9, 9, 9),
    "beginner": Size(9, 9, 10),
    "intermediate": Size(16, 16, 40),
    "expert": Size(16, 30, 99),
}
_LEVEL_OF = {size: level for level, size in LEVELS.items()}
