"""Matches between friends, and a class whose teams each share a board."""

import time

from tests.benchmarks.figures import Figure, faults
from tests.benchmarks.pupils import Racer, join
from tests.benchmarks.school import Room, run_lesson
from tests.benchmarks.stage import served
from tests.pages import WebVisitor
from tests.servers import SERVE
from webapp.classroom.matches.games import COUNTDOWN


class Match:
    """Four friends on Expert. Its maker, who started it, only looks on."""

    def __init__(self, server, mode):
        maker = WebVisitor(server.url)
        lobby = maker.press("#new-match", on=maker.get("friends"), mode=mode, level="expert")
        self.seats = [join(server.url, lobby.text("#match-code")) for _ in range(4)]
        maker.press("#start")
        maker.session.close()

    def begin(self):
        self.pupils = [Racer(seat) for seat in self.seats]
        return self

    def refresh(self):
        pass


def measure():
    with served(SERVE) as server:
        matches = [Match(server, mode) for mode in ("race", "together") * 5]
        time.sleep(COUNTDOWN)
        rooms = {
            "40 people in matches, half of them Together": [one.begin() for one in matches],
            "a class of 30 Together, in teams of five": [
                Room(server, 30, kind="together", teams=6)
            ],
        }
        lessons = []
        for name, playing in rooms.items():
            lessons += (usual := run_lesson(playing, pace=5)), (fast := run_lesson(playing, pace=2))
            detail = f"{fast.p95:.0f} ms if each moves every two seconds"
            yield Figure(f"A move with {name}, under `serve`", usual.p95, "ms", 100, detail)
    yield faults("in those games", lessons)
    race, together, in_class = (
        sum(1 / every for _url, _first, every in room.pupils[0].followers)
        for room in (*matches[:2], *playing)
    )
    detail = f"{race:.1f} in a race, and {in_class:.1f} in a class"
    yield Figure("Requests a second from an idle player of Together", together, "", None, detail)
