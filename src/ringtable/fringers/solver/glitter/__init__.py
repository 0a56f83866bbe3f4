"""Bling-Bling with more than three in play: where the glitter ring should go, and a lower bound.

Seats are counted from 0 round the circle of those in play. A set of them is an integer's bits.
"""
