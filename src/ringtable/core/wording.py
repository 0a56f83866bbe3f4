"""The English of error messages and of the command line."""


def counted(number: int, noun: str, *, grouped: bool = False) -> str:
    return f"{number:{',' if grouped else ''}} {noun}{'' if number == 1 else 's'}"
