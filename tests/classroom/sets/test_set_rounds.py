"""A teacher's own set as a round, as homework and as a worksheet."""

import pytest

from tests.course.pupil import answer, position_on, solve
from tests.sets import TITLE, asks_on, load_set


@pytest.fixture
def set_page(room):
    return load_set(room.teacher)


def start(room, set_page, how=".in-class"):
    room.teacher.press(f"[data-code='{room.code}'] {how}", set_page)
    return room.teacher.press("#start-round")


def play(pupil, *rights):
    pupil.reload()
    asked = []
    for is_right in rights:
        asked.append(pupil.page.one("#puzzle")["data-ask"])
        solve(pupil, is_right)
    return asked


def test_pupils_get_her_questions_in_her_order_and_the_mark_is_the_share_right(room, set_page):
    ann, bob, _absent = room.pupil("Ann"), room.pupil("Bob"), room.pupil("Cy")
    start(room, set_page)
    assert position_on(bob.reload()).rows == ("#####", "11211")
    assert play(ann, True, False, True, True) == asks_on(set_page)
    assert ann.page.state == "won"
    play(bob, True)
    room.press("#end-round")
    assert room.marks == {"Ann": ["75"], "Bob": ["25"], "Cy": ["absent"]}
    report = room.teacher.press("table#marks tbody tr:first-child a")
    assert TITLE in report.text()
    assert room.teacher.press(".tasks a").texts("#answers li")[:2] == ["1. right", "2. wrong"]


def test_a_question_comes_with_no_answer_and_no_way_to_one(room, set_page):
    ann = room.pupil("Ann")
    start(room, set_page)
    page = ann.reload()
    assert not page.has("[data-hint], [data-odds], #coach, a[href*='/questions'], a[href*='/sets']")
    for number in (1, 2):
        assert not ann.get(f"rooms/{room.code}?round=1&answered={number}").has("#answer")


def test_editing_or_deleting_the_set_changes_no_round(room, set_page):
    ann = room.pupil("Ann")
    start(room, set_page)
    play(ann, True)
    room.teacher.press("[data-ask=mines] .remove", set_page)
    room.teacher.press("#rename", title="Another name")
    room.teacher.press("#delete")
    room.teacher.press("#delete-set")
    assert play(ann, True, True, False) == ["mines", "safest", "chance"]
    assert TITLE in room.press("#end-round").text()
    assert room.marks == {"Ann": ["75"]}
    assert "Find the mines" in room.host_page.text("#rules summary")
    assert room.press("#show-debrief").one("#lacked")["data-skill"] == "chance"


def test_the_debrief_asks_her_most_missed_question_and_leads_on_to_the_course(room, set_page):
    pupils = [room.pupil(name) for name in ("Ann", "Bob")]
    start(room, set_page)
    for pupil in pupils:
        play(pupil, True, False)
    room.press("#end-round")
    debrief = room.press("#show-debrief")
    room.teacher.press("#send")
    assert position_on(pupils[0].reload()).rows == ("####", "1221", "....")
    room.teacher.press("#puzzle-round", debrief)
    assert pupils[0].get(f"rooms/{room.code}").text("h1").startswith("Puzzle 1 Ann")


def test_a_set_is_homework_in_a_class_that_she_opens_later(school, room, set_page):
    room.code = room.teacher.open_room()
    room.url = room.teacher.page.url
    ann = room.pupil("Ann")
    host = start(room, room.teacher.get(set_page.url), ".as-homework")
    assert TITLE in host.text("#open-homework")
    assert "4 puzzles" in ann.reload().text()
    ann.press("#begin")
    assert answer(ann).one("#answer")["data-right"] == "yes"


def test_the_next_round_is_on_the_set_as_it_is_now(room, set_page):
    ann = room.pupil("Ann")
    start(room, set_page)
    room.press("#end-round")
    room.teacher.press("[data-ask=safe] .remove", set_page)
    room.start(ann)
    assert ann.page.text("h1").startswith("Puzzle 1 of 3")


def test_an_empty_set_and_another_teachers_make_no_round(school, room, set_page):
    hers = set_page.url.rpartition("/")[2]
    assert (
        "another teacher's" in school.room().press("#start-round", kind="puzzles", set=hers).alert
    )
    empty = room.teacher.press("#new-set", room.press("#sets"), title="Empty").url
    refused = room.press("#start-round", kind="puzzles", set=empty.rpartition("/")[2])
    assert "no questions yet" in refused.alert


def test_the_worksheet_and_its_key_are_two_pages(room, set_page):
    sheet = room.teacher.press("#worksheet")
    assert asks_on(sheet) == asks_on(set_page)
    assert not sheet.has("#key, [data-odds], [data-hint=safe], [data-hint=mine]")
    answers = room.teacher.press("#show-key").texts("#key h3")
    assert len(answers) == 4
    assert "1/3" in answers[3]


def test_the_wall_gives_the_scores_of_the_set_s_own_skills(room, set_page):
    room.teacher.press("[data-ask=safest] .remove", set_page)
    start(room, set_page)
    assert "A wrong one loses 5." in room.projector.text()


def test_a_round_on_her_set_can_end_by_itself(room, set_page):
    ann, bob = room.pupil("Ann"), room.pupil("Bob")
    assert not room.teacher.press(".in-class", set_page).has(".for-race #ends_when_done")
    room.teacher.press("#start-round", ends_when_done="y")
    play(ann, True, True, True, True)
    assert room.host_page.has("#end-round")
    play(bob, True, False, True, True)
    assert not room.host_page.has("#end-round")
