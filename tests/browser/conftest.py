import sys
from threading import Thread

import pytest
from werkzeug.serving import make_server

from tests.browser import webdriver
from tests.browser.chromium import launched, new_tab
from tests.browser.engines import SCREEN, Chromium, Network
from tests.servers import Server


@pytest.fixture(autouse=True)
def _untraced(no_cover):
    """The app runs in another process, so measuring coverage here would only slow the test."""


@pytest.fixture(scope="session")
def chromium():
    with launched() as browser:
        yield browser


@pytest.fixture(scope="session")
def old_server(tmp_path_factory):
    """It serves only the CSS that Safari on iOS 15.4 knows."""
    command = [sys.executable, "-m", "gunicorn", "tests.browser.old_safari:create()"]
    folder = tmp_path_factory.mktemp("old-safari")
    with Server(folder, [*command, "--bind", "127.0.0.1:{port}"], WORKERS=1) as running:
        yield running


@pytest.fixture
def open_tab(chromium):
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


@pytest.fixture(
    scope="module",
    params=["chromium", *(pytest.param(n, marks=pytest.mark.audit) for n in ("webkit", "firefox"))],
)
def browser(request, tmp_path_factory):
    if request.param == "chromium":
        tab = new_tab(request.getfixturevalue("chromium"), SCREEN)
        yield Chromium(tab)
        tab.context.close()
        return
    with getattr(webdriver, request.param)(tmp_path_factory.mktemp(request.param)) as launched:
        launched.resize(*SCREEN)
        yield launched
