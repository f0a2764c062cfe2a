"""The table on which she checks a pasted list, and keeping the register afterwards."""

import pytest

REGISTER = "7B\n\nID\tSurname\tForename\tSex\n007\tRoy\tMia\tF\n\t\t\n008\tDiaz\tOmar\tM\n"


def pasted(school, pupils=REGISTER, **fields):
    teacher = school.visitor()
    teacher.get("rooms/new")
    teacher.press("#new-room", pupils=pupils, **fields)
    return teacher


def ticked(page, name):
    return [int(box["value"]) for box in page.soup.select(f"#check-list [name={name}][checked]")]


def register(room):
    return room.press("#roster").texts("#seats li")


def add(room, pupils):
    return room.teacher.press("#add-pupils", on=room.press("#roster"), pupils=pupils)


def test_she_sees_our_guess_and_nothing_is_saved_until_she_accepts(school):
    teacher = pasted(school, title="7B maths", teams="2")
    page = teacher.page
    assert (ticked(page, "column"), ticked(page, "row")) == ([2, 3], [3, 4])
    assert page.url.endswith("/rooms/new")
    assert not teacher.get("rooms/new").has("#classes")

    for _twice in range(2):
        opened = teacher.press("#accept-list", on=page, column=["3"], row=["4"], id_column="1")
    assert (opened.text("h1"), opened.one("[name=teams]")["value"]) == ("7B maths", "2")
    roster = teacher.press("#roster")
    assert roster.texts("#seats a, #seats small") == ["Omar", "008"]
    assert len(teacher.get("rooms/new").texts("#classes li")) == 1


@pytest.mark.parametrize(
    ("ticks", "reason"),
    [
        ({"column": None}, "Tick at least one column"),
        ({"row": ["0", "9", "x"]}, "Tick at least one column"),
        ({"row": ["1", "3"]}, "Row 1 has nothing in the ticked columns."),
    ],
)
def test_ticks_that_make_no_list_are_refused_and_can_be_mended(school, ticks, reason):
    teacher = pasted(school)
    assert reason in teacher.press("#accept-list", **ticks).alert
    teacher.press("#accept-list", column=["2"], row=["3"])
    assert teacher.press("#roster").texts("#seats a") == ["Roy"]


def test_she_can_go_back_to_her_text(school):
    page = pasted(school, title="7B").press("#edit-list")
    assert page.one("#new-room textarea").get_text().strip() == REGISTER.strip()
    assert page.one("[name=title]")["value"] == "7B"


def test_the_password_is_typed_once_and_is_on_no_page(school, monkeypatch):
    monkeypatch.setitem(school.app.config, "ROOM_PASSWORD", "open sesame")
    assert "not this server's password" in pasted(school, password="wrong").page.alert
    teacher = pasted(school, REGISTER + "009\tRoy\tMia\tF", password="open sesame")
    proof = teacher.page.one("[name=password]")["value"]
    assert b"sesame" not in teacher.page.content
    assert "not this server's password" in pasted(school, password=proof).page.alert

    teacher.press("#edit-list")
    teacher.press("#new-room")
    assert "same name twice: Roy Mia" in teacher.press("#accept-list", id_column="1").alert
    teacher.press("#two-pupils")
    assert teacher.press("#roster").texts("#seats li") == [
        "Roy Mia 007",
        "Diaz Omar 008",
        "Roy Mia (2) 009",
    ]


def test_a_full_class_with_a_dozen_wide_columns_fits(school):
    names = [f"林{chr(0x5100 + n)}豪" for n in range(200)]
    text = "\r\n".join(
        f"{n}\t{name}" + "\t臺北市大安區和平東路二段 134 號" * 10 for n, name in enumerate(names)
    )
    room = school.room()
    add(room, text)
    assert room.teacher.press("#accept-list").texts("#seats a") == names
    assert "200 pupils at most" in add(room, "Ann").alert
    assert pasted(school, text).press("#accept-list").has("#room-code")


@pytest.mark.parametrize(
    ("text", "buttons", "added"),
    [
        ("Lee, Ann, Jr.", ["#add-pupils"], ["Lee, Ann, Jr."]),
        (REGISTER, ["#add-pupils", "#accept-list"], ["Roy Mia", "Diaz Omar"]),
        ("Ann", ["#add-pupils", "#two-pupils"], ["Ann (2)"]),
    ],
)
def test_a_double_click_adds_pupils_once(school, text, buttons, added):
    room = school.room(pupils="Ann")
    page = room.press("#roster")
    for button in buttons:
        _first, page = [room.teacher.press(button, on=page, pupils=text) for _twice in range(2)]
    assert (page.has("[role=alert]"), register(room)) == (False, ["Ann", *added])


def test_adding_a_withdrawn_pupil_s_name_takes_them_back_to_their_place(school):
    room = school.room(pupils="Zoe\nAnn\nMia")
    codes = room.codes
    room.teacher.press("#withdraw", on=room.page_about("Ann"))
    add(room, "Bo")
    assert register(room) == ["Zoe", "Ann Withdrawn", "Mia", "Bo"]
    add(room, "ann")
    assert (register(room), room.codes["Ann"]) == (["Zoe", "Ann", "Mia", "Bo"], codes["Ann"])


def test_a_withdrawn_pupil_s_namesake_with_another_id_is_asked_about(school):
    room = school.room(pupils="Ann")
    room.teacher.press("#change-id", on=room.page_about("Ann"))
    room.teacher.press("#set-id", school_id="1")
    room.teacher.press("#withdraw", on=room.page_about("Ann"))
    add(room, "2\tAnn")
    assert "same name twice" in room.teacher.press("#accept-list", id_column="1").alert
    assert room.teacher.press("#two-pupils").texts("#seats li") == ["Ann 1 Withdrawn", "Ann (2) 2"]


def test_pasting_the_register_again_gives_pupils_their_ids_which_she_can_change(school):
    room = school.room(pupils="Roy Mia\nDiaz Omar")
    add(room, REGISTER)
    room.teacher.press("#accept-list", id_column="1")
    room.teacher.press("#one-pupil")
    assert room.page_about("Mia").text("#school-id") == "007"
    room.teacher.press("#change-id")
    assert "60 characters at most" in room.teacher.press("#set-id", school_id="7" * 61).alert
    room.teacher.press("#set-id", school_id=" A-7 ")
    assert register(room) == ["Roy Mia A-7", "Diaz Omar 008"]


def test_she_sorts_the_register_when_asked_and_moves_one_pupil(school):
    room = school.room(pupils="Zoé\nÉlodie\nann\nFay")
    room.teacher.press("#withdraw", on=room.page_about("Fay"))
    question = room.teacher.press("#sort")
    assert list(room.codes) == ["Zoé", "Élodie", "ann"]
    page = room.teacher.press("#confirm", on=question)
    assert page.texts("#seats a") == ["ann", "Élodie", "Fay", "Zoé"]

    page = room.page_about("ann")
    after_fay = page.one("option:-soup-contains('After Fay')")["value"]
    for _twice in range(2):
        moved = room.teacher.press("#place", on=page, place=after_fay)
    assert moved.texts("#seats a") == ["Élodie", "Fay", "ann", "Zoé"]
    assert room.page_about("ann").text("#place [selected]") == "3. After Fay"
    assert list(room.codes) == ["Élodie", "ann", "Zoé"]
