"""Real servers on loopback, and the programs that some tests need."""

import os
import shutil
import signal
import socket
import subprocess
import sys
import time
from contextlib import suppress
from pathlib import Path

import pytest

CHECKOUT = Path(__file__).parent.parent
MINESWEEPER = [sys.executable, "-c", "from webapp.cli import main; main()"]
GUNICORN = [sys.executable, "-m", "gunicorn", "wsgi:app"]
SERVE = [*MINESWEEPER, "serve", "--port", "{port}"]
AS_ON_WINDOWS = [sys.executable, "-m", "tests.like_windows", *SERVE[3:]]


def program(name, package=None):
    """The path of a program from the system. Without it a test is skipped, or in CI fails."""
    if path := shutil.which(name) or shutil.which(name, path="/usr/sbin"):
        return path
    give_up = pytest.fail if os.environ.get("CI") else pytest.skip
    return give_up(f"{name} is not installed (on Debian: apt install {package or name})")


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


def environment(**settings):
    others = {name: v for name, v in os.environ.items() if not name.startswith("MINESWEEPER_")}
    others["LANGUAGE"] = "en"
    return others | {f"MINESWEEPER_{name}": str(value) for name, value in settings.items()}


def wait_until(condition, seconds=30):
    deadline = time.monotonic() + seconds
    while not (outcome := condition()):
        assert time.monotonic() < deadline, "waited in vain"
        time.sleep(0.02)
    return outcome


class Server:
    """`gunicorn wsgi:app`, or another `command` with `{port}` in it."""

    certificate = None

    def __init__(self, folder, command=None, cwd=CHECKOUT, **settings):
        self.port = free_port()
        self.url = f"http://127.0.0.1:{self.port}/"
        self._log = folder / f"server-{self.port}.log"
        self._command = command or [*GUNICORN, "--bind", "127.0.0.1:{port}"]
        self._cwd = cwd
        self.database = folder / "data" / "rooms.sqlite3"
        self._environment = environment(**{"DATA_DIR": folder / "data"} | settings)

    def __enter__(self):
        self.start()
        return self

    def __exit__(self, *_):
        self.kill()

    @property
    def log(self):
        return self._log.read_text()

    @property
    def workers(self):
        command = [program("pgrep", "procps"), "-P", str(self.process.pid)]
        listing = subprocess.run(command, capture_output=True)
        return [int(pid) for pid in listing.stdout.split()]

    def start(self):
        with self._log.open("a") as log:
            self.process = subprocess.Popen(
                [str(part).replace("{port}", str(self.port)) for part in self._command],
                cwd=self._cwd,
                env=self._environment,
                stdin=subprocess.DEVNULL,
                stdout=log,
                stderr=log,
                start_new_session=True,
            )
        wait_until(self._is_listening)

    def restart(self, command):
        self.kill()
        self._command = command
        self.start()

    def kill(self):
        """As `kill -9` does, to the server and its workers at once."""
        with suppress(ProcessLookupError):
            os.killpg(self.process.pid, signal.SIGKILL)
        self.process.wait()
        wait_until(lambda: not self.answers())

    def _is_listening(self):
        assert self.process.poll() is None, self.log
        return self.answers()

    def answers(self):
        with socket.socket() as probe:
            return probe.connect_ex(("127.0.0.1", self.port)) == 0
