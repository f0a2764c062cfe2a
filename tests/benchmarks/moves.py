"""What a move costs (POST, 303, GET), beside a move that does nothing."""

from random import Random
from statistics import median
from time import perf_counter

from tests.benchmarks.figures import Figure, ratio
from tests.benchmarks.stage import WITH_FLOOR, half_through_expert, served
from tests.pages import GRAPHICAL, WebVisitor
from tests.wire import Wire, flagging

WARM_UP, TURNS = 50, 600


def measure():
    with served(WITH_FLOOR) as server:
        player, idler = half_through_expert(server.url), WebVisitor(server.url)
        player.session.headers.update(GRAPHICAL)
        flags = flags_on(player.reload())
        idler.get("floor/")
        game, floor = Wire(player), Wire(idler)
        turns = [(timed(game, next(flags)), timed(floor, {})) for _ in range(WARM_UP + TURNS)]
        page = game.move(next(flags))
    ours, nothing = map(median, zip(*turns[WARM_UP:], strict=True))
    yield ratio("An Expert move, against a view that does nothing", ours, nothing, budget=3)
    yield Figure("An Expert page, as sent", len(page.content) / 1000, "KB", 14, "with gzip")


def flags_on(page):
    """Yield presses that flag or unflag hidden cells, at random so that no position comes back."""
    rng, hidden, flagged = Random(1), page.showing("#"), set()
    while True:
        cell = rng.choice(hidden)
        yield flagging(cell, "F" if cell in flagged else "#")
        flagged ^= {cell}


def timed(wire, fields):
    started = perf_counter()
    wire.move(fields)
    return 1000 * (perf_counter() - started)
