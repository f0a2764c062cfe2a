import pytest

from tests.drawing import chord, flag, open_, unflag
from webapp.game.grid import Cell
from webapp.game.moves import Tool, pressed


@pytest.mark.parametrize(
    ("glyph", "with_open", "with_flag"),
    [("#", open_, flag), ("F", open_, unflag), ("3", chord, chord), (".", chord, chord)],
)
def test_a_press_takes_its_meaning_from_the_tool_and_the_glyph(glyph, with_open, with_flag):
    assert pressed(Cell(3, 4), glyph, Tool.OPEN) == with_open(3, 4)
    assert pressed(Cell(3, 4), glyph, Tool.FLAG) == with_flag(3, 4)
