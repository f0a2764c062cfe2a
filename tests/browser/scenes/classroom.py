"""The pages of a teacher, her projector and her pupils."""

from itertools import cycle
from urllib.parse import urljoin

from tests.browser.scenes.stage import NAMES, play_a_while, scene
from tests.course.pupil import answer, solve
from tests.pages import WebVisitor
from tests.sets import SAMPLE, TITLE, load_set


def frame_in(page):
    return urljoin(page.url, page.one("iframe.news")["src"])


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
                pupil.win()
            play_a_while(pupil, moves=number % 7)
        return teacher.reload()

    code = teacher.open_room()
    host = fill(code)
    yield "teach", scene(pupils[0], f"{home}rooms/new")
    yield "what-is-kept", scene(pupils[0], f"{home}what-is-kept")
    yield "new-room", scene(teacher, f"{home}rooms/new")
    yield "host", scene(teacher)
    yield "frame-of-names", scene(teacher, frame_in(host))
    yield "projector-waiting", scene(teacher, host.link("#projector"))
    yield "join", scene(pupils[0], f"{home}join?code={code}")
    yield "lobby", scene(pupils[0])
    yield "no-seat", scene(teacher, pupils[0].page.url)
    yield "settings", scene(teacher, teacher.press("#settings").url)
    yield "delete", scene(teacher, teacher.page.link("#delete"))
    yield "sign-out", scene(teacher, teacher.page.link("#sign-out"))
    yield "take-control", scene(teacher, teacher.press("#private-link").link("#control"))
    yield "private-link", scene(teacher)
    yield "replace-link", scene(teacher, teacher.page.link("#replace-link"))
    teacher.press("#settings", on=host)
    yield "replace-names", scene(teacher, teacher.press("#made-up-names").url)
    teacher.press("#pupils tbody tr:first-child a", on=host)
    yield "pupil", scene(teacher)
    yield "replace-code", scene(teacher, teacher.page.link("#replace-code"))
    teacher.press("#ask-to-remove")
    yield "remove", scene(teacher)
    yield "name", scene(pupils[0], pupils[0].page.link("#change-name"))
    yield "seat", scene(pupils[0], pupils[0].page.link("#my-seat"))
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
    yield "result-after", scene(pupils[1])
    yield "review", scene(pupils[1], pupils[1].reload().link("#review"))


def teaching_scenes(home, pupil_count):
    """Each room is left as its last scenes need it."""
    teacher, pupils = WebVisitor(home), [WebVisitor(home) for _ in range(pupil_count)]

    def start(**rules):
        code = teacher.open_room(**rules)
        for pupil, name in zip(pupils, NAMES, strict=False):
            pupil.join(code, name)
        host = teacher.press("#start-round")
        for pupil in pupils:
            pupil.reload()
        return host

    def ask():
        host = start(level="beginner")
        for pupil in pupils[:2]:
            pupil.hit_a_mine()
        teacher.press("#end-round")
        teacher.press("#show-debrief")
        teacher.press("#send")
        for pupil in pupils[1:]:
            pupil.press(
                "#check", pupil.reload(), cell=pupil.page.soup.select("[name=cell]")[0]["value"]
            )
        return host.link("#projector")

    projector = ask()
    yield "debrief-question", scene(teacher, projector)
    yield "debriefing", scene(teacher)
    yield "vote", scene(pupils[0])
    projector = ask()
    while teacher.page.has("#reveal"):
        teacher.press("#reveal")
    yield "debrief", scene(teacher, projector)
    yield "voted", scene(pupils[1])

    host = start(kind="puzzles", skill="chance")
    solve(pupils[0], is_right=False)
    for button in ("#end-round", "#show-debrief", "#send"):
        teacher.press(button)
    for pupil, chance in zip(pupils, cycle(["1/2", "33,3 %", "2/3", "0.25", "50%", "1/5", "3/5"])):
        pupil.press("#check", pupil.reload(), chance=chance)
    while teacher.page.has("#reveal"):
        teacher.press("#reveal")
    yield "debrief-spread", scene(teacher, host.link("#projector"))

    host = start(kind="puzzles", teams="3", minutes="10")
    for number, pupil in enumerate(pupils):
        for turn in range(2 + number % 4):
            answer(pupil, is_right=number % 5 != 1 and turn != 4)
            answered = scene(pupil)
            pupil.press("#next")
    yield "class-puzzle", scene(pupils[0])
    yield "class-answer", answered
    yield "host-puzzles", scene(teacher)
    yield "projector-teams", scene(teacher, host.link("#projector"))
    yield "now", scene(teacher, host.link("#now"))
    yield "their-puzzle", scene(teacher, teacher.reload().link("#needs li:first-child a"))

    host = start(kind="puzzles", teams="2")
    answer(pupils[0], is_right=False)
    teacher.press("#show-no-names", on=teacher.press("#end-round"))
    yield "teams-only", scene(teacher, host.link("#projector"))
    yield "answers", scene(pupils[0], pupils[0].press("#next").link("#review"))

    start(level="beginner", days="3")
    yield "homework", scene(pupils[0])
    pupils[1].press("#begin")
    pupils[1].hit_a_mine()
    yield "host-homework", scene(teacher)
    yield (
        "their-board",
        scene(teacher, teacher.reload().link("#pupils tr:first-child th a") + "/board"),
    )
    yield "round", scene(teacher, teacher.press("#open-homework li a").url)
    yield "due-date", scene(teacher, teacher.page.link("#change-due"))
    yield "delete-round", scene(teacher, teacher.page.link("#delete-round"))
    yield "their-homework", scene(teacher, teacher.press("#pupils tr:nth-child(2) .mark a").url)
    yield "another-go", scene(teacher, teacher.page.link("#another-go"))


def lesson_scenes(home, _pupil_count):
    teacher, pupil = WebVisitor(home), WebVisitor(home)
    for name, presses in (("idea", 0), ("example", 3)):
        pupil.join(teacher.open_room())
        host = teacher.press("[data-lesson='6']")
        for _ in range(presses):
            teacher.press("#next")
        yield f"teaching-{name}", scene(teacher)
        yield f"projector-{name}", scene(teacher, host.link("#projector"))
        yield f"following-{name}", scene(pupil)
    yield "teach-again", scene(teacher, urljoin(host.url, "lessons/6"))
    yield "plan", scene(teacher, host.link("#unit li:first-child a"))


def year_scenes(home, pupil_count):
    """A class with a list, after a few rounds."""
    teacher = WebVisitor(home)
    teacher.open_room(title="7B", pupils="\n".join(NAMES[-pupil_count - 1 :]))
    host = teacher.page
    codes = teacher.press("#cards").soup.select("[data-private-code]")
    yield "cards", scene(teacher)
    pupils = [WebVisitor(home) for _ in codes[:-1]]
    for pupil, card in zip(pupils, codes, strict=False):
        pupil.join(card["data-private-code"])
    for skill in ("mines", "safe"):
        teacher.press("#start-round", on=teacher.get(host.url), kind="puzzles", skill=skill)
        for number, pupil in enumerate(pupils):
            pupil.reload()
            for turn in range(3):
                solve(pupil, is_right=turn >= number % 3)
        teacher.press("#end-round")
    teacher.press("#start-round", days="7")
    teacher.press("#start-round", kind="race")
    pupils[0].press("#homework", on=pupils[0].reload())
    teacher.press("#end-round")
    yield "what-is-due", scene(pupils[1])
    yield "my-report", scene(pupils[1], pupils[1].reload().link("#my-report"))
    yield "roster", scene(teacher, host.link("#roster"))
    yield "marks", scene(teacher, teacher.press("#marks").url)
    yield "reports", scene(teacher, teacher.page.link("#reports"))
    yield "report", scene(teacher, teacher.press("table#marks tbody tr:first-child a").url)
    yield "their-work", scene(teacher, teacher.page.link(".tasks tr:last-child a"))


def team_scenes(home, pupil_count):
    teacher, pupils = WebVisitor(home), [WebVisitor(home) for _ in range(pupil_count)]
    code = teacher.open_room(kind="together", level="beginner", teams="2", minutes="30")
    for pupil, name in zip(pupils, NAMES, strict=False):
        pupil.join(code, name)
    host = teacher.press("#start-round")
    pupils[0].reload()
    pupils[0].hit_a_mine()
    yield "team-board", scene(pupils[0])
    yield "host-together", scene(teacher)
    yield "projector-together", scene(teacher, host.link("#projector"))


def set_scenes(home):
    teacher = WebVisitor(home)
    teacher.open_room()
    large = "\n".join(["Question 5: safest", "16x16x40", "1" + "H" * 15, *["H" * 16] * 15])
    one = load_set(teacher, SAMPLE.replace(TITLE, "第一課") + large)
    yield "set", scene(teacher)
    links = {
        "sets": "#sets",
        "set-sheet": "#worksheet",
        "set-key": "#show-key",
        "set-delete": "#delete",
        "set-chosen": ".in-class",
    }
    for name, link in links.items():
        yield name, scene(teacher, one.link(link))
    yield "set-load", scene(teacher, f"{home}sets/load")
    teacher.press("[data-ask=chance] h2 a")
    yield "set-add", scene(teacher, teacher.page.link("#add-to-set"))
