"""Every page of the product, set up on a running server for a browser to look at."""

from typing import NamedTuple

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


def solo_scenes(home):
    scenes, player = {}, WebVisitor(home)

    def note(name):
        scenes[name] = Scene(player.cookie, player.page.url)

    player.start("beginner")
    note("ready")
    player.click(5, 5)
    player.hit_a_mine()
    note("lost")
    player.press("#share")
    note("shared")
    player.start("starter")
    player.click(5, 5)
    player.win()
    note("won")
    player.start("expert")
    player.click(8, 15)
    flagged = play_a_while(player, moves=10)
    note("expert")
    player.click(*flagged)
    note("confirmation")
    player.press("#keep-flag")
    player.press("#hint")
    note("hint")
    player.press("#odds")
    note("odds")
    player.press("#pause")
    note("paused")
    for name, url in {"menu": "", "how-to-play": "how-to-play", "error": "nowhere"}.items():
        player.get(url)
        note(name)
    return scenes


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


def classroom_scenes(home, pupil_count=30):
    scenes, teacher = {}, WebVisitor(home)
    pupils = [WebVisitor(home) for _ in range(pupil_count)]

    def note(name, visitor, url=None):
        scenes[name] = Scene(visitor.cookie, url or visitor.page.url)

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
            play_a_while(pupil, moves=60 if number % 10 == 0 else number % 7)
        return teacher.reload()

    code = teacher.open_room()
    host = fill(code)
    note("new-room", teacher, f"{home}rooms/new")
    note("host", teacher)
    note("projector-waiting", teacher, host.link("#projector") + "?refresh=off")
    note("join", pupils[0], f"{home}join?code={code}")
    note("lobby", pupils[0], pupils[0].page.url + "?refresh=off")
    note("no-seat", teacher, pupils[0].page.url)
    note("delete", teacher, host.link("#delete"))
    note("take-control", teacher, teacher.press("#private-link").link("#control"))
    note("private-link", teacher)
    teacher.press("#pupils tbody tr:first-child a", on=host)
    teacher.press("#hand-back")
    note("pupil", teacher)
    teacher.press("#ask-to-remove")
    note("remove", teacher)
    note("name", pupils[0], pupils[0].page.link("#change-name"))
    pupils[0].join(code, NAMES[-1])
    note("question", pupils[0])

    host = race()
    note("host-running", teacher, teacher.page.url + "?refresh=off")
    note("projector", teacher, host.link("#projector") + "?refresh=off")
    note("race", pupils[1])
    note("result", pupils[0], pupils[0].page.url + "&refresh=off")

    race()
    host = teacher.press("#end-round")
    note("host-after", teacher)
    note("standing", teacher, host.link("#projector") + "?refresh=off")
    note("debrief", teacher, host.link("#debrief") + "&refresh=off")
    note("result-after", pupils[1], pupils[1].page.url + "&refresh=off")
    note("review", pupils[1], pupils[1].reload().link("#review"))
    return scenes
