import re

import pytest

from tests.layouts import SMALL
from tests.pages import AppVisitor


@pytest.fixture
def friend(app):
    return AppVisitor(app)


@pytest.fixture
def link(player, start_on, clock):
    """A win in 42.3 seconds, with no guess."""
    start_on(SMALL)
    player.click(3, 1)
    clock.wait(42.35)
    return player.win().link("a#share")


def accept(visitor, link, button="#play"):
    visitor.get(link)
    return visitor.press(button)


def rows(page):
    return page.texts("#contest tbody tr")


@pytest.mark.parametrize(
    ("seconds", "words"),
    [
        (40, "You were quicker, by 2.3 seconds!"),
        (42.31, "You were just as quick as your friend."),
        (102.45, "Your friend was quicker, by 60.1 seconds."),
    ],
)
def test_the_friends_ending_says_who_was_quicker(friend, link, clock, seconds, words):
    assert friend.get(link).text("h1") == "Can you beat 0:42.3?"
    assert friend.press("#play").text("#to-beat") == "To beat: 0:42.3"
    clock.wait(seconds)

    assert friend.win().text("#contest").startswith(f"{words} Neither of you guessed.")


def test_it_says_who_guessed_less_and_not_before_the_end(app, player, friend, start_on, clock):
    start_on("..... ...*. ....*")
    player.click(1, 1)
    clock.wait(9)
    careful = player.win().link("a#share")
    assert not re.search("guesses|guessed", friend.get(careful).text().lower())
    friend.press("#play")
    clock.wait(5)
    friend.click(1, 5)  # Nothing touches it yet.
    page = friend.win()
    assert "Your friend guessed less." in page.text("#contest")
    assert rows(page) == ["You 0:05.0 1", "Your friend 0:09.0 0"]

    assert "You guessed less." in accept(player, page.link("a#share"), "#compare").text("#contest")


def test_a_loss_is_told_the_friends_time_and_sends_none(app, friend, link):
    accept(friend, link)

    page = friend.hit_a_mine()

    assert page.text("#contest") == "Your friend cleared this board in 0:42.3."
    assert not AppVisitor(app).get(page.link("a#share")).has("#to-beat")


@pytest.mark.parametrize("way", ["#hint", "#odds", "#undo", "#retry", "the link again"])
def test_help_or_a_known_board_beats_nobody_and_sends_no_time(app, friend, link, clock, way):
    accept(friend, link)
    if way not in ("#hint", "#odds"):
        friend.hit_a_mine()
    friend.press(way) if way.startswith("#") else accept(friend, link)
    clock.wait(1)

    page = friend.win()

    assert page.text("#contest").startswith("Your game was practice, so nobody wins")
    assert not AppVisitor(app).get(page.link("a#share")).has("#to-beat")
    assert friend.press("a#share").has("#no-time")


def test_the_sender_may_leave_the_time_out_and_cannot_race_it(player, friend, link):
    assert player.get(link).text("#link") == link
    plain = player.press("#without-time").text("#link")
    assert not friend.get(plain).has("#to-beat")

    assert accept(player, link).has("#practice")
    assert not player.win().has("#contest")


def test_a_game_already_begun_takes_the_time_up(player, friend, link):
    accept(friend, player.get(link).link("#without-time"))
    flagged = friend.flag(2, 4)

    page = accept(friend, link)

    assert (page.picture, page.has("#to-beat")) == (flagged.picture, True)


def test_lost_moves_are_not_counted_as_no_guesses(friend, link):
    game = accept(friend, link).url
    friend.win()
    friend.client.delete_cookie("minesweeper-log", path=game.removeprefix("http://localhost"))

    page = friend.reload()

    assert "could not all be counted" in page.text("#contest")
    assert rows(page)[0].endswith("–")


def test_a_time_on_the_daily_board_is_raced_with_the_first_try(player, friend, clock):
    accept(player, "/", "#daily")
    clock.wait(90)
    accept(friend, player.win().link("a#share"), "#daily")
    clock.wait(80)

    page = friend.win()

    assert page.has("#daily-line")
    assert page.text("#contest").startswith("You were quicker, by 10 seconds!")


def test_a_board_stays_known_to_both_after_its_game_is_removed(player, friend, link):
    games = {player: player.page.url, friend: accept(friend, link).url}
    player.get(link)  # To copy it.
    for visitor, game in games.items():
        visitor.post(f"{game.partition('?')[0]}/remove")
        assert visitor.get(game).status == 404

        assert "played this board before" in visitor.get(link).text()
        assert visitor.press("#play").has("#practice")
