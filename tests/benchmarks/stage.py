"""What the parts of the benchmark share: a server, its memory, and a game half played."""

import re
import sys
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.pages import WebVisitor
from tests.servers import Server

WITH_FLOOR = [sys.executable, "-m", "tests.benchmarks.floor", "{port}"]
UNDER_GUNICORN = None  # It is what `Server` runs when given no command.


@contextmanager
def served(command, **options):
    with TemporaryDirectory() as folder, Server(Path(folder), command, **options) as server:
        yield server


def peak_megabytes(server):
    """Return the most memory that the server's first process has held."""
    status = Path(f"/proc/{server.process.pid}/status").read_text()
    return int(re.search(r"VmHWM:\s*(\d+) kB", status)[1]) * 1024 / 1e6


def half_through_expert(home):
    """Return a player who has opened safe cells until half of an Expert board is hidden."""
    player = WebVisitor(home)
    player.start("expert")
    player.click(8, 15)
    while len(player.page.showing("#")) > 16 * 30 / 2:
        player.type("; ".join("{} {}".format(*at) for at in player.page.certain()[0][:20]))
    return player
