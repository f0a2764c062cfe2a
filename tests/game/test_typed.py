import json
import re
from dataclasses import astuple
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from webapp.game.sizes import LEVELS
from webapp.game.typed_moves import Typo, UnreadableMove, read_line

CASES = json.loads((Path(__file__).parents[1] / "cases" / "typed-moves.json").read_bytes())
TYPOS = {
    "shows how to type a move": Typo.NOT_A_MOVE,
    "asks for both a row and a column": Typo.TOO_FEW_NUMBERS,
    "asks for just a row and a column": Typo.TOO_MANY_NUMBERS,
    "rows run from 1 to 9": Typo.NO_SUCH_ROW,
    "columns run from 1 to 9": Typo.NO_SUCH_COLUMN,
}


def reading_of(line):
    try:
        moves = read_line(line, LEVELS["beginner"])
    except UnreadableMove as error:
        return error.typo
    return "; ".join(
        f"{verb.name.lower()} {row} {column}" for verb, (row, column) in map(astuple, moves)
    )


@pytest.mark.parametrize("case", CASES, ids=lambda case: repr(case["typed"]))
def test_lines_that_players_type_are_read_or_refused(case):
    assert reading_of(case["typed"]) == (case.get("means") or TYPOS[case["refused"]])


@pytest.mark.parametrize(
    ("line", "reading"),
    [
        ("3-4", "open 3 4"),
        ("3、4。", "open 3 4"),
        ("ｆ３ ４", "flag 3 4"),
        ("٣ ٤", "open 3 4"),
        ("3\t4\n", "open 3 4"),
        ("f; 3; 4", "flag 3 4"),
        (";3 4;; f 1 2;", "open 3 4; flag 1 2"),
        ("3; 4; 5", Typo.TOO_FEW_NUMBERS),
        ("3 -4", Typo.NO_SUCH_COLUMN),
        ("f", Typo.TOO_FEW_NUMBERS),
        ("f u 3 4", Typo.NOT_A_MOVE),
        ("3 4\0", Typo.NOT_A_MOVE),
        pytest.param("9" * 90 + " 4", Typo.NO_SUCH_ROW, id="a huge row"),
        pytest.param("9" * 5000 + " 4", Typo.TOO_LONG, id="more digits than int takes"),
    ],
)
def test_odd_lines_are_read_or_refused(line, reading):
    assert reading_of(line) == reading


PIECES = st.sampled_from([*"0139fuo; -,.(²½⑩３٣−_\ud800", "flag", "10", " 3 ", " 4 "])


@settings(max_examples=300)
@given(st.text(st.integers(0, 0xFFFF).map(chr)) | st.lists(PIECES, max_size=6).map("".join))
def test_any_text_gives_a_move_on_the_board_or_a_slip(line):
    reading = reading_of(line)

    if not isinstance(reading, Typo):
        assert {int(number) for number in re.findall(r"\d+", reading)} <= set(range(1, 10))
        assert reading_of(reading) == reading
