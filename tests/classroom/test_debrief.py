import pytest

from tests.learn.pupil import position_on, right_cells, solve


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
    assert page.text(".ask") == "Where would you play? Tick a cell that must be safe."
    assert page.picture_of("#question") == [".1####", ".1111#", "....1#", ".1112#", ".1####"]
    assert not page.has("[data-hint], [data-hits], #coach, form")
    assert not {"Ana", "Bo", "Cy"} & set(page.text().split())


def test_pupils_answer_once_and_the_teacher_sees_how(projector, room, pupils):
    ana, bo, cy = pupils
    assert ana.reload().has("#result")
    room.teacher.press("#send")
    question = ana.reload()
    ana.press("#check", cell="1-4")
    ana.press("#check", on=question, cell="1-3")
    bo.press("#check", on=bo.reload(), cells="1 3")
    cy.press("#check", on=cy.reload(), cell=["1-4", "1-3"])

    page = room.teacher.reload()

    assert page.text("#answered") == "Answered: 3 of 3. Right: 1."
    assert page.marked("data-hits", "#ticks") == {(1, 3): "2", (1, 4): "2"}
    assert "Answers so far: 3" in projector.reload().text()
    assert not any(one.reload().has("[data-hint], [data-right]") for one in (projector, *pupils))


def test_only_her_press_reveals_a_step(projector, room, pupils, clock):
    ana, bo, _ = pupils
    sent = room.teacher.press("#send")
    ana.press("#check", on=ana.reload(), cell="1-4")
    too_late = bo.reload()
    clock.wait(600)
    assert not projector.get(f"{projector.page.url}?steps=1&stage=1").has("#coach")

    for _twice in range(2):
        room.teacher.press("#reveal", on=sent)

    first = projector.reload()
    assert first.text(".aside").startswith("Step 1 of ")
    assert first.text("#coach") == "First, flag these mines, which single numbers prove."
    assert "F" in "".join(first.picture_of("#question"))
    assert len(ana.reload().texts(".panels li")) == 1
    room.teacher.press("#reveal")
    assert projector.reload().has("[data-hint=clue]")
    assert bo.press("#check", on=too_late, cell="1-4").alert.startswith("The class had moved on")
    while room.teacher.page.has("#reveal"):
        room.teacher.press("#reveal")
    assert "(1,3) was opened. It had to be a mine." in projector.reload().text("#coach")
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
    pupil.click(*(lucky := room.lucky_guess(pupil.page)))
    room.press("#end-round")
    room.press("#show-debrief")
    while room.teacher.page.has("#reveal"):
        room.teacher.press("#reveal")
    assert "({},{}) was opened, at a risk of".format(*lucky) in room.teacher.page.text("#coach")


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


def test_a_round_with_no_slip_is_praised(room):
    room.race("A")
    room.press("#end-round")
    assert "Well played!" in summed_up(room).text()
    assert not room.projector.has("#question")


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


def test_a_mine_that_was_hit_is_not_counted_among_those_left(room):
    (ana,) = room.race("Ana")
    ana.click(1, 3)
    ana.click(5, 6)
    room.press("#end-round")
    room.press("#show-debrief")
    counts = set()
    while room.teacher.page.has("#send"):
        room.teacher.press("#send")
        page = ana.reload()
        counts.add((len(page.soup.select("#board .hit")), page.text("#mines-left")))
        room.teacher.press("#next-question")

    assert counts == {(0, "4"), (1, "3")}
