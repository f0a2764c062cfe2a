def test_a_locked_room_keeps_newcomers_out_and_lets_its_own_back(room):
    inside = room.pupil("Inside")
    room.setting("#lock")
    assert room.pupil("Outside").page.alert.startswith("This class is locked.")
    assert "Locked" in room.projector.text()
    assert inside.join(room.code, "Inside").has("#lobby")
    room.setting("#unlock")
    assert room.pupil("Outside").page.has("#lobby")


def test_the_teacher_renames_a_pupil_who_keeps_their_board(room):
    (pupil,) = room.race("Rude")
    board = pupil.flag(1, 3).picture
    room.teacher.press("#rename", on=room.page_about("Rude"), name="Polite")
    assert (pupil.reload().text("#name"), pupil.page.picture) == ("Polite", board)


def test_a_rename_may_change_case_but_not_take_anothers_name(room):
    room.pupil("ana"), room.pupil("Bo")
    room.page_about("ana")
    assert "already has that name" in room.teacher.press("#rename", name="bo").alert
    room.teacher.press("#rename", name="Ana")
    assert room.standings == ["Ana", "Bo"]


def test_a_removed_pupil_is_told_and_can_no_longer_move(room):
    gone, _ = room.race("Gone", "Stays")
    about = room.remove("Gone")
    assert gone.click(1, 4).status == 403
    assert "Your teacher removed you" in gone.page.alert
    assert room.standings == ["Stays"]
    assert room.teacher.press("#remove", on=about).alert == "That pupil is no longer in this class."


def test_an_old_page_cannot_remove_a_newcomer(room):
    room.pupil("First")
    about = room.remove("First")
    room.pupil("Second")
    room.teacher.press("#remove", on=about)
    assert room.standings == ["Second"]


def test_a_private_code_works_on_many_devices_until_she_replaces_it(school, room):
    (phone,) = room.race("Bo")
    board, old_code = phone.flag(1, 3).picture, room.codes["Bo"]
    room.setting("#lock")
    laptop = school.visitor()
    assert laptop.join(old_code.lower(), "Ignored").text("#name") == "Bo"
    assert phone.reload().picture == laptop.page.picture == board

    asked = room.teacher.press("#replace-code", on=room.page_about("Bo"))
    assert "Bo" in asked.text("#asking")
    assert phone.reload().picture == board
    new_codes = {room.teacher.press("#confirm", on=asked).text("#private-code") for _ in "12"}

    for device in (phone, laptop):
        assert device.reload().alert.startswith("Your teacher has given you a new private code.")
    assert phone.join(old_code).alert.startswith("That code no longer works.")
    (new_code,) = new_codes
    assert phone.join(new_code).picture == board


def test_a_pupil_signs_out_and_the_next_user_cannot_carry_on_as_them(room):
    device = room.pupil("Bo")
    code = device.press("#my-seat").text("#own-code")
    assert not device.press("#sign-out").has("#seats")
    assert device.get(f"rooms/{room.code}/report").status == 403
    assert "type your private code" in device.join(room.code, "Bo").alert
    assert device.join(code).text("#name") == "Bo"


def test_a_name_that_she_replaced_cannot_be_taken_again(room):
    room.pupil("Rude")
    room.teacher.press("#rename", on=room.page_about("Rude"), name="Polite")
    assert room.pupil("RUDE").page.alert.startswith("Your teacher does not want that name")
    room.remove("Polite")
    assert room.pupil("rude").page.alert.startswith("Your teacher does not want that name")


def test_generated_names_replace_those_that_pupils_chose(room):
    rude, _ = room.pupil("Rude"), room.pupil("Other")
    room.teacher.press("#rename", on=room.page_about("Other"), name="Hers")
    room.setting("#made-up-names")
    assert rude.reload().text("#name") == "Rude"
    room.teacher.press("#confirm")
    assert rude.reload().text("#name")[-2:].isdigit()
    assert room.standings == [rude.page.text("#name"), "Hers"]
    assert rude.page.text("#name") in rude.page.text("#renamed")
    assert room.teacher.get(f"rooms/{room.code}/pupils").texts(".former-name") == ["was Rude"]
    assert b"Rude" not in room.projector.content + rude.page.content


def test_a_pupil_on_a_board_is_told_what_she_has_changed(room):
    (pupil,) = room.race("Rude")
    frame = pupil.page.one("iframe")["src"]
    room.teacher.press("#rename", on=room.page_about("Rude"), name="Polite")
    assert pupil.get(frame).text("#go-on").startswith("Your teacher changed your name or team")
    room.remove("Polite")
    assert pupil.get(frame).text("#go-on").startswith("You no longer have this seat.")
    assert pupil.press("#go-on").text("h1") == "You are not in this class now"
