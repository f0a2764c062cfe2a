"""A pupil's press on a board: played on a copy of the game, judged, and counted."""

from dataclasses import replace
from typing import Generic, NamedTuple, TypeVar

from flask import request
from werkzeug import Response

from webapp.board_page.browser import this_browser
from webapp.board_page.instant_flags import is_a_save, play_save
from webapp.board_page.judgements import judge_all
from webapp.board_page.played import Played, play_press
from webapp.board_page.playthrough import Playthrough
from webapp.board_page.press import Press
from webapp.board_page.responses import back_to_board
from webapp.classroom.rounds.activity import Activity, MoveKind
from webapp.classroom.rounds.seat import Entry
from webapp.game.batch import PlayedMove
from webapp.game.moves import Objection
from webapp.solver.budget import LIMIT
from webapp.solver.judging import Judgement
from webapp.web.cookies import REVISION
from webapp.web.errors import RequestRefused
from webapp.web.solver_queue import Busy
from webapp.words.language import _

_Game = TypeVar("_Game", bound=Playthrough)


class JudgedPress(NamedTuple, Generic[_Game]):
    """A press that is ready to be saved."""

    before: _Game
    played: Played[_Game]
    opens: list[tuple[PlayedMove, Judgement]]

    def added_to(self, activity: Activity, at: float) -> Activity:
        before, after = self.before, self.played.game
        activity = replace(activity, pressed=at).counting(
            cleared=after.board.cleared - before.board.cleared,
            mines_hit=after.board.hit.bit_count() - before.board.hit.bit_count(),
        )
        for _outcome, judgement in self.opens:
            kind = MoveKind.GUESS if judgement.is_avoidable else MoveKind.SOUND
            activity = activity.after_move(kind, at).counting(
                proven=judgement is Judgement.PROVEN, guesses=judgement.is_guess
            )
        if after.switches.hint not in (None, before.switches.hint):
            activity = activity.after_move(MoveKind.HINT, at).counting(hints=1)
        return activity

    def answer(self, entry: Entry, **query: object) -> Response:
        """Return the way back to the board, once the press is saved."""
        response = back_to_board(self.played.game, self.played.notice, **entry.query, **query)
        if this_browser().is_graphical and not is_a_save():
            REVISION.write(str(self.played.game.revision), response)
        return response


def judged_press(entry: Entry, game: _Game, press: Press, *, has_coach: bool) -> JudgedPress[_Game]:
    """Play this request's press. It can be slow, so call it before taking the write lock."""
    game = replace(game, numbers_flag=entry.seat.room.is_match)
    if press.asks_the_coach and not has_coach:
        raise RequestRefused(_("The coach is off for this game."), 403)
    played = play_save(game, _if_overtaken(game)) if is_a_save() else play_press(game, press)
    opens = [outcome for outcome in played.outcomes if outcome.after.just_opened]
    risks = [(outcome.before, outcome.after.just_risked) for outcome in opens]
    try:
        judgements = judge_all(risks, LIMIT)
    except Busy:  # A move never fails for want of a judgement.
        judgements = judge_all(risks, 0)
    return JudgedPress(game, played, list(zip(opens, judgements, strict=True)))


def _if_overtaken(game: Playthrough) -> Objection | None:
    """Object to a save that was sent before the game's last press, which it could undo."""
    is_in_time = str(game.revision) in (request.form.get("drawn"), REVISION.read())
    return None if is_in_time else Objection.CHANGED
