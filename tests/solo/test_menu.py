import pytest

from tests.layouts import SMALL, TWO_CLICKS
from tests.pages import AppVisitor


@pytest.mark.parametrize(
    ("level", "rows", "columns", "mines"),
    [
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
    assert player.press("#games details .title").picture == beginner.picture


def test_a_second_player_leaves_the_first_ones_game_alone(app, player):
    player.start()
    before = player.click(5, 5)
    other = AppVisitor(app)
    other.start()
    other.click(1, 1)

    assert player.reload().picture == before.picture
    assert other.get(before.url).status == 404


def test_the_form_still_takes_starter(player):
    assert player.start("starter").text("#mines-left") == "9"


def test_a_newcomer_meets_the_board_before_the_daily_and_a_player_their_game_first(player):
    def order():
        parts = player.get("/").soup.select("#games, #daily, #first-game, #quick-start")
        return [part["id"] for part in parts]

    assert order() == ["first-game", "quick-start", "daily"]
    player.start("expert")
    player.click(5, 5)
    assert order() == ["games", "daily", "first-game", "quick-start"]


def test_own_sizes_are_folded_unless_one_was_refused(player):
    assert not player.get("/").has("#own-size[open]")
    assert player.start("custom", rows="0").has("#own-size[open]")


class TestQuickStart:
    CELL = '#quick-start [name="2-7"]'

    @pytest.fixture
    def menu(self, player):
        return player.get("/")

    def test_one_press_opens_that_cell_of_a_starter_board(self, player, menu):
        page = player.press(self.CELL)

        assert page.picture[1][6] == "."
        assert page.text("h1") == "Starter No-guess"

    def test_the_review_has_that_first_move(self, player, menu):
        page, presses = player.press(self.CELL), 1
        while page.state == "playing":
            page, presses = player.click(*page.certain()[0][0]), presses + 1

        assert len(player.press("#review").texts("#judged li")) == presses
        assert player.get("/progress").texts("#records tbody th") == ["Starter No-guess"]

    def test_sent_twice_it_starts_one_game(self, player, menu):
        first, second = player.press(self.CELL), player.press(self.CELL, on=menu)

        assert (second.url, second.picture) == (first.url, first.picture)

    def test_another_cell_of_an_old_menu_starts_another_game(self, player, menu):
        first = player.press(self.CELL)
        second = player.press('#quick-start [name="9-1"]', on=menu)

        assert (second.url != first.url, second.picture[8][0]) == (True, ".")
        assert player.get(first.url).picture == first.picture

    def test_it_follows_the_last_choice_about_guessing(self, player):
        player.start(no_guess=None)
        player.get("/")

        assert player.press(self.CELL).text("h1") == "Starter"

    @pytest.mark.parametrize("game_id", ["abc", "ABCDEF12", "nonsense"])
    def test_an_id_that_no_menu_gives_is_refused(self, player, menu, game_id):
        assert player.post(f"/games/{game_id}/start", **{"1-1": "#"}).status == 404
