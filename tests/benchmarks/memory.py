"""A worker's memory at its peak, with its caches full and its threads busy."""

import re
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from tests.benchmarks.figures import Figure
from tests.benchmarks.greed import draw_a_new_board, greedy_client
from tests.benchmarks.stage import served
from tests.pages import WebVisitor
from tests.wire import Wire


def measure():
    with served(workers=1) as server:
        player = WebVisitor(server.url)
        player.start("custom", rows=50, columns=50, mines=250, no_guess=None)

        draw_a_new_board(Wire(player))
        at_rest = peak_megabytes(server)
        with ThreadPoolExecutor(128) as pool:
            replies = pool.map(lambda _: draw_a_new_board(Wire(player)).status, range(600))
            assert set(replies) == {200}
        with greedy_client(server.url):
            time.sleep(5)
        detail = f"{at_rest:.0f} MB after one move"
        yield Figure("A worker's peak memory", peak_megabytes(server), "MB", 100, detail)


def peak_megabytes(server):
    statuses = [Path(f"/proc/{worker}/status").read_text() for worker in server.workers]
    return max(int(re.search(r"VmHWM:\s*(\d+) kB", text)[1]) for text in statuses) * 1024 / 1e6
