"""Real pages among scripted members."""

from tests.support.gatherings import Gathering, catch_up

LAPTOP = (1366, 768)
IPAD = (820, 1180)
PROJECTOR = (1920, 1080)


class Crowd:
    """The scripted members of a gathering that a page has opened."""

    def __init__(self, venue, code):
        self.venue = venue
        self.gathering = Gathering(venue.site(), code)
        self.members = []

    def join(self, names):
        self.members += self.venue.run(self.gathering.join, names)

    def each(self, act):
        """`act` takes a member's place and the member, who knows the latest state."""
        self.venue.run(catch_up, *self.members)
        for place, member in enumerate(self.members):
            self.venue.run(act, place, member)


def start(page, kind, name=None, roster=None):
    """Returns the code."""
    page.page.goto("/")
    if kind == "class":
        page.tap("Teach")
    page.tap(f"Start a {kind}")
    if name:
        page.page.get_by_label("Name of the class" if kind == "class" else "Your name").fill(name)
    if roster:
        page.page.get_by_label("Children's names").fill(roster)
    page.tap(f"Open the {kind}")
    return page.page.locator(".gathering-code").inner_text()


def enter(phone, code, label="Your first name"):
    phone.page.goto(f"/g/{code}")
    phone.page.get_by_label(label).fill(phone.name)
    phone.tap("Join")
    phone.page.get_by_label(label).wait_for(state="hidden")
