import socket
from ipaddress import ip_interface
from random import Random
from types import SimpleNamespace

import aiohttp
import ifaddr
import psutil
import pytest

from ringtable.server import addresses
from ringtable.server.addresses import ServerAddress, lan_addresses
from ringtable.server.run import StartError, running_server


@pytest.fixture
def computer(monkeypatch):
    """Give it interfaces: each a name, an address, and perhaps "peer" or "no hardware"."""

    def describe(*interfaces):
        adapters, entries = [], {}
        for name, typed, *traits in interfaces:
            address = ip_interface(typed)
            ip = str(address.ip)
            at = ifaddr.IP(
                ip if address.version == 4 else (ip, 0, 0), address.network.prefixlen, name
            )
            adapters.append(ifaddr.Adapter(name, name, [at]))
            peer = ip if "peer" in traits else None
            listed = entries.setdefault(name, [])
            listed.append(SimpleNamespace(family=socket.AF_INET, address=ip, ptp=peer))
            if "no hardware" not in traits:
                listed.append(SimpleNamespace(family=psutil.AF_LINK, address="02:00", ptp=None))
        monkeypatch.setattr(ifaddr, "get_adapters", lambda: adapters)
        monkeypatch.setattr(psutil, "net_if_addrs", lambda: entries)

    return describe


def test_the_wifi_comes_before_docker_and_vpns_and_loopback_never(computer):
    computer(
        ("lo", "127.0.0.1/8"),
        ("docker0", "172.17.0.1/16"),
        ("VirtualBox Host-Only Ethernet Adapter", "192.168.56.1/24"),
        ("eth0", "169.254.3.4/16"),
        ("tun0", "10.8.0.2/24"),
        ("wlan0", "10.0.0.23/24"),
    )
    ranked = lan_addresses()
    assert ranked == ["10.0.0.23", "192.168.56.1", "10.8.0.2", "172.17.0.1", "169.254.3.4"]


@pytest.mark.parametrize(
    "vpn",
    [
        ("nordlynx", "10.5.0.2/16", "peer", "no hardware"),
        ("office", "10.5.0.2/24", "peer"),
        ("Local Area Connection", "10.5.0.2/16", "no hardware"),
        ("Ethernet 3", "10.5.0.2/32"),
    ],
)
def test_a_vpn_of_any_name_comes_after_a_phones_hotspot(computer, vpn):
    computer(vpn, ("wlan0", "172.20.10.3/28"))
    assert lan_addresses() == ["172.20.10.3", "10.5.0.2"]


def test_a_second_address_of_a_card_is_no_tunnel(computer):
    computer(("eth0", "10.0.0.23/24"), ("eth0:1", "192.168.1.5/24", "no hardware"))
    assert lan_addresses() == ["192.168.1.5", "10.0.0.23"]


@pytest.mark.parametrize(
    ("host", "advertised"),
    [
        ("0.0.0.0", ["192.168.1.5"]),
        ("::", ["192.168.1.5", "[fd00::5]"]),
        ("::0", ["192.168.1.5", "[fd00::5]"]),
        ("fd00::5", ["[fd00::5]"]),
    ],
)
def test_only_what_is_served_is_advertised(computer, host, advertised):
    computer(
        ("lo", "::1/128"), ("en0", "fe80::5/64"), ("en0", "fd00::5/64"), ("en0", "192.168.1.5/24")
    )
    assert ServerAddress(host).urls(80) == [f"http://{each}:80" for each in advertised]


@pytest.mark.anyio
@pytest.mark.parametrize("host", ["", "::"] if socket.has_dualstack_ipv6() else [""])
async def test_every_interface_includes_ipv4(tmp_path, clock, host):
    async with (
        running_server(ServerAddress(host), 0, tmp_path, clock, Random(1)) as port,
        aiohttp.request("GET", f"http://127.0.0.1:{port}/healthz") as response,
    ):
        assert response.status == 200


@pytest.mark.anyio
async def test_a_system_without_ipv6_says_so(tmp_path, clock, monkeypatch):
    monkeypatch.setattr(socket, "has_dualstack_ipv6", lambda: False)
    with pytest.raises(StartError, match=r"cannot serve IPv6.*--host"):
        async with running_server(ServerAddress("::"), 0, tmp_path, clock, Random(1)):
            pass


@pytest.mark.parametrize(
    ("address", "visited", "for_phones"),
    [
        (ServerAddress("0.0.0.0"), "localhost:8642", "http://192.168.1.5:8642"),
        (ServerAddress("0.0.0.0"), "[::1]:8642", "http://192.168.1.5:8642"),
        (ServerAddress("0.0.0.0"), "laptop.local:8642", "http://laptop.local:8642"),
        (ServerAddress("127.0.0.1"), "localhost:8642", "http://127.0.0.1:8642"),
        (
            ServerAddress("0.0.0.0", "https://example.org/rings"),
            "inner:1",
            "https://example.org/rings",
        ),
    ],
)
def test_links_hold_an_address_that_phones_can_reach(monkeypatch, address, visited, for_phones):
    monkeypatch.setattr(addresses, "lan_addresses", lambda: ["192.168.1.5", "172.17.0.1"])
    assert address.url_for_phones("http", visited) == for_phones
