"""A finished game, judged move by move."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from webapp.game.board import Board
from webapp.game.grid import Cell, Cells
from webapp.game.log import Log, Turn
from webapp.game.notation import address_of
from webapp.game.position import FLAG
from webapp.game.score import Score, score_of
from webapp.play.cells import Drawing, draw, marks_of
from webapp.play.coach import MINE, SAFE, Advice, marks_for
from webapp.play.effort import run_solver
from webapp.play.judging import judge_all
from webapp.puzzles.asking import is_small_enough, part_to_ask
from webapp.solver.budget import LIMIT
from webapp.solver.judging import Judgement, appraise
from webapp.solver.proofs import Proof
from webapp.solver.skills import Skill
from webapp.solver.verdicts import PoorGuess, verdict_on
from webapp.study.tokens import signed_position
from webapp.words.coach import Explanation
from webapp.words.language import _
from webapp.words.review import appraisal_words, judgement_name, summary, what_happened

_STEPS_FOR_A_GAME = 3 * LIMIT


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
    coach: Explanation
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
    def mattered(self) -> list[JudgedMove]:
        """The moves that need mending or hit a mine."""
        return [move for move in self.judged if move.needs_mending or move.hit]


def review_of(board: Board, log: Log, given: Cells, seconds: float, number: int | None) -> Review:
    """Return a finished game's review, showing move `number` or else the first that mattered.

    `given` is the cells that were open before the player's first move.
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
        number = (to_mend or review.mattered or judged[-1:])[0].number
    return review._replace(moment=_moment(turns[number - 1], judged[number - 1]))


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


def _moment(turn: Turn, move: JudgedMove) -> MoveInDetail:
    appraisal = run_solver(partial(appraise, turn.before, turn.risked))
    position, certain, reason, skill = appraisal
    grid = position.size.grid
    hints = dict.fromkeys(grid.cells(certain.safe), SAFE)
    hints |= dict.fromkeys(grid.cells(certain.mines & ~position.showing(FLAG)), MINE)
    if reason:
        hints |= marks_for(reason if isinstance(reason, Proof) else reason.shown, grid)
    words = appraisal_words(appraisal, turn)
    drawing = draw(position, marks_of(Advice(words, hints), last=move.cell, focus=move.cell))
    part = None if is_small_enough(position) else part_to_ask(turn.before, move.cell)
    asked_at = signed_position(part) | {"part": 1} if part else signed_position(position)
    return MoveInDetail(
        move, what_happened(turn), drawing, words, skill, address_of(position), asked_at
    )
