"""This machine's addresses, ranked by how likely phones in the room are to reach them. Nothing is dialled."""

import re
from ipaddress import IPv4Address, ip_address
from typing import Literal, get_args

import ifaddr
import psutil

from games.core.values import Value

# Best first. Phones in the room seldom reach the last two, so those are used only when chosen.
Kind = Literal["wifi", "network", "hotspot", "vpn", "virtual"]
_ONLY_IF_CHOSEN = ("vpn", "virtual")

# Linux and macOS give an interface a short name, matched from its start. Windows gives it a name and a
# description of its driver, in which the words are looked for.
_VPN = re.compile(
    r"^(u?tun|tap|wg|ppp|ipsec|zt|feth|ham\d|gpd|cscotun|nordlynx|proton|nebula|wt\d|cloudflarewarp)"
    r"|vpn|tunnel|wintun|wireguard|tailscale|zerotier|hamachi|mullvad|anyconnect|pangp|fortinet|juniper"
    r"|sonicwall|zscaler|check point|cloudflare warp|\btap-"
)
_VIRTUAL = re.compile(
    r"^(docker|podman|br-[0-9a-f]{12}|veth(?!ernet)|virbr|vmnet|vmenet|vnic|vbox|lx[cd]br|incusbr|mpqemubr"
    r"|cni|flannel|cali|cilium|kube|waydroid|dummy|bridge1\d\d|lo\d*(:|$))"
    r"|vmware virtual|virtualbox|host-only|\bwsl\b|default switch|loopback|bluetooth"
)
_BRIDGE = re.compile(r"^(br(idge)?[-\d]|vmbr)|vethernet|hyper-v virtual")
_HOTSPOT = re.compile(r"^u?ap\d|wi-?fi direct|hosted network")
_WIFI = re.compile(r"^wl|wi-?fi|wireless|wlan|802\.11")
_MAC_INTERNET_SHARING = "192.168.2.1"


class Interface(Value, frozen=True):
    name: str
    ip: str
    kind: Kind

    @property
    def reaches_the_room(self) -> bool:
        return self.kind not in _ONLY_IF_CHOSEN


def interfaces() -> list[Interface]:
    """The IPv4 addresses of the interfaces that are connected, the likeliest first."""
    try:
        adapters, states = ifaddr.get_adapters(), psutil.net_if_stats()
    except OSError:  # an interface went away while it was being listed, or the system forbids listing
        return []
    found = []
    for adapter in adapters:
        for ip in adapter.ips:
            state = states.get(ip.nice_name)
            if isinstance(ip.ip, str) and _is_shared(IPv4Address(ip.ip)) and (state is None or state.isup):
                tunnel = state is not None and "pointopoint" in state.flags
                kind = "vpn" if tunnel else _kind((ip.nice_name.lower(), adapter.nice_name.lower()), ip.ip)
                found.append(Interface(ip.nice_name, ip.ip, kind))
    return sorted(found, key=_rank)


def _is_shared(address: IPv4Address) -> bool:
    return not (address.is_loopback or address.is_link_local or address.is_unspecified)


def _kind(names: tuple[str, str], ip: str) -> Kind:
    def named(pattern: re.Pattern[str]) -> bool:
        return any(map(pattern.search, names))

    if named(_HOTSPOT) or (names[0].startswith("bridge1") and ip == _MAC_INTERNET_SHARING):
        return "hotspot"
    if named(_VPN):
        return "vpn"
    # A bridge to the room's network gets its address from the router. One for VMs is their router.
    if named(_VIRTUAL) or (named(_BRIDGE) and ip.endswith(".1")):
        return "virtual"
    return "wifi" if named(_WIFI) else "network"


def _rank(interface: Interface) -> tuple[int, bool, bool, bool, str, str]:
    """macOS calls wifi and cable alike `en`, and a laptop's own wifi is `en0`."""
    return (
        get_args(Kind).index(interface.kind),
        interface.name != "en0",
        not IPv4Address(interface.ip).is_private,
        not interface.ip.startswith("192.168."),
        interface.name,
        interface.ip,
    )


def is_local(host: str) -> bool:
    """Whether this name or address means the machine that it is used on, so that a phone cannot use it."""
    try:
        address = ip_address(host.strip("[]"))
    except ValueError:
        return host == "localhost" or host.endswith(".localhost")
    return address.is_loopback or address.is_unspecified
