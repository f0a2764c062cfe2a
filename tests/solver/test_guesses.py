from collections import defaultdict
from dataclasses import replace
from functools import cache
from random import Random

from tests.drawing import named, position_of
from tests.game.oracle import neighbours
from tests.solver.hard import stuck_games
from tests.solver.oracle import SMALL, layouts_fitting, scattered
from webapp.game.grid import Cell
from webapp.game.sizes import Size
from webapp.solver.budget import Budget
from webapp.solver.guesses import Guess, best_guess
from webapp.solver.hints import hint_for
from webapp.solver.odds import odds_of
from webapp.solver.verdicts import BadLuck, verdict_on


def guess_in(position, budget=None):
    return best_guess(position, odds_of(position, Budget()), budget or Budget())


def true_chances(position):
    """Each cell's chance of winning, by trying every order of opening the cells."""
    layouts = frozenset(map(frozenset, layouts_fitting(position)))

    @cache
    def wins(fitting, hidden):
        if len(fitting) == 1:
            return 1
        return max(wins_by(cell, fitting, hidden) for cell in hidden)

    def wins_by(cell, fitting, hidden):
        showing = defaultdict(set)
        for mines in fitting:
            if cell not in mines:
                showing[len(mines & neighbours(cell, position.size))].add(mines)
        return sum(wins(frozenset(alike), hidden - {cell}) for alike in showing.values())

    hidden = frozenset(named(position.unopened, position))
    return {cell: wins_by(cell, layouts, hidden) / len(layouts) for cell in hidden}


def test_an_ending_is_played_as_well_as_brute_force_plays_it():
    rng, guesses = Random(1), []
    for size in SMALL * 250:
        position = scattered(size, rng).position
        if position.unopened.bit_count() > 9 or odds_of(position, Budget()).safe:
            continue
        guess, truth = guess_in(position), true_chances(position)

        assert guess.chance_to_win == max(truth.values())
        for cell in named(guess.cell | guess.as_good, position):
            assert truth[cell] == guess.chance_to_win
        guesses.append(guess)

    assert len(guesses) > 100
    assert any(guess.twin for guess in guesses)
    assert not all(guess.is_safest for guess in guesses)


def test_the_coachs_guess_is_never_poor_whatever_the_flags():
    rng, riskier = Random(1), set()
    for size in [Size(5, 5, 7), Size(9, 9, 22), Size(16, 30, 99)] * 10:
        for board in stuck_games(size, rng):
            guess = hint_for(board.position, Budget())
            assert isinstance(guess, Guess)

            verdict = verdict_on(replace(board, flags=0).position, guess.cell, guess.cell, Budget())

            assert isinstance(verdict, BadLuck)
            assert guess.is_safest == (verdict.shown.cell == guess.cell)
            assert guess.is_safest != verdict.is_worth_more_risk
            if guess.risk > verdict.shown.risk + 0.05:
                riskier.add("ending" if guess.chance_to_win else "twin" if guess.twin else "ahead")

    assert riskier == {"ending", "twin", "ahead"}


def test_a_coin_toss_that_nothing_can_settle_is_taken_at_once():
    position = position_of("## 33 XX" + " ##" * 15, mines=8)

    guess = guess_in(position)

    assert named(guess.cell | guess.twin, position) == [(1, 1), (1, 2)]
    assert (guess.risk, guess.is_safest) == (0.5, False)


def test_a_cell_that_can_show_only_one_number_is_passed_over():
    position = position_of("#X" + "#" * 30, mines=8)

    assert named(guess_in(position).cell, position) != [(1, 1)]


def test_with_no_steps_to_spare_the_guess_is_the_safest_cell():
    position = position_of("1### #### #### ####", mines=3)

    guess = guess_in(position, Budget(0))

    assert (guess.risk, guess.is_safest, guess.chance_to_win) == (2 / 12, True, None)


def test_a_guess_is_not_called_poor_without_the_steps_to_weigh_it():
    position, odds_cost = position_of("#1#####", mines=2), Budget()
    odds_of(position, odds_cost)
    cell = position.size.grid.only(Cell(1, 1))

    assert verdict_on(position, cell, cell, Budget(odds_cost.spent)) is None
