import json
from contextlib import suppress
from io import BytesIO
from pathlib import Path

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from tests.analyser.steps import analyse
from tests.pages import AppVisitor
from tests.solver.hard import lattice
from tests.solver.oracle import layouts_fitting, small_games
from webapp.analyser.analysis import analysis_of
from webapp.board_page.checked_odds import NoAnalysis
from webapp.game.board import Board
from webapp.game.mines import flood
from webapp.game.notation import (
    UnreadablePosition,
    address_of,
    position_at,
    read_position,
    write_position,
)
from webapp.game.sizes import ImpossibleSize

CLEAN = "..1##\n.12F#\n.1###"
PICTURE = CLEAN.split()
PASTED = Path(__file__).parents[1] / "cases" / "pasted"
ANSWER = json.loads((PASTED / "answer.json").read_text())
FORMS = ["dots-hidden.txt", "metasweeper.board", "tatham-copy.txt", "x-hidden.txt"]


def test_it_gives_exact_odds_and_the_next_step(player):
    page = analyse(player, "1#\n##", "1")
    assert page.marked("data-odds") == dict.fromkeys([(1, 2), (2, 1), (2, 2)], "33.3")
    assert "a guess is needed" in page.text("#coach")
    assert "so (3,3) is a mine." in analyse(player, CLEAN).text("#coach")


@pytest.mark.parametrize(
    "text",
    [
        "\ufeff" + CLEAN.replace("\n", "\r\n") + "\r\n",
        CLEAN.replace("\n", "\r").lower(),
        "\n\n".join(" ".join(row) for row in PICTURE),
        "\n".join("\t".join(row) for row in PICTURE),
        "My game, 2024\n\n" + CLEAN + "\nMines left: 2",
        "# Puzzle 3\n" + CLEAN,
        "0.0,0.0,1.0,#,#\n,1.0,2.0,F,#\n0.0,1.0,#,#,#",
        "．．１＃＃\n．１２Ｆ＃\n．１＃＃＃",
        "   1 2 3 4 5\n" + "\n".join(f" {n} {' '.join(r)}" for n, r in enumerate(PICTURE, 1)),
        "Saved today\n5X3x3\n001HM\n012F?\n01hhh\nCreated by a program",
    ],
)
def test_text_as_people_paste_it_reads_as_clean_text(text):
    assert read_position(text, 3)[0].rows == tuple(PICTURE)


@pytest.mark.parametrize("name", FORMS)
def test_it_reads_what_other_programs_write(player, name):
    page = analyse(player, (PASTED / name).read_text(), "3" if "board" in name else "8")
    odds = {"{}-{}".format(*cell): float(risk) for cell, risk in page.marked("data-odds").items()}
    assert odds == ANSWER["odds"]


def test_a_solution_is_never_taken_for_the_view():
    text = "mines: 1\n[view]\n1U\nUU\n[real]\n1*\n11"
    position, left_out = read_position(text, None)
    assert (position.rows, left_out.lines) == (("1#", "##"), [2, 5, 6, 7])
    with pytest.raises(UnreadablePosition, match="EMPTY"):
        read_position("[real]\n1*\n11", 1)


@pytest.mark.parametrize("note", ["My game #12", "2026-12-29", "2026-12-28", "(10 mines)", "第3局"])
def test_a_note_is_ignored_and_named(player, note):
    page = analyse(player, "\n".join([note, *ANSWER["position"], note]), "8")
    assert (page.texts("#ignored li"), len(page.picture)) == ([note, note], 7)


@pytest.mark.parametrize("separator", ",;\t|")
def test_a_tables_empty_cells_are_blanks_that_keep_their_rows_and_columns(player, separator):
    rows = ["    ", " 111", " 1#1", " 111", "    ", " 111", " 1##"]
    edge = "|" * (separator == "|")
    text = "\n".join(edge + separator.join(row).replace(" ", "") + edge for row in rows)
    page = analyse(player, text, "2")
    assert page.picture == [row.replace(" ", ".") for row in rows]
    assert not page.has("#read")


def test_empty_cells_that_cannot_be_blanks_are_a_margin_and_it_is_said(player):
    page = analyse(player, ",,,,\n,,#,#,\n,,#,1,\n,,#,#,", "1")
    assert "row 2, column 3 in your table" in page.text("#read")
    assert page.picture == ["##", "#1", "##"]


def test_a_line_gives_the_number_of_mines_and_any_other_number_is_named(player):
    assert not analyse(player, "Mines: 1\n1#\n##", "").has("#read")
    page = analyse(player, "mines = 2\n1#\n##\nMines: 1", "3")
    assert "as 1, so the form's 3 was not used" in page.text("#read")
    assert page.texts("#ignored li") == ["mines = 2"]


def test_many_long_notes_fit_the_address_of_the_largest_position(player):
    page = analyse(player, "\n".join(["第局" * 99] * 9 + ["#" * 50] * 50), "500")
    assert (page.texts("#ignored li")[-1], len(page.url) < 4000) == ("6 more", True)


@pytest.mark.parametrize("name", FORMS)
@pytest.mark.parametrize("damage", ["{} (10 mines)", "Position: {}", "{}9", "o{}", "{}#"])
@pytest.mark.parametrize("row", [-7, -1])
def test_a_line_that_could_be_a_row_is_never_dropped(name, damage, row):
    lines = (PASTED / name).read_text().splitlines()
    lines[row] = damage.format(lines[row])
    with pytest.raises(UnreadablePosition) as refusal:
        read_position("\n".join(lines), 8)
    assert refusal.value.place["line"] == len(lines) + row + 1


@settings(max_examples=150)
@given(small_games, st.sampled_from([".0", "-0", "x.", "x-", "x0", ".-", "-.", "?-"]))
def test_any_signs_for_hidden_and_blank_are_read_rightly_or_refused(board, signs):
    # A real game's position: every blank has had its neighbours opened, and some cell is hidden.
    grid = board.size.grid
    opened = flood(grid, board.mines, board.opened & ~board.mines, grid.all)
    position = Board(board.size, board.mines, opened).position
    assume(position.showing("#"))
    text = "\n".join(position.rows).translate(str.maketrans("#.", signs))
    with suppress(UnreadablePosition):
        assert read_position(text, position.size.mines)[0] == position


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_saved_file_opens_again_and_its_first_line_overrides_the_mines(player, encoding):
    first = analyse(player, CLEAN)
    saved = player.press("#save")
    assert saved.content == b"5x3x3\n001HH\n012FH\n01HHH\n"
    assert saved.headers["Content-Disposition"] == "attachment; filename=position.mine"
    file = BytesIO(saved.content.decode().encode(encoding)), "position.mine"
    assert analyse(player, "1#", "9", file=[file]).marked("data-odds") == first.marked("data-odds")


@pytest.mark.parametrize(
    ("text", "mines", "cause"),
    [
        ("###\n\n11\n###", "1", "row 2 (line 3 of the text) is 2, and should be 3"),
        ("#9##\n1111", "1", "Row 1, column 2 (line 1 of the text) has “9”"),
        ("ab##\n12##\n01##", "3", "Row 1, column 1 (line 1 of the text) has “a”"),
        ("01##\n12##\nab##", "3", "Row 3, column 1 (line 3 of the text) has “a”"),
        ("NaN,1,#\n0,1,#\n0,1,#", "1", "Row 1, column 1 (line 1 of the text) has “n”"),
        ("My game\n4#\n##", "3", "Line 1 of the text was ignored"),
        (",,\n,#,#\n,#,4", "3", "Row 1, column 1 here is row 2, column 2 in your table."),
        ("2#\n##", "1", "at least 2 mines. See the 2 at row 1, column 1."),
        ("1#\n11", "2", "It has room for 1 mine."),
        ("4#\n##", "3", "The 4 at row 1, column 1 touches too few hidden cells."),
        ("##\n12\n..", "2", "The 2 at row 2, column 2 cannot be met"),
        ("3x3x1\nHHH\n111", "", "height of 3, but the rows below it have a width of 3 and"),
        ("2x5x2\n#####\n12#21", "", "Line 1 gives a width of 2 and a height of 5"),
        ("1F..\n11..", "2", "Which cells are hidden?"),
        ("####\n1121 (2 mines)", "2", "Line 2 could be a note or a row"),
        ("#" * 64_001, "1", "up to 64"),
        ("#" * 51, "1", "1×51. The most is 50×50."),
        ("1#\n##", "", "Give the number of mines"),
        ("1#\n##", "4", "from 1 to 3"),
        ("hello there", "1", "No rows of cells"),
        ("\n".join(lattice(49).position.rows), str(lattice(49).size.mines), "too tangled"),
    ],
    ids=lambda value: value[:12],
)
def test_a_refusal_names_the_cause_and_the_place_and_keeps_the_text(player, text, mines, cause):
    page = analyse(player, text, mines)
    assert cause in page.alert
    assert page.one("textarea").get_text().strip() == text


def test_a_refused_file_is_kept_as_text(player):
    page = analyse(player, file=[(BytesIO(b"2x2x1\n2H\nHH"), "bad.mine")])
    assert page.one("textarea").get_text().strip() == "2x2x1\n2H\nHH"


@pytest.mark.parametrize(
    "content",
    [b"", b"%PDF-1.4\n1 0 obj", b"\x89PNG\r\n\x1a\n\0" * 50_000, b"\x03\0\x10replay"],
    ids=["empty", "pdf", "png", "replay"],
)
def test_a_file_of_another_kind_is_refused_and_the_text_stays(player, content):
    page = analyse(player, CLEAN, file=[(BytesIO(content), "game")])
    assert "reads text files" in page.alert
    assert page.one("textarea").get_text().strip() == CLEAN


def test_a_mine_that_was_hit_is_saved_as_text_with_the_same_odds(player):
    first = analyse(player, "X####\n1####\n#####")
    assert (first.text("#save"), "cannot hold" in first.text("#said")) == ("Save as text", True)
    saved = player.press("#save")
    assert saved.headers["Content-Disposition"].endswith("position.txt")
    again = analyse(player, file=[(BytesIO(saved.content), "position.txt")])
    assert again.marked("data-odds") == first.marked("data-odds")
    assert "position.txt" in again.text("#read")


def test_a_first_row_that_looks_like_a_size_opens_from_its_address(player):
    assert player.get("analyse?rows=1X2X1-HHHHH&mines=2").picture[0] == "1X2X1"


def test_the_largest_position_fits_its_address(player):
    page = analyse(player, "\r\n".join(["\t".join("#" * 50)] * 50), "500")
    assert (len(page.url) < 4000, set(page.marked("data-odds").values())) == (True, {"20"})


def test_a_setting_switches_it_off(make_app):
    player = AppVisitor(make_app(ANALYSER="OFF"))
    assert "switched off" in player.get("analyse?rows=1H-HH&mines=1").alert
    assert not player.get("learn").has("#analyser")


@settings(max_examples=40)
@given(small_games)
def test_any_position_survives_being_saved(board):
    position = board.position
    assert position_at(**address_of(position)) == position
    if position.showing("#"):
        assert read_position(write_position(position), None)[0] == position


@settings(max_examples=300)
@given(
    st.integers(1, 4).flatmap(
        lambda n: st.lists(st.text("###F.11223X", min_size=n, max_size=n), min_size=1, max_size=3)
    ),
    st.sampled_from(["", "", "", "x", "9", "\n", "2x2x1\n", "\0", "²", "99999999999x1x1\n"]),
    st.integers(0, 12),
    st.integers(0, 5),
)
def test_generated_and_damaged_text_is_analysed_or_rightly_refused(app, rows, damage, at, mines):
    text = "\n".join(rows)
    try:
        position = read_position(text[:at] + damage + text[at:], mines)[0]
        with app.test_request_context():
            assert analysis_of(position).coach
    except (UnreadablePosition, ImpossibleSize):
        return
    except NoAnalysis:
        assert layouts_fitting(position) == []
