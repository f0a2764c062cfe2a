import json
from pathlib import Path

import pytest

from tests.layouts import SMALL

TYPED = json.loads((Path(__file__).parents[1] / "cases/typed-moves.json").read_text("utf-8"))
REFUSALS = {
    "shows how to type a move": "Type a row and a column",
    "asks for both a row and a column": "both a row and a column",
    "asks for just a row and a column": "just a row and a column",
}


@pytest.fixture
def game(player, start_on):
    start_on(SMALL)
    return player.click(3, 1)


def test_an_open_floods_and_says_what_it_did(game):
    assert game.picture == ["..1#", "..1#", "..1#"]
    assert game.text("[role=status]") == (
        "Opened 9 cells from row 3, column 1. They reach from (1,1) to (3,3), with 3 numbers."
    )


def test_the_board_has_numbered_headers(game):
    assert game.texts("#board th[scope=col]") == ["1", "2", "3", "4"]
    assert game.texts("#board th[scope=row]") == ["1", "2", "3"]


def test_each_cell_is_named_by_its_row_column_and_state(player, game):
    page = player.flag(2, 4)

    assert [page.cell(*cell).contents[0]["aria-label"] for cell in [(1, 1), (1, 3), (1, 4)]] == [
        "Row 1, column 1: open, no mine near",
        "Row 1, column 3: 1 mine near. Hidden: to the right. Flagged: below right.",
        "Row 1, column 4: hidden",
    ]
    assert page.cell(2, 4).input["aria-label"] == "Row 2, column 4: flagged"


def test_the_flag_tool_stays_set_and_unflags_without_asking(player, game):
    page = player.flag(2, 4)
    assert (page.picture[1], page.text("#mines-left")) == ("..1F", "0")
    assert page.one("[name=tool][checked]")["value"] == "flag"

    page = player.press('[name="2-4"]')
    assert (page.picture[1], page.text("#mines-left")) == ("..1#", "1")
    assert page.text("[role=status]") == "Took the flag off row 2, column 4."


def test_the_cell_played_keeps_the_focus_even_if_it_is_no_longer_a_button(player, game):
    assert game.one("[autofocus]") is game.cell(3, 1).span
    assert game.cell(3, 1).span["tabindex"] == "-1"

    page = player.click(1, 4)
    assert page.one("[autofocus]") is page.cell(1, 4).input


def test_the_typed_field_keeps_the_focus_after_a_typed_move(player, game):
    assert player.type("1 4").one("[autofocus]")["id"] == "move"


def test_enter_on_the_tool_switch_presses_no_cell(player, game):
    assert not game.soup.select_one("#moves [type=submit]").has_attr("name")

    page = player.press("#moves", tool="flag")

    assert page.picture == game.picture
    assert page.one("[name=tool][checked]")["value"] == "flag"


@pytest.mark.parametrize("tool", ["open", "flag"])
def test_a_number_with_its_flags_opens_its_neighbours(player, game, tool):
    player.flag(2, 4)

    page = player.click(1, 3, tool=tool)

    assert page.picture == ["..11", "..1F", "..1#"]
    assert page.text("[role=status]") == "Opened 1 cell around row 1, column 3. (1,4) is 1."


def test_a_number_without_its_flags_says_why_nothing_opened(player, game):
    page = player.click(1, 3)

    assert page.picture == game.picture
    assert "The 1 at row 1, column 3 has 0 flags around it" in page.alert


@pytest.mark.parametrize(
    ("line", "reason"),
    [
        ("f 1 1", "The cell at row 1, column 1 is already open."),
        ("f 2 4", "There is already a flag at row 2, column 4."),
        ("u 1 4", "There is no flag at row 1, column 4."),
        ("1 1", "There is nothing left to open around row 1, column 1."),
    ],
)
def test_a_move_that_the_rules_refuse_says_why(player, game, line, reason):
    before = player.flag(2, 4)

    page = player.type(line)

    assert (page.alert, page.picture) == (reason, before.picture)


def test_a_flag_sent_twice_is_placed_once(player, game):
    player.flag(2, 4, on=game)

    page = player.flag(2, 4, on=game)

    assert page.picture[1] == "..1F"
    assert "had already changed" in page.alert


@pytest.mark.parametrize("typed", [True, False])
def test_an_open_sent_twice_does_not_go_on_to_chord(player, start_on, typed):
    start_on(SMALL)
    old = player.flag(2, 4)

    for _ in range(2):
        page = player.type("1 3", on=old) if typed else player.click(1, 3, on=old)

    assert page.picture == ["##1#", "###F", "####"]


def test_an_old_page_still_plays_a_cell_that_has_not_changed(player, game, clock):
    player.flag(2, 4)
    clock.wait(2 * 60 * 60)

    assert player.click(1, 4, on=game).picture == ["..11", "..1F", "..1#"]


def test_every_state_of_a_game_has_its_own_address(player, game):
    assert len({game.url, player.flag(2, 4).url, player.flag(2, 4).url}) == 3


@pytest.mark.parametrize("case", TYPED, ids=lambda case: repr(case["typed"]))
def test_moves_as_players_type_them(player, case):
    player.start("beginner")
    before = player.flag(3, 4) if case.get("means") == "unflag 3 4" else player.page

    page = player.type(case["typed"])

    if "refused" in case:
        assert REFUSALS.get(case["refused"], case["refused"]) in page.alert
        assert page.one("#move")["value"] == case["typed"]
        assert player.get(before.url).picture == before.picture
    else:
        glyph = {"open 3 4": ".", "flag 3 4": "F", "unflag 3 4": "#"}[case["means"]]
        assert page.picture[2][3] == glyph


def test_a_pressed_cell_that_is_off_the_board_is_refused(player, game):
    page = player.post(game.url, **{"4-1": "#"})

    assert "rows run from 1 to 3" in page.alert
    assert page.picture == game.picture


@pytest.mark.parametrize(
    "fields", [{"1-4": "#", "3-4": "#"}, {"1-4": "#", "tool": "spade"}, {"open_anyway": "y"}]
)
def test_a_form_that_no_page_sends_changes_nothing(player, game, fields):
    assert player.post(game.url, **fields).status == 400
    assert player.get(game.url).picture == game.picture


@pytest.mark.parametrize("query", ["refused=over&at=9-9", "refused=why&at=1-1", "refused=over"])
def test_a_made_up_refusal_in_the_address_is_ignored(player, game, query):
    assert not player.get(f"{game.url.partition('&')[0]}&{query}").has("[role=alert]")


def test_typed_text_stays_text(player, game):
    page = player.type('"><script>alert(1)</script>')

    assert not page.has("script")
    assert page.one("#move")["value"] == '"><script>alert(1)</script>'


def test_a_page_is_the_same_whatever_lies_under_its_hidden_cells(player, start_on, clock):
    pages = []
    for layout in ("*... ****" + " ...." * 2, "...* ****" + " ...." * 2):
        start_on(layout)
        pages.append(player.click(4, 4))
    one, other = (str(page.soup).replace(page.one("#moves")["action"], "") for page in pages)

    assert one == other


@pytest.mark.parametrize("line", ["9 9", "1 1", "what"])
def test_a_refused_move_is_not_followed_by_an_earlier_report(player, game, line):
    page = player.type(line)

    assert page.text("#said") == page.alert


def test_a_line_that_stops_reports_the_moves_that_it_played(player, game):
    assert player.type("f 2 4; 1 1").text("#report") == "Flagged row 2, column 4."
