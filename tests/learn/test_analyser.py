from io import BytesIO

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.pages import AppVisitor
from tests.solver.hard import lattice
from tests.solver.oracle import layouts_fitting, small_games
from webapp.game.notation import UnreadablePosition, read_position, write_mine_file
from webapp.game.sizes import ImpossibleSize
from webapp.learn.analysis import NoAnalysis, analysis_of

CLEAN = "..1##\n.12F#\n.1###"
PICTURE = CLEAN.split()


def analyse(player, position="", mines="3", **fields):
    player.get("analyse")
    return player.press("#analyse", position=position, mines=mines, **fields)


def test_it_gives_exact_odds_and_the_next_step(player):
    page = analyse(player, "1#\n##", "1")
    assert page.marked("data-odds") == dict.fromkeys([(1, 2), (2, 1), (2, 2)], "33.3")
    assert "a guess is needed" in page.text("#coach")
    assert "So (3,3) is a mine." in analyse(player, CLEAN).text("#coach")


@pytest.mark.parametrize(
    "text",
    [
        "\ufeff" + CLEAN.replace("\n", "\r\n") + "\r\n",
        CLEAN.replace("\n", "\r").lower(),
        "\n\n".join(" ".join(row) for row in PICTURE),
        "\n".join("\t".join(row) for row in PICTURE),
        "My game, 2024\n\n" + CLEAN + "\nMines left: 2",
        "# Puzzle 3\n" + CLEAN,
        "．．１＃＃\n．１２Ｆ＃\n．１＃＃＃",
        "   1 2 3 4 5\n" + "\n".join(f" {n} {' '.join(r)}" for n, r in enumerate(PICTURE, 1)),
        "Saved today\n5X3x3\n001HM\n012F?\n01hhh\nCreated by a program",
    ],
)
def test_text_as_people_paste_it_reads_as_clean_text(text):
    assert read_position(text, 3) == read_position(CLEAN, 3)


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
        ("2#\n##", "1", "at least 2 mines. See the 2 at row 1, column 1."),
        ("1#\n11", "2", "It has room for 1 mine."),
        ("4#\n##", "3", "The 4 at row 1, column 1 touches too few hidden cells."),
        ("##\n12\n..", "2", "The 2 at row 2, column 2 cannot be met"),
        ("3x3x1\nHHH\n111", "", "a height of 3, but it is 2"),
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
    again = read_position(write_mine_file(position), None)
    assert again.rows == tuple(row.replace("X", "F") for row in position.rows)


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
        position = read_position(text[:at] + damage + text[at:], mines)
        with app.test_request_context():
            assert analysis_of(position).coach
    except (UnreadablePosition, ImpossibleSize):
        return
    except NoAnalysis:
        assert layouts_fitting(position) == []
