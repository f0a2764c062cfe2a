"""Pupils who click blindly, beside one who is slow and faultless."""

from dataclasses import asdict, replace

from webapp.classroom.kinds.race.kind import Race
from webapp.classroom.kinds.race.board import deal_opening, result_of
from webapp.classroom.kinds.race.options import RaceOptions, RankBy
from webapp.classroom.rounds.activity import Activity
from webapp.classroom.rounds.results import RoundLine, ranked
from webapp.classroom.rounds.rules import Rules
from webapp.game.moves import Move, Verb
from webapp.solver.budget import Budget

_CLICKERS_A_ROUND = 10


def share_behind(size, on_mine, clickers, rng):
    """Of blind clickers who hit a mine, those behind a pupil who cleared a quarter with none."""
    options, outcomes = RaceOptions(size, on_mine, RankBy.CARE), []
    rules = Rules(Race(), options=asdict(options))
    while len(outcomes) < clickers:
        opening = deal_opening(options, rng, Budget())
        boards = [_a_quarter_cleared(opening, rng)]
        boards += [b for _ in range(_CLICKERS_A_ROUND) if (b := _clicked_blindly(opening, rng)).hit]
        lines = [
            RoundLine(seat, "", result_of(board, opening, options, seconds=1), Activity())
            for seat, board in enumerate(boards)
        ]
        careful, *blind = sorted(ranked(lines, rules), key=lambda line: line.pupil_id)
        outcomes += [line.rank > careful.rank and line.points < careful.points for line in blind]
    return sum(outcomes) / len(outcomes)


def _a_quarter_cleared(board, rng):
    grid = board.size.grid
    left = grid.all & ~board.mines & ~board.opened
    return replace(board, opened=board.opened | grid.pick(left, -(-left.bit_count() // 4), rng))


def _clicked_blindly(board, rng):
    grid = board.size.grid
    while not board.is_over:
        board = board.after(
            Move(Verb.OPEN, grid.first(grid.pick(grid.all & ~board.opened, 1, rng)))
        )
    return board
