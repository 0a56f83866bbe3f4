"""Which way of thinking leads to a wrong number."""

from enum import StrEnum

from ringtable.carousel.curriculum.lesson import Question, Topic


class Misconception(StrEnum):
    NO_REMAINDER_IS_FIRST = "no-remainder-is-first"
    """Nothing is left over, and that is taken for position 1 in place of the last."""
    PASS_FORGOTTEN = "pass-forgotten"
    PASS_BACKWARDS = "pass-backwards"
    QUOTIENT = "quotient"
    """The whole rotations, in place of the remainder."""
    OFF_BY_ONE = "off-by-one"


def diagnose(question: Question, number: int) -> Misconception | None:
    """Where several lead to that number, the most particular."""
    if number == question.answer:
        return None
    return next((name for name, led_to in _wrong_numbers(question) if led_to == number), None)


def is_telling(question: Question) -> bool:
    """Whether the misconceptions that it tests for lead to different numbers, and to wrong ones.

    Being off by one is left out: a small carousel has too few positions to keep that apart too.
    """
    numbers = [n for name, n in _wrong_numbers(question) if name is not Misconception.OFF_BY_ONE]
    return len({*numbers, question.answer}) > len(numbers)


def _wrong_numbers(question: Question) -> list[tuple[Misconception, int]]:
    """The most particular first. Some may be the right answer too, by luck."""
    size, right, passes = question.setup.positions, question.answer, question.passes
    quotient, remainder = divmod(question.setup.rings, size)
    beside = [(Misconception.OFF_BY_ONE, right + step) for step in (-1, 1)]
    if question.topic is Topic.REMAINDER:
        return [(Misconception.QUOTIENT, quotient), *beside]
    if question.topic is Topic.STEER:
        return [(Misconception.PASS_BACKWARDS, -right % size), *beside]

    def position(count: int) -> int:
        return (count - 1) % size + 1

    found = []
    if passes:
        found.append((Misconception.PASS_FORGOTTEN, position(remainder)))
        found.append((Misconception.PASS_BACKWARDS, position(remainder - passes)))
    if not remainder or not (remainder + passes) % size:
        found.append((Misconception.NO_REMAINDER_IS_FIRST, position(right + 1)))
    if quotient <= size:
        found.append((Misconception.QUOTIENT, position(quotient + passes)))
    return found + [(name, position(number)) for name, number in beside]
