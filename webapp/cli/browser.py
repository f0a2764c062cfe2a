"""Opening the teacher's browser on the one server that `serve --open` runs for a data folder."""

import sys
import time
import webbrowser
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import copy_context
from pathlib import Path
from threading import Thread

import click
from filelock import FileLock, Timeout

from webapp.classroom.classes import tickets
from webapp.classroom.classes.views.this_computer import PATH
from webapp.cli.shared import LOOPBACK
from webapp.private_files import private_file
from webapp.words.language import _

_LOCK_FILE = "open.lock"
_PORT_FILE = "open.port"
_LONGEST_START = 60  # Seconds.


@contextmanager
def running_port(folder: Path) -> Iterator[int | None]:
    """Give the running server's port. With None, this process is that server for the block."""
    lock, note = FileLock(folder / _LOCK_FILE, mode=0o600), folder / _PORT_FILE
    for _try in range(_LONGEST_START * 10):
        try:
            held = lock.acquire(blocking=False)
        except Timeout:
            time.sleep(0.1)  # First, so that the holder has cleared what a crash left.
            if port := private_file(note).read_text(encoding="ascii"):
                yield int(port)
                return
        else:
            with held:
                note.unlink(missing_ok=True)
                try:
                    yield None
                finally:
                    note.unlink(missing_ok=True)
            return
    raise click.ClickException(_("Minesweeper is stuck in another window. Close that one first."))


def open_when_serving(folder: Path, port: int) -> None:
    private_file(folder / _PORT_FILE).write_text(str(port), encoding="ascii")
    # Some browsers return only when they are closed. The context holds the language.
    Thread(target=copy_context().run, args=(open_classes, folder, port), daemon=True).start()


def open_classes(folder: Path, port: int) -> None:
    page, link = tickets.issue(folder, f"http://{LOOPBACK}:{port}{PATH}")
    # A browser in a sandbox, as Ubuntu's is, cannot read the page. No log may hold the link itself.
    is_watched = sys.stdout.isatty()
    address = link if is_watched else page.as_uri()
    click.echo(_("If your classes do not open, go to this address now: {address}", address=address))
    webbrowser.open(page.as_uri())
    while is_watched and tickets.is_fresh(page):  # Or a second window would close unread.
        time.sleep(0.2)
