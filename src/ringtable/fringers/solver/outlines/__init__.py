"""The search over outlines: how many rings each seat passes on, but not when or onto which finger.

Seats are counted from 0 round the circle of those in play, and colours as in `COLOURS`.
"""
