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
    assert not page.has(".note")


def test_a_server_on_loopback_tells_the_teacher_how_to_open_it_up(app, networks):
    networks(wlan0="192.168.1.20")
    assert "minesweeper serve --lan" in host_page(app, "127.0.0.1", "localhost").text(".note")


def test_a_setting_overrides_the_address_in_words_and_in_the_qr_code(make_app):
    room = School(make_app(PUBLIC_URL="https://school.example/mines/")).room(level="starter")
    for page in (room.host_page, room.projector):
        assert page.text(".address") == "https://school.example/mines/join"
        assert scanned(page) == f"https://school.example/mines/join?code={room.code}"
    assert scanned(room.press("#private-link")) == room.teacher.page.link("#control")
