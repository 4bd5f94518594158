"""Which address goes into links. The machine's interfaces are a mock, and nothing is dialled."""

from types import SimpleNamespace

import ifaddr
import psutil
import pytest

from games.tables.operating import address
from referee import greeting
from tests.api.client import API, answer, call, new_game, on_laptop, problem

pytestmark = pytest.mark.django_db


@pytest.fixture
def machine(monkeypatch, settings, tmp_path):
    """Sets the interfaces: each a name and an address, and on Windows its driver's description."""
    settings.DATA_FOLDER, settings.PUBLIC_URL = tmp_path, ""
    monkeypatch.setattr(address, "_this_process", None)
    address.note_listening("0.0.0.0", 8000)

    def machine(*interfaces, down=(), tunnels=()):
        adapters = [
            ifaddr.Adapter(name, driver[0] if driver else name, [ifaddr.IP(ip, 24, name)])
            for name, ip, *driver in interfaces
        ]
        states = {
            name: SimpleNamespace(isup=name not in down, flags="up,pointopoint" if name in tunnels else "")
            for name, *_ in interfaces
        }
        monkeypatch.setattr(ifaddr, "get_adapters", lambda: adapters)
        monkeypatch.setattr(psutil, "net_if_stats", lambda: states)

    return machine


def network(method="GET", body=None):
    return answer(call(method, API + "laptop/network/", body, headers=on_laptop()))


LINUX = [
    ("lo", "127.0.0.1"),
    ("docker0", "172.17.0.1"),
    ("br-0123456789ab", "192.168.16.1"),
    ("virbr0", "192.168.122.1"),
    ("lxdbr0", "10.1.1.1"),
    ("br0", "192.168.0.1"),
    ("wg0", "192.168.0.3"),
    ("tailscale0", "100.64.0.3"),
    ("ztabcdef", "192.168.0.4"),
    ("work", "192.168.0.5"),
    ("enp3s0", "192.168.0.6"),
    ("wlan9", ("fe80::1", 0, 2)),
]
MACOS = [
    ("lo0", "127.0.0.1"),
    ("bridge100", "192.168.64.1"),
    ("bridge101", "10.211.55.2"),
    ("utun4", "192.168.0.3"),
    ("feth123", "192.168.0.4"),
    ("en5", "169.254.1.1"),
]
WINDOWS = [
    ("Loopback Pseudo-Interface 1", "127.0.0.1", "Software Loopback Interface 1"),
    ("vEthernet (Default Switch)", "192.168.0.1", "Hyper-V Virtual Ethernet Adapter"),
    ("vEthernet (WSL)", "172.20.0.1", "Hyper-V Virtual Ethernet Adapter #2"),
    ("Ethernet 2", "192.168.56.1", "VirtualBox Host-Only Ethernet Adapter"),
    ("VMware Network Adapter VMnet8", "192.168.8.1", "VMware Virtual Ethernet Adapter for VMnet8"),
    ("Ethernet 3", "192.168.0.3", "Cisco AnyConnect Secure Mobility Client Virtual Miniport Adapter"),
    ("Local Area Connection", "192.168.0.4", "TAP-Windows Adapter V9"),
    ("Office", "192.168.0.5", "WireGuard Tunnel"),
    ("enp3s0", "192.168.0.6", "Realtek PCIe GbE Family Controller"),
]


@pytest.mark.parametrize(
    ("others", "room"),
    [
        (LINUX, ("wlp2s0", "10.0.0.5")),
        (LINUX, ("eth0", "10.0.0.5")),
        (LINUX, ("br1", "10.0.0.5")),
        (MACOS, ("en0", "172.20.10.2")),
        (MACOS, ("bridge102", "192.168.2.1")),
        (WINDOWS, ("WLAN", "100.70.0.5", "Intel(R) Wi-Fi 6 AX201 160MHz")),
        (WINDOWS, ("vEthernet (External)", "10.0.0.5", "Hyper-V Virtual Ethernet Adapter #3")),
        (WINDOWS, ("Local Area Connection* 2", "192.168.137.1", "Microsoft Wi-Fi Direct Virtual Adapter")),
    ],
)
def test_only_the_rooms_network_is_taken_unasked(machine, others, room):
    machine(*others, down=["enp3s0"], tunnels=["work"])
    assert (network()["waiting_for_network"], network()["link"]["url"]) == (True, "http://localhost:8000/")
    machine(*others, room, down=["enp3s0"], tunnels=["work"])
    assert (network()["waiting_for_network"], network()["link"]["url"]) == (False, f"http://{room[1]}:8000/")


@pytest.mark.parametrize(("cable", "wifi"), [("eth0", "wlan0"), ("en7", "en0"), ("Ethernet", "Wi-Fi")])
def test_wifi_comes_before_a_cable(machine, cable, wifi):
    machine((cable, "192.168.1.2"), (wifi, "10.0.0.5"))
    assert [each["name"] for each in network()["interfaces"]] == [wifi, cable]


def test_every_link_follows_the_address(machine):
    host, here = new_game(), on_laptop()
    call("POST", API + "accounts/", {"username": "ann", "password": "a long enough password"})
    for ip in ("192.168.1.20", "10.0.0.7"):
        machine(("wlan0", ip))
        links = [
            call("GET", host.path + "invite/", None, host.token, here).json()["link"],
            call("POST", host.path + "spectators/", None, host.token, here).json()["link"],
            call("POST", API + "laptop/reset-link/", {"login": "ann"}, None, here).json(),
        ]
        assert [link["url"].split("/")[2] for link in links] == [f"{ip}:8000"] * 3


def test_a_choice_is_remembered_and_follows_its_interface(machine, monkeypatch):
    wifi = ("wlan0", "192.168.1.20")
    machine(wifi, ("tailscale0", "100.64.0.3"))
    assert network("PUT", {"ip": "100.64.0.3"})["link"]["url"] == "http://100.64.0.3:8000/"
    monkeypatch.setattr(address, "_this_process", None)  # as a command, or the next start, finds it
    machine(wifi, ("tailscale0", "100.64.0.9"))
    assert address.for_phones() == "http://100.64.0.9:8000"
    machine(wifi)
    assert address.for_phones() == "http://192.168.1.20:8000"
    machine(wifi, ("tailscale0", "100.64.0.9"))
    refused = call("PUT", API + "laptop/network/", {"ip": "192.0.2.1"}, headers=on_laptop())
    assert problem(refused, 400)["code"] == "unknown-address"
    assert network()["chosen"]["name"] == "tailscale0"
    assert network("PUT", {"ip": None})["link"]["url"] == "http://192.168.1.20:8000/"


def test_a_setting_wins_over_the_interfaces_and_a_choice(machine, settings):
    machine(("wlan0", "192.168.1.20"))
    network("PUT", {"ip": "192.168.1.20"})
    address.note_listening("::1", 80)
    assert (network()["link"]["url"], network()["interfaces"]) == ("http://[::1]:80/", [])
    settings.PUBLIC_URL = "https://table.test"
    assert (network()["link"]["url"], network()["interfaces"]) == ("https://table.test/", [])


@pytest.mark.parametrize(
    ("page", "linked"),
    [
        ("https://table.test/games/1/invite", "https://table.test"),
        ("http://localhost:8000/", "http://192.168.1.20:8000"),
        *((rubbish, "http://192.168.1.20:8000") for rubbish in ("null", "http://[", "ftp://a", "http://a b")),
    ],
)
def test_behind_a_bare_proxy_a_link_names_the_address_that_the_visitor_used(machine, page, linked):
    machine(("wlan0", "192.168.1.20"))
    host = new_game()
    invite = call("GET", host.path + "invite/", None, host.token, {"Host": "127.0.0.1:8000", "Referer": page})
    assert answer(invite)["link"]["url"] == f"{linked}/join/{host.join_code}"


def test_the_terminal_tells_of_each_change_once(machine, capsys):
    docker = ("docker0", "172.17.0.1")
    moments = [[docker], [docker, ("wlan0", "10.0.0.5")], [docker, ("wlan0", "10.0.0.5")], []]
    machine(docker)
    waiting = SimpleNamespace(wait=lambda seconds: not moments or machine(*moments.pop(0)))
    greeting.follow(address.whereabouts(), waiting)
    _, joined, left = capsys.readouterr().out.split("The address for phones has changed.")
    assert "scan this or open http://10.0.0.5:8000\n" in joined
    assert "█" in joined
    assert "no network that phones can reach" in left
    assert "█" not in left


def test_a_hosted_service_keeps_the_key_out_of_its_log(machine, settings, capsys):
    settings.HOSTED, settings.PUBLIC_URL = True, "https://table.test"
    greeting.greet(8000)
    assert capsys.readouterr().out == "Referee is ready on port 8000, for https://table.test\n"
