"""The real `minesweeper` command, started and stopped in ways that every system has."""

import subprocess
import sys

from tests.servers import CHECKOUT, MINESWEEPER, Server, environment


class Serving(Server):
    def __init__(self, folder, *options, command=MINESWEEPER, **settings):
        super().__init__(folder, [*command, "serve", "--port", "{port}", *options], **settings)

    @property
    def log(self):
        return self._log.read_text(encoding="utf-8")

    def kill(self):
        if sys.platform == "win32":
            self.process.kill()
            self.process.wait()
        else:
            super().kill()


def run(*arguments, typed="", **settings):
    return subprocess.run(
        [*MINESWEEPER, *arguments],
        cwd=CHECKOUT,
        env=environment(**settings),
        input=typed,
        capture_output=True,
        encoding="utf-8",
        timeout=60,
    )
