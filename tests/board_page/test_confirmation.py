import pytest

from tests.layouts import SMALL


@pytest.fixture
def flagged(player, start_on):
    start_on(SMALL)
    player.click(3, 1)
    return player.flag(1, 4)


@pytest.mark.parametrize("typed", [False, True])
def test_opening_a_flag_asks_first_and_shows_where_it_is(player, flagged, typed):
    page = player.type("1 4") if typed else player.click(1, 4)

    assert "There is a flag at row 1, column 4. Open it anyway?" in page.text()
    assert page.one("td.last") is page.cell(1, 4)
    assert player.get(flagged.url).picture == flagged.picture


def test_the_safe_choice_is_the_default(player, flagged):
    page = player.click(1, 4)

    assert page.one("[autofocus]")["id"] == "keep-flag"
    assert page.soup.select_one("[type=submit]")["id"] == "keep-flag"
    assert player.press("#keep-flag").picture == flagged.picture


def test_keeping_the_flag_comes_back_to_that_cell(player, flagged):
    player.flag(3, 4)
    player.click(1, 4)

    page = player.press("#keep-flag")

    assert page.one("[autofocus]") is page.cell(1, 4).input
    assert page.text("[role=status]") == "The flag stays."


def test_opening_anyway_opens_it_once(player, flagged):
    player.flag(2, 4)
    question = player.click(1, 4)

    for _ in range(2):
        assert player.press("#open-anyway", on=question).picture == ["..11", "..1F", "..1#"]


def test_going_back_to_an_answered_question_shows_the_board(player, flagged):
    question = player.click(1, 4)
    player.press("#open-anyway")

    assert player.get(question.url).state == "playing"
