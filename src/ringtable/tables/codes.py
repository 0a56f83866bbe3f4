"""Codes, of letters that are hard to mishear. A code's shape says what it stands for."""

import re
from random import Random

from ringtable.core.codes import without_number
from ringtable.core.parsing.text import plain

# No vowels, so no words; and few letters that sound alike (of M and N, or F and S, only one).
ALPHABET = "BFHJKLMQRTWXZ"
DEVICE_ALPHABET = "CDGNPSV"
"""For tables that run in one browser. It shares no letter, so a code says where its table is."""
TABLE_CODE_LENGTHS = (4, 5, 7)
GATHERING_CODE_LENGTH = 6
"""A class lasts for months, so its code must be harder to guess. Its tables add a number to it."""
_DRAWS_A_LENGTH = 2
# Rude or hateful when the vowels are guessed, or as an abbreviation. Only new codes are checked.
RUDE = {
    "en": "BJ BTX CP FK FML FQ HTLR JZ KFR LMF MF MLF NG PNS SPC TWT VGN WTF",
    "de": "FTZ HJ KZ NPD NS SD WX",
    "fr": "BLK BZ FTM JMF PD QL TFL TMR ZB",
    "es": "CGD CGN KLR KTM MK MRK PN XTM",
    "it": "DC GNC KL PCD TRZ",
    "pl": "DP GVN JB KRW QRW",
}
_DOUBLED_OR_RUDE = re.compile("|".join([r"(.)\1", *" ".join(RUDE.values()).split()]))


def draw_code(rng: Random, length: int, alphabet: str = ALPHABET) -> str:
    while True:
        code = "".join(rng.choices(alphabet, k=length))
        if not _DOUBLED_OR_RUDE.search(code):
            return code


def draw_table_code(rng: Random, misses: int, alphabet: str = ALPHABET) -> str:
    """Longer after draws that were taken, so that codes grow as the short ones fill up."""
    step = min(misses // _DRAWS_A_LENGTH, len(TABLE_CODE_LENGTHS) - 1)
    return draw_code(rng, TABLE_CODE_LENGTHS[step], alphabet)


def gathering_of(code: str) -> str | None:
    """The code of the gathering that this one stands for, or whose table it stands for."""
    letters = without_number(code)
    return letters if len(letters) == GATHERING_CODE_LENGTH else None


def tidy_code(typed: str) -> str:
    return "".join(filter(str.isalnum, plain(typed))).upper()
