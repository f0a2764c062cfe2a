"""The manual's nightly backup, run for more than a week."""

import re
import subprocess
import sys
from pathlib import Path
from zipfile import ZipFile

import pytest

from tests.nginx import GUIDE
from tests.pages import AppVisitor
from webapp.keys import note_key_in_use

KEY = "systemd-takes;$this&as-it-is"
COMMAND = f"{sys.executable} -c 'from webapp.cli import main; main()'"


@pytest.mark.audit
@pytest.mark.parametrize("written", ["", KEY, f'"{KEY}"'])
def test_it_keeps_a_backup_for_each_day_and_replaces_last_weeks(make_app, tmp_path, written):
    app = make_app(DATA_DIR=tmp_path / "data", SECRET_KEY=written and KEY)
    teacher, kept = AppVisitor(app), tmp_path / "backups"
    note_key_in_use(tmp_path / "data", app.secret_key)  # Any other is then refused.
    (tmp_path / "settings").write_text(
        f"MINESWEEPER_ROOM_PASSWORD=it's open sesame\nMINESWEEPER_SECRET_KEY={written}\n"
    )
    script = re.search(r"```sh\n(#!/bin/sh.*?)```", GUIDE, re.DOTALL)[1]
    for there, here in {
        "/etc/minesweeper.env": tmp_path / "settings",
        "/var/lib/minesweeper": tmp_path / "data",
        "/var/backups/minesweeper": kept,
        "/opt/minesweeper/bin/minesweeper": COMMAND,
    }.items():
        script = script.replace(there, str(here))

    for day in ("2030-01-07", "2030-01-08", "2030-01-14"):
        teacher.open_room(title=day)
        on_that_day = f'date() {{ command date -d {day} "$@"; }}\n{script}'
        subprocess.run(["sh", "-c", on_that_day], check=True, cwd=Path(__file__).parents[2])

    held = {file.name: ZipFile(file).read("rooms.sqlite3") for file in kept.iterdir()}
    assert {name: b"2030-01-14" in rooms for name, rooms in held.items()} == {
        "day-1.zip": True,
        "day-2.zip": False,
    }
