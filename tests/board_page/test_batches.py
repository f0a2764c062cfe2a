"""Several moves in one press: ticked flags, and typed lines."""

import pytest

from tests.layouts import SMALL
from tests.pages import GRAPHICAL, AppVisitor, ticks
from webapp.game.typed_moves import MOST_MOVES


@pytest.fixture
def game(player, start_on):
    start_on(SMALL)
    return player.click(3, 1)


class TestATypedLine:
    def test_is_played_in_order_and_reported_whole(self, player, game):
        page = player.type("f 1 4; u 1 4;; F2,4； 1 3;")

        assert page.picture == ["..11", "..1F", "..1#"]
        assert (
            page.text("#report") == "Took 1 flag off. Flagged 2 cells. Opened 1 cell. (1,4) is 1."
        )

    def test_stops_at_a_refusal_and_keeps_the_rest_to_send(self, player, game):
        page = player.type("f 2 4; u 3 4; 1 4; 3 4")

        assert page.picture == ["..1#", "..1F", "..1#"]
        assert page.alert == "There is no flag at row 3, column 4. The line stopped at move 2."
        assert page.one("#move")["value"] == "1 4; 3 4"

    def test_stops_at_the_confirmation(self, player, game):
        page = player.type("f 1 4; 1 4; 3 4")

        assert page.text(".question").endswith("Open it anyway? The line stopped at move 2.")
        assert player.press("#open-anyway").picture == ["..11", "..1#", "..1#"]

    @pytest.mark.parametrize("answer", ["#keep-flag", "#open-anyway"])
    def test_keeps_the_rest_through_the_confirmation(self, player, game, answer):
        player.flag(1, 4)
        player.type("1 4; f 2 4")

        assert player.press(answer).one("#move")["value"] == "f 2 4"

    def test_stops_at_a_mine_and_only_that_move_is_taken_back(self, player, game):
        page = player.type("1 4; 2 4; 3 4")

        assert page.text("#report").endswith("row 2, column 4. The line stopped at move 2.")
        assert player.press("#undo").picture == ["..11", "..1#", "..1#"]

    def test_plays_nothing_if_a_part_cannot_be_read(self, player, game):
        page = player.type("1 4; f 2 9")

        assert page.alert.startswith("Move 2 of the line cannot be read, so none was played. That")
        assert (page.picture, page.one("#move")["value"]) == (game.picture, "1 4; f 2 9")

    def test_is_refused_past_its_limit(self, player, game):
        line = ["f 1 4", "u 1 4"] * (MOST_MOVES // 2)

        assert not player.type(";".join(line)).has("[role=alert]")
        assert "up to 50 moves" in player.type(";".join([*line, "f 1 4"])).alert
        assert player.page.picture == game.picture

    @pytest.mark.parametrize("line", ["f 2 4; 1 3; u 2 4", "f 1 4; f 3 4; u 1 4", "1 4; f 2 4"])
    def test_sent_twice_acts_once(self, player, game, line):
        once = player.type(line)

        assert player.type(line, on=game).picture == once.picture

    def test_sent_again_after_a_wrong_flag_does_not_chord(self, player, start_on):
        old = start_on(SMALL)
        player.type("2 3")
        flagged = player.flag(1, 4)

        assert player.type("2 3", on=old).picture == flagged.picture


class TestTicks:
    @pytest.fixture
    def player(self, app):
        return AppVisitor(app, headers=GRAPHICAL)

    def test_only_a_graphical_browser_gets_them_and_a_cells_first_input_is_its_button(
        self, app, game
    ):
        assert [field["type"] for field in game.cell(1, 4)("input")] == ["submit", "radio", "radio"]
        assert not AppVisitor(app).start().has("#board [type=radio]")

    def test_a_chord_counts_them_under_the_flag_tool(self, player, game):
        page = player.press('[name="1-3"]', tool="flag", **ticks("2-4"))

        assert page.picture == ["..11", "..1F", "..1#"]
        assert page.one("[name=tool][checked]")["value"] == "flag"

    def test_a_flood_spares_them(self, player, start_on):
        start_on(SMALL)

        assert player.press('[name="3-1"]', **ticks("1-1")).picture[0] == "F.1#"

    def test_a_cell_ticked_a_moment_ago_gets_the_confirmation(self, player, game):
        assert player.press('[name="2-4"]', **ticks("2-4")).has("#open-anyway")

    def test_a_flag_lifted_a_moment_ago_opens_at_once(self, player, game):
        player.flag(1, 4)

        assert player.press('[name="1-4"]', tool="open", **ticks(off=["1-4"])).picture[0] == "..11"

    @pytest.mark.parametrize(
        "control", ["#hint", "#odds", "#pause", "button[lang=fr]", "button.home"]
    )
    def test_they_and_the_tool_go_with_every_control(self, player, game, control):
        player.press(control, tool="flag", move="half typed", **ticks("2-4"))
        page = player.get(game.url)
        page = player.press("#resume") if page.state == "paused" else page

        assert (page.picture[1], page.has("[role=alert]")) == ("..1F", False)
        assert player.press("#hide-hint" if control == "#hint" else "#odds").has(
            "[value=flag][checked]"
        )

    def test_a_line_that_cannot_be_read_does_not_lose_them(self, player, game):
        assert player.press("#typed-move", move="zzz", **ticks("2-4")).picture[1] == "..1F"

    def test_a_form_without_any_changes_no_flag(self, player, game):
        player.flag(2, 4)

        assert player.click(1, 4).picture[1] == "..1F"

    def test_a_quick_second_tap_that_sends_them_again_is_played(self, player, game):
        player.press('[name="1-4"]', **ticks("2-4"))

        assert player.press('[name="3-4"]', on=game, **ticks("2-4")).state == "won"

    def test_one_on_a_cell_opened_since_stops_the_press_and_costs_no_other(self, player, game):
        player.click(1, 4)

        page = player.press('[name="3-4"]', on=game, **ticks("1-4", "2-4"))

        assert page.picture == ["..11", "..1F", "..1#"]
        assert "row 1, column 4 is already open" in page.alert


def test_back_to_a_refusal_that_was_mended_shows_none(player, game):
    player.press("#pause")
    refused = player.click(1, 4, on=game)
    player.press("#resume")
    unread = player.type("zzz")
    player.type("1 4")

    assert [player.get(old.url).has("[role=alert]") for old in (refused, unread)] == [False] * 2


def test_a_hint_beside_a_line_that_cannot_be_read_still_makes_practice(player, game):
    player.post(game.url, move="zzz", hint="1")

    assert player.get(game.url).has("#practice")
