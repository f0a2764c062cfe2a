"""`python -m tests.browser.pictures` takes the manual's pictures again, with a made-up class."""

import logging
import time
from itertools import chain
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from threading import Thread
from unittest.mock import patch

from werkzeug.serving import make_server

from tests.browser.chromium import PROJECTOR, launched, new_tab, take_over
from tests.browser.scenes.stage import NAMES, play_a_while, scene
from tests.conftest import Clock
from tests.course.pupil import answer, right_cells, solve
from tests.pages import WebVisitor
from webapp import create_app
from webapp.classroom.rounds.rules import DAY

FOLDER = Path(__file__).parents[2] / "docs" / "images"
dice = Random(1)


def main():
    logging.getLogger("werkzeug").setLevel(logging.ERROR)
    clock = Clock()
    with TemporaryDirectory() as folder, launched() as browser:
        app = create_app({"DATA_DIR": Path(folder), "PUBLIC_URL": "http://192.168.1.20:8000/"})
        server = make_server("127.0.0.1", 0, app, threaded=True)
        Thread(target=server.serve_forever, daemon=True).start()
        home = f"http://127.0.0.1:{server.port}/"
        with patch.object(time, "time", lambda: clock.now):
            for name, shown in chain(of_a_player(home, clock), of_a_class(home, clock)):
                tab = new_tab(browser, PROJECTOR, reduced_motion="reduce")
                take_over(tab, *shown)
                tab.screenshot(path=FOLDER / f"{name}.png")
                tab.context.close()
            of_friends(home, clock, new_tab(browser, PROJECTOR))
        server.shutdown()


def of_a_player(home, clock):
    player = WebVisitor(home)
    for game in range(16):
        player.start("beginner", no_guess="y")
        player.click(5, 5)
        clock.wait(dice.uniform(70, 100) - 3 * game)
        for _ in range(dice.randrange(4 - game // 5)):
            if player.page.has("#board[data-status=playing]"):
                player.click(*dice.choice(player.page.showing("#")))
        player.win()
    for skill, count in (("mines", 5), ("safe", 5), ("pairs", 2)):
        for _ in range(count):
            answer(player, on=player.get(f"learn/{skill}"))
    yield "path", scene(player, f"{home}learn")
    yield "progress", scene(player, f"{home}progress")
    player.start("expert", no_guess="y")
    player.click(8, 15)
    play_a_while(player, moves=90)
    clock.wait(134)
    player.press("#hint", tool="open")
    yield "game", scene(player)


def of_friends(home, clock, tab):
    """The others move after the page has loaded, so that its frames have something to draw."""
    maker, *others = players = [WebVisitor(home) for _ in range(3)]
    choices = {"name": NAMES[0], "mode": "together", "level": "intermediate"}
    code = maker.press("#new-match", on=maker.get("friends"), **choices).text("#match-code")
    for player, name in zip(others, NAMES[1:], strict=False):
        player.join(code, name)
    maker.press("#start")
    clock.wait(60)
    for player in players:
        player.reload()
        play_a_while(player, moves=6)
    maker.click(*maker.reload().certain()[0][0])
    take_over(tab, *scene(maker))
    for player in others:
        player.reload()
        play_a_while(player, moves=7)
    tab.wait_for_timeout(2500)
    tab.screenshot(path=FOLDER / "friends.png")


def of_a_class(home, clock):
    teacher = WebVisitor(home)
    teacher.open_room(title="7B maths", pupils="\n".join(NAMES[:26]))
    host = teacher.page.url
    pupils = []
    for card in teacher.press("#cards").soup.select("[data-private-code]"):
        pupils.append(WebVisitor(home))
        pupils[-1].join(card["data-private-code"])

    def start(**rules):
        teacher.press("#start-round", on=teacher.get(host), **rules)
        here = [pupil for pupil in pupils if dice.random() > 0.07]
        for pupil in here:
            pupil.get(pupil.page.url.partition("?")[0])
        return here

    for skill in ("mines", "safe", "pairs", "total"):
        for pupil in start(kind="puzzles", skill=skill, pinned="y"):
            for _ in range(4):
                clock.wait(2)
                solve(pupil, is_right=dice.random() < 0.75)
        teacher.press("#end-round")
        teacher.press("#count-round")
        clock.wait(7 * DAY)
    yield "marks", scene(teacher, teacher.page.link("#marks"))
    for pupil in pupils[2:]:
        pupil.get(pupil.page.url.partition("?")[0])
    yield "room", scene(teacher, host)

    here = start(kind="race", level="beginner", minutes="10", teams="3")
    clock.wait(100)
    for number, pupil in enumerate(here):
        clock.wait(dice.uniform(1, 3))
        if number % 5 == 0:
            pupil.win()
        elif number % 6 == 1:
            pupil.hit_a_mine()
            pupil.hit_a_mine()
        else:
            play_a_while(pupil, moves=8)
    yield "needs", scene(teacher, host)
    projector = teacher.get(host).link("#projector")
    yield "projector", scene(teacher, projector)

    for button in ("#end-round", "#show-debrief", "#send"):
        teacher.press(button)
    for pupil in here:
        cells = right_cells(pupil.reload())
        slip = dice.choice(pupil.page.soup.select("[name=cell]"))["value"]
        pupil.press("#check", cell=cells if dice.random() < 0.6 else slip)
    teacher.press("#reveal", on=teacher.reload())
    yield "debrief", scene(teacher, projector)

    teacher.press("#back")
    teacher.press("[data-lesson='6']")
    while not pupils[0].reload().has("[name=chance]"):
        teacher.press("#next")
    for pupil in here:
        pupil.press("#check", pupil.reload(), chance=dice.choice(["1/2", "2/3", "4/5", "80%"]))
    for _ in range(2):
        teacher.press("#next", on=teacher.reload())
    yield "lesson", scene(teacher)


if __name__ == "__main__":
    main()
