"""`minesweeper rooms`, beside a server that is running."""

import pytest
from click.testing import CliRunner

from tests.pages import AppVisitor, WebVisitor
from tests.servers import Server, environment
from tests.sets import TITLE, load_set
from webapp.classroom.rounds.rules import DAY
from webapp.cli import main


@pytest.fixture
def rooms(tmp_path):
    def run(*words, typed=None, **settings):
        variables = environment(DATA_DIR=tmp_path / "data", **settings)
        return CliRunner().invoke(main, ["rooms", *map(str, words)], input=typed, env=variables)

    return run


def test_a_room_is_listed_got_back_into_and_deleted(tmp_path, rooms):
    with Server(tmp_path) as server:
        teacher, pupil, laptop = (WebVisitor(server.url) for _ in range(3))
        other, code = teacher.open_room(), teacher.open_room()
        teacher.press("#start-round")
        pupil.join(code, "Zoë")

        newest, older = rooms().stdout.splitlines()
        assert newest.startswith(code)
        assert newest.endswith("round 1 running (Beginner · Care)  pupils: 1 (Zoë)")
        assert (older[:6], older[-23:]) == (other, "no round yet  pupils: 0")

        laptop.get(rooms("link", f" {code.lower()}", "--port", server.port).stdout.strip())
        assert laptop.press("#take-control").has("#end-round")
        link = rooms("link", code, PUBLIC_URL="https://example.org/mines").stdout
        assert link.startswith(f"https://example.org/mines/rooms/{code}/control?key=")

        assert rooms("delete", code, typed="n\n").exit_code == 1
        assert pupil.reload().has("#board")
        assert rooms("delete", code, typed="y\n").exit_code == 0
        assert "That class is gone" in pupil.reload().text()
        stored = b"".join(path.read_bytes() for path in server.database.parent.glob("rooms.*"))
        assert "Zoë".encode() not in stored

        rooms("delete", other, "--yes")
        assert rooms("list").stdout == "There are no classes.\n"


def test_a_pupil_is_found_by_name_with_their_class_and_teacher(tmp_path, make_app, rooms):
    teacher = AppVisitor(make_app(DATA_DIR=tmp_path / "data"))
    code = teacher.open_room(title="7B", teacher="Ms Diaz", pupils="Zoë Lee\nAnn Lee")

    assert (
        rooms("find", "LEE,", "zoe").stdout
        == f"Zoë Lee  {code}  7B  class 1  teacher 1 (Ms Diaz)\n"
    )
    assert rooms("find", "Bo").stdout == "No pupil has that name.\n"
    rooms("link", code)
    assert "link of class 1 was printed" in (tmp_path / "data" / "events.log").read_text()


def test_a_wrong_code_or_a_damaged_database_gets_its_cause(tmp_path, rooms):
    result = rooms("link", "XYZ")
    assert (result.exit_code, result.stdout) == (1, "")
    assert result.stderr == f"Error: {tmp_path / 'data'} holds no class with the code XYZ.\n"
    assert not list((tmp_path / "data").glob("rooms.*"))
    (tmp_path / "data" / "rooms.sqlite3").write_text("not a database" * 100)
    assert "Error: The class database is damaged." in rooms().stderr


def test_an_idle_class_takes_a_set_with_it_only_if_no_other_holds_it(
    tmp_path, make_app, rooms, clock
):
    teacher = AppVisitor(make_app(DATA_DIR=tmp_path / "data"))
    old, _another = teacher.open_room(), teacher.open_room()
    load_set(teacher)
    clock.wait(370 * DAY)
    asked = rooms("delete-idle", 365, typed="n").output
    assert "no other class holds, which go too: 1" in asked
    teacher.open_room()
    assert f"Class {old} is erased." in rooms("delete-idle", 365, "--yes").output
    assert teacher.get("sets").texts("#set-list a") == [TITLE]
