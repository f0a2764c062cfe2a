"""The nginx configuration of docs/hosting.md, in front of the server as its unit starts it."""

import re
import subprocess
import sys
from contextlib import contextmanager

from tests.servers import CHECKOUT, Server, program

GUIDE = (CHECKOUT / "docs" / "hosting.md").read_text(encoding="utf-8")


@contextmanager
def behind_nginx(folder):
    """nginx, with the game's `url` and the `certificate` to trust."""
    nginx = Server(folder, [program("nginx"), "-e", "stderr", "-c", folder / "nginx.conf"])
    start = re.search(r"^ExecStart=\S+/(.*)", GUIDE, re.MULTILINE)[1].replace("8000", "{port}")
    settings = dict(re.findall(r"^Environment=MINESWEEPER_(\w+)=(.*)", GUIDE, re.MULTILINE))
    app = Server(folder, [sys.executable, "-m", *start.split()], **settings | {"DATA_DIR": folder})
    nginx.url, nginx.certificate = f"https://127.0.0.1:{nginx.port}/mines/", _certificate_in(folder)
    _configure(folder, nginx.port, app.port)
    with app, nginx:
        yield nginx


def _certificate_in(folder):
    command = "req -x509 -newkey rsa:2048 -nodes -subj /CN=test -addext subjectAltName=IP:127.0.0.1"
    files = ["-out", "school.example.crt", "-keyout", "school.example.key"]
    subprocess.run([program("openssl"), *command.split(), *files], cwd=folder, check=True)
    return str(folder / "school.example.crt")


def _configure(folder, port, app_port):
    """Only the ports and the folders differ from the guide."""
    site = GUIDE.split("```nginx\n")[1].split("```")[0]
    site = site.replace("443", f"127.0.0.1:{port}").replace(":8000", f":{app_port}")
    site = re.sub("/etc/nginx|/var/log/nginx", str(folder), site)
    kinds = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
    scratch = "".join(f"{kind}_temp_path {folder}/{kind};" for kind in kinds)
    (folder / "nginx.conf").write_text(
        f"daemon off; master_process off; pid {folder}/pid; events {{}} http {{ {scratch} {site} }}"
    )
