"""Rounds written as they are drawn: hands, cards and moves in the notation, apart by spaces."""

from ringtable.fringers import Deal, Level, Round, parse_card, parse_hand, parse_move

GREEN = "R/Y/T/P/K"


def dealt(hands, cards=GREEN, level="easy"):
    return Deal(
        Level(level), tuple(map(parse_hand, hands.split())), tuple(map(parse_card, cards.split()))
    )


def start(hands, cards=GREEN, level="easy"):
    return Round.start(dealt(hands, cards, level))


def play(position, moves):
    return position.play(map(parse_move, moves.split()))


def refusal(position, move):
    return position.why_illegal(parse_move(move))
