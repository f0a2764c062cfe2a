"""Puzzle rounds under load, and what judging adds to a race."""

import time
from concurrent.futures import ThreadPoolExecutor
from statistics import fmean
from tempfile import TemporaryDirectory
from unittest.mock import patch

from webapp.classroom.race import Mirror

from tests.benchmarks.figures import Figure, ratio
from tests.benchmarks.learning import cost
from tests.benchmarks.memory import peak_megabytes
from tests.benchmarks.school import Room, faultless_game, lesson_figures
from tests.benchmarks.stage import served
from tests.pages import GRAPHICAL, AppVisitor, filled_in
from webapp import create_app
from webapp.classroom import admin, racing
from webapp.solver.judging import Judgement

# Trial puzzles take longest to deal, and those about odds to explain.
STARTS = {
    "from the easiest": {},
    **{f"at {s}": {"skill": s, "pinned": "y"} for s in ("trial", "odds")},
}


def measure():
    with served(workers=2) as server:
        for name, rules in STARTS.items():
            rooms = [Room(server, 200, kind="puzzles", **rules)]
            yield from lesson_figures(f"200 pupils' puzzles {name}", rooms, 45, pace=10, limit=250)
        yield Figure("200 pupils' puzzles: a worker's memory", peak_megabytes(server), "MB", 100)
        room = Room(server, 30, kind="puzzles", skill="trial")
        slowest = max(first_puzzles(room) for _ in range(5))
        yield Figure("30 pupils have their first puzzle", slowest, "s", 2, "trial; the worst of 5")
    with TemporaryDirectory() as folder:
        yield judging(create_app({"DATA_DIR": folder}))


def first_puzzles(room):
    """From the teacher's press until the last pupil's page has come, if all ask at once."""

    def fetch(pupil):
        assert pupil.wire.send("GET", f"/rooms/{room.code}").status == 200

    room.teacher.press("#end-round")
    started = time.perf_counter()
    room.teacher.press("#start-round")
    with ThreadPoolExecutor(len(room.pupils)) as pool:
        list(pool.map(fetch, room.pupils))
    return time.perf_counter() - started


def judging(app, games=6):
    """The mean of every move in whole Expert races, with the judge and with none, in turns."""
    teacher, took = AppVisitor(app), {True: [], False: []}
    for _ in range(games):
        code = teacher.open_room(level="expert")
        teacher.press("#start-round")
        opening = admin.find(app.extensions["rooms"], code).latest.opening
        races = [_race(app, code, Mirror.for_seat(seat).board(opening)) for seat in range(2)]
        for judged, unjudged in zip(*races, strict=False):
            took[True].append(cost(judged))
            with patch.object(
                racing, "judge_all", lambda moves, _: [Judgement.UNKNOWN] * len(moves)
            ):
                took[False].append(cost(unjudged))
    return ratio("A race move, judged", fmean(took[True]), "unjudged", fmean(took[False]), 1.2)


def _race(app, code, board):
    pupil = AppVisitor(app, headers=GRAPHICAL)
    form = pupil.join(code).one(".moves")
    pupil.headers = GRAPHICAL | {"Accept-Encoding": "gzip"}
    action, fields = form["action"], filled_in(form)
    for cell in faultless_game(board):
        yield lambda cell=cell: pupil.send("POST", action, fields | {"{}-{}".format(*cell): "#"})
