from playwright.sync_api import expect

from ringtable.fringers import CardColour, Level
from ringtable.fringers.bots import Skill
from ringtable.fringers.report.page import page
from ringtable.fringers.report.sweep import RoundResult, Sample, Sweep
from tests.browser.support.audit import axe_findings


def made_up(setup, number):
    """Bling-Bling costs ten moves, and the first deal is never won."""
    played = RoundResult(30, 20_000 * number, number if number > 1 else None)
    return Sample(setup, number, 20 + 10 * setup.bling + number, 20, dict.fromkeys(Skill, played))


def test_the_report_stands_alone_and_fits_a_phone(browser):
    settings = (4,), (Level.EASY,), (CardColour.RED,), (False, True), tuple(Skill), (2, 3, 4)
    sweep = Sweep(*settings, rounds=4, nodes=0, seed=1)
    tab = browser.new_page(viewport={"width": 360, "height": 640})
    fetched = []
    tab.on("request", lambda request: fetched.append(request.url))
    tab.set_content(page(sweep, [made_up(*job) for job in sweep.jobs()]).decode())
    for summary in tab.locator("summary").all():
        summary.press("Enter")
    expect(tab.locator(".card", has_text="Par, in moves").locator(".clear")).to_contain_text(
        "+10.0"
    )
    bling = tab.locator("section", has=tab.get_by_role("img", name="4 players, Bling-Bling"))
    expect(bling.locator("dd").first).to_have_text("50% 15% to 85%")
    assert tab.evaluate("document.documentElement.scrollWidth") == 360
    assert [url for url in fetched if not url.startswith("data:")] == []
    assert axe_findings(tab) == []
    tab.close()
