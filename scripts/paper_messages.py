"""Bring the printables' .po files up to date with the messages in the code.

`python -m scripts.paper_messages pl` also starts a file for Polish.
"""

import sys
from pathlib import Path

from babel.messages import Catalog
from babel.messages.extract import extract_from_dir
from babel.messages.pofile import read_po, write_po

PACKAGE = Path(__file__).parents[1] / "src/ringtable/carousel/printables"


def messages_in_code(package: Path = PACKAGE) -> Catalog:
    template = Catalog()
    for _, _, message, comments, context in extract_from_dir(
        package,
        keywords={"t": (1,), "plural": (1, 2), "phrase": ((1, "c"), 2, 3)},
        comment_tags=["Translators:"],
        strip_comment_tags=True,
    ):
        template.add(message, auto_comments=comments, context=context)
    return template


def update(file: Path) -> None:
    if file.exists():
        with file.open("rb") as old:
            catalogue = read_po(old, abort_invalid=True)
    else:
        catalogue = Catalog(file.stem, header_comment="# Ringtable's printables.", fuzzy=False)
    catalogue.update(messages_in_code(), update_creation_date=False)
    with file.open("wb") as new:
        write_po(new, catalogue, width=0, ignore_obsolete=True)


if __name__ == "__main__":
    locales = PACKAGE / "locales"
    for file in {*locales.glob("*.po"), *(locales / f"{code}.po" for code in sys.argv[1:])}:
        update(file)
