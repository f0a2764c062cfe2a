"""The ready lessons, through the pages."""

import re
from collections import Counter

import pytest

from tests.classroom.lessons.teaching import skip_to, step_of
from tests.course.pupil import answer, solve
from tests.puzzles.judge import answer_to
from webapp.classroom.debrief.slides import stops_of
from webapp.classroom.lessons.lesson import LESSONS
from webapp.classroom.lessons.pacing import fitted, spare_presses
from webapp.classroom.rounds.findings import ClassQuestion
from webapp.game.grid import Cell

DAY = 24 * 60 * 60


@pytest.mark.parametrize("lesson", LESSONS.values(), ids=LESSONS.keys())
def test_a_lesson_fills_its_time_and_its_answers_are_true(lesson):
    assert 42 <= lesson.minutes <= 48
    for puzzle in (step.puzzle for step in lesson.steps if step.puzzle):
        if puzzle.ask.is_typed:
            continue
        ours = set(puzzle.position.size.grid.cells(puzzle.answer))
        assert ours == {Cell(*cell) for cell in answer_to(puzzle.position, puzzle.ask)} != set()


def test_the_chances_and_counts_are_those_that_the_notes_give():
    typed = [step.puzzle for number in (5, 6) for step in LESSONS[number].steps if step.puzzle]
    answers = [str(puzzle.chance if puzzle.cell else puzzle.odds.layouts) for puzzle in typed]
    assert answers == ["3", "3", "3", "1/3", "4/5"]


@pytest.mark.parametrize("number", LESSONS)
def test_next_takes_every_screen_through_a_lesson_in_25_presses(room, number):
    pupil, steps = room.pupil("Ana"), []
    home, projector = pupil.page.url, room.host_page.link("#projector")
    page = room.press(f"[data-lesson='{number}']")
    assert room.projector.has(".idea table")
    assert pupil.get(home).has(".idea table")
    while page.has("#teaching"):
        steps.append(page.one("#teaching")["data-step"])
        assert room.school.visitor().get(projector).status == 200
        for _try in range(3 if steps[-1] == "puzzles" else 1):
            if pupil.get(home).has("#puzzle"):
                answer(pupil, is_right=False)
        if pupil.page.has("#typed-move"):
            pupil.hit_a_mine()
        page = room.teacher.press("#set-homework" if page.has("#set-homework") else "#next", page)
    assert len(steps) <= 25
    assert steps[:2] == ["idea", "question"]
    assert LESSONS[number].steps[0].minutes <= 3
    assert ("race" in steps) == (number == 1)
    assert steps.count("debrief") > 2
    assert room.marks == {"Ana": ["0", "open"]}
    assert room.teacher.press(f"[data-lesson='{number}']", on=room.host_page).has("#asking")
    assert "Taught" in room.host_page.text(f"[data-lesson='{number}']")
    plan = room.teacher.get(f"rooms/{room.code}/lessons/{number}/plan")
    assert [len(plan.soup.select(f"{part} article")) for part in (".exercises", "#key")] == [6, 6]
    assert all(plan.texts("#plan .worked ol"))


@pytest.mark.parametrize("number", LESSONS)
def test_no_debrief_takes_a_lesson_past_its_presses(app, number):
    with app.test_request_context():
        own = [step.puzzle for one in LESSONS.values() for step in one.steps if step.puzzle]
        questions = [ClassQuestion("", puzzle) for puzzle in own]
        spare = spare_presses(number)
        assert spare >= 4
        for first in range(len(questions)):
            for offered in (questions[first : first + 1], questions[first : first + 3]):
                chosen = fitted(offered, number)
                assert 2 <= sum(len(stops) for _question, stops in chosen) <= spare
                assert all(stops[-1] == stops_of(one)[-1] for one, stops in chosen)


def test_the_second_lesson_opens_on_the_cells_that_two_numbers_share(room):
    room.press("[data-lesson='2']")
    shades = [pin["data-shade"] for pin in room.projector.soup.select(".hidden [data-shade]")]
    assert Counter(shades) == {"first": 3, "both": 4, "second": 3}


def test_the_class_s_question_keeps_its_answer_back_and_takes_one_vote_each(room):
    ana, bo = room.pupil("Ana"), room.pupil("Bo")
    room.press("[data-lesson='6']")
    skip_to(room, "example")
    room.press("#skip")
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
    first = room.press("[data-lesson='1']")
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
    assert "Carry on at step 2" in room.host_page.text("[data-lesson='3']")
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
    skip_to(room, "example")
    room.press("#skip")
    for shown, counted in [(1, 0), (2, 1), (3, 2), (4, 3), (5, 4), (5, 4)]:
        room.press("#one-step" if room.host_page.has("#one-step") else "#next")
        wall = room.projector
        assert wall.texts(".layout > b") == [str(number + 1) for number in range(shown)]
        assert len(wall.texts(".layout td.last")) == shown
        assert len(wall.texts(".layout.counted")) == counted
        assert wall.has("#question [data-hint=asked]")


def test_a_worked_example_asks_nobody_to_tick(room):
    pupil = room.pupil("Ana")
    room.press("[data-lesson='3']")
    skip_to(room, "example")
    assert room.projector.text(".ask") == "Which cells must be safe?"
    assert pupil.reload().one("#voted table")["aria-label"] == "Which cells must be safe?"
    assert "Tick" not in room.host_page.text("#teaching")


def test_the_first_idea_has_a_picture_of_a_number_and_its_neighbours(room):
    pupil = room.pupil("Ana")
    room.press("[data-lesson='1']")
    for page in (room.projector, pupil.reload()):
        assert page.picture_of(".idea table") == ["*##", "#3#", "#**"]


def test_a_closing_check_shows_no_rank_time_or_points(room):
    ana, bo = room.pupil("Ana"), room.pupil("Bo")
    room.press("[data-lesson='1']")
    skip_to(room, "check")
    assert room.projector.text(".ask").endswith("4 puzzles")
    pages = [room.projector, ana.reload(), room.press("#next")]
    for pupil in (ana, bo):
        pupil.reload()
        for _puzzle in range(4):
            pages += [pupil.page, answer(pupil, is_right=pupil is ana)]
            pupil.press("#next")
        pages += [pupil.page, room.projector, room.host_page]
        assert "Ana" not in room.projector.text()
    pages += [room.press("#next"), room.projector, ana.reload()]
    for page in pages:
        assert not page.has("#score, #rank, #time, .clock, .rank, .time, .points, .score")
        assert not re.search(r"\b(rank|points?|scores?)\b", page.text("main"), re.IGNORECASE)


def test_a_lesson_ends_on_its_recap_which_stays_for_the_day(room, clock):
    ana, bo = room.pupil("Ana"), room.pupil("Bo")
    home = ana.page.url
    room.press("[data-lesson='2']")
    skip_to(room, "check")
    room.press("#next")
    for pupil, rights in ((ana, [True] * 3), (bo, [True, False])):
        pupil.reload()
        for is_right in rights:
            solve(pupil, is_right)
    for button in ("#end-round", "#set-homework", "#next"):
        page = room.press(button)

    assert page.soup.select_one("main .card .primary")["data-lesson"] == "3"
    for screen in (room.projector, ana.get(home)):
        assert screen.texts("#recap li") == list(LESSONS[2].aims)
        assert screen.text("#class-mark") == "In the closing check, the class got 50% right."
        assert screen.text("#set-work").startswith("Homework · 8 puzzles Due on")
    assert "Ana" not in room.projector.text()
    assert ana.page.text("#mark") == "75"
    ana.press("#homework")
    ana.press("#begin")
    for _puzzle in range(8):
        solve(ana)
    assert ana.page.text("#result #mark") == "100"
    assert room.press("#go-back").has("#teaching #set-work")
    clock.wait(DAY)
    assert not room.projector.has("#recap")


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


def test_a_lesson_s_debrief_can_be_made_a_question_and_is_over_by_morning(room, clock):
    pupil = room.pupil("Ana")
    room.press("[data-lesson='6']")
    skip_to(room, "puzzles")
    room.press("#next")
    answer(pupil, is_right=False, on=pupil.reload())
    skip_to(room, "debrief")
    assert room.press("#ask-this").has("form#ask")
    clock.wait(DAY)
    assert not pupil.reload().has("#puzzle")
    assert not room.projector.has("#question")


def test_a_second_device_that_is_behind_moves_nothing(room):
    behind = room.press("[data-lesson='1']")
    skip_to(room, "puzzles")
    room.press("#next")
    page = room.teacher.press("#next", on=behind)
    assert page.text("#next") == "Next: End the round"


def test_going_back_undoes_a_skip(room):
    room.press("[data-lesson='2']")
    skip_to(room, "question")
    room.press("#next")
    revealed = room.projector.text()
    room.press("#skip")
    room.press("#go-back")
    assert room.projector.text() == revealed


@pytest.fixture
def practising(room, clock):
    """A pupil who has missed one puzzle, two minutes into a lesson's practice."""
    pupil = room.pupil("Ana")
    room.press("[data-lesson='2']")
    skip_to(room, "puzzles")
    room.press("#next")
    pupil.reload()
    solve(pupil, is_right=False)
    clock.wait(120)
    return pupil


@pytest.mark.parametrize(
    "presses",
    [
        "#go-back #next",
        "#go-back #go-back #skip #next",
        "#end-round #go-back",
        "#next #next #go-back #go-back",
        "#put-away [data-lesson='2'] #next",
        "#put-away #reopen-round [data-lesson='2']",
    ],
)
def test_no_press_ends_a_round_for_good(room, practising, clock, presses):
    running = room.host_page
    assert not running.has("#skip")
    assert running.text("main").count("End the round") == 1
    first, *others = presses.split()
    assert not room.press(first).has("#end-round")
    assert not practising.reload().has("#puzzle")
    clock.wait(60)
    for button in others:
        page = room.press(button)
    assert page.has("#teaching #end-round")
    assert page.text(".clock") == running.text(".clock")
    assert practising.reload().text("h1").startswith("Puzzle 2")
    assert room.round_page(2).status == 404


def test_going_back_from_a_debrief_leads_to_the_results_and_the_same_debrief(room, practising):
    room.press("#next")
    results = room.projector.text()
    room.press("#next")
    answer(practising, on=practising.reload())
    debrief = room.projector.text()
    room.press("#go-back")
    assert room.projector.text() == results
    room.press("#next")
    assert room.projector.text() == debrief


def test_a_round_whose_time_is_up_is_not_played_again(room, practising, clock):
    clock.wait(3600 / 4)
    assert room.press("#go-back").one("#teaching")["data-step"] == "question"
    assert room.press("#skip").text("#next") == "Next: Going over it"


def test_stopping_in_a_round_lets_another_lesson_begin(room, practising):
    assert "keeps pupils' work" in room.host_page.text("#stopping")
    room.press("#put-away")
    assert room.press("[data-lesson='3']").has("#teaching")


@pytest.mark.parametrize("is_begun", [False, True])
def test_going_back_takes_back_homework_that_nobody_has_begun(room, is_begun):
    pupil = room.pupil("Ana")
    room.press("[data-lesson='3']")
    skip_to(room, "homework")
    room.press("#set-homework")
    if is_begun:
        pupil.press("#homework", on=pupil.reload())
        pupil.press("#begin")
    page = room.press("#go-back")
    assert page.has("#open-homework") == is_begun
    assert step_of(room) == ("check" if is_begun else "homework")
