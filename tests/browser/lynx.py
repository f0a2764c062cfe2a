"""Real Lynx in a terminal, read from its screen and driven by its keys."""

import re
from contextlib import suppress

import pexpect
import pyte

from tests.servers import program, wait_until

_SETTINGS = """\
ACCEPT_ALL_COOKIES:TRUE
CHARACTER_SET:utf-8
NO_PAUSE:TRUE
PARTIAL:FALSE
PREFERRED_LANGUAGE:en
SHOW_CURSOR:TRUE
"""


class Lynx:
    """On a terminal of 80 by 24, with the default keys."""

    def __init__(self, url, folder):
        (folder / "lynx.cfg").write_text(_SETTINGS)
        self._screen = pyte.Screen(80, 24)
        self._stream = pyte.ByteStream(self._screen)
        variables = {"TERM": "vt100", "HOME": str(folder), "LANG": "C.UTF-8"}
        options = [f"-cfg={folder / 'lynx.cfg'}", url]
        self._terminal = pexpect.spawn(program("lynx"), options, env=variables, dimensions=(24, 80))
        self._terminal.delaybeforesend = None

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self._terminal.close(force=True)

    @property
    def text(self):
        """The screen, once Lynx has stopped drawing."""
        with suppress(pexpect.TIMEOUT):
            while True:
                self._stream.feed(self._terminal.read_nonblocking(65536, timeout=0.05))
        return "\n".join(line.rstrip() for line in self._screen.display)

    @property
    def picture(self):
        rows = re.findall(r"^ +\d+ +((?:[#F.1-8*X!] *){9,})$", self.text, re.MULTILINE)
        return [row.replace(" ", "") for row in rows]

    def sees(self, words):
        try:
            return wait_until(lambda: words in " ".join(self.text.split()), seconds=15)
        except AssertionError:
            raise AssertionError(f"no {words!r} in:\n{self.text}") from None

    def keys(self, keys):
        self._terminal.send(keys)

    def go_to(self, words):
        """Tab along until the cursor is on these words, or on the field just after them."""
        state = self._state()
        for _ in range(200):
            lines, x, y = state
            if lines[y][x:].lstrip().startswith(words) or lines[y][:x].rstrip().endswith(words):
                return
            self.keys("\t")
            state = wait_until(lambda was=state: (now := self._state()) != was and now)
        raise AssertionError(f"no link or field at {words!r} in:\n{self.text}")

    def press(self, words):
        self.go_to(words)
        self.keys("\r")

    def _state(self):
        return self.text.split("\n"), self._screen.cursor.x, self._screen.cursor.y


def fill(lynx, label, text):
    """Enter leaves the field for whatever follows it."""
    lynx.go_to(label)
    lynx.keys(f"{text}\r")
