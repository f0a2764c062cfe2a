"""The course's formats hold skills and questions of any number, and still read version 1."""

import pytest

from tests.drawing import position_of
from tests.pages import AppVisitor
from webapp.course import links
from webapp.course.examples import example_of
from webapp.course.mastery import Mastery, PuzzleId, SkillRecord
from webapp.game.grid import Cell
from webapp.puzzles.packing import pack_puzzle, pack_puzzles, unpack_puzzle, unpack_puzzles
from webapp.puzzles.puzzle import Ask, Puzzle
from webapp.puzzles.replies import Reply
from webapp.solver.skills import Skill
from webapp.web.tokens import BadToken

# The example of the last skill and a right answer to it, as version 1 wrote them with this key.
KEY = "a key for the samples of the course's links"
PUZZLE = "AQDo1KUQAAFSBQUGAAAAERASohmUmZmjoA.LgXG-XL4dv9a3qWC4Y4mHL1-JtU"
ANSWER = "AQEAAAAAAAgAAADo1KUQAAFSBQUGAAAAERASohmUmZmjoA.3P7AhVJK1y7OVzQ1nbT_AERAEE4"
WORKSHEET = "AQFSBQUGAAAAERASohmUmZmjoA.Yx9b8vUZ5EKf-h1Q6ivAFnewjc8"
PROGRESS = bytes.fromhex(
    "010000000000000000000000000000000000000000000000000000000000"
    "00000000000000010001000100000000e8d4a51000708e"
)

LARGEST = position_of(" ".join(["#" * 50] * 49 + ["#" * 49 + "1"]), 500)
ABOUT_A_CELL = Puzzle(Skill.ODDS, Ask.SAFEST, LARGEST, Cell(50, 49))


@pytest.fixture
def _with_the_key(make_app):
    with make_app(SECRET_KEY=KEY).app_context():
        yield


@pytest.mark.usefixtures("_with_the_key")
class TestLinks:
    def test_those_of_version_1_open(self):
        dealt = links.puzzle_in(PUZZLE)
        assert dealt.puzzle == example_of(Skill.ODDS)
        assert links.answer_in(ANSWER) == links.GivenAnswer(dealt, Reply(1 << 19), was_counted=True)

    def test_a_puzzle_answered_in_version_1_is_not_counted_again_at_its_new_address(self):
        progress = Mastery.unpack(PROGRESS)
        shared_again = links.puzzle_in(links.puzzle_token(links.puzzle_in(PUZZLE)))
        assert progress.of(Skill.ODDS) == SkillRecord(tried=1, right=1, run=1)
        assert not progress.counts(shared_again.id)

    def test_an_answer_holds_any_ticks_and_typed_text(self):
        dealt = links.dealt_now(ABOUT_A_CELL, 1e9)
        given = links.GivenAnswer(dealt, Reply(ABOUT_A_CELL.hidden, "33.3%"), was_counted=False)
        assert links.answer_in(links.answer_token(given)) == given

    def test_one_to_a_later_releases_skill_is_refused(self, monkeypatch):
        with monkeypatch.context() as patch:
            patch.setattr("webapp.puzzles.packing.STORED_SKILLS", [None] * 99 + [Skill.ODDS])
            token = links.worksheet_token([ABOUT_A_CELL], with_key=True)
        with pytest.raises(BadToken):
            links.worksheet_in(token, with_key=True)


def test_a_worksheet_of_version_1_opens_with_its_key(make_app):
    page = AppVisitor(make_app(SECRET_KEY=KEY)).get(f"learn/worksheet/{WORKSHEET}")
    assert page.picture_of(".exercises") == list(example_of(Skill.ODDS).position.rows)
    assert "Safest" in page.text("#key")


def test_every_skill_and_question_can_be_stored():
    position = example_of(Skill.ODDS).position
    puzzles = [ABOUT_A_CELL, *(Puzzle(skill, ask, position) for skill in Skill for ask in Ask)]
    assert unpack_puzzles(pack_puzzles(puzzles)) == puzzles


def test_a_later_version_of_a_puzzle_is_not_misread():
    with pytest.raises(ValueError, match="of this version"):
        unpack_puzzle(b"\x63" + pack_puzzle(ABOUT_A_CELL)[1:])


def test_the_cell_that_a_puzzle_is_about_is_mirrored_with_it():
    assert ABOUT_A_CELL.mirrored(top_to_bottom=True, left_to_right=False).cell == (1, 49)
    assert ABOUT_A_CELL.mirrored(top_to_bottom=False, left_to_right=True).cell == (50, 2)


def test_progress_in_a_later_releases_skill_is_kept():
    later = SkillRecord(9, 7, 5, is_mastered=True)
    progress = Mastery.unpack(Mastery({99: later}).pack())

    kept = Mastery.unpack(progress.after(Skill.SAFE, PuzzleId(1, 2), True, "an answer").pack())

    assert (kept.records[99], kept.of(Skill.SAFE).right) == (later, 1)
    assert kept.answered == (PuzzleId(1, 2),)
