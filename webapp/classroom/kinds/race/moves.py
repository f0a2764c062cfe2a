"""A move in a race, from the posted form to the database."""

from dataclasses import replace
from sqlite3 import Connection
from typing import NamedTuple

from flask import request
from flask.typing import ResponseReturnValue

from webapp.classroom import limits
from webapp.classroom.db.connection import get_db, writing
from webapp.classroom.kinds.race import store
from webapp.classroom.kinds.race.board import RaceGame, result_of
from webapp.classroom.kinds.race.options import RaceOptions
from webapp.classroom.rounds.activity import Activity, MoveKind
from webapp.classroom.rounds.running import record
from webapp.classroom.rounds.seat import Entry, entry_for_press
from webapp.game.batch import Outcome
from webapp.game.moves import Objection
from webapp.game.packing import unpack_board
from webapp.play.browser import this_browser
from webapp.play.effort import Busy
from webapp.play.flags import is_a_save, play_save
from webapp.play.judging import judge_all
from webapp.play.notice import Notice
from webapp.play.page import back_to_board, press_on
from webapp.play.playing import play_press
from webapp.solver.budget import LIMIT
from webapp.solver.judging import Judgement
from webapp.web.errors import RequestRefused
from webapp.web.preferences import choose_here, chosen
from webapp.words.language import _

_REVISION = "revision"  # The name of a cookie, which all of a pupil's tabs send.


class JudgedPress(NamedTuple):
    """A press that has been played on a copy of the game, and is ready to be saved."""

    before: RaceGame
    after: RaceGame
    notice: Notice
    opens: list[tuple[Outcome, Judgement]]


def play(entry: Entry) -> ResponseReturnValue:
    # Every other pupil waits for the write lock, so the move is played and judged before it.
    press = _judged(entry, store.game_of(get_db(), entry.round, entry.pupil))
    with writing() as db:
        if not store.is_still_playing(db, entry.round, entry.pupil, press.before):
            # A flag, another tab's move or the round's end came in the meantime.
            entry = entry_for_press(entry.seat.code)
            press = _judged(entry, store.game_of(db, entry.round, entry.pupil))
        _save(db, entry, press)
    response = back_to_board(press.after, press.notice, **entry.query)
    if this_browser().is_graphical and not is_a_save():
        choose_here(_REVISION, str(press.after.revision), response)
    return response


def _if_overtaken(game: RaceGame) -> Objection | None:
    """Object to a save that was sent before the game's last press, which it could undo."""
    is_in_time = str(game.revision) in (request.form.get("drawn"), chosen(_REVISION))
    return None if is_in_time else Objection.CHANGED


def _judged(entry: Entry, game: RaceGame) -> JudgedPress:
    press = press_on(game)
    if press.asks_the_coach and not RaceOptions.read(entry.round.rules.options).coach:
        raise RequestRefused(_("The teacher has turned the coach off for this round."), 403)
    played = play_save(game, _if_overtaken(game)) if is_a_save() else play_press(game, press)
    opens = [outcome for outcome in played.outcomes if outcome.after.just_opened]
    risks = [(outcome.before, outcome.after.just_risked) for outcome in opens]
    try:
        judgements = judge_all(risks, LIMIT)
    except Busy:  # A move never fails for want of a judgement.
        judgements = judge_all(risks, 0)
    board = played.game.board
    log = game.log.after(played.outcomes, board).pack(board.size.grid)
    after = replace(played.game, packed_log=log)
    return JudgedPress(game, after, played.notice, list(zip(opens, judgements, strict=True)))


def _save(db: Connection, entry: Entry, press: JudgedPress) -> None:
    round_, pupil, game = entry.round, entry.pupil, press.after
    store.save_game(db, round_, pupil, game)
    for outcome, judgement in press.opens:
        if judgement.is_avoidable and store.count_slips(db, round_, pupil) < limits.MOST_SLIPS:
            # The debrief compares pupils' slips, so each is stored with its mirror undone.
            before, risked = outcome.before, outcome.after.just_risked
            grid = before.size.grid
            cell = grid.first(game.mirror.cells(risked & before.mines or risked, grid))
            store.add_slip(db, round_, pupil, cell, game.mirror.board(before))
    options, seconds = RaceOptions.read(round_.rules.options), entry.activity.seconds_gone(round_)
    result = result_of(game.board, unpack_board(round_.material), options, seconds)
    record(db, round_, pupil, result, _activity_after(entry.activity, press, round_.seconds_gone))


def _activity_after(activity: Activity, press: JudgedPress, at: float) -> Activity:
    before, after = press.before, press.after
    activity = replace(activity, pressed=at).counting(
        cleared=after.board.cleared - before.board.cleared,
        mines_hit=after.board.hit.bit_count() - before.board.hit.bit_count(),
    )
    for _outcome, judgement in press.opens:
        kind = MoveKind.GUESS if judgement.is_avoidable else MoveKind.SOUND
        activity = activity.after_move(kind, at).counting(
            proven=judgement is Judgement.PROVEN, guesses=judgement.is_guess
        )
    if after.switches.hint not in (None, before.switches.hint):
        activity = activity.after_move(MoveKind.HINT, at).counting(hints=1)
    return activity
