"""Every page of the product, set up on a running server for a browser to look at.

To have a new page checked, visit it in a story below and `yield "its-name", scene(visitor)`. A new
story goes in `every_scene`. Prefer small boards: a page costs in proportion to its elements.
"""

from typing import NamedTuple
from urllib.parse import urljoin

from tests.pages import WebVisitor

NAMES = [
    *["Amélie", "Bao", "Chloé", "Dmitri", "Esra", "Farah", "Gabriel", "Hana", "Idris", "Jonas"],
    *["Kofi", "Léa", "美玲", "Noor", "Oskar", "Priya", "Quinn", "Rafael", "Sana", "Tomás"],
    *[
        "Uma",
        "Victor",
        "Wen",
        "Ximena",
        "Yusuf",
        "Zoë",
        "志明",
        "Maximilian-Alexander",
        "Ana",
        "Bo",
    ],
]


class Scene(NamedTuple):
    cookie: str
    url: str


def scene(visitor, url=None):
    """The page that this visitor is on, or another as they would see it. It does not refresh."""
    url = url or visitor.page.url
    return Scene(visitor.cookie, f"{url}{'&' if '?' in url else '?'}refresh=off")


def every_scene(home, pupil_count=3):
    return dict([*solo_scenes(home), *classroom_scenes(home, pupil_count)])


def solo_scenes(home):
    player = WebVisitor(home)
    player.start("beginner")
    yield "ready", scene(player)
    player.click(5, 5)
    player.hit_a_mine()
    yield "lost", scene(player)
    player.press("#share")
    yield "shared", scene(player)
    player.start("starter")
    player.click(5, 5)
    win(player)
    yield "won", scene(player)
    player.start("expert")
    player.click(8, 15)
    yield "expert", scene(player)
    # Still too wide for a phone, with under half of Expert's cells.
    player.start("custom", rows=10, columns=20, mines=40, no_guess="y")
    player.click(5, 10)
    flagged = play_a_while(player, moves=10)
    player.click(*flagged)
    yield "confirmation", scene(player)
    player.press("#keep-flag")
    player.press("#hint")
    yield "hint", scene(player)
    player.press("#odds")
    yield "odds", scene(player)
    player.press("#pause")
    yield "paused", scene(player)
    for name, url in {"menu": "", "how-to-play": "how-to-play", "error": "nowhere"}.items():
        player.get(url)
        yield name, scene(player)


def win(player):
    while player.page.has("#board[data-status=playing]"):
        player.type("; ".join("{} {}".format(*at) for at in player.page.certain()[0][:20]))


def play_a_while(player, moves):
    """Open safe cells and flag mines. Return the last cell that was flagged."""
    flagged = None
    for move in range(moves):
        if not player.page.has("#board"):
            break
        safe, mines = player.page.certain()
        if mines and move % 2:
            player.flag(*(flagged := mines[0]))
        else:
            player.click(*safe[0])
    return flagged


def frame_in(page):
    return urljoin(page.url, page.one("iframe")["src"])


def classroom_scenes(home, pupil_count):
    teacher = WebVisitor(home)
    pupils = [WebVisitor(home) for _ in range(pupil_count)]

    def fill(room):
        for pupil, name in zip(pupils, NAMES, strict=False):
            pupil.join(room, name)
        return teacher.reload()

    def race():
        room = teacher.open_room(level="beginner", minutes="10", coach="y")
        fill(room)
        teacher.press("#start-round")
        for number, pupil in enumerate(pupils):
            pupil.reload()
            if number % 3 == 1:
                pupil.hit_a_mine()
            if number % 10 == 0:
                win(pupil)
            play_a_while(pupil, moves=number % 7)
        return teacher.reload()

    code = teacher.open_room()
    host = fill(code)
    yield "new-room", scene(teacher, f"{home}rooms/new")
    yield "host", scene(teacher)
    yield "frame-of-names", scene(teacher, frame_in(host))
    yield "projector-waiting", scene(teacher, host.link("#projector"))
    yield "join", scene(pupils[0], f"{home}join?code={code}")
    yield "lobby", scene(pupils[0])
    yield "no-seat", scene(teacher, pupils[0].page.url)
    yield "delete", scene(teacher, host.link("#delete"))
    yield "take-control", scene(teacher, teacher.press("#private-link").link("#control"))
    yield "private-link", scene(teacher)
    teacher.press("#pupils tbody tr:first-child a", on=host)
    teacher.press("#hand-back")
    yield "pupil", scene(teacher)
    teacher.press("#ask-to-remove")
    yield "remove", scene(teacher)
    yield "name", scene(pupils[0], pupils[0].page.link("#change-name"))
    pupils[0].join(code, NAMES[-1])
    yield "question", scene(pupils[0])

    host = race()
    yield "host-running", scene(teacher)
    yield "projector", scene(teacher, host.link("#projector"))
    yield "race", scene(pupils[1])
    yield "frame", scene(pupils[1], frame := frame_in(pupils[1].page))
    yield "frame-with-news", scene(pupils[1], frame.replace("phase=", "phase=9"))
    yield "result", scene(pupils[0])

    race()
    host = teacher.press("#end-round")
    yield "host-after", scene(teacher)
    yield "standing", scene(teacher, host.link("#projector"))
    yield "debrief", scene(teacher, host.link("#debrief"))
    yield "result-after", scene(pupils[1])
    yield "review", scene(pupils[1], pupils[1].reload().link("#review"))
