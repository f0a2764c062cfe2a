"""Pupils who click blindly, beside one who is slow and faultless."""

from dataclasses import asdict, replace
from types import SimpleNamespace

from webapp.classroom.boards.opening import opening_of
from webapp.classroom.kinds.race.game import result_of
from webapp.classroom.kinds.race.kind import Race
from webapp.classroom.kinds.race.options import OnMine, RaceOptions, RankBy
from webapp.classroom.rounds.activity import Activity
from webapp.classroom.rounds.results import RoundLine, ranked
from webapp.classroom.rounds.rules import Rules
from webapp.game.moves import Move, Verb
from webapp.solver.budget import Budget

_CLICKERS_A_ROUND = 10


def share_behind(size, on_mine, clickers, rng):
    """Of blind clickers who hit a mine, those behind a pupil who cleared a quarter with none."""
    options, outcomes = RaceOptions(size, on_mine, RankBy.CARE), []
    told = Race().describe(Rules("race", options=asdict(options)))
    round_ = SimpleNamespace(
        is_homework=False, is_ranked=True, rewards_finishing=told.rewards_finishing
    )
    while len(outcomes) < clickers:
        opening = opening_of(options.size, rng, Budget())
        opening = replace(opening, survives_mines=options.on_mine is OnMine.PENALTY)
        boards = [_a_quarter_cleared(opening, rng)]
        boards += [b for _ in range(_CLICKERS_A_ROUND) if (b := _clicked_blindly(opening, rng)).hit]
        lines = [
            RoundLine(seat, "", result_of(board, opening, options, seconds=1), Activity())
            for seat, board in enumerate(boards)
        ]
        careful, *blind = sorted(ranked(lines, round_), key=lambda line: line.pupil_id)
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
