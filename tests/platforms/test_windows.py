"""What Windows does differently. Each difference is put on here, so these run anywhere."""

import errno
import mimetypes
import os
import re
import socket
import sys
import tempfile
from types import SimpleNamespace

import pytest
from click.testing import CliRunner

from tests.pages import AppVisitor
from tests.platforms.command import Serving, run
from tests.servers import CHECKOUT, environment, wait_until
from webapp import cli
from webapp.settings import BadSetting
from webapp.web.assets import STATIC


@pytest.fixture
def cp1252(monkeypatch):
    monkeypatch.setenv("PYTHONIOENCODING", "cp1252")


@pytest.mark.usefixtures("cp1252")
@pytest.mark.parametrize(
    ("addresses", "news", "next_step"),
    [
        (["192.168.1.20"], "█ ▄▄▄▄▄ █", "Next, open this page to open a class:"),
        ([], "is on no network", "Next, open this page to open a class:"),
    ],
    ids=["Wi-Fi", "no network"],
)
def test_lan_written_to_a_file_ends_with_the_next_step(tmp_path, addresses, news, next_step):
    # It listens only on loopback, so that no firewall asks about a test.
    setting = (
        f"cli.serve.EVERY_ADDRESS = '127.0.0.1'; cli.serve.lan_addresses = lambda: {addresses}"
    )
    command = [sys.executable, "-c", f"from webapp import cli; {setting}; cli.main()"]
    with Serving(tmp_path, "--lan", command=command) as server:
        wait_until(lambda: "/rooms/new" in server.log)
        assert news in server.log
        assert server.log.splitlines()[-1] == f"{next_step} {server.url}rooms/new"


@pytest.mark.usefixtures("cp1252")
def test_the_prompt_reads_and_writes_chinese_through_pipes():
    ended = run("console", "--language", "zh_Hant", typed="１\n５　５\n")
    assert (ended.returncode, ended.stderr) == (0, "")
    assert ended.stdout.count("地雷") >= 2
    assert re.search(r"^ 5  (\S ){4}\.", ended.stdout, re.MULTILINE)
    assert "--mines" in (refusal := run("console", "--language", "zh_Hant", "--rows", "9").stderr)
    assert "\\u" not in refusal


def test_a_taken_port_is_one_clear_line(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        ended = run("serve", "--port", str(port), DATA_DIR=tmp_path)
    cause = f"Cannot listen on port {port}: Address already in use."
    assert (ended.returncode, ended.stderr) == (1, f"Error: {cause} Choose another with --port.\n")


@pytest.mark.parametrize(
    ("number", "cause"),
    [
        (errno.EADDRINUSE, "Address already in use"),
        (getattr(errno, "WSAEACCES", errno.EACCES), "The system reserves it"),
        (errno.ENETDOWN, "The system's words"),
    ],
)
def test_lan_refuses_a_port_that_is_closed_to_it_on_loopback(tmp_path, monkeypatch, number, cause):
    def listen(address):
        if address[0] == "127.0.0.1":
            raise OSError(number, "The system's words")
        return socket.socket()

    monkeypatch.setattr(socket, "create_server", listen)
    monkeypatch.setattr(os, "strerror", lambda _number: "Unknown error")
    monkeypatch.setattr(cli.serve.server, "serve", lambda *_: None)
    result = CliRunner().invoke(cli.main, ["serve", "--lan"], env=environment(DATA_DIR=tmp_path))
    assert f"port 8000: {cause}. Choose another with --port." in result.output


def test_static_files_keep_their_types_whatever_the_registry_says(make_app, monkeypatch):
    names = {path.suffix: path.name for path in STATIC.iterdir()}
    mimetypes.init()
    for suffix in names:
        monkeypatch.setitem(mimetypes.types_map, suffix, "text/plain")
    assert mimetypes.guess_type("base.css")[0] == "text/plain"
    app = make_app()
    types = {
        suffix: AppVisitor(app).get(f"{app.static_url_path}/{name}").headers["Content-Type"]
        for suffix, name in names.items()
    }
    assert types == {".css": "text/css; charset=utf-8", ".svg": "image/svg+xml; charset=utf-8"}


def test_a_data_folder_needs_no_hard_links(make_app, monkeypatch, tmp_path):
    def link(*_, **__):
        raise PermissionError(errno.EPERM, "Operation not permitted")

    monkeypatch.setattr(os, "link", link)
    app = make_app()
    made = {path.name for path in tmp_path.iterdir()}
    assert made == {"secret-key", "key-fingerprint", "server.lock"}
    assert AppVisitor(app).open_room()
    assert make_app().secret_key == app.secret_key


def test_an_unwritable_data_folder_is_refused_at_the_first_try(make_app, monkeypatch):
    refusals = [PermissionError(errno.EACCES, "Permission denied")]

    def refuse(*_, **__):
        assert refusals, "it tried again"
        raise refusals.pop()

    with monkeypatch.context() as patch:
        patch.setattr(os, "open", refuse)
        patch.setattr(tempfile, "_os", SimpleNamespace(**vars(os) | {"name": "nt"}))
        patch.setattr(tempfile, "_O_TMPFILE_WORKS", False, raising=False)
        with pytest.raises(BadSetting, match=r"not a writable folder: Permission denied$"):
            make_app()


def test_the_manuals_powershell_has_nothing_that_version_5_cannot_parse():
    pages = [CHECKOUT / "README.md", CHECKOUT / "docs" / "teaching.md"]
    for page in pages:
        blocks = re.findall(r"```powershell\n(.*?)```", page.read_text("utf-8"), re.DOTALL)
        assert blocks
        assert not re.findall(r"&&|\|\||<|/bin/|python3|^\w+=", "".join(blocks), re.MULTILINE)
