import re
from unicodedata import east_asian_width

import pexpect
import pytest
from click.testing import CliRunner

from tests.drawing import board_with
from tests.layouts import SMALL
from tests.servers import CHECKOUT, MINESWEEPER
from webapp import console_game
from webapp.cli import main

SMALL_SIZE = ["--rows", "3", "--columns", "4", "--mines", "1"]


def run(*lines, options=(), **locale):
    typed = b"".join((line if isinstance(line, bytes) else line.encode()) + b"\n" for line in lines)
    variables = {"LANGUAGE": None, "LC_ALL": None, "LC_MESSAGES": None, "LANG": "C"} | locale
    return CliRunner().invoke(main, ["console", *options], typed, variables, catch_exceptions=False)


@pytest.fixture
def play(monkeypatch):
    """Start a game on SMALL, open 3,1, type these lines, and return all that was printed."""
    monkeypatch.setattr(console_game, "lay_mines", lambda *_: (board_with(SMALL).mines, None))

    def play(*lines, options=()):
        result = run("1", "3 1", *lines, options=[*SMALL_SIZE, *options])
        assert result.exit_code == 0
        return result.output

    return play


def grids(output):
    return re.findall(r"^    +1 .*\n(?: ?\d+ .*\n)+", output, re.MULTILINE)


def test_a_game_is_won_and_the_menu_comes_back(play):
    output = play("1,4", "３　４", "0")
    assert grids(output)[-1] == "    1 2 3 4\n 1  . . 1 1\n 2  . . 1 F\n 3  . . 1 1\n"
    assert re.search(r"Mines left: 0\n.*\nYou won!\nTime 0:00   3BV 3   3BV/s ", output)
    assert output.count("  1  Play\n  2  Change level (3×4, 1 mine)\n  0  Quit") == 2
    assert output.endswith("Goodbye.\n")


@pytest.mark.parametrize("language", ["en_GB", "fr_FR", "zh_TW"])
def test_sentences_fit_the_terminal_and_break_between_words(language):
    typed = "1", "nonsense", "h", "q", "0"
    whole = run(*typed, options=SMALL_SIZE, LANG=language, COLUMNS="999").output
    fitted = run(*typed, options=SMALL_SIZE, LANG=language, COLUMNS="50").output
    widths = [
        [sum(1 + (east_asian_width(one) in "WF") for one in line) for line in text.split("\n")]
        for text in (whole, fitted)
    ]
    assert max(widths[0]) > 50 >= max(widths[1])
    assert re.findall(r"\w+", fitted) == re.findall(r"\w+", whole)


def test_a_loss_gets_its_verdict(play):
    output = play("2 4")
    assert " 2  . . 1 X" in grids(output)[-1]
    assert "You lost.\nGood try, but the numbers showed a mine at (" in output


def test_opening_a_flag_asks_until_it_gets_an_answer(play):
    output = play("f 1 4", "1 4", "maybe", "N", "1 4", " Y ")
    assert output.count("There is a flag at row 1, column 4. Open it anyway? (y/n)") == 3
    assert "Type y for yes, or n for no." in output
    assert "The flag stays." in output
    assert [grid.splitlines()[1][-1] for grid in grids(output)] == ["#", "#", "F", "1"]


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("", "Type a row and a column"),
        (b"\xff\xfe", "Type a row and a column"),
        ("4 1", "That is off the board: rows run from 1 to 3."),
        ("u 1 4", "There is no flag at row 1, column 4."),
    ],
)
def test_a_wrong_entry_gets_a_message_and_another_try(play, line, message):
    after_opening = play(line, "1 4", "3 4").partition("Opened 9 cells")[2]
    assert message in after_opening
    assert "You won!" in after_opening


def test_a_hint_gives_its_reason(play):
    assert "So (3,4) is safe. Open it." in play("H")


def test_a_game_can_be_given_up_and_the_menu_explains_itself(play):
    assert "Type 1 to play, 2 to change level, or 0 to quit." in play("q", "3", "０")


def test_the_menu_changes_the_level_and_keeps_a_custom_size_on_offer():
    typed = "2", "9", "3", "1", "q", "2", "0", "1", "q", "2", "5", "1", "q", "0"
    output = run(*typed, options=SMALL_SIZE).output
    assert re.findall(r"Mines left: (\d+)", output) == ["40", "40", "1"]
    assert "Type a number from 0 to 5." in output
    assert output.count("Type a row and a column") == 1


def test_a_number_flags_its_mines(play):
    assert " 2  . . 1 F" in grids(play("1 4", "1 3"))[-1]


def test_the_default_is_the_starter_level():
    output = run("1").output
    assert len(grids(output)[0].splitlines()) == 10
    assert "Mines left: 9" in output


def test_a_seed_deals_the_same_board_again():
    def opening(seed):
        options = ["--level", "EXPERT", "--no-guess", "--seed", seed]
        return grids(run("1", "8 15", options=options).output)[-1]

    assert opening("1") == opening("1") != opening("2")


def test_a_board_too_crowded_for_no_guess_is_not_called_so():
    options = ["--rows", "5", "--columns", "5", "--mines", "17", "--no-guess"]
    assert "so it is an ordinary one." in run("1", "3 3", options=options).output


@pytest.mark.parametrize(
    ("options", "message"),
    [
        (["--rows", "5"], "Give either --level, or all of --rows, --columns and --mines."),
        (["--level", "expert", *SMALL_SIZE], "Give either --level"),
        (["--rows", "5", "--columns", "5", "--mines", "25"], "from 1 to 24."),
    ],
)
def test_an_impossible_size_is_refused(options, message):
    result = run(options=options)
    assert (result.exit_code, message in result.output) == (2, True)


@pytest.mark.parametrize(
    "locale",
    [
        {"LC_MESSAGES": "fr_CA.UTF-8"},
        {"LANG": "fr_FR.UTF-8", "LC_CTYPE": "C.UTF-8"},
        {"LC_ALL": "fr_FR.UTF-8", "LC_MESSAGES": "en_GB.UTF-8"},
        {"LANGUAGE": "fr:en", "LANG": "en_GB.UTF-8"},
    ],
)
def test_the_language_comes_from_the_locale(locale):
    assert "Démineur" in run(**locale).output


def test_an_option_chooses_the_language(play):
    chinese = play("f 1 4", "1 4", "是", "h", "2 4", options=["--language", "zh_hant"])
    assert set(re.findall("[A-Za-z]{2,}", chinese)) == {"BV"}


def test_a_pipe_gets_no_colour(play):
    assert "\x1b" not in play("2 4")


@pytest.mark.parametrize("leave", [pexpect.spawn.sendintr, pexpect.spawn.sendeof])
def test_a_terminal_gets_colour_and_can_leave_at_any_time(leave):
    program, *arguments = [*MINESWEEPER, "console", "--language", "en"]
    with pexpect.spawn(program, arguments, cwd=CHECKOUT, encoding="utf-8") as terminal:
        terminal.expect("Your choice> ")
        terminal.sendline("1")
        terminal.expect("Your move> ")
        terminal.sendline("f 1 1")
        terminal.expect("Your move> ")
        assert "\x1b[33m F" in terminal.before
        leave(terminal)
        assert terminal.read().strip().removeprefix("^C").strip() == "Goodbye."
    assert terminal.exitstatus == 0


def test_a_line_of_several_moves_is_played_until_one_is_refused(play):
    output = play("f 2 4; 1 4; u 3 4; 3 4", "q", "0")
    assert "The line stopped at move 3.\nThere is no flag at row 3, column 4." in output
    assert grids(output)[-1] == "    1 2 3 4\n 1  . . 1 1\n 2  . . 1 F\n 3  . . 1 #\n"


@pytest.mark.parametrize("columns", ["30", "50"])
def test_a_wide_board_lines_up_in_80_columns(columns):
    size = ["--rows", "2", "--columns", columns, "--mines", "1"]
    lines = run("1", "q", "0", options=size, COLUMNS="80").output.splitlines()
    row = next(number for number, line in enumerate(lines) if "#" in line)
    tens, units, cells = lines[row - 2 : row + 1]
    assert len(tens) == len(units) == len(cells) <= 80
    assert tens[-1] + units[-1] == columns
