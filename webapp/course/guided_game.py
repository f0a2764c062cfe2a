"""The guided first game: its board, its steps, and what it makes of a press."""

from collections.abc import Callable
from enum import StrEnum, auto
from functools import reduce
from typing import NamedTuple

from webapp.game.batch import Attempt, play_batch
from webapp.game.board import Board
from webapp.game.grid import Cell
from webapp.game.moves import Move, Tool, Verb, pressed
from webapp.game.sizes import Size
from webapp.words.language import _

_SIZE = Size(5, 5, 3)
_START = Board(_SIZE, sum(map(_SIZE.grid.only, [Cell(3, 3), Cell(3, 5), Cell(5, 4)])))
_TOOL_FOR = {Verb.OPEN: Tool.OPEN, Verb.FLAG: Tool.FLAG}


class GuidedStep(NamedTuple):
    move: Move
    clue: Cell | None  # The number that the sentence is about.
    sentence: Callable[[], str]
    lead_in: Callable[[], str] | None = None  # Said first, if the move needs the other tool.
    is_unaided: bool = False  # The cell to press is marked only after a slip.
    aside: Callable[[], str] | None = None  # For those who have a pointer.

    @property
    def tool(self) -> Tool | None:
        """The tool that the move needs. A number can be pressed with either."""
        return _TOOL_FOR.get(self.move.verb)


class WrongPress(StrEnum):
    """How a press missed its step."""

    TOOL = auto()
    MINE = auto()
    CELL = auto()


STEPS = (
    GuidedStep(
        Move(Verb.OPEN, Cell(1, 1)),
        None,
        lambda: _("Open every cell that hides no mine, starting with this one."),
    ),
    GuidedStep(
        Move(Verb.FLAG, Cell(3, 3)),
        Cell(2, 2),
        lambda: _("Only one hidden cell touches the 1, so flag that mine."),
        lambda: _("This 1 means that one mine touches it: choose Flag."),
        aside=lambda: _("Right-click and long press do not flag."),
    ),
    GuidedStep(
        Move(Verb.OPEN, Cell(3, 4)),
        Cell(2, 3),
        lambda: _("This 1 has its mine already, so open the safe cell."),
        lambda: _("Well done! Now choose Open."),
    ),
    GuidedStep(
        Move(Verb.FLAG_AROUND, Cell(2, 4)),
        Cell(2, 4),
        lambda: _("This 2 has one place left for its second mine, so press the 2 to flag it."),
    ),
    GuidedStep(
        Move(Verb.CHORD, Cell(3, 4)),
        Cell(3, 4),
        lambda: _("This 2 has both its flags, so press the 2 to open all around it."),
    ),
    GuidedStep(
        Move(Verb.FLAG_AROUND, Cell(5, 3)),
        None,
        lambda: _("Your turn: press a number that has only one place left for a mine."),
        is_unaided=True,
    ),
    GuidedStep(
        Move(Verb.CHORD, Cell(4, 5)),
        None,
        lambda: _("To win, press a number that touches the last hidden cell."),
        is_unaided=True,
    ),
)


def board_after(done: int) -> Board:
    """Return the board once this many steps are done."""
    return reduce(Board.after, (step.move for step in STEPS[:done]), _START)


def slip_in(done: int, cell: Cell, tool: Tool) -> WrongPress | None:
    """Return how a press misses the next step, or None if it has the same effect."""
    board = board_after(done)
    wanted = board_after(done + 1).position
    results = {each: _after_press(board, cell, each) for each in Tool}
    if results[tool].position == wanted:
        return None
    if STEPS[done].tool and any(result.position == wanted for result in results.values()):
        return WrongPress.TOOL
    return WrongPress.MINE if results[tool].hit else WrongPress.CELL


def answer_to(slip: WrongPress) -> str:
    return {
        WrongPress.TOOL: _("Right cell! It just needs the other tool."),
        WrongPress.MINE: _("A mine hides there, but no harm done. Follow the arrow."),
        WrongPress.CELL: _("Not that one, but no harm done. Follow the arrow."),
    }[slip]


def tool_prompt(tool: Tool) -> str:
    return _("Choose Flag.") if tool is Tool.FLAG else _("Choose Open.")


def _after_press(board: Board, cell: Cell, tool: Tool) -> Board:
    attempt = Attempt(pressed(cell, board.glyph(cell), tool))
    return play_batch(board, [attempt], numbers_flag=True).board
