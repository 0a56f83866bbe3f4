"""Making a table deal what a test needs."""

from ringtable.fringers import Deal, Level, parse_card, parse_hand
from ringtable.fringers.table import driver


def stack_the_bag(monkeypatch, hands, cards="R/Y/T/P/K", level="easy"):
    dealt = Deal(
        Level(level), tuple(map(parse_hand, hands.split())), tuple(map(parse_card, cards.split()))
    )
    monkeypatch.setattr("ringtable.fringers.table.driver.deal", lambda *_, **__: dealt)


def deal_one_pass_short(monkeypatch):
    """The table draws its own cards, and gets hands that one pass from seat 1 puts right."""
    real_deal = driver._deal

    def deal(options, *more):
        dealt = real_deal(options, *more)
        if options.deal:
            return dealt
        hands = [list(dealt.card(seat).stacks) for seat in range(1, dealt.players + 1)]
        finger = next(index for index, stack in enumerate(hands[1]) if stack)
        hands[0][finger] += hands[1][finger][-1]
        hands[1][finger] = hands[1][finger][:-1]
        return Deal(dealt.level, tuple(map(tuple, hands)), dealt.cards)

    monkeypatch.setattr(driver, "_deal", deal)
