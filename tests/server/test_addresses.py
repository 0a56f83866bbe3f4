import pytest

from ringtable.server import addresses
from ringtable.server.addresses import Reach, rank_addresses


def test_the_wifi_comes_before_docker_and_vpns_and_loopback_never():
    interfaces = [
        ("lo", "127.0.0.1"),
        ("docker0", "172.17.0.1"),
        ("VirtualBox Host-Only Ethernet Adapter", "192.168.56.1"),
        ("eth0", "169.254.3.4"),
        ("tun0", "10.8.0.2"),
        ("wlan0", "10.0.0.23"),
    ]
    ranked = rank_addresses(interfaces)
    assert ranked == ["10.0.0.23", "192.168.56.1", "10.8.0.2", "172.17.0.1", "169.254.3.4"]


@pytest.mark.parametrize(
    ("reach", "visited", "for_phones"),
    [
        (Reach("0.0.0.0"), "localhost:8642", "http://192.168.1.5:8642"),
        (Reach("0.0.0.0"), "[::1]:8642", "http://192.168.1.5:8642"),
        (Reach("0.0.0.0"), "laptop.local:8642", "http://laptop.local:8642"),
        (Reach("127.0.0.1"), "localhost:8642", "http://127.0.0.1:8642"),
        (Reach("0.0.0.0", "https://example.org/rings"), "inner:1", "https://example.org/rings"),
    ],
)
def test_links_hold_an_address_that_phones_can_reach(monkeypatch, reach, visited, for_phones):
    monkeypatch.setattr(addresses, "lan_addresses", lambda: ["192.168.1.5", "172.17.0.1"])
    assert reach.url_for_phones("http", visited) == for_phones
