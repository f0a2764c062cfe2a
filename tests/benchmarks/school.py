"""Rooms full of pupils, and how long their moves take in a lesson."""

import time
from concurrent.futures import ThreadPoolExecutor
from http.client import HTTPException
from math import ceil
from operator import itemgetter
from random import Random
from statistics import quantiles
from typing import NamedTuple
from urllib.parse import urlsplit

from tests.benchmarks.pupils import Puzzler, Racer, join
from tests.pages import WebVisitor
from tests.sets import load_set
from tests.wire import Wire

SECONDS = 10
REFRESH = 3  # Seconds, as the lobby, the teacher's page and the projector have it.
_PATIENCE = 5  # Seconds after the lesson, when pupils give up on a server that has fallen behind.
_QUICKEST = 0.3  # Seconds between one pupil's moves.


class Room:
    """A room with a round running, and the teacher's page and the projector open."""

    def __init__(self, server, pupils, questions=None, **rules):
        teacher = WebVisitor(server.url)
        code = teacher.open_room(level="expert", **rules)
        if questions:
            load_set(teacher, questions)
            teacher.press(".in-class")
        self._wire = Wire(teacher, "#next-round")
        page = teacher.press("#start-round")
        self._screens = [urlsplit(url).path for url in (page.url, page.link("#projector"))]
        teacher.session.close()
        kind = Puzzler if rules.get("kind") == "puzzles" else Racer
        self.pupils = [kind(join(server.url, code)) for _ in range(pupils)]

    def refresh(self):
        for screen in self._screens:
            self._wire.get(screen)


class Lesson(NamedTuple):
    waits: list[float]  # Milliseconds from when each move was due until its page came.
    faults: list[str]  # Errors, and moves that were lost.

    @property
    def p95(self):
        return quantiles(self.waits, n=20)[-1]

    @property
    def outcome(self):
        return f"{len(self.faults)} errors and lost moves, of {len(self.waits):,}"


def run_lesson(rooms, pace):
    """Return how it went when each pupil moved at random, every `pace` seconds on average."""
    rng, lesson = Random(1), Lesson([], [])
    pupils = [pupil for room in rooms for pupil in room.pupils]

    def play(pupil, due):
        pupil.move()
        lesson.waits.append(1000 * (time.perf_counter() - start - due))
        pupil.think()

    def follow(timetable):
        for due, act, *arguments in timetable:
            time.sleep(max(start + due - time.perf_counter(), 0))
            if (now := time.perf_counter() - start) > SECONDS + _PATIENCE:
                if act is play:
                    lesson.waits.append(1000 * (now - due))
                continue
            try:
                act(*arguments)
            except (AssertionError, OSError, HTTPException) as error:
                lesson.faults.append(f"{type(error).__name__} {error}".strip())

    timetables = [_timetable(pupil, play, pace, rng) for pupil in pupils]
    for room in rooms:
        offset = rng.uniform(0, REFRESH)
        timetables.append([(offset + at, room.refresh) for at in range(0, SECONDS, REFRESH)])
    for pupil in pupils:
        pupil.think()
    start = time.perf_counter() + 1
    with ThreadPoolExecutor(len(timetables)) as pool:
        list(pool.map(follow, timetables))
    # Connections may time out while they wait their turn, so each pupil is checked on a new one.
    for pupil in pupils:
        pupil.wire.connection.close()
    for pupil in pupils:
        lesson.faults.extend(["lost move"] * pupil.moves_lost())
        pupil.wire.connection.close()
    return lesson


def _timetable(pupil, play, pace, rng):
    """Return when the pupil moves, and when their page checks for a new round."""
    # Pages come as each pupil's lobby refreshes, so their checks are not in step.
    events, last = [], rng.uniform(-(pupil.every or REFRESH), 0)
    while last < SECONDS:
        due = last + (pupil.every or _QUICKEST + rng.expovariate(1 / (pace - _QUICKEST)))
        for address, first, every in pupil.followers:
            checks = range(first, ceil(due - last - 0.1), every)
            events += [(last + after, pupil.wire.get, address) for after in checks]
        events.append((due, play, pupil, due))
        last = due
    # The sort is stable, so a move stays before the requests that its page makes.
    return sorted((event for event in events if 0 <= event[0] < SECONDS), key=itemgetter(0))
