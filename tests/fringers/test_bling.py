from tests.fringers.diagrams import play, refusal, start

TABLE = start("R/Y/T/P/-  *R/K/T/P/KY  Y/R/T/P/K  Y/R/T/P/K")


def test_the_wearer_passes_either_way_however_deep_the_glitter_ring_lies():
    assert refusal(TABLE, "2.5>3.2") is None
    assert refusal(TABLE, "2.5>1.1") is None
    assert refusal(TABLE, "2.5>4.2") == "not-neighbour"


def test_the_others_pass_left_only():
    assert refusal(TABLE, "3.1>2.1") == "not-neighbour"


def test_the_power_goes_with_the_ring():
    position = play(TABLE, "2.1>3.1 2.1>1.5")
    assert refusal(position, "1.1>4.1") is None
    assert refusal(position, "2.2>1.1") == "not-neighbour"


def test_passing_right_skips_those_who_have_left():
    position = play(TABLE, "2.2>1.5")
    assert position.receivers(2) == (3, 4)


def test_passing_right_obeys_the_colour_rule():
    assert refusal(TABLE, "2.1>1.1") == "same-colour"


def test_the_glitter_ring_has_no_colour():
    position = start("R*/Y/T/P/K  R/Y/T/P/K  R/Y/T/P/K")
    assert str(play(position, "1.1>2.1 1.1>2.1")) == "-/Y/T/P/K R*R/Y/T/P/K R/Y/T/P/K"


def test_the_glitter_ring_obeys_crossed_out_fingers():
    position = start("R*/Y/T/P/K  R/Y/T/P/K  R/Y/T/P/K", "KRT/x/P/x/Y")
    assert refusal(position, "1.1>2.2") == "crossed-out"


def test_the_wearer_is_never_complete_until_the_ring_is_passed_on():
    position = start("R*/Y/T/P/K  Y/R/T/P/K  Y/R/T/P/K  Y/R/T/P/K")
    assert position.circle == (1, 2, 3, 4)
    assert play(position, "1.1>4.1").circle == (2, 3, 4)


def test_the_round_is_won_by_putting_the_glitter_ring_on_the_timer():
    position = start("R/Y/T/P/K  R/Y/T*/P/K  R/Y/T/P/K")
    assert not position.won
    assert play(position, "2.3>timer").won


def test_only_the_glitter_ring_goes_to_the_timer():
    position = start("R/Y/T/P/K  R/Y/T*/P/K  R/Y/T/P/K")
    assert refusal(position, "2.1>timer") == "not-ready"
    assert refusal(position, "1.3>timer") == "not-ready"


def test_the_timer_waits_for_every_hand_the_wearers_too():
    assert refusal(start("Y/R/T/P/K  R/Y/T*/P/K  R/Y/T/P/K"), "2.3>timer") == "not-ready"
    assert refusal(start("R/Y/T/P/K  Y/R/T*/P/K  R/Y/T/P/K"), "2.3>timer") == "not-ready"


def test_a_buried_glitter_ring_must_be_dug_out():
    position = start("R/Y/T/P/K  R/Y/*T/P/K  R/Y/T/P/K")
    assert refusal(position, "2.3>timer") == "not-ready"
    assert play(position, "2.3>3.1 2.3>3.2 3.1>2.3 3.2>timer").won
