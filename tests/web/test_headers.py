import gzip
import re
from urllib.parse import urljoin

import pytest

from tests.pages import GRAPHICAL, AppVisitor
from webapp.web import assets
from webapp.words.language import LANGUAGES

FORWARDED = {
    "X-Forwarded-Proto": "https",
    "X-Forwarded-Host": "school.example",
    "X-Forwarded-Prefix": "/mines",
}


@pytest.mark.parametrize("address", ["", "join", "nowhere"])
def test_every_answer_forbids_script_and_other_hosts(player, address):
    headers = player.get(address).headers
    policy = headers["Content-Security-Policy"].split("; ")
    assert {"default-src 'none'", "script-src 'none'", "frame-ancestors 'none'"} <= set(policy)
    assert (headers["Cache-Control"], headers["X-Content-Type-Options"]) == ("no-store", "nosniff")


def test_no_template_or_static_file_holds_a_script_or_names_a_host():
    files = [*assets.TEMPLATES.rglob("*.html"), *assets.STATIC.iterdir()]
    assert {path.suffix for path in files} == {".html", ".css", ".svg"}
    for path in files:
        text = path.read_text(encoding="utf-8").replace('xmlns="http://www.w3.org/2000/svg"', "")
        assert not re.search(r"<script|javascript:|\son\w+=[\"']|https?://", text), path


@pytest.mark.parametrize("address", ["/", "/?language=fr"])
@pytest.mark.parametrize("scheme", ["http", "https"])
def test_cookies_are_http_only_same_site_and_secure_under_https(app, address, scheme):
    cookie = app.test_client().get(f"{scheme}://localhost{address}").headers["Set-Cookie"]
    attributes = set(cookie.split("; "))
    assert {"HttpOnly", "SameSite=Lax"} <= attributes
    assert ("Secure" in attributes) == (scheme == "https")


def test_static_files_are_immutable_and_so_are_their_pictures(player):
    sheet = player.start().link("link[href$='board.css']")
    pictures = re.findall(r"url\(\"?([\w.]+)", player.get(sheet).content.decode())
    assert "flag.svg" in pictures
    for url in [sheet, *(urljoin(sheet, picture) for picture in pictures)]:
        assert player.get(url).headers["Cache-Control"] == "public, max-age=31536000, immutable"
    assert player.get(urljoin(sheet, "missing.css")).headers["Cache-Control"] == "no-store"


def test_a_changed_file_gets_a_new_address(make_app, monkeypatch, tmp_path):
    monkeypatch.setattr(assets, "STATIC", folder := tmp_path / "static")
    folder.mkdir()
    addresses = []
    for colour in ("red", "red", "blue"):
        (folder / "base.css").write_text(f"body {{ color: {colour} }}")
        addresses.append(AppVisitor(make_app()).get("").link("link[href$='base.css']"))
    assert addresses[0] == addresses[1] != addresses[2]


def test_pages_are_compressed_for_browsers_that_ask(player):
    plain = player.get("how-to-play")
    player.headers = {"Accept-Encoding": "br, gzip"}
    page = player.reload()
    assert page.headers["Content-Encoding"] == "gzip"
    assert gzip.decompress(page.content) == plain.content


def test_a_cached_stylesheet_depends_on_its_encoding_and_not_on_the_game(player):
    address = player.start().link("link[href$='board.css']")
    player.headers = {"Accept-Encoding": "gzip"}

    headers = player.get(address).headers

    assert (headers["Content-Encoding"], headers["Vary"]) == ("gzip", "Accept-Encoding")


def test_forwarded_headers_are_ignored_unless_configured(app):
    page = AppVisitor(app, headers=FORWARDED).get("join")
    assert page.one("#join")["action"] == "/join"
    assert "Secure" not in page.headers["Set-Cookie"]


def test_forwarded_headers_are_followed_once_configured(make_app):
    page = AppVisitor(make_app(PROXIES=1), headers=FORWARDED).get("join")
    assert page.one("#join")["action"] == "/mines/join"
    assert {"Secure", "Path=/mines"} <= set(page.headers["Set-Cookie"].split("; "))


def test_the_health_check_needs_no_cookie(player):
    page = player.get("healthz")
    assert (page.status, page.content) == (200, b"ok\n")
    assert "Set-Cookie" not in page.headers


@pytest.mark.parametrize("language", LANGUAGES)
def test_an_expert_page_fits_one_round_trip(app, language):
    player = AppVisitor(app, headers=GRAPHICAL)
    player.get(f"?language={language}")
    player.start("expert")
    player.click(8, 15)
    player.press("#hint")
    player.headers = GRAPHICAL | {"Accept-Encoding": "gzip"}

    assert len(player.reload().content) < 14_000
