"""Makes a short puzzle by playing backwards from a win."""

from random import Random

from ringtable.fringers import Deal, deal
from ringtable.fringers.rings import GLITTER
from ringtable.fringers.round import LAST_TO_STAY
from scripts.puzzle_path.stages import Stage


def scrambled(stage: Stage, players: int, passes: int, rng: Random) -> Deal:
    """The passes need not be legal, so the puzzle's par may be any number."""
    dealt = deal(players, stage.level, stage.colour, rng=rng)
    hands = [list(rng.choice(goals)) for goals in dealt.goals]
    circle = rng.sample(range(players), LAST_TO_STAY)
    returns = {seat: rng.randrange(1, passes) for seat in range(players) if seat not in circle}
    if stage.bling:
        hands[circle[0]][rng.randrange(len(hands[0]))] += GLITTER
    for taken_back in range(passes):
        back = [seat for seat, when in returns.items() if when == taken_back]
        circle = sorted(circle + back)
        _take_back(hands, circle, rng.choice(back or circle), rng)
    # The fullest hand comes first, where a child starts to look.
    first = max(range(players), key=lambda seat: len("".join(hands[seat])))
    cards = dealt.cards[first:] + dealt.cards[:first]
    return Deal(dealt.level, tuple(map(tuple, hands[first:] + hands[:first])), cards)


def _take_back(hands: list[list[str]], circle: list[int], receiver: int, rng: Random) -> None:
    fingers = range(len(hands[receiver]))
    left = circle[(circle.index(receiver) + 1) % len(circle)]
    right = circle[circle.index(receiver) - 1]
    if worn := [finger for finger in fingers if hands[receiver][finger]]:
        target = rng.choice(worn)
        hands[receiver][target], ring = hands[receiver][target][:-1], hands[receiver][target][-1]
        giver = left if GLITTER in "".join([ring, *hands[left]]) else right
        hands[giver][rng.choice(fingers)] += ring
