"""What the history keeps of a game that has just ended."""

from contextlib import suppress
from datetime import date
from functools import partial

from webapp.board_page.judgements import judge_all
from webapp.game.board import Board, Status
from webapp.game.log import Log
from webapp.solo.game import Game, Origin
from webapp.solo.history import Cause, PastGame
from webapp.solver.budget import LIMIT
from webapp.solver.dealer import Deal
from webapp.solver.judging import Judgement, appraise
from webapp.solver.skills import Skill
from webapp.solver.verdicts import BadLuck, Mistake, NeedlessRisk, PoorGuess
from webapp.web.solver_queue import Busy, run_solver
from webapp.words.labels import whole_tenths

_CAUSES: dict[type, Cause] = {
    Mistake: Cause.MISTAKE,
    NeedlessRisk: Cause.NEEDLESS_RISK,
    PoorGuess: Cause.POOR_GUESS,
    BadLuck: Cause.BAD_LUCK,
}


def past_game(game_id: str, game: Game, log: Log, day: date) -> PastGame:
    """Return the game as the history has it. A busy solver costs it the judging, never its move."""
    board = game.board
    past = PastGame(
        game_id,
        day,
        board.size,
        whole_tenths(game.clock.banked),
        proven=0,
        judged=0,
        is_won=board.status is Status.WON,
        no_guess=game.deal is Deal.NO_GUESS,
        practice=game.practice,
        is_daily=game.day is not None,
        is_shared=game.origin is Origin.SHARED,
    )
    with suppress(Busy):
        if not past.is_won:
            cause, skill = _why_lost(board)
            past = past._replace(cause=cause, skill=skill)
        moves = judge_all(((turn.before, turn.risked) for turn in log.turns(board)), LIMIT)
        judged = len(moves) - moves.count(Judgement.UNKNOWN)
        past = past._replace(proven=moves.count(Judgement.PROVEN), judged=judged)
    return past


def _why_lost(board: Board) -> tuple[Cause, Skill | None]:
    """Return why the last move hit a mine, and the skill that would have avoided it."""
    appraisal = run_solver(partial(appraise, board.taken_back(), board.just_risked))
    cause = _CAUSES.get(type(appraisal.reason), Cause.NONE)
    return cause, None if cause in (Cause.NONE, Cause.BAD_LUCK) else appraisal.skill
