"""Classes on two workers: a school at its usual pace, flat out, and beside a greedy client."""

import time
from concurrent.futures import ThreadPoolExecutor
from functools import partial

from tests.benchmarks.figures import Figure
from tests.benchmarks.greed import greedy_client
from tests.benchmarks.memory import peak_megabytes
from tests.benchmarks.school import Room, lesson_figures
from tests.benchmarks.stage import served
from tests.pages import WebVisitor
from tests.wire import Wire

_AT_ONCE, _MOVES, _TURNS = 32, 100, 6


def measure():
    with served(workers=2) as server:
        rooms = [Room(server, pupils) for pupils in [40] * 12 + [20]]
        yield from lesson_figures("240 pupils' moves", rooms[:6], seconds=30, pace=5, limit=None)
        yield from lesson_figures("500 pupils' moves", rooms, seconds=30, pace=5, limit=250)
        yield Figure("500 pupils: a worker's memory", peak_megabytes(server), "MB", 100)

    with served(workers=2) as server:
        ours = floor = 0
        for _ in range(_TURNS):
            ours += moves_a_second([pupil.move for pupil in Room(server, _AT_ONCE).pupils]) / _TURNS
            floor += moves_a_second([_idler(server) for _ in range(_AT_ONCE)]) / _TURNS
        detail = f"{ours:.0f} a second; floor {floor:.0f}"
        yield Figure("Race moves at saturation", ours / floor, "×", 0.6, detail, at_least=True)

        rooms = [Room(server, pupils=30)]
        with greedy_client(server.url):
            yield from lesson_figures("30 pupils beside a greedy client", rooms, 15, 1, None)


def _idler(server):
    visitor = WebVisitor(server.url)
    visitor.get("floor/")
    visitor.session.close()
    return partial(Wire(visitor).move, {})


def moves_a_second(players):
    """Counted only while all of them play: from the last one's first move to the first's last."""

    def play(move):
        done_at = []
        for _ in range(_MOVES):
            move()
            done_at.append(time.perf_counter())
        return done_at

    with ThreadPoolExecutor(len(players)) as pool:
        games = list(pool.map(play, players))
    start, end = max(game[0] for game in games), min(game[-1] for game in games)
    return sum(start < at <= end for game in games for at in game) / (end - start)
