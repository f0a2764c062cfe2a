from contextlib import suppress
from dataclasses import replace
from itertools import starmap
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.drawing import flag, named, open_, position_of
from tests.game.oracle import as_bits, cells_of
from tests.solver.hard import lattice
from tests.solver.oracle import SMALL, check_proof, scattered, small_games, true_odds
from webapp.game.board import Board, Status
from webapp.game.grid import Cell
from webapp.game.moves import IllegalMove
from webapp.game.sizes import LEVELS, Size
from webapp.solver.budget import LIMIT, Budget
from webapp.solver.clues import knowledge_of
from webapp.solver.dealer import no_guess_mines
from webapp.solver.guesses import Guess
from webapp.solver.hints import hint_for
from webapp.solver.odds import odds_of
from webapp.solver.steps import Rule, total, two_numbers

EASY = {Rule.ONE_NUMBER, Rule.TWO_NUMBERS, Rule.TOTAL}


def advice(view, mines, limit=LIMIT):
    """The hint's rule, the cells of its clues, its conclusion, and the cells concluded."""
    position = position_of(view, mines)
    hint = hint_for(position, Budget(limit))
    conclusion = "mine" if hint.are_mines else "safe"
    return rule_of(hint), named(hint.numbers, position), conclusion, named(hint.cells, position)


def rule_of(proof):
    return proof.steps[-1].rule


def hint_about(view, mines, *cells):
    position = position_of(view, mines)
    hint = hint_for(position, Budget(), about=as_bits(starmap(Cell, cells), position.size))
    return hint, named(hint.cells, position)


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
    position = position_of("###### 11###.", mines=1)

    assert list(two_numbers(knowledge_of(position)))
    assert rule_of(hint_for(position, Budget())) is Rule.ONE_NUMBER


def test_two_numbers_come_before_the_total():
    position = position_of("##### 11###", mines=1)

    assert list(total(knowledge_of(position)))
    assert rule_of(hint_for(position, Budget())) is Rule.TWO_NUMBERS


def test_a_deep_proof_cites_the_total_only_if_it_must():
    three_ones = [(1, 3), (2, 4), (3, 3)]

    assert advice("##1# ###1 ##1#", mines=3) == (Rule.BROKEN_NUMBER, three_ones, "safe", [(2, 2)])
    assert advice("#1## ##2# #2##", mines=3)[0].uses_total


def test_a_wrong_flag_is_pointed_out_before_an_easier_step():
    assert advice("1##1#F", mines=2)[2:] == ("safe", [(1, 6)])


def test_a_wrong_flag_may_take_several_steps_to_show():
    position = position_of("1#1F##", mines=2)

    hint = hint_for(position, Budget())

    assert (len(hint.steps), named(hint.cells, position)) == (2, [(1, 4)])
    assert named(hint.mines_on_the_way, position) == [(1, 2)]


def test_a_hint_by_the_total_is_cut_down_to_three_rows_and_columns():
    assert advice("1F#########", mines=1)[3] == [(1, 3), (1, 4), (1, 5)]


def test_a_hint_about_two_mines_stays_when_one_is_flagged():
    first, _ = hint_about("#2#1## 1211##", 3, (1, 1), (1, 3))

    second, cells = hint_about("#2F1## 1211##", 3, (1, 1), (1, 3))

    assert (second.steps, cells) == (first.steps, [(1, 1)])


def test_a_hint_keeps_its_reason_when_an_opened_cell_offers_an_easier_one():
    hint, cells = hint_about("##.## 11###", 1, (1, 3), (2, 3))

    assert (rule_of(hint), cells) == (Rule.TWO_NUMBERS, [(2, 3)])


@pytest.mark.parametrize(
    ("view", "about", "rule", "left"),
    [
        (
            ".1F1..... 1221..... ##1...... ##21..... 13F2...11 .2F2...1F 1211...11 F11221.11 "
            "111FF1.1F",
            [(1, 1), (2, 1), (3, 1)],
            Rule.TWO_NUMBERS,
            [(3, 1)],
        ),
        (
            ".111.1F 12F2233 2F4F3FF #####32 #21111. #2..... #2.....",
            [(4, 3), (5, 3), (5, 4), (5, 5), (6, 4), (6, 5)],
            Rule.TOTAL,
            [(4, 3)],
        ),
    ],
)
def test_a_hint_stays_when_a_flood_lets_one_of_its_numbers_show_a_mine(view, about, rule, left):
    hint, cells = hint_about(view, 10, *about)

    assert (rule_of(hint), cells, hint.mines_on_the_way) == (rule, left, 0)


def test_a_flag_on_a_cell_that_the_hint_called_safe_is_all_that_is_marked():
    assert hint_about("##F## 11###", 1, (1, 3), (2, 3))[1] == [(1, 3)]


def test_a_hint_that_is_carried_out_gives_way_to_a_fresh_one():
    assert hint_about("1F1###", 2, (1, 2))[1] == [(1, 4)]


def test_a_cell_is_not_to_be_opened_while_its_proof_needs_an_unflagged_mine():
    hint, cells = hint_about("1#1#1#1###", 3, (1, 8))

    assert (hint.are_mines, cells) == (True, [(1, 2)])


@settings(max_examples=200)
@given(small_games, st.randoms(use_true_random=True))
def test_any_hint_keeps_its_cells_and_its_reason_until_it_is_carried_out(board, rng):
    first = hint_for(board.position, Budget())
    if isinstance(first, Guess) or first.cells & board.flags:
        return
    to_do, opened = first.cells, board.opened
    while to_do and not board.is_over:
        hint = hint_for(board.position, Budget(), about=first.cells)
        assert (hint.cells, hint.are_mines) == (to_do, first.are_mines)
        assert hint.steps == first.steps or not hint.are_mines
        # Other cells that open up, or flags that become provable, may give an easier reason.
        if hint.known == first.known and not board.opened & ~opened & ~first.cells:
            assert (rule_of(hint), hint.numbers) == (rule_of(first), first.numbers)
        cell = rng.choice(named(to_do, board))
        board = board.after((flag if hint.are_mines else open_)(*cell))
        to_do &= ~board.opened & ~board.flags


def test_a_true_coin_toss_needs_a_guess():
    position = position_of("#1. #1.", mines=1)

    guess = hint_for(position, Budget())

    assert (named(guess.cell, position), guess.risk, guess.chance_to_win) == ([(1, 1)], 0.5, 0.5)


def test_a_guess_prefers_an_unflagged_cell_among_the_best():
    position = position_of("F1. #1.", mines=1)

    assert named(hint_for(position, Budget()).cell, position) == [(2, 1)]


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
        assert hint.risk == float(truth[named(hint.cell, board)[0]])
        assert hint.is_safest == (hint.risk == float(min(truth.values())))
        return Guess
    cells = set(named(hint.cells, board))
    assert cells <= (mines - flags if hint.are_mines else safe)
    assert bool(safe & flags) == bool(cells & flags)
    check_proof(hint, position)
    assert all(max(side) - min(side) < 3 for side in zip(*cells, strict=True))
    if not cells & flags:
        assert not hint.mines_on_the_way | hint.safe_on_the_way
    return rule_of(hint)


@settings(max_examples=200)
@given(small_games)
def test_no_hint_is_wrong_whatever_the_flags(board):
    assert check_hint(board)


def test_every_kind_of_hint_is_borne_out_by_brute_force():
    rng = Random(1)

    kinds = {check_hint(scattered(size, rng)) for size in SMALL * 300}

    assert kinds >= {*EASY, Rule.BROKEN_NUMBER, Rule.BROKEN_TOTAL, Guess}


def test_a_trial_comes_last():
    rng, trials = Random(2), 0
    for size in SMALL * 150:
        position = replace(scattered(size, rng), flags=0).position
        hint = hint_for(position, Budget())
        if not isinstance(hint, Guess) and rule_of(hint) not in EASY:
            trials += 1
            assert hint_for(position, Budget(0)) is None
            check_proof(hint, position)
    assert trials > 10


def test_a_trial_holds_wherever_the_budget_cuts_its_search_short():
    position = position_of("1#2# 2##1 ##2#", mines=3)
    counting, whole = Budget(), Budget()
    odds_of(position, counting)
    hint_for(position, whole)

    for limit in range(counting.spent, whole.spent, 20):
        check_proof(hint_for(position, Budget(limit)), position)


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
            assert stray_flags or rule_of(hint) in (Rule.ONE_NUMBER, Rule.TWO_NUMBERS)
            for cell in named(hint.cells, board):
                with suppress(IllegalMove):  # An earlier cell's flood may have opened it.
                    board = board.after((flag if hint.are_mines else open_)(*cell), confirmed=True)
            assert board.cleared > before.cleared or board.flags & ~before.flags & board.mines

        assert board.status is Status.WON


@given(small_games, st.data())
def test_a_hint_near_any_cell_is_sound_and_is_given_again_when_kept(board, data):
    position, grid = board.position, board.size.grid
    near = data.draw(st.sampled_from(list(grid.cells(grid.all))))

    hint, easiest = hint_for(position, Budget(), near=near), hint_for(position, Budget())

    assert type(hint) is type(easiest)
    if not isinstance(hint, Guess) and not position.is_untouched:
        check_proof(hint, position)
        assert hint_for(position, Budget(), about=hint.cells, near=near).cells == hint.cells
