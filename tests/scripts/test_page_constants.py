from ringtable.carousel.printables.translator import Language
from scripts.page_constants import generated_files
from tests.support.paths import WEB


def test_the_page_has_the_servers_present_values():
    stale = [path for path, text in generated_files() if path.read_text("utf-8") != text]
    assert stale == [], "run `make format`"


def test_paper_has_every_language_that_the_print_form_offers():
    assert {"en", *(po.stem for po in (WEB / "src" / "locales").glob("*.po"))} == set(Language)
