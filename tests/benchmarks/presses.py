"""The presses of a player with the usual habits, who flags mines and chords whenever she can."""

from random import Random
from statistics import mean

from tests.benchmarks.figures import Figure
from webapp.game.batch import Attempt, play_batch
from webapp.game.board import Board, Status
from webapp.game.moves import Tool, pressed
from webapp.game.position import FLAG, HIDDEN, NUMBERS
from webapp.game.sizes import LEVELS
from webapp.solo.game import Game
from webapp.solver.budget import Budget
from webapp.solver.dealer import Deal, lay_mines
from webapp.solver.odds import odds_of

BUDGETS = {"intermediate": (90, 3), "expert": (None, None)}


def measure(boards=200):
    for level, (most_presses, most_changes) in BUDGETS.items():
        presses, changes = means(level, boards)
        game, detail = f"an {level.title()} game", f"mean of {boards} no-guess boards"
        yield Figure(f"Presses in {game}, the tools' included", presses, "", most_presses, detail)
        yield Figure(f"Changes of tool in {game}", changes, "", most_changes, detail)


def means(level, boards):
    games = [_counts(LEVELS[level], Random(seed)) for seed in range(boards)]
    return tuple(map(mean, zip(*games, strict=True)))


def next_press(position):
    """Return a cell and the tool that it needs, if any, from what the board shows."""
    grid, hidden, flags = position.size.grid, position.showing(HIDDEN), position.showing(FLAG)
    if position.is_untouched:
        return position.size.middle, Tool.OPEN
    numbers = list(grid.cells(position.showing(NUMBERS) & grid.spread(hidden)))
    for counted in (flags, flags | hidden):  # First a chord, and then a number's mines.
        for cell in numbers:
            if (grid.around(grid.spot(cell)) & counted).bit_count() == int(position.glyph(cell)):
                return cell, None
    odds = odds_of(position, Budget())
    found = grid.first((odds.safe | odds.mines) & hidden)  # She takes a mine as readily.
    return found, Tool.FLAG if grid.only(found) & odds.mines else Tool.OPEN


def _counts(size, rng):
    mines, _deal = lay_mines(size, size.middle, Deal.NO_GUESS, rng, Budget())
    board, tool, moves, changes = Board(size, mines), Tool.OPEN, 0, 0
    while not board.is_over:
        cell, needed = next_press(board.position)
        moves, changes, tool = moves + 1, changes + (needed not in (None, tool)), needed or tool
        attempt = Attempt(pressed(cell, board.glyph(cell), tool))
        batch = play_batch(board, [attempt], numbers_flag=Game.numbers_flag)
        assert not batch.illegal
        board = batch.board
    assert board.status is Status.WON
    return moves + changes, changes
