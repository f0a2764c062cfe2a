"""What a move costs (POST, 303, GET), beside a move that does nothing and the page of progress."""

from random import Random
from statistics import median
from time import perf_counter

from tests.benchmarks.figures import Figure, ratio
from tests.benchmarks.stage import WITH_FLOOR, half_through_expert, served
from tests.pages import GRAPHICAL, WebVisitor
from tests.progress.veteran import veterans_link
from tests.wire import Wire, flagging
from webapp import create_app

WARM_UP, TURNS = 50, 600


def measure():
    with served(WITH_FLOOR) as server:
        player, idler = half_through_expert(server.url), WebVisitor(server.url)
        player.session.headers.update(GRAPHICAL)
        board = player.page.url
        player.get(veterans_link(create_app({"DATA_DIR": server.database.parent})))
        player.press("#take")
        flags = flags_on(player.get(board))
        idler.get("floor/")
        game, floor = Wire(player), Wire(idler)
        turns = [
            (timed(game.move, next(flags)), timed(floor.move, {}), timed(game.get, "/progress"))
            for _ in range(WARM_UP + TURNS)
        ]
        page = game.move(next(flags))
    ours, nothing, progress = map(median, zip(*turns[WARM_UP:], strict=True))
    yield ratio("An Expert move, against a view that does nothing", ours, nothing, budget=3)
    yield Figure("An Expert page, as sent", len(page.content) / 1000, "KB", 14, "with gzip")
    yield ratio("The page of progress with a hundred games, against that move", progress, ours, 5)


def flags_on(page):
    """Yield presses that flag or unflag hidden cells, at random so that no position comes back."""
    rng, hidden, flagged = Random(1), page.showing("#"), set()
    while True:
        cell = rng.choice(hidden)
        yield flagging(cell, "F" if cell in flagged else "#")
        flagged ^= {cell}


def timed(request, what):
    started = perf_counter()
    request(what)
    return 1000 * (perf_counter() - started)
