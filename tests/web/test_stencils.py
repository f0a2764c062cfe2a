"""A board's page is cut once and filled in for each move, and no player can tell."""

import gc
import tracemalloc
import urllib.parse

import pytest

from tests.pages import COOKIE, GRAPHICAL, AppVisitor


@pytest.fixture
def player(app):
    return AppVisitor(app, headers=GRAPHICAL)


def test_a_page_from_a_kept_stencil_is_the_page_drawn_afresh(app, player, clock):
    stencils = app.extensions["stencils"]
    player.start("intermediate")
    player.click(8, 8)
    hits = stencils.cache_info().hits

    def flag():
        return player.flag(*player.page.showing("#")[0])

    def at_the_prompt(line):
        return lambda: player.type(line)

    for press in [
        *(flag, flag, flag, at_the_prompt("zzz"), at_the_prompt("yyy"), flag),
        *(lambda name=name: player.press(name) for name in ("#hint", "#odds", "#buttons")),
        *(lambda: player.press('[name="language"][value="fr"]'), flag, flag),
        *(lambda: player.press("#pause"), lambda: player.press("#resume"), flag),
    ]:
        clock.wait(45)
        page = press()
        with pytest.MonkeyPatch.context() as patch:
            patch.setitem(app.extensions, "stencils", stencils.__wrapped__)
            afresh = player.send("GET", page.url)
        assert _without_token(page) == _without_token(afresh)
    assert stencils.cache_info().hits >= hits + 3


def _without_token(page):
    """It holds the time that it was signed."""
    return page.content.decode().replace(page.soup.find(attrs={"name": "csrf_token"})["value"], "")


def test_another_session_never_gets_this_ones_token(player):
    player.start()
    player.reload()
    with player.client.session_transaction() as session:
        session["csrf_token"] = "another"

    player.reload()

    assert player.click(5, 5).state in ("playing", "won")


def test_a_typed_gap_stays_text(player):
    player.start()

    page = player.type("<gap rows>")

    assert page.one("#move")["value"] == "<gap rows>"


def test_long_addresses_and_padded_cookies_leave_nothing_behind(player):
    game, cookie = player.start().url.partition("?")[0], player.cookie

    def ask(number):
        padding = "!" * (8_000 + number)
        player.client.set_cookie(COOKIE, cookie + padding * 4, max_size=0)
        assert player.send("GET", f"{game}?n=0&typed={padding}").has("#board")
        assert player.send("GET", f"/?x={padding}").status == 200

    ask(0)
    tracemalloc.start()
    for number in range(1, 21):
        ask(number)
    gc.collect()
    urllib.parse.clear_cache()  # The test client's.
    kept, _peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()

    assert kept < 150_000
