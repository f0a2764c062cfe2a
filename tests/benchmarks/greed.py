"""A class beside a client that asks over and over for the costliest deals, odds and pages."""

from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from time import monotonic, sleep

from tests.benchmarks.figures import Figure, faults
from tests.benchmarks.school import SECONDS, Room, run_lesson
from tests.benchmarks.stage import peak_megabytes, served
from tests.pages import WebVisitor
from tests.servers import SERVE
from tests.solver.hard import lattice
from tests.wire import Wire, flagging

CONNECTIONS = 48


def measure():
    with served(SERVE) as server:
        rooms = [Room(server, 30)]
        soloist = WebVisitor(server.url)
        soloist.start("expert")
        soloist.click(8, 15)
        with greedy_client(server.url), ThreadPoolExecutor(1) as pool:
            playing = pool.submit(solo_waits, soloist)
            lesson = run_lesson(rooms, pace=5)
        memory = peak_megabytes(server)
    name = "A move with 30 pupils beside a greedy client, under `serve`"
    yield Figure(name, lesson.p95, "ms", 750, lesson.outcome)
    waits = playing.result()
    detail = f"The longest of {len(waits)} moves"
    yield Figure("A solo player's move beside that client", max(waits), "s", detail=detail)
    yield faults("beside that client", [lesson])
    yield Figure("The most memory that `serve` held beside that client", memory, "MB", 200)


def solo_waits(player):
    """Return the seconds that each flag took, while the lesson lasted."""
    wire, cells, waits = Wire(player), player.page.showing("#"), []
    sleep(1)
    until = monotonic() + SECONDS
    while (start := monotonic()) < until:
        wire.move(flagging(cells.pop()))
        waits.append(monotonic() - start)
        sleep(0.3)
    return waits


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
