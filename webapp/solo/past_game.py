"""What the history keeps of a game: how it ended, and the skills that it showed."""

from contextlib import suppress
from dataclasses import replace
from datetime import date
from functools import partial

from webapp.board_page.judgements import judge_all
from webapp.game.board import Board, Status
from webapp.game.log import Log
from webapp.solo.game import Game, Origin
from webapp.solo.history import Cause, History, PastGame
from webapp.solo.records import counts
from webapp.solo.sure_moves import runs_after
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


def is_news(before: Game, after: Game) -> bool:
    """Return whether a press gives the history something to keep."""
    return _ends(before, after) or _ends_unaided_play(before, after)


def history_after(
    history: History, game_id: str, before: Game, after: Game, log: Log, day: date
) -> History:
    """Return the history after such a press. A busy solver costs the judging, never the move."""
    turns, judgements = log.turns(after.board), []
    with suppress(Busy):
        judgements = judge_all(((turn.before, turn.risked) for turn in turns), LIMIT)
        if _ends_unaided_play(before, after):
            runs = runs_after(history.runs, zip(turns, judgements, strict=True))
            history = replace(history, runs=runs)
    if _ends(before, after):
        return history.with_game(_past_game(game_id, after, judgements, day))
    return history


def _ends(before: Game, after: Game) -> bool:
    return after.board.is_over and not before.board.is_over


def _ends_unaided_play(before: Game, after: Game) -> bool:
    """Return whether the moves so far count towards skills, which is so at one press of a game."""
    was_unaided = counts(before) and not before.practice and not before.board.is_over
    return was_unaided and (after.practice or after.board.is_over)


def _past_game(game_id: str, game: Game, moves: list[Judgement], day: date) -> PastGame:
    board = game.board
    past = PastGame(
        game_id,
        day,
        board.size,
        whole_tenths(game.clock.banked),
        proven=moves.count(Judgement.PROVEN),
        judged=len(moves) - moves.count(Judgement.UNKNOWN),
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
    return past


def _why_lost(board: Board) -> tuple[Cause, Skill | None]:
    """Return why the last move hit a mine, and the skill that would have avoided it."""
    appraisal = run_solver(partial(appraise, board.taken_back(), board.just_risked))
    cause = _CAUSES.get(type(appraisal.reason), Cause.NONE)
    return cause, None if cause in (Cause.NONE, Cause.BAD_LUCK) else appraisal.skill
