"""What a kind of round hands to the debrief."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from webapp.game.grid import Cell
from webapp.puzzles.puzzle import Puzzle
from webapp.solver.skills import Skill


class ClassQuestion(NamedTuple):
    """A puzzle to be asked of the whole class, and then explained."""

    key: str  # It names the question among its round's, in addresses and in the database.
    puzzle: Puzzle
    pupils: int = 0  # How many got it wrong.
    pitfall: Cell | None = None  # A cell that they opened, and should not have.


class Findings(NamedTuple):
    """How a round went."""

    was_played: bool = True  # Whether anyone made a move.
    lacking: Mapping[Skill, int] = {}  # How many pupils went wrong for want of each skill.
    questions: Iterable[ClassQuestion] = ()  # The best first. Only a few are taken.
