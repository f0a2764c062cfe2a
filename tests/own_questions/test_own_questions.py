import pytest

from tests.analyser.steps import analyse
from tests.course.pupil import answer
from tests.drawing import position_of
from tests.pages import AppVisitor
from webapp.puzzle_page.exercises import exercise_of
from webapp.puzzle_page.question import question_of
from webapp.puzzles.own_question import puzzle_asking
from webapp.puzzles.puzzle import Ask
from webapp.solver.budget import Budget
from webapp.solver.skills import Skill

PAIRS = "#####\n11211"
GUESS = "#1####"


def ask(player, position, mines, **fields):
    analyse(player, position, mines)
    return player.press("#ask", **fields)


@pytest.mark.parametrize(
    ("position", "what", "cell"),
    [
        (PAIRS, "safe", ""),
        (PAIRS, "mines", " "),
        (GUESS, "safest", ""),
        (GUESS, "chance", "1-5"),
        (GUESS, "chance", " (1, 5) "),
    ],
)
@pytest.mark.parametrize("is_right", [True, False])
def test_a_question_is_marked_at_an_address_that_anyone_can_open(
    app, player, position, what, cell, is_right
):
    link = ask(player, position, "2", ask=what, cell=cell).text("#link")
    pupil = AppVisitor(app)
    page = pupil.get(link)
    assert page.one("#puzzle")["data-ask"] == what
    assert page.one("#puzzle").get("data-cell") == ("1-5" if what == "chance" else None)
    assert not page.has("[data-odds], #coach, [href*=analyse], [href*='/new'], [href*=answer]")
    if what == "safest" and not is_right:
        page = pupil.press("#check", cell="1-1")
    else:
        page = answer(pupil, is_right)
    assert page.one("#answer")["data-right"] == ("yes" if is_right else "no")
    assert page.text("#coach")
    assert page.text("#link") == link
    assert not pupil.get("learn").has("#reset"), "it counted towards the course"


def test_a_cell_typed_beside_another_question_gets_a_message_and_is_kept(player):
    page = ask(player, PAIRS, "2", cell="1 2")
    assert "Only a chance is about one cell" in page.alert
    assert player.press("#ask-this", ask="chance").one("#puzzle")["data-cell"] == "1-2"


@pytest.mark.parametrize(
    ("cells", "is_right"), [(["1-1", "1-3"], "yes"), (["1-3"], "yes"), (["1-1", "1-5"], "no")]
)
def test_any_number_of_the_safest_cells_may_be_ticked(player, cells, is_right):
    ask(player, "#1####", "3", ask="safest")
    assert player.press("#check", cell=cells).one("#answer")["data-right"] == is_right


def test_no_heading_asks_for_the_opposite_of_its_question(app):
    puzzle = puzzle_asking(position_of("1#1#1#", 2), Ask.MINES, None, Budget())
    assert puzzle.skill is Skill.SAFE
    with app.test_request_context():
        assert question_of(puzzle).heading == "Find the mines, using safe cells"


def test_a_key_lists_every_cell_of_a_long_answer(app):
    puzzle = puzzle_asking(
        position_of(" ".join(["#2", *["#3"] * 10, "#2"]), 12), Ask.MINES, None, Budget()
    )
    with app.test_request_context():
        exercise = exercise_of(puzzle)
    assert all(f"({row},1)" in exercise.answer for row in range(1, 13))


def test_the_course_does_not_take_a_question_for_one_of_its_puzzles(player):
    url = ask(player, PAIRS, "2").url
    assert player.get(url.replace("/questions/", "/learn/puzzles/")).status == 404


def test_an_answer_page_with_no_answer_leads_back_to_the_question(player):
    url = ask(player, PAIRS, "2").url
    assert player.get(f"{url}/answer").url == url
    assert "at least one" in player.press("#check").alert


@pytest.mark.parametrize(
    ("position", "fields", "reason"),
    [
        (GUESS, {"ask": "safe"}, "No cell is certain to be safe"),
        (GUESS, {"ask": "mines"}, "No cell is certain to be a mine"),
        (PAIRS, {"ask": "safest"}, "Nobody has to guess"),
        (GUESS, {"ask": "chance", "cell": "1-2"}, "Choose the hidden cell"),
        (GUESS, {"ask": "chance", "cell": "9-9"}, "Choose the hidden cell"),
        (GUESS, {"ask": "why"}, "Choose what to ask"),
        (GUESS + "#" * 11, {"ask": "safest"}, "1×17. A question can be up to 16×16"),
    ],
)
def test_a_refusal_says_why_and_keeps_the_position(player, position, fields, reason):
    page = ask(player, position, "2", **fields)
    assert (page.status, reason in page.alert) == (422, True)
    assert player.press("#edit").picture == position.split()


def test_pressing_a_cell_asks_for_its_chance(player):
    ask(player, GUESS, "2", ask="chance")
    assert player.press('#board [name="1-4"]').one("#puzzle")["data-cell"] == "1-4"


def test_the_form_starts_on_a_question_that_has_an_answer(player):
    for position, what in {PAIRS: "safe", "1####": "mines", GUESS: "safest"}.items():
        assert ask(player, position, "2").one("#puzzle")["data-ask"] == what


def test_a_question_as_large_as_intermediate_is_not_refused_for_its_work(player):
    rows = ["#" * 16, "1121212121212110", *["." * 16] * 14]
    assert ask(player, "\n".join(rows), "7", ask="mines").has("#puzzle")
    assert answer(player).one("#answer")["data-right"] == "yes"


def review_a_loss(player, level):
    player.start(level)
    player.click(8, 8)
    player.hit_a_mine()
    return player.press("#review")


def test_a_review_can_ask_even_with_the_analyser_off_but_no_other_position_can(make_app):
    player = AppVisitor(make_app(ANALYSER="off"))
    moment = review_a_loss(player, "intermediate").picture
    page = player.press("#ask-this")
    assert (page.picture, page.has("#edit")) == (moment, False)
    assert player.press("#ask", ask="mines").has("#puzzle")
    assert player.get(page.url.replace("mines=40", "mines=41")).status == 404
    assert player.get("questions/new?rows=1H-HH&mines=1").status == 404
    assert player.get("analyse/build").status == 404


def test_an_expert_review_asks_of_the_part_round_the_move(player):
    review_a_loss(player, "expert")
    page = player.press("#ask-this")
    assert page.has("#part")
    assert (len(page.picture), len(page.picture[0])) == (16, 16)
    row, column = page.showing("#")[0]
    assert player.press(f'#board [name="{row}-{column}"]').has("#puzzle")


def test_a_debrief_s_question_can_be_asked_again(app, player):
    code, pupil = player.open_room(level="intermediate"), AppVisitor(app)
    pupil.join(code)
    player.press("#start-round")
    pupil.reload()
    pupil.hit_a_mine()
    player.reload()
    player.press("#end-round")
    shown = player.press("#show-debrief").picture_of("#ticks")
    assert player.press("#ask-this").picture == shown
    assert player.press("#ask").has("#puzzle")
    pupil.reload()
    pupil.press("#review")
    assert pupil.press("#ask-this").has("form#ask")


def test_a_shared_question_opens_for_a_teacher_whose_database_is_damaged(make_app, tmp_path):
    teacher = AppVisitor(make_app())
    teacher.open_room()
    link = ask(teacher, PAIRS, "2").url
    assert teacher.page.has("#add-to-set")
    teacher.client.application.extensions["rooms"].settle()
    (tmp_path / "rooms.sqlite3").write_bytes(b"no database" * 1000)
    assert teacher.get("sets").status == 503
    assert teacher.get(link).has("#puzzle")
