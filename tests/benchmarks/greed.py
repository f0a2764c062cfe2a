"""A class beside a client that asks over and over for the costliest deals, odds and pages."""

from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from time import monotonic

from tests.benchmarks.figures import Figure
from tests.benchmarks.school import SECONDS, Room, run_lesson
from tests.benchmarks.stage import peak_megabytes, served
from tests.pages import WebVisitor
from tests.servers import SERVE
from tests.solver.hard import lattice
from tests.wire import Wire

CONNECTIONS = 48


def measure():
    with served(SERVE) as server:
        rooms = [Room(server, 30)]
        with greedy_client(server.url):
            lesson = run_lesson(rooms, pace=5)
        memory = peak_megabytes(server)
    name = "A move with 30 pupils beside a greedy client, under `serve`"
    detail = f"{len(lesson.faults)} errors and lost moves, of {len(lesson.waits)} moves"
    yield Figure(name, lesson.p95, "ms", detail=detail)
    yield Figure("The most memory that `serve` held beside that client", memory, "MB", 200)


@contextmanager
def greedy_client(home):
    """It runs for a lesson's length, so that it does not hold up the check for lost moves."""
    dealer, reader, analyst = WebVisitor(home), WebVisitor(home), WebVisitor(home)
    dealer.start("custom", rows=50, columns=50, mines=1200)
    reader.start("custom", rows=50, columns=50, mines=250, no_guess=None)
    analyst.get("analyse")
    tangle = lattice(49).position
    jobs = [
        (dealer, "#moves", {"25-25": "#"}),
        (reader, "#moves", {"25-25": "#"}),
        (
            analyst,
            "#analyse",
            {"position": "\n".join(tangle.rows), "mines": f"{tangle.size.mines}"},
        ),
    ]
    until = monotonic() + SECONDS + 2

    def ask(wire, fields):
        cookies = dict(wire.cookies)
        while monotonic() < until:
            wire.cookies = dict(cookies)  # So that the same first move is made again.
            reply = wire.post(fields)
            if reply.status == 303:
                reply = wire.send("GET", reply.getheader("Location"))
            # The solver may give up on the tangle (422), or be busy (503).
            assert reply.status in (200, 422, 503), reply.status

    with ThreadPoolExecutor(CONNECTIONS) as pool:
        asking = [
            pool.submit(ask, Wire(visitor, form), fields)
            for visitor, form, fields in jobs * (CONNECTIONS // len(jobs))
        ]
        yield
    for connection in asking:
        connection.result()
