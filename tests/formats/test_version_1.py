"""What release 1.0 stored must always open. Never edit the files in v1/.

Their key was made for this test, and has guarded nothing else.
"""

import json
import shutil
import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest

from tests.formats.version_1 import FOLDER, KEPT
from tests.pages import AppVisitor
from webapp.classroom.db.migrations.to_6 import old_values

FULL = json.loads((FOLDER / "full.json").read_text())


@pytest.fixture
def database():
    return "rooms.sql"


@pytest.fixture
def visitor_with(make_app, tmp_path, clock, database):
    clock.now = KEPT["made_at"] + 60
    shutil.copy(FOLDER / "secret-key", tmp_path)
    with closing(sqlite3.connect(tmp_path / "rooms.sqlite3")) as db:
        db.executescript((FOLDER / database).read_text(encoding="utf-8"))

    def visitor_with(cookie=None):
        visitor = AppVisitor(make_app())
        if cookie:
            visitor.cookie = KEPT[cookie]
        return visitor

    return visitor_with


def released_columns(download):
    return [",".join(row.split(",")[:10]) for row in download.content.decode().splitlines()[1:]]


def test_a_cookies_games_and_records_open_whole(visitor_with):
    player = visitor_with("player_cookie")
    assert player.get("progress").texts("#records tbody tr") == ["Beginner No-guess 0:42.0 1 1"]
    assert (player.get(KEPT["won"]).state, player.page.text("#clock")) == ("won", "0:42")
    assert player.get(KEPT["lost"]).picture == ["..1!", "..1X", "..1#"]

    assert player.get(KEPT["paused"]).text("#clock") == "0:07"
    page = player.press("#resume", csrf_token=KEPT["csrf_token"])
    assert page.picture == ["..1#", "..1F", "..1#"]
    assert all(map(page.has, ["#practice", "[data-odds]", "[value=flag][checked]"]))


def test_a_board_link_gives_its_board(visitor_with):
    player = visitor_with()
    player.get(KEPT["board_link"])
    player.press("#play")
    assert player.click(1, 2).picture[:2] == ["F4FFFFFFF", "FF3333332"]


def test_a_room_opens_whole_and_its_round_goes_on(visitor_with):
    room = f"rooms/{KEPT['room_code']}"
    pupil, teacher = visitor_with("pupil_cookie"), visitor_with("teacher_cookie")
    page = pupil.get(room)
    assert (page.text("h1"), page.text("#clock")) == ("Round 2 美玲", "9:00")
    assert pupil.click(1, 3).picture[0] == "##1F1."

    host = teacher.get(f"{room}/host")
    download = teacher.press("#export")
    assert "is locked" in host.text()
    first = teacher.get(f"{room}/rounds/1")
    assert (
        teacher.press("#debrief", on=first).text("#debriefing small") == "1 pupil went wrong here"
    )
    teacher.press("#end-round", on=host)
    teacher.press("#debrief", on=first)
    assert teacher.press("#next-question").marked("data-hits", "#heat-map") == {(1, 3): "1"}
    assert released_columns(download) == [
        "1,1,Zoë,finished,20,0,26,no,2,2",
        "1,2,美玲,unfinished,,1,19,no,0,0",
        "2,,Zoë,not started,,,,no,,2",
        "2,1,美玲,playing,,0,20,no,,0",
        "2,,Late,not started,,,,yes,,0",
    ]
    marks = teacher.press("#marks", on=host).soup.select("[data-mark]")
    assert [td["data-mark"] for td in marks] == ["100", "absent", "0", "14", "absent", "absent"]
    assert visitor_with().get(KEPT["private_link"]).has("#take-control")


def test_a_full_cookie_keeps_every_game_through_a_move_in_each(visitor_with):
    player = visitor_with()
    player.cookie = FULL["full_cookie"]
    for url, game in FULL["games"].items():
        page = player.get(url)
        assert (page.picture, page.state) == (game["picture"], game["status"])
        player.press("#resume" if page.state == "paused" else "#odds")

    assert all(player.get(url).has("#board") for url in FULL["games"])
    assert player.get("progress").texts("#records tbody tr") == FULL["records"]


def test_an_expert_link_gives_its_opening(visitor_with):
    player = visitor_with()
    player.get(FULL["board_link"])
    assert player.press("#play").picture == FULL["link_opening"]


@pytest.mark.parametrize("database", ["mid-round.sql"])
def test_a_round_under_way_keeps_its_boards_names_ranks_and_points(visitor_with, clock):
    clock.now, room = FULL["made_at"], f"rooms/{FULL['room_code']}"
    visitor = visitor_with()
    visitor.cookie = FULL["teacher_cookie"]
    visitor.get(f"{room}/host")
    now, then = (
        [row.split(",") for row in rows]
        for rows in (released_columns(visitor.press("#export")), FULL["results"])
    )
    # A pupil who has made no move now has another word, no cells, and no rank while a round runs.
    idle = {(row[0], row[2]) for row in now if not row[6]}
    assert len(idle) == 3

    def stored(row):
        work = [] if (row[0], row[2]) in idle else row[4:7]
        return [row[0], row[2], *work, *row[7:], row[8] and row[1]]

    assert sorted(map(stored, now)) == sorted(map(stored, then))

    for pupil in FULL["pupils"][1:]:
        visitor.cookie = pupil["cookie"]
        page = visitor.get(room)
        assert (page.picture, page.text("#name")) == (pupil["picture"], pupil["name"])
        assert visitor.click(*page.certain()[0][0]).picture != pupil["picture"]


@pytest.mark.parametrize("database", ["mid-round.sql"])
def test_workers_that_start_together_migrate_it_once_and_its_round_can_end(visitor_with, clock):
    clock.now, host = FULL["made_at"], f"rooms/{FULL['room_code']}/host"
    teachers = [visitor_with() for _ in range(4)]
    for teacher in teachers:
        teacher.cookie = FULL["teacher_cookie"]
    with ThreadPoolExecutor(len(teachers)) as pool:
        assert {page.status for page in pool.map(lambda t: t.get(host), teachers)} == {200}

    page = teachers[0].press("#end-round")

    assert page.texts("#standing td.points") == ["5", "4", "2", "2", "0"]
    assert page.has("[value=speed][checked]")


def test_a_migration_that_fails_changes_nothing(visitor_with, tmp_path, monkeypatch):
    def dump():
        with closing(sqlite3.connect(tmp_path / "rooms.sqlite3")) as db:
            return list(db.iterdump())

    before = dump()
    monkeypatch.delitem(old_values.FUNCTIONS, "big_endian")
    assert visitor_with().get("join").status == 500
    assert dump() == before
