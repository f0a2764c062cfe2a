import errno
import os
import stat
from concurrent.futures import ThreadPoolExecutor
from threading import Timer

import pytest

from tests.classroom.school import School
from tests.layouts import SMALL
from tests.pages import AppVisitor
from webapp.keys import key_in_file

OLD, NEW = "the-key-that-was-used-before", "the-key-that-is-used-from-now-on"


def moved(visitor, app):
    """The same browser, on the same page, after the server has restarted as `app`."""
    after = AppVisitor(app)
    after.cookie, after.page = visitor.cookie, visitor.page
    return after


@pytest.mark.parametrize("name", ["secret-key", "rooms.sqlite3"])
def test_only_their_owner_can_read_the_key_and_the_database(make_app, tmp_path, name):
    AppVisitor(make_app()).get("join")
    assert stat.S_IMODE((tmp_path / name).stat().st_mode) == 0o600


def test_workers_that_start_together_share_one_key(tmp_path):
    keys = set()
    with ThreadPoolExecutor(8) as pool:
        for start in range(20):
            (key,) = set(pool.map(key_in_file, [tmp_path / str(start)] * 8))
            keys.add(key)
    assert len(keys) == len(list(tmp_path.iterdir())) == 20


def test_a_worker_waits_for_the_key_that_another_is_writing(tmp_path):
    path, key = tmp_path / "secret-key", f"v1.{'k' * 43}"
    path.touch()
    Timer(0.05, path.write_text, [key]).start()
    assert key_in_file(path) == key


def test_a_full_disk_leaves_no_broken_key_file(tmp_path, monkeypatch):
    def fail(_file):
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(os, "fsync", fail)
    with pytest.raises(OSError, match="No space"):
        key_in_file(tmp_path / "secret-key")
    assert not list(tmp_path.iterdir())


def test_a_key_in_the_settings_needs_no_key_file(make_app, tmp_path):
    make_app(SECRET_KEY=NEW)
    assert not (tmp_path / "secret-key").exists()


def test_rotating_the_key_keeps_games_links_and_open_forms(make_app, start_on):
    player = AppVisitor(make_app(SECRET_KEY=OLD))
    start_on(SMALL, player)
    player.click(3, 1)
    link = player.click(2, 4).link("#share")
    start_on(SMALL, player)
    player.click(3, 1)

    player = moved(player, make_app(SECRET_KEY=NEW, OLD_KEYS=f"{'x' * 16} {OLD}"))
    assert player.click(1, 4).picture == ["..11", "..1#", "..1#"]
    assert AppVisitor(player.client.application).get(link).has("#play")

    # One move has sealed the games anew, so they outlive the old key. A link cannot.
    player = moved(player, make_app(SECRET_KEY=NEW))
    assert player.click(3, 4).state == "won"
    assert player.get(link).status == 404


def test_rotating_the_key_file_keeps_seats_in_a_room(make_app, tmp_path):
    (pupil,) = School(make_app()).room(level="intermediate").race("Bo")
    key_file = tmp_path / "secret-key"
    old_key = key_file.read_text()
    key_file.unlink()
    assert moved(pupil, make_app()).reload().status == 403
    assert moved(pupil, make_app(OLD_KEYS=old_key)).press("#moves").text("#name") == "Bo"
