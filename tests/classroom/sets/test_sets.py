"""Collecting questions into sets, and whose they are."""

import pytest

from tests.pages import AppVisitor
from tests.sets import SAMPLE, TITLE, asks_on, load_set
from webapp.classroom import limits

ALL = ["safe", "mines", "safest", "chance"]


@pytest.fixture
def app(make_app):
    """Some tests count every set on the server, or search its disk."""
    return make_app()


def titles(teacher):
    return teacher.get("sets").texts("#set-list a")


def ask(visitor, ask="safe"):
    visitor.get("analyse")
    visitor.press("#analyse", position="#####\n11211", mines="2")
    return visitor.press("#ask-this", ask=ask)


def new_set(teacher, title):
    teacher.get("sets")
    return teacher.press("#new-set", title=title)


def with_private_link(room):
    link = room.setting("#private-link").link("#control")
    other = room.school.visitor()
    other.press("main form", other.get(link))
    return other


def delete_class(teacher, code):
    warned = teacher.get(f"rooms/{code}/delete").texts("#lost-sets li")
    teacher.press("#delete-room")
    return warned


def is_on_disk(app, text):
    files = app.config["DATA_DIR"].glob("rooms.sqlite3*")
    return any(text.encode() in file.read_bytes() for file in files)


def test_a_teacher_collects_questions_and_a_double_click_adds_one_once(room):
    teacher = room.teacher
    ask(teacher)
    choosing = teacher.press("#add-to-set")
    for _ in range(2):
        teacher.press("#new-set", choosing, title="  Monday  ")
    ask(teacher, "mines")
    choosing = teacher.press("#add-to-set")
    for _ in range(2):
        page = teacher.press("#set-list [type=submit]", choosing)
    assert asks_on(page) == ["safe", "mines"]
    assert page.text("#added") == "It is question 2 of this set."
    assert room.press("#sets").texts("#set-list li") == ["Monday 2 questions"]


def test_only_a_teacher_is_offered_a_set(room):
    assert not ask(room.pupil("Ann")).has("#add-to-set")
    assert not ask(room.school.visitor()).has("#add-to-set")


def test_questions_are_put_in_order_and_a_double_click_moves_one_once(room):
    teacher = room.teacher
    page = load_set(teacher)
    for _ in range(2):
        teacher.press("[data-ask=safe] .later", page)
    assert asks_on(teacher.page) == ["mines", "safe", "safest", "chance"]
    assert asks_on(teacher.press("[data-ask=chance] .first"))[0] == "chance"
    page = teacher.press("[data-ask=safest] .earlier")
    assert asks_on(page) == ["chance", "mines", "safest", "safe"]


def test_a_question_that_was_taken_out_can_be_put_back_in_its_place(room):
    load_set(room.teacher)
    assert asks_on(room.teacher.press("[data-ask=mines] .remove")) == ["safe", "safest", "chance"]
    assert asks_on(room.teacher.press("#put-back")) == ALL


@pytest.mark.parametrize(
    ("title", "reason"),
    [(" ", "Give the set a name"), ("x" * 61, "60 characters"), ("Other", "another set")],
)
def test_a_bad_name_is_refused(room, title, reason):
    new_set(room.teacher, "Other")
    load_set(room.teacher)
    assert reason in room.teacher.press("#rename", title=title).alert
    assert titles(room.teacher) == ["Other", TITLE]


def test_a_renamed_or_deleted_set_is_wiped_from_the_disk(app, room):
    new_set(room.teacher, "For Zebedee")
    assert is_on_disk(app, "Zebedee")
    assert room.teacher.press("#rename", title="For Quentin").text("h1") == "For Quentin"
    assert not is_on_disk(app, "Zebedee")
    asked = room.teacher.press("#delete")
    for _ in range(2):
        assert room.teacher.press("#delete-set", asked).status == 200
    assert not is_on_disk(app, "Quentin")


def test_no_page_or_form_of_a_set_answers_a_pupil_a_stranger_or_the_next_user(school, room):
    page = load_set(room.teacher)
    links = [page.url, *map(page.link, ("#worksheet", "#show-key", "#save", "#delete"))]
    forms = [form["action"] for form in page.soup.select("main form")] + [page.link("#delete")]
    own_device, others = with_private_link(room), [room.pupil("Ann"), school.room().teacher]
    room.teacher.press("#sign-out", room.teacher.get("rooms/sign-out"))
    for other in (*others, room.teacher):
        assert {other.get(link).status for link in links} <= {403, 404}
        for action in forms:
            other.get("join")
            other.post(action, title="Mine now", to="4")
    assert asks_on(own_device.get(page.url)) == ALL
    assert titles(own_device) == [TITLE]


def test_a_set_follows_the_link_of_any_of_her_classes_and_outlasts_all_but_the_last(app, room):
    load_set(room.teacher)
    phone = with_private_link(room)
    next_year = phone.open_room()
    link = phone.get(f"rooms/{next_year}/private-link").link("#control")
    assert delete_class(phone, room.code) == []
    new_laptop = room.school.visitor()
    new_laptop.press("main form", new_laptop.get(link))
    assert titles(new_laptop) == [TITLE]
    assert delete_class(new_laptop, next_year) == [TITLE]
    assert not is_on_disk(app, TITLE)


def test_replacing_a_link_takes_her_sets_from_a_class_that_its_finder_opened(room):
    load_set(room.teacher)
    finder = with_private_link(room)
    finder.open_room()
    assert titles(finder) == [TITLE]
    room.teacher.press("#replace-link", room.setting("#private-link"))
    room.teacher.press("#confirm")
    assert (titles(finder), titles(room.teacher)) == ([], [TITLE])


def test_a_colleague_who_replaces_a_shared_link_cannot_take_her_sets_from_her(room):
    room.teacher.open_room()
    load_set(room.teacher)
    colleague = room.school.visitor()
    colleague.press(
        "#take-control", colleague.get(room.setting("#private-link").text("#class-link"))
    )
    colleague.press("#replace-link", colleague.get(f"rooms/{room.code}/private-link"))
    colleague.press("#confirm")
    assert titles(room.teacher) == [TITLE]


def test_a_class_that_holds_a_set_does_not_give_way_to_a_new_one(school, room, monkeypatch):
    load_set(room.teacher)
    monkeypatch.setattr(limits, "MOST_ROOMS", 2)
    for _ in range(3):
        school.room()
    assert titles(room.teacher) == [TITLE]


@pytest.mark.parametrize(
    ("limit", "reason"),
    [
        ("MOST_SETS_PER_TEACHER", "You can keep 1 sets"),
        ("MOST_SETS_PER_ADDRESS", "This network"),
        ("MOST_SETS", "This server"),
    ],
)
def test_sets_are_limited(room, monkeypatch, limit, reason):
    monkeypatch.setattr(limits, limit, 1)
    new_set(room.teacher, "One")
    assert reason in new_set(room.teacher, "Two").alert
    assert reason in load_set(room.teacher).alert
    assert titles(room.teacher) == ["One"]


def test_a_full_set_takes_no_more(room, monkeypatch):
    monkeypatch.setattr(limits, "MOST_QUESTIONS", 4)
    load_set(room.teacher)
    ask(room.teacher, "mines")
    assert "It is full." in room.teacher.press("#add-to-set").text("#set-list")
    assert "4 questions at most" in room.teacher.press("#new-set", title=TITLE).alert


def test_a_title_stays_text(room):
    title = '=1+1 <i id="x">"a"</i> {n} %s'
    page = load_set(room.teacher, SAMPLE.replace(TITLE, title))
    links = ("#worksheet", "#show-key", "#delete", "#sets", ".in-class")
    pages = [page, *(room.teacher.press(link, page) for link in links)]
    pages += [room.teacher.press("#start-round"), room.projector]
    for shown in pages:
        assert title in shown.soup.get_text()
        assert not shown.has("#x")
    saved = room.teacher.press("#save", page)
    assert saved.headers["Content-Disposition"].endswith("=minesweeper-1-1-i-id-x-a-i-n-s.txt")


def test_a_file_is_no_way_round_an_analyser_that_is_off(make_app):
    pupil = AppVisitor(make_app(ANALYSER="off"))
    pupil.open_room()
    assert "analyser turned off" in pupil.get("sets/load").alert
    pupil.get("sets")
    assert pupil.post("sets/load").status == 403

    teacher = AppVisitor(make_app(ANALYSER="off", ROOM_PASSWORD="chalk"))
    teacher.open_room(password="chalk")
    assert asks_on(load_set(teacher, SAMPLE)) == ALL
