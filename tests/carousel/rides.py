"""Rides written as their set-up and the Real Players' choices: T take, P pass, C claim."""

from ringtable.carousel import MissedClaim, Ride, Setup


def ride(positions, rings, players, choices="", **options):
    return Ride.start(Setup(positions, rings, players, **options)).play(choices)


def random_rides(rng, count):
    """Every position of rides with random options and moves, claims among them. None is endless."""
    for _ in range(count):
        positions = rng.randint(2, 6)
        players = tuple(rng.sample(range(1, positions + 1), rng.choice((1, 2, 2))))
        limited = len(players) == positions or rng.random() < 0.5
        setup = Setup(
            positions,
            rng.randint(1, 3 * positions + 2),
            players,
            sportsmanship=rng.random() < 0.8,
            allow_adjacent=True,
            rotations=rng.randint(1, 6) if limited else None,
            missed_claim=rng.choice(list(MissedClaim)),
        )
        history = [Ride.start(setup)]
        while not history[-1].is_over:
            history.append(history[-1].apply(rng.choice(history[-1].legal_moves())))
        yield history


def real_turns(rng, count):
    """The positions of `random_rides` at which a Real Player is at the dispenser."""
    for history in random_rides(rng, count):
        yield from (position for position in history[:-1] if not position.takers_turn)
