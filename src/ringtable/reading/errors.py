"""The error for input that cannot be made out."""


class MalformedError(ValueError):
    """Text or values that do not describe what they should. The message says where and why."""
