"""A class with a list: pasting it, cards, and who may come in."""

import pytest

from tests.qr import scanned
from webapp.classroom import enrolment
from webapp.classroom.rooms.store import pupils, rooms


@pytest.mark.parametrize(
    ("pasted", "reason"),
    [
        ("Ann" + "\tx" * 100, "100 columns at most"),
        ("Ann" + " x" * 2000, "too long"),
        ("x" * 61, "60 characters at most"),
        ("\n".join(f"Ann {n}" for n in range(201)), "200 pupils at most"),
        ("12\n---", "no names in it"),
    ],
    ids=range(5),
)
def test_a_list_that_cannot_be_read_is_kept_and_stays_out_of_the_address(school, pasted, reason):
    teacher = school.visitor()
    teacher.get("rooms/new")
    page = teacher.press("#new-room", pupils=pasted)
    assert reason in page.alert
    assert (page.one("textarea").get_text().strip(), "?" in page.url) == (pasted, False)


@pytest.mark.parametrize(
    ("button", "names"), [("#two-pupils", ["Ann", "ANN (2)"]), ("#one-pupil", ["Ann"])]
)
def test_two_names_that_are_the_same_get_a_question(school, button, names):
    teacher = school.visitor()
    teacher.get("rooms/new")
    assert "same name twice: ANN" in teacher.press("#new-room", pupils="Ann\nANN").alert
    assert teacher.press(button).texts("#pupils a") == names


def test_the_form_sent_twice_opens_one_class_and_teach_says_what_is_open(school):
    teacher = school.visitor()
    form = teacher.get("rooms/new")
    for _twice in range(2):
        teacher.press("#new-room", on=form, title="7B", pupils="Ann")
    teacher.press("#start-round")
    assert teacher.get("rooms/new").texts("#classes li") == ["7B Round 1 is running"]


def test_only_a_card_takes_a_seat(school):
    room = school.room(pupils="Ann\nBo")
    for name in ("Ann", "Scout", ""):
        assert room.pupil(name).page.alert.startswith("This class has a list.")
    ann = room.with_card("Ann")
    assert (ann.page.text("#name"), ann.page.has("#change-name")) == ("Ann", False)
    frame = room.teacher.get(room.host_page.one("iframe")["src"])
    assert frame.texts("#here, #missing") == ["Not here: Bo", "Here: 1 of 2 Ann"]


def test_a_card_s_qr_code_fills_in_its_code(school):
    room = school.room(pupils="Ann")
    pupil = school.visitor()
    pupil.get(scanned(room.press("#cards")))
    assert pupil.press("#join").text("#name") == "Ann"


def test_the_next_pupil_on_a_shared_device_reaches_nothing_of_the_last(school):
    room = school.room(pupils="Annabel\nBo", days="3")
    room.start()
    codes, device = room.codes, room.with_card("Annabel")
    device.join(codes["Bo"])
    assert device.join(room.code, "Annabel").status == 403
    for path in ("", "/report", "/seat", "/report?seat=1"):
        page = device.get(f"rooms/{room.code}{path}")
        assert page.status == 200
        assert not [one for one in ("Annabel", *codes.values()) if one.encode() in page.content]


@pytest.mark.parametrize("listed", ["Bo", ""])
def test_nor_does_a_pupil_of_the_next_class(school, listed):
    first, second = school.room(pupils="Annabel"), school.room(pupils=listed)
    device = first.with_card("Annabel")
    device.join(second.codes.get("Bo", second.code), "Bo")
    assert "Annabel" not in device.get("join").text()
    assert device.get(f"rooms/{first.code}/report").status == 403


@pytest.mark.parametrize("how", ["scanned", "mistyped"])
def test_back_shows_the_next_pupil_no_private_code(school, how):
    room, device = school.room(pupils="Ann"), school.visitor()
    code = room.codes["Ann"]
    if how == "scanned":
        page = device.get(scanned(room.press("#cards")))
    else:
        page = device.join(code := code[:-1])
        assert "That code is not in use" in page.alert
    assert page.one("#join [name=code]")["value"] == code
    assert code not in page.url
    assert code.encode() not in device.get(page.url).content


def test_she_adds_withdraws_and_takes_back_pupils(school):
    room = school.room(pupils="Ann")
    code, ann = room.codes["Ann"], room.with_card("Ann")
    room.start(ann)
    ann.win()
    room.press("#end-round")
    room.press("#count-round")
    room.teacher.press("#add-pupils", on=room.press("#roster"), pupils="Bo")
    room.teacher.press("#withdraw", on=room.page_about("Ann"))
    room.start()
    for page in (ann.reload(), ann.join(code)):
        assert "taken you off" in page.alert
    assert list(room.marks.items()) == [("Ann", ["100"]), ("Bo", ["absent"])]
    assert list(room.codes) == room.host_page.texts("#pupils a") == ["Bo"]

    room.teacher.press("#readmit", on=room.page_about("Ann"))
    assert ann.join(code).state == "playing"


@pytest.mark.parametrize("round_goes_on", [False, True])
@pytest.mark.parametrize("path", ["", "/report", "/seat"])
@pytest.mark.parametrize("leave", [enrolment.withdraw, enrolment.erase])
def test_a_page_that_loads_as_its_seat_is_taken_away_is_no_error(
    school, clock, monkeypatch, leave, path, round_goes_on
):
    room = school.room(pupils="Ann\nBo", minutes="10")
    ann, bo = room.with_card("Ann"), room.with_card("Bo")
    room.teacher.press("#extra-time [value='100']", on=room.page_about("Bo"))
    room.start(ann, bo)
    if not round_goes_on:
        room.press("#end-round")
    clock.wait(900)  # Her time is up, and her next page waits to write down that she is here.

    def teacher_gets_in_first(db, pupil):
        leave(db, rooms.with_code(db, room.code), pupil)

    monkeypatch.setattr(pupils, "note_seen", teacher_gets_in_first)
    page = ann.get(f"rooms/{room.code}{path}")
    assert (page.status, ann.reload().status) == (200, 403)


def test_a_round_ends_by_itself_without_waiting_for_the_absent(school):
    room = school.room(pupils="Ann\nIll", ends_when_done="y")
    ann = room.with_card("Ann")
    room.start(ann)
    ann.win()
    assert room.host_page.has("#start-round")
