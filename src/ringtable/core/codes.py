"""A gathering's tables have its code with a number after it."""

from string import digits


def without_number(code: str) -> str:
    return code.rstrip(digits)
