"""From the first page to the results, on whichever Python and system runs this.

.ci/run repeats it on the lowest versions allowed and on the newest Python, and .ci/wine on Windows.
"""

import re
from io import BytesIO
from itertools import takewhile
from subprocess import PIPE, Popen

import pytest
from openpyxl import load_workbook

from tests.pages import AppVisitor, WebVisitor, certain
from tests.platforms.command import Serving, run
from tests.servers import CHECKOUT, MINESWEEPER


@pytest.fixture(scope="module")
def served(tmp_path_factory):
    with Serving(tmp_path_factory.mktemp("Mme Zoë 美玲")) as server:
        yield server
        assert "Traceback" not in server.log


# Only in this process does pytest see a deprecation warning.
@pytest.fixture(params=["in this process", "minesweeper serve"])
def visit(request, app, served):
    if request.param == "in this process":
        return lambda: AppVisitor(app)
    return lambda: WebVisitor(served.url)


def test_a_solo_game_is_styled_translated_and_won(visit):
    player = visit()
    assert player.get("?language=fr").text(".home") == "Démineur"
    player.start("starter")
    player.click(5, 5)
    page = player.win()
    assert page.state == "won"
    sheet = player.get(page.link("link[href$='board.css']"))
    assert sheet.headers["Content-Type"] == "text/css; charset=utf-8"
    flag = player.get(sheet.url.replace("board.css", "flag.svg"))
    assert flag.headers["Content-Type"] == "image/svg+xml; charset=utf-8"


def test_a_race_is_joined_won_and_downloaded(visit):
    teacher, zoe, mei = visit(), visit(), visit()
    code = teacher.open_room(level="starter")
    zoe.join(code, "Zoë")
    mei.join(code, "美玲")
    teacher.reload()
    teacher.press("#start-round")
    assert mei.reload().state == "playing"
    mei.flag(*mei.page.showing("#")[0])
    zoe.reload()
    assert zoe.win().state == "won"
    teacher.reload()
    page = teacher.press("#end-round")
    assert page.texts("#pupils tbody a") == ["Zoë", "美玲"]
    assert "美玲" in visit().get(page.link("#projector")).text()
    table = teacher.press("#export", on=page).content.decode("utf-8-sig")
    assert "1,1,Zoë,finished," in table
    workbook = load_workbook(BytesIO(teacher.press("#export-xlsx", on=page).content))
    assert any("美玲" in row for sheet in workbook for row in sheet.values)
    assert teacher.get("healthz").status == 200


def test_a_name_that_looks_like_the_workbooks_own_markup_stays_text(visit):
    teacher = visit()
    code = teacher.open_room()
    visit().join(code, "<r>&</r>")
    workbook = load_workbook(BytesIO(teacher.get(f"rooms/{code}/results.xlsx").content))
    assert any("<r>&</r>" in row for sheet in workbook for row in sheet.values)


def test_a_backup_is_made_while_serving_and_restored_elsewhere(served, tmp_path):
    code, file = WebVisitor(served.url).open_room(), tmp_path / "saved.zip"
    assert run("backup", file, DATA_DIR=served.database.parent).returncode == 0
    assert "Stop it first" in run("restore", file, DATA_DIR=served.database.parent).stderr
    assert run("restore", file, DATA_DIR=tmp_path).returncode == 0
    assert code in run("rooms", DATA_DIR=tmp_path).stdout


def test_a_game_is_won_at_the_prompt():
    command = [*MINESWEEPER, "console", "--language", "en", "--no-guess", "--seed", "1"]
    size = ["--rows", "9", "--columns", "9", "--mines", "10"]
    with Popen([*command, *size], cwd=CHECKOUT, stdin=PIPE, stdout=PIPE, encoding="utf-8") as game:

        def board_after(line):
            print(line, file=game.stdin, flush=True)
            said = "".join(takewhile(lambda line: "Mines left" not in line, game.stdout))
            return [row.replace(" ", "") for row in re.findall(r"^ \d  (.*)", said, re.MULTILINE)]

        assert board_after("1") == ["#" * 9] * 9
        board = board_after("5 5")
        while "#" in "".join(board):
            safe, _mines = certain(board, 10)
            board = board_after("{} {}".format(*safe[0]))
        game.stdin.close()
        assert "You won!" in game.stdout.read()
    assert game.returncode == 0
