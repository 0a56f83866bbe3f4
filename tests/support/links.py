"""Links to a set-up, with any content."""

import zlib
from base64 import urlsafe_b64encode


def packed(text):
    return f"1-{urlsafe_b64encode(zlib.compress(text)).decode().rstrip('=')}z"
