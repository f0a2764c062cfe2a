import pytest

# Opening 1,1 leaves the last column, beside a column of numbers.
LAYOUT = ".... ...* .... .... ...* .... .... ...* ...."


@pytest.fixture
def begin(player, start_on):
    def begin():
        start_on(LAYOUT)
        player.click(1, 1)
        return player.flag(2, 4)

    return begin


def test_it_comes_when_a_number_could_have_planted_a_flag(player, begin):
    assert not begin().has("#tip")
    assert not player.click(6, 4).has("#tip")

    assert player.click(1, 4).has("#tip")


def test_it_comes_once(player, begin):
    begin()
    told = player.click(1, 4)

    assert not player.click(3, 4).has("#tip")
    assert not player.get(told.url).has("#tip")
    begin()
    assert not player.click(1, 4).has("#tip")


def test_a_player_who_has_found_the_way_is_not_told(player, start_on):
    start_on(LAYOUT)
    player.type("1 1; 1 4")

    assert not player.click(1, 3).has("#tip")
    assert not player.click(3, 4).has("#tip")


def test_a_player_who_had_the_tip_of_an_earlier_release_is_told(player, begin):
    player.client.set_cookie("minesweeper-tip", "seen")
    begin()

    assert player.click(1, 4).has("#tip")


def test_a_typed_move_needs_no_tool_and_leaves_the_tip_for_later(player, begin):
    begin()

    assert not player.type("1 4").has("#tip")
    assert player.click(3, 4).has("#tip")
