"""Questions about half-played Intermediate boards, as a teacher might ask them."""

from contextlib import suppress
from random import Random

from webapp.course import links
from webapp.game.board import Board
from webapp.game.mines import flood, random_mines
from webapp.game.sizes import LEVELS
from webapp.puzzles.own_question import CannotAsk, puzzle_asking
from webapp.puzzles.puzzle import Ask
from webapp.solver.budget import Budget
from webapp.solver.clearing import left_undecided


def large_puzzle(ask, seed):
    rng, size = Random(seed), LEVELS["intermediate"]
    grid = size.grid
    while True:
        mines = random_mines(size, size.middle, rng)
        opened = flood(grid, mines, grid.only(size.middle), grid.all)
        if ask is Ask.SAFEST:
            stuck = left_undecided(grid, mines, grid.all & ~opened, Budget())
            if stuck.bit_count() < 40:
                continue
            opened = grid.all & ~stuck & ~mines
        position = Board(size, mines, opened).position
        beside = position.unopened & grid.spread(opened)
        cell = grid.first(grid.pick(beside if seed % 4 else position.unopened, 1, rng))
        with suppress(CannotAsk):
            return puzzle_asking(position, ask, cell, Budget())


def address_of(app, puzzle):
    with app.app_context():
        return f"learn/puzzles/{links.puzzle_token(links.dealt_now(puzzle, 0))}"
