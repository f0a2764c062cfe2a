"""What an explanation's words and its board show together."""

import re

import pytest
from hypothesis import given

from tests.board_page.letters import letters_in, letters_on
from tests.drawing import position_of
from tests.pages import GRAPHICAL, AppVisitor
from tests.solver.oracle import small_games
from webapp.board_page.advice import hint_on, verdict_for
from webapp.board_page.cells import marks_of
from webapp.board_page.pins import pointed
from webapp.game.grid import Cell
from webapp.words.language import LANGUAGES, speak
from webapp.words.letters import cells_named, letters_for


def shown_at(number, advice):
    pins = ((cell, pin) for cell, mark in marks_of(advice).items() for pin in mark.pins)
    return {cell: pin for cell, pin in pins if pin.step in (0, number)}


def test_a_hint_and_its_board_have_the_same_letters_and_a_plain_move_has_none(player, start_on):
    start_on("*.*.")
    assert not player.click(1, 2).has(".pin, [href$='pointing.css']")

    page = player.press("#hint")

    letters = {(1, 2): "A", (1, 1): "B", (1, 3): "C"}
    assert letters_in(page.one("#coach")) == letters_on(page.one("#board")) == letters
    assert page.picture == ["#2##"]


@pytest.mark.parametrize("skill", ["mines", "safe", "pairs", "total", "trial", "chance", "odds"])
def test_each_panel_has_the_letters_of_its_picture(player, skill):
    panels = player.get(f"/learn/{skill}/example").soup.select("#coach li")

    assert any(letters_in(panel.p) for panel in panels)
    for panel in panels:
        assert letters_in(panel.p) == letters_on(panel.table)
        assert set(cells_named(panel.p.text)) == set(letters_in(panel.p))


@given(small_games)
def test_each_step_letters_just_the_cells_that_it_names_and_no_two_alike(board):
    position, grid = board.position, board.size.grid
    hit = grid.only(grid.first(board.mines & ~board.opened))

    for advice in hint_on(position), verdict_for(position, hit, hit):
        for number, part in enumerate(advice.words.parts, start=1):
            letters = {at: pin.letter for at, pin in shown_at(number, advice).items() if pin.letter}
            assert set(letters) == set(cells_named(part.words))
            assert len(set(letters.values())) == len(letters)


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_loss_is_told_one_sentence_at_a_time(language):
    speak(language)
    position = position_of("1#1#1###", mines=3)
    hit = position.size.grid.only(Cell(1, 6))

    parts = verdict_for(position, hit, hit).words.parts

    assert [len(re.findall("[.。]", part.words)) for part in parts] == [1] * 5
    assert all(cells_named(part.words) for part in parts)


def test_a_cell_that_is_only_supposed_safe_is_not_shown_as_safe():
    advice = hint_on(position_of("##1# ###1 ##1#", mines=3))

    last = shown_at(len(advice.words.parts), advice)

    safe = {cell: pin.is_supposed for cell, pin in last.items() if pin.mark == "safe"}
    assert safe == {(2, 2): False, (1, 4): True, (2, 3): True, (3, 4): True}


def test_letters_last_from_step_to_step_until_there_are_too_few():
    assert letters_for(["(1,1) (1,2)", "(1,2)"])[1] == {(1, 2): "B"}

    many = " ".join(f"(2,{column})" for column in range(1, 31))
    first, second = letters_for([many, "(2,30)"])

    assert second == {(2, 30): "A"}
    assert pointed(many, first).endswith("</span> " + many[many.index("(2,23)") :])


def test_words_stay_text():
    assert pointed("<b>(1,1)", {Cell(1, 1): "A"}).startswith("&lt;b&gt;<span")


@pytest.mark.parametrize(("first", "last", "mine"), [(1, 9, 8), (9, 1, 2)])
def test_a_hint_is_about_where_the_player_was_working(player, start_on, first, last, mine):
    start_on(".*.*...*.")
    player.click(1, first)
    player.click(1, last)

    assert player.press("#hint").marked("data-hint") == {(1, last): "clue", (1, mine): "mine"}


def test_a_hint_first_flags_the_mine_that_the_nearest_safe_cell_needs():
    def hint_near(column, view="X1#####1#1"):
        return hint_on(position_of(view, mines=4), near=Cell(1, column)).hints

    assert hint_near(2)[1, 3] == "safe"
    assert hint_near(8)[1, 9] == "mine"
    assert hint_near(8, "X1#####1F1")[1, 7] == "safe"


@pytest.mark.parametrize(("hit", "safe"), [(4, 3), (6, 7)])
def test_a_needless_risk_is_answered_with_the_nearest_safe_cell(hit, safe):
    position = position_of("X1#####1X", mines=3)
    cell = position.size.grid.only(Cell(1, hit))

    assert verdict_for(position, cell, cell).hints[1, safe] == "safe"


@pytest.mark.parametrize(
    ("level", "ending", "is_shown"),
    [
        ("starter", "win", False),
        ("beginner", "hit_a_mine", False),
        ("beginner", "win", True),
        ("intermediate", "hit_a_mine", True),
    ],
)
def test_3bv_is_kept_from_children_and_explained_elsewhere(player, level, ending, is_shown):
    player.start(level)
    player.click(5, 5)

    for page in getattr(player, ending)(), player.press("#review"):
        assert ("3BV" in page.text(), "3BV is the" in page.text()) == (is_shown, is_shown)


@pytest.mark.parametrize("mine", [2, 12])
def test_after_a_move_is_taken_back_a_hint_stays_near_it(player, start_on, mine):
    start_on(".*.........*. ............. .............")
    player.click(3, 7)
    player.click(1, mine)
    assert player.press("#undo").text("#report").startswith("That move is taken back.")

    hints = player.press("#hint").marked("data-hint")

    assert hints
    assert all(abs(column - mine) <= 2 for _row, column in hints)


def test_a_supposed_cell_is_not_drawn_as_a_settled_one(player):
    first, *_, last = player.get("/learn/trial/example").soup.select("#coach ol li")

    assert first.select("td.if[data-hint]")
    assert last.select("td[data-hint]")
    assert not last.select("td.if")


def test_rows_and_columns_are_shown_only_to_whoever_needs_them(app, player):
    tapper = AppVisitor(app, headers=GRAPHICAL)
    for visitor in (player, tapper):
        visitor.start("expert")

    assert not player.click(5, 5).has("#report.unseen")
    assert "row 5, column 5" in tapper.click(5, 5).text("#report.unseen")
    assert not tapper.type("f {} {}".format(*tapper.page.showing("#")[0])).has("#report.unseen")


def shades_in(table):
    letters = {"first": "/", "second": "\\", "both": "x"}
    return " ".join(
        "".join(
            letters[pin["data-shade"]] if (pin := td.select_one("[data-shade]")) else "."
            for td in row("td")
        )
        for row in table.tbody("tr")
    )


def test_two_numbers_are_compared_a_thing_at_a_time_and_settle_a_cell_only_at_the_end(player):
    panels = player.get("/learn/pairs/example").soup.select("#coach ol > li")[:3]

    assert [" ".join(panel.p.text.split()) for panel in panels] == [
        "The 1 at (1,5) and the 1 at (2,5) both touch (1,6) and (2,6).",
        "Any mine beside the 1 at (1,5) also touches the 1 at (2,5).",
        "They share 1 mine, which is all that the 1 at (2,5) needs. So (3,6) is safe.",
    ]
    assert {shades_in(panel.table) for panel in panels} == {r"..../x ....\x .....\ ...... ......"}
    assert [len(panel.select("[data-hint=safe]")) for panel in panels] == [0, 0, 1]


@given(small_games)
def test_hints_and_verdicts_shade_what_two_numbers_share_and_nothing_else(board):
    position, grid = board.position, board.size.grid
    hit = grid.only(grid.first(board.mines & ~board.opened))

    for advice in hint_on(position), verdict_for(position, hit, hit):
        for number, part in enumerate(advice.words.parts, start=1):
            shades = {at: pin.shade for at, pin in shown_at(number, advice).items() if pin.shade}
            step = None if part.step is None else advice.words.proof.steps[part.step]
            assert bool(shades) == bool(step and step.rule.compares_two)
            if shades:
                first, second = (set(grid.cells(grid.around(clue.spot))) for clue in step.clues)
                shared = first & second & set(grid.cells(position.showing("#F")))
                assert {at for at, shade in shades.items() if shade == "both"} == shared
