"""The frames of a match's board page. To a browser with no seat, all of them are blank."""

from contextlib import suppress

from flask import Blueprint, request, url_for
from flask.typing import ResponseReturnValue

from webapp.classroom.boards.company import company_frame
from webapp.classroom.db.connection import get_db
from webapp.classroom.kinds import kind_of
from webapp.classroom.matches import store
from webapp.classroom.matches.race import rivals_in
from webapp.classroom.matches.seat import MatchSeat, seat_in_match
from webapp.classroom.rooms.access import NoSeat
from webapp.classroom.rounds.frames import blank_frame, news_frame
from webapp.words.language import _

# The cookie that stops the news reaches the addresses below it, and so stops every frame.
blueprint = Blueprint("match_frames", __name__, url_prefix="/news/friends/<code>")


@blueprint.get("/live")
def live(code: str) -> ResponseReturnValue:
    with suppress(NoSeat):
        if entry := seat_in_match(code).entry_on_page():
            own = kind_of(entry.round.rules).live(entry)
            return own or company_frame(rivals_in(get_db(), entry.round))
    return blank_frame()


@blueprint.get("")
def news(code: str) -> ResponseReturnValue:
    with suppress(NoSeat):
        seat = seat_in_match(code)
        way_on = url_for("matches.match", code=code, result=request.args.get("round", 0, int))
        return news_frame(news=_news_for(seat), way_on=way_on)
    return blank_frame()


def _news_for(seat: MatchSeat) -> str:
    if request.args.get("round") != str(seat.game):
        return _("A new game has started")
    others = store.wanting_a_rematch(get_db(), seat.room) - {seat.pupil.id}
    return _("Play again?") if others else ""
