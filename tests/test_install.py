"""The game as pip installs it, away from the checkout."""

import os
import subprocess
import sys

import pytest

from tests.pages import WebVisitor
from tests.servers import CHECKOUT, Server, program

pytestmark = pytest.mark.skipif(
    not os.environ.get("CI"), reason="it downloads build tools, so it runs only with CI=true"
)


def pip(*arguments):
    subprocess.run([sys.executable, "-m", "pip", *map(str, arguments)], check=True)


def wheel(folder):
    pip("wheel", "--no-deps", "--wheel-dir", folder, CHECKOUT)
    return next(folder.glob("*.whl"))


def git_url(folder):
    """Of a repository that holds what a commit of the checkout would."""
    git = [program("git"), "-c", "user.name=Test", "-c", "user.email=test@example.org"]
    subprocess.run([*git, "init", folder], check=True)
    for step in (["add", "--all"], ["commit", "--message", "Test"]):
        subprocess.run([*git, "--work-tree", CHECKOUT, *step], cwd=folder, check=True)
    return f"git+{folder.as_uri()}"


@pytest.mark.parametrize("source", [wheel, git_url])
def test_an_installed_copy_serves_a_styled_translated_game(tmp_path, monkeypatch, source):
    site = tmp_path / "site"
    pip("install", "--no-deps", "--target", site, source(tmp_path / "source"))
    monkeypatch.setenv("PYTHONPATH", str(site))
    command = [site / "bin" / "minesweeper", "serve", "--port", "{port}"]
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
