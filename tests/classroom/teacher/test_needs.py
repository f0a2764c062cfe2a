"""Who needs the teacher now."""

import pytest

from tests.course.pupil import answer, solve


@pytest.fixture
def room(school):
    return school.room(coach="y")


def needs(room):
    return room.host_page.texts("#needs li")


def counts(room):
    rows = room.host_page.soup.select("#pupils tbody tr")
    return {
        row.a.get_text(): [int(row[f"data-{name}"]) for name in ("proven", "guesses", "hints")]
        for row in rows
    }


def test_each_row_counts_proven_moves_guesses_and_hints_in_this_round(room):
    ana, bo = room.race("Ana", "Bo")
    ana.flag(1, 3)
    ana.type("1 4; 2 6")
    ana.press("#hint")
    ana.reload()
    bo.click(1, 4)
    assert counts(room) == {"Ana": [2, 0, 1], "Bo": [0, 1, 0]}
    room.press("#end-round")
    room.start()
    assert counts(room) == {"Ana": [0, 0, 0], "Bo": [0, 0, 0]}


def test_lucky_guesses_count_and_put_a_pupil_first(school):
    room = school.room(level="expert")
    guesser, other = room.race("Guesser", "Other")
    other.click(*other.page.certain()[0][0])
    for _ in range(2):
        guesser.click(*room.lucky_guess(guesser.page))
    assert list(counts(room).items()) == [("Guesser", [0, 2, 0]), ("Other", [1, 0, 0])]
    assert needs(room) == ["Guesser Guessing: 2 needless risks in the last 2 moves"]


def test_the_stuck_come_before_the_quiet_and_a_good_move_clears_both(room, clock):
    quiet, stuck, busy, done = room.race("Quiet", "Stuck", "Busy", "Done")
    done.win()
    assert needs(room) == []
    clock.wait(100)
    stuck.flag(*stuck.page.showing("#")[0])
    busy.click(*busy.page.certain()[0][0])
    assert needs(room) == [
        "Stuck Stuck: still trying, but nothing opened for 1:40",
        "Quiet Quiet: nothing pressed for 1:40",
    ]
    assert list(counts(room))[:2] == ["Stuck", "Quiet"]
    for pupil in (quiet, stuck):
        pupil.click(*pupil.page.certain()[0][0])
    assert needs(room) == []


def test_in_puzzles_haste_is_told_from_being_stuck_and_answers_are_given_by_skill(school, clock):
    room = school.room(kind="puzzles")
    hasty, stuck, able = room.race("Hasty", "Stuck", "Able")
    for _ in range(2):
        solve(hasty, is_right=False)
    clock.wait(20)
    for _ in range(2):
        solve(stuck, is_right=False)
    for _ in range(4):
        solve(able)
    assert needs(room) == [
        "Hasty Guessing: 2 hasty wrong answers in the last 2",
        "Stuck Stuck: 2 wrong answers in the last 2",
    ]
    assert room.host_page.texts("#pupils .skills")[-1] == "Find the mines 3/3, Find safe cells 1/1"


def test_she_sees_a_board_as_its_pupil_does_with_the_next_step_and_it_costs_no_hint(room):
    _, bo = room.race("Ana", "Bo")
    seen = bo.flag(3, 1).picture
    now = room.press("#now")
    assert now.has("meta[http-equiv=refresh]")
    page = room.teacher.press("#needs a:contains('Bo')")
    assert page.picture_of("#their-board") == seen
    assert page.has("#coach")
    assert page.has("[data-hint=clue]")
    assert not bo.reload().has("[data-hint]")
    assert counts(room)["Bo"] == [0, 0, 0]


def test_none_of_it_reaches_the_projector_or_another_pupil(room, clock):
    ana, bo = room.race("Ana", "Bo")
    ana.type("1 3")
    ana.type("3 6")
    clock.wait(100)
    bo.win()
    assert needs(room) == ["Ana Guessing: 2 needless risks in the last 2 moves"]
    for page in (room.projector, bo.page, ana.reload()):
        assert not any(word in page.content for word in (b"Guess", b"Stuck", b"data-proven"))


def test_each_pupil_gets_the_review_of_their_own_game_once_the_round_ends(room):
    ana, bo = room.race("Ana", "Bo")
    ana.type("1 4; 1 3")
    bo.win()
    assert bo.get(f"rooms/{room.code}/review").alert.startswith("You can review your board once")
    room.press("#end-round")
    page = ana.press("#review", on=ana.reload())
    assert [li["data-judged"] for li in page.soup.select("#judged li")] == ["proven", "mistake"]
    assert page.text("#said").startswith("Mistake")
    assert not page.has("[data-hint], td.mine")
    ana.press("#replay")
    answer(ana)
    assert ana.press("#next").has("#position [data-hint=mine]")
    assert ana.page.has("details:not([open]) #reviewed td.mine")
    report = room.teacher.get(room.press("#marks").link("#marks tbody tr:first-child th a"))
    assert room.teacher.get(report.link("a[href$='/rounds/1']")).has("#position [data-hint=mine]")
    judged = bo.get(f"rooms/{room.code}/review").soup.select("#judged li")
    assert {li["data-judged"] for li in judged} == {"proven"}


def test_those_whom_she_cannot_help_now_are_not_listed(school, clock):
    room = school.room(level="expert", on_mine="out", pupils="Out\nAt home")
    out = room.with_card("Out")
    room.start(out)
    out.click(*room.lucky_guess(out.page))
    out.hit_a_mine()
    clock.wait(100)
    assert needs(room) == []
