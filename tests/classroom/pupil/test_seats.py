"""Shared devices, names that deceive, and seats that are lost."""

import pytest

SCOTLAND = "🏴\U000e0067\U000e0062\U000e0073\U000e0063\U000e0074\U000e007f"


def test_a_second_pupil_on_a_device_is_asked_and_the_first_gets_their_seat_back(room):
    (device,) = room.race("Dev")
    devs_board = device.flag(1, 3)

    question = device.join(room.code, "Farah")
    assert question.texts("#question button") == ["Take a seat as Farah", "Carry on as Dev"]
    assert question.has("form#join")
    assert device.press("#carry-on").text("#name") == "Dev"

    assert device.press("#new-seat", on=question).text("#name") == "Farah"
    assert "another pupil's" in device.click(1, 4, on=devs_board).alert
    assert device.join(room.code, " dev").picture == devs_board.picture


def test_where_names_are_generated_an_empty_name_asks_too(school):
    room = school.room(made_up_names="y")
    device = room.pupil("Eve")
    assert device.page.alert == "In this class, your teacher has everyone's name generated."
    first = device.page.text("#name")

    device.join(room.code)

    assert device.press("#new-seat").text("#name") != first


def test_a_pupil_mends_their_name_unless_the_teacher_chose_it(room):
    pupil, _ = room.pupil("Sma"), room.pupil("Bo")
    pupil.press("#change-name")
    assert "already has that name" in pupil.press("#rename", name="BO").alert
    form = pupil.page
    assert pupil.press("#rename", name="Sam").text("#name") == "Sam"

    room.teacher.press("#rename", on=room.page_about("Sam"), name="Samuel")

    assert not pupil.reload().has("#change-name")
    assert pupil.press("#rename", on=form, name="Rude").status == 403


@pytest.mark.parametrize(
    ("name", "twin"),
    [
        ("Anna", "Anna\u034f"),
        ("Anna", "\u0410nna"),
        ("\u0410nna", "anna\ufffc".capitalize()),
        ("BOB", "\u0412\u041e\u0412"),
        ("Ian", "lan"),
        ("Zoë", "Zo\u0451"),
        ("Sam", "Sarn"),
        ("力", "カ"),
    ],
)
def test_a_name_that_only_looks_like_another_is_refused(room, name, twin):
    room.pupil(name)
    assert "looks just like it" in room.pupil(twin).page.alert


def test_ordinary_names_that_are_near_each_other_all_pass(room):
    names = [
        "Ian",
        "Lan",
        "Zoe",
        "Zoë",
        "Иван",
        "Ivan",
        "نور",
        "نوری",
        "דוד",
        "राम",
        "美玲",
        "美鈴",
    ]
    names += [f"Sam {SCOTLAND}", "Sam 🏴", "👩‍👩‍👧" * 8, "🦊", "?", "علی\u200cرضا"]
    assert [room.pupil(name).page.text("#name") for name in names] == names


@pytest.mark.parametrize("typed", ["\ufffc", "\u2800", "\u034f\u200d", "\U000e0067", "\ue000"])
def test_a_name_that_looks_like_nothing_is_generated(room, typed):
    assert room.pupil(typed).page.text("#name")[-2:].isdigit()


@pytest.mark.parametrize("address", ["join/", "JOIN", "Join.", "ｊｏｉｎ", "%20join%20"])
def test_the_join_address_works_however_it_is_typed(school, address):
    assert school.visitor().get(address).has("form#join")


def test_a_code_run_on_to_the_address_is_filled_in(school, room):
    assert school.visitor().get(f"join/{room.code.lower()}").one("#code")["value"] == room.code


def test_only_a_browser_that_knew_a_room_is_told_that_it_is_gone(school, room):
    pupil, stranger = room.pupil(), school.visitor()
    before = stranger.get(pupil.page.url).alert
    room.setting("#delete")
    room.teacher.press("#delete-room")

    assert pupil.reload().alert.startswith("That class is gone")
    assert stranger.reload().alert == before


def test_removing_a_pupil_asks_erases_their_board_and_leaves_the_others_points(room):
    ana, gone = room.race("Ana", "Gone")
    gone.hit_a_mine()
    ana.win()
    room.press("#end-round")
    room.page_about("Gone")
    assert room.teacher.press("#ask-to-remove").text("h1") == "Delete Gone?"

    room.teacher.press("#remove")

    assert room.standings == ["1 Ana 2"]
    assert not room.press("#debrief").has("#most-missed")


@pytest.mark.parametrize("typed", ["", "Ann A"])
def test_only_its_very_name_takes_a_seat_that_the_device_holds(room, typed):
    assert room.pupil("Anna").join(room.code, typed).has("#question")


def test_a_name_form_renames_the_pupil_who_opened_it(room):
    device = room.pupil("Dee")
    form = device.press("#change-name")
    device.join(room.code, "Ed")
    device.press("#new-seat")
    device.press("#rename", on=form, name="Deirdre")
    assert room.standings == ["Deirdre", "Ed"]
