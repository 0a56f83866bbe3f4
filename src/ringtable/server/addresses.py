"""Which address phones can reach. Found from the interfaces alone, never by connecting out."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from ipaddress import IPv4Address, IPv4Network, IPv6Address, IPv6Network, ip_address
from urllib.parse import urlsplit

import ifaddr

_VIRTUAL_INTERFACE = re.compile(
    r"^(br-|cni|lx[cd]|podman|ppp|tap|tun|utun|virbr|vmnet|wg|zt|bridge\d)"
    r"|docker|veth|vbox|virtual|vmware|vpn|wireguard|wsl|tailscale|zerotier",
    re.IGNORECASE,
)
_EVERY_INTERFACE = ("", "0.0.0.0", "::")


@dataclass(frozen=True, slots=True)
class Reach:
    """Where the server listens, the address that overrides all guessing, and who is in front."""

    host: str
    public_url: str | None = None
    trusted_proxies: tuple[IPv4Network | IPv6Network, ...] = ()

    def trusts(self, address: IPv4Address | IPv6Address) -> bool:
        return any(address in network for network in self.trusted_proxies)

    def urls(self, port: int) -> list[str]:
        """Every address of the server, with the best one for phones first."""
        hosts = lan_addresses() if self.host in _EVERY_INTERFACE else [self.host]
        urls = [f"http://{f'[{host}]' if ':' in host else host}:{port}" for host in hosts]
        return [self.public_url, *urls] if self.public_url else urls or [f"http://localhost:{port}"]

    def url_for_phones(self, scheme: str, host_header: str) -> str:
        """An address that worked for one visitor works for others, unless it is loopback."""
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


def lan_addresses() -> list[str]:
    return rank_addresses(
        (adapter.nice_name, address.ip)
        for adapter in ifaddr.get_adapters()
        for address in adapter.ips
        if isinstance(address.ip, str)
    )


def rank_addresses(interfaces: Iterable[tuple[str, str]]) -> list[str]:
    """IPv4 addresses by how likely a phone on the Wi-Fi is to reach them."""

    def doubt(interface: tuple[str, str]) -> tuple[bool, ...]:
        name, address = interface
        return (
            IPv4Address(address).is_link_local,
            bool(_VIRTUAL_INTERFACE.search(name)),
            not IPv4Address(address).is_private,
            not address.startswith("192.168."),
            not address.startswith("10."),
        )

    return [address for _, address in sorted(interfaces, key=doubt) if not is_loopback(address)]
