import pytest

from tests.layouts import SMALL, TWO_CLICKS
from tests.pages import AppVisitor


@pytest.mark.parametrize(
    ("level", "rows", "columns", "mines"),
    [
        ("starter", 9, 9, "9"),
        ("beginner", 9, 9, "10"),
        ("intermediate", 16, 16, "40"),
        ("expert", 16, 30, "99"),
    ],
)
def test_one_click_starts_a_level(player, level, rows, columns, mines):
    player.get("/")

    page = player.press(f"#new-game button[value={level}]")

    assert page.state == "ready"
    assert page.picture == ["#" * columns] * rows
    assert page.text("#mines-left") == mines


@pytest.mark.parametrize("rows", ["7", " 7 ", "７", "07", "+7"])
def test_a_custom_size_is_read_as_people_type_it(player, rows):
    page = player.start(" Custom ", rows=rows, columns="3", mines="2")

    assert page.picture == ["###"] * 7


@pytest.mark.parametrize("mines", ["1,000", "1 000", "1\u202f000"])
def test_a_thousand_mines_may_have_a_separator(player, mines):
    assert player.start("custom", rows=50, columns=50, mines=mines).text("#mines-left") == "1000"


def test_enter_in_a_size_field_starts_the_custom_size(player):
    menu = player.get("/")
    first_button = menu.soup.select_one("#new-game :is(button, [type=submit])")

    assert not first_button.has_attr("name")
    assert player.press("#new-game", rows="2", columns="3", mines="1").picture == ["###"] * 2


@pytest.mark.parametrize(
    ("rows", "columns", "mines", "field", "reason"),
    [
        ("0", "5", "1", "rows", "Rows must be a whole number from 1 to 50."),
        ("9" * 400, "5", "1", "rows", "Rows must be a whole number from 1 to 50."),
        ("5", "51", "1", "columns", "Columns must be a whole number from 1 to 50."),
        ("5", "five", "1", "columns", "Columns must be a whole number from 1 to 50."),
        ("5", "5", "25", "mines", "mines must be a whole number from 1 to 24."),
        ("5", "5", "", "mines", "mines must be a whole number from 1 to 24."),
        ("5", "5", "2.5", "mines", "mines must be a whole number from 1 to 24."),
        ("1", "1", "1", "mines", "A board needs at least two cells"),
    ],
)
def test_an_impossible_size_is_refused_with_what_was_typed_kept(
    player, rows, columns, mines, field, reason
):
    page = player.start("custom", rows=rows, columns=columns, mines=mines, no_guess=None)

    assert page.status == 422
    assert reason in page.alert
    assert page.one("[aria-invalid]")["name"] == field
    assert [page.one(f"#{name}")["value"] for name in ("rows", "columns", "mines")] == [
        rows,
        columns,
        mines,
    ]
    assert not page.has("#no_guess[checked]")


def test_every_bad_size_field_is_reported_at_once(player):
    page = player.start("custom", rows="0", columns="99", mines="")

    assert [field["name"] for field in page.soup.select("[aria-invalid]")] == [
        "rows",
        "columns",
        "mines",
    ]


def test_back_to_a_refused_form_later_shows_what_was_typed_and_no_refusal(player, clock):
    refused = player.start("custom", rows="0")
    clock.wait(60)

    page = player.get(refused.url)

    assert (page.one("#rows")["value"], page.has("[role=alert]")) == ("0", False)


def test_an_unknown_level_is_refused(player):
    assert player.start("nightmare").alert == "Choose one of the levels shown."


def test_a_level_ignores_what_is_left_in_the_size_fields(player):
    assert player.start("expert", rows="nonsense").state == "ready"


@pytest.mark.parametrize("mines", [16, 17, 24])
@pytest.mark.parametrize("no_guess", ["y", None])
def test_the_first_open_is_safe_however_crowded_the_board(player, mines, no_guess):
    player.start("custom", rows=5, columns=5, mines=mines, no_guess=no_guess)

    assert player.click(3, 3).state in ("playing", "won")


def test_no_guess_is_ticked_by_default_and_named_on_the_game(player):
    assert player.get("/").has("#no_guess[checked]")
    assert "No-guess" in player.start().text("h1")
    assert "No-guess" not in player.start(no_guess=None).text("h1")
    assert not player.get("/").has("#no_guess[checked]")


def test_a_board_too_crowded_for_no_guess_is_not_called_so(player):
    player.start("custom", rows=5, columns=5, mines=17)

    page = player.click(3, 3)

    assert page.state == "playing"
    assert "No-guess" not in page.text("h1")
    assert "it is an ordinary one" in page.text("#said")


def test_games_in_progress_are_listed_latest_first(player, start_on):
    player.start("expert")
    start_on(TWO_CLICKS)
    beginner = player.click(9, 9)
    start_on(SMALL)
    player.click(3, 1)
    start_on(SMALL)
    player.click(2, 4)

    menu = player.get("/")

    assert menu.texts("#games .title") == ["3×4, 1 mine", "Beginner"]
    assert player.press("#games li:last-child .title").picture == beginner.picture


def test_a_second_player_leaves_the_first_ones_game_alone(app, player):
    player.start()
    before = player.click(5, 5)
    other = AppVisitor(app)
    other.start()
    other.click(1, 1)

    assert player.reload().picture == before.picture
    assert other.get(before.url).status == 404


def test_how_to_play_is_illustrated(player):
    player.get("/")

    page = player.press("a[href$=how-to-play]")

    assert len(page.soup.select("table.board")) == 4
    assert "f 3 4" in page.text()
