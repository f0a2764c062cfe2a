def test_a_locked_room_keeps_newcomers_out_and_lets_its_own_back(room):
    inside = room.pupil("Inside")
    room.press("#lock")
    assert room.pupil("Outside").page.alert.startswith("This room is locked.")
    assert "Locked" in room.projector.text()
    assert inside.join(room.code).has("#lobby")
    room.press("#unlock")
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
    assert room.standings == ["1 Stays 19"]
    assert room.teacher.press("#remove", on=about).alert == "That pupil is no longer in this room."


def test_an_old_page_cannot_remove_a_newcomer(room):
    room.pupil("First")
    about = room.remove("First")
    room.pupil("Second")
    room.teacher.press("#remove", on=about)
    assert room.standings == ["Second"]


def test_a_seat_is_handed_back_once_even_in_a_locked_room(school, room):
    (old_device,) = room.race("Bo")
    board = old_device.flag(1, 3).picture
    room.press("#lock")
    seat_code = room.teacher.press("#hand-back", on=room.page_about("Bo")).text("#seat-code")

    page = school.visitor().join(seat_code.lower())
    assert (page.text("#name"), page.picture) == ("Bo", board)
    assert old_device.reload().alert.startswith("Your seat was moved to another device")
    assert school.visitor().join(seat_code).alert.startswith("No room has that code.")


def test_a_pupil_who_rejoined_under_another_name_can_still_get_their_seat_back(room):
    room.race("Bo")
    new_device = room.pupil("Again")
    seat_code = room.teacher.press("#hand-back", on=room.page_about("Bo")).text("#seat-code")
    question = new_device.join(seat_code)
    assert question.texts("#question button") == ["Take a seat as Bo", "Carry on as Again"]
    assert new_device.press("#new-seat").text("#name") == "Bo"
