"""The game as pip installs it, away from the checkout: from git, and as the Dockerfile says."""

import json
import os
import re
import shutil
import subprocess
import sys

import pytest

from tests.pages import WebVisitor
from tests.servers import CHECKOUT, Server, program

pytestmark = pytest.mark.audit


def pip(*arguments):
    subprocess.run([sys.executable, "-m", "pip", *map(str, arguments)], check=True)


def git_url(folder):
    """Of a repository that holds what a commit of the checkout would."""
    git = [program("git"), "-c", "user.name=Test", "-c", "user.email=test@example.org"]
    subprocess.run([*git, "init", folder], check=True)
    for step in (["add", "--all"], ["commit", "--message", "Test"]):
        subprocess.run([*git, "--work-tree", CHECKOUT, *step], cwd=folder, check=True)
    return f"git+{folder.as_uri()}"


def instructions(name):
    return re.findall(rf"^{name} (.*)", (CHECKOUT / "Dockerfile").read_text(), re.MULTILINE)


def copy_build_context(folder):
    folder.mkdir()
    for name in re.findall(r"^!(.*)", (CHECKOUT / ".dockerignore").read_text(), re.MULTILINE):
        copy = shutil.copytree if (CHECKOUT / name).is_dir() else shutil.copy
        copy(CHECKOUT / name, folder / name)


def test_a_copy_from_git_serves_a_styled_translated_game(tmp_path, monkeypatch):
    site = tmp_path / "site"
    pip("install", "--no-deps", "--target", site, git_url(tmp_path / "source"))
    monkeypatch.setenv("PYTHONPATH", str(site))
    play_styled_and_translated(tmp_path, site / "bin" / "minesweeper")


def test_the_dockerfiles_commands_install_start_and_check_the_game(tmp_path, monkeypatch):
    """With no Docker: a new environment stands in for the image, and loopback for its network."""
    app, programs = tmp_path / "app", tmp_path / "image" / "bin"
    copy_build_context(app)
    monkeypatch.delenv("PYTHONPATH", raising=False)
    subprocess.run([sys.executable, "-m", "venv", programs.parent], check=True)
    monkeypatch.setenv("PATH", str(programs), prepend=os.pathsep)
    monkeypatch.setenv("PIP_COMPILE", "no")  # It would double the time.
    subprocess.run(instructions("RUN")[0], shell=True, cwd=app, check=True)

    start = json.loads(instructions("CMD")[0].replace("0.0.0.0:8000", "127.0.0.1:{port}"))
    with Server(tmp_path, [programs / start[0], *start[1:]], cwd=app) as server:
        assert WebVisitor(server.url).open_room()
        check = json.loads(instructions("HEALTHCHECK CMD")[0].replace("8000", str(server.port)))
        assert subprocess.run(check).returncode == 0
        shutil.rmtree(server.database.parent)
        assert subprocess.run(check).returncode == 1
    # It also shows that the package lists all that it needs.
    play_styled_and_translated(tmp_path, programs / "minesweeper")


def test_the_image_keeps_its_data_in_one_volume_that_its_own_user_owns():
    (volume,), (user,) = instructions("VOLUME"), instructions("USER")
    assert instructions("ENV") == [f"MINESWEEPER_DATA_DIR={volume}"]
    assert int(user) > 0
    making = rf"useradd --uid {user} (\w+) && install -d -o \1 -m 700 {volume}"
    assert re.fullmatch(making, instructions("RUN")[1])


def play_styled_and_translated(tmp_path, minesweeper):
    command = [minesweeper, "serve", "--port", "{port}"]
    with Server(tmp_path, command, cwd=tmp_path) as server:
        player = WebVisitor(server.url)
        assert player.get("?language=fr").text(".home") == "Démineur"
        player.start("starter")
        player.click(5, 5)
        page = player.win()
        assert page.state == "won"
        sheet = player.get(page.link("link[href$='board.css']"))
        assert sheet.content == (CHECKOUT / "static" / "board.css").read_bytes()
        assert player.get(sheet.url.replace("board.css", "flag.svg")).content.startswith(b"<svg")
