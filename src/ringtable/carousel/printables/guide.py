"""The guide to a lesson of 45 minutes, on one page. Its examples are the solver's."""

from itertools import accumulate

from msgspec import Struct

from ringtable.carousel import Setup
from ringtable.carousel.printables.answers import results_of
from ringtable.carousel.printables.document import Sheet, bind
from ringtable.carousel.printables.exercises import Exercise, Kind
from ringtable.carousel.printables.ride_art import carousel
from ringtable.carousel.printables.words import Language, Words
from ringtable.core.html.markup import Markup, tag

_EXAMPLE = Setup(4, 19, (1,))
_MINUTES = {"ride": 5, "predict": 10, "name": 7, "pass": 10, "stuck": 8, "close": 5}
_RIDES = {"stuck": (Kind.POSSIBLE, Setup(6, 20, (1,))), "close": (Kind.PASS, Setup(5, 23, (1,)))}
_PAGES = ("ringmaster", "lesson", "path", "explorer", "questions", "print")


class Guide(Struct, frozen=True):
    language: Language = Language.ENGLISH

    def html(self) -> bytes:
        words = Words(self.language)

        def part(name: str) -> tuple[Markup, Markup]:
            return tag("h2", words(f"guide.{name}_title")), tag("p", words(f"guide.{name}"))

        opening = tag("div", map(part, ("aim", "rules", "prepare")))
        pages = (
            tag("li", tag("b", f"/carousel/{page}"), words(f"pages.{page}")) for page in _PAGES
        )
        body = tag(
            "div.guide",
            tag("div.opening", opening, carousel(_EXAMPLE, words)),
            _plan(words),
            tag("div.pair", (tag("div", part(name)) for name in ("help", "stretch"))),
            tag("div", tag("h2", words("pages.title")), tag("ul.pair", pages)),
        )
        return bind([Sheet(words("guide.title"), body)], words)


def _plan(words: Words) -> Markup:
    rows = []
    for (phase, minutes), end in zip(_MINUTES.items(), accumulate(_MINUTES.values()), strict=True):
        results = results_of(Exercise.of(*_RIDES.get(phase, (Kind.PASS, _EXAMPLE))))
        title, activity = words(f"plan.{phase}", **results).split("\n")
        time = tag("span.aside", words("plan.minutes", start=end - minutes, end=end))
        rows.append(tag("tr", tag("th", title, time, scope="row"), tag("td", activity)))
    return tag("table.plan", rows)
