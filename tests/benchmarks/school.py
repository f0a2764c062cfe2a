"""Rooms full of pupils who cost little to run, and the load that they make."""

import sqlite3
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from functools import cache, partial
from http.client import HTTPException
from math import ceil
from pathlib import Path
from random import Random
from statistics import quantiles
from urllib.parse import urlsplit

from tests.benchmarks.figures import Figure
from tests.pages import GRAPHICAL, WebVisitor
from tests.wire import Wire
from webapp.game.moves import Move, Verb
from webapp.game.packing import unpack_board
from webapp.puzzles.packing import unpack_puzzle
from webapp.solver.budget import Budget
from webapp.solver.odds import odds_of

FIRST_CHECK, REFRESH = 1, 3  # Seconds.


class Room:
    """With a round running."""

    def __init__(self, server, pupils, level="expert", **rules):
        self.server, self.teacher = server, WebVisitor(server.url)
        self.code = self.teacher.open_room(level=level, **rules)
        self._wire = Wire(self.teacher, "#next-round")
        self._projector = urlsplit(self.teacher.press("#start-round").link("#projector")).path
        seat = Puzzler if rules.get("kind") == "puzzles" else Racer
        self.pupils = [seat(self) for _ in range(pupils)]

    def show_projector(self):
        assert self._wire.send("GET", self._projector).status == 200

    def show_teacher(self):
        assert self._wire.send("GET", self._wire.action).status == 200

    def refresh(self):
        self.show_projector()
        self.show_teacher()


class Pupil:
    def __init__(self, room):
        self.visitor, self._database = WebVisitor(room.server.url), room.server.database
        self.visitor.session.headers.update(GRAPHICAL)
        page = self.visitor.join(room.code)
        self.wire, self._pulse = (
            Wire(self.visitor, "#moves, .moves, #puzzle"),
            page.one("iframe")["src"],
        )
        self._seat, self._made = int(self._pulse.rpartition("=")[2]), 0
        # A parsed page for each pupil would make the garbage collector stall this process.
        self.visitor.page = None
        self.visitor.session.close()

    def check(self):
        assert self.wire.send("GET", self._pulse).status == 200

    def _stored(self, query):
        with closing(sqlite3.connect(self._database)) as db:
            return db.execute(query, (self._seat,)).fetchone()[0]


class Racer(Pupil):
    """It opens a cell that is proven safe at every move."""

    def __init__(self, room):
        super().__init__(room)
        self._moves = faultless_game(self._stored_board())

    def move(self):
        self.wire.move({"tool": "open", "{}-{}".format(*self._moves[self._made]): "#"})
        self._made += 1

    @property
    def moves_lost(self):
        board = self._stored_board()
        return sum(board.glyph(cell) == "#" for cell in self._moves[: self._made])

    def _stored_board(self):
        return unpack_board(self._stored("SELECT board FROM races WHERE pupil_id = ?"))


class Puzzler(Pupil):
    """A move is an answer, its explanation and the next puzzle. Four in five are right."""

    def move(self):
        packed = self._stored("SELECT puzzle FROM answers WHERE pupil_id = ? AND ticked IS NULL")
        is_right, path = (self._seat + self._made) % 5 > 0, self.wire.action.partition("?")[0]
        self.wire.action = f"{path}?puzzle={self._made + 1}"
        self.wire.move({"cell": _a_cell_or_the_answer(packed, is_right)})
        self._made += 1
        assert self.wire.send("GET", path).status == 200

    @property
    def moves_lost(self):
        return self._made - self._stored("SELECT count(ticked) FROM answers WHERE pupil_id = ?")


@cache
def _a_cell_or_the_answer(packed, is_right):
    puzzle = unpack_puzzle(packed)
    cells = puzzle.position.size.grid.cells(
        puzzle.answer if is_right else puzzle.hidden & ~puzzle.answer
    )
    return ["{}-{}".format(*cell) for cell in cells][
        : None if is_right and puzzle.ask != "safest" else 1
    ]


@cache
def faultless_game(board):
    cells = []
    while not board.is_over:
        for cell in board.size.grid.cells(odds_of(board.position, Budget()).safe):
            if board.glyph(cell) == "#":
                board = board.after(Move(Verb.OPEN, cell))
                cells.append(cell)
    return cells


def lesson(rooms, seconds, pace):
    """Milliseconds from when each move was due until its page came. Errors come as text.

    Pupils move at random, once in `pace` seconds on average, and every screen refreshes.
    """
    rng, start = Random(1), time.perf_counter() + 1
    timetables = [_timetable(pupil, rng, seconds, pace) for r in rooms for pupil in r.pupils]
    for room in rooms:
        offset = rng.uniform(0, REFRESH)
        timetables.append([(offset + at, room.refresh, False) for at in range(0, seconds, REFRESH)])
    with ThreadPoolExecutor(len(timetables)) as pool:
        return [ms for times in pool.map(partial(_follow, start), timetables) for ms in times]


def _timetable(pupil, rng, seconds, pace):
    # Pages come as each pupil's lobby refreshes, so their checks are not in step.
    events, last = [], rng.uniform(-REFRESH, 0)
    # Nobody sends a move before their last has come back.
    while (due := last + 0.3 + rng.expovariate(1 / (pace - 0.3))) < seconds:
        checks = range(FIRST_CHECK, ceil(due - last - 0.1), REFRESH)
        events += [(last + after, pupil.check, False) for after in checks]
        events.append((last := due, pupil.move, True))
    return [event for event in events if event[0] >= 0]


def _follow(start, timetable):
    times = []
    for due, act, is_timed in timetable:
        time.sleep(max(start + due - time.perf_counter(), 0))
        try:
            act()
            times += [1000 * (time.perf_counter() - start - due)] * is_timed
        except (AssertionError, OSError, HTTPException) as error:
            times.append(f"{type(error).__name__} {error}".strip())
    return times


def lesson_figures(name, rooms, seconds, pace, limit):
    load = _load_since_now()
    times = lesson(rooms, seconds, pace)
    errors = Counter(each for each in times if isinstance(each, str))
    cuts = quantiles([ms for ms in times if ms not in errors], n=100)
    detail = f"p50 {cuts[49]:.0f} ms, p99 {cuts[98]:.0f} ms; {load()}"
    lost = sum(pupil.moves_lost for room in rooms for pupil in room.pupils)
    errors["lost"] = lost
    kinds = ", ".join(f"{count} × {kind}" for kind, count in errors.most_common(4) if count)
    return [
        Figure(f"{name}: p95", cuts[94], "ms", limit, detail),
        Figure(f"{name}: errors and losses", errors.total(), f"of {len(times)}", 0, kinds),
    ]


def _load_since_now():
    """Waits grow fast as processors near 100% busy, or a virtual machine's host withholds them."""

    def ticks():
        return [int(count) for count in Path("/proc/stat").read_text().split()[1:9]]

    def since(before):
        spent = [now - then for now, then in zip(ticks(), before, strict=True)]
        idle, stolen = (spent[3] + spent[4]) / sum(spent), spent[7] / sum(spent)
        return f"processors {1 - idle - stolen:.0%} busy, {stolen:.0%} stolen"

    return partial(since, ticks())
