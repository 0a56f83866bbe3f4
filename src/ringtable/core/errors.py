"""The error for input that cannot be made out."""


class MalformedError(ValueError):
    """Text or values that do not describe what they should. The message says where and why."""

    __module__ = "ringtable.reading.errors"  # As released: pickles and tracebacks name it so.
