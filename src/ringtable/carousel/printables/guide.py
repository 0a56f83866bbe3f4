"""The teacher's guide to a lesson of 45 minutes, on one page."""

import htpy as h
from msgspec import Struct

from ringtable.carousel.curriculum.school_lesson import EXAMPLE
from ringtable.carousel.printables.document import Sheet, render_sheets
from ringtable.carousel.printables.lesson_plan import lesson_plan
from ringtable.carousel.printables.ride_drawings import carousel
from ringtable.carousel.printables.translator import ENGLISH, Language, Translator


class Guide(Struct, frozen=True):
    language: Language = ENGLISH

    def html(self) -> bytes:
        t = Translator(self.language)
        opening = h.div(".opening")[_introduction(t), carousel(EXAMPLE, t)]
        body = h.div(".guide")[opening, lesson_plan(t), _advice(t), _addresses(t)]
        sheet = Sheet(t("The Ring Game: a lesson in 45 minutes"), body)
        note = t("Model-translated. Corrections: {file}", file=self.language + ".po")
        return render_sheets([sheet], t, "" if self.language is ENGLISH else note)


def _introduction(t: Translator) -> h.Element:
    paragraphs = {
        t("The aim"): t(
            "Children of about 8 to 11 find out for themselves that a remainder says where a count"
            " round a circle ends. Keep the word “divide” back until they need it."
        ),
        t("The game"): t(
            "Riders come to a row of rings in turn, from position 1. Takers always take one. A Real"
            " Player may take a silver ring or pass. The last ring is gold, and wins."
        ),
        t("Before the lesson"): t(
            "For each group of three, a cut-out kit with Positions set to 4, or 4 toys and 30"
            " counters. One child is Ringmaster and keeps the cards. For each child, a worksheet of"
            " 8 exercises."
        ),
    }
    return h.div[((h.h2[title], h.p[text]) for title, text in paragraphs.items())]


def _advice(t: Translator) -> h.Element:
    paragraphs = {
        t("If they are stuck"): t(
            "Use fewer rings, and lay them out in rows, one row for each rotation. Two slips are"
            " common: leaving the gold ring out of the count, and looking for a position 0."
        ),
        t("If they race ahead"): t(
            "Find every way to win. Does the order of the passes matter? Then play exercise 8 in"
            " pairs: why does a Taker win so often without Good Sportsmanship?"
        ),
    }
    return h.div(".pair")[(h.div[h.h2[title], h.p[text]] for title, text in paragraphs.items())]


def _addresses(t: Translator) -> h.Element:
    pages = {
        "ringmaster": t("keeps the count"),
        "lesson": t("clocks to remainders"),
        "path": t("puzzles to do alone"),
        "explorer": t("any ride, solved"),
        "questions": t("questions to think over"),
        "print": t("worksheets and kits"),
    }
    items = (h.li[h.b[f"/carousel/{page}"], purpose] for page, purpose in pages.items())
    title = t("On a screen: add these to your Ringtable's address")
    return h.div[h.h2[title], h.ul(".pair")[items]]
