"""Whom a double click makes of a browser, beside other people's classes on the same laptop."""

import pytest

from tests.classroom.saving.files import lines_in, load
from tests.pages import AppVisitor
from tests.sets import TITLE, load_set
from webapp.classroom.classes import tickets
from webapp.classroom.classes.views import this_computer


@pytest.fixture
def app(make_app):
    app = make_app()
    app.register_blueprint(this_computer.blueprint)
    return app


def double_click(browser):
    _page, link = tickets.issue(browser.client.application.config["DATA_DIR"], this_computer.PATH)
    browser.get(link)
    return browser


def on_the_network(app):
    device = AppVisitor(app)
    device.client.environ_base["REMOTE_ADDR"] = "192.0.2.7"
    return device


def card_after_opening(browser, title):
    return browser.get(f"rooms/{browser.open_room(title=title)}/private-link").link("#control")


def classes_on(card, app):
    if (home := on_the_network(app)).get(card).has("#take-control"):
        home.press("#take-control")
    return home.get("rooms/new").texts("#classes b")


def test_a_ticket_is_no_use_from_another_device(app):
    _page, link = tickets.issue(app.config["DATA_DIR"], this_computer.PATH)

    assert [on_the_network(app).get(link).status, AppVisitor(app).get(link).status] == [403, 200]


def test_she_can_run_a_pupils_class_but_no_set_passes_either_way(app):
    teacher, pupil = double_click(AppVisitor(app)), on_the_network(app)
    theirs = pupil.open_room()
    pupil.press("#new-set", on=pupil.get("sets"), title="Pupil's own")
    assert double_click(teacher).get(f"rooms/{theirs}/host").has("#start-round")
    assert "Open a class first" in teacher.get("sets").alert

    teacher.open_room()
    load_set(teacher)

    for browser, seen in ((teacher, [True, False]), (pupil, [False, True])):
        assert [title in browser.get("sets").text() for title in (TITLE, "Pupil's own")] == seen


def test_her_card_and_sets_from_before_her_first_double_click_carry_on(app):
    card = card_after_opening(before := AppVisitor(app), "6A")
    load_set(before)
    card_after_opening(on_the_network(app), "A colleague's")

    teacher = double_click(AppVisitor(app))
    teacher.open_room(title="6B")

    assert classes_on(card, app) == ["6B", "A colleague's", "6A"]
    assert TITLE in teacher.get("sets").text()


def test_a_colleagues_card_in_her_browser_does_not_make_her_the_colleague(app):
    his, teacher = card_after_opening(on_the_network(app), "9C"), AppVisitor(app)
    teacher.press("#take-control", on=teacher.get(his))

    code = double_click(teacher).open_room(title="6A")
    hers = teacher.post(f"rooms/{code}/private-link/replace").link("#control")

    assert (classes_on(his, app), classes_on(hers, app)) == (["9C"], ["6A", "9C"])


def test_a_substitute_for_one_of_her_classes_never_becomes_the_owner(app):
    teacher, substitute = AppVisitor(app), on_the_network(app)
    his = card_after_opening(substitute, "9C")
    page = teacher.get(f"rooms/{teacher.open_room(title='6A')}/private-link")
    substitute.press("#take-control", on=substitute.get(page.text("#class-link")))
    substitute.get(page.url)

    double_click(AppVisitor(app)).open_room(title="6B")

    assert classes_on(his, app) == ["6A", "9C"]


def test_of_two_teachers_on_one_computer_the_owner_is_the_one_whose_browser_opens(app):
    his = card_after_opening(AppVisitor(app), "9C")
    hers = card_after_opening(teacher := AppVisitor(app), "6A")

    double_click(teacher).open_room(title="6B")

    assert (classes_on(his, app), classes_on(hers, app)) == (["9C"], ["6B", "6A", "9C"])


def test_a_class_that_was_opened_here_while_she_was_signed_out_gets_none_of_her_sets(app):
    teacher, pupil = double_click(AppVisitor(app)), AppVisitor(app)
    teacher.open_room()
    pupil.open_room()

    load_set(double_click(teacher))

    assert [TITLE in browser.get("sets").text() for browser in (teacher, pupil)] == [True, False]


def test_a_colleagues_class_that_she_saves_and_loads_stays_his_with_his_sets(app):
    colleague, teacher = on_the_network(app), double_click(AppVisitor(app))
    his = colleague.open_room(title="9C")
    colleague.press("#new-set", on=colleague.get("sets"), title="His own")
    hers = teacher.open_room(title="6A")
    load_set(teacher)
    file = double_click(teacher).get(f"rooms/{his}/class-file").content
    assert [line["set"] for line in lines_in(file) if "set" in line] == ["His own"]

    assert load(teacher, file, replace="y").has("#save-class")
    teacher.post(f"rooms/{hers}/private-link/replace")

    for browser, seen in ((teacher, [True, False]), (colleague, [False, True])):
        assert [title in browser.get("sets").text() for title in (TITLE, "His own")] == seen
