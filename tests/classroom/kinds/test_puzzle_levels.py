"""Rounds that name their questions, easier puzzles for the stuck, and harder ones for the quick."""

import pytest

from tests.course.pupil import answer, position_on, solve
from tests.puzzles.judge import layouts_in
from tests.sets import SAMPLE, load_set


def met(pupil, marks, name="data-skill"):
    """Each puzzle's skill or question, with a star if the pupil is told that it is easier."""
    pages = [pupil.page, *(solve(pupil, mark == "+") for mark in marks)]
    return " ".join(page.one("#puzzle")[name] + "*" * page.has("#easier") for page in pages)


@pytest.fixture
def check(room):
    """Ana has finished a round of one question about two numbers, and Bo has not."""
    ana, bo = room.pupil("Ana"), room.pupil("Bo")
    load_set(room.teacher, SAMPLE.partition("Question 2")[0])
    room.teacher.press(".in-class")
    room.teacher.press("#start-round")
    ana.reload()
    solve(ana)
    return ana, bo


def test_named_questions_come_in_turn_and_none_comes_twice(school):
    (ana,) = school.room(kind="puzzles", asks="layouts safest").race("Ana")
    pages = [ana.page, *(solve(ana) for _ in range(5))]
    assert [page.one("#puzzle")["data-ask"] for page in pages] == ["layouts", "safest"] * 3
    assert len(set(map(position_on, pages))) == len(pages)


def test_a_missed_count_is_gone_over_with_a_vote_and_every_layout_on_the_wall(school):
    room = school.room(kind="puzzles", asks="layouts")
    ana, bo = room.race("Ana", "Bo")
    assert "whole number" in ana.press("#check", layouts="1/2").alert
    assert answer(ana, is_right=False).text("#score") == "-5"
    room.press("#end-round")
    room.press("#show-debrief")
    debriefing = room.teacher.press("#send").url
    count = len(layouts_in(position_on(ana.get(f"rooms/{room.code}"))))
    ana.press("#check", layouts=f"{count} layouts")
    assert bo.press("#check", bo.reload(), layouts="twenty").text("#said-chance") == "You said 20."
    room.teacher.get(debriefing)
    while room.teacher.page.has("#reveal"):
        room.teacher.press("#reveal")
    wall = room.projector
    assert wall.texts("#spread th") == [f"✓ {count}", "20"]
    assert len(wall.texts("#layouts .layout")) == count


@pytest.mark.parametrize(
    ("fields", "skills"),
    [
        ({"skill": "trial", "pinned": "y"}, "trial trial pairs* pairs* trial"),
        ({"skill": "mines"}, "mines mines mines* mines* mines"),
        ({"skill": "pairs"}, "pairs pairs safe* safe pairs"),
    ],
)
def test_in_practice_two_misses_bring_easier_puzzles_until_a_success(school, fields, skills):
    room = school.room(kind="puzzles", **fields)
    (ana,) = room.race("Ana")
    assert met(ana, "---+") == skills
    room.press("#end-round")
    assert room.press("#show-debrief").has("#send")


def test_someone_stuck_on_chances_gets_a_short_list_to_make(school):
    (ana,) = school.room(kind="puzzles", skill="chance", pinned="y").race("Ana")
    assert met(ana, "--", "data-ask") == "chance chance layouts*"
    assert len(layouts_in(position_on(ana.page))) <= 3


def test_homework_at_one_skill_gets_no_easier(school):
    room = school.room(kind="puzzles", skill="pairs", pinned="y")
    ana = room.pupil("Ana")
    room.teacher.press("#start-round", room.teacher.get(f"{room.url}?homework=1"), days="7")
    assert ana.press("#begin", ana.reload()).text("h1") == "Puzzle 1 of 10 Ana"
    assert met(ana, "---") == "pairs pairs pairs pairs"


def test_whoever_finishes_gets_ever_harder_puzzles_that_change_nothing(room, check):
    ana, _bo = check
    figures = ana.page.texts(".figures li")
    assert ana.press("#harder").one("#puzzle")["data-skill"] == "total"
    assert ana.press("#check").status == 422
    assert answer(ana, is_right=False).has("#nudge")
    assert not answer(ana, is_right=False, on=ana.press("#try-again")).has("#try-again")
    ana.press("#next")
    assert met(ana, "++", "data-skill") == "total trial chance"
    assert len(layouts_in(position_on(ana.page))) > 8
    assert ana.press("#back").texts(".figures li") == figures
    room.press("#end-round")
    assert room.marks["Ana"] == ["100"]


def test_a_harder_puzzle_is_only_for_someone_who_waits(room, check):
    ana, bo = check
    harder = ana.press("#harder")
    assert bo.get(harder.url).text("h1") == "Puzzle 1 of 1 Bo"
    room.press("#end-round")
    room.press("#start-round")
    assert b"Round 2 has started" in ana.get(harder.one("iframe.news")["src"]).content
    assert answer(ana, on=harder).text("h1") == "Puzzle 1 of 1 Ana"
