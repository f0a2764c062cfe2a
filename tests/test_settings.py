import sqlite3

import pytest

from tests.platforms.command import run
from webapp.settings import BadSetting, load_settings
from webapp.startup_checks import CannotStart


@pytest.mark.parametrize(
    ("name", "value", "complaint"),
    [
        ("SECRET_KEY", "hunter2", "is too short: a key needs 16 characters or more"),
        ("OLD_KEYS", "x" * 16 + " hunter2", "is too short: a key needs 16 characters or more"),
        ("PROXIES", "yes", "must be a number from 0 to 9, not 'yes'"),
        ("WORKERS", "0", "must be a number from 1 to 64, not '0'"),
        ("WORKERS", 0, "must be a number from 1 to 64, not '0'"),
        ("PUBLIC_URL", "school.example", "must be an address like http://192.168.1.20:8000"),
        ("PUBLIC_URL", "http://a/?b", "must be an address like http://192.168.1.20:8000"),
    ],
)
def test_a_bad_setting_is_named_and_a_secret_is_not_repeated(make_app, name, value, complaint):
    with pytest.raises(BadSetting) as refusal:
        make_app(**{name: value})
    assert str(refusal.value) == f"MINESWEEPER_{name} {complaint}"


def test_a_data_folder_that_cannot_be_written_is_named(make_app, tmp_path):
    (tmp_path / "file").touch()
    with pytest.raises(BadSetting, match=r"DATA_DIR is .*file.data, which is not a writable"):
        make_app(DATA_DIR=tmp_path / "file" / "data")


@pytest.mark.parametrize("content", [b"", b"v1.cut-short\n", b"\xff\xfe"])
def test_a_damaged_key_file_is_named_and_left_alone(make_app, tmp_path, content):
    (tmp_path / "secret-key").write_bytes(content)
    with pytest.raises(BadSetting, match="secret-key, which cannot be used: it is damaged"):
        make_app()
    assert (tmp_path / "secret-key").read_bytes() == content


def test_settings_come_from_variables_unless_overridden(monkeypatch, tmp_path):
    monkeypatch.setenv("MINESWEEPER_DATA_DIR", str(tmp_path))
    monkeypatch.setenv("MINESWEEPER_WORKERS", " 3 ")
    monkeypatch.setenv("MINESWEEPER_PROXIES", "2")
    monkeypatch.setenv("MINESWEEPER_SECRET_KEY", "")
    settings = load_settings({"PROXIES": 0})
    assert (settings.data_dir, settings.workers, settings.proxies) == (tmp_path, 3, 0)
    assert settings.secret_key == (tmp_path / "secret-key").read_text().strip()
    assert settings.secret_key not in repr(settings)


def test_a_mistyped_variable_is_pointed_out(make_app, monkeypatch, caplog):
    monkeypatch.setenv("MINESWEEPER_ROOM_PASWORD", "sésame")
    make_app()
    assert caplog.messages == ["MINESWEEPER_ROOM_PASWORD is not a setting, and is ignored."]


def test_a_mistyped_override_is_refused(make_app):
    with pytest.raises(BadSetting, match="MINESWEEPER_ROOM_PASWORD is not a setting"):
        make_app(ROOM_PASWORD="sésame")


def test_an_old_sqlite_is_refused_with_the_version_that_is_needed(make_app, monkeypatch):
    monkeypatch.setattr(sqlite3, "sqlite_version_info", (3, 30, 1))
    with pytest.raises(CannotStart, match=r"needs SQLite 3\.32 or later"):
        make_app()


@pytest.mark.parametrize("zone", ["Europe/Paris/", "Europe/Pariss"])
def test_a_bad_time_zone_is_refused_at_the_start(monkeypatch, tmp_path, zone):
    monkeypatch.setenv("TZ", zone)
    refusal = run("rooms", DATA_DIR=tmp_path)
    assert refusal.returncode == 1
    assert refusal.stderr.startswith(f"Error: TZ is '{zone}', which is not a time zone.")
