from types import SimpleNamespace

import pytest
from ifaddr import IP

from tests.classroom.school import School
from tests.qr import scanned
from webapp import lan


@pytest.fixture
def networks(monkeypatch):
    def connect(**addresses):
        adapters = [
            SimpleNamespace(nice_name=name, ips=[IP(address, 24, name)])
            for name, address in addresses.items()
        ]
        monkeypatch.setattr(lan.ifaddr, "get_adapters", lambda: adapters)

    return connect


def on_the_lan(app):
    visitor = School(app).visitor(home="http://0.0.0.0:8000/")
    visitor.client.environ_base["REMOTE_ADDR"] = "127.0.0.1"
    return visitor


def host_page(app, listening_on, browsing):
    teacher = School(app).visitor(home=f"http://{listening_on}:8000/")
    teacher.headers = {"Host": f"{browsing}:8000"}
    teacher.open_room()
    return teacher.page


def test_the_likeliest_address_comes_first(networks):
    networks(
        lo="127.0.0.1",
        eth0="169.254.3.4",
        docker0="172.17.0.1",
        wlan0="192.168.1.20",
        wlan1=("fe80::1", 0, 0),
    )
    assert lan.lan_addresses() == ["192.168.1.20", "172.17.0.1", "169.254.3.4"]


@pytest.mark.parametrize(
    ("browsing", "address"),
    [
        ("localhost", "http://192.168.1.20:8000/join"),
        ("127.0.0.1", "http://192.168.1.20:8000/join"),
        ("teacher.local", "http://teacher.local:8000/join"),
    ],
)
def test_pupils_get_an_address_that_they_can_reach(app, networks, browsing, address):
    networks(wlan0="192.168.1.20")
    page = host_page(app, "0.0.0.0", browsing)
    assert page.text(".address") == address
    assert not page.has(".note:-soup-contains('This ')")


def test_the_teacher_picks_the_address_and_every_screen_follows(app, networks):
    networks(tun0="10.8.0.2", wlan0="192.168.1.20", eth0="192.168.7.7")
    teacher = on_the_lan(app)
    teacher.open_room()
    host = teacher.page
    assert teacher.press("#settings").texts("#networks button")[-1] == (
        "tun0 · 10.8.0.2 · VPN or virtual"
    )

    settings = teacher.press("[value='192.168.7.7']")
    assert settings.one("[aria-pressed=true]")["value"] == "192.168.7.7"
    for page in (teacher.get(host.url), teacher.press("#projector")):
        assert page.text(".address") == "http://192.168.7.7:8000/join"
    assert "192.168.7.7" in teacher.press("#private-link", on=settings).link("#control")

    networks(wlan0="192.168.1.20")
    assert teacher.get(host.url).text(".address") == "http://192.168.1.20:8000/join"
    assert "no longer on that network" in teacher.press("[value='192.168.7.7']", on=settings).alert


def test_the_teacher_sees_when_another_device_gets_through(make_app, networks):
    def visit_from(address):
        visitor = on_the_lan(app)
        visitor.client.environ_base["REMOTE_ADDR"] = address
        visitor.get("join")

    networks(wlan0="192.168.1.20")
    app = make_app()
    teacher = on_the_lan(app)
    teacher.open_room()
    visit_from("192.168.1.20")
    host = teacher.reload()
    assert "firewall" in teacher.press("#not-reached").text("#reach[data-reached=no]")

    visit_from("192.168.1.33")
    assert teacher.get(host.one("iframe")["src"]).has("#reached")
    assert teacher.press("#settings", on=host).has("#reach[data-reached=yes]")

    after_a_restart = on_the_lan(make_app())
    after_a_restart.open_room()
    assert after_a_restart.page.has("#not-reached")


def test_a_server_on_loopback_tells_the_teacher_how_to_open_it_up(app, networks):
    networks(wlan0="192.168.1.20")
    assert "minesweeper serve --lan" in host_page(app, "127.0.0.1", "localhost").text(".desk .note")


def test_a_setting_overrides_the_address_in_words_and_in_the_qr_code(make_app):
    room = School(make_app(PUBLIC_URL="https://school.example/mines/")).room(level="starter")
    for page in (room.host_page, room.projector):
        assert page.text(".address") == "https://school.example/mines/join"
        assert scanned(page) == f"https://school.example/mines/join?code={room.code}"
    assert scanned(room.setting("#private-link")) == room.teacher.page.link("#control")
