"""Worksheets, with their answer key on sheets of its own."""

import htpy as h
from msgspec import Struct

from ringtable.carousel.printables.answers import answer
from ringtable.carousel.printables.document import Sheet, paginated, render_sheets
from ringtable.carousel.printables.exercises import Exercise, choose_exercises
from ringtable.carousel.printables.questions import question
from ringtable.carousel.printables.translator import ENGLISH, Language, Translator

DEFAULT_COUNT = 8
MAX_COUNT = 100
_SEED_DIGITS = 20
_QUESTIONS_PER_SHEET = 2
_ANSWERS_PER_SHEET = 8


class Worksheet(Struct, frozen=True):
    seed: int
    count: int = DEFAULT_COUNT
    key: bool = True
    language: Language = ENGLISH

    def __post_init__(self) -> None:
        if not 1 <= self.count <= MAX_COUNT:
            raise ValueError(f"a worksheet's count is 1 to {MAX_COUNT} exercises, not {self.count}")
        if abs(self.seed) >= 10**_SEED_DIGITS:
            raise ValueError(f"a seed has at most {_SEED_DIGITS} digits")

    def exercises(self) -> list[Exercise]:
        return choose_exercises(self.count, self.seed)

    def html(self) -> bytes:
        t, numbered = Translator(self.language), list(enumerate(self.exercises(), 1))
        questions = [question(*each, t) for each in numbered]
        # Translators: Before a line for the child's name.
        name = h.p(".name")[t("Name")]
        sheets = [
            Sheet(t("The Ring Game"), (None if page else _rules(t), some), name)
            for page, some in enumerate(paginated(questions, _QUESTIONS_PER_SHEET))
        ]
        if self.key:
            answers = [answer(*each, t) for each in numbered]
            sheets += [
                Sheet(t("Answer key"), h.div(".answers")[some], h.p[t("T = take, P = pass")])
                for some in paginated(answers, _ANSWERS_PER_SHEET)
            ]
        footnote = t("Seed {seed} · Exercises: {exercises}", seed=self.seed, exercises=self.count)
        return render_sheets(sheets, t, footnote)


def _rules(t: Translator) -> h.Element:
    rules = t(
        "The riders come to the rings one by one, position 1 first. Once round is a rotation. The"
        " toy animals are Takers: they always take a ring. On a horse you may take a silver ring or"
        " pass it by. The last ring is gold: whoever meets it takes it and wins."
    )
    return h.p(".rules")[rules]
