"""Every pupil's line in every round, for the downloads."""

import time
from collections.abc import Iterator
from sqlite3 import Connection

from webapp.classroom.marks.mark import Mark, mark_of
from webapp.classroom.rooms.room import Pupil, Room
from webapp.classroom.rooms.store import pupils
from webapp.classroom.rounds.results import RoundLine
from webapp.classroom.rounds.round import Round
from webapp.classroom.rounds.scoreboard import scores_of


def every_line(
    db: Connection, room: Room, played: list[Round]
) -> Iterator[tuple[Round, Pupil, RoundLine, Mark]]:
    """Yield them as in her register, a round at a time, so that a year is never in memory."""
    register, now = pupils.ever_in(db, room), time.time()
    for round_ in played:
        lines = {line.pupil_id: line for line in scores_of(db, round_).lines}
        for pupil in register:
            if line := lines.get(pupil.id):
                line = line._replace(points=None) if round_.is_running else line
                yield round_, pupil, line, mark_of(line, round_, now)
                time.sleep(0)  # Lets other pupils' requests run, which would each wait their turn.
