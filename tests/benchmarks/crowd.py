"""Five runs of 500 pupils under gunicorn, since one run says little of a server that is full."""

from tests.benchmarks.classes import racing
from tests.benchmarks.figures import Figure
from tests.benchmarks.stage import UNDER_GUNICORN, served


def measure():
    for run in range(1, 6):
        with served(UNDER_GUNICORN) as server:
            lesson = racing(server, 500)
        name = f"A move with 500 pupils racing, under gunicorn, run {run}"
        yield Figure(name, lesson.p95, "ms", detail=lesson.outcome)
