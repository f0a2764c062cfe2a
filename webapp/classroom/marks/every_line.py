"""Every pupil's line in every round, for the downloads."""

import time
from collections.abc import Iterator
from sqlite3 import Connection

from webapp.classroom.rooms.room import Room
from webapp.classroom.rounds.results import RoundLine
from webapp.classroom.rounds.round import Round
from webapp.classroom.rounds.scoreboard import scores_of
from webapp.classroom.rounds.store import rounds


def every_line(db: Connection, room: Room) -> Iterator[tuple[Round, RoundLine]]:
    """Yield them a round at a time, so that a year's worth is never in memory at once."""
    for round_ in rounds.in_room(db, room):
        for line in scores_of(db, round_).lines:
            yield round_, line._replace(points=None) if round_.is_running else line
            time.sleep(0)  # Lets other pupils' requests run, which would each wait their turn.
