"""Who is asking, and from which page. Only the headers of a proxy, tunnel or node of ours count."""

import hmac
from ipaddress import IPv4Address, IPv6Address, ip_address
from typing import NamedTuple, Self
from urllib.parse import urlsplit

from aiohttp import web

from ringtable.server.addresses import ServerAddress

RELAY_HEADER = "Ringtable-Relay"
_VISITOR_HEADER = "Ringtable-Visitor"
_DEFAULT_PORTS = {"http": 80, "https": 443}


class Visitor(NamedTuple):
    address: str
    """What limits count by: an IPv4 address, or the /64 that one IPv6 subscriber has."""
    scheme: str

    @classmethod
    def of(cls, request: web.Request, server_address: ServerAddress) -> Self:
        if is_relayed(request, server_address):
            return cls(*request.headers[_VISITOR_HEADER].split())
        address, scheme = _parsed(request.remote or ""), request.scheme
        if address is None:
            return cls("unknown", scheme)
        tunnel_end = server_address.tunnel.local
        if tunnel_end and request.get_extra_info("sockname") == tunnel_end:
            # Cloudflare sets this one, and lets no visitor's own through.
            address = _parsed(_listed(request, "CF-Connecting-IP")[-1]) or address
        elif server_address.trusts(address):
            claimed = _listed(request, "X-Forwarded-Proto")[-1].lower()
            scheme = claimed if claimed in _DEFAULT_PORTS else scheme
            # Each proxy appends its client. Hops before an untrusted one may be forged.
            hops = _listed(request, "X-Forwarded-For")
            while hops and server_address.trusts(address) and (hop := _parsed(hops.pop())):
                address = hop
        if isinstance(address, IPv6Address):
            address = IPv6Address(int(address) >> 64 << 64)
        return cls(str(address), scheme)

    def relay_headers(self, secret: str) -> dict[str, str]:
        return {RELAY_HEADER: secret, _VISITOR_HEADER: " ".join(self)}

    def comes_from_our_page(self, request: web.Request, server_address: ServerAddress) -> bool:
        """Browsers send an Origin. Other clients send none, and no other site can misuse them."""
        if (named := request.headers.get("Origin")) is None:
            return True
        # HTTPS always, since a proxy that nobody has told us of may have taken the TLS off.
        ours = (
            f"{self.scheme}://{request.host}",
            f"https://{request.host}",
            server_address.public_url,
            server_address.tunnel.link,
        )
        origin = _origin(named)
        return origin is not None and any(url and _origin(url) == origin for url in ours)


def is_relayed(request: web.Request, server_address: ServerAddress) -> bool:
    shown, secret = request.headers.get(RELAY_HEADER, ""), server_address.relay_secret
    return secret is not None and shown.isascii() and hmac.compare_digest(shown, secret)


def _listed(request: web.Request, header: str) -> list[str]:
    return [part.strip() for part in ",".join(request.headers.getall(header, ())).split(",")]


def _parsed(text: str) -> IPv4Address | IPv6Address | None:
    try:
        address = ip_address(text)
    except ValueError:
        return None
    return address.ipv4_mapped or address if isinstance(address, IPv6Address) else address


def _origin(url: str) -> tuple[str, str | None, int] | None:
    try:
        parts = urlsplit(url)
        return parts.scheme, parts.hostname, parts.port or _DEFAULT_PORTS[parts.scheme]
    except (ValueError, KeyError):
        return None
