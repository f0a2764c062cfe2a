"""A word for a pupil, carried in the address of the page that a press leads to.

That page may refresh itself into the next round, so a note holds for one phase of the lesson.
"""

from enum import StrEnum, auto

from flask import request

from webapp.words.language import _


class Note(StrEnum):
    TOO_LATE = auto()
    TIME_UP = auto()
    OTHER_SEAT = auto()
    FIRST_STANDS = auto()
    POLL_CLOSED = auto()
    NAME_MADE_UP = auto()

    def query(self, phase: int) -> dict[str, str]:
        return {"note": f"{self}-{phase}"}


def note_in_address(phase: int) -> str:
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
    return {f"{note}-{phase}": words for note, words in notes.items()}.get(request.args["note"], "")
