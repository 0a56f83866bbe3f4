import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import babel
import pytest
from babel.messages.plurals import get_plural

from ringtable.carousel import Setup
from ringtable.carousel.printables.exercise_layout import division
from ringtable.carousel.printables.translator import (
    ENGLISH,
    Language,
    Translator,
    locales,
    parse_catalogue,
)
from ringtable.tables.codes import RUDE
from scripts.paper_messages import PACKAGE, messages_in_code, update
from tests.support.paths import WEB

GERMAN = (locales() / "de.po").read_text(encoding="utf-8")


def forms(text):
    return [text] if isinstance(text, str) else list(text)


def structure(text):
    """The placeholders, stray braces, boxes and lines that a translation must keep."""
    return set(re.findall(r"\{\w+\}|[{}]", text)), text.count("{box}"), text.count("\n")


def faults(language, po):
    """Pairs of a fault and the English of the message that has it."""
    catalogue = parse_catalogue(po)
    wanted, found = (
        {(message.context, *forms(message.id)): message for message in messages if message.id}
        for messages in (messages_in_code(), catalogue)
    )
    if catalogue.num_plurals < get_plural(language).num_plurals:
        yield "too few plural forms", "Plural-Forms"
    yield from (("not in the .po file", key[1]) for key in wanted.keys() - found.keys())
    yield from (("not in the code", key[1]) for key in found.keys() - wanted.keys())
    for (_, english, *_), message in found.items():
        translations = forms(message.string)
        if message.fuzzy or not all(map(str.strip, translations)):
            yield "not translated", english
        elif any(structure(each) != structure(english) for each in translations):
            yield "other placeholders or lines", english


@pytest.mark.parametrize("language", [each for each in Language if each is not ENGLISH])
def test_a_translation_is_complete(language):
    """`python -m scripts.paper_messages` adds the code's new messages, and removes old ones."""
    assert list(faults(language, (locales() / f"{language}.po").read_text(encoding="utf-8"))) == []


@pytest.mark.parametrize("language", Language)
def test_page_and_paper_write_a_division_and_the_moves_alike(language):
    (path,) = (WEB / "src/games/carousel/locales").glob(f"{language}.po*")
    messages = parse_catalogue(path.read_text("utf-8"))
    page = {message.context: message.string or message.id for message in messages}
    t = Translator(language)
    form = division(Setup(positions=5, rings=13, players=(1,)), t)
    values = {"rings": "13", "positions": "5", "rotations": "2", "remainder": "3"}
    written = re.sub(
        r"\{(\w+)\}", lambda name: values.get(name[1], ""), page["carousel.working.division"]
    )
    assert written.replace("\xa0", " ").startswith(form.replace("\xa0", " "))
    assert [page[f"carousel.explorer.letters.{move}"] for move in "TP"] == [t("T"), t("P")]
    assert t("T") != t("P")


def test_english_plural_forms_have_the_same_placeholders():
    plurals = [message.id for message in messages_in_code() if message.pluralizable]
    assert [structure(one) for one, _ in plurals] == [structure(other) for _, other in plurals]
    assert ("{count} ring", "{count} rings") in plurals


@pytest.mark.parametrize(
    ("right", "wrong", "fault"),
    [
        ('msgid "Answer key"\nmsgstr "Lösungen"', "", "not in the .po file"),
        ('"Lösungen"', '"Lösungen"\n\nmsgid "Extra"\nmsgstr "Mehr"', "not in the code"),
        ('"Lösungen"', '""', "not translated"),
        ('"Lösungen"', '" "', "not translated"),
        ('msgid "Answer key"', '#, fuzzy\nmsgid "Answer key"', "not translated"),
        ('msgstr[1] "{count} Plätze"', "", "not translated"),
        ('msgstr[1] "{count} Plätze"', 'msgstr[1] "Plätze"', "other placeholders or lines"),
        ("Seite {page} von {pages}", "Seite {page}", "other placeholders or lines"),
        ("Seite {page}", "Seite {page} {seed}", "other placeholders or lines"),
        ("Seite {page}", "Seite {paeg}", "other placeholders or lines"),
        ("Seite {page}", "Seite {page}}", "other placeholders or lines"),
        ("{box} Es geht nicht.", "Es geht nicht.", "other placeholders or lines"),
    ],
)
def test_the_check_finds_a_fault(right, wrong, fault):
    assert [found for found, _ in faults("de", GERMAN.replace(right, wrong))] == [fault]


def test_every_language_has_its_rude_codes_listed():
    assert set(RUDE) == set(Language)


def test_the_check_wants_three_plural_forms_for_polish():
    assert list(faults("pl", GERMAN)) == [("too few plural forms", "Plural-Forms")]


def test_an_unknown_message_is_an_error():
    t = Translator(Language("de"))
    with pytest.raises(KeyError, match="Unknown"):
        t("Unknown")
    with pytest.raises(KeyError, match="Unknown"):
        t.plural("Unknown", "Unknowns", 2)


def test_a_new_language_takes_only_its_file_and_no_locale_data(tmp_path):
    skipped = shutil.ignore_patterns("__pycache__", "static", "locale-data", "global.dat")
    for package in (PACKAGE.parents[1], Path(babel.__file__).parent):
        shutil.copytree(package, tmp_path / package.name, ignore=skipped)
    locales = tmp_path / "ringtable/carousel/printables/locales"
    (locales / "de.po").write_text("Not read, so not refused.")
    # Czech has three plural forms. Each "translation" is the English with its form's number.
    update(czech := locales / "cs.po")
    po = re.sub(
        r'msgid ""\n((?:".*"\n)+)msgstr ""', r'msgid ""\n\1msgstr ""\n\1', czech.read_text("utf-8")
    )
    po = re.sub(r'msgid (".+")\nmsgstr ""', r"msgid \1\nmsgstr \1", po)
    plurals = "".join(rf'\nmsgstr[{form}] "\1 (form {form})"' for form in range(3))
    po = re.sub(r'msgid_plural "(.+)"(\nmsgstr.*){3}', rf'msgid_plural "\1"{plurals}', po)
    czech.write_text(po, "utf-8")
    assert list(faults("cs", po)) == []

    command = [sys.executable, "-m", "ringtable", "carousel", "kit", "--positions=4", "--lang=cs"]
    environment = os.environ | {"PYTHONPATH": str(tmp_path)}
    subprocess.run([*command, "--out=kit.html"], cwd=tmp_path, env=environment, check=True)
    html = (tmp_path / "kit.html").read_text("utf-8")
    assert '<html lang="cs">' in html
    assert "Kit for 4 positions (form 1)" in html
    assert "40 rings. The last one is gold. (form 2)" in html


def test_commands_start_without_babel():
    code = "import sys, ringtable.cli; sys.exit('babel' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code]).returncode == 0
