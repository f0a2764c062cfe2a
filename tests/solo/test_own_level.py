"""The game knows a returning player: her level, and the notes that she no longer needs."""

import pytest

from tests.pages import GRAPHICAL, AppVisitor


def shape(page):
    return len(page.picture), len(page.picture[0]), int(page.text("#mines-left"))


def win(player, clock, level):
    player.start(level)
    player.click(5, 5)
    clock.wait(30)
    return player.win()


def test_the_menu_offers_the_size_last_chosen_and_not_the_dailys(player):
    assert not player.get("/").has("#own-level")
    player.start("custom", rows=5, columns=6, mines=4)
    player.get("/")
    assert shape(player.press("#own-level")) == (5, 6, 4)

    player.start("expert", no_guess=None)
    player.get("/")
    player.press("#daily")
    assert player.get("/").one("#own-level [type=submit]")["value"] == "New game: Expert"
    page = player.press("#own-level")
    assert (shape(page), "No-guess" in page.text("h1")) == ((16, 30, 99), False)


@pytest.mark.parametrize("headers", [GRAPHICAL, {}])
def test_the_level_is_changed_from_the_board_and_the_game_left_is_kept(app, headers):
    player = AppVisitor(app, headers=headers)
    player.start("intermediate")
    left = player.click(5, 5)

    page = player.press("#change-level [value=expert]")

    assert (shape(page), "No-guess" in page.text("h1")) == ((16, 30, 99), True)
    assert player.get("/").link("#games .title") in left.url


def test_it_asks_before_another_level_drops_a_game(player):
    for _ in range(2):
        player.start("custom", rows=50, columns=50, mines=400, no_guess=None)
        player.flag(5, 5)
    player.start("expert")
    player.flag(5, 5)

    assert player.press("#change-level [value=expert]").status == 409
    assert shape(player.press("#make-room")) == (16, 30, 99)


def test_custom_leads_to_the_size_fields_unfolded(player):
    player.start()

    assert player.press("#change-level a").one("#own-size").has_attr("open")


def test_beginners_notes_stop(player, clock):
    assert "The first one is always safe" in player.start().text("#said")
    levels = ["starter", *["beginner"] * 4]
    explained = ["fewest clicks" in win(player, clock, level).text() for level in levels]

    assert explained == [False, True, True, True, False]
    assert "The first one is always safe" not in player.start().text("#said")
    assert not player.get("/").has("#first-game")
