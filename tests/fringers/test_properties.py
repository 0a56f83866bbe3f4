"""What holds in every position: of fresh deals, and of endgames, where players leave and win."""

import json
from collections import Counter
from itertools import product
from random import Random

from hypothesis import given
from hypothesis import strategies as st

from ringtable.fringers import (
    CardColour,
    Deal,
    IllegalMoveError,
    Level,
    Pass,
    Round,
    ToTimer,
    deal,
    read_games,
    to_document,
)
from ringtable.fringers.cards import goal_hands


def nearly_won(fresh, rng):
    """The same cards with every hand right, but for a few rings that are one pass short."""
    seats = range(1, fresh.players + 1)
    hands = [list(rng.choice(goal_hands(fresh.card(seat), fresh.level))) for seat in seats]
    for _ in range(rng.randrange(2 * fresh.players)):
        seat, finger = rng.randrange(fresh.players), rng.randrange(5)
        hands[seat - 1][rng.randrange(5)] += hands[seat][finger][-1:]
        hands[seat][finger] = hands[seat][finger][:-1]
    rng.choice(hands)[rng.randrange(5)] += "*" * fresh.bling
    return Deal(fresh.level, tuple(map(tuple, hands)), fresh.cards)


def progress(position):
    stacks = [stack for hand in position.hands for stack in hand]
    settled = sum(sum(position.settled(seat)) for seat in range(1, position.deal.players + 1))
    return position.won, -len(position.circle), 2 * settled - sum(map(len, stacks))


@st.composite
def games(draw):
    """Every position of a game, and the moves between them."""
    rng = Random(draw(st.integers(0, 2**32)))
    dealt = deal(
        draw(st.integers(3, 10)),
        draw(st.sampled_from(Level)),
        draw(st.sampled_from(CardColour)),
        bling=draw(st.booleans()),
        rng=rng,
    )
    endgame = draw(st.booleans())
    positions, moves = [Round.start(nearly_won(dealt, rng) if endgame else dealt)], []
    while len(moves) < (6 if endgame else 40) and (legal := positions[-1].legal_moves()):
        rng.shuffle(legal)
        best = max(legal if endgame else legal[:1], key=lambda m: progress(positions[-1].apply(m)))
        moves.append(best)
        positions.append(positions[-1].apply(best))
    return positions, moves


def rings_of(position):
    return Counter(ring for hand in position.hands for stack in hand for ring in stack)


def accepts(position, move):
    try:
        position.apply(move)
    except IllegalMoveError:
        return False
    return True


@given(games())
def test_rings_are_conserved(game):
    positions, _ = game
    for position in positions:
        on_timer = Counter("*" if position.won and position.deal.bling else "")
        assert rings_of(position) + on_timer == rings_of(positions[0])


@given(games())
def test_the_legal_moves_are_exactly_those_that_apply_accepts(game):
    positions, _ = game
    places = list(product(range(1, positions[0].deal.players + 1), range(1, 6)))
    every_move = [Pass(*source, *target) for source, target in product(places, places)]
    every_move += [ToTimer(*source) for source in places]
    for position in positions[-2:]:
        accepted = [move for move in every_move if accepts(position, move)]
        assert Counter(position.legal_moves()) == Counter(accepted)
        assert set(position.legal_moves(2)) == {move for move in accepted if move.giver == 2}


@given(games())
def test_a_game_written_down_replays_to_the_same_position(game):
    positions, moves = game
    [read] = read_games(json.dumps(to_document(positions[0].deal, moves)))
    assert Round.start(read.deal).play(read.moves) == positions[-1]


@given(games())
def test_exactly_the_complete_hands_leave_until_three_remain(game):
    positions, _ = game
    for position in positions:
        seats = set(range(1, position.deal.players + 1))
        complete = set(filter(position.is_complete, seats))
        assert seats - set(position.circle) <= complete
        assert len(position.circle) >= 3
        assert len(position.circle) == 3 or complete.isdisjoint(position.circle)
        assert position.won == (complete == seats)
