"""Rides written as their set-up and the Real Players' choices: T take, P pass, C claim."""

from ringtable.carousel import Ride, Setup


def ride(positions, rings, players, choices="", **options):
    return Ride.start(Setup(positions, rings, players, **options)).play(choices)
