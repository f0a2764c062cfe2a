"""A client that asks over and over for the most expensive deals, odds and pages."""

from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from itertools import cycle
from tempfile import TemporaryDirectory
from threading import Event

from flask import session

from tests.benchmarks.stage import KEY
from tests.pages import COOKIE, WebVisitor
from tests.solver.hard import lattice
from tests.wire import Wire
from webapp import create_app
from webapp.play.switches import Switches
from webapp.solo.clock import Clock
from webapp.solo.game import Game
from webapp.solo.saved import SavedGames
from webapp.solver.dealer import Deal

CONNECTIONS = 48
_LANGUAGES = cycle(["en", "fr", "zh"])


@contextmanager
def greedy_client(home):
    """It runs for as long as the block does, and counts the statuses that it gets."""
    dealer, counter = WebVisitor(home), _on_a_tangled_board(home)
    dealer.start("custom", rows=50, columns=50, mines=1200)
    reader = WebVisitor(home)
    reader.start("custom", rows=50, columns=50, mines=250, no_guess=None)
    statuses, done = Counter(), Event()

    def ask(visitor, request):
        wire = Wire(visitor)
        cookies = dict(wire.cookies)
        while not done.is_set():
            wire.cookies = dict(cookies)
            statuses[request(wire).status] += 1

    with ThreadPoolExecutor(CONNECTIONS) as pool:
        asking = [
            pool.submit(ask, *job)
            for job in [
                (dealer, lambda wire: wire.post({"25-25": "#"})),
                (counter, lambda wire: wire.send("GET", wire.action)),
                (reader, draw_a_new_board),
            ]
            * (CONNECTIONS // 3)
        ]
        try:
            yield statuses
        finally:
            done.set()
    for connection in asking:
        connection.result()


def draw_a_new_board(wire):
    """New layouts, in one language after another, defeat the caches."""
    wire.headers["Accept-Language"] = next(_LANGUAGES)
    posted = wire.post({"25-25": "#"})
    return wire.send("GET", posted.getheader("Location")) if posted.status == 303 else posted


def _on_a_tangled_board(home):
    """A player could reach it by patience and old cookies. Knowing the key is quicker."""
    with TemporaryDirectory() as folder:
        app = create_app({"DATA_DIR": folder, "SECRET_KEY": KEY})
    game = Game(lattice(49), Deal.ORDINARY, clock=Clock(0, 1), switches=Switches(odds=True))
    with app.test_request_context():
        game_id = SavedGames().add(game)
        cookie = app.session_interface.get_signing_serializer(app).dumps(dict(session))
    visitor = WebVisitor(home)
    visitor.session.cookies.set(COOKIE, cookie, domain="127.0.0.1")
    assert "too tangled" in visitor.get(f"games/{game_id}").text("#coach")
    return visitor
