import pytest

from tests.layouts import SMALL
from tests.pages import AppVisitor


@pytest.mark.parametrize(
    ("accepted", "language", "title"),
    [
        ("fr-CA,en;q=0.8", "fr", "Démineur"),
        ("zh-TW,zh;q=0.9,en;q=0.8", "zh-Hant", "踩地雷"),
        ("zh-HK", "zh-Hant", "踩地雷"),
        ("de,fr;q=0.5,en;q=0.9", "en", "Minesweeper"),
        ("fr;q=0,de", "en", "Minesweeper"),
        (";;q=,*", "en", "Minesweeper"),
    ],
)
def test_the_browsers_first_wish_that_we_can_meet_wins(app, accepted, language, title):
    page = AppVisitor(app, headers={"Accept-Language": accepted}).get("")
    assert (page.one("html")["lang"], page.text(".home")) == (language, title)


def test_the_switch_keeps_the_page_and_overrules_the_browser(player, start_on):
    player.headers = {"Accept-Language": "zh-TW"}
    start_on(SMALL)
    game, cookie = player.click(3, 1), player.cookie
    page = player.press(".languages [lang=fr]")
    assert (page.url, page.picture, player.cookie) == (game.url, game.picture, cookie)
    assert page.cell(1, 4).input["aria-label"].startswith("Ligne 1, colonne 4")
    assert player.get("").one("html")["lang"] == "fr"


def test_no_word_stays_in_the_first_visitors_language(make_app):
    visitor = AppVisitor(make_app())
    assert "Custom" in visitor.get("rooms/new").text("#level")
    assert "Custom" not in visitor.get("rooms/new?language=fr").text("#level")


def test_a_language_that_we_lack_is_ignored(player):
    assert player.get("?language=../de").one("html")["lang"] == "en"


def test_a_refused_form_is_answered_in_the_players_language(player):
    player.get("?language=fr")
    page = player.press("#daily", csrf_token=None)
    assert "rien n" in page.alert
    assert player.press(".languages [lang=en]").has("#new-game")
