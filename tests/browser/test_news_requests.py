"""A move asks nothing for the news that its page follows, and yet the news still comes."""

from tests.browser.chromium import cell
from tests.pages import WebVisitor
from tests.servers import wait_until

NEWS = "document.querySelector('.news').contentDocument?.body?.innerText ?? ''"
VEIL = "document.querySelector('.veil').contentDocument?.body?.innerText ?? ''"


def test_a_move_uses_the_browsers_copy_and_a_refresh_does_not(browser, network, monkeypatch):
    teacher, app, asked = WebVisitor(network.url), network.app, []

    def counting(environ, start_response):
        is_a_refresh = "/news/" in environ.get("HTTP_REFERER", "")
        if environ["PATH_INFO"].startswith("/news/") and not is_a_refresh:
            asked.append("veil" if environ["QUERY_STRING"].endswith("veil") else "frame")
        return app(environ, start_response)

    monkeypatch.setattr(network, "app", counting)
    code = teacher.open_room(level="intermediate")
    teacher.press("#start-round")
    browser.goto(f"{network.url}join?code={code}")
    browser.fill("#name", "Zoe")
    browser.press("#join [type=submit]")
    for _ in range(3):
        wait_until(lambda: "Stop refreshing" in browser.evaluate(NEWS))
        browser.press(cell(*browser.read().certain()[0][0]))
    wait_until(lambda: "Stop refreshing" in browser.evaluate(NEWS))
    assert sorted(asked) == ["frame", "veil"]

    teacher.press("#end-round")
    wait_until(lambda: "Round 1 is over" in browser.evaluate(NEWS), seconds=10)
    wait_until(lambda: "Round 1 is over" in browser.evaluate(VEIL), seconds=12)
