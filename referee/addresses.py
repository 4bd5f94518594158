"""Where phones can reach this machine."""

from ipaddress import IPv4Address

import ifaddr

_VIRTUAL = (
    "docker",
    "br-",
    "veth",
    "virbr",
    "vmnet",
    "vbox",
    "utun",
    "tun",
    "tap",
    "wg",
    "tailscale",
    "vethernet",
)


def local_addresses() -> list[str]:
    """This machine's IPv4 addresses, the likeliest to be the room's wifi first. Nothing is dialled."""
    found = []
    for adapter in ifaddr.get_adapters():
        virtual = adapter.nice_name.lower().startswith(_VIRTUAL) or "virtual" in adapter.nice_name.lower()
        for ip in adapter.ips:
            if isinstance(ip.ip, str):
                address = IPv4Address(ip.ip)
                if not (address.is_loopback or address.is_link_local):
                    found.append((virtual, not address.is_private, not ip.ip.startswith("192.168."), ip.ip))
    return [address for *_, address in sorted(found)]


def urls(host: str, port: int) -> list[str]:
    hosts = (local_addresses() or ["localhost"]) if host in ("0.0.0.0", "::") else [host]
    return [f"http://[{name}]:{port}" if ":" in name else f"http://{name}:{port}" for name in hosts]
