"""The pupil whom a request is from, and their entry in a round."""

from dataclasses import dataclass, replace
from typing import Any, NamedTuple, Self

from flask import request, url_for
from werkzeug import Response

from webapp.classroom.db.connection import get_db
from webapp.classroom.rooms.access import seated_pupil
from webapp.classroom.rooms.room import Pupil, Room
from webapp.classroom.rounds.activity import Activity
from webapp.classroom.rounds.notes import Note, note_in_address
from webapp.classroom.rounds.results import RoundLine
from webapp.classroom.rounds.round import Round, phase_of
from webapp.classroom.rounds.running import latest_round
from webapp.classroom.rounds.store import results
from webapp.web.addresses import see_other

TIME_UP = "time-up"


@dataclass(frozen=True)
class Seat:
    """A pupil in a room, with what each of their pages needs in order to follow the lesson."""

    room: Room
    pupil: Pupil
    latest: Round | None
    looking_at: Round | None = None  # If the page is about one round, and not the lesson's now.

    @property
    def code(self) -> str:
        return self.room.code

    @property
    def phase(self) -> int:
        """The phase that this page shows. One about an earlier round is behind a running one."""
        is_behind = self.looking_at and self.latest and self.latest.is_running
        return phase_of(self.looking_at if is_behind else self.latest)

    @property
    def cue(self) -> str:
        """A word that changes whenever the pupil's page does within one phase."""
        if asking := self.room.asking:
            # A page about one round does not show the question, so it has to lead there.
            stage = f"{asking.round}-{asking.question}-{min(asking.steps, 1)}"
            return "" if self.looking_at else stage
        round_ = self.latest
        is_homework = round_ and round_.is_running and round_.rules.days
        entry = self.entry_in(round_) if is_homework else None
        return TIME_UP if entry and entry.activity.seconds_left(entry.round) == 0 else ""

    @property
    def news_url(self) -> str:
        """The address of the frame that tells this page when it is out of date."""
        return url_for(
            "news.for_pupil",
            code=self.code,
            phase=self.phase,
            cue=self.cue or None,
            seat=self.pupil.id,
        )

    @property
    def note(self) -> str:
        return note_in_address(self.room, self.phase)

    @property
    def is_anothers_page(self) -> bool:
        """Whether the request comes from a tab that another pupil left open on this browser."""
        return request.args.get("seat", self.pupil.id, int) != self.pupil.id

    def about(self, round_: Round | None) -> Self:
        return replace(self, looking_at=round_)

    def entry_in(self, round_: Round | None) -> "Entry | None":
        """Return None if the pupil joined after this round."""
        found = results.of_pupil(get_db(), round_, self.pupil) if round_ else None
        return Entry(self, round_, *found) if round_ and found else None

    def go_back(self, note: Note | None = None, /, **query: Any) -> Response:
        """Redirect to the pupil's one address."""
        noted = note.for_address(self.room, phase_of(self.latest)) if note else None
        return see_other("pupil.room", code=self.code, **query, note=noted)


class Entry(NamedTuple):
    """One pupil in one round: how they stand, and what they have done."""

    seat: Seat
    round: Round
    line: RoundLine
    activity: Activity

    @property
    def pupil(self) -> Pupil:
        return self.seat.pupil

    @property
    def query(self) -> dict[str, Any]:
        """What goes with every press, to say whose it is and for which round."""
        return {"round": self.round.number, "seat": self.pupil.id}

    @property
    def can_play(self) -> bool:
        return self.activity.is_on_the_clock(self.round) and not self.line.result.is_done


class NotPlayed(Exception):
    """A press that cannot count. The pupil is sent back to their page, with the note."""

    def __init__(self, seat: Seat, note: Note | None = None) -> None:
        super().__init__(note)
        self.seat = seat
        self.note = note


def seat_in(code: str) -> Seat:
    """Return this browser's seat in the room with this code, or raise `NoSeat`."""
    room, pupil = seated_pupil(code)
    return Seat(room, pupil, latest_round(room))


def entry_for_press(code: str, *, begins: bool = False) -> Entry:
    """Return the entry that this request's press is for, or raise `NotPlayed`.

    A phone that slept, or a tab that another pupil left, may send a press for another board.
    Only the press that `begins` homework may come before the pupil's clock runs.
    """
    seat = seat_in(code)
    if not (entry := seat.entry_in(seat.latest)):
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
