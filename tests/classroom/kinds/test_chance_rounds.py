import csv
import io

import pytest

from tests.course.pupil import answer, chance_on, solve
from webapp.classroom.debrief.spread import spread_of
from webapp.classroom.debrief.store import Vote
from webapp.classroom.kinds.puzzles.ladder import result_of
from webapp.classroom.kinds.puzzles.options import PuzzleOptions
from webapp.classroom.rounds.activity import Activity
from webapp.puzzles.replies import Reply


@pytest.fixture
def room(school):
    return school.room(kind="puzzles", skill="chance")


def test_only_a_readable_first_answer_counts_and_it_reaches_the_results(room):
    (ana,) = room.race("Ana")
    puzzle = ana.page
    refused = ana.press("#check", chance="1:3")
    assert ("two things" in refused.alert, refused.one("[name=chance]")["value"]) == (True, "1:3")
    assert answer(ana).text("#score") == "15"
    assert "first answer stands" in answer(ana, is_right=False, on=puzzle).alert
    ana.press("#next")
    assert [solve(ana).one("#puzzle")["data-skill"] for _ in range(2)] == ["chance", "odds"]
    room.press("#end-round")
    text = room.teacher.get(room.host_page.link("#export")).content.decode("utf-8-sig")
    head, row = csv.reader(io.StringIO(text))
    assert (head[30], head[35], row[35:37]) == (
        "Guess well: right",
        "Work out the chance: right",
        ["3", "3"],
    )


def test_the_older_skills_score_what_they_always_did():
    skills = "mines", "safe", "pairs", "total", "trial", "odds"
    work = [Activity(skills={skill: (1, 1)}) for skill in skills]
    assert [result_of(one, PuzzleOptions(), 0).score for one in work] == [10, 11, 12, 13, 14, 15]


def test_the_class_votes_and_sees_which_is_right_only_at_the_end(room):
    ana, bo, cy = room.race("Ana", "Bo", "Cy")
    solve(ana, is_right=False)
    room.press("#end-round")
    room.press("#show-debrief")
    teacher = room.teacher
    debriefing = teacher.press("#send").url
    assert "two things" in ana.press("#check", ana.reload(), chance="1").alert
    right = chance_on(ana.page)
    for pupil, typed in ((ana, f"{right:.0%}"), (bo, f"{right:.2f}"), (cy, "99 %")):
        voted = pupil.press("#check", pupil.reload(), chance=typed)
    assert voted.text("#said-chance") == "You said 99%."
    assert not room.projector.has("#spread")

    teacher.get(debriefing)
    teacher.press("#reveal")
    assert not room.projector.has(".right")
    teacher.get(debriefing)
    while teacher.page.has("#reveal"):
        teacher.press("#reveal")
    assert room.projector.texts("#spread td") == ["2", "1"]
    assert room.projector.text("#spread .right td") == "2"


def test_a_wide_spread_keeps_the_commonest_answers_and_the_right_one(app):
    wrong = ["1/2", "50%", "1/2", "1/4", "1/4", "0.9", "90%", "10%", "20%"]
    votes = [Vote(Reply(chance=one), one == "1/3") for one in [*wrong, "1/3"]]
    with app.test_request_context():
        bars = [bar[:2] for bar in spread_of(votes)]
    assert bars == [("1/4", 2), ("1/3", 1), ("1/2", 3), ("0.9", 2), ("Others", 2)]
