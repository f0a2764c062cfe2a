"""Killing a worker, and the whole server, while pupils move as fast as they can."""

import os
import signal
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from http.client import HTTPException
from threading import Event

from tests.pages import WebVisitor
from tests.servers import wait_until
from tests.wire import Wire, flagging

PUPILS = 4
TABS = 3  # Each pupil moves from this many at once.


def flags_through_kills(server, times):
    """The flags that the server acknowledged, and those on the boards afterwards."""
    teacher, pupils = WebVisitor(server.url), [WebVisitor(server.url) for _ in range(PUPILS)]
    code = teacher.open_room(level="custom", rows=50, columns=50, mines=500)
    teacher.press("#start-round")
    acknowledged, done = set(), Event()

    def flag_each(pupil, cells):
        wire = Wire(pupil)
        for cell in cells:
            # Only a move that got no answer is sent again.
            while not _is_acknowledged(wire, cell):
                if done.wait(0.05):
                    return
            acknowledged.add((pupil, cell))
            if done.wait(0.02):
                return

    def let_them_play():
        enough = len(acknowledged) + PUPILS * TABS
        wait_until(lambda: len(acknowledged) > enough)

    with ThreadPoolExecutor(PUPILS * TABS) as pool:
        try:
            for pupil in pupils:
                hidden = pupil.join(code).showing("#")
                for tab in range(TABS):
                    pool.submit(flag_each, pupil, hidden[tab::TABS])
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
    for pupil in pupils:
        pupil.session.close()
    return acknowledged, {(pupil, cell) for pupil in pupils for cell in pupil.reload().showing("F")}


def _is_acknowledged(wire, cell):
    with suppress(OSError, HTTPException):
        return wire.post(flagging(cell)).status == 303
    return False
