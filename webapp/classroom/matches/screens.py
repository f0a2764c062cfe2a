"""What a match's one address shows: the lobby, the countdown, the board, and then the result."""

from math import ceil
from typing import Any

from flask import render_template, request
from flask.typing import ResponseReturnValue
from markupsafe import Markup

from webapp.classroom import limits
from webapp.classroom.db.connection import get_db
from webapp.classroom.kinds import kind_of
from webapp.classroom.matches import games, store
from webapp.classroom.matches.race import standing_in
from webapp.classroom.matches.seat import MatchSeat
from webapp.classroom.rooms.invitation import invitation_to_match
from webapp.classroom.rooms.store import pupils
from webapp.classroom.rounds.seat import Entry
from webapp.classroom.rounds.store import rounds
from webapp.game.board import Status
from webapp.game.sizes import LEVELS


def page_for(seat: MatchSeat) -> ResponseReturnValue:
    if not (entry := seat.entry_in(seat.latest)):
        return _render("lobby", seat)
    # A refresh counts in whole seconds, so the board's own cover counts the last one.
    if seat.seconds_to_go >= 1:
        return render_template(
            "classroom/matches/countdown.html", entry=entry, count=ceil(seat.seconds_to_go)
        )
    if entry.can_play and request.args.get("result") != str(seat.game):
        return kind_of(entry.round.rules).page(entry)
    db = get_db()
    return _render(
        "result",
        seat,
        entry=entry,
        ready=store.wanting_a_rematch(db, seat.room),
        awaited=games.awaited(db, seat),
        shared=store.boards_shared(db, seat.room),
        **_outcome(entry),
    )


def _outcome(entry: Entry) -> dict[str, Any]:
    db, game, status = get_db(), entry.round, entry.line.result.status
    wins = store.races_won(db, entry.seat.room)
    if game.is_shared:
        ending = kind_of(game.rules).review(db, game, entry.pupil, entry.line, for_teacher=False)
        return {"status": status, "wins": wins, "ending": Markup(ending)}
    standing = standing_in(db, game)
    leaders = [line.pupil_id for line in standing.leaders]
    wins.update(leaders if standing.is_decided else [])
    if leaders:
        status = Status.WON if entry.pupil.id in leaders else Status.LOST
    return {"status": status, "wins": wins, "standing": standing}


def _render(page: str, seat: MatchSeat, **context: object) -> str:
    rules, players = rounds.next_rules(get_db(), seat.room), pupils.in_room(get_db(), seat.room)
    return render_template(
        f"classroom/matches/{page}.html",
        seat=seat,
        players=players,
        started_alone="alone" in request.args and len(players) < 2,
        invitation=invitation_to_match(seat.room),
        mode=rules.kind,
        level=games.level_of(rules),
        modes=games.MODES,
        levels=LEVELS,
        limits=limits,
        **context,
    )
