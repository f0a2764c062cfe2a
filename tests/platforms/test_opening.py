"""`serve --open`. With BUNDLE_FOLDER set, it is run from the zip that bundle.py left there."""

import os
import shlex
import shutil
import socket
import subprocess
import sys
import time
from pathlib import Path
from urllib.parse import urlsplit
from urllib.request import url2pathname

import pytest
from bs4 import BeautifulSoup

from tests.pages import WebVisitor
from tests.platforms.command import Serving
from tests.servers import CHECKOUT, environment, wait_until


@pytest.fixture(scope="module")
def command(tmp_path_factory):
    if not (folder := os.environ.get("BUNDLE_FOLDER")):
        return [sys.executable, "-m", "webapp.cli.double_click"]
    (archive,) = Path(folder).glob(f"*-{sys.platform[:3]}*.zip")
    unzipped = tmp_path_factory.mktemp("Téléchargements")
    shutil.unpack_archive(archive, unzipped)
    (program,) = (unzipped / "Minesweeper").glob("Minesweeper*")
    program.chmod(0o700)  # Python's unzip drops the mode.
    return [str(program)]


@pytest.fixture
def opened(tmp_path, monkeypatch):
    """Wait for the page that a stand-in for the browser is given."""
    note = tmp_path / "opened"
    note.touch()
    script = "import sys, pathlib; pathlib.Path(sys.argv[1]).write_text(sys.argv[2])"
    words = [sys.executable, "-c", script.replace("; ", "\n"), str(note), "%s"]
    monkeypatch.setenv("BROWSER", shlex.join(words))

    def wait():
        address = wait_until(note.read_text)
        note.write_text("")
        return Path(url2pathname(urlsplit(address).path))

    return wait


def link_in(page):
    return BeautifulSoup(page.read_text(), "html.parser").a["href"]


def run(command, folder, **settings):
    variables = environment(DATA_DIR=folder / "data", **settings)
    variables |= {"DISPLAY": "", "WAYLAND_DISPLAY": ""}
    return subprocess.run(
        command, cwd=CHECKOUT, env=variables, input="", capture_output=True, text=True, timeout=60
    )


def test_a_second_start_lets_another_browser_take_over_the_lesson(command, opened, tmp_path):
    with Serving(tmp_path, "--open", command=command) as server:
        first, second, zoe = (WebVisitor(server.url) for _ in range(3))
        assert first.get(link_in(opened())).url == f"{server.url}rooms/new"
        code = first.open_room(level="starter")
        home = first.page.url
        zoe.join(code, "Zoë")
        assert second.get(home).status == 403

        assert "already running" in run([*command, "serve", "--open"], tmp_path).stdout
        page = opened()
        assert sys.platform == "win32" or page.stat().st_mode & 0o077 == 0
        link = link_in(page)
        second.get(link)
        second.get(home)
        second.press("#start-round")
        zoe.reload()
        assert zoe.win().state == "won"
        second.reload()
        second.press("#end-round")
        assert second.press("#export-xlsx").content.startswith(b"PK")
        assert second.get("rooms/lessons/1").status == 200
        assert zoe.get("?language=fr").text(".home") == "Démineur"

        assert zoe.get(link).status == zoe.get(home).status == 403
        assert link.partition("=")[2] not in f"{server.log} {page}"
        assert "Traceback" not in server.log


def test_each_start_makes_her_the_same_teacher_with_the_same_card(command, opened, tmp_path):
    def start_again():
        run([*command, "serve", "--open"], tmp_path)
        (browser := WebVisitor(server.url)).get(link_in(opened()))
        return browser

    def classes_on(card):
        home = WebVisitor(server.url)
        if home.get(card).has("#take-control"):
            home.press("#take-control")
        return home.get("rooms/new").texts("#classes b")

    with Serving(tmp_path, "--open", command=command, ROOM_PASSWORD="open-sesame") as server:
        first = WebVisitor(server.url)
        assert first.get(link_in(opened())).has("#offer")
        assert not first.page.has("#sign-out")
        first.open_room(title="6A", teacher="Mme Dû", password="open-sesame")
        card = first.page.link("#control")

        second = start_again()
        assert second.page.texts("#new-room :is([name=password], [name=teacher])") == []
        code = second.open_room(title="6B")
        assert classes_on(card) == first.get("rooms/new").texts("#classes b") == ["6B", "6A"]

        new_card = second.post(f"rooms/{code}/private-link/replace").link("#control")
        start_again().open_room(title="6C")
        assert (classes_on(card), classes_on(new_card)) == ([], ["6C", "6B", "6A"])


def test_a_whole_lesson_is_taught_and_its_class_saved(command, opened, tmp_path):
    with Serving(tmp_path, "--open", command=command) as server:
        teacher, zoe = WebVisitor(server.url), WebVisitor(server.url)
        teacher.get(link_in(opened()))
        seat = zoe.join(teacher.open_room(), "Zoë").url
        teacher.press("[data-lesson='1']")
        while teacher.page.has("#teaching"):
            if zoe.get(seat).has("#puzzle"):
                zoe.press("#check", cell=zoe.page.soup.select_one("[name=cell]")["value"])
            zoe.win()
            teacher.press("#set-homework" if teacher.reload().has("#set-homework") else "#next")
        home = teacher.page

        assert len(teacher.press("#marks").soup.select("[data-mark]")) == 2
        assert teacher.press("#save-class", on=home).status == 200


def test_a_busy_port_is_passed_over_and_a_stale_ticket_refused(command, opened, tmp_path):
    server = Serving(tmp_path, "--open", command=command)
    with socket.create_server(("127.0.0.1", server.port)):
        server.start()
        try:
            page = opened()
            link, long_ago = link_in(page), time.time() - 600
            assert urlsplit(link).port > server.port
            assert f"Another program is using port {server.port}," in server.log
            os.utime(page, (long_ago, long_ago))
            assert WebVisitor(link).get(link).status == 403
        finally:
            server.process.kill()
            server.process.wait()


def test_a_double_click_says_why_it_cannot_start(command, tmp_path):
    result = run(command, tmp_path, PROXIES="many")
    assert result.returncode == 1
    assert "MINESWEEPER_PROXIES must be a number" in result.stderr
