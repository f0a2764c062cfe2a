import pytest

from tests.layouts import SMALL
from tests.pages import GRAPHICAL, AppVisitor


@pytest.fixture
def player(app):
    return AppVisitor(app, headers=GRAPHICAL)


def chosen(page):
    return page.one("#cell-size [aria-pressed=true]")["value"]


def test_the_size_of_the_cells_lasts_to_the_next_game_and_costs_nothing(player):
    assert chosen(player.start("beginner")) == "24"
    before = player.click(5, 5)

    page = player.press("#cell-size [value='44']", tool="flag")

    assert (page.picture, page.has("#practice, [role=alert]")) == (before.picture, False)
    assert page.one("[name=tool][checked]")["value"] == "flag"
    assert chosen(player.start("expert")) == "44"


@pytest.mark.parametrize("size", ["9999", "large", ""])
def test_a_size_that_is_not_offered_changes_nothing(player, size):
    player.start("beginner")
    player.press("#cell-size [value='34']")

    assert chosen(player.press("#typed-move", cell_size=size)) == "34"


def test_the_box_stays_out_for_a_player_who_types_until_a_game_ends_without_it(player, start_on):
    assert start_on(SMALL, player).has(".folded #move")
    player.type("3 1")
    assert not player.click(1, 4).has(".folded")
    assert player.click(3, 4).state == "won"

    assert start_on(SMALL, player).has(".folded #move")
    assert player.type("3 1; 1 4; 3 4").state == "won"
    assert not start_on(SMALL, player).has(".folded")


def test_a_text_browser_always_has_the_box(app):
    page = AppVisitor(app).start("beginner")

    assert (page.has("#typed-move #move"), page.has(".folded, #cell-size")) == (True, False)
