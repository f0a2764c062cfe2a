"""Whole Expert games, won by following the coach and by opening the safest cell.

Both play the same boards. Times are CPU times.
"""

from dataclasses import replace
from math import sqrt
from random import Random
from statistics import fmean, median, quantiles, stdev
from time import process_time

from tests.benchmarks.figures import Figure
from webapp.game.board import Board, Status
from webapp.game.grid import Cell
from webapp.game.mines import flood, random_mines
from webapp.game.sizes import LEVELS
from webapp.solver.budget import Budget
from webapp.solver.guesses import best_guess, safest_guess
from webapp.solver.odds import odds_of
from webapp.solver.skills import Skill, decided_by

BOARDS = 20_000
EXPERT, FIRST = LEVELS["expert"], Cell(4, 4)


def measure():
    return figures([contest(seed) for seed in range(BOARDS)])


def figures(contests):
    coach, safest, times = zip(*contests, strict=True)
    lost = [not won for won in coach]
    gains = [ours - theirs for ours, theirs in zip(coach, safest, strict=True)]
    detail = (
        f"of {len(coach):,} boards, the coach wins {percent(coach)}% and the safest cell "
        f"{percent(safest)}%: {percent(gains)} points more, with 95% confidence"
    )
    name = "Expert games lost by following the coach"
    yield Figure(name, 100 * fmean(lost), "%", 100 * (1 - fmean(safest)) - 3, detail)
    times = [took for game in times for took in game]
    name = "Choosing a guess on an Expert board, at the 95th percentile"
    detail = (
        f"of {len(times):,}; the median is {median(times):.0f} ms, the worst {max(times):.0f} ms"
    )
    yield Figure(name, quantiles(times, n=20)[-1], "ms", 100, detail)


def percent(results):
    margin = 1.96 * stdev(results) / sqrt(len(results))
    return f"{100 * fmean(results):.2f} ± {100 * margin:.2f}"


def contest(seed):
    """Return whether the coach wins a board, whether the safest cell does, and the times."""
    times = []

    def coach(position):
        start, budget = process_time(), Budget()
        guess = best_guess(position, odds_of(position, budget), budget)
        times.append(1000 * (process_time() - start))
        return guess

    def safest(position):
        return safest_guess(odds_of(position, Budget()), EXPERT.grid)

    mines = random_mines(EXPERT, FIRST, Random(seed))
    board = played_until_stuck(Board.opened_at(FIRST, EXPERT, mines))
    return wins(board, coach), wins(board, safest), times


def wins(board, choose):
    while not board.is_over:
        board = played_until_stuck(opening(choose(board.position).cell, board))
    return board.status is Status.WON


def played_until_stuck(board):
    """Open every certain cell. The dealer's rules find most of them, far faster than the odds."""
    while not board.is_over:
        board = opening(decided_by(Skill.PAIRS, board) & ~board.mines, board)
        if board.is_over or not (safe := odds_of(board.position, Budget()).safe):
            break
        board = opening(safe, board)
    return board


def opening(cells, board):
    grid = board.size.grid
    return replace(board, opened=board.opened | flood(grid, board.mines, cells, grid.all))
