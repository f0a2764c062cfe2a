"""A set as a text file. set-v1.txt and set-v2.txt are samples of its versions."""

from pathlib import Path
from random import Random

import pytest

from tests.classroom.school import School
from tests.sets import SAMPLE, TITLE, asks_on, load_set
from webapp.classroom.sets.set_file import read_set, write_set
from webapp.puzzles.dealer import deal_puzzle
from webapp.solver.budget import Budget
from webapp.solver.skills import SKILLS

HEAD, _, FIRST = SAMPLE.partition("\n\nQuestion 2")[0].partition("\n\n")


@pytest.fixture
def teacher(app):
    return School(app).room().teacher


@pytest.mark.parametrize(
    "content",
    [
        SAMPLE,
        SAMPLE.replace("\n", "\r\n").encode("utf-8-sig"),
        SAMPLE.encode("utf-16"),
        SAMPLE.replace("\n", "  \n\n"),
        SAMPLE.replace("\n\n", "\n").strip(),
        f"Here it is!\n\n{SAMPLE}\nBest wishes",
        SAMPLE.replace("Question", "QUESTION").replace(": safe", " : Safe"),
        SAMPLE.replace("H", "#").replace("0000", ". . . ."),
        SAMPLE.replace("Question 4: chance at row 1, column 2", "question：chance 1,2"),
    ],
    ids=range(9),
)
def test_the_sample_loads_as_people_save_it_and_is_saved_as_it_was(teacher, content):
    assert load_set(teacher, content).text("h1") == TITLE
    assert teacher.press("#save").content.decode() == SAMPLE


def test_only_a_set_that_counts_layouts_needs_version_2(teacher):
    sample = Path(__file__).with_name("set-v2.txt").read_text(encoding="utf-8")
    assert asks_on(load_set(teacher, sample)) == ["layouts", "chance"]
    assert teacher.press("#save").content.decode() == sample
    assert "version 1" in write_set("A", read_set(sample).puzzles[1:])


@pytest.mark.parametrize("skill", SKILLS)
def test_any_question_comes_back_the_same(app, skill):
    dealt = [deal_puzzle(skill, Random(seed), Budget()) for seed in range(3)]
    loaded = read_set(write_set("A", dealt)).puzzles
    assert [(p.ask, p.cell, p.answer) for p in loaded] == [(p.ask, p.cell, p.answer) for p in dealt]
    assert read_set(write_set("A", loaded)).puzzles == loaded


@pytest.mark.parametrize(
    ("content", "reason"),
    [
        (b"\x89PNG\r\n\x1a\n" + bytes(range(256)) * 400, "not a set of questions"),
        ("5x2x2\nHHHHH\n11211\n", "not a set of questions"),
        (SAMPLE.replace("version 1", "version 3"), "newer release"),
        (SAMPLE.replace("甲班", "").encode("cp1252"), "UTF-8"),
        (SAMPLE.replace(TITLE, "x" * 61), "60 characters"),
        (SAMPLE.replace(": mines", ": flags"), "Line 9 cannot be read"),
        (SAMPLE.replace("Question 1", "Qestion 1"), "Line 4 cannot be read"),
        (SAMPLE.replace("Question 2", "Qestion 2"), "line 9"),
        (SAMPLE.replace("1221", "122"), "(line 12 of the text)"),
        (SAMPLE.replace("4x3x2\n", ""), "line 9: It needs a line such as 5x4x3"),
        (SAMPLE.replace("4x3x2", "4x3x3"), "line 9: That position is impossible"),
        (SAMPLE.replace(": safest", ": safe"), "The question at line 15"),
        (SAMPLE.replace("column 2", "column 9"), "The question at line 21"),
        (SAMPLE.removesuffix("HHH\n"), "a height of 2"),
        (f"{HEAD}\n" + f"{FIRST}\n" * 51, "50 questions at most"),
        (SAMPLE + " " * 64_000, "characters"),
    ],
    ids=range(16),
)
def test_a_bad_file_is_refused_whole_with_its_cause(teacher, content, reason):
    assert reason in load_set(teacher, content).alert
    assert not teacher.get("sets").has("#set-list")


def test_a_file_loaded_twice_is_one_set_and_another_with_its_title_gains_a_number(teacher):
    assert load_set(teacher).url == load_set(teacher).url
    assert load_set(teacher, f"{HEAD}\n{FIRST}").text("h1") == f"{TITLE} (2)"
