import sys
from contextlib import ExitStack
from functools import cache, partial
from threading import Thread

import pytest
from playwright.sync_api import sync_playwright
from werkzeug.serving import make_server

from tests.browser import webdriver
from tests.browser.chromium import launch, new_tab
from tests.browser.engines import ENGINES, SCREEN, Chromium, Network
from tests.servers import Server


@pytest.fixture(autouse=True)
def _untraced(no_cover):
    """The app runs in another process, so measuring coverage here would only slow the test."""


@pytest.fixture(scope="session")
def chromiums():
    with sync_playwright() as playwright:
        yield cache(partial(launch, playwright))


@pytest.fixture(scope="session")
def old_server(tmp_path_factory):
    """It serves only the CSS that Safari on iOS 15.4 knows."""
    command = [sys.executable, "-m", "gunicorn", "tests.browser.old_safari:create()"]
    folder = tmp_path_factory.mktemp("old-safari")
    with Server(folder, [*command, "--bind", "127.0.0.1:{port}"], WORKERS=1) as running:
        yield running


@pytest.fixture
def open_tab(chromiums, request):
    """The shell is Chromium's engine alone. It costs far less, but keeps no page for Back."""
    goes_back = request.node.get_closest_marker("goes_back")
    chromium = chromiums("chromium" if goes_back else "chromium-headless-shell")
    yield lambda *screen, **options: new_tab(chromium, *screen, **options)
    for context in chromium.contexts:
        context.close()


@pytest.fixture(scope="module")
def network(app):
    network = Network(app)
    server = make_server("127.0.0.1", 0, network, threaded=True)
    network.url = f"http://127.0.0.1:{server.port}/"
    Thread(target=server.serve_forever, daemon=True).start()
    yield network
    server.shutdown()


@pytest.fixture(scope="session")
def drivers(tmp_path_factory):
    """Each of the other engines is started once, when a test first needs it."""
    with ExitStack() as running:

        def start(name):
            launched = running.enter_context(
                getattr(webdriver, name)(tmp_path_factory.mktemp(name))
            )
            launched.resize(*SCREEN)
            return launched

        yield cache(start)


@pytest.fixture(params=ENGINES)
def browser(request, drivers):
    if request.param == "chromium":
        return Chromium(request.getfixturevalue("open_tab")(SCREEN))
    return drivers(request.param)
