"""Which of a computer's addresses pupils are likeliest to reach."""

import pytest
from ifaddr import IP, Adapter

from webapp import lan
from webapp.lan import Network


def adapter(name, address, driver=None, prefix=24):
    """Only Windows tells an adapter's name from its driver's."""
    return Adapter(name, driver or name, [IP(address, prefix, name)])


@pytest.fixture
def networks_of(monkeypatch):
    def networks_of(*adapters):
        monkeypatch.setattr(lan.ifaddr, "get_adapters", lambda: adapters)
        return lan.networks()

    return networks_of


@pytest.mark.parametrize(
    ("name", "driver"),
    [
        ("Ethernet 2", "TAP-Windows Adapter V9"),
        ("school", "WireGuard Tunnel"),
        ("Local Area Connection", "Wintun Userspace Tunnel"),
        ("Ethernet 3", "Cisco AnyConnect Secure Mobility Client Virtual Miniport Adapter"),
        ("Ethernet 4", "PANGP Virtual Ethernet Adapter Secure"),
        ("乙太網路 2", "Fortinet SSL VPN Virtual Ethernet Adapter"),
        ("vEthernet (WSL)", "Hyper-V Virtual Ethernet Adapter"),
        ("Ethernet 5", "VirtualBox Host-Only Ethernet Adapter"),
        *[(macos, None) for macos in ("utun4", "ipsec0", "ppp0", "bridge100", "feth2731")],
        *[(linux, None) for linux in ("tun0", "tap0", "wg0", "tailscale0", "docker0", "virbr0")],
    ],
)
def test_wifi_comes_before_a_vpn_or_a_virtual_machine(networks_of, name, driver):
    wifi = adapter("Wi-Fi", "192.168.1.20", "Intel(R) Wi-Fi 6 AX201 160MHz")
    assert networks_of(adapter(name, "10.8.0.2", driver), wifi) == [
        Network("192.168.1.20", "Wi-Fi", is_virtual=False),
        Network("10.8.0.2", name, is_virtual=True),
    ]


@pytest.mark.parametrize(
    ("name", "driver"),
    [
        ("Ethernet", "Realtek PCIe GbE Family Controller"),
        ("乙太網路", "Intel(R) Ethernet Connection I219-LM"),
        ("WLAN", "Qualcomm Atheros QCA9377 Wireless Network Adapter"),
        *[(name, None) for name in ("en0", "eth0", "enp3s0", "wlan0", "wlp2s0", "br0")],
    ],
)
def test_a_real_network_comes_first_even_with_a_public_address(networks_of, name, driver):
    first, _vpn = networks_of(adapter("tun0", "10.8.0.2"), adapter(name, "140.112.8.9", driver))
    assert first == Network("140.112.8.9", name, is_virtual=False)


@pytest.mark.parametrize(("prefix", "is_virtual"), [(32, True), (24, False)])
def test_a_vpn_with_a_name_of_its_own_still_comes_after_wifi(networks_of, prefix, is_virtual):
    vpn, wifi = adapter("school", "10.8.0.2", prefix=prefix), adapter("wlan0", "192.168.1.20")
    assert networks_of(vpn, wifi)[1] == Network("10.8.0.2", "school", is_virtual)


def test_an_unplugged_cable_comes_last_and_loopback_and_ipv6_are_left_out(networks_of):
    found = networks_of(
        adapter("Loopback Pseudo-Interface 1", "127.0.0.1"),
        adapter("Ethernet", "169.254.3.4"),
        adapter("Wi-Fi", ("fe80::1", 0, 0)),
        adapter("Local Area Connection* 2", "192.168.137.1", "Wi-Fi Direct Virtual Adapter"),
    )
    assert [network.address for network in found] == ["192.168.137.1", "169.254.3.4"]
    assert lan.lan_addresses() == ["192.168.137.1", "169.254.3.4"]
