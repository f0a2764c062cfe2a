"""The addresses at which other devices can reach this computer."""

from ipaddress import IPv4Address

import ifaddr

EVERY_ADDRESS = "0.0.0.0"

# Adapters of containers, virtual machines and VPNs, which pupils are seldom on.
_VIRTUAL = ("br-", "docker", "tailscale", "tun", "utun", "vbox", "veth", "virbr", "vmnet", "wg")


def lan_addresses() -> list[str]:
    """The likeliest first. This asks the system only, so it works with no internet."""
    ranked = []
    for adapter in ifaddr.get_adapters():
        name = adapter.nice_name.lower()
        virtual = name.startswith(_VIRTUAL) or "virtual" in name
        for address in (IPv4Address(found.ip) for found in adapter.ips if found.is_IPv4):
            if not address.is_loopback:
                ranked.append((address.is_link_local, virtual, not address.is_private, address))
    return [str(address) for *_, address in sorted(ranked)]
