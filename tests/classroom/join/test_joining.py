import re

import pytest

from webapp.classroom import limits


def full_width(text):
    return "".join(chr(ord(letter) + 0xFEE0) for letter in text)


def test_a_pupil_waits_in_a_lobby_that_moves_on_by_itself(room):
    pupil = room.pupil("Amélie")
    assert pupil.page.text("#lobby #name") == "Amélie"
    assert pupil.page.has("meta[http-equiv=refresh]")
    room.start(pupil)
    assert pupil.page.state == "playing"
    assert not pupil.page.has("meta[http-equiv=refresh]")


def test_codes_have_no_letters_that_look_alike(school):
    letters = "".join(school.room().code for _ in range(10))
    assert len(letters) == 60
    assert not set(letters) & set("0O1IL2Z5S6G8BUV")


@pytest.mark.parametrize(
    "as_typed",
    [str.lower, full_width, " ".join, lambda code: f"　{code[:3]}-{code[3:]} "],
)
def test_a_code_is_read_as_people_type_it(school, room, as_typed):
    assert school.visitor().join(as_typed(room.code), "Bo").has("#lobby")


def test_the_address_in_the_qr_code_fills_in_the_code(school, room):
    pupil = school.visitor()
    pupil.get(f"join?code={room.code}")
    assert pupil.press("#join", name="Bo").has("#lobby")


def test_a_wrong_code_keeps_what_was_typed(school):
    page = school.visitor().join("ABC", "Chloé")
    assert (page.status, page.alert) == (
        422,
        "That code is not in use. Check it on your card, or on the screen that shows it.",
    )
    assert (page.one("#code")["value"], page.one("#name")["value"]) == ("ABC", "Chloé")


@pytest.mark.parametrize(
    ("typed", "shown"),
    [
        ("美玲", "美玲"),
        ("نور", "نور"),
        ("  Mary \t Jo ", "Mary Jo"),
        ("Zoe\u0308", "Zoë"),
        ("Bo\u202eb\x00", "Bob"),
        ("<b>Bo</b>", "<b>Bo</b>"),
        ("'); DROP TABLE pupils;", "'); DROP TABLE pupils;"),
        ("{name} %s", "{name} %s"),
    ],
)
def test_a_name_in_any_script_stays_text(room, typed, shown):
    assert room.pupil(typed).page.text("#name") == shown
    assert room.standings == [shown]
    assert room.host_page.texts("#pupils tbody a") == [shown]


@pytest.mark.parametrize("typed", ["", "  ", "\u200b\u3164", "\u0301"])
def test_a_name_that_shows_nothing_is_made_up(room, typed):
    assert re.fullmatch(r"[A-Z][a-z]+ \d\d", room.pupil(typed).page.text("#name"))


@pytest.mark.parametrize("twin", ["Sam", "SAM", " s a m", full_width("Sam"), "Sa\u200dm"])
def test_a_taken_name_is_refused_kindly(room, twin):
    room.pupil("Sam")
    page = room.pupil(twin).page
    assert "already has that name, or one that looks just like it." in page.alert
    assert page.one("#code")["value"] == room.code
    assert room.standings == ["Sam"]


def test_a_name_has_a_stated_limit(room):
    assert room.pupil("x" * 24).page.has("#lobby")
    assert room.pupil("y" * 25).page.alert == "A name can have 24 characters at most."


def test_the_teacher_can_require_generated_names(school):
    room = school.room(made_up_names="y")
    assert room.pupil("Rude").page.text("#name") != "Rude"
    room.setting("#own-names")
    assert room.pupil("Kind").page.text("#name") == "Kind"
    room.teacher.press("#confirm", on=room.setting("#made-up-names"))
    assert room.pupil("Rude").page.text("#name") != "Rude"


def test_the_form_sent_twice_takes_one_seat(school, room):
    pupil = school.visitor()
    form, cookie = pupil.get("join"), pupil.cookie
    for _ in range(2):
        pupil.cookie = cookie
        assert pupil.press("#join", on=form, code=room.code, name="Bo").has("#lobby")
    assert room.standings == ["Bo"]


def test_a_late_pupil_joins_the_running_round_and_is_marked(room, clock):
    room.race("Early")
    clock.wait(75)
    late = room.pupil("Late")
    assert (late.page.state, late.page.text("#clock")) == ("playing", "1:15")
    assert room.host_page.texts("#pupils tbody th") == ["Early", "Late Joined late"]


def test_a_pupil_who_arrives_between_rounds_waits_for_the_next(room):
    room.race("Early")
    room.press("#end-round")
    pupil = room.pupil("Later")
    assert pupil.page.has("#lobby")
    room.start(pupil)
    assert pupil.page.state == "playing"
    assert "Joined late" not in room.host_page.text("#pupils")


def test_a_pupil_who_comes_back_carries_on(room, clock):
    (pupil,) = room.race("Bo")
    left_at = pupil.flag(1, 3).picture
    clock.wait(2 * 3600)
    assert pupil.join(room.code, "bo").picture == left_at
    pupil.get("join")
    assert pupil.press("#seats button").picture == left_at
    assert pupil.page.text("#name") == "Bo"


def test_a_full_room_says_so(room, monkeypatch):
    monkeypatch.setattr(limits, "MOST_PUPILS", 2)
    pages = [room.pupil().page for _ in range(3)]
    assert [page.status for page in pages] == [200, 200, 409]
    assert pages[2].alert == "This class is full: it takes 2 pupils."
