"""A move in a race, from the posted form to the database."""

from dataclasses import replace
from sqlite3 import Connection

from flask.typing import ResponseReturnValue

from webapp.board_page.responses import press_on
from webapp.classroom import limits
from webapp.classroom.boards.presses import JudgedPress, judged_press
from webapp.classroom.db.connection import get_db, writing
from webapp.classroom.kinds.race import store
from webapp.classroom.kinds.race.game import RaceGame, result_of
from webapp.classroom.kinds.race.options import RaceOptions
from webapp.classroom.rounds.lifecycle import record
from webapp.classroom.rounds.seat import Entry, entry_for_press
from webapp.game.packing import unpack_board


def play(entry: Entry) -> ResponseReturnValue:
    # Every other pupil waits for the write lock, so the move is played and judged before it.
    press = _judged(entry)
    with writing() as db:
        if not store.is_still_playing(db, entry.round, entry.pupil, press.before):
            # A flag, another tab's move or the round's end came in the meantime.
            entry = entry_for_press(entry.seat.read_again())
            press = _judged(entry)
        _save(db, entry, press)
    return press.answer(entry)


def _judged(entry: Entry) -> JudgedPress[RaceGame]:
    game = store.game_of(get_db(), entry.round, entry.pupil)
    has_coach = RaceOptions.read(entry.round.rules.options).coach
    return judged_press(entry, game, press_on(game), has_coach=has_coach)


def _save(db: Connection, entry: Entry, press: JudgedPress[RaceGame]) -> None:
    round_, pupil, game = entry.round, entry.pupil, press.played.game
    log = press.before.log.after(press.played.outcomes, game.board).pack(game.board.size.grid)
    store.save_game(db, round_, pupil, replace(game, packed_log=log))
    for outcome, judgement in press.opens:
        if judgement.is_avoidable and store.count_slips(db, round_, pupil) < limits.MOST_SLIPS:
            # The debrief compares pupils' slips, so each is stored with its mirror undone.
            before, risked = outcome.before, outcome.after.just_risked
            grid = before.size.grid
            cell = grid.first(game.mirror.cells(risked & before.mines or risked, grid))
            store.add_slip(db, round_, pupil, cell, game.mirror.board(before))
    options, seconds = RaceOptions.read(round_.rules.options), entry.activity.seconds_gone(round_)
    result = result_of(game.board, unpack_board(round_.material), options, seconds)
    record(db, round_, pupil, result, press.added_to(entry.activity, round_.seconds_gone))
