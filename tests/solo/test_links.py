from datetime import UTC, datetime

import pytest

from tests.layouts import TWO_CLICKS
from tests.pages import AppVisitor


@pytest.fixture
def link(player, start_on):
    start_on(TWO_CLICKS)
    assert not player.click(9, 9).has("#share")
    return player.click(1, 1).link("a#share")


def daily(app):
    visitor = AppVisitor(app)
    visitor.get("/")
    visitor.press("#daily")
    return visitor


def test_a_link_gives_someone_else_the_same_board_and_opening_for_no_record(app, link):
    friend = AppVisitor(app)
    assert not friend.get(link).has("table")

    page = friend.press("#play")

    assert page.picture[:2] == ["#########", "##3333332"]
    assert not page.has("#to-beat")
    assert friend.click(1, 2).state == "won"
    assert "A new best time!" not in friend.page.text()


def test_the_sharer_gets_a_link_to_copy_and_a_way_back(player, link):
    page = player.get(link)

    assert page.text("#link") == link
    assert player.press("#back").state == "lost"


def test_play_on_a_link_carries_on_the_game_in_progress(app, link):
    friend = AppVisitor(app)
    invitation = friend.get(link)
    friend.press("#play")
    flagged = friend.flag(1, 1)

    assert friend.press("#play", on=invitation).picture == flagged.picture


def test_two_links_to_one_board_have_nothing_to_compare(player, link):
    other = player.reload().link("a#share")

    assert len(other) == len(link)
    assert other[-40:] != link[-40:]


@pytest.mark.parametrize(
    "damage", [lambda link: link[:-5], lambda link: link + "é", lambda link: link.swapcase()]
)
def test_a_damaged_link_gets_a_clear_page(player, link, damage):
    home, token = link.rsplit("/", 1)

    page = player.get(f"{home}/{damage(token)}")

    assert (page.status, "damaged" in page.alert) == (404, True)


def test_another_servers_link_gets_a_clear_page(make_app, link):
    assert "another server" in AppVisitor(make_app()).get(link).alert


def test_the_daily_board_is_one_opened_no_guess_intermediate_board(app, clock):
    one, other = daily(app), daily(app)

    assert one.page.picture == other.page.picture
    assert (len(one.page.picture), one.page.text("#mines-left")) == (16, "40")
    assert one.page.texts("h1 .badge") == ["No-guess"]
    assert one.win().state == "won"


def test_the_daily_board_changes_at_midnight_utc(app, clock):
    clock.now = datetime(2031, 3, 1, 0, 0, 0, tzinfo=UTC).timestamp()
    morning = daily(app).hit_a_mine().picture

    clock.wait(24 * 60 * 60 - 1)
    assert daily(app).hit_a_mine().picture == morning

    clock.wait(1)
    assert daily(app).hit_a_mine().picture != morning


def test_another_key_has_another_daily_board(app, make_app):
    assert daily(app).hit_a_mine().picture != daily(make_app()).hit_a_mine().picture


def test_asking_for_the_daily_board_again_carries_on(app, clock):
    visitor = daily(app)
    flagged = visitor.flag(*visitor.page.certain()[0][0])
    visitor.get("/")

    assert visitor.press("#daily").picture == flagged.picture
