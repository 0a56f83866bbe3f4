from tests.fringers.diagrams import play, refusal, start

FIVE = start("R/Y/T/P/KR  R/Y/T/P/-  RK/Y/T/P/K  R/Y/T/P/KY  -/-/T/P/K")


def test_a_giver_who_matches_the_card_leaves_at_once():
    assert play(FIVE, "1.5>2.2").circle == (2, 3, 4, 5)


def test_a_receiver_who_matches_the_card_leaves_at_once():
    position = start("R/Y/T/PK/KR  R/Y/T/P/-  -/-/T/P/K  R/Y/T/P/KY")
    assert play(position, "1.4>2.5").circle == (1, 3, 4)


def test_whoever_has_left_is_skipped_and_passes_no_more():
    position = play(FIVE, "1.5>2.2")
    assert refusal(position, "5.3>2.5") is None
    assert refusal(position, "5.3>1.1") == "not-neighbour"
    assert refusal(position, "1.1>2.5") == "finished"
    assert (position.left_of(5), position.right_of(2)) == (2, 5)


def test_one_pass_can_send_both_players_home():
    position = start("R/Y/T/P/KR  -/Y/T/P/K  Y/R/T/P/K  Y/R/T/P/K  Y/R/T/P/K")
    assert play(position, "1.5>2.1").circle == (3, 4, 5)


def test_with_room_for_one_to_leave_it_is_the_giver():
    position = start("-/Y/T/P/K  Y/R/T/P/K  Y/R/T/P/K  R/Y/T/P/KR")
    after = play(position, "4.5>1.1")
    assert after.circle == (1, 2, 3)
    assert after.is_complete(1)


def test_hands_complete_at_the_deal_leave_in_seat_order_down_to_three():
    position = start("Y/R/T/P/K  R/Y/T/P/K  R/Y/T/P/K  Y/R/T/P/K  R/Y/T/P/K")
    assert position.circle == (1, 4, 5)


def test_the_last_three_stay_and_may_break_up_a_complete_hand():
    position = start("R/Y/T/P/K  Y/R/T/P/K  Y/R/T/P/K")
    assert position.circle == (1, 2, 3)
    assert position.is_complete(1)
    assert not play(position, "1.1>2.1").is_complete(1)
    assert not play(position, "3.1>1.1").is_complete(1)


def test_the_round_is_won_the_moment_the_last_three_match():
    position = start("R/Y/T/P/KR  -/Y/T/P/K  R/Y/T/P/K")
    assert not position.won
    assert play(position, "1.5>2.1").won


def test_nothing_moves_after_the_win():
    position = play(start("R/Y/T/P/K  R/Y/T/P/KR  -/Y/T/P/K  R/Y/T/P/K"), "2.5>3.1")
    assert refusal(position, "2.1>3.2") == "round-over"
    assert refusal(position, "1.1>2.2") == "round-over"
    assert position.legal_moves() == []


def test_a_deal_can_be_won_as_it_lies():
    assert start("R/Y/T/P/K " * 4).won
