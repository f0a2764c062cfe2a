"""`minesweeper backup` and `minesweeper restore`."""

import os
import shutil
import sqlite3
import stat
from contextlib import closing
from pathlib import Path
from zipfile import ZipFile

import pytest
from click.testing import CliRunner

from tests.pages import AppVisitor, WebVisitor
from tests.servers import SERVE, Server, environment
from webapp import cli

FORMATS = Path(__file__).parents[1] / "formats"
CHOSEN_KEY = "une clé choisie, with spaces"


def run(command, file, folder, *options, typed=None, **settings):
    variables = environment(DATA_DIR=folder, **settings)
    words = [command, str(file), *options]
    return CliRunner().invoke(cli.main, words, typed, variables, catch_exceptions=False)


def contents(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir() if path.suffix != ".lock"}


def lesson(visit):
    """A teacher with a solo game and a room with Zoë in it, and the addresses of both."""
    teacher = visit()
    game = teacher.start().url
    visit().join(teacher.open_room(), "Zoë")
    return teacher, game, teacher.page.url


def carries_on(app, teacher, game, room):
    back = AppVisitor(app)
    back.client.set_cookie(teacher.cookie_name, teacher.cookie)
    return back.get(game).has("#board") and "Zoë" in back.get(room).text()


@pytest.fixture
def saved(make_app, tmp_path):
    app = make_app(DATA_DIR=tmp_path / "first")
    lesson(lambda: AppVisitor(app))
    assert run("backup", tmp_path / "saved.zip", tmp_path / "first").exit_code == 0
    return tmp_path / "saved.zip"


@pytest.mark.parametrize("command", [None, SERVE], ids=["gunicorn", "minesweeper serve"])
def test_a_backup_made_while_serving_is_restored_once_the_server_has_gone(tmp_path, command):
    file, folder = tmp_path / "saved.zip", tmp_path / "data"
    with Server(tmp_path, command, WORKERS=1) as server:
        teacher, game, room = lesson(lambda: WebVisitor(server.url))
        assert "the key and 1 class" in run("backup", file, folder).output
        WebVisitor(server.url).join(teacher.page.text("#room-code"), "Latecomer")
        refused = run("restore", file, folder)
        assert (refused.exit_code, "Stop it first" in refused.output) == (1, True)
        assert "Latecomer" in teacher.get(room).text()

        server.kill()  # This leaves a log, which must not be played over the backup.
        assert run("restore", file, folder).exit_code == 0
        server.start()
        assert teacher.get(game).has("#board")
        assert "Zoë" in teacher.get(room).text()
        assert "Latecomer" not in teacher.page.text()
    (replaced,) = folder.glob("replaced-*/rooms.sqlite3")
    with closing(sqlite3.connect(replaced)) as db:
        assert db.execute("SELECT count(*) FROM pupils").fetchone() == (2,)


def test_a_restore_is_refused_by_a_server_that_has_opened_no_room(make_app, saved, tmp_path):
    app = make_app(DATA_DIR=tmp_path / "second")
    assert "Stop it first" in run("restore", saved, app.config["DATA_DIR"]).output


@pytest.mark.parametrize("settings", [{}, {"SECRET_KEY": CHOSEN_KEY}], ids=["file", "setting"])
def test_a_new_computer_needs_nothing_but_the_backup(make_app, tmp_path, settings):
    first = make_app(DATA_DIR=tmp_path / "first", **settings)
    kept = lesson(lambda: AppVisitor(first))
    run("backup", tmp_path / "saved", tmp_path / "first", **settings)
    assert "Unset" not in run("restore", tmp_path / "saved", tmp_path / "new").output
    private = [tmp_path / "saved", *(tmp_path / "new").iterdir()]
    assert {stat.S_IMODE(path.stat().st_mode) for path in private} == {0o600}
    assert carries_on(make_app(DATA_DIR=tmp_path / "new"), *kept)

    old_key = (tmp_path / "new" / "secret-key").read_text()
    changed = make_app(DATA_DIR=tmp_path / "new", SECRET_KEY="n" * 16, OLD_KEYS=old_key)
    assert carries_on(changed, *kept)


def test_a_setting_that_hides_the_restored_key_is_named(saved, tmp_path):
    assert "Unset it" in run("restore", saved, tmp_path / "new", SECRET_KEY=CHOSEN_KEY).output


def with_entry(name, change):
    def damage(file):
        with ZipFile(file) as archive:
            entries = {one: archive.read(one) for one in archive.namelist()}
        with ZipFile(file, "w") as archive:
            for one, packed in entries.items():
                archive.writestr(one, change(packed) if one == name else packed)

    return damage


def with_bytes(change):
    return lambda file: file.write_bytes(change(file.read_bytes()))


@pytest.mark.parametrize(
    ("damage", "cause"),
    [
        (with_bytes(lambda _: b""), "not made by"),
        (with_bytes(lambda whole: whole[:-30]), "cut short"),
        (with_bytes(lambda whole: whole[:900] + bytes(9) + whole[909:]), "is damaged"),
        (with_entry("secret-key", lambda key: key[:9]), "is damaged"),
        (with_entry("rooms.sqlite3", lambda db: db[:9000]), "is damaged"),
        (with_entry("rooms.sqlite3", lambda db: db[:60] + b"\0\0\0c" + db[64:]), "newer version"),
        (with_entry("minesweeper-backup", lambda _: b"2"), "newer version"),
    ],
)
def test_a_bad_backup_replaces_nothing(saved, tmp_path, damage, cause):
    run("restore", saved, tmp_path / "new")
    before = contents(tmp_path / "new")
    damage(saved)
    refused = run("restore", saved, tmp_path / "new")
    assert (refused.exit_code, cause in refused.output) == (1, True)
    assert contents(tmp_path / "new") == before


def test_a_restore_mends_a_damaged_key_and_database(saved, tmp_path):
    (folder := tmp_path / "new").mkdir()
    for name in ("secret-key", "rooms.sqlite3"):
        (folder / name).write_text("Damaged. " * 100)
    assert "1 class" in run("restore", saved, folder).output


def test_a_backup_replaces_only_a_backup_and_only_with_a_sound_one(saved, tmp_path):
    folder = tmp_path / "new"
    run("restore", saved, folder)
    assert run("backup", saved, folder).exit_code == 0
    assert "is not a backup" in run("backup", folder / "rooms.sqlite3", folder).output
    before = saved.read_bytes()
    os.truncate(folder / "rooms.sqlite3", 9000)
    assert run("backup", saved, folder).exit_code == 1
    assert saved.read_bytes() == before
    assert not list(tmp_path.glob(".minesweeper-*"))


def test_a_backup_without_the_servers_settings_is_refused(make_app, tmp_path):
    file = tmp_path / "saved.zip"
    assert "Set MINESWEEPER_DATA_DIR" in run("backup", file, tmp_path / "typo").output
    AppVisitor(make_app(SECRET_KEY=CHOSEN_KEY)).open_room()
    assert "Set MINESWEEPER_SECRET_KEY" in run("backup", file, tmp_path).output
    assert not any(path.exists() for path in (file, tmp_path / "typo", tmp_path / "secret-key"))


def test_a_released_database_is_saved_as_it_is_so_that_one_can_go_back(tmp_path):
    with closing(sqlite3.connect(tmp_path / "rooms.sqlite3")) as db:
        db.executescript((FORMATS / "v5" / "rooms.sql").read_text())
    before = (tmp_path / "rooms.sqlite3").read_bytes()
    assert run("backup", tmp_path / "saved", tmp_path, SECRET_KEY=CHOSEN_KEY).exit_code == 0
    assert (tmp_path / "rooms.sqlite3").read_bytes() == before
    with ZipFile(tmp_path / "saved") as archive:
        assert int.from_bytes(archive.read("rooms.sqlite3")[60:64]) == 5
    assert run("restore", tmp_path / "saved", tmp_path / "new").exit_code == 0


@pytest.mark.skipif(os.geteuid() != 0, reason="it needs root")
def test_root_leaves_files_that_the_servers_user_can_open(saved, tmp_path):
    (folder := tmp_path / "new").mkdir()
    os.chown(folder, 10001, 10001)
    run("restore", saved, folder)
    CliRunner().invoke(cli.main, ["rooms"], env=environment(DATA_DIR=folder))
    assert {path.stat().st_uid for path in folder.iterdir()} == {10001}


@pytest.mark.parametrize(
    ("lost", "rooms_since", "named"),
    [
        ("*", 0, "another key, and classes that are not here"),
        ("rooms.*", 0, "holds classes that are not here"),
        ("rooms.*", 2, "holds classes that are not here"),
        ("secret-key", 0, "holds another key."),
    ],
)
def test_a_backup_of_other_data_is_replaced_only_on_request(
    make_app, saved, tmp_path, lost, rooms_since, named
):
    run("restore", saved, folder := tmp_path / "new")
    for path in folder.glob(lost):
        path.unlink()
    teacher, before = AppVisitor(make_app(DATA_DIR=folder)), saved.read_bytes()
    for _ in range(rooms_since):
        teacher.open_room()
    for typed in (None, "n\n"):  # A nightly job has nobody to answer.
        asked = run("backup", saved, folder, typed=typed)
        assert (asked.exit_code, named in asked.output) == (1, True)
        assert saved.read_bytes() == before
    assert run("backup", saved, folder, "--yes").exit_code == 0
    assert saved.read_bytes() != before


def test_a_nightly_backup_goes_on_after_a_deletion_and_not_over_a_later_one(make_app, saved):
    folder, older = saved.with_name("first"), shutil.copy(saved, saved.with_name("older.zip"))
    teacher = AppVisitor(make_app(DATA_DIR=folder))
    code = teacher.open_room()
    assert "2 classes" in run("backup", saved, folder).output
    run("restore", older, saved.with_name("new"))
    assert f"not here ({code})" in run("backup", saved, saved.with_name("new")).output
    teacher.post(f"rooms/{code}/delete")
    assert "Saved the key and 1 class" in run("backup", saved, folder).output


def test_a_nightly_backup_goes_on_when_next_years_class_replaces_this_years(make_app, tmp_path):
    teacher = AppVisitor(make_app(DATA_DIR=(folder := tmp_path / "data")))
    last_year = teacher.open_room()
    run("backup", tmp_path / "day-1.zip", folder)
    teacher.open_room()
    teacher.post(f"rooms/{last_year}/delete")

    assert "Saved the key and 1 class" in run("backup", tmp_path / "day-1.zip", folder).output


@pytest.mark.parametrize("command", [None, SERVE], ids=["gunicorn", "minesweeper serve"])
def test_a_backup_saves_only_the_key_that_the_server_uses(make_app, tmp_path, command):
    file, folder = tmp_path / "saved.zip", tmp_path / "data"
    make_app(DATA_DIR=folder)
    with Server(tmp_path, command, WORKERS=1, SECRET_KEY=CHOSEN_KEY) as server:
        WebVisitor(server.url).open_room()
    CliRunner().invoke(cli.main, ["rooms"], env=environment(DATA_DIR=folder))
    assert "last started with another key" in run("backup", file, folder).output
    assert not file.exists()
    assert run("backup", file, folder, SECRET_KEY=CHOSEN_KEY).exit_code == 0


def test_a_backup_is_restored_unzipped_or_zipped_again_with_its_folder(saved, tmp_path):
    shutil.unpack_archive(saved, unzipped := tmp_path / "outer" / "saved")
    again = shutil.make_archive(tmp_path / "again", "zip", unzipped.parent)
    with ZipFile(again, "a") as archive:
        archive.writestr("__MACOSX/saved/._minesweeper-backup", "Finder's notes")
    for number, source in enumerate((unzipped, again)):
        assert "the key and 1 class" in run("restore", source, tmp_path / f"{number}").output
    assert f"Try {unzipped}." in run("restore", unzipped.parent, tmp_path / "new").output
    assert "its folder" in run("restore", unzipped / "rooms.sqlite3", tmp_path / "new").output
    (unzipped / "rooms.sqlite3").unlink()
    assert "has lost its rooms.sqlite3" in run("restore", unzipped, tmp_path / "new").output


def test_a_restore_is_undone_by_restoring_what_it_set_aside(saved, tmp_path):
    folder = tmp_path / "data"
    with Server(tmp_path, SERVE) as server:
        teacher, _game, room = lesson(lambda: WebVisitor(server.url))
        server.kill()  # The class is still in SQLite's log.
        run("restore", saved, folder)
        assert run("restore", next(folder.glob("replaced-*")), folder).exit_code == 0
        server.start()
        assert "Zoë" in teacher.get(room).text()


@pytest.mark.parametrize("goes_on", ["in its class", "with other classes"])
def test_restored_data_does_not_replace_a_later_backup_unasked(make_app, saved, tmp_path, goes_on):
    first, night = make_app(DATA_DIR=tmp_path / "first"), tmp_path / "night.zip"
    run("restore", saved, tmp_path / "again")
    if goes_on == "in its class":
        with closing(first.extensions["rooms"].connect()) as db:
            AppVisitor(first).join(db.execute("SELECT code FROM rooms").fetchone()[0], "New")
    else:
        for app in (first, make_app(DATA_DIR=tmp_path / "again")):
            AppVisitor(app).open_room()
    run("backup", night, tmp_path / "first")
    before = night.read_bytes()
    assert run("backup", night, tmp_path / "again").exit_code == 1
    assert night.read_bytes() == before
