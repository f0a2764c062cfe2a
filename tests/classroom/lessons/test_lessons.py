"""The ready lessons, through the pages."""

import pytest

from tests.course.pupil import answer
from tests.puzzles.judge import answer_to
from webapp.classroom.lessons.lesson import LESSONS
from webapp.game.grid import Cell

DAY = 24 * 60 * 60


def step_of(room):
    return room.host_page.one("#teaching")["data-step"]


def skip_to(room, kind):
    while step_of(room) != kind:
        room.press("#skip" if room.teacher.page.has("#skip") else "#next")


@pytest.mark.parametrize("lesson", LESSONS.values(), ids=LESSONS.keys())
def test_a_lesson_fills_its_time_and_its_answers_are_true(lesson):
    assert 42 <= lesson.minutes <= 48
    for puzzle in (step.puzzle for step in lesson.steps if step.puzzle and not step.puzzle.cell):
        ours = set(puzzle.position.size.grid.cells(puzzle.answer))
        assert ours == {Cell(*cell) for cell in answer_to(puzzle.position, puzzle.ask)} != set()


def test_the_chances_are_those_that_the_notes_give():
    chances = [str(step.puzzle.chance) for step in LESSONS[6].steps if step.puzzle]
    assert chances == ["1/3", "1/3", "4/5"]


@pytest.mark.parametrize("number", LESSONS)
def test_next_alone_takes_every_screen_through_a_lesson(room, number):
    pupil, steps = room.pupil("Ana"), []
    home, projector = pupil.page.url, room.host_page.link("#projector")
    page = room.press(f"[data-lesson='{number}']")
    while page.has("#teaching"):
        steps.append(page.one("#teaching")["data-step"])
        assert room.school.visitor().get(projector).status == 200
        if pupil.get(home).has("#puzzle"):
            answer(pupil, is_right=False)
        elif pupil.page.has("#typed-move"):
            pupil.hit_a_mine()
        page = room.teacher.press("#next", on=page)
    assert list(dict.fromkeys(steps)) == [
        *("idea", "example", "question", "puzzles", "race", "debrief", "check", "homework")
    ]
    assert steps.count("debrief") > 2
    assert room.marks == {"Ana": ["0"]}
    assert room.teacher.press(f"[data-lesson='{number}']", on=room.host_page).has("#asking")
    assert "Taught" in room.host_page.text(f"[data-lesson='{number}']")
    plan = room.teacher.get(f"rooms/{room.code}/lessons/{number}/plan")
    assert [len(plan.soup.select(f"{part} article")) for part in (".exercises", "#key")] == [6, 6]
    assert all(plan.texts("#plan .worked ol"))


def test_the_class_s_question_keeps_its_answer_back_and_takes_one_vote_each(room):
    ana, bo = room.pupil("Ana"), room.pupil("Bo")
    room.press("[data-lesson='6']")
    skip_to(room, "question")
    form, late = ana.reload(), bo.reload()
    assert not any(b"4/5" in page.content or page.has("#coach") for page in (form, room.projector))
    assert ana.press("#check", chance="lots").one("[name=chance]")["value"] == "lots"
    for chance in ("80 %", "1/2"):
        ana.press("#check", on=form, chance=chance)
    assert room.host_page.text("#answered") == "Answered: 1 of 2. Right: 1."

    room.press("#next")

    assert bo.get(late.one("iframe.news")["src"]).text("#go-on").startswith("Follow the lesson")
    assert bo.press("#check", on=late, chance="4/5").alert.startswith("The class had moved on")


def test_a_press_sent_twice_moves_once_and_skipping_starts_no_round(room):
    room.pupil("Ana")
    first = room.press("[data-lesson='2']")
    for _twice in range(2):
        page = room.teacher.press("#next", on=first)
    assert "Step 2 of 9" in page.text("#teaching h2")
    skip_to(room, "debrief")
    assert "was skipped" in room.projector.text()
    room.press("#go-back")
    announced = room.host_page
    for _twice in range(2):
        room.teacher.press("#next", on=announced)
    assert room.round_page(2).status == 404
    assert not room.press("#go-back").has("#end-round")


def test_a_round_that_ends_by_itself_is_not_skipped_by_the_next_press(room, clock):
    room.press("[data-lesson='1']")
    skip_to(room, "puzzles")
    running = room.press("#next")
    clock.wait(3600 / 4)
    assert room.teacher.press("#next", on=running).text("#next") == "Next: Race"


def test_the_class_carries_on_next_week_and_is_not_followed_home(room, clock):
    pupil = room.pupil("Ana")
    room.press("[data-lesson='3']")
    skip_to(room, "question")
    clock.wait(7 * DAY)
    assert pupil.reload().has("#lobby")
    assert "Carry on at step 4" in room.host_page.text("[data-lesson='3']")
    room.press("[data-lesson='3']")
    assert pupil.reload().has("#puzzle")
    assert room.press("#put-away").has("#start-round")


def test_homework_is_only_offered_and_is_set_once(room):
    pupil = room.pupil("Ana")
    room.press("[data-lesson='1']")
    skip_to(room, "homework")
    offer = room.host_page
    assert not offer.has("#open-homework")
    for _twice in range(2):
        room.teacher.press("#set-homework", on=offer)
    assert len(room.host_page.texts("#open-homework li")) == 1
    assert pupil.press("#homework", on=pupil.reload()).text("#to-begin h2") == "8 puzzles"


def test_a_lesson_does_not_end_a_round_that_is_not_its_own(room):
    room.start()
    assert room.press("[data-lesson='1']").alert.startswith("A round is running.")


def test_layouts_stay_on_the_wall_to_be_counted(room):
    room.press("[data-lesson='6']")
    skip_to(room, "question")
    for shown, counted in [(1, 0), (2, 1), (3, 2), (4, 3), (5, 4), (5, 4)]:
        room.press("#next")
        wall = room.projector
        assert wall.texts(".layout > b") == [str(number + 1) for number in range(shown)]
        assert len(wall.texts(".layout td.last")) == shown
        assert len(wall.texts(".layout.counted")) == counted
        assert wall.has("#question [data-hint=asked]")


def test_a_worked_example_asks_nobody_to_tick(room):
    pupil = room.pupil("Ana")
    room.press("[data-lesson='1']")
    room.press("#next")
    assert room.projector.text(".ask") == "Which cells must be mines?"
    assert pupil.reload().one("#voted table")["aria-label"] == "Which cells must be mines?"
    assert "Tick" not in room.host_page.text("#teaching")


def test_the_first_idea_has_a_picture_of_a_number_and_its_neighbours(room):
    pupil = room.pupil("Ana")
    room.press("[data-lesson='1']")
    for page in (room.projector, pupil.reload()):
        assert page.picture_of(".idea table") == ["*##", "#3#", "#**"]


@pytest.mark.parametrize(
    ("number", "length", "scoring"),
    [
        (1, "4 puzzles", "A right answer scores 11. A wrong one loses 5."),
        (5, "3 puzzles", "A right answer scores 15. A wrong one loses 15."),
    ],
)
def test_the_closing_check_is_announced_with_its_length_and_scores(room, number, length, scoring):
    room.press(f"[data-lesson='{number}']")
    skip_to(room, "check")
    assert room.projector.text(".ask").endswith(length)
    assert room.projector.text(".coach") == scoring


def test_the_first_round_is_announced_with_no_word_of_later_skills(room):
    room.press("[data-lesson='1']")
    skip_to(room, "puzzles")
    assert room.projector.text(".coach").startswith("If a 2 touches only two hidden cells")


def test_her_page_says_when_there_is_nothing_to_go_over(room):
    room.press("[data-lesson='1']")
    skip_to(room, "debrief")
    assert room.host_page.text("#say").startswith("That round was skipped")
    for button in ("#go-back", "#next", "#next", "#next"):
        page = room.press(button)
    assert page.text("#say").startswith("Nobody made a move")


def test_a_lesson_s_debrief_can_be_made_a_question_and_ends_on_what_to_practise(room):
    pupil = room.pupil("Ana")
    room.press("[data-lesson='6']")
    skip_to(room, "puzzles")
    room.press("#next")
    answer(pupil, is_right=False, on=pupil.reload())
    skip_to(room, "debrief")
    assert room.press("#ask-this").has("form#ask")
    assert room.press("#skip").text("#say").startswith("Practise: Work out the chance")


def test_a_second_device_that_is_behind_moves_nothing(room):
    behind = room.press("[data-lesson='1']")
    skip_to(room, "puzzles")
    room.press("#next")
    page = room.teacher.press("#next", on=behind)
    assert page.text("#next") == "Next: End the round"


def test_going_back_undoes_the_last_press_and_plays_no_round_again(room):
    pupil = room.pupil("Ana")
    room.press("[data-lesson='2']")
    skip_to(room, "example")
    room.press("#next")
    revealed = room.projector.text()
    room.press("#skip")
    room.press("#go-back")
    assert room.projector.text() == revealed

    skip_to(room, "puzzles")
    room.press("#next")
    answer(pupil, is_right=False, on=pupil.reload())
    room.press("#next")
    results = room.projector.text()
    room.press("#go-back")
    room.press("#next")
    while step_of(room) != "puzzles":
        room.press("#next")
    assert room.projector.text() == results
