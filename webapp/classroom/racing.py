"""A race's dealings with the database: handing out a board, and judging and keeping a press."""

from dataclasses import replace
from sqlite3 import Connection
from typing import NamedTuple

from webapp.classroom import limits
from webapp.classroom.race import Mirror, Race, result_of
from webapp.classroom.room import Pupil, Round
from webapp.classroom.standings import Result
from webapp.classroom.store import races, results, slips
from webapp.classroom.work import Work
from webapp.game.batch import Outcome
from webapp.play.effort import Busy
from webapp.play.judging import judge_all
from webapp.play.notice import Notice
from webapp.play.playing import play_press
from webapp.play.press import Press
from webapp.solver.budget import LIMIT


class Judged(NamedTuple):
    """A press that has been played, and is ready to be kept."""

    race: Race
    notice: Notice
    result: Result
    work: Work
    slips: list[Outcome]  # The risks that were not needed.


def deal(db: Connection, round_: Round, pupil: Pupil) -> Result:
    """Pupils who joined one after another, as neighbours tend to, get different mirrors."""
    mirror = Mirror.for_seat(results.count(db, round_))
    races.add(db, round_, pupil, Race(mirror.board(round_.opening), mirror))
    return result_of(round_.opening, round_, 0)


def judged(race: Race, press: Press, work: Work, round_: Round, now: float) -> Judged:
    played = play_press(race, press)
    board, hint = played.game.board, played.game.switches.hint
    opens = [outcome for outcome in played.outcomes if outcome.after.just_opened]
    moves = [(outcome.before, outcome.after.just_risked) for outcome in opens]
    try:
        judgements = judge_all(moves, LIMIT)
    except Busy:  # A move never fails for want of a judgement.
        judgements = judge_all(moves, 0)
    log = race.log.after(played.outcomes, board).pack(board.size.grid)
    took_hint = hint is not None and hint != race.switches.hint
    return Judged(
        replace(played.game, packed_log=log),
        played.notice,
        result_of(board, round_, work.seconds_gone(round_, now)),
        work.after_press(judgements, took_hint, round_.seconds_gone(now)),
        [one for one, judgement in zip(opens, judgements, strict=True) if judgement.is_avoidable],
    )


def keep(db: Connection, round_: Round, pupil: Pupil, read: Race, press: Judged) -> None:
    """Raise `Overtaken` if the race is no longer as it was `read`."""
    races.keep(db, round_, pupil, press.race, replacing=read.revision)
    for _move, before, after in press.slips:
        if slips.count(db, round_, pupil) < limits.MOST_SLIPS:
            grid, risked = before.size.grid, after.just_risked
            cell = grid.first(read.mirror.cells(risked & before.mines or risked, grid))
            slips.add(db, round_, pupil, cell, read.mirror.board(before))
