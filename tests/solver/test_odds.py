import json
from dataclasses import replace
from pathlib import Path

import pytest
from hypothesis import given

from tests.drawing import named, position_of
from tests.solver.hard import lattice
from tests.solver.oracle import small_games, true_odds
from webapp.solver.budget import QUICK, Budget, OutOfBudget
from webapp.solver.odds import Impossible, odds_of

POSITIONS = Path(__file__).parents[1] / "cases" / "positions.jsonl"


def risks_in(position):
    odds, grid = odds_of(position, Budget(QUICK)), position.size.grid
    return {cell: odds.risk(grid.only(cell)) for cell in grid.cells(position.unopened)}


def test_odds_match_the_recorded_positions():
    cases = [json.loads(line) for line in POSITIONS.read_text(encoding="utf-8").splitlines()]

    assert len(cases) == 150
    for case in cases:
        recorded = {
            (row, column): risk
            for row, risks in enumerate(case["probability"], start=1)
            for column, risk in enumerate(risks, start=1)
            if risk is not None
        }
        position = position_of("\n".join(case["view"]), mines=case["mines"])
        assert risks_in(position) == pytest.approx(recorded, abs=1e-8)


@given(small_games)
def test_odds_match_brute_force(board):
    position = board.position
    truth = true_odds(position)

    odds = odds_of(position, Budget())

    assert risks_in(position) == {cell: float(risk) for cell, risk in truth.items()}
    assert named(odds.safe, board) == [cell for cell, risk in truth.items() if risk == 0]
    assert named(odds.mines, board) == [cell for cell, risk in truth.items() if risk == 1]


@given(small_games)
def test_flags_make_no_difference_to_the_odds(board):
    assert risks_in(board.position) == risks_in(replace(board, flags=0).position)


@pytest.mark.parametrize(("mines", "risks"), [(1, [0, 1, 0, 0]), (3, [1, 0, 1, 1])])
def test_odds_count_the_total_number_of_mines(mines, risks):
    assert list(risks_in(position_of("#1#1##", mines=mines)).values()) == risks


def test_before_the_first_open_every_cell_is_safe():
    assert set(risks_in(position_of("#F# ###", mines=2)).values()) == {0}


@pytest.mark.parametrize(("view", "mines", "layouts"), [("#1####", 2, 6), ("## ##", 2, 6)])
def test_odds_say_how_many_layouts_fit(view, mines, layouts):
    assert odds_of(position_of(view, mines), Budget()).layouts == layouts


@pytest.mark.parametrize(
    ("view", "mines"),
    [
        ("2# ##", 1),
        ("1# ##", 2),
        ("2##", 1),
        ("1.##", 1),
        (".#1.#", 1),
        (".X##", 2),
        ("### 131", 2),
    ],
)
def test_a_position_that_no_layout_fits_is_impossible(view, mines):
    with pytest.raises(Impossible):
        odds_of(position_of(view, mines), Budget())


def test_a_tangled_position_runs_out_of_budget():
    with pytest.raises(OutOfBudget):
        odds_of(lattice(49).position, Budget())
