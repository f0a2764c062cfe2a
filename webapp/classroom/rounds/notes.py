"""A word for a pupil, carried in the address of the page that a press leads to.

That page may refresh itself into the next round. So a note holds only for one phase of the
lesson, and for one of a debrief's questions.
"""

from enum import StrEnum, auto

from flask import request

from webapp.classroom.rooms.room import Room
from webapp.words.language import _


class Note(StrEnum):
    TOO_LATE = auto()
    TIME_UP = auto()
    OTHER_SEAT = auto()
    FIRST_STANDS = auto()
    VOTE_CLOSED = auto()
    NAME_MADE_UP = auto()

    def for_address(self, room: Room, phase: int) -> str:
        return f"{self}-{phase}" + (f"-{room.asking.question}" if room.asking else "")


def note_in_address(room: Room, phase: int) -> str:
    """Return the words of this request's note, if it has one that still holds."""
    if "note" not in request.args:
        return ""
    notes = {
        Note.TOO_LATE: _("That round was over, so your move was not played."),
        Note.TIME_UP: _("Your time was up, so your move was not played."),
        Note.FIRST_STANDS: _("You had answered this one already. Your first answer stands."),
        Note.VOTE_CLOSED: _("The class had moved on, so your answer was not counted."),
        Note.OTHER_SEAT: _("That board was another pupil's, so your move was not played."),
        Note.NAME_MADE_UP: _("In this class, your teacher has everyone's name generated."),
    }
    current = {note.for_address(room, phase): words for note, words in notes.items()}
    return current.get(request.args["note"], "")
