import json
from collections import Counter
from math import comb
from pathlib import Path
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.drawing import board_with, open_
from tests.game.oracle import boards, cells_of, neighbours
from webapp.game.board import Board, Status
from webapp.game.grid import Cell
from webapp.game.mines import random_mines
from webapp.game.sizes import CUSTOM, Size

BOARDS = Path(__file__).parents[1] / "cases" / "boards.jsonl"


@given(boards(most_mines=35), st.randoms(use_true_random=True))
def test_exactly_the_mines_asked_are_laid_away_from_the_first_cell(board, rng):
    size = board.size
    first = rng.choice(cells_of(size))
    around = neighbours(first, size)

    mines = set(size.grid.cells(random_mines(size, first, rng)))

    assert len(mines) == size.mines
    assert mines <= set(cells_of(size)) - {first}
    assert bool(mines & around) == (size.safe_cells <= len(around))


@pytest.mark.parametrize(
    ("mines", "number", "status"),
    [(16, ".", Status.WON), (17, "12345678", Status.PLAYING), (24, "8", Status.WON)],
)
def test_a_crowded_board_opens_safely_in_the_centre(mines, number, status):
    size, centre = Size(5, 5, mines), Cell(3, 3)

    board = Board(size, random_mines(size, centre, Random(1))).after(open_(*centre))

    assert board.position.glyph(centre) in number
    assert board.status is status
    assert board.size.level == CUSTOM


# Each limit is the chi-squared that a fair dealer passes 999 times in 1,000.
@pytest.mark.parametrize(
    ("size", "first", "layouts", "limit"),
    [(Size(3, 4, 3), Cell(1, 1), comb(8, 3), 93.2), (Size(3, 3, 6), Cell(2, 2), comb(8, 6), 55.5)],
    ids=["with an opening", "with no room for one"],
)
def test_every_layout_is_equally_likely(size, first, layouts, limit):
    rng, each = Random(1), 200

    seen = Counter(random_mines(size, first, rng) for _ in range(each * layouts))

    assert len(seen) == layouts
    assert sum((times - each) ** 2 / each for times in seen.values()) < limit


def test_the_fewest_clicks_match_the_recorded_3bv():
    cases = [json.loads(line) for line in BOARDS.read_text(encoding="utf-8").splitlines()]

    clicks = [board_with("\n".join(case["layout"])).fewest_clicks for case in cases]

    assert len(clicks) == 60
    assert clicks == [case["bbbv"] for case in cases]
