"""Positions near a win, and breadth-first search over the real rules."""

from functools import cache

from ringtable.fringers import CardColour, Deal, Level, Pass, Round, deal
from ringtable.fringers.cards import settled_rings
from ringtable.fringers.rings import with_stack


def scrambled(rng, players, moves, *, bling=False, level=None):
    """Complete hands, with some rings then put anywhere on the same hand or one near it."""
    assert 2 * moves + bling >= players, "too few moves to keep every hand in play"
    while True:
        drawn, colour = rng.choice(list(Level)), rng.choice(list(CardColour))
        dealt = deal(players, level or drawn, colour, bling=bling, rng=rng)
        hands = [list(rng.choice(sorted(goals))) for goals in dealt.goals]
        hands[rng.randrange(players)][rng.randrange(5)] += "*" * bling
        for seat in rng.choices(range(players), k=moves):
            if fingers := [finger for finger, stack in enumerate(hands[seat]) if stack]:
                finger = rng.choice(fingers)
                *stack, ring = hands[seat][finger]
                hands[seat][finger] = "".join(stack)
                hands[(seat - rng.choice([1, 1, 1, 1, 2, 0, -1])) % players][rng.randrange(5)] += (
                    ring
                )
        position = Round.start(Deal(dealt.level, tuple(map(tuple, hands)), dealt.cards))
        if len(position.circle) == players and not position.won:
            return position


def loose_rings(position):
    """Each needs a move of its own, and so does the glitter ring."""
    return sum(_loose(position.hands[seat - 1], *_goal(position, seat)) for seat in position.circle)


def fewest_moves(position, most):
    """None if it takes more than `most`. It drops only positions with too many loose rings."""
    layer = [position]
    seen = {(position.hands, position.circle)}
    for made in range(1, most + 1):
        reached = []
        for each in layer:
            spare = most - made - loose_rings(each)
            for move in each.legal_moves():
                if _change_in_loose(each, move) <= spare:
                    after = each.apply(move)
                    if after.won:
                        return made
                    if (key := (after.hands, after.circle)) not in seen:
                        seen.add(key)
                        reached.append(after)
        layer = reached
    return None


def _change_in_loose(position, move):
    hand = position.hands[move.giver - 1]
    stack = hand[move.finger - 1]
    change = _change(hand, move.finger, stack[:-1], *_goal(position, move.giver))
    if isinstance(move, Pass):
        hand = position.hands[move.receiver - 1]
        taller = hand[move.target - 1] + stack[-1]
        change += _change(hand, move.target, taller, *_goal(position, move.receiver))
    return change


def _goal(position, seat):
    return position.deal.card(seat), position.deal.level


@cache
def _change(hand, finger, stack, card, level):
    return _loose(with_stack(hand, finger, stack), card, level) - _loose(hand, card, level)


@cache
def _loose(hand, card, level):
    return len("".join(hand)) - sum(settled_rings(hand, card, level))
