"""A class as one file: saved, loaded elsewhere, and loaded in place of itself."""

import json
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from tests.classroom.saving.files import (
    SAMPLE,
    file_of,
    lines_in,
    load,
    reports_of,
    saved,
    with_a_class,
)
from tests.classroom.school import School
from tests.course.pupil import solve
from tests.pages import AppVisitor
from tests.sets import TITLE, load_set
from webapp.classroom.saving.tables import TABLES


@pytest.fixture
def room(make_app, clock):
    """It has a race with a slip, puzzles, open homework, a set and a lesson begun."""
    room = School(make_app()).room(title="7B", pupils="Ann\nBo\nZoë")
    room.setting("#class", zone="Asia/Taipei")
    ann, bo = map(room.with_card, ("Ann", "Bo"))
    room.start(ann, bo)
    bo.hit_a_mine()
    ann.win()
    room.press("#end-round")
    room.press("#count-round")
    room.start(ann, bo, kind="puzzles", days="7", length="2")
    ann.press("#begin")
    solve(ann, is_right=False)
    load_set(room.teacher)
    room.press("#unit [data-lesson='2']")
    room.press("#next")
    room.press("[action$='/lesson/away']")
    return room


@pytest.fixture
def elsewhere(make_app, tmp_path):
    """Another server, which has a class of its own."""
    return with_a_class(make_app(DATA_DIR=tmp_path / "elsewhere"))


def test_another_server_gives_the_same_reports_and_the_cards_still_work(room, elsewhere):
    teacher, ann = elsewhere.visitor(), elsewhere.visitor()

    page = load(teacher, saved(room))

    assert "Two numbers together Carry on at step 2" in page.text()
    assert reports_of(teacher, room.code) == reports_of(room.teacher, room.code)
    assert TITLE in teacher.get("sets").text()
    ann.join(room.codes["Ann"])
    assert solve(ann).has("#result")
    assert teacher.get(f"rooms/{room.code}/rounds/1/debrief").has("table.board")


def test_a_file_of_version_1_always_loads(elsewhere, clock):
    teacher = elsewhere.visitor()
    kept = json.loads(SAMPLE.with_suffix(".json").read_text(encoding="utf-8"))
    clock.now = kept["made_at"]

    load(teacher, SAMPLE.read_bytes())

    assert reports_of(teacher, kept["code"])[0] == kept["marks"]
    assert elsewhere.visitor().join(kept["card"]).text("#name") == "Ann"


@pytest.mark.parametrize("dump", ["v1/rooms", "v1/mid-round", "v5/rooms", "v5/mid-lesson"])
def test_a_class_from_an_earlier_release_passes_every_check(make_app, tmp_path, elsewhere, dump):
    script = (Path(__file__).parents[2] / "formats" / f"{dump}.sql").read_text(encoding="utf-8")
    with closing(sqlite3.connect(tmp_path / "rooms.sqlite3")) as db:
        db.executescript(script)
    teacher = AppVisitor(app := make_app())
    teacher.get("rooms/new")
    with closing(app.extensions["rooms"].connect()) as db:
        classes = db.execute("SELECT code, teacher_key FROM rooms").fetchall()

    assert classes
    for code, key in classes:
        teacher.press("#take-control", on=teacher.get(f"rooms/{code}/control?key={key}"))
        file = teacher.press("#save-class").content
        assert load(elsewhere.visitor(), file).text("#room-code") == code


def test_every_table_is_in_the_file_or_belongs_to_the_server(elsewhere):
    with closing(elsewhere.app.extensions["rooms"].connect()) as db:
        every = {
            name for (name,) in db.execute("SELECT name FROM sqlite_master WHERE type = 'table'")
        }

    assert every - TABLES.keys() == {
        *("rooms", "sets", "set_questions", "room_sets", "sqlite_sequence", "rematches"),
        *("teachers", "teacher_links", "link_browsers", "link_rooms"),
        *("browsers", "lost_seats", "former_codes", "wrong_codes"),
    }


def test_her_own_class_is_replaced_only_if_she_asks_and_anothers_never(room, clock):
    clock.wait(1)
    file, before = saved(room), reports_of(room.teacher, room.code)
    room.remove("Ann")
    stranger = room.school.visitor()

    assert "tick “Replace”" in load(room.teacher, file).alert
    assert "does not teach it" in load(stranger, file, replace="y").alert
    assert "Ann" not in room.marks
    for _ in range(2):
        load(room.teacher, file, replace="y")
    assert reports_of(room.teacher, room.code) == before
    assert len(room.teacher.get("rooms/new").soup.select("#classes li")) == 1
    assert room.teacher.get("sets").text().count(TITLE) == 1


def test_a_code_that_another_class_has_is_left_to_it(elsewhere):
    other, (head, *rest) = elsewhere.room(title="Other"), lines_in(SAMPLE.read_bytes())
    head["class"]["code"] = other.code

    assert load(elsewhere.visitor(), file_of([head, *rest])).text("#room-code") != other.code
    assert "Other" in other.host_page.text("title")


def test_her_page_says_when_results_are_not_saved_and_offers_it_before_a_deletion(room, clock):
    assert "not saved. It has never been saved." in room.host_page.text("#saving")
    clock.wait(1)
    saved(room)
    assert room.host_page.text("#saving").startswith("Save the class Last saved on")

    clock.wait(1)
    solve(room.with_card("Ann"))

    assert "results that you have not saved" in room.host_page.text("#saving")
    assert room.setting("#delete").has("#save-class")


def test_a_teacher_whose_first_class_is_a_loaded_one_is_shown_her_link(school, elsewhere, clock):
    file = saved(school.room())
    clock.wait(24 * 60 * 60)

    assert load(elsewhere.visitor(), file).has("#first-card #control")


def test_loading_needs_the_hosts_password(make_app, tmp_path):
    teacher = AppVisitor(make_app(DATA_DIR=tmp_path / "locked", ROOM_PASSWORD="sesame"))

    assert "not this server's password" in load(teacher, SAMPLE.read_bytes()).alert
    assert load(teacher, SAMPLE.read_bytes(), password="sesame").has("#save-class")


def test_a_pupils_file_has_their_work_and_no_classmate_or_hidden_mine(room):
    room.start(ann := room.with_card("Ann"), kind="race", days="")
    board = ann.click(*ann.page.certain()[0][0]).picture

    hers = room.teacher.press("#their-file", on=room.page_about("Ann")).content
    own = ann.press("#my-file", on=ann.get(f"rooms/{room.code}/seat")).content

    kept = json.loads(hers)
    assert own == hers
    assert [one["round"] for one in kept["results"]] == [1, 2, 3]
    assert (kept["pupil"]["name"], kept["races"][-1]["board"]) == ("Ann", board)
    assert [one["is_right"] for one in kept["answers"]] == [0, None]
    assert not [name for name in ('"Bo"', "Zoë") if name.encode() in hers]


def test_a_pupils_file_shows_no_homework_that_they_have_not_begun(room):
    room.start(ann := room.with_card("Ann"), kind="race", days="2", minutes="5")

    kept = json.loads(ann.press("#my-file", on=ann.get(f"rooms/{room.code}/seat")).content)

    assert [one["round"] for one in kept["races"]] == [1]


def test_a_double_click_on_load_opens_the_class(school, elsewhere, clock):
    file, teacher = saved(room := school.room(pupils="Ann")), elsewhere.visitor()

    assert [load(teacher, file).text("#room-code") for _ in range(2)] == [room.code] * 2
    clock.wait(10)
    assert "tick “Replace”" in load(teacher, file).alert


def test_going_back_to_a_file_shuts_nobody_out(make_app):
    room = School(make_app()).room()
    ann, substitute = room.pupil("Ann"), room.school.visitor()
    class_link = room.teacher.get(f"rooms/{room.code}/private-link").text("#class-link")
    projector = room.host_page.link("#projector")
    substitute.press("#take-control", on=substitute.get(class_link))

    assert load(substitute, saved(room), replace="y").has("#save-class")

    assert room.host_page.has("#save-class")
    assert ann.reload().text("#name") == "Ann"
    assert [room.school.visitor().get(one).status for one in (class_link, projector)] == [200, 200]


def test_going_back_to_a_file_brings_back_no_cancelled_card(make_app, clock):
    room = School(make_app()).room(pupils="Ann\nBo")
    file, cards = saved(room), [room.codes["Ann"]]
    for _ in range(2):
        room.teacher.press("#replace-code", on=room.page_about("Ann"))
        room.teacher.press("#confirm")
        cards.append(room.codes["Ann"])
        load(room.teacher, file, replace="y")

    assert [room.school.visitor().join(card).has("#join") for card in cards] == [True, True, False]


def test_one_file_never_replaces_two_classes(room):
    head, *rest = lines_in(saved(room))
    head["class"]["code"] = room.teacher.open_room(title="8A")

    assert "damaged" in load(room.teacher, file_of([head, *rest]), replace="y").alert
    assert room.teacher.get("rooms/new").texts("#classes a") == ["8A", "7B"]
