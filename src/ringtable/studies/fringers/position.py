"""The position after some moves, so that the page can play without a table or the rules."""

from typing import Annotated, Self

import msgspec
from msgspec import Meta, Struct

from ringtable.fringers import Game, IllegalMoveError, Level, MalformedError, Round, read_games
from ringtable.tables.base import Refusal, RefusalError
from ringtable.tables.fringers.views import HandView, face_up_hand

MAX_MOVES = 2_000


class Played(Struct, frozen=True):
    """A deal and the moves made from it, in the notation."""

    level: Level
    hands: tuple[str, ...]
    cards: tuple[str, ...]
    moves: Annotated[tuple[str, ...], Meta(max_length=MAX_MOVES)] = ()

    def read(self) -> Game:
        try:
            return read_games(msgspec.json.encode(self))[0]
        except MalformedError as error:
            raise RefusalError(Refusal.MALFORMED, str(error)) from error

    def reached(self) -> Round:
        game = self.read()
        try:
            return Round.start(game.deal).play(game.moves)
        except IllegalMoveError as error:
            raise RefusalError(error.reason, error.reason.explanation) from error


class Position(Struct, frozen=True):
    hands: tuple[HandView, ...]
    won: bool
    timer_move: tuple[int, int] | None

    @classmethod
    def of(cls, position: Round) -> Self:
        seats = range(1, position.deal.players + 1)
        hands = tuple(face_up_hand(position, seat) for seat in seats)
        return cls(hands, position.won, position.timer_move())


def show_position(played: Played) -> Position:
    return Position.of(played.reached())
