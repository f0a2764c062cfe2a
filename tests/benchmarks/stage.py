"""What the benchmarks of pages share: a server, and a game half played."""

import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from time import perf_counter

from tests.pages import WebVisitor
from tests.servers import CHECKOUT, Server
from tests.wire import flagging

KEY = "a key for benchmarks alone"
_COMMAND = [sys.executable, "-m", "tests.benchmarks.floor", "{port}"]


@contextmanager
def served(workers, command=_COMMAND):
    settings = {"WORKERS": workers, "SECRET_KEY": KEY}
    with TemporaryDirectory() as folder, Server(Path(folder), command, **settings) as server:
        yield server


@contextmanager
def served_as_released():
    """Release 1.0, from the repository's history."""
    with TemporaryDirectory() as folder:
        tree = subprocess.check_output(["git", "archive", "d2ad42f"], cwd=CHECKOUT)
        subprocess.run(["tar", "-x", "-C", folder], input=tree, check=True)
        # The one library that it needs and today's game does not.
        pip = [sys.executable, "-m", "pip", "install", "-q", "--target", folder, "flask-compress"]
        subprocess.run(pip, check=True, capture_output=True)
        with Server(Path(folder), cwd=folder, SECRET_KEY=KEY) as server:
            yield server


def half_played(player):
    """Open safe cells until half of the board is hidden."""
    page = player.click(8, 15) if player.page.state == "ready" else player.page
    cells, url = len("".join(page.picture)), page.url
    token = page.one("#moves [name=csrf_token]")["value"]
    while len(page.showing("#")) > cells / 2:
        for row, column in page.certain()[0][: cells // 20]:
            page = player.send("POST", url, {"csrf_token": token, f"{row}-{column}": "#"})
    player.get(url)
    return player


def solo_player(home, level="expert", **size):
    player = WebVisitor(home)
    player.start(level, **size)
    return half_played(player)


def presses(page):
    """Fields that flag or unflag hidden cells for ever: at random, so no position comes back."""
    rng, hidden, flagged = Random(1), page.showing("#"), set()
    while True:
        cell = rng.choice(hidden)
        yield flagging(cell, "F" if cell in flagged else "#")
        flagged ^= {cell}


def milliseconds(call):
    started = perf_counter()
    call()
    return 1000 * (perf_counter() - started)


def in_turns(calls, turns):
    """The times of each call. They take turns in no fixed order, so that none is favoured."""
    times, rng = {name: [] for name in calls}, Random(1)
    for _ in range(turns):
        for name in rng.sample(list(calls), len(calls)):
            times[name].append(milliseconds(calls[name]))
    return times
