"""The nginx configuration of docs/self-hosting.md, in front of the server as its unit starts it."""

import re
import subprocess

import pytest

from tests.pages import WebVisitor
from tests.qr import scanned
from tests.servers import CHECKOUT, MINESWEEPER, Server, program

GUIDE = (CHECKOUT / "docs" / "self-hosting.md").read_text(encoding="utf-8")


def certificate_in(folder):
    command = "req -x509 -newkey rsa:2048 -nodes -subj /CN=test -addext subjectAltName=IP:127.0.0.1"
    files = ["-out", "school.example.crt", "-keyout", "school.example.key"]
    subprocess.run([program("openssl"), *command.split(), *files], cwd=folder, check=True)
    return str(folder / "school.example.crt")


def configure(folder, port, app_port):
    """Only the ports and the folders differ from the guide."""
    site = GUIDE.split("```nginx\n")[1].split("```")[0]
    site = site.replace("443", f"127.0.0.1:{port}").replace(":8000", f":{app_port}")
    site = re.sub("/etc/nginx|/var/log/nginx", str(folder), site)
    kinds = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
    scratch = "".join(f"{kind}_temp_path {folder};" for kind in kinds)
    (folder / "nginx.conf").write_text(
        f"daemon off; master_process off; pid {folder}/pid; events {{}} http {{ {scratch} {site} }}"
    )


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return tmp_path_factory.mktemp("nginx")


@pytest.fixture(scope="module")
def visitor(folder):
    nginx = Server(folder, [program("nginx"), "-e", "stderr", "-c", folder / "nginx.conf"])
    arguments = re.search(r"^ExecStart=\S+ (.*)", GUIDE, re.MULTILINE)[1].replace("8000", "{port}")
    settings = dict(re.findall(r"^Environment=MINESWEEPER_(\w+)=(.*)", GUIDE, re.MULTILINE))
    app = Server(folder, [*MINESWEEPER, *arguments.split()], **settings | {"DATA_DIR": folder})
    certificate = certificate_in(folder)
    configure(folder, nginx.port, app.port)

    def visitor():
        browser = WebVisitor(f"https://127.0.0.1:{nginx.port}/mines/")
        browser.session.verify = certificate
        return browser

    with app, nginx:
        yield visitor


def test_a_solo_game_is_won_and_shared_under_the_prefix(visitor):
    player = visitor()
    player.start("starter")
    player.click(5, 5)
    page = player.win()
    assert page.state == "won"
    addresses = [tag.get("href") or tag["action"] for tag in page.soup.select("[href], [action]")]
    assert all(address.startswith(("/mines/", player.home)) for address in addresses)
    assert b"flag.svg" in player.get(page.link("link[href$='board.css']")).content
    assert visitor().get(page.link("#share")).has("#play")
    (cookie,) = player.session.cookies
    assert (cookie.secure, cookie.path) == (True, "/mines")


def test_the_fullest_cookie_gets_through(visitor):
    player = visitor()
    for _ in range(10):
        player.start("expert")
    assert player.click(8, 8).state == "playing"
    assert len(player.cookie) > 3000


def test_a_race_is_joined_by_its_qr_code_and_no_private_address_is_logged(visitor, folder):
    teacher, pupil = visitor(), visitor()
    code = teacher.open_room(level="starter")
    host = teacher.page
    projector = visitor().get(host.link("#projector"))
    assert host.text(".address") == projector.text(".address") == f"{teacher.home}join"
    assert scanned(host) == scanned(projector) == f"{teacher.home}join?code={code}"

    pupil.get(scanned(projector))
    pupil.press("#join", name="Zoë")
    teacher.get(scanned(teacher.press("#private-link")))
    teacher.press("#take-control")
    teacher.press("#start-round")
    pupil.reload()
    assert pupil.win().state == "won"

    log = (folder / "minesweeper.log").read_text()
    assert "POST 303" in log
    assert not re.search(f"{code}|key=|projector", log)
