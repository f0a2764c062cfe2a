"""A class beside the connections that bad Wi-Fi leaves, and a full room on a Windows laptop."""

from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from threading import Event

from tests.benchmarks.school import Room, lesson_figures
from tests.benchmarks.stage import served
from tests.faults.wifi import HALF_SENT, NEVER_CLOSED, SILENT, held_open
from tests.servers import AS_ON_WINDOWS

_SECONDS = 20


def measure():
    with served(workers=2) as server:
        yield from on_bad_wifi("30 pupils on bad Wi-Fi", server)
    with served(workers=1, command=AS_ON_WINDOWS) as server:
        yield from on_bad_wifi("The same with Windows' limits", server)
    with served(workers=1, command=AS_ON_WINDOWS) as server:
        rooms = [Room(server, pupils=200)]
        # A browser opens up to six connections, and leaves the others idle.
        with held_open(server, SILENT, 5 * 200):
            _wait_until_accepted(server)
            yield from lesson_figures("200 pupils with Windows' limits", rooms, _SECONDS, 5, 250)


def on_bad_wifi(name, server):
    rooms = [Room(server, pupils=30)]
    with (
        held_open(server, SILENT, 300),
        held_open(server, HALF_SENT, 260),
        _ten_that_will_not_close(server),
    ):
        return lesson_figures(name, rooms, _SECONDS, 1, 250)


def _wait_until_accepted(server):
    with held_open(server, NEVER_CLOSED, 1) as (last,):
        last.recv(1)


@contextmanager
def _ten_that_will_not_close(server):
    """They ask again every two seconds, so that they weigh on the whole lesson."""
    done = Event()

    def ask():
        while not done.is_set():
            with held_open(server, NEVER_CLOSED, 10):
                done.wait(2)

    with ThreadPoolExecutor(1) as pool:
        asking = pool.submit(ask)
        try:
            yield
        finally:
            done.set()
    asking.result()
