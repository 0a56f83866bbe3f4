"""What tells a damaged entry from a whole one, in every store."""

from zlib import crc32


def checksum(code: str, seq: int, entry: bytes) -> int:
    """It covers the entry's place too. Signed, so that it fits into four bytes of SQL."""
    return crc32(entry, crc32(code.encode()) ^ seq) - 2**31
