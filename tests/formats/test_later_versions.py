"""Each later version of the room database, with the cookies of its time. Never edit later/."""

import json
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from tests.formats.sample import gist
from tests.pages import COOKIE, AppVisitor
from webapp.classroom.store.migrations import MIGRATIONS

FOLDER = Path(__file__).parent


@pytest.fixture
def restore(make_app, tmp_path, clock):
    def restore(version):
        sample = FOLDER / "later" / f"rooms-{version}"
        kept = json.loads(sample.with_suffix(".json").read_text(encoding="utf-8"))
        shutil.copy(FOLDER / "v1" / "secret-key", tmp_path)
        with closing(sqlite3.connect(tmp_path / "rooms.sqlite3")) as db:
            db.executescript(sample.with_suffix(".sql").read_text(encoding="utf-8"))
        clock.now = kept["made_at"]
        return AppVisitor(make_app()), kept

    return restore


@pytest.mark.parametrize("version", range(2, len(MIGRATIONS) + 1))
def test_its_games_results_and_running_round_open_whole(version, restore):
    visitor, kept = restore(version)
    room = f"rooms/{kept['room_code']}"

    visitor.cookie = kept["teacher_cookie"]
    rows = visitor.get(f"{room}/results.csv").content.decode().splitlines()[1:]
    assert all(row.startswith(old) for row, old in zip(rows, kept["results"], strict=True))

    visitor.cookie = kept["pupil_cookie"]
    assert visitor.get(room).picture == kept["race"]
    assert visitor.win().state == "won"
    assert {url: visitor.get(url).picture for url in kept["games"]} == kept["games"]
    assert visitor.get("").texts("#records tbody tr") == kept["records"]


@pytest.mark.parametrize("version", range(5, len(MIGRATIONS) + 1))
def test_its_homework_logs_progress_and_learning_links_open_whole(version, restore):
    visitor, kept = restore(version)
    for name, path, value in kept["other_cookies"]:
        visitor.client.set_cookie(name, value, path=path)
    visitor.cookie = kept["pupil_cookie"]
    assert {url: gist(visitor.get(url)) for url in kept["pages"]} == kept["pages"]
    visitor.client.delete_cookie(COOKIE)
    assert gist(visitor.join(kept["own_code"])) == kept["homework"]
