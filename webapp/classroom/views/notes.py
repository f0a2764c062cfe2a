"""A word for a pupil, carried in the address of the page that a press leads to.

That page may refresh itself into the next round, so a note holds for one phase of the lesson,
and for one of a debrief's questions.
"""

from enum import StrEnum, auto

from flask import request

from webapp.classroom.room import Room
from webapp.words.language import _


class Note(StrEnum):
    TOO_LATE = auto()
    TIME_UP = auto()
    OTHER_SEAT = auto()
    FIRST_STANDS = auto()
    POLL_CLOSED = auto()
    NAME_MADE_UP = auto()

    def query(self, room: Room, phase: int) -> dict[str, str]:
        return {"note": f"{self}-{phase}" + (f"-{room.asking.poll}" if room.asking else "")}


def note_in_address(room: Room, phase: int) -> str:
    if "note" not in request.args:
        return ""
    notes = {
        Note.TOO_LATE: _("That round was over, so your move was not played."),
        Note.TIME_UP: _("Your time was up, so your move was not played."),
        Note.FIRST_STANDS: _("You had answered this one already. Your first answer stands."),
        Note.POLL_CLOSED: _("The class had moved on, so your answer was not counted."),
        Note.OTHER_SEAT: _("That board was another pupil's, so your move was not played."),
        Note.NAME_MADE_UP: _("In this room, your teacher has everyone's name generated."),
    }
    current = {note.query(room, phase)["note"]: words for note, words in notes.items()}
    return current.get(request.args["note"], "")
