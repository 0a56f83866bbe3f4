"""Passes that finished players point at, for those who still play."""

from typing import TypeAlias

from ringtable.fringers import Move, Pass, Round
from ringtable.fringers.table.messages import PassPointed

Pointers: TypeAlias = tuple[PassPointed, ...]


def pass_of(pointer: PassPointed) -> Pass:
    return Pass(pointer.giver, pointer.finger, pointer.receiver, pointer.target)


def with_pointer(pointers: Pointers, new: PassPointed) -> Pointers:
    """Each helper points at one pass, and each player is shown one."""
    return (*(old for old in pointers if old.seat != new.seat and old.giver != new.giver), new)


def pointed_by(pointers: Pointers, move: Move) -> int | None:
    return next((pointer.seat for pointer in pointers if pass_of(pointer) == move), None)


def still_pointed(pointers: Pointers, move: Move, after: Round) -> Pointers:
    """Those that are still legal, and whose two fingers the move has not changed."""
    if not pointers or not isinstance(move, Pass):
        return ()
    changed = {move[:2], move[2:]}
    return tuple(
        pointer
        for pointer in pointers
        if changed.isdisjoint([pass_of(pointer)[:2], pass_of(pointer)[2:]])
        and not after.why_illegal(pass_of(pointer))
    )
