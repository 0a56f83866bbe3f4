"""What the stages teach. Each idea is a kind of pass."""

from ringtable.fringers import Level, Pass, Round

_TOWER_BASE = 2


def parks(position: Round, move: Pass) -> bool:
    """The ring cannot stay where it lands."""
    after = position.apply(move)
    height = len(after.hands[move.receiver - 1][move.target - 1])
    return after.settled(move.receiver)[move.target - 1] < height


def gives_the_only_one(position: Round, move: Pass) -> bool:
    """The giver needs this colour, and has no other ring of it."""
    return "".join(position.hands[move.giver - 1]).count(_ring(position, move)) == 1


def relays(position: Round, move: Pass) -> bool:
    """A hand is a stop on a colour's way: it takes a ring in first, or gives its own away first."""
    return parks(position, move) or gives_the_only_one(position, move)


def clears_its_own_finger(position: Round, move: Pass) -> bool:
    """The ring leaves the finger that still wants it, because what lies under it is wrong."""
    settled = position.settled(move.giver)[move.finger - 1]
    return _ring(position, move) in _wanted(position, move.giver, move.finger)[settled:]


def reorders_a_stack(position: Round, move: Pass) -> bool:
    is_stack = len(_wanted(position, move.giver, move.finger)) > 1
    return is_stack and clears_its_own_finger(position, move)


def reads_another_card(position: Round, move: Pass) -> bool:
    """The ring is right on a finger where the giver's own card does not have it."""
    is_elsewhere = _ring(position, move) not in _wanted(position, move.giver, move.target)
    return is_elsewhere and not parks(position, move)


def clears_a_cross(position: Round, move: Pass) -> bool:
    return move.finger in position.deal.card(move.giver).crossed


def waits_on_top(position: Round, move: Pass) -> bool:
    """The ring is parked on others, because the receiver's bare fingers are all crossed out."""
    stacks = enumerate(position.hands[move.receiver - 1], 1)
    bare = {finger for finger, stack in stacks if not stack}
    crossed = position.deal.card(move.receiver).crossed
    return bool(bare) and bare <= crossed and parks(position, move)


def raises_a_tower(position: Round, move: Pass) -> bool:
    is_high = position.settled(move.receiver)[move.target - 1] >= _TOWER_BASE
    return position.deal.level == Level.DIFFICULT and is_high and not parks(position, move)


def skips_a_hand(position: Round, move: Pass) -> bool:
    players = position.deal.players
    return (move.receiver - move.giver) % players not in (1, players - 1)


def goes_backwards(position: Round, move: Pass) -> bool:
    return move.receiver != position.left_of(move.giver)


def _ring(position: Round, move: Pass) -> str:
    return position.top_ring(move.giver, move.finger)


def _wanted(position: Round, seat: int, finger: int) -> str:
    return position.deal.card(seat).stacks[finger - 1]
