"""Cut-outs of real games, checked by a solver that sees nothing else."""

from dataclasses import replace
from random import Random

import pytest

from tests.puzzles.judge import answer_to, risks_in
from webapp.game.board import Board
from webapp.game.mines import flood
from webapp.game.sizes import LEVELS
from webapp.puzzles.cutouts import cut_out
from webapp.puzzles.packing import pack_puzzle, unpack_puzzle
from webapp.puzzles.solution import solution_of
from webapp.solver.budget import Budget
from webapp.solver.dealer import no_guess_mines
from webapp.solver.skills import Skill, decided_by


@pytest.mark.parametrize("level", ["beginner", "intermediate", "expert"])
@pytest.mark.parametrize("seed", range(3))
def test_a_cut_out_needs_nothing_beyond_its_edges(level, seed):
    rng, size = Random(seed), LEVELS[level]
    grid, mines = size.grid, no_guess_mines(size, size.middle, rng, Budget(10**7))
    board = Board.opened_at(size.middle, size, mines)
    for _ in range(6):
        if board.is_over or not (decided := decided_by(Skill.PAIRS, board)):
            break
        edge = decided & grid.spread(board.opened)
        cell = grid.first(grid.pick(edge, 1, rng))
        if found := cut_out(board, cell, Skill.PAIRS):
            puzzle = unpack_puzzle(pack_puzzle(found.puzzle))
            position, answer = puzzle.position, answer_to(puzzle.position, puzzle.ask)
            assert answer == set(position.size.grid.cells(puzzle.answer))
            assert found.frame.place_of(cell) in answer
            assert (puzzle.ask == "mines") == bool(grid.only(cell) & mines)
            flags = position.size.grid.cells(position.showing("F"))
            assert all(risks_in(position)[flag] == pytest.approx(1) for flag in flags)
            assert solution_of(puzzle)
        else:  # Its proof runs further than any cut-out does.
            assert not grid.only(cell) & decided_by(Skill.MINES, board)
        opened = flood(grid, mines, decided & ~mines, grid.all)
        board = replace(board, opened=board.opened | opened)
