from random import Random
from statistics import fmean

import pytest

from tests.course.pupil import answer, position_on, right_cells, solve
from webapp.classroom.kinds.puzzles.ladder import POOL_SIZE, result_of, skill_after
from webapp.classroom.kinds.puzzles.options import PuzzleOptions
from webapp.classroom.rounds.activity import Activity
from webapp.puzzles.dealer import deal_puzzle
from webapp.puzzles.replies import Reply
from webapp.solver.budget import Budget
from webapp.solver.skills import SKILLS, Skill


@pytest.fixture
def room(school):
    return school.room(kind="puzzles")


def skills_met(pupil, marks):
    pages = [pupil.page, *(solve(pupil, mark == "+") for mark in marks)]
    return " ".join(page.one("#puzzle")["data-skill"] for page in pages)


def test_a_pupil_moves_up_after_three_right_and_down_after_two_misses(room):
    ana, bo = room.race("Ana", "Bo")
    assert skills_met(ana, "+++-+--") == "mines mines mines safe safe safe safe mines"
    assert skills_met(bo, "--++-+") == "mines mines mines mines mines mines mines"


def test_a_pinned_skill_stays_and_its_stream_outlasts_a_pool_with_no_repeat(school):
    (pupil,) = school.room(kind="puzzles", skill="pairs", pinned="y").race("Ana")
    pages = [solve(pupil) for _ in range(POOL_SIZE + 2)]
    assert {page.one("#puzzle")["data-skill"] for page in pages} == {"pairs"}
    assert len({position_on(page) for page in pages}) == len(pages)


def test_neighbours_start_on_different_puzzles(room):
    assert len({position_on(pupil.page) for pupil in room.race(*"ABCDEFGH")}) == 8


def test_an_answer_is_explained_as_in_the_course_from_the_pupils_one_address(room):
    (pupil,) = room.race("Ana")
    puzzle = pupil.page
    assert not puzzle.has("[data-hint], #coach")
    page = answer(pupil, is_right=False)
    assert (page.one("#answer")["data-right"], page.text("#score")) == ("no", "-5")
    assert page.texts("#coach h2") == ["Why not", "Step by step"]
    assert page.url.partition("?")[0] == puzzle.url
    assert b"/learn/puzzles" not in puzzle.content + page.content


def test_the_first_answer_stands_whatever_cookie_comes_back(room):
    (pupil,) = room.race("Ana")
    cookie, puzzle = pupil.cookie, pupil.page
    answer(pupil, is_right=False)
    pupil.cookie = cookie
    page = answer(pupil, on=puzzle)
    assert page.alert == "You had answered this one already. Your first answer stands."
    assert (page.one("#answer")["data-right"], page.text("#score")) == ("no", "-5")
    assert pupil.press("#next").text("h1") == "Puzzle 2 Ana"


def test_a_form_sent_twice_scores_once_and_a_reload_keeps_the_puzzle(room):
    (pupil,) = room.race("Ana")
    puzzle = pupil.page
    assert position_on(pupil.reload()) == position_on(puzzle)
    for _twice in range(2):
        page = answer(pupil, on=puzzle)
    assert (page.text("#score"), page.has("[role=alert]")) == ("10", False)


def test_no_address_gives_an_answer_before_it_is_earned(room):
    ana, bo = room.race("Ana", "Bo")
    earned = answer(bo).url
    for url in (earned, earned.partition("?")[0] + "?round=1&answered=1"):
        assert ana.get(url).has("#puzzle")


def test_typed_cells_are_read_and_a_typo_loses_nothing(room):
    (pupil,) = room.race("Ana")
    first, *others = right_cells(pupil.page)
    page = pupil.press("#check", cell=first, cells="zzz")
    assert (page.status, page.one("[name=cell][checked]")["value"]) == (422, first)
    typed = " ; ".join(cell.replace("-", "，") for cell in others)
    assert pupil.press("#check", cells=typed).one("#answer")["data-right"] == "yes"


def test_an_answer_after_the_end_says_so_and_the_points_join_the_standing(room):
    ana, bo = room.race("Ana", "Bo")
    solve(ana)
    room.press("#end-round")
    page = answer(bo)
    assert page.alert == "That round was over, so your move was not played."
    assert page.text("#result h2") == "You did not play this round."
    room.start(ana, bo, kind="race")
    bo.win()
    ana.hit_a_mine()
    room.press("#end-round")
    assert room.host_page.texts("#standing tbody tr") == ["1 Bo 1", "2 Ana 0"]


def test_a_late_pupil_gets_puzzles_and_each_can_go_over_their_answers_afterwards(room):
    room.start()
    pupil = room.pupil("Late")
    solve(pupil)
    solve(pupil, is_right=False)
    room.press("#end-round")
    assert pupil.press("#review", on=pupil.reload()).texts("#answers a") == ["1. right", "2. wrong"]
    assert pupil.press("#answers .mistake").one("#answer")["data-right"] == "no"


def test_an_unknown_skill_or_kind_is_refused_and_the_rest_is_kept(room):
    page = room.press("#start-round", skill="luck", minutes="7")
    assert (page.alert, page.one("#minutes")["value"]) == ("Choose one of the skills shown.", "7")
    assert room.press("#start-round", kind="quiz").alert == "Choose a kind of round."


@pytest.mark.parametrize("skill", [skill for skill in SKILLS if skill is not Skill.CHANCE])
def test_ticking_everything_or_at_random_loses_points(skill):
    rng, rules = Random(1), PuzzleOptions()
    puzzles = [deal_puzzle(skill, rng, Budget()) for _ in range(40)]
    tactics = {
        "everything": lambda hidden, _grid: hidden,
        "a coin for each cell": lambda hidden, _grid: hidden & rng.getrandbits(64),
        "one cell": lambda hidden, grid: grid.pick(hidden, 1, rng),
    }
    for name, tick in tactics.items():
        work = Activity()
        for puzzle in puzzles * 10:
            ticked = tick(puzzle.hidden, puzzle.position.size.grid)
            work = work.after_answer(skill, puzzle.mark(Reply(ticked)).is_right, 0)
        assert result_of(work, rules, 0).score < 0, name


def test_good_work_at_the_easiest_skill_beats_patchy_work_at_harder_ones():
    def score(share_right, start, pinned, seed):
        rng, marks, work = Random(seed), [], Activity()
        rules = PuzzleOptions(start, pinned)
        for _ in range(20):
            skill, is_right = skill_after(marks, rules), rng.random() < share_right
            work, marks = work.after_answer(skill, is_right, 0), [*marks, is_right]
        return result_of(work, rules, 0).score

    steady = fmean(score(0.95, Skill.MINES, True, seed) for seed in range(20))
    assert steady > fmean(score(0.7, Skill.TOTAL, False, seed) for seed in range(20))


def test_a_change_of_skill_is_announced(school):
    (ana,) = school.room(kind="puzzles").race("Ana")
    announced = []
    for _ in range(3):
        announced.append(answer(ana).texts("#next-skill"))
        ana.press("#next")
    assert announced == [[], [], ["The next puzzle asks for another skill: Find safe cells."]]


def test_the_teacher_sees_the_wrong_answer_that_a_pupil_may_still_be_reading(school):
    room = school.room(kind="puzzles")
    (ana,) = room.race("Ana")
    theirs = answer(ana, is_right=False)
    room.press("#now")
    page = room.teacher.press("#needs a")
    assert page.marked("data-hint", "#last-answer table") == theirs.marked("data-hint")
