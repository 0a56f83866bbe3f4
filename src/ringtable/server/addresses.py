"""Which address phones can reach. Found from the interfaces alone, never by connecting out."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from ipaddress import IPv4Address, IPv4Network, IPv6Address, IPv6Network, ip_address
from typing import NamedTuple
from urllib.parse import urlsplit

import ifaddr
import psutil

_VIRTUAL_INTERFACE = re.compile(
    r"^(br-|cni|lx[cd]|podman|ppp|tap|tun|utun|virbr|vmnet|wg|zt|bridge\d)"
    r"|docker|veth|vbox|virtual|vmware|vpn|wireguard|wsl|tailscale|zerotier",
    re.IGNORECASE,
)
_EVERY_IPV4_INTERFACE = ("", "0", "0.0.0.0")


@dataclass(slots=True)
class TunnelEnds:
    """Where a tunnel delivers its requests, and its public link while it has one."""

    local: tuple[str, int] | None = None
    link: str | None = None
    listeners: set[Callable[[], None]] = field(default_factory=set)

    def set_link(self, link: str | None) -> None:
        if link != self.link:
            self.link = link
            for listener in self.listeners:
                listener()


@dataclass(frozen=True, slots=True)
class ServerAddress:
    """Where the server listens, the public URL if one is given, and the proxies that it trusts."""

    host: str
    public_url: str | None = None
    trusted_proxies: tuple[IPv4Network | IPv6Network, ...] = ()
    tunnel: TunnelEnds = field(default_factory=TunnelEnds, compare=False)
    node_url: str | None = None
    """Where other nodes reach it, if the guess is wrong."""
    relay_secret: str | None = field(default=None, repr=False)
    """What another node shows when it speaks for a visitor."""

    def trusts(self, address: IPv4Address | IPv6Address) -> bool:
        return any(address in network for network in self.trusted_proxies)

    def urls(self, port: int) -> list[str]:
        """Every address of the server, with the best one for phones first."""
        urls = self._own_urls(port)
        return [self.public_url, *urls] if self.public_url else urls or [f"http://localhost:{port}"]

    def url_for_nodes(self, port: int) -> str:
        return self.node_url or next(iter(self._own_urls(port)), f"http://127.0.0.1:{port}")

    def _own_urls(self, port: int) -> list[str]:
        if is_both_families(self.host):
            hosts = lan_addresses()
        elif self.host in _EVERY_IPV4_INTERFACE:
            hosts = [host for host in lan_addresses() if ":" not in host]
        else:
            hosts = [self.host]
        return [f"http://{f'[{host}]' if ':' in host else host}:{port}" for host in hosts]

    def url_for_phones(self, scheme: str, host_header: str) -> str:
        """An address that worked for one visitor works for others, unless it is loopback."""
        if self.tunnel.link:
            return self.tunnel.link
        used = urlsplit(f"//{host_header}")
        if self.public_url or is_loopback(used.hostname or ""):
            return self.urls(used.port or 80)[0]
        return f"{scheme}://{host_header}"


def is_loopback(host: str) -> bool:
    try:
        address = ip_address(host)
    except ValueError:
        return host == "localhost" or host.endswith(".localhost")
    return address.is_loopback or address.is_unspecified


def is_both_families(host: str) -> bool:
    """Whether it is `::` in some spelling, which the server takes for IPv4 as well as IPv6."""
    try:
        return ip_address(host) == IPv6Address("::")
    except ValueError:
        return False


class _Interface(NamedTuple):
    name: str
    address: IPv4Address | IPv6Address
    prefix_length: int


def lan_addresses() -> list[str]:
    """This computer's addresses, by how likely a phone on the Wi-Fi is to reach them."""
    tunnels = _tunnel_addresses()

    def doubt(interface: _Interface) -> tuple[bool, ...]:
        name, address, prefix_length = interface
        return (
            address.is_link_local,
            str(address) in tunnels or bool(_VIRTUAL_INTERFACE.search(name)),
            address.version == 6,
            prefix_length >= address.max_prefixlen - 1,  # Its network has no room for a phone.
            not address.is_private,
            not str(address).startswith("192.168."),
            not str(address).startswith("10."),
        )

    return [
        str(address)
        for _, address, _ in sorted(_interfaces(), key=doubt)
        # Browsers cannot open a link-local IPv6 address.
        if not (is_loopback(str(address)) or (address.version == 6 and address.is_link_local))
    ]


def _interfaces() -> Iterator[_Interface]:
    """From ifaddr, since on Windows psutil's names do not tell what an adapter is."""
    for adapter in ifaddr.get_adapters():
        for entry in adapter.ips:
            address = ip_address(entry.ip if isinstance(entry.ip, str) else entry.ip[0])
            yield _Interface(adapter.nice_name, address, entry.network_prefix)


def _tunnel_addresses() -> set[str]:
    """Whatever its name, a tunnel is point-to-point, or has no hardware address."""
    interfaces = psutil.net_if_addrs()

    def has_hardware(name: str) -> bool:
        device = name.partition(":")[0]  # Linux lists a second address of eth0 as eth0:1.
        return any(entry.family == psutil.AF_LINK for entry in interfaces.get(device, ()))

    return {
        entry.address
        for name, entries in interfaces.items()
        for entry in entries
        if entry.ptp or not has_hardware(name)
    }
