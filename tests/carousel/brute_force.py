"""Best play by trying every move on the real engine. It shares no code with the solver."""

from ringtable.carousel import Move


def choices(position):
    return [move for move in position.legal_moves() if move is not Move.CLAIM]


def claimed(position):
    return position.apply(Move.CLAIM) if position.claim_is_valid else position


def best_play(position, known):
    """The best move, the winner, and the turns to the end.

    My gold first, then anything but the rival's, then take. `known` serves one set of options.
    """
    position = claimed(position)
    setup, me = position.setup, position.position
    if position.is_over:
        return None, position.winner, 0
    turn = position.turn if setup.rotations else me
    key = setup.positions, setup.players, turn, position.rings_remaining, position.protected
    if key not in known:
        outcomes = [(move, *outcome_of(position, move, known)) for move in choices(position)]
        rival = setup.rival_of(me)
        known[key] = max(
            outcomes, key=lambda outcome: (outcome[1] == me, rival is None or outcome[1] != rival)
        )
    return known[key]


def outcome_of(position, move, known):
    _, winner, turns = best_play(position.apply(move), known)
    return winner, turns + 1


def winning_sequences(position, known, player=1):
    """The player's choices at silver rings that bring them the gold against best play."""
    position = claimed(position)
    if position.is_over:
        return [""] if position.winner == player else []
    if position.position != player or position.rings_remaining == 1:
        return winning_sequences(position.apply(best_play(position, known)[0]), known, player)
    return [
        move + rest
        for move in choices(position)
        for rest in winning_sequences(position.apply(move), known, player)
    ]
