"""Play in Lynx, on a terminal of 80 by 24."""

import pytest

from tests.browser.lynx import Lynx, fill
from tests.course.pupil import right_cells
from tests.pages import WebVisitor, certain


def type_move(lynx, line, answer):
    fill(lynx, "Type a move", line)
    lynx.keys("\r")
    lynx.sees(answer)


def test_a_game_is_won_with_a_flag_the_confirmation_and_a_hint(server, tmp_path):
    with Lynx(server.url, tmp_path) as lynx:
        lynx.sees("New game")
        lynx.press("Skip to the harder")
        lynx.press("(beginner)")
        lynx.sees("Open any cell.")
        assert lynx.picture == ["#" * 9] * 9

        lynx.press("Hint")
        lynx.sees("Try (5,5).")
        lynx.press("( ) Flag")
        lynx.press("#")
        lynx.sees("Flagged row 1, column 1.")
        type_move(lynx, "1 1", "There is a flag at row 1, column 1. Open it anyway?")
        lynx.press("Open anyway")
        lynx.sees("Opened")

        while "The board is clear." not in lynx.text:
            row, column = certain(lynx.picture, mines_left=10)[0][0]
            type_move(lynx, f"{row} {column}", f"row {row}, column {column}")
        lynx.keys(" ")
        lynx.sees("You won!")


@pytest.mark.parametrize("language", ["en", "fr", "zh_Hant"])
def test_nine_rows_fit_below_the_longest_report(player, start_on, tmp_path, language):
    start_on(" ".join(["....*....", ".........", ".*.......", *["........."] * 5, "*.*.*.*.*"]))
    player.get(f"{player.page.url.partition('?')[0]}?language={language}")
    page = player.click(1, 1)
    assert "(2,4)" in page.text("#report")
    assert page.one("html")["lang"][:2] == language[:2]
    (saved := tmp_path / "board.html").write_bytes(page.content)

    with Lynx(saved.as_uri(), tmp_path) as lynx:
        lynx.sees("1 2 3 4 5 6 7 8 9")
        assert lynx.picture == page.picture


def test_one_press_on_the_front_page_plays(server, tmp_path):
    with Lynx(server.url, tmp_path) as lynx:
        lynx.sees("Press any cell to play")
        lynx.press("#")
        lynx.sees("Mines left:")
        assert lynx.picture[0][0] == "."


def test_the_guided_game_is_won(server, tmp_path):
    with Lynx(f"{server.url}learn/first-game", tmp_path) as lynx:
        for words, presses in {
            "starting with this one": ["#<"],
            "one mine touches it": ["( ) Flag", "#<"],
            "Now choose Open": ["( ) Open", "#<"],
            "press the 2 to flag it": ["2<"],
            "both its flags": ["2<"],
            "Your turn": ["2"],
            "Not that one": ["1<"],
            "To win": ["3"],
        }.items():
            lynx.sees(words)
            for one in presses:
                lynx.press(one)
        lynx.sees("You won!")


def test_a_race_is_joined_and_played(server, tmp_path):
    teacher = WebVisitor(server.url)
    code = teacher.open_room()
    with Lynx(f"{server.url}join", tmp_path) as lynx:
        lynx.sees("on the screen")
        fill(lynx, "on the screen", code.lower())
        lynx.keys("Zoë\r\r")
        lynx.sees("You are in, as Zoë")

        teacher.press("#start-round")
        lynx.press("Refresh now")
        lynx.sees("Mines left: 10")
        row, column = divmod("".join(lynx.picture).index("#"), 9)
        type_move(lynx, f"f {row + 1} {column + 1}", "Mines left: 9")


def test_expert_lines_up_in_80_columns(server, tmp_path):
    with Lynx(server.url, tmp_path) as lynx:
        lynx.sees("New game")
        lynx.press("Skip to the harder")
        lynx.press("(expert)")
        lynx.sees("Open any cell.")
        lines = lynx.text.split("\n")
        first = next(number for number, line in enumerate(lines) if "# #" in line)
        units, cells = lines[first - 1 : first + 1]
        assert (cells.count("#"), len(units), units[-3:]) == (30, len(cells), "9 0")


def test_a_puzzle_is_answered_by_typing(server, tmp_path):
    page = WebVisitor(server.url).get("learn/pairs")
    with Lynx(page.url, tmp_path) as lynx:
        lynx.sees("Tick every cell")
        assert lynx.text.count("[ ]") == len(page.soup.select("[name=cell]"))
        fill(lynx, "row then column", "; ".join(right_cells(page)).replace("-", " "))
        lynx.keys("\x1b[A\x1b[A\r")
        lynx.sees("Right!")
