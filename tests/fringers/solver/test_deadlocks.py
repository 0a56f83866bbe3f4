"""Splitting an outline at a deadlock never loses a win, however wasteful that win is."""

from collections import Counter
from random import Random

import pytest

from ringtable.fringers import Level, parse_move, solve
from ringtable.fringers.rings import COLOURS
from ringtable.fringers.solver.outlines.deadlock import ways_out
from ringtable.fringers.solver.outlines.outline import Choices
from ringtable.fringers.solver.outlines.trial import Trial
from ringtable.fringers.solver.trees import leaving_trees
from tests.fringers import diagrams
from tests.fringers.solver.oracles import scrambled


def wasteful_win(position, rng):
    """Some random passes, and then the solver's first plan."""
    moves = []
    for _ in range(rng.randrange(5)):
        if not position.won:
            moves.append(rng.choice(position.legal_moves()))
            position = position.apply(moves[-1])
    return [*moves, *solve(position, nodes=0).moves]


def outline_and_values(start, win):
    """The outline of the win's tree, and the value that the win gives each of its choices."""
    choices, neighbours, position = Choices(start), {}, start
    for move in win:
        circle, position = list(position.circle), position.apply(move)
        for seat in move.giver, move.receiver:
            if seat not in position.circle:
                at = circle.index(seat)
                neighbours[seat - 1] = circle[at - 1] - 1, circle[(at + 1) % len(circle)] - 1
                circle.remove(seat)
    (outline,) = (
        choices.outline(tree)
        for tree in leaving_trees(choices.counts)
        if {seat: leaver[:2] for seat, leaver in tree.leavers.items()} == neighbours
    )
    values, given, taken = outline.low[:], Counter(), Counter()
    # A ring is its colour, and either its choice's index or the number of its arrival.
    stacks, indices = {}, iter(range(choices.goes[0], choices.goes[-1]))
    for seat, hand in enumerate(start.hands):
        for finger, worn in enumerate(hand):
            stacks[seat, finger] = [(COLOURS.index(r), next(indices), 0) for r in worn[::-1]][::-1]
    for giver, finger, receiver, target in ([each - 1 for each in move] for move in win):
        colour, index, _ = stacks[giver, finger].pop()
        given[giver, colour] += 1
        taken[receiver, colour] += 1
        stacks[receiver, target].append((colour, None, taken[receiver, colour]))
        if index:
            values[index] = given[giver, colour]
    for (seat, finger), rings in stacks.items():
        for colour, _, arrival in rings:
            at, level = outline.to_take(seat, colour, taken[seat, colour])
            values[at], values[choices.stays[seat] + colour] = level, arrival or 1
        for number, (colours, bases) in enumerate(choices.stacks[seat]):
            if rings and rings[0][0] == colours[0]:
                height = sum(not arrival for _, _, arrival in rings)
                (values[choices.bases[seat] + number],) = (
                    at
                    for at, base in enumerate(bases)
                    if base.height == height and finger in base.fingers
                )
    return outline, values


def splits_along(start, win):
    """How often the win's outline is split. Each time, just one part must cover the win."""
    outline, values = outline_and_values(start, win)
    splits = 0
    while True:
        trial = Trial(outline, exact=False)
        if trial.won and (trial := Trial(outline, exact=True)).won:
            assert outline.passes <= len(win)
            return splits
        (outline,) = (
            part
            for part in outline.split(ways_out(trial, len(win) + 1))
            if all(low <= v <= cap for low, v, cap in zip(part.low, values, part.cap, strict=True))
        )
        splits += 1


@pytest.mark.parametrize("level", Level)
@pytest.mark.parametrize("players", [3, 5, 7])
def test_just_one_part_covers_the_win_after_each_split(players, level):
    rng, splits = Random(players), 0
    for _ in range(30):
        start = scrambled(rng, players, rng.randint(players, 6 * players), level=level)
        splits += splits_along(start, wasteful_win(start, rng))
    assert splits


def test_a_win_that_begins_its_tower_again_on_another_finger_is_kept():
    """Only one random win in thousands needs that raise."""
    start = diagrams.start(
        "TP/T/K/-/YPTK YR/-/-/KRY/- -/RP/-/-/-", "YP/x/T/KR/x x/K/RP/Y/T R/YT/K/x/P", "difficult"
    )
    moves = """1.2>2.2 2.2>3.3 1.5>2.2 1.5>2.3 1.1>2.5 2.1>3.1 2.4>3.1 1.5>2.4 1.5>2.4 1.1>2.4
        2.3>3.1 2.2>3.1 2.5>3.1 1.3>2.4 2.1>3.5 3.5>1.1 3.2>1.1 3.3>1.1 2.4>3.3 3.3>1.1 3.2>1.1"""
    assert splits_along(start, [*map(parse_move, moves.split())])
