"""The solver beside Tatham's Mines and ms-toollib, and on the worst positions known.

Times are CPU times, and the two sides of a ratio take turns, so a busy machine slows both.
"""

import shutil
import subprocess
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import replace
from functools import partial
from itertools import islice, product
from operator import truediv
from random import Random
from statistics import median, quantiles
from time import process_time

import ms_toollib

from tests.benchmarks.figures import Figure, ratio
from tests.game.oracle import cells_of
from tests.solver.hard import chains, lattice, stuck_games
from webapp.game.board import Board
from webapp.game.grid import Cell, Cells
from webapp.game.mines import flood, random_mines
from webapp.game.position import BLANK, HIDDEN, Position
from webapp.game.sizes import LEVELS, Size
from webapp.puzzles.dealer import deal_puzzle
from webapp.solver.budget import Budget, OutOfBudget
from webapp.solver.dealer import Deal, lay_mines, no_guess_mines
from webapp.solver.guesses import safest_guess
from webapp.solver.hints import hint_for
from webapp.solver.odds import odds_of
from webapp.solver.skills import Skill
from webapp.solver.verdicts import verdict_on

EXPERT = LEVELS["expert"]
TURNS = 5


def measure() -> Iterator[Figure]:
    yield dealing()
    yield odds()
    yield slowest_call()
    yield dealing_a_chance()


def dealing() -> Figure:
    name = "Dealing an Expert board that needs no guess, against Simon Tatham's Mines"
    expert = ratio(name, *dealing_times(EXPERT, boards_a_turn=81), budget=0.5)
    crowded = truediv(*dealing_times(Size(16, 30, 170), boards_a_turn=15))
    largest = truediv(*dealing_times(Size(50, 50, 500), boards_a_turn=11))
    others = f"{crowded:.2f}× with 170 mines, and {largest:.2f}× for 50×50 with 500"
    return expert._replace(detail=f"{expert.detail}; {others}")


def dealing_times(size: Size, boards_a_turn: int) -> tuple[float, float]:
    """Return our median time and Tatham's."""
    rng, cells = Random(1), cells_of(size)
    ours, theirs = [], []
    for turn in range(TURNS):
        theirs += tathams_times(size, boards_a_turn, seed=turn)
        # Like Tatham's, each board starts from a random cell.
        for first in rng.choices(cells, k=boards_a_turn):
            ours.append(time_of(partial(no_guess_mines, size, first, rng, Budget())))
    return median(ours), median(theirs)


def tathams_times(size: Size, boards: int, seed: int) -> list[float]:
    program = shutil.which("sgt-mines") or shutil.which("sgt-mines", path="/usr/games")
    if not program:
        raise FileNotFoundError("The benchmark needs sgt-mines: apt install sgt-puzzles")
    game = f"{size.columns}x{size.rows}n{size.mines}#{seed}"
    command = [program, "--generate", str(boards), "--time-generation", game]
    lines = subprocess.check_output(command, text=True).splitlines()
    return [1000 * float(line.split()[2]) for line in lines]


def odds() -> Figure:
    ours, theirs = [], []
    for position in played_positions(games=40):
        codes = {HIDDEN: 10, BLANK: 0}
        view = [[int(codes.get(glyph, glyph)) for glyph in row] for row in position.rows]
        ours.append(time_of(partial(odds_of, position, Budget())))
        theirs.append(time_of(partial(ms_toollib.cal_probability_onboard, view, EXPERT.mines)))
    name = "Working out the odds on an Expert board, against ms-toollib"
    typical = ratio(name, median(ours), median(theirs), budget=1.5)
    slow = quantiles(ours, n=100)[98] / quantiles(theirs, n=100)[98]
    return typical._replace(detail=f"{typical.detail}; {slow:.2f}× at the 99th percentile")


def played_positions(games: int) -> Iterator[Position]:
    """What a player sees who opens all the safe cells, or else the safest, and never flags."""
    rng, grid, first = Random(1), EXPERT.grid, Cell(4, 4)
    for _ in range(games):
        board = Board.opened_at(first, EXPERT, random_mines(EXPERT, first, rng))
        while not board.is_over:
            yield board.position
            known = odds_of(board.position, Budget())
            chosen = known.safe or safest_guess(known, grid).cell
            board = replace(board, opened=board.opened | flood(grid, board.mines, chosen, grid.all))


def dealing_a_chance() -> Figure:
    rng = Random(1)
    times = [time_of(partial(deal_puzzle, Skill.CHANCE, rng, Budget())) for _ in range(500)]
    name = "Dealing a puzzle about a chance, at the 95th percentile"
    detail = f"the median is {median(times):.0f} ms"
    return Figure(name, quantiles(times, n=20)[-1], "ms", 100, detail)


def slowest_call() -> Figure:
    slowest = {name: max(map(time_of, calls)) for name, calls in hard_calls().items()}
    detail = ", ".join(f"{name} {took:.0f} ms" for name, took in slowest.items())
    return Figure("The solver's slowest answer", max(slowest.values()), "ms", 500, detail)


def hard_calls() -> dict[str, list[Callable[[], object]]]:
    rng = Random(1)
    boards = [lattice(49), chains(50)]
    for mines, opened in product((30, 500, 800, 1250), (250, 500, 750, 1500, 2400)):
        size = Size(50, 50, mines)
        laid, seen = (size.grid.pick(size.grid.all, count, rng) for count in (mines, opened))
        boards.append(Board(size, laid, opened=seen & ~laid))
    flagged = [replace(board, flags=board.mines) for board in boards]
    hits = [board.size.grid.pick(board.mines, 1, rng) for board in boards]
    crowded = [Size(5, 5, 17), Size(50, 2, 31), Size(50, 50, 1000), Size(50, 50, 2495)]
    stuck = [b for m in (550, 800, 2000) for b in islice(stuck_games(Size(50, 50, m), rng), 25)]
    return {
        "odds": [on_a_budget(odds_of, board.position) for board in boards],
        "hint": [on_a_budget(hint_for, board.position) for board in boards + flagged],
        "guess": [on_a_budget(hint_for, board.position) for board in stuck],
        "hint about one cell": [
            on_a_budget(partial(hint_for, about=hit), board.position)
            for board, hit in zip(boards, hits, strict=True)
        ],
        "verdict": [
            on_a_budget(verdict_on, board.position, chord_around(hit, board), hit)
            for board, hit in zip(boards + flagged, hits * 2, strict=True)
        ],
        "deal": [on_a_budget(lay_mines, size, Cell(3, 2), Deal.NO_GUESS, rng) for size in crowded],
    }


def chord_around(hit: Cells, board: Board) -> Cells:
    """Several cells, so that the verdict has to count the layouts twice."""
    return board.size.grid.spread(hit) & ~board.opened & ~board.mines | hit


def on_a_budget(function: Callable[..., object], *arguments: object) -> Callable[[], None]:
    def call() -> None:
        with suppress(OutOfBudget):
            function(*arguments, Budget())

    return call


def time_of(call: Callable[[], object]) -> float:
    start = process_time()
    call()
    return 1000 * (process_time() - start)
