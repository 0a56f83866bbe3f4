"""The position after some moves, so that the page can play without a table or the rules."""

from collections.abc import Iterable
from contextlib import suppress
from typing import Annotated, Self

import msgspec
from msgspec import Meta, Struct

from ringtable.core.limits import MAX_MOVES
from ringtable.core.refusals import Refusal, RefusalError
from ringtable.fringers import Deal, Game, IllegalMoveError, Level, MalformedError, Move, Round
from ringtable.fringers.documents import read_games, to_document
from ringtable.fringers.table.views import HandView, face_up_hands

WrittenMoves = Annotated[tuple[str, ...], Meta(max_length=MAX_MOVES)]


def format_moves(moves: Iterable[Move]) -> tuple[str, ...]:
    return tuple(map(str, moves))


class WrittenGame(Struct, frozen=True):
    """A deal and the moves made from it, in the notation."""

    level: Level
    hands: tuple[str, ...]
    cards: tuple[str, ...]
    moves: WrittenMoves = ()

    @classmethod
    def of(cls, deal: Deal, moves: Iterable[Move] = ()) -> Self:
        return msgspec.convert(to_document(deal, moves), cls)

    def with_moves(self, moves: tuple[str, ...]) -> Self:
        return msgspec.structs.replace(self, moves=moves)

    def read(self) -> Game:
        try:
            return read_games(msgspec.json.encode(self))[0]
        except MalformedError as error:
            raise RefusalError(Refusal.MALFORMED, str(error).removeprefix("deal 1: ")) from error

    def final_position(self) -> Round:
        game = self.read()
        try:
            return Round.start(game.deal).play(game.moves)
        except IllegalMoveError as error:
            raise RefusalError(error.reason, error.reason.explanation) from error


class PositionView(Struct, frozen=True):
    hands: tuple[HandView, ...]
    won: bool
    timer_move: tuple[int, int] | None


def show_position(played: WrittenGame) -> PositionView:
    position = played.final_position()
    return PositionView(face_up_hands(position), position.won, position.timer_move())


def keep_legal_moves(played: WrittenGame) -> WrittenGame:
    """Skips each move that would have been refused, had the server been asked when it was made."""
    position, legal = played.with_moves(()).final_position(), []
    for move in played.moves:
        with suppress(MalformedError, IllegalMoveError):
            position = position.apply(move)
            legal.append(move)
    return played.with_moves(tuple(legal))
