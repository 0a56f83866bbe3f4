"""No screen of any tour cuts text short, in any language."""

import pytest

from tests.browser.support.cut_text import CUT_TEXT, in_each_language
from tests.engines import tours
from tests.engines.device import Device


@pytest.mark.parametrize("browser", ["chromium", "webkit"])
@pytest.mark.parametrize("tour", tours.TOURS)
def test_the_words_of_every_language_fit(tour, browser, driver, open_venue):
    faults = []
    with open_venue() as venue:
        ada = Device(driver(browser, still=True), venue)
        for name in tour(ada, venue):
            for language in in_each_language(ada.run):
                faults += [f"{name}, {language}, {each}" for each in ada.run(CUT_TEXT)]
                ada.photograph(f"{name}-{browser}-{language}")
        ada.has_no_faults()
    assert not faults, "\n".join(faults)
