"""Whole classes racing on two workers: left in peace, and beside a greedy client."""

import time
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from http.client import HTTPException
from pathlib import Path
from random import Random
from statistics import median, quantiles
from urllib.parse import urlsplit

from tests.benchmarks.figures import Figure, ratio
from tests.benchmarks.greed import CONNECTIONS, greedy_client
from tests.benchmarks.stage import in_turns, served
from tests.pages import WebVisitor
from tests.wire import Wire, flagging


def measure():
    with served(workers=2) as server:
        rooms = [Room(server.url, pupils=40) for _ in range(5)]
        load = load_since_now()
        times = race(rooms, seconds=60)
        yield from figures("200 pupils", rooms, times, 100, load())

        rooms = [Room(server.url, pupils=30)]
        with greedy_client(server.url) as statuses:
            load = load_since_now()
            times = race(rooms, seconds=30)
        greed = f"{CONNECTIONS} connections made {statuses.total()} requests; {load()}"
        yield from figures("30 pupils and a greedy client", rooms, times, None, greed)

        rooms = {size: Room(server.url, size, level="starter") for size in (20, 200)}
        times = in_turns({size: room.show_projector for size, room in rooms.items()}, 200)
        yield ratio("Scoreboard for 200", median(times[200]), "for 20", median(times[20]), 10)


class Room:
    """With a round running."""

    def __init__(self, home, pupils, level="expert"):
        teacher = WebVisitor(home)
        code = teacher.open_room(level=level)
        self._projector = Wire(teacher, "#next-round")
        self._path = urlsplit(teacher.press("#start-round").link("#projector")).path
        self.pupils = [Pupil(home, code) for _ in range(pupils)]

    def show_projector(self):
        assert self._projector.send("GET", self._path).status == 200


class Pupil:
    def __init__(self, home, code):
        self._visitor = WebVisitor(home)
        self._hidden = self._visitor.join(code).showing("#")
        self._wire, self._flagged = Wire(self._visitor), set()
        # A parsed page for each pupil would make the garbage collector stall this process.
        self._visitor.page = None

    def move(self):
        cell = self._hidden.pop()
        self._wire.move(flagging(cell))
        self._flagged.add(cell)

    @property
    def moves_lost(self):
        return len(self._flagged - set(self._visitor.send("GET", self._wire.action).showing("F")))


def race(rooms, seconds):
    """Milliseconds from when each move was due until its page came. None marks an error."""
    rng, start = Random(1), time.perf_counter() + 1
    moves = [(pupil.move, 1) for room in rooms for pupil in room.pupils]
    refreshes = [(room.show_projector, 3) for room in rooms]
    jobs = [
        partial(repeat, act, [start + offset + tick for tick in range(0, seconds, period)])
        for act, period in moves + refreshes
        for offset in [rng.uniform(0, period)]
    ]
    with ThreadPoolExecutor(len(jobs)) as pool:
        times = list(pool.map(lambda job: job(), jobs))
    failed_refreshes = [ms for one in times[len(moves) :] for ms in one if ms is None]
    return [ms for one in times[: len(moves)] for ms in one] + failed_refreshes


def repeat(act, moments):
    times = []
    for due in moments:
        time.sleep(max(due - time.perf_counter(), 0))
        try:
            act()
            times.append(1000 * (time.perf_counter() - due))
        except (AssertionError, OSError, HTTPException):
            times.append(None)
    return times


def load_since_now():
    """Waits grow fast as processors near 100% busy, or a virtual machine's host withholds them."""

    def ticks():
        return [int(count) for count in Path("/proc/stat").read_text().split()[1:9]]

    def since(before):
        spent = [now - then for now, then in zip(ticks(), before, strict=True)]
        idle, stolen = (spent[3] + spent[4]) / sum(spent), spent[7] / sum(spent)
        return f"processors {1 - idle - stolen:.0%} busy, {stolen:.0%} stolen"

    return partial(since, ticks())


def figures(name, rooms, times, limit, note):
    cuts = quantiles([ms for ms in times if ms is not None], n=100)
    detail = f"p50 {cuts[49]:.0f} ms, p99 {cuts[98]:.0f} ms; {note}"
    yield Figure(f"{name}: a move, p95", cuts[94], "ms", limit, detail)
    lost = sum(pupil.moves_lost for room in rooms for pupil in room.pupils)
    yield Figure(
        f"{name}: errors and lost moves", times.count(None) + lost, "", 0, f"of {len(times)}"
    )
