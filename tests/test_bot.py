import runpy
import subprocess
import sys

from tests.pages import WebVisitor
from tests.servers import CHECKOUT, environment, wait_until

BOT = CHECKOUT / "docs" / "bot.py"


def started(*arguments, folder=None):
    return subprocess.Popen(
        [sys.executable, BOT, *arguments],
        cwd=folder,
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


def test_the_bot_plays_each_race_and_keeps_its_seat_when_run_again(server, tmp_path):
    teacher = WebVisitor(server.url)
    code = teacher.open_room(on_mine="penalty")
    for races in (2, 1):
        with started(server.url, code, "Robot", folder=tmp_path) as bot:
            try:
                wait_until(lambda: teacher.reload().has("#pupils"))
                for _ in range(races):
                    teacher.press("#start-round")
                    assert bot.stdout.readline() == "won\n"
                    if teacher.reload().has("#end-round"):
                        teacher.press("#end-round")
            finally:
                bot.terminate()
    rows = teacher.press("#export").content.decode().splitlines()[1:]
    assert [row.split(",")[2:4] for row in rows] == [["Robot", "finished"]] * 3


def test_the_bot_passes_on_a_refusal(server):
    assert printed(started(server.url, "WRONG")).startswith("That code is not in use.")
