"""What holds at every turn of every ride."""

from random import Random

from hypothesis import given
from hypothesis import strategies as st

from ringtable.carousel import IllegalMoveError, MissedClaim, Move, Ride, Setup


@st.composite
def rides(draw):
    """Every position of a ride played at random, and the moves between them."""
    positions = draw(st.integers(2, 12))
    players = draw(st.lists(st.integers(1, positions), min_size=1, max_size=2, unique=True))
    setup = Setup(
        positions,
        draw(st.integers(1, 200)),
        tuple(players),
        sportsmanship=draw(st.booleans()),
        allow_adjacent=True,
        rotations=draw(st.none() | st.integers(1, 30)),
        missed_claim=draw(st.sampled_from(MissedClaim)),
    )
    rng = Random(draw(st.integers(0, 2**32)))
    history, moves = [Ride.start(setup)], []
    while not history[-1].is_over:
        moves.append(rng.choice(history[-1].legal_moves()))
        history.append(history[-1].apply(moves[-1]))
    return history, moves


def accepts(ride, move):
    try:
        ride.apply(move)
    except IllegalMoveError:
        return False
    return True


@given(rides())
def test_each_take_moves_one_ring_and_the_last_one_wins(game):
    history, moves = game
    for count, ride in enumerate(history):
        takes = moves[:count].count(Move.TAKE)
        assert (sum(ride.rings_held), ride.rings_remaining) == (takes, ride.setup.rings - takes)
        assert (ride.winner is not None) == (ride.rings_remaining == 0)


@given(rides())
def test_the_legal_moves_are_exactly_those_that_apply_accepts(game):
    history, _ = game
    for ride in history:
        assert ride.legal_moves() == [move for move in Move if accepts(ride, move)]


@given(rides())
def test_the_real_players_choices_replay_to_the_same_ride(game):
    history, moves = game
    choices = "".join(
        move
        for ride, move in zip(history, moves, strict=False)
        if move is Move.CLAIM or not ride.takers_turn
    )
    assert Ride.start(history[0].setup).play(choices).after_takers() == history[-1]


@given(rides())
def test_the_winning_position_moves_on_with_each_pass_and_ends_on_the_winner(game):
    history, moves = game
    setup = history[0].setup
    for count, ride in enumerate(history):
        passes = moves[:count].count(Move.PASS)
        assert ride.winning_position == (setup.rings - 1 + passes) % setup.positions + 1
    assert history[-1].winner in (None, history[-1].winning_position)


@given(rides())
def test_a_valid_claim_always_comes_true(game):
    end = game[0][-1]
    valid = [claim.position for claim in end.claims if claim.verdict == "valid"]
    assert valid in ([], [end.winner])
