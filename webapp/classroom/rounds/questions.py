"""A question that a kind of round hands to the debrief."""

from dataclasses import dataclass

from webapp.game.grid import Cells
from webapp.play.cells import Part
from webapp.puzzles.puzzle import Puzzle
from webapp.study.answers import Panel, solution_panels, solved
from webapp.words.skills import answer_words, question


@dataclass(frozen=True)
class DebriefQuestion:
    """A puzzle that pupils got wrong, to be asked of the whole class and then explained."""

    key: str  # It names the question among its round's, in addresses and in the database.
    pupils: int  # How many got it wrong.
    puzzle: Puzzle

    @property
    def words(self) -> str:
        return question(self.puzzle.ask)

    @property
    def part(self) -> Part | None:
        """The part of the board to show, or None for all of it."""
        return None

    def is_right(self, ticked: Cells) -> bool:
        return self.puzzle.mark(ticked).is_right

    def steps(self) -> list[Panel]:
        """Return the explanation, which the teacher reveals a step at a time."""
        answer = Panel(answer_words(self.puzzle), solved(self.puzzle))
        return [*solution_panels(self.puzzle), answer]
