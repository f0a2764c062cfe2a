import gc
import os
import signal
import time
from random import Random, SystemRandom

import pytest
from hypothesis import settings
from jinja2 import FileSystemBytecodeCache

from tests.drawing import board_with
from tests.pages import AppVisitor
from tests.servers import Server
from webapp import create_app
from webapp.words.language import SOURCE_LANGUAGE, speak

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")
gc.set_threshold(
    50_000, 100
)  # Parsing a page makes thousands of objects, which all live on a while.
# A shell's background job ignores Ctrl-C, and would pass that on to the servers that tests stop.
signal.signal(signal.SIGINT, signal.default_int_handler)
# Some systems set this. Every server that a test starts would then compile the game afresh.
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)


def pytest_addoption(parser):
    parser.addoption("--seed", default="0", help="deal other boards, puzzles and codes")


@pytest.hookimpl(optionalhook=True)
def pytest_xdist_auto_num_workers():
    """More than the cores, since many tests wait for a server or for a page's refresh."""
    return min((os.cpu_count() or 1) + 2, 8)


def pytest_collection_modifyitems(items):
    """Run these first, or the last of them would keep the whole run waiting."""
    items.sort(key=lambda item: not item.get_closest_marker("waits"))


def pytest_collection_finish():
    gc.freeze()  # All that is loaded by now stays, so no collection need look through it.


@pytest.fixture(scope="session", autouse=True)
def _no_outside_settings():
    with pytest.MonkeyPatch.context() as patch:
        for name in [name for name in os.environ if name.startswith("MINESWEEPER_")]:
            patch.delenv(name)
        yield


@pytest.fixture(autouse=True)
def _english():
    speak(SOURCE_LANGUAGE)


@pytest.fixture(autouse=True)
def _seeded_chance(request, monkeypatch):
    """Each test gets the same boards, puzzles and codes every time, so a failure comes back."""
    seeded = Random(f"{request.config.getoption('seed')} {request.node.nodeid}")
    for name in ("random", "getrandbits", "randbytes"):
        monkeypatch.setattr(SystemRandom, name, getattr(seeded, name))


@pytest.fixture(scope="session")
def app(tmp_path_factory, compiled_templates):
    app = create_app({"DATA_DIR": tmp_path_factory.mktemp("data")})
    app.jinja_env.bytecode_cache = compiled_templates
    return app


@pytest.fixture(scope="session")
def compiled_templates(tmp_path_factory):
    """Shared by the apps that tests make, each of which would compile every template again."""
    return FileSystemBytecodeCache(tmp_path_factory.mktemp("templates"))


@pytest.fixture
def make_app(tmp_path, compiled_templates):
    """For a test that needs settings or a data folder of its own. Calling it again restarts."""

    def make(**settings):
        app = create_app({"DATA_DIR": tmp_path} | settings)
        app.jinja_env.bytecode_cache = compiled_templates
        return app

    return make


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("server")) as running:
        yield running


@pytest.fixture
def player(app):
    return AppVisitor(app)


class Clock:
    def __init__(self):
        self.now = float(int(time.time()))

    def wait(self, seconds):
        self.now += seconds


@pytest.fixture
def clock(monkeypatch):
    """Time stands still, unless the test waits."""
    clock = Clock()
    monkeypatch.setattr(time, "time", lambda: clock.now)
    return clock


@pytest.fixture
def start_on(player, monkeypatch):
    """Start a solo game whose first open lays the mines of this drawing."""

    def start(layout, visitor=player, **fields):
        board = board_with(layout)
        size = board.size
        monkeypatch.setattr(
            "webapp.solo.game.lay_mines", lambda _size, _first, deal, *_: (board.mines, deal)
        )
        return visitor.start(
            "custom", rows=size.rows, columns=size.columns, mines=size.mines, **fields
        )

    return start
