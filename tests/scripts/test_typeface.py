"""Every character of every message has a glyph in the one typeface that page and paper use."""

import pytest
from babel.messages.pofile import read_po
from fontTools.ttLib import TTFont

from ringtable.carousel.printables.translator import Language
from ringtable.server.built_page import STATIC_FOLDER
from scripts.paper_messages import PACKAGE
from scripts.typeface import COPIES
from tests.support.paths import WEB

CATALOGUES = [*(WEB / "src").rglob("locales/*.po*"), *PACKAGE.glob("locales/*.po")]


def lacking(text):
    """In either case, since some labels are drawn in capitals."""
    drawn = set(map(chr, TTFont(COPIES[0]).getBestCmap()))
    return set(text + text.upper()) - drawn - {"\n"}


def test_the_page_and_paper_ship_the_same_file():
    (built,) = STATIC_FOLDER.glob("assets/*.woff2")
    assert len({file.read_bytes() for file in (built, *COPIES)}) == 1


@pytest.mark.parametrize("language", Language)
def test_every_character_has_a_glyph(language):
    texts = []
    for path in (path for path in CATALOGUES if path.stem == language):
        with path.open("rb") as file:
            messages = [message for message in read_po(file) if message.id]
        texts += ["".join([*message.id, *message.string]) for message in messages]
    assert len(texts) > 1000
    assert lacking("".join(texts)) == set()


def test_names_and_dates_have_their_letters_and_others_are_noticed():
    assert lacking("ąćęłńóśźż àâæçéèêëîïôœùûüÿ áíñú¿¡ ìò äöß") == set()
    assert lacking("ř\u202f") == {"ř", "Ř", "\u202f"}
