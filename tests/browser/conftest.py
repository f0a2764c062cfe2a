import sys

import pytest

from tests.browser.chromium import launched, new_tab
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
