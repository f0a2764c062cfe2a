"""A finished game, judged move by move."""

from collections.abc import Sequence
from functools import partial
from itertools import groupby
from math import ceil
from operator import attrgetter
from typing import NamedTuple

from webapp.board_page.advice import MINE, SAFE, Advice, marks_for
from webapp.board_page.cells import Drawing, draw, marks_of
from webapp.board_page.judgements import judge_all
from webapp.board_page.pins import FRAME, pointed
from webapp.game.board import Board
from webapp.game.grid import Cell, Cells
from webapp.game.log import Log, Turn
from webapp.game.notation import address_of
from webapp.game.position import FLAG
from webapp.game.score import Score, score_of
from webapp.puzzle_page.links import question_token, signed_position
from webapp.puzzles.own_question import is_small_enough, part_to_ask
from webapp.puzzles.replays import replay_of
from webapp.solver.budget import LIMIT
from webapp.solver.judging import Appraisal, Judgement, appraise
from webapp.solver.proofs import Proof
from webapp.solver.skills import Skill
from webapp.solver.verdicts import PoorGuess, verdict_on
from webapp.web.solver_queue import run_solver
from webapp.words.hints import Explanation
from webapp.words.language import _
from webapp.words.review import appraisal_words, judgement_name, summary, what_happened

_STEPS_FOR_A_GAME = 3 * LIMIT
_STRETCHES = 20  # About as many as the strip is cut into, however long the game.


class JudgedMove(NamedTuple):
    number: int
    cell: Cell
    judgement: Judgement
    hit: bool
    taken_back: bool
    is_poor_guess: bool  # It was forced, but a clearly safer cell was on offer.

    @property
    def needs_mending(self) -> bool:
        return self.judgement.is_avoidable or self.is_poor_guess

    @property
    def mattered(self) -> bool:
        return self.needs_mending or self.hit

    @property
    def name(self) -> str:
        return _("Poor guess") if self.is_poor_guess else judgement_name(self.judgement)

    @property
    def look(self) -> str:
        return "poor" if self.is_poor_guess else self.judgement


class MoveInDetail(NamedTuple):
    """One move, with the position before it."""

    move: JudgedMove
    happened: str
    drawing: Drawing
    coach: Explanation | None  # None while the answer is held back.
    replay: str  # The token of the question that plays it again, if it could have been better.
    replays_a_part: bool  # The whole board is too large for a question.
    skill: Skill | None
    analysed_at: dict[str, object]  # The query that takes it to the analyser.
    asked_at: dict[str, object]  # The one that makes a question of it.


class Review(NamedTuple):
    summary: str
    unrecorded: str  # Says which moves cannot be reviewed, if any.
    seconds: float
    score: Score
    clicks: int | None
    judged: Sequence[JudgedMove]
    moment: MoveInDetail | None
    last_position: Drawing | None  # If there is no moment to show.

    @property
    def next_to_mend(self) -> JudgedMove | None:
        """The first move after the one on show that needs mending."""
        later = self.judged[self.moment.move.number :] if self.moment else []
        return next((move for move in later if move.needs_mending), None)

    @property
    def strip(self) -> list[list[JudgedMove]]:
        """The moves in stretches. In a long game, like moves that did not matter share one."""
        length, stretches = ceil(len(self.judged) / _STRETCHES), []
        for (mattered, _look), alike in groupby(self.judged, attrgetter("mattered", "look")):
            moves, step = list(alike), 1 if mattered else length
            stretches += [moves[start : start + step] for start in range(0, len(moves), step)]
        return stretches


def review_of(
    board: Board, log: Log, given: Cells, seconds: float, number: int | None, *, tells: bool
) -> Review:
    """Return a finished game's review, showing move `number` or else the first that mattered.

    `given` is the cells that were open before the player's first move. Unless it `tells`, the
    review holds back the answer to a move that can be played again.
    """
    turns, judged = _judged(board, log)
    is_whole = log.start == given and (bool(turns) or board.opened == given)
    unrecorded = ""
    if not is_whole and turns:
        unrecorded = _(
            "The start of this game was not recorded, so only its later moves are reviewed."
        )
    elif not is_whole:
        unrecorded = _("This game's moves were not recorded, so they cannot be reviewed.")
    poor = sum(move.is_poor_guess for move in judged)
    review = Review(
        summary((move.judgement for move in judged), poor, is_whole=is_whole),
        unrecorded,
        seconds,
        score_of(board, seconds),
        log.clicks if is_whole else None,
        judged,
        None,
        None,
    )
    if not judged:
        return review._replace(last_position=draw(board.revealed(), {}))
    if number is None or not 1 <= number <= len(judged):
        to_mend = [move for move in judged if move.needs_mending]
        number = (to_mend or [move for move in judged if move.hit] or judged[-1:])[0].number
    return review._replace(moment=_moment(turns[number - 1], judged[number - 1], tells))


def _judged(board: Board, log: Log) -> tuple[list[Turn], list[JudgedMove]]:
    turns = log.turns(board)
    judgements = judge_all(((turn.before, turn.risked) for turn in turns), _STEPS_FOR_A_GAME)
    return turns, [
        JudgedMove(
            number,
            turn.move.cell,
            judgement,
            bool(turn.hit),
            turn.taken_back,
            judgement is Judgement.FORCED and _is_poor(turn),
        )
        for number, (turn, judgement) in enumerate(zip(turns, judgements, strict=True), start=1)
    ]


def _is_poor(guess: Turn) -> bool:
    verdict = run_solver(partial(verdict_on, guess.before.position, guess.risked, guess.risked))
    return isinstance(verdict, PoorGuess)


def _moment(turn: Turn, move: JudgedMove, tells: bool) -> MoveInDetail:
    appraisal = run_solver(partial(appraise, turn.before, turn.risked))
    position, replay = appraisal.position, None
    if move.judgement.is_avoidable:
        replay = run_solver(partial(replay_of, turn, appraisal))
    words, advice = None, Advice()
    if tells or not replay:
        words = appraisal_words(appraisal, turn)
        advice = Advice(words, _hints(appraisal, turn, move))
    is_too_large = not is_small_enough(position)
    part = part_to_ask(turn.before, move.cell) if is_too_large else None
    return MoveInDetail(
        move,
        pointed(what_happened(turn), {move.cell: FRAME}),
        draw(position, marks_of(advice, last=move.cell, focus=move.cell)),
        words,
        question_token(replay) if replay else "",
        is_too_large,
        appraisal.skill,
        address_of(position),
        signed_position(part) | {"part": 1} if part else signed_position(position),
    )


def _hints(appraisal: Appraisal, turn: Turn, move: JudgedMove) -> dict[Cell, str]:
    """Return the marks for a move's reason, and for all that was certain if it needs mending.

    A sound move shows no more than its own, which would give away the answer to a later one.
    """
    position, certain, reason, _skill = appraisal
    grid = position.size.grid
    shown = grid.all if move.needs_mending else turn.risked
    hints = dict.fromkeys(grid.cells(certain.safe & shown), SAFE)
    hints |= dict.fromkeys(grid.cells(certain.mines & shown & ~position.showing(FLAG)), MINE)
    if reason:
        hints |= marks_for(reason if isinstance(reason, Proof) else reason.shown, grid)
    return hints
