"""The casual player, our model of a person: no plan, and eyes for two hands only."""

from random import Random

from ringtable.fringers.bots.pass_effects import loose_fingers
from ringtable.fringers.calls import wanted_rings
from ringtable.fringers.moves import Move, Pass
from ringtable.fringers.rings import FINGERS
from ringtable.fringers.round import Round


def casual_move(position: Round, seat: int, rng: Random) -> Move | None:
    """Pass a wrong ring to where it fits, or else to where it is least in the way."""
    if (last := position.timer_move()) and last.giver == seat:
        return last
    left = position.left_of(seat)
    stacks, settled = position.hands[left - 1], position.settled(left)
    wanted, accepted = wanted_rings(position, left), position.accepted_rings(left)

    def harm(move: Pass) -> tuple[bool, bool, bool]:
        index = move.target - 1
        is_clear = len(stacks[index]) == settled[index]
        fits = is_clear and wanted[index] == position.top_ring(seat, move.finger)
        return not fits, is_clear and bool(wanted[index]), not is_clear

    passes = [
        Pass(seat, finger, left, target)
        for finger in loose_fingers(position, seat)
        for target in FINGERS
        if position.top_ring(seat, finger) in accepted[target - 1]
    ]
    rng.shuffle(passes)
    return min(passes, key=harm, default=None)
