"""A class on a cheap disk, where every move waits for a slow flush."""

import subprocess
import time
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.benchmarks.classes import racing
from tests.benchmarks.figures import Figure
from tests.benchmarks.stage import served
from tests.pages import WebVisitor
from tests.servers import GUNICORN, SERVE

COMMANDS = {"`serve`": SERVE, "gunicorn": [*GUNICORN, "--bind", "127.0.0.1:{port}"]}


def measure():
    with TemporaryDirectory() as folder:
        library, source = Path(folder, "slow_disk.so"), Path(__file__).with_name("slow_disk.c")
        subprocess.run(["cc", "-shared", "-fPIC", "-o", library, source], check=True)
        for name, command in COMMANDS.items():
            with served(["env", f"LD_PRELOAD={library}", *command]) as server:
                assert quickest_write(server) >= 0.01, "the flushes are not slowed"
                lesson = racing(server, 200)
            detail = f"{len(lesson.faults)} errors and lost moves, of {len(lesson.waits)}"
            title = f"A move with 200 pupils racing on a slow disk, under {name}"
            yield Figure(title, lesson.p95, "ms", 250, detail)


def quickest_write(server):
    """Return the seconds that the health check takes at best. It makes one commit."""
    monitor, seconds = WebVisitor(server.url), []
    for _ in range(20):
        start = time.perf_counter()
        monitor.get("healthz")
        seconds.append(time.perf_counter() - start)
    return min(seconds)
