"""Codes, of letters that are hard to mishear. A code's shape says what it stands for."""

import re
from functools import cache
from itertools import product
from random import Random

from ringtable.core.parsing.text import plain

# No vowels, so no words; and few letters that sound alike (of M and N, or F and S, only one).
ALPHABET = "BFHJKLMQRTWXZ"
DEVICE_ALPHABET = "CDGNPSV"
"""For tables that run in one browser. It shares no letter, so a code says where its table is."""
CODE_LENGTH = 4
GATHERING_CODE_LENGTH = 6
"""A class lasts for months, so its code must be harder to guess. Its tables add a number to it."""
_DOUBLED_OR_RUDE = re.compile(r"(.)\1|WTF|FK|FML|LMF|BJ|JZ|MLF|TWT")


def draw_code(rng: Random, alphabet: str = ALPHABET, length: int = CODE_LENGTH) -> str:
    while True:
        code = "".join(rng.choices(alphabet, k=length))
        if not _DOUBLED_OR_RUDE.search(code):
            return code


@cache
def all_codes(alphabet: str = ALPHABET) -> frozenset[str]:
    codes = map("".join, product(alphabet, repeat=CODE_LENGTH))
    return frozenset(code for code in codes if not _DOUBLED_OR_RUDE.search(code))


def gathering_of(code: str) -> str | None:
    """The code of the gathering that this one stands for, or whose table it stands for."""
    return code[:GATHERING_CODE_LENGTH] if len(code) >= GATHERING_CODE_LENGTH else None


def tidy_code(typed: str) -> str:
    return "".join(filter(str.isalnum, plain(typed))).upper()
