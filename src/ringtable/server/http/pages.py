"""The built page and its assets, served from memory."""

import gzip
import re
from base64 import b64encode
from dataclasses import dataclass
from hashlib import sha256
from pathlib import Path

from aiohttp import web
from aiohttp.typedefs import Handler

STATIC_FOLDER = Path(__file__).parents[1] / "static"
DEEPEST_PAGE = 3

# Our own list: Windows' registry often calls JavaScript text/plain.
_CONTENT_TYPES = {
    ".css": "text/css; charset=utf-8",
    ".html": "text/html; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".svg": "image/svg+xml",
    ".txt": "text/plain; charset=utf-8",
    ".woff2": "font/woff2",
}
_NAMED_BY_CONTENT = (".css", ".js", ".woff2")
_PAGE_POLICY = (
    "default-src 'none'; script-src {script}; style-src {style}; img-src 'self'; font-src 'self'; "
    "connect-src 'self'; frame-src 'self'; base-uri 'none'; form-action 'self'; "
    "frame-ancestors 'none'"
)


class PageMissingError(Exception):
    pass


def _sources(tag: str, html: bytes) -> str:
    """Allows our files, and the inline code that shows a message if they fail to load."""
    inline = re.findall(f"<{tag}>(.*?)</{tag}>".encode(), html, re.DOTALL)
    # Browsers hash it with plain line feeds, whatever a checkout on Windows has made of them.
    digests = [sha256(code.replace(b"\r\n", b"\n")).digest() for code in inline]
    return " ".join(["'self'", *(f"'sha256-{b64encode(each).decode()}'" for each in digests)])


@dataclass(frozen=True, slots=True)
class _File:
    suffix: str
    body: bytes
    gzipped: bytes
    policy: str

    @classmethod
    def of(cls, suffix: str, body: bytes) -> "_File":
        html = body if suffix == ".html" else b""
        policy = _PAGE_POLICY.format(script=_sources("script", html), style=_sources("style", html))
        return cls(suffix, body, gzip.compress(body), policy)

    def respond(self, request: web.Request) -> web.Response:
        lasting = self.suffix in _NAMED_BY_CONTENT
        headers = {
            "Content-Type": _CONTENT_TYPES.get(self.suffix, "application/octet-stream"),
            "Cache-Control": "max-age=31536000, immutable" if lasting else "no-cache",
            "Content-Security-Policy": self.policy,
            "Vary": "Accept-Encoding",
        }
        if "gzip" in request.headers.get("Accept-Encoding", ""):
            return web.Response(body=self.gzipped, headers={**headers, "Content-Encoding": "gzip"})
        return web.Response(body=self.body, headers=headers)


class Pages:
    def __init__(self, folder: Path = STATIC_FOLDER) -> None:
        try:
            html = (folder / "index.html").read_bytes()
        except FileNotFoundError as error:
            raise PageMissingError(
                "The page is not built. Start with `make run`, or reinstall Ringtable."
            ) from error
        # Addresses stay relative, however deep the page is, so that any sub-path works.
        self._by_depth = [
            _File.of(".html", html.replace(b'"./assets/', b'"./' + b"../" * depth + b"assets/"))
            for depth in range(DEEPEST_PAGE + 1)
        ]
        self._assets = {
            path.name: _File.of(path.suffix, path.read_bytes())
            for path in (folder / "assets").iterdir()
        }

    async def page(self, request: web.Request) -> web.Response:
        return self._by_depth[request.rel_url.raw_path.count("/") - 1].respond(request)

    async def asset(self, request: web.Request) -> web.Response:
        if (file := self._assets.get(request.match_info["name"])) is None:
            raise web.HTTPNotFound
        return file.respond(request)

    @web.middleware
    async def for_unknown_addresses(
        self, request: web.Request, handler: Handler
    ) -> web.StreamResponse:
        """A browser gets the page, which says in its user's language that there is no such one."""
        has_no_route = isinstance(request.match_info.http_exception, web.HTTPNotFound)
        if not has_no_route or "text/html" not in request.headers.get("Accept", ""):
            return await handler(request)
        if (depth := request.rel_url.raw_path.count("/") - 1) > DEEPEST_PAGE:
            raise web.HTTPFound("../" * depth + "no-such-page")
        response = await self.page(request)
        response.set_status(404)
        return response


async def drop_last_slash(request: web.Request) -> web.Response:
    """Relative, so that it holds under any sub-path."""
    address = request.rel_url
    query = f"?{address.raw_query_string}" if address.raw_query_string else ""
    raise web.HTTPFound(f"../{address.raw_parts[-2]}{query}")
