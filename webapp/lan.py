"""The addresses at which other devices can reach this computer."""

import re
from ipaddress import IPv4Address
from typing import NamedTuple

import ifaddr

EVERY_ADDRESS = "0.0.0.0"

# Adapters of VPNs, containers and virtual machines, which pupils are seldom on. Linux and macOS
# name the kind of device. Windows names the driver, which does not depend on its language.
_VIRTUAL = re.compile(
    r"""
    ^(br-|bridge\d|cni|cscotun|docker|feth|gpd|ham\d|incusbr|ipsec|lx[cd]br|podman|ppp|tap|u?tun
      |vbox|veth|virbr|vmnet|vnic|wg|zt)
    | virtual | vpn | tunnel | wintun | wireguard | tap-win | loopback
    | anyconnect | cloudflare | forti | hamachi | juniper | nordlynx | pangp | sonicwall
    | tailscale | zerotier | zscaler
    """,
    re.IGNORECASE | re.VERBOSE,
)
_WIFI_OR_CABLE = re.compile(r"^(en|eth|wl)|wi-?fi|wireless|802\.11|ethernet", re.IGNORECASE)


class Network(NamedTuple):
    address: str
    adapter: str  # As the system's own settings name it, such as "Wi-Fi" or "en0".
    is_virtual: bool


def networks() -> list[Network]:
    """Return this computer's networks, the likeliest first. It works with no internet."""
    found = [
        Network(str(ip.ip), ip.nice_name, _is_virtual(adapter, ip))
        for adapter in ifaddr.get_adapters()
        for ip in adapter.ips
        if ip.is_IPv4 and not IPv4Address(ip.ip).is_loopback
    ]
    return sorted(found, key=_unlikeliness)


def lan_addresses() -> list[str]:
    return [network.address for network in networks()]


def _is_virtual(adapter: ifaddr.Adapter, ip: ifaddr.IP) -> bool:
    # A VPN can be given any name, but a network of one address has no room for pupils.
    return ip.network_prefix == 32 or any(map(_VIRTUAL.search, (adapter.nice_name, ip.nice_name)))


def _unlikeliness(network: Network) -> tuple[bool, bool, bool, bool, IPv4Address]:
    address = IPv4Address(network.address)
    return (
        address.is_link_local,  # What an adapter gives itself when it is not connected.
        network.is_virtual,
        not _WIFI_OR_CABLE.search(network.adapter),
        not address.is_private,
        address,
    )
