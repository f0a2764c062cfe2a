import pytest

from tests.board_page.letters import letters_in, letters_on
from tests.course.pupil import position_on, right_cells, solve
from tests.drawing import position_of
from tests.puzzles.judge import answer_to


def summed_up(room):
    room.press("#show-debrief")
    while room.teacher.page.has("#next-question"):
        room.teacher.press("#next-question")
    return room.teacher.page


@pytest.fixture
def pupils(room):
    """Two of the three opened (1,3), a mine. The teacher is on the debrief's page."""
    plain, turned, _ = pupils = room.race("Ana", "Bo", "Cy")
    plain.click(1, 3)
    turned.click(1, 4)
    room.press("#end-round")
    room.press("#show-debrief")
    return pupils


@pytest.fixture
def projector(school, room):
    screen = school.visitor()
    screen.get(room.host_page.link("#projector"))
    return screen


def test_the_heat_map_turns_every_mirror_back(room):
    plain, turned, upside_down, _ = room.race("A", "B", "C", "D")
    plain.click(1, 3)
    turned.click(1, 4)
    upside_down.click(5, 3)
    upside_down.click(1, 6)
    room.press("#end-round")
    summed_up(room)
    page = room.projector
    assert page.marked("data-hits", "#heat-map") == {(1, 3): "3", (5, 6): "1"}
    assert page.picture_of("#heat-map") == [".1*1..", ".11111", "....1*", ".11122", ".1*11*"]


def test_the_projector_asks_and_names_nobody(projector, pupils):
    page = projector.reload()
    assert page.text(".ask") == "Which cells must be mines?"
    assert page.picture_of("#question") == [".1##", ".111", "....", ".111", ".1##"]
    assert page.text("#mines-left") == "2"
    assert not page.has("[data-hint], [data-hits], #coach, form")
    assert not {"Ana", "Bo", "Cy"} & set(page.text().split())


def test_pupils_answer_once_and_the_teacher_sees_how(projector, room, pupils):
    ana, bo, cy = pupils
    assert ana.reload().has("#result")
    room.teacher.press("#send")
    question = ana.reload()
    ana.press("#check", cell=right_cells(question))
    ana.press("#check", on=question, cell="1-4")
    bo.press("#check", on=bo.reload(), cells="1 3")
    cy.press("#check", on=cy.reload(), cell=["1-4", "1-3"])

    page = room.teacher.reload()

    assert page.text("#answered") == "Answered: 3 of 3. Right: 1."
    assert page.marked("data-hits", "#ticks") == {(1, 3): "3", (1, 4): "1", (5, 3): "1"}
    assert "Answers so far: 3" in projector.reload().text()
    assert not any(one.reload().has("[data-hint], [data-right]") for one in (projector, *pupils))


def test_only_her_press_reveals_a_step(projector, room, pupils, clock):
    ana, bo, _ = pupils
    sent = room.teacher.press("#send")
    ana.press("#check", on=ana.reload(), cell=right_cells(ana.page))
    too_late = bo.reload()
    clock.wait(600)
    assert not projector.get(f"{projector.page.url}?steps=1&stage=1").has("#coach")

    for _twice in range(2):
        room.teacher.press("#reveal", on=sent)

    first = projector.reload()
    assert first.text(".aside").startswith("Step 1 of ")
    assert first.has("[data-hint=clue]")
    assert len(ana.reload().texts(".panels li")) == 1
    assert bo.press("#check", on=too_late, cell="1-4").alert.startswith("The class had moved on")
    while room.teacher.page.has("#reveal"):
        room.teacher.press("#reveal")
    assert "The mistake was to open (1,3)." in projector.reload().text("#coach")
    letters = projector.page.soup.select("#coach .named")
    assert letters
    assert room.teacher.reload().soup.select("#coach .named") == letters
    assert projector.page.text(".small h2") == "1 right out of 1"
    assert ana.reload().one("#voted [data-right]")["data-right"] == "yes"


def test_a_pupil_on_their_review_is_led_to_the_question_and_back(room, pupils):
    ana = pupils[0]
    review = ana.press("#review", on=ana.reload())
    room.teacher.press("#send")
    assert ana.get(review.one("iframe")["src"]).text("#go-on").startswith("Join the debrief")
    question = ana.press("#go-on")
    assert not ana.get(question.one("iframe")["src"]).has("#go-on")
    room.teacher.press("#next-question")
    assert ana.press("#go-on", on=ana.reload()).has("#result")


def test_an_answer_that_cannot_be_read_keeps_its_ticks_and_counts_for_nothing(room, pupils):
    room.teacher.press("#send")
    page = pupils[0].press("#check", on=pupils[0].reload(), cell="1-4", cells="zzz")
    assert page.alert.startswith("Type a row and a column")
    assert page.one("[name=cell][checked]")["value"] == "1-4"
    assert room.teacher.reload().text("#answered").startswith("Answered: 0 of 3.")


def test_a_needless_guess_is_picked_though_it_was_lucky(school):
    room = school.room(level="expert")
    (pupil,) = room.race("Ana")
    pupil.click(*room.lucky_guess(pupil.page))
    room.press("#end-round")
    assert room.press("#show-debrief").text("#debriefing small") == "1 pupil went wrong here"
    assert room.projector.text(".ask") == "Which cells must be safe?"


def test_the_three_puzzles_most_missed_are_asked_worst_first(school):
    room = school.room(kind="puzzles", skill="pairs", pinned="y")
    pupils = room.race("A", "B", "C")

    def unmirrored(rows):
        return min(
            tuple(row[::across] for row in rows[::down]) for across in (1, -1) for down in (1, -1)
        )

    missed = {}
    for count, pupil in enumerate(pupils):
        for _ in range(16):
            key = unmirrored(position_on(pupil.page).rows)
            place = missed.setdefault(key, len(missed))
            # The first puzzle met is missed by all three, the next by two, and the next by one.
            solve(pupil, is_right=place + count > 2)
    room.press("#end-round")

    page, asked = room.press("#show-debrief"), []
    while page.has("#next-question"):
        asked.append(
            (missed[unmirrored(page.picture_of("#ticks"))], page.text("#debriefing small")[0])
        )
        page = room.teacher.press("#next-question")
    assert asked == [(0, "3"), (1, "2"), (2, "1")]
    assert page.one("#lacked")["data-skill"] == "pairs"


def test_a_puzzle_is_asked_again_and_marked_as_in_the_course(school):
    room = school.room(kind="puzzles")
    (pupil,) = room.race("A")
    solve(pupil, is_right=False)
    room.press("#end-round")
    room.press("#show-debrief")
    room.teacher.press("#send")
    pupil.press("#check", on=pupil.reload(), cell=right_cells(pupil.page))
    assert room.teacher.reload().text("#answered") == "Answered: 1 of 1. Right: 1."


def test_it_offers_a_worksheet_and_a_round_on_the_skill_that_was_lacking(room, pupils):
    page = room.teacher.page
    skill = page.one("#lacked")["data-skill"]
    assert room.teacher.press("#worksheet").has("table.board")
    assert room.teacher.press("#puzzle-round", on=page).has("#end-round")
    assert pupils[0].reload().one("#puzzle")["data-skill"] == skill


def test_a_stale_page_cannot_take_the_projector_from_a_running_round(room, pupils):
    stale = room.teacher.page
    room.start()
    assert room.teacher.press("#send", on=stale).alert.startswith("A round is running.")
    assert pupils[0].reload().has("#board[data-status=playing]")


@pytest.mark.parametrize("kind", ["race", "puzzles"])
@pytest.mark.parametrize("plays", [True, False])
def test_only_a_round_that_was_played_without_a_slip_is_praised(school, kind, plays):
    room = school.room(kind=kind)
    (pupil,) = room.race("A")
    if plays:
        pupil.win() if kind == "race" else solve(pupil)
    room.press("#end-round")
    for page in (summed_up(room), room.projector):
        assert ("Well played!" in page.text()) == plays
        assert ("Nobody made a move" in page.text()) != plays
        assert not page.has("table.board")


def test_there_is_no_debrief_while_its_round_runs(room):
    room.race("A")
    page = room.teacher.get(f"rooms/{room.code}/rounds/1/debrief")
    assert page.alert == "A round's debrief opens once that round has ended."
    assert not page.has("table")


def test_an_empty_vote_is_refused_and_can_be_made_again(room, pupils):
    room.teacher.press("#send")
    ana = pupils[0]
    ana.reload()

    assert ana.press("#check").alert == "Tick at least one cell."
    assert ana.press("#check", cell="1-4").has("#voted")


def test_a_pupil_left_on_a_board_is_called_to_the_question(room):
    ana, bo = room.race("Ana", "Bo")
    ana.click(1, 3)
    frame = bo.page.one("iframe")["src"]
    room.press("#end-round")
    room.press("#show-debrief")
    room.teacher.press("#send")

    assert "Join the debrief" in bo.get(frame).text("#go-on")


def test_a_note_about_the_round_does_not_follow_a_pupil_to_the_question(room):
    ana, bo = room.race("Ana", "Bo")
    ana.click(1, 3)
    room.press("#end-round")
    assert "That round was over" in bo.click(1, 3).alert
    room.press("#show-debrief")
    room.teacher.press("#send")

    page = bo.reload()

    assert page.has("#puzzle")
    assert not page.has("[role=alert]")


def test_nothing_can_be_pressed_while_a_later_round_runs(room, pupils):
    debrief = room.teacher.page.url
    room.press("#start-round")

    page = room.teacher.get(debrief)

    assert page.has("#send[disabled]")
    assert not page.has("#debriefing button:not([disabled])")


@pytest.mark.parametrize("level", ["beginner", "intermediate", "expert"])
def test_a_solver_that_sees_only_the_picture_is_right_and_the_questions_differ(school, level):
    room = school.room(level=level)
    pupils = room.race("Ana", "Bo")
    for pupil in pupils * 3:
        if pupil.page.has("#board"):
            pupil.hit_a_mine()
    room.press("#end-round")
    room.press("#show-debrief")
    pictures = []
    while room.teacher.page.has("#send"):
        sent, wall = room.teacher.press("#send"), room.projector
        pictures.append(picture := " ".join(wall.picture_of("#question")))
        seen = position_of(picture, int(wall.text("#mines-left")) + picture.count("F"))
        assert position_on(pupils[0].reload()) == seen
        cells = answer_to(seen, "safe" if "safe" in wall.text(".ask") else "mines")
        pupils[0].press("#check", cell=["{}-{}".format(*cell) for cell in cells])
        assert room.teacher.get(sent.url).text("#answered") == "Answered: 1 of 2. Right: 1."
        room.teacher.press("#next-question")
    assert len(set(pictures)) == len(pictures) > 0


def test_two_slips_at_one_spot_make_one_question(room):
    (ana,) = room.race("Ana")
    ana.click(1, 3)
    ana.click(5, 3)
    room.press("#end-round")
    assert room.press("#show-debrief").text("#debriefing h2").startswith("Question 1 of 1")


def test_the_skill_is_the_one_that_most_pupils_lacked(school):
    room = school.room(kind="puzzles", skill="mines")
    strong, *others = room.race("Strong", "A", "B")
    while strong.page.one("#puzzle")["data-skill"] != "pairs":
        solve(strong)
    solve(strong, is_right=False)
    solve(strong)
    solve(strong, is_right=False)
    solve(strong)
    solve(strong, is_right=False)
    for pupil in others:
        solve(pupil, is_right=False)
    room.press("#end-round")

    page = summed_up(room)

    assert (page.one("#lacked")["data-skill"], page.text("#lacked small")) == ("mines", "2 pupils")
    assert room.projector.text(".ask") == "Practise: Find the mines"


@pytest.mark.parametrize("has_begun", [True, False])
def test_a_question_stays_when_its_pupil_is_removed(room, has_begun):
    ana, _ = room.race("Ana", "Bo")
    ana.click(1, 3)
    room.press("#end-round")
    if has_begun:
        room.press("#show-debrief")
        room.teacher.press("#send")
    room.remove("Ana")
    assert room.press("#debrief").text("#debriefing small") == "1 pupil went wrong here"


def test_so_does_a_puzzle_though_the_debrief_was_never_opened(school):
    room = school.room(kind="puzzles")
    ana, _ = room.race("Ana", "Bo")
    solve(ana, is_right=False)
    room.press("#end-round")
    room.remove("Ana")
    assert room.press("#debrief").text("#debriefing small").startswith("1 pupil")


def test_each_press_can_be_taken_back(projector, room, pupils):
    ana, teacher = pupils[0], room.teacher
    assert not teacher.page.has("#step-back")
    teacher.press("#send")
    teacher.press("#reveal")
    assert ana.reload().has("#voted")

    teacher.press("#step-back")
    assert ana.reload().has("#puzzle")
    assert not projector.reload().has("#coach")
    teacher.press("#step-back")
    assert ana.reload().has("#result")
    teacher.press("#next-question")
    assert projector.reload().has("#heat-map")
    teacher.press("#step-back")
    assert projector.reload().has("#question")


def test_a_step_back_leads_to_the_answer_as_it_was_revealed(projector, room, pupils):
    room.teacher.press("#send")
    room.teacher.press("#reveal")
    revealed = projector.reload().text()
    at_the_end = room.teacher.press("#next-question")
    for _twice in range(2):
        room.teacher.press("#step-back", on=at_the_end)
    assert projector.reload().text() == revealed
    assert pupils[0].reload().has("#voted")


def test_a_look_at_the_scores_loses_nothing_of_the_debrief(projector, room, pupils):
    room.teacher.press("#reveal")
    revealed = projector.reload().text()
    room.press("#show-everyone")
    assert projector.reload().has("#scoreboard")
    assert room.press("#show-debrief").has("#step-back")
    assert projector.reload().text() == revealed


def test_the_letters_in_her_step_are_on_her_board(room):
    (ana,) = room.race("Ana")
    ana.hit_a_mine()
    room.press("#end-round")
    room.press("#show-debrief")
    page = room.teacher.press("#reveal")
    assert letters_in(page.one("#coach")) == letters_on(page.one("#question")) != {}
