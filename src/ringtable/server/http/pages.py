"""The built page and its assets."""

import re
from base64 import b64encode
from hashlib import sha256
from pathlib import Path

from aiohttp import web
from aiohttp.typedefs import Handler
from aiohttp.web_fileresponse import CONTENT_TYPES

STATIC_FOLDER = Path(__file__).parents[1] / "static"
DEEPEST_PAGE = 3

_NAMED_BY_CONTENT = (".css", ".js", ".woff2")
_PAGE_POLICY = (
    "default-src 'none'; script-src {script}; style-src {style}; img-src 'self'; font-src 'self'; "
    "connect-src 'self'; frame-src 'self'; base-uri 'none'; form-action 'self'; "
    "frame-ancestors 'none'"
)

# Python 3.11's own types for these are outdated, missing, or without a charset.
CONTENT_TYPES.add_type("text/javascript", ".js")
CONTENT_TYPES.add_type("text/plain; charset=utf-8", ".txt")
CONTENT_TYPES.add_type("font/woff2", ".woff2")


class PageMissingError(Exception):
    pass


def _sources(tag: str, html: bytes) -> str:
    """Allows our files, and the inline code that shows a message if they fail to load."""
    inline = re.findall(f"<{tag}>(.*?)</{tag}>".encode(), html, re.DOTALL)
    # Browsers hash it with plain line feeds, whatever a checkout on Windows has made of them.
    digests = [sha256(code.replace(b"\r\n", b"\n")).digest() for code in inline]
    return " ".join(["'self'", *(f"'sha256-{b64encode(each).decode()}'" for each in digests)])


class Pages:
    def __init__(self, folder: Path = STATIC_FOLDER) -> None:
        try:
            self._html = (folder / "index.html").read_bytes()
        except FileNotFoundError as error:
            raise PageMissingError(
                "The page is not built. Start with `make run`, or reinstall Ringtable."
            ) from error
        sources = {tag: _sources(tag, self._html) for tag in ("script", "style")}
        self._policy = _PAGE_POLICY.format(**sources)
        self._assets = {
            path.name: path for path in (folder / "assets").iterdir() if path.suffix != ".gz"
        }

    async def page(self, request: web.Request) -> web.Response:
        """Its addresses stay relative, however deep it is, so that any sub-path works."""
        up = b"../" * _depth(request)
        response = web.Response(
            body=self._html.replace(b'"./assets/', b'"./%bassets/' % up),
            content_type="text/html",
            charset="utf-8",
            headers={
                "Cache-Control": "no-cache",
                "Content-Security-Policy": self._policy,
                "Vary": "Accept-Encoding",
            },
        )
        response.enable_compression()
        return response

    async def asset(self, request: web.Request) -> web.FileResponse:
        """aiohttp sends the `.gz` that the build has put beside it, if the client takes that."""
        if (path := self._assets.get(request.match_info["name"])) is None:
            raise web.HTTPNotFound
        caching = "max-age=31536000, immutable" if path.suffix in _NAMED_BY_CONTENT else "no-cache"
        return web.FileResponse(path, headers={"Cache-Control": caching, "Vary": "Accept-Encoding"})

    @web.middleware
    async def for_unknown_addresses(
        self, request: web.Request, handler: Handler
    ) -> web.StreamResponse:
        """A browser gets the page, which says in its user's language that there is no such one."""
        has_no_route = isinstance(request.match_info.http_exception, web.HTTPNotFound)
        if not has_no_route or "text/html" not in request.headers.get("Accept", ""):
            return await handler(request)
        if (depth := _depth(request)) > DEEPEST_PAGE:
            raise web.HTTPFound("../" * depth + "no-such-page")
        response = await self.page(request)
        response.set_status(404)
        return response


async def drop_last_slash(request: web.Request) -> web.Response:
    """Relative, so that it holds under any sub-path."""
    address = request.rel_url
    query = f"?{address.raw_query_string}" if address.raw_query_string else ""
    raise web.HTTPFound(f"../{address.raw_parts[-2]}{query}")


def _depth(request: web.Request) -> int:
    return request.rel_url.raw_path.count("/") - 1
