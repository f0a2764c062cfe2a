"""A teacher's one private link, beside the links of single classes."""

import pytest

from tests.classroom.school import School
from tests.pages import AppVisitor
from tests.sets import TITLE, load_set


def opened(link, app):
    browser = AppVisitor(app)
    browser.press("#take-control", on=browser.get(link))
    return browser


def classes_of(browser):
    return browser.get("rooms/new").texts("#classes a")


def links_of(teacher, code):
    page = teacher.get(f"rooms/{code}/private-link")
    return page.link("#control"), page.text("#class-link")


def test_her_first_class_shows_a_link_that_opens_later_classes_and_sets_too(app):
    teacher = AppVisitor(app)
    teacher.open_room(title="7B", teacher="Ms Diaz")
    link = teacher.page.link("#first-card #control")
    assert not teacher.press("#kept").has("#first-card")
    phone = opened(link, app)

    teacher.open_room(title="8A")
    assert not teacher.page.has("#first-card")
    load_set(teacher)
    phone.open_room(title="9C")

    assert classes_of(phone) == classes_of(teacher) == ["9C", "8A", "7B"]
    assert "Ms Diaz" in phone.page.text()
    assert TITLE in phone.get("sets").text()


def test_a_class_link_opens_one_class_and_never_shows_hers(app):
    teacher = AppVisitor(app)
    code = teacher.open_room(title="7B")
    hers, class_link = links_of(teacher, code)
    substitute = opened(class_link, app)
    assert not substitute.page.has("#first-card")
    teacher.open_room(title="8A")

    his, _class_link = links_of(substitute, code)

    assert his != hers
    assert TITLE in load_set(substitute).text()
    assert classes_of(substitute) == classes_of(opened(his, app)) == ["7B"]


def test_replacing_her_links_shuts_every_class_of_hers_and_none_of_a_colleagues(app):
    teacher, colleague = AppVisitor(app), AppVisitor(app)
    first, second = teacher.open_room(title="7B"), teacher.open_room(title="8A")
    teacher.press(
        "#take-control", on=teacher.get(links_of(colleague, colleague.open_room(title="9C"))[1])
    )
    snoop = opened(links_of(teacher, first)[0], app)
    copied = links_of(snoop, second)

    question = teacher.press("#replace-link", on=teacher.get(f"rooms/{first}/private-link"))
    teacher.press("#confirm")

    assert question.texts("#asking li") == ["8A", "7B"]
    assert classes_of(snoop) == []
    assert [snoop.get(link).status for link in copied] == [404, 404]
    assert (classes_of(teacher), classes_of(colleague)) == (["9C", "8A", "7B"], ["9C"])


def test_opening_a_colleagues_link_does_not_give_her_this_browsers_classes(app):
    teacher, owner = AppVisitor(app), AppVisitor(app)
    hers, _ = links_of(teacher, teacher.open_room(title="7B"))
    colleague = opened(links_of(owner, code := owner.open_room(title="9C"))[1], app)

    colleague.press("#take-control", on=colleague.get(hers))
    links_of(colleague, code)
    colleague.open_room(title="9D")

    assert classes_of(teacher) == ["7B"]


def test_she_gives_the_password_once_until_the_host_changes_it(make_app):
    teacher = AppVisitor(app := make_app(ROOM_PASSWORD="sesame"))
    hers, class_link = links_of(teacher, code := teacher.open_room(password="sesame"))
    phone, substitute = opened(hers, app), opened(class_link, app)
    links_of(substitute, code)

    assert not phone.get("rooms/new").has("[type=password]")
    assert phone.press("#new-room").has("#room-code")
    assert "password" in substitute.press("#new-room", on=substitute.get("rooms/new")).alert
    later = opened(hers, make_app(ROOM_PASSWORD="another"))
    assert "password" in later.press("#new-room", on=later.get("rooms/new")).alert


def test_the_record_of_events_holds_numbers_and_no_name_or_secret(make_app, tmp_path, caplog):
    room = School(make_app()).room(title="7B", pupils="Zoë", teacher="Ms Diaz")
    room.setting("#delete")
    room.teacher.press("#delete-room")

    assert not [file for file in tmp_path.iterdir() if b"Diaz" in file.read_bytes()]
    lines = ["A private link was made for teacher 1.", "Class 1 was deleted by teacher 1."]
    written = (tmp_path / "events.log").read_text().splitlines()
    assert [line.partition(" UTC ")[2] for line in written] == caplog.messages == lines


@pytest.mark.parametrize("number", [1, 6])
def test_teach_shows_the_lessons_and_their_plans_before_it_asks_for_anything(player, number):
    page = player.get("rooms/new")

    assert "aged 10 to 14" in page.text("#offer")
    assert "reach from home" in page.text("#offer")
    assert (
        player.press(f"#offer li:nth-child({number}) a")
        .text("#plan h2")
        .startswith(f"Lesson {number}")
    )


def test_the_join_page_says_what_is_kept(player):
    assert (
        "until your teacher deletes" in player.press("#what-is-kept", on=player.get("join")).text()
    )


def test_a_browser_that_has_her_link_and_no_class_can_sign_out(app):
    shared = AppVisitor(app)
    hers, _ = links_of(shared, code := shared.open_room())
    shared.press("#delete-room", on=shared.get(f"rooms/{code}/delete"))

    assert shared.press("#sign-out").link("#control") == hers
    shared.press("#sign-out")
    opened(hers, app).open_room(title="8A")

    assert classes_of(shared) == []


def test_replacing_shuts_a_link_that_this_browser_opened_after_its_own(app):
    laptop, phone = AppVisitor(app), AppVisitor(app)
    seen, _ = links_of(laptop, code := laptop.open_room(title="7B"))
    phone.open_room(title="Trial")
    phone.press("#take-control", on=phone.get(seen))

    phone.press("#confirm", on=phone.get(f"rooms/{code}/private-link/replace"))

    assert classes_of(opened(seen, app)) == []
    assert classes_of(phone) == ["Trial", "7B"]


def test_a_substitute_who_has_a_link_of_his_own_can_make_a_set(app):
    teacher = AppVisitor(app)
    substitute = opened(links_of(teacher, code := teacher.open_room())[1], app)
    links_of(substitute, code)

    assert TITLE in load_set(substitute).text()
