"""The marks of the whole unit tell pupils who reason from pupils who do not."""

from itertools import cycle
from random import Random
from statistics import mean

from tests.classroom.lessons.teaching import skip_to
from tests.course.pupil import fields, position_on
from webapp.classroom.lessons.lesson import LESSONS
from webapp.puzzle_page import question

DAY = 24 * 60 * 60


def at_random(page, dice):
    """One tick, which is the luckiest way to guess, or a likely number."""
    ask = page.one("#puzzle")["data-ask"]
    if ask == "layouts":
        return {"layouts": str(dice.randint(2, 8))}
    if ask == "chance":
        return {"chance": dice.choice(["1/2", "1/3", "2/3", "1/4", "3/4", "1/5", "2/5"])}
    return {"cell": [dice.choice(page.soup.select("[name=cell]"))["value"]]}


def from_single_numbers(page):
    """Tick what the first two skills prove, however many steps that takes."""
    rows = position_on(page).rows
    board = {(r, c): glyph for r, row in enumerate(rows, 1) for c, glyph in enumerate(row, 1)}
    found = {"mines": set(), "safe": set()}
    for _pass in board:
        for (row, column), glyph in board.items():
            if glyph.isdigit():
                near = {at for at in board if abs(at[0] - row) < 2 and abs(at[1] - column) < 2}
                hidden = {at for at in near if board[at] == "#"} - found["mines"] - found["safe"]
                left = int(glyph) - sum(board[at] == "F" or at in found["mines"] for at in near)
                if left in (0, len(hidden)):
                    found["mines" if left else "safe"] |= hidden
    cells = found.get(page.one("#puzzle")["data-ask"])
    return cells and {"cell": ["{}-{}".format(*cell) for cell in cells]}


def test_marks_tell_guessing_from_knowing(school, clock, monkeypatch):
    dealing, dice, turns = Random(1), Random(2), cycle([True, True, False])
    monkeypatch.setattr(question, "SystemRandom", lambda: dealing)
    ways = {
        "Guesses": lambda page: at_random(page, dice),
        "Two skills": lambda page: from_single_numbers(page) or at_random(page, dice),
        "Two in three": lambda page: fields(page, next(turns)),
    }
    room = school.room()
    pupils = {name: room.pupil(name) for name in ways}

    def work(*way_in):
        for pupil in pupils.values():
            pupil.get(f"rooms/{room.code}")
        for name, pupil in pupils.items():
            for button in way_in:
                pupil.press(button)
            while not pupil.page.has("#result"):
                pupil.press("#check", **ways[name](pupil.page))
                pupil.press("#next")

    for number in LESSONS:
        room.press(f"[data-lesson='{number}']")
        skip_to(room, "check")
        room.press("#next")
        work()
        for button in ("#next", "#set-homework", "#next"):
            room.press(button)
        work("#homework", "#begin")
        clock.wait(7 * DAY)

    marks = {name: list(map(int, own)) for name, own in room.marks.items()}
    means = dict(zip(marks, map(int, room.teacher.page.texts("[data-mean]")), strict=True))
    assert marks["Two skills"][:2] == [100, 100]
    assert [len(own) for own in marks.values()] == [12, 12, 12]
    assert means["Guesses"] < 20
    assert mean(marks["Two skills"][2:]) < 30
    assert 55 <= means["Two in three"] <= 80
