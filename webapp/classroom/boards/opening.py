"""The no-guess board that a round starts from, already opened in the middle."""

from collections.abc import Mapping
from dataclasses import replace
from functools import partial
from random import Random, SystemRandom
from typing import Any

from webapp.classroom.rounds.kind import CannotDeal
from webapp.game.board import Board
from webapp.game.packing import pack_board
from webapp.game.sizes import LEVELS, Size
from webapp.solver.budget import Budget, OutOfBudget
from webapp.solver.dealer import no_guess_mines
from webapp.web.solver_queue import run_solver
from webapp.words.language import _


def size_in(options: Mapping[str, Any]) -> Size:
    return Size(**options["size"]) if "size" in options else LEVELS["beginner"]


def deal_opening(size: Size, *, survives_mines: bool) -> bytes:
    """Return a round's material, or raise `CannotDeal`."""
    if not (opening := run_solver(partial(opening_of, size, SystemRandom()))):
        reason = _(
            "That board makes no race: it is too crowded to play without guessing, or so "
            "empty that the opening clears it. Try a mine in about one cell out of six."
        )
        raise CannotDeal("mines", reason)
    return pack_board(replace(opening, survives_mines=survives_mines))


def percent_cleared(board: Board, opening: Board) -> int:
    """Return the share that is cleared of what the opening left to do."""
    return 100 * (board.cleared - opening.cleared) // (board.size.safe_cells - opening.cleared)


def opening_of(size: Size, rng: Random, budget: Budget) -> Board | None:
    """Return None if the size is too crowded to deal, or so empty that the opening clears it."""
    try:
        while True:
            mines = no_guess_mines(size, size.middle, rng, budget)
            if not (board := Board.opened_at(size.middle, size, mines)).is_over:
                return board
            budget.spend(2_000)
    except OutOfBudget:
        return None
