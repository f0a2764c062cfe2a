"""A player's seat in a match, and how they come by one."""

import time
from dataclasses import dataclass
from sqlite3 import Connection
from typing import Any

from flask import url_for
from werkzeug import Response

from webapp.classroom import limits
from webapp.classroom.boards.company import Company
from webapp.classroom.db.connection import get_db
from webapp.classroom.enrolment import add_pupil
from webapp.classroom.matches import store
from webapp.classroom.matches.race import rivals_in
from webapp.classroom.rooms.access import NoSeat, visitor
from webapp.classroom.rooms.names import BadName, chosen_name, is_blank, look_alike
from webapp.classroom.rooms.rate_limit import hashed_address
from webapp.classroom.rooms.room import Room
from webapp.classroom.rooms.store import pupils, rooms, seats
from webapp.classroom.rounds.lifecycle import latest_round
from webapp.classroom.rounds.notes import Note
from webapp.classroom.rounds.rules import Rules
from webapp.classroom.rounds.seat import Seat
from webapp.classroom.rounds.store import rounds
from webapp.web.addresses import see_other
from webapp.web.errors import RequestRefused
from webapp.words.language import _


@dataclass(frozen=True)
class MatchSeat(Seat):
    """It gives a kind of round the match's pages and addresses in place of a class's."""

    board_template = "classroom/matches/board.html"

    @property
    def url(self) -> str:
        return url_for("matches.match", code=self.code)

    @property
    def game(self) -> int:
        """The number of the latest game, or 0 before the first."""
        return self.latest.number if self.latest else 0

    @property
    def seconds_to_go(self) -> float:
        """What is left of the countdown."""
        return round(max(self.latest.started_at - time.time(), 0), 2) if self.latest else 0

    @property
    def news_url(self) -> str:
        return url_for("match_frames.news", code=self.code, round=self.game)

    @property
    def rivals(self) -> Company | None:
        return rivals_in(get_db(), self.latest) if self.latest else None

    def live_url(self, **query: Any) -> str:
        return url_for("match_frames.live", code=self.code, **query)

    def read_again(self) -> "MatchSeat":
        return seat_in_match(self.code)

    def go_back(self, note: Note | None = None, /, **query: Any) -> Response:
        return see_other("matches.match", code=self.code, **query)


def seat_in_match(code: str) -> MatchSeat:
    """Return this browser's seat, or raise `NoSeat`."""
    db = get_db()
    if (match := store.with_code(db, code)) and (player := seats.in_use(db, match, visitor())):
        return MatchSeat(match, player, latest_round(match))
    raise NoSeat(_("This browser has no seat in that match. Open its link to join."))


def open_match(db: Connection, rules: Rules, name: str) -> Room:
    """Return a new match with its maker seated. It may raise `BadName`."""
    match = _unvisited(db, name) or _new_match(db, rules, name)
    rounds.offer_next(db, match, rules)
    rooms.note_use(db, match)
    return match


def _unvisited(db: Connection, name: str) -> Room | None:
    """Return their last match if nobody has come to it, as when the form is sent twice."""
    own = store.played_by(db, visitor())
    if not own or len(seated := pupils.ever_in(db, own[0])) > 1:
        return None
    if not is_blank(name):
        pupils.save(db, seated[0]._replace(name=_name(name, [])))
    return own[0]


def _new_match(db: Connection, rules: Rules, name: str) -> Room:
    kept, from_here = store.count(db, hashed_address())
    if kept >= (most := limits.MOST_MATCHES):
        reason = _("This server has its limit of {most} matches. Try again another day.", most=most)
        raise RequestRefused(reason)
    if from_here >= (most := limits.MOST_MATCHES_PER_ADDRESS):
        reason = _(
            "This network has its limit of {most} matches. Try again another day.", most=most
        )
        raise RequestRefused(reason)
    match = rooms.create(db, rules.pack(), hashed_address(), is_match=True)
    take_a_seat(db, match, name)
    return match


def take_a_seat(db: Connection, match: Room, name: str) -> None:
    """Seat this browser, unless it has a seat. It may raise `BadName`."""
    if seats.in_use(db, match, visitor()):
        return
    ever = pupils.ever_in(db, match)
    names = [player.name for player in ever if not player.is_withdrawn]
    if len(names) >= limits.MOST_PLAYERS or len(ever) >= limits.MOST_PLAYERS_EVER:
        most = limits.MOST_PLAYERS
        raise RequestRefused(_("This match is full: it takes {most} players.", most=most))
    seats.sit_with_friends(db, add_pupil(db, match, _name(name, names)), visitor())


def _name(typed: str, taken: list[str]) -> str:
    name = chosen_name(typed, taken if is_blank(typed) else [])
    if any(look_alike(name, other) for other in taken):
        raise BadName(_("Another player has that name, or one that looks just like it."))
    return name
