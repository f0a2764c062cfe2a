import pytest

from tests.browser.chromium import launched, new_tab


@pytest.fixture(autouse=True)
def _untraced(no_cover):
    """The app runs in another process, so measuring coverage here would only slow the test."""


@pytest.fixture(scope="session")
def chromium():
    with launched() as browser:
        yield browser


@pytest.fixture
def open_tab(chromium):
    yield lambda *screen, **options: new_tab(chromium, *screen, **options)
    for context in chromium.contexts:
        context.close()
