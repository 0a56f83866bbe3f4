"""The page as the build has left it, for the server and for the static site."""

import re
from base64 import b64encode
from hashlib import sha256
from pathlib import Path

STATIC_FOLDER = Path(__file__).parent / "static"

_POLICY = (
    "default-src 'none'; script-src {script}; style-src {style}; img-src 'self'; font-src 'self'; "
    "connect-src 'self'; frame-src 'self'; worker-src 'self'; manifest-src 'self'; "
    "base-uri 'none'; form-action 'self'"
)


class PageMissingError(Exception):
    pass


def read_html(folder: Path) -> bytes:
    return _read(folder / "index.html")


def read_precomputed() -> bytes:
    return _read(STATIC_FOLDER / "precomputed.pickle")


def at_depth(html: bytes, depth: int) -> bytes:
    """Its addresses stay relative, however deep it is, so that any sub-path works."""
    return html.replace(b'"./assets/', b'"./%bassets/' % (b"../" * depth))


def content_policy(html: bytes) -> str:
    return _POLICY.format(**{tag: _sources(tag, html) for tag in ("script", "style")})


def _read(path: Path) -> bytes:
    try:
        return path.read_bytes()
    except FileNotFoundError as error:
        raise PageMissingError(
            "The page is not built. Start with `make run`, or reinstall Ringtable."
        ) from error


def _sources(tag: str, html: bytes) -> str:
    """Allows our files, and the inline code that shows a message if they fail to load."""
    inline = re.findall(f"<{tag}>(.*?)</{tag}>".encode(), html, re.DOTALL)
    # Browsers hash it with plain line feeds, whatever a checkout on Windows has made of them.
    digests = [sha256(code.replace(b"\r\n", b"\n")).digest() for code in inline]
    return " ".join(["'self'", *(f"'sha256-{b64encode(each).decode()}'" for each in digests)])
