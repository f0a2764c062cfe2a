import runpy
import subprocess
import sys

from tests.pages import WebVisitor
from tests.servers import CHECKOUT, environment, wait_until

BOT = CHECKOUT / "docs" / "bot.py"


def started(*arguments):
    return subprocess.Popen(
        [sys.executable, BOT, *arguments],
        env=environment() | {"no_proxy": "127.0.0.1"},
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
    )


def printed(bot):
    return bot.communicate(timeout=60)[0].strip()


def test_the_bot_reasons_before_it_guesses():
    choose = runpy.run_path(BOT)["choose"]
    assert choose({(1, 1): "1", (1, 2): "#", (1, 3): "#"}) == "flag 1 2"
    assert choose({(1, 1): "X", (1, 2): "1", (1, 3): "#", (1, 4): "#"}) == "open 1 3"


def test_the_bot_plays_a_solo_game_to_its_end(server):
    assert printed(started(server.url)) in ("won", "lost")


def test_the_bot_waits_in_the_lobby_and_finishes_a_race(server):
    teacher = WebVisitor(server.url)
    bot = started(server.url, teacher.open_room(on_mine="penalty"), "Robot")
    wait_until(lambda: teacher.reload().has("#pupils"))
    teacher.press("#start-round")
    assert printed(bot) == "won"
    assert "1,1,Robot,finished" in teacher.press("#export").content.decode()


def test_the_bot_passes_on_a_refusal(server):
    assert printed(started(server.url, "WRONG")).startswith("No class has that code.")
