from contextlib import suppress
from dataclasses import replace
from random import Random

import pytest
from hypothesis import given, settings

from tests.drawing import flag, named, open_, position_of
from tests.game.oracle import cells_of
from tests.solver.hard import lattice
from tests.solver.oracle import SMALL, follows, scattered, small_games, true_odds
from webapp.game.board import Board, Status
from webapp.game.grid import Cell
from webapp.game.moves import IllegalMove
from webapp.game.sizes import LEVELS, Size
from webapp.solver.budget import LIMIT, Budget
from webapp.solver.clues import knowledge_of
from webapp.solver.dealer import no_guess_mines
from webapp.solver.hints import Guess, hint_for
from webapp.solver.odds import odds_of
from webapp.solver.steps import Rule, total, two_numbers

EASY = {Rule.ONE_NUMBER, Rule.TWO_NUMBERS, Rule.TOTAL}


def advice(view, mines, limit=LIMIT):
    """The hint's rule, the cells of its clues, its conclusion, and the cells concluded."""
    position = position_of(view, mines)
    step = hint_for(position, Budget(limit))
    clues = sorted(position.size.grid.cell_at(clue.spot) for clue in step.clues)
    return step.rule, clues, "mine" if step.are_mines else "safe", named(step.cells, position)


@pytest.mark.parametrize(
    ("view", "cell"), [("### ### ###", (2, 2)), ("F## #F# ###", (1, 2)), ("FFF FFF FFF", (2, 2))]
)
def test_the_first_hint_is_to_open_the_middle_or_else_an_unflagged_cell(view, cell):
    assert advice(view, mines=2) == (Rule.FIRST_OPEN, [], "safe", [cell])


def test_a_proven_mine_is_to_be_flagged_before_it_is_a_premise():
    assert advice("1#1###", mines=2) == (Rule.ONE_NUMBER, [(1, 1)], "mine", [(1, 2)])
    assert advice("1F1###", mines=2) == (Rule.ONE_NUMBER, [(1, 3)], "safe", [(1, 4)])


def test_a_hit_mine_is_a_premise():
    assert advice("X1###", mines=2) == (Rule.ONE_NUMBER, [(1, 2)], "safe", [(1, 3)])


def test_an_unproven_flag_is_no_premise():
    position = position_of("F1###", mines=2)

    assert hint_for(position, Budget()).risk == 0.5


def test_1_2_1_along_a_wall_is_explained_by_two_numbers():
    assert advice("### 121", mines=2) == (Rule.TWO_NUMBERS, [(2, 1), (2, 2)], "mine", [(1, 3)])


def test_a_cell_that_no_number_touches_is_explained_by_the_total():
    assert advice("#1##", mines=1) == (Rule.TOTAL, [(1, 2)], "safe", [(1, 4)])
    assert advice("#1##", mines=2) == (Rule.TOTAL, [(1, 2)], "mine", [(1, 4)])


def test_one_number_comes_before_two():
    position = position_of("#1## .23# .###", mines=3)

    assert list(two_numbers(knowledge_of(position)))
    assert hint_for(position, Budget()).rule is Rule.ONE_NUMBER


def test_two_numbers_come_before_the_total():
    position = position_of("##### 11###", mines=1)

    assert list(total(knowledge_of(position)))
    assert hint_for(position, Budget()).rule is Rule.TWO_NUMBERS


def test_a_deep_proof_cites_the_total_only_if_it_must():
    three_ones = [(1, 3), (2, 4), (3, 3)]

    assert advice("##1# ###1 ##1#", mines=3) == (Rule.DEEP, three_ones, "safe", [(2, 2)])
    assert advice("#1## ##2# #2##", mines=3)[0] is Rule.DEEP_WITH_TOTAL


def test_a_wrong_flag_is_pointed_out_before_an_easier_step():
    assert advice("1##1#F", mines=2)[2:] == ("safe", [(1, 6)])


def test_a_true_coin_toss_needs_a_guess():
    position = position_of("#1. #1.", mines=1)

    assert hint_for(position, Budget()) == Guess(position.size.grid.only(Cell(1, 1)), 0.5)


def test_a_guess_prefers_an_unflagged_corner_among_the_safest_cells():
    position = position_of("1##F #### #### ####", mines=3)

    guess = hint_for(position, Budget())

    assert (named(guess.cell, position), guess.risk) == ([(4, 1)], 2 / 12)


def test_a_tangled_position_with_no_easy_step_gives_no_hint():
    assert hint_for(lattice(49).position, Budget()) is None


@pytest.mark.parametrize(
    ("view", "conclusion"),
    [
        ("1#1###", ("mine", [(1, 2)])),
        ("1F1###", ("safe", [(1, 4)])),
        ("1F1F#1#1", ("safe", [(1, 4)])),
    ],
)
def test_easy_steps_are_still_found_when_the_odds_are_out_of_reach(view, conclusion):
    assert advice(view, mines=2, limit=0)[2:] == conclusion


def check_hint(board):
    """Assert that the hint is true, useful and follows from its clues. Return its kind."""
    position = board.position
    truth = true_odds(position)
    safe = {cell for cell, risk in truth.items() if risk == 0}
    mines = {cell for cell, risk in truth.items() if risk == 1}
    flags = set(named(board.flags, board))

    hint = hint_for(position, Budget())

    if isinstance(hint, Guess):
        assert not safe
        assert mines <= flags
        assert hint.risk == float(min(truth.values())) == float(truth[named(hint.cell, board)[0]])
        return Guess
    cells = set(named(hint.cells, board))
    assert cells <= (mines - flags if hint.are_mines else safe)
    assert bool(safe & flags) == bool(cells & flags)
    assert follows(hint, position, premises=sum(map(board.size.grid.only, mines & flags)))
    return hint.rule


@settings(max_examples=200)
@given(small_games)
def test_no_hint_is_wrong_whatever_the_flags(board):
    assert check_hint(board)


def test_every_kind_of_hint_is_borne_out_by_brute_force():
    rng = Random(1)

    kinds = {check_hint(scattered(size, rng)) for size in SMALL * 100}

    assert kinds == {*EASY, Rule.DEEP, Rule.DEEP_WITH_TOTAL, Guess}


def test_a_deep_proof_comes_last_and_has_no_clue_to_spare():
    rng, deep = Random(2), 0
    for size in SMALL * 150:
        board = replace(scattered(size, rng), flags=0)
        hint = hint_for(board.position, Budget())
        if isinstance(hint, Guess) or hint.rule in EASY:
            continue
        deep += 1
        assert hint_for(board.position, Budget(0)) is None
        for spare in hint.clues:
            fewer = tuple(clue for clue in hint.clues if clue != spare)
            assert not follows(replace(hint, clues=fewer), board.position, premises=0)
    assert deep > 10


def test_a_deep_proof_cut_short_by_the_budget_is_longer_but_still_holds():
    position = position_of("1#2# 2##1 ##2#", mines=3)
    counting, whole = Budget(), Budget()
    odds_of(position, counting)
    best = hint_for(position, whole)

    hints = [hint_for(position, Budget(n)) for n in range(counting.spent, whole.spent, 20)]

    assert len(hints[0].clues) > len(best.clues)
    assert all(follows(hint, position, premises=0) for hint in hints)


@pytest.mark.parametrize(
    ("size", "games"),
    [
        (LEVELS["starter"], 15),
        (LEVELS["beginner"], 15),
        (LEVELS["intermediate"], 4),
        (LEVELS["expert"], 2),
        (Size(1, 30, 6), 10),
        (Size(20, 2, 8), 10),
        (Size(8, 8, 26), 10),
        (Size(16, 30, 170), 1),
        (Size(50, 50, 80), 1),
    ],
    ids=str,
)
@pytest.mark.parametrize("stray_flags", [0, 5])
def test_following_hints_alone_clears_a_no_guess_board(size, games, stray_flags):
    rng = Random(stray_flags)
    for _ in range(games):
        first = rng.choice(cells_of(size))
        board = Board.opened_at(first, size, no_guess_mines(size, first, rng, Budget()))
        for cell in rng.sample(cells_of(size), stray_flags):
            with suppress(IllegalMove):
                board = board.after(flag(*cell))

        while not board.is_over:
            before, hint = board, hint_for(board.position, Budget())
            assert stray_flags or hint.rule in (Rule.ONE_NUMBER, Rule.TWO_NUMBERS)
            for cell in named(hint.cells, board):
                with suppress(IllegalMove):  # An earlier cell's flood may have opened it.
                    board = board.after((flag if hint.are_mines else open_)(*cell), confirmed=True)
            assert board.cleared > before.cleared or board.flags & ~before.flags & board.mines

        assert board.status is Status.WON
