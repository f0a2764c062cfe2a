"""Classes under both servers: racing, at puzzles, on bad Wi-Fi and with Windows' limits."""

from collections import Counter
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from functools import partial
from threading import Event
from typing import NamedTuple

from tests.benchmarks.figures import Figure
from tests.benchmarks.school import Room, run_lesson
from tests.benchmarks.stage import UNDER_GUNICORN, peak_megabytes, served
from tests.faults.wifi import HALF_SENT, NEVER_CLOSED, SILENT, held_open
from tests.pages import WebVisitor
from tests.servers import AS_ON_WINDOWS, SERVE
from tests.sets import intermediate_questions

COMMANDS = {
    "`serve`": SERVE,
    "gunicorn": UNDER_GUNICORN,
    "`serve` with Windows' limits": AS_ON_WINDOWS,
}


def racing(server, pupils):
    sizes = [min(40, pupils - seated) for seated in range(0, pupils, 40)]
    return run_lesson([Room(server, size) for size in sizes], pace=5)


def at_puzzles(server):
    # Puzzles of this skill take longest to deal.
    return run_lesson([Room(server, 200, kind="puzzles", skill="trial", pinned="y")], pace=10)


def on_her_own_set(server):
    questions = intermediate_questions(WebVisitor(server.url), count=20)
    return run_lesson([Room(server, 200, questions, kind="puzzles")], pace=10)


def on_bad_wifi(server):
    rooms = [Room(server, 30)]
    with (
        held_open(server, SILENT, 300),
        held_open(server, HALF_SENT, 260),
        ten_that_will_not_close(server),
    ):
        return run_lesson(rooms, pace=1)


def with_spare_connections(server):
    rooms = [Room(server, 100)]
    # A browser opens several connections, and then leaves all but one idle.
    with held_open(server, SILENT, 4 * 100):
        return run_lesson(rooms, pace=5)


class Load(NamedTuple):
    name: str
    run: Callable
    budget: int  # Milliseconds, at the 95th percentile.
    under: str
    beside: str | None = None  # Another server to compare with. It has no budget.


LOADS = [
    Load("200 pupils racing", partial(racing, pupils=200), 100, "`serve`", "gunicorn"),
    Load("200 pupils at puzzles", at_puzzles, 250, "`serve`", "gunicorn"),
    Load("200 pupils on a teacher's own set", on_her_own_set, 250, "`serve`"),
    Load("30 pupils on bad Wi-Fi", on_bad_wifi, 250, "`serve`", "gunicorn"),
    Load("100 pupils", with_spare_connections, 250, "`serve` with Windows' limits"),
]


def measure():
    moves, faults, memory = 0, Counter(), []
    for load in LOADS:
        with served(COMMANDS[load.under]) as server:
            lesson = load.run(server)
            memory.append(peak_megabytes(server))
        moves += len(lesson.waits)
        faults.update(f"{fault} with {load.name}" for fault in lesson.faults)
        name = f"A move with {load.name}, under {load.under}"
        yield Figure(name, lesson.p95, "ms", load.budget, comparison(load))
    kinds = [f"{count} × {kind}" for kind, count in faults.most_common(4)]
    detail = "; ".join([f"of {moves:,} moves", *kinds])
    yield Figure("Errors and lost moves in those lessons", faults.total(), "", 0, detail)
    yield Figure("The most memory that `serve` held in them", max(memory), "MB", 200)


def comparison(load):
    """Return, in words, how the same lesson goes under the other server."""
    if not load.beside:
        return ""
    with served(COMMANDS[load.beside]) as server:
        lesson = load.run(server)
    faults = f", with {len(lesson.faults):,} errors and lost moves" if lesson.faults else ""
    return f"{lesson.p95:,.0f} ms under {load.beside}{faults}"


@contextmanager
def ten_that_will_not_close(server):
    """They ask again every two seconds, so that they weigh on the whole lesson."""
    done = Event()

    def ask():
        while not done.is_set():
            with held_open(server, NEVER_CLOSED, 10):
                done.wait(2)

    with ThreadPoolExecutor(1) as pool:
        asking = pool.submit(ask)
        try:
            yield
        finally:
            done.set()
    asking.result()
