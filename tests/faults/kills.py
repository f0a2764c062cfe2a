"""Killing a worker, and the whole server, in the middle of races, puzzles and homework."""

import os
import re
import signal
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from http.client import HTTPException
from threading import Event

from tests.pages import WebVisitor
from tests.servers import wait_until
from tests.wire import Wire, flagging
from webapp.classroom.limits import MOST_PUZZLES

PUPILS = 2  # In each kind of round.
TABS = 2  # Each racer moves from this many at once.

_LARGEST = {"level": "custom", "rows": 50, "columns": 50, "mines": 500}
_CHANCES = {"kind": "puzzles", "skill": "chance", "pinned": "y"}  # They can be answered unseen.
ROUNDS = {"race": _LARGEST, "puzzles": _CHANCES, "homework": _LARGEST | {"days": 1}}


def moves_through_kills(server, times):
    """The flags and answers that the server acknowledged, and those that it has afterwards.

    Each is the kind of round, the pupil, and the cell or the puzzle's number.
    """
    teacher, pupils, acknowledged, done = WebVisitor(server.url), {}, set(), Event()

    def play(kind, pupil, moves):
        wire = Wire(pupil, "#moves, #puzzle")
        for move in moves:
            # Only a move that got no answer is sent again.
            while not _is_acknowledged(wire, kind, move):
                if done.wait(0.05):
                    return
            acknowledged.add((kind, pupil, move))
            if done.wait(0.04):
                return

    def let_them_play():
        before = set(acknowledged)
        wait_until(lambda: {kind for kind, *_ in set(acknowledged) - before} == set(ROUNDS))

    with ThreadPoolExecutor(len(ROUNDS) * PUPILS * TABS) as pool:
        try:
            for kind, rules in ROUNDS.items():
                code = teacher.open_room(**rules)
                teacher.press("#start-round")
                # In practice, wrong answers would bring easier puzzles, which have to be read.
                teacher.post(f"rooms/{code}/rounds/1/counts", counts="y")
                pupils[kind] = [_playing(server, code) for _ in range(PUPILS)]
            for kind, pupil in _each(pupils):
                for moves in _tabs(kind, pupil.page):
                    pool.submit(play, kind, pupil, moves)
            for _ in range(times):
                let_them_play()
                os.kill(server.workers[0], signal.SIGKILL)
                time.sleep(0.1)
                let_them_play()
                server.kill()
                server.start()
            let_them_play()
        finally:
            done.set()
    kept = {(kind, pupil, move) for kind, pupil in _each(pupils) for move in _kept(kind, pupil)}
    return acknowledged, kept


def _each(pupils):
    return [(kind, pupil) for kind, some in pupils.items() for pupil in some]


def _playing(server, code):
    pupil = WebVisitor(server.url)
    if pupil.join(code).has("#begin"):
        pupil.press("#begin")
    return pupil


def _tabs(kind, page):
    if kind == "puzzles":
        return [range(1, MOST_PUZZLES)]
    return [page.showing("#")[tab::TABS] for tab in range(TABS)]


def _is_acknowledged(wire, kind, move):
    with suppress(OSError, HTTPException):
        if kind != "puzzles":
            return wire.post(flagging(move)).status == 303
        wire.action = re.sub(r"puzzle=\d+", f"puzzle={move}", wire.action)
        return f"answered={move}" in wire.post({"chance": "1/2"}).getheader("Location", "")
    return False


def _kept(kind, pupil):
    pupil.session.close()
    page = pupil.reload()
    if kind != "puzzles":
        return page.showing("F")
    return range(1, int(page.text("h1").split()[1]))
