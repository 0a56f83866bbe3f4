"""Worksheets, with their answer key on sheets of its own."""

from msgspec import Struct

from ringtable.carousel.printables.answers import answer
from ringtable.carousel.printables.document import Sheet, bind, paginated
from ringtable.carousel.printables.exercises import Exercise, choose_exercises
from ringtable.carousel.printables.questions import question
from ringtable.carousel.printables.words import Language, Words
from ringtable.core.html.markup import Markup, tag

DEFAULT_COUNT = 8
MAX_COUNT = 100
_SEED_DIGITS = 20
_QUESTIONS_PER_SHEET = 2
_ANSWERS_PER_SHEET = 8


class Worksheet(Struct, frozen=True):
    seed: int
    count: int = DEFAULT_COUNT
    key: bool = True
    language: Language = Language.ENGLISH

    def __post_init__(self) -> None:
        if not 1 <= self.count <= MAX_COUNT:
            raise ValueError(f"a worksheet's count is 1 to {MAX_COUNT} exercises, not {self.count}")
        if abs(self.seed) >= 10**_SEED_DIGITS:
            raise ValueError(f"a seed has at most {_SEED_DIGITS} digits")

    def exercises(self) -> list[Exercise]:
        return choose_exercises(self.count, self.seed)

    def html(self) -> bytes:
        words, numbered = Words(self.language), list(enumerate(self.exercises(), 1))
        questions = [question(*each, words) for each in numbered]
        name = tag("p.name", words("worksheet.name"))
        sheets = [
            Sheet(words("worksheet.title"), (None if page else _rules(words), some), name)
            for page, some in enumerate(paginated(questions, _QUESTIONS_PER_SHEET))
        ]
        if self.key:
            answers = [answer(*each, words) for each in numbered]
            sheets += [
                Sheet(words("key.title"), tag("div.answers", some), tag("p", words("key.legend")))
                for some in paginated(answers, _ANSWERS_PER_SHEET)
            ]
        return bind(sheets, words, words("worksheet.origin", seed=self.seed, count=self.count))


def _rules(words: Words) -> Markup:
    return tag("p.rules", words("worksheet.rules"))
