"""The pupil whom a request is from, and their entry in a round."""

from dataclasses import dataclass, replace
from typing import Any, ClassVar, NamedTuple, Self
from zlib import crc32

from flask import request, url_for
from werkzeug import Response

from webapp.classroom.db.connection import get_db
from webapp.classroom.rooms.access import seated_pupil
from webapp.classroom.rooms.room import Pupil, Room
from webapp.classroom.rounds.activity import Activity
from webapp.classroom.rounds.lifecycle import latest_round
from webapp.classroom.rounds.notes import Note, note_in_address
from webapp.classroom.rounds.results import RoundLine
from webapp.classroom.rounds.round import Round, phase_of
from webapp.classroom.rounds.store import results, rounds
from webapp.web.addresses import see_other

FACTS = ("who", "asked", "lesson", "time")
TIME_UP = "up"


@dataclass(frozen=True)
class Seat:
    """A pupil in a room, with what each of their pages needs in order to follow the lesson."""

    board_template: ClassVar[str] = "classroom/boards/board.html"

    room: Room
    pupil: Pupil
    latest: Round | None
    looking_at: Round | None = None  # If the page is about one round, and not the lesson's now.

    @property
    def code(self) -> str:
        return self.room.code

    @property
    def round(self) -> Round | None:
        return self.looking_at or self.latest

    @property
    def phase(self) -> int:
        """The phase that this page shows. One about an ended round is behind one in class."""
        is_past = self.looking_at and not self.looking_at.is_running
        is_behind = is_past and self.latest and self.latest.is_running_in_class
        return phase_of(self.looking_at if is_behind else self.latest)

    @property
    def url(self) -> str:
        """The pupil's one address, which stays with the homework that this page shows."""
        number = self.looking_at.number if self.looking_at else None
        return url_for("pupil.room", code=self.code, round=number)

    @property
    def facts(self) -> dict[str, str]:
        """What, besides the phase, would put this page out of date if it changed."""
        round_, asking = self.round, self.room.asking
        is_running = bool(round_ and round_.is_running)
        facts = {"who": str(crc32(f"{self.pupil.name} {self.pupil.team}".encode()))}
        # A page about an ended round does not show the question, so it has to lead there.
        if asking and (is_running or not self.looking_at):
            facts["asked"] = f"{asking.round}-{asking.question}-{min(asking.steps, 1)}"
        if self.room.lesson_page and (is_running or not self.looking_at):
            facts["lesson"] = self.room.lesson_page
        if round_ and is_running and round_.rules.minutes and (entry := self.entry_in(round_)):
            is_up = entry.activity.seconds_left(entry.round) == 0
            facts["time"] = TIME_UP if is_up else str(round_.time_limit(self.pupil.extra_time))
        return facts

    @property
    def news_url(self) -> str:
        """The address of the frame that tells this page when it is out of date."""
        round_ = self.round
        is_homework = round_ and round_.is_homework and round_.is_running
        query: dict[str, Any] = {"phase": self.phase, **self.facts, "seat": self.pupil.id}
        homework = round_.number if round_ and is_homework else None
        return url_for("news.for_pupil", code=self.code, round=homework, **query)

    @property
    def note(self) -> str:
        return note_in_address(self.room, phase_of(self.latest))

    @property
    def other_homework(self) -> list["Entry"]:
        """The homework that the pupil has yet to do, soonest due first, but for this page's."""
        entries = map(self.entry_in, rounds.open_homework(get_db(), self.room))
        to_do = [entry for entry in entries if entry and entry.line.can_work_on(entry.round)]
        # The teacher's question or a lesson's page stands in place of the latest round's.
        is_called = not self.looking_at and (self.room.asking or self.room.lesson_page)
        shown = None if is_called or not self.round else self.round.id
        return [entry for entry in to_do if entry.round.id != shown and not entry.line.excuse]

    @property
    def may_change_name(self) -> bool:
        return not (self.room.made_up_names or self.room.has_list or self.pupil.name_fixed)

    @property
    def is_anothers_page(self) -> bool:
        """Whether the request comes from a tab that another pupil left open on this browser."""
        return request.args.get("seat", self.pupil.id, int) != self.pupil.id

    def live_url(self, **query: Any) -> str:
        """Return the address of a frame that `Kind.live` answers."""
        return url_for("news.live", code=self.code, **query)

    def read_again(self) -> "Seat":
        """Return the seat as it is now. Call this inside `writing()`, before any change."""
        return seat_in(self.code)

    def about(self, round_: Round | None) -> Self:
        return replace(self, looking_at=round_)

    def entry_in(self, round_: Round | None) -> "Entry | None":
        """Return None if the pupil joined after this round."""
        line = results.of_pupil(get_db(), round_, self.pupil) if round_ else None
        return Entry(self, line.as_set_for_them(round_), line) if round_ and line else None

    def entry_on_page(self) -> "Entry | None":
        """Return the entry that a frame asks about, unless its round or its seat has changed."""
        round_ = self.latest
        is_it = round_ and round_.is_running and request.args.get("round") == str(round_.number)
        return self.entry_in(round_) if is_it and not self.is_anothers_page else None

    def go_back(self, note: Note | None = None, /, **query: Any) -> Response:
        """Redirect to the pupil's one address."""
        noted = note.for_address(self.room, phase_of(self.latest)) if note else None
        if self.looking_at:
            query.setdefault("round", self.looking_at.number)
        return see_other("pupil.room", code=self.code, **query, note=noted)


class Entry(NamedTuple):
    """One pupil in one round: how they stand, and what they have done."""

    seat: Seat
    round: Round
    line: RoundLine

    @property
    def activity(self) -> Activity:
        return self.line.activity

    @property
    def pupil(self) -> Pupil:
        return self.seat.pupil

    @property
    def query(self) -> dict[str, Any]:
        """What goes with every press, to say whose it is and for which round."""
        return {"round": self.round.number, "seat": self.pupil.id}

    @property
    def can_play(self) -> bool:
        return self.activity.began is not None and self.line.can_work_on(self.round)

    @property
    def is_waiting(self) -> bool:
        """Whether the pupil has finished a round in class, and so has time for something harder."""
        return self.line.result.is_done and not self.round.is_homework


class NotPlayed(Exception):
    """A press that cannot count. The pupil is sent back to their page, with the note."""

    def __init__(self, seat: Seat, note: Note | None = None) -> None:
        super().__init__(note)
        self.seat = seat
        self.note = note


def seat_in(code: str) -> Seat:
    """Return this browser's seat in the room with this code, or raise `NoSeat`.

    If the address names homework that is open, the seat is looking at that.
    """
    room, pupil = seated_pupil(code)
    latest, number = latest_round(room), request.args.get("round", 0, int)
    named = latest
    if not (latest and latest.number == number):
        named = rounds.numbered(get_db(), room, number) if number else None
    is_homework = named and named.is_homework and named.is_running
    return Seat(room, pupil, latest, named if is_homework else None)


def entry_for_press(seat: Seat, *, begins: bool = False) -> Entry:
    """Return the entry that this request's press is for, or raise `NotPlayed`.

    A phone that slept, or a tab that another pupil left, may send a press for another board.
    Only the press that `begins` homework may come before the pupil's clock runs.
    """
    if not (entry := seat.entry_in(seat.round)):
        raise NotPlayed(seat)
    number = entry.round.number
    if not entry.round.is_running or request.args.get("round", number, int) != number:
        raise NotPlayed(seat, Note.TOO_LATE)
    if seat.is_anothers_page:
        raise NotPlayed(seat, Note.OTHER_SEAT)
    if entry.activity.seconds_left(entry.round) == 0:
        raise NotPlayed(seat, Note.TIME_UP)
    if not (entry.can_play or begins):
        raise NotPlayed(seat)
    return entry
