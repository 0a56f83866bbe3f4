"""The reasons why a move is illegal, and the error that carries one."""

from enum import StrEnum


class Reason(StrEnum):
    """Why a move is illegal, in the order in which the rules are tried."""

    ROUND_OVER = "round-over"
    FINISHED = "finished"
    EMPTY_FINGER = "empty-finger"
    NOT_READY = "not-ready"
    NOT_NEIGHBOUR = "not-neighbour"
    CROSSED_OUT = "crossed-out"
    SAME_COLOUR = "same-colour"

    @property
    def explanation(self) -> str:
        return _EXPLANATIONS[self]


_EXPLANATIONS = {
    Reason.ROUND_OVER: "the round is already over",
    Reason.FINISHED: "the giver has finished and left the circle",
    Reason.EMPTY_FINGER: "that finger has no ring",
    Reason.NOT_READY: "only the glitter ring goes to the timer, once every hand is right",
    Reason.NOT_NEIGHBOUR: "the receiver is not a neighbour that the giver may pass to",
    Reason.CROSSED_OUT: "that finger is crossed out on the receiver's card",
    Reason.SAME_COLOUR: "a ring may not go onto a ring of its own colour",
}


class IllegalMoveError(ValueError):
    """A well-formed move that the rules forbid."""

    def __init__(self, reason: Reason) -> None:
        super().__init__(reason)
        self.reason = reason

    def __str__(self) -> str:
        return self.reason.explanation
