"""Making a table deal what a test needs."""

from ringtable.fringers import Deal, Level, parse_card, parse_hand


def stack_the_bag(monkeypatch, hands, cards="R/Y/T/P/K", level="easy"):
    dealt = Deal(
        Level(level), tuple(map(parse_hand, hands.split())), tuple(map(parse_card, cards.split()))
    )
    monkeypatch.setattr("ringtable.tables.fringers.driver.deal", lambda *_, **__: dealt)
