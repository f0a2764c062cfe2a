"""A small position with one question, and how an answer to it is marked."""

from dataclasses import dataclass, replace
from enum import StrEnum, auto
from fractions import Fraction
from functools import cached_property
from typing import NamedTuple, Self

from webapp.game.grid import Cell, Cells
from webapp.game.position import FLAG, HIDDEN, Position
from webapp.puzzles.replies import Reply
from webapp.solver.budget import Budget
from webapp.solver.clues import Knowledge, knowledge_of
from webapp.solver.odds import Odds, solve
from webapp.solver.skills import Skill


class Ask(StrEnum):
    """What a puzzle asks for."""

    SAFE = auto()
    MINES = auto()
    SAFEST = auto()
    CHANCE = auto()  # Of a mine on the puzzle's one cell.
    LAYOUTS = auto()  # How many fit.

    @property
    def is_typed(self) -> bool:
        """Whether it is answered with a number, in a field of its name, and not with ticks."""
        return self in (Ask.CHANCE, Ask.LAYOUTS)


class Marking(NamedTuple):
    """An answer once it is marked: the cells that were right, missed and wrong."""

    right: Cells
    missed: Cells
    wrong: Cells
    is_right: bool


@dataclass(frozen=True)
class Puzzle:
    """A position, and a question about it that practises one skill."""

    skill: Skill
    ask: Ask
    position: Position  # Its flags are mines that its numbers prove.
    cell: Cell | None = None  # The one that the question is about, if it is about only one.
    one_will_do: bool = False  # Any of the safe cells is a whole answer. It is not packed.

    @property
    def hidden(self) -> Cells:
        return self.position.showing(HIDDEN)

    @property
    def asked(self) -> Cells:
        """The cell that the question is about, or no cells."""
        return self.position.size.grid.only(self.cell) if self.cell else 0

    @property
    def knowledge(self) -> Knowledge:
        return knowledge_of(self.position, self.position.showing(FLAG))

    @property
    def shape(self) -> tuple[str, ...]:
        """Its rows, in a form that is the same however the puzzle is turned or mirrored."""
        rows = self.position.rows
        return min(
            tuple(line[::across] for line in lines[::down])
            for lines in (rows, tuple(map("".join, zip(*rows, strict=True))))
            for down in (1, -1)
            for across in (1, -1)
        )

    @cached_property  # Saves about 0.6 ms of the 3 that the page with an answer takes.
    def odds(self) -> Odds:
        return solve(self.knowledge, Budget())

    @property
    def answer(self) -> Cells:
        """The cells that answer the question.

        If it asks for the safest, any one of them will do. If it asks for a chance, this is
        the cell that it asks about. A count of layouts has none.
        """
        if self.ask.is_typed:
            return self.asked
        odds = self.odds
        if self.ask is not Ask.SAFEST:
            return odds.safe if self.ask is Ask.SAFE else odds.mines
        least = min((risk for risk, _ in odds.risky), default=0)
        return sum(cells for risk, cells in odds.risky if risk == least)

    @property
    def chance(self) -> Fraction:
        """The exact chance of a mine on the cell that the question is about."""
        return Fraction(self.odds.layouts_with(self.asked), self.odds.layouts)

    def mark(self, reply: Reply) -> Marking:
        if self.ask is Ask.CHANCE:
            return Marking(0, 0, 0, reply.is_near(self.chance))
        if self.ask is Ask.LAYOUTS:
            return Marking(0, 0, 0, reply.layouts == self.odds.layouts)
        answer, ticked = self.answer, reply.cells
        right, wrong = ticked & answer, ticked & ~answer
        if self.ask is Ask.SAFEST or self.one_will_do:
            return Marking(right, 0 if right else answer, wrong, bool(right) and not wrong)
        return Marking(right, answer & ~ticked, wrong, ticked == answer)

    def mirrored(self, *, top_to_bottom: bool, left_to_right: bool) -> Self:
        rows = self.position.rows[:: -1 if top_to_bottom else 1]
        rows = tuple(row[:: -1 if left_to_right else 1] for row in rows)
        size, cell = self.position.size, self.cell
        if cell:
            row = size.rows + 1 - cell.row if top_to_bottom else cell.row
            cell = Cell(row, size.columns + 1 - cell.column if left_to_right else cell.column)
        return replace(self, position=Position(size, rows), cell=cell)
