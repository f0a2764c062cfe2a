"""Each skill's worked example, and the patterns that players know by name."""

from typing import NamedTuple

from webapp.board_page.advice import MINE, SAFE
from webapp.board_page.cells import Drawing
from webapp.board_page.pins import Pin, shaded
from webapp.game.grid import Cell
from webapp.game.position import Position
from webapp.game.sizes import Size
from webapp.puzzle_page.pictures import pinned
from webapp.puzzles.puzzle import Ask, Puzzle
from webapp.solver.skills import Skill
from webapp.words.language import _

_EXAMPLES = {
    Skill.MINES: (Ask.MINES, "..... 22111 ##11# #####", 3),
    Skill.SAFE: (Ask.SAFE, ".1### .1F## .1121 .....", 4),
    Skill.PAIRS: (Ask.SAFE, "....1# ....1# ...13# ...2F# ...2F#", 5),
    Skill.TOTAL: (Ask.SAFE, "..... ..111 223F2 FF4F3 #####", 5),
    Skill.TRIAL: (Ask.MINES, "1##### ##422F ##F111 ##32.. ##F1..", 7),
    Skill.CHANCE: (Ask.CHANCE, "##2## #F211 221.. #211. #2F1.", 5),
    Skill.ODDS: (Ask.SAFEST, "..... .111. 12F21 ##4## ##F3F", 6),
}
_ASKED = Cell(4, 1)  # It looks like one in two, and is not.


class Pattern(NamedTuple):
    name: str
    words: str
    drawing: Drawing


def example_of(skill: Skill) -> Puzzle:
    ask, rows, mines = _EXAMPLES[skill]
    return Puzzle(skill, ask, _position(rows, mines), _ASKED if ask is Ask.CHANCE else None)


def patterns() -> list[Pattern]:
    return [
        Pattern(
            "1-1",
            _("From an edge, the first 1's mine serves the second too. So the third cell is safe."),
            _marked("##s# 1121", 2, compared=(1, 2)),
        ),
        Pattern(
            "1-2",
            _(
                "The 2 can share only one mine with the 1. So the cell past the 2 is a mine, and "
                "the cell before the 1 is safe."
            ),
            _marked("s##m# 11222", 3, compared=(3, 2)),
        ),
        Pattern(
            "1-2-1",
            _("That is 1-2 from both sides. The mines face the 1s, and the rest is safe."),
            _marked("smsms 11211", 2),
        ),
        Pattern(
            "1-2-2-1",
            _("That is 1-2 from both sides too. The mines face the 2s, and the rest is safe."),
            _marked("smms 1221", 2),
        ),
    ]


def _position(rows: str, mines: int) -> Position:
    shown = tuple(rows.split())
    return Position(Size(len(shown), len(shown[0]), mines), shown)


def _marked(rows: str, mines: int, compared: tuple[int, int] | None = None) -> Drawing:
    """Return a pattern's picture, shaded for the numbers in the `compared` columns.

    In `rows`, `s` marks a hidden safe cell and `m` a hidden mine.
    """
    drawn = _position(rows, mines)
    grid, hidden = drawn.size.grid, drawn.showing("#sm")
    marks = {SAFE: drawn.showing("s"), MINE: drawn.showing("m")}
    pins = {cell: Pin(mark=mark) for mark, cells in marks.items() for cell in grid.cells(cells)}
    if compared:
        first, second = (grid.only(Cell(2, column)) for column in compared)
        pins = shaded(
            pins, first | grid.spread(first) & hidden, second | grid.spread(second) & hidden, grid
        )
    return pinned(drawn.redrawn(hidden, "#"), pins).drawn()
