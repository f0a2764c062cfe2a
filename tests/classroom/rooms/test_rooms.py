import sqlite3
from contextlib import closing

import pytest
from click.testing import CliRunner

from tests.classroom.school import School
from tests.servers import environment
from webapp.classroom import limits
from webapp.cli import main

DAY = 24 * 60 * 60


@pytest.fixture
def app(make_app):
    """These tests fill or age the whole database."""
    return make_app()


def stored(folder):
    with closing(sqlite3.connect(folder / "rooms.sqlite3")) as db:
        return [
            line for line in db.iterdump() if line.startswith("INSERT") and "sqlite" not in line
        ]


def on_disk(folder):
    return b"".join(path.read_bytes() for path in folder.glob("rooms.sqlite3*"))


def test_the_defaults_are_a_beginner_race_with_penalties(school):
    teacher = school.visitor()
    code = teacher.open_room()
    chosen = {field["name"]: field["value"] for field in teacher.page.soup.select("[checked]")}
    assert chosen == {
        "kind": "race",
        "level": "beginner",
        "rank_by": "care",
        "on_mine": "penalty",
        "skill": "mines",
    }
    assert not teacher.page.has("details[open]")
    assert f"Class {code}" in teacher.get("rooms/new").texts("a")


@pytest.mark.parametrize(
    ("fields", "reason"),
    [
        ({"minutes": "0"}, "The time limit must be a whole number of minutes from 1 to 180"),
        ({"minutes": "181"}, "The time limit must be"),
        ({"minutes": "soon"}, "The time limit must be"),
        ({"on_mine": "boom"}, "Choose what a mine does."),
        ({"rank_by": "luck"}, "Choose how the round is ranked."),
        ({"kind": "quiz"}, "Choose a kind of round."),
        ({"level": "custom", "rows": "51"}, "Rows must be a whole number from 1 to 50."),
        ({"level": "custom", "rows": 5, "columns": 5, "mines": 17}, "That board makes no race"),
        ({"level": "custom", "rows": 1, "columns": 2, "mines": 1}, "That board makes no race"),
    ],
)
def test_rules_that_will_not_do_are_refused(school, room, fields, reason):
    teacher = school.visitor()
    teacher.get("rooms/new")
    assert teacher.press("#new-room", **fields).alert.startswith(reason)
    assert room.press("#start-round", **fields).alert.startswith(reason)
    assert room.host_page.has("#start-round")


def test_deleting_a_room_asks_first_and_leaves_nothing(room, tmp_path):
    (pupil,) = room.race("Bobbington")
    pupil.click(1, 3)
    room.setting("#delete")
    assert b"Bobbington" in on_disk(tmp_path)
    room.teacher.press("#delete-room")
    assert b"Bobbington" not in on_disk(tmp_path)
    assert {line.split('"')[1] for line in stored(tmp_path)} == {"teacher_links", "link_browsers"}
    assert "That class is gone" in pupil.reload().alert


@pytest.mark.parametrize("form", ["#rename", "#ask-to-remove"])
def test_a_name_that_the_teacher_got_rid_of_is_off_the_disk(room, tmp_path, form):
    room.race("Rudeword")
    room.teacher.press(form, on=room.page_about("Rudeword"), name="Polite")
    if room.teacher.page.has("#remove"):
        room.teacher.press("#remove")
    assert b"rudeword" not in on_disk(tmp_path).lower()


def test_a_room_is_kept_through_a_long_holiday(school, room, clock):
    (pupil,) = room.race("Bo")
    pupil.win()
    room.press("#end-round")
    clock.wait(300 * DAY)
    school.room().pupil()
    assert (pupil.reload().state, room.standings) == ("won", ["1 Bo 1"])


def test_a_browser_that_keeps_guessing_codes_must_wait(school, room, clock):
    guesser = school.visitor()
    assert [guesser.join("WRONG").status for _ in range(21)] == [422] * 20 + [429]
    assert guesser.join(room.code).alert.endswith("Try again in 10 minutes.")
    assert room.pupil("Neighbour").page.has("#lobby")
    clock.wait(600)
    assert guesser.join(room.code).has("#lobby")


def test_dropping_the_cookie_does_not_buy_endless_guesses(school, monkeypatch, tmp_path):
    monkeypatch.setattr(limits, "WRONG_CODES_PER_ADDRESS", 3)
    assert [school.visitor().join("WRONG").status for _ in range(4)] == [422, 422, 422, 429]
    assert "127.0.0.1" not in "".join(stored(tmp_path))


def test_a_whole_class_behind_one_address_can_all_mistype(school, room):
    for _ in range(35):
        pupil = school.visitor()
        form = pupil.get("join")
        for _ in range(3):
            pupil.press("#join", on=form, code="WRONG")
        assert pupil.press("#join", on=form, code=room.code).status == 200
    assert len(set(room.standings)) == 35


def test_a_password_cannot_be_guessed_for_ever(make_app):
    teacher = School(make_app(ROOM_PASSWORD="sésame")).visitor()
    form = teacher.get("rooms/new")
    statuses = [teacher.press("#new-room", on=form, password=n).status for n in range(21)]
    assert statuses == [422] * 20 + [429]


def test_unused_classes_give_way_and_one_address_cannot_fill_the_server(school, monkeypatch):
    monkeypatch.setattr(limits, "MOST_ROOMS", 3)
    monkeypatch.setattr(limits, "MOST_ROOMS_PER_ADDRESS", 2)

    def opened_from(address, pupils="Ann"):
        teacher = school.visitor()
        teacher.client.environ_base["REMOTE_ADDR"] = address
        teacher.get("rooms/new")
        teacher.press("#new-room", pupils=pupils)
        return teacher

    unused, used, also_used = (opened_from("192.0.2.1", names) for names in ("", "Ann", "Bo"))
    assert [one.reload().status for one in (unused, used, also_used)] == [403, 200, 200]
    assert opened_from("192.0.2.1").page.alert.startswith("This network has opened its limit")
    assert opened_from("192.0.2.2").page.has("#room-code")
    assert opened_from("192.0.2.3").page.alert.startswith("This server already has its limit")


def test_a_teacher_signs_out_of_a_shared_computer_and_gets_back_by_her_link(room):
    link = room.setting("#sign-out").text("#link")
    assert not room.teacher.press("#sign-out").has("#classes")
    assert room.host_page.status == 403
    room.teacher.get(link)
    assert room.teacher.press("#take-control").has("#start-round")


def test_idle_classes_are_listed_before_they_are_erased(school, clock, tmp_path):
    def delete_idle(answer):
        variables = environment(DATA_DIR=tmp_path)
        return CliRunner().invoke(main, ["rooms", "delete-idle", "100"], answer, env=variables)

    idle, viewed, played = (school.room(title=one, pupils=f"Zed {one}") for one in "ABC")
    pupil = played.with_card("Zed C")
    clock.wait(101 * DAY)
    viewed.press("#marks")
    pupil.reload()

    listed = delete_idle("n").stdout
    assert [room.code in listed for room in (idle, viewed, played)] == [True, False, False]
    assert b"Zed A" in on_disk(tmp_path)
    delete_idle("y")
    assert [f"Zed {one}".encode() in on_disk(tmp_path) for one in "ABC"] == [False, True, True]
