"""Work it out: what is hidden, what a claim costs, the players' markers, and the offer."""

from random import Random

import pytest

from ringtable.carousel import Ride, Setup, solve
from ringtable.carousel.analysis import GoldCount
from ringtable.carousel.setup import OUR_KITS, STARTER_KITS
from ringtable.carousel.table.advisor import CarouselAdvisor
from ringtable.carousel.table.messages import MAX_RINGS, MethodHint
from ringtable.carousel.table.offer import rings_to_work_out
from ringtable.carousel.table.working import MAX_GUESSES
from ringtable.games import GAMES
from ringtable.tables.events import encode_entry
from ringtable.tables.messages import PublicEvent
from ringtable.tables.table import Table
from tests.support.party import Party


def ride(names="Ada Bo", **options):
    """Ada at 1 and Bo at 3 of 4 positions, unless the options say otherwise."""
    party = Party("carousel", names)
    party.start(**{"positions": 4, "places": [1, 3], "work_it_out": True, **options})
    return party


def play(party, moves):
    for name, kind in map(str.split, moves.split(", ")):
        party.do(name, kind, turn=party.play.turn)
        party.wait(20)


def take_to_the_end(party, claimants=()):
    while not (view := party.play).over:
        position = view.claimant if view.awaiting_claim else view.position
        name = party.room.lineup[view.places.index(position)].name
        claim = "make-claim" if name in claimants else "ride-on"
        play(party, f"{name} {claim if view.awaiting_claim else 'take-ring'}")


def test_nobody_is_told_the_star_whatever_the_marker_option_says():
    party = Party("carousel", "Mum")
    party.do("Mum", "add-guest", name="Bo")
    party.start(places=None, marker=True, work_it_out=True)
    for seat in (1, 2):
        assert party.seen_by("Mum").winning_position is None
        party.do("Mum", "pick-card", seat=seat, card=party.play.draw.cards.index(None) + 1)
    party.wait(20)
    party.do("Mum", "set-marker", shown=True)
    for view in (party.play, party.seen_by("Mum")):
        assert (view.draw, view.winning_position, view.working.start) == (None, None, None)


@pytest.mark.parametrize(
    ("work_it_out", "waits"), [(True, [True] * 4), (False, [False] * 3 + [True])]
)
def test_the_carousel_waits_alike_after_every_move(work_it_out, waits):
    party, seen = ride(rings=14, work_it_out=work_it_out), []
    for name in ("Ada", "Bo") * 2:
        party.do(name, "take-ring", turn=party.play.turn)
        seen.append(party.play.awaiting_claim)
        play(party, f"{name} ride-on")
    assert seen == waits


def test_a_view_after_a_move_is_the_same_whether_or_not_a_claim_is_valid():
    def after_a_take(rings):
        party = ride(rings=rings)
        play(party, "Ada take-ring")
        return party.seen_by("Ada")

    valid, invalid = after_a_take(5), after_a_take(6)
    differing = [f for f in valid.__struct_fields__ if getattr(valid, f) != getattr(invalid, f)]
    assert differing == ["rings_remaining"]


@pytest.mark.parametrize(("work_it_out", "prize"), [(True, 0.5), (False, 1)])
def test_claiming_every_time_costs_half_only_in_work_it_out(work_it_out, prize):
    party = ride(rings=9, work_it_out=work_it_out)
    party.do("Ada", "take-ring", turn=0)
    play(party, "Ada make-claim")
    take_to_the_end(party, claimants=["Ada"])
    assert [claim.verdict for claim in party.play.claims] == ["wrong-count", "valid"]
    assert (party.play.prize, party.play.tally[0].gold) == (prize, prize)


def test_a_rivals_invalid_claim_costs_the_winner_nothing():
    party = ride(rings=9)
    play(party, "Ada take-ring, Ada ride-on, Bo take-ring, Bo make-claim")
    take_to_the_end(party, claimants=["Ada"])
    assert (party.play.winner, party.play.prize) == (1, 1)


def test_an_invalid_claim_and_a_missed_one_still_leave_half():
    party = ride(rings=9)
    play(party, "Ada take-ring, Ada make-claim")
    take_to_the_end(party)
    assert party.play.prize == 0.5


def test_a_marker_is_secret_until_the_ride_is_over():
    party = ride(rings=8)
    party.do("Ada", "place-guess", seat=1, position=4)
    assert not isinstance(party.draft.entries[-1].event, PublicEvent)
    views = party.seen_by("Ada"), party.seen_by("Bo"), party.play
    assert [view.working.markers for view in views] == [(4, None), (None, None), (None, None)]
    assert not any(view.working.guesses for view in views)


def test_the_last_marker_before_each_pass_is_held_against_the_count_of_its_moment():
    party = ride(rings=8)
    party.do("Ada", "place-guess", seat=1, position=2)
    party.do("Ada", "place-guess", seat=1, position=4)
    play(party, "Ada pass-silver, Ada ride-on")
    party.do("Ada", "place-guess", seat=1, position=3)
    take_to_the_end(party)
    working = party.play.working
    assert [(guess.position, guess.count) for guess in working.guesses] == [
        (4, GoldCount(rings=8, first=1, rotations=2, remainder=0, lands=4)),
        (3, GoldCount(rings=7, first=3, rotations=1, remainder=3, lands=1)),
    ]
    assert working.start == working.guesses[0].count

    log = [GAMES.decode_entry(encode_entry(entry)) for entry in party.draft.entries]
    assert Table.from_log(log, GAMES.drivers).play == party.draft.table.play


def test_a_marker_holds_no_taker_up_and_only_the_latest_are_kept():
    party = ride("Ada", rings=MAX_RINGS)
    for _ in range(MAX_GUESSES + 1):
        party.do("Ada", "pass-silver", turn=party.play.turn)
        due = party.draft.table.due
        party.wait(1)
        party.do("Ada", "place-guess", seat=1, position=1)
        assert party.draft.table.due == due
        party.wait(20)
    assert len(party.draft.table.play.working.guesses) == MAX_GUESSES


def test_undo_takes_back_later_markers():
    party = ride("Ada", rings=19)
    party.do("Ada", "place-guess", seat=1, position=3)
    play(party, "Ada pass-silver")
    party.do("Ada", "place-guess", seat=1, position=4)
    party.do("Ada", "undo")
    assert party.seen_by("Ada").working.markers == (3,)


def test_markers_and_requests_that_make_no_sense_are_refused():
    party = ride()
    assert party.send("Ada", "place-guess", seat=2, position=1) == "not-seated"
    assert party.send("Ada", "place-guess", seat=1, position=5) == "malformed"
    assert party.send("Bo", "ask-star", turn=0) == "not-your-turn"
    assert party.send("Ada", "ask-star", turn=1) == "not-your-turn"
    assert ride(hints=False).send("Ada", "ask-star", turn=0) == "no-hints"
    for other in (ride(work_it_out=False), ride(places=None)):
        assert other.send("Ada", "place-guess", seat=1, position=1) == "nothing-to-work-out"


def test_a_hint_gives_the_method_and_the_star_comes_only_on_request():
    party, advisor = ride(rings=19), CarouselAdvisor()
    for _ in range(2):
        assert advisor.hint(party.draft.table.play, (1,)) == MethodHint(0, 19, 4, 1)
    party.do("Ada", "ask-star", turn=0)
    views = party.seen_by("Ada"), party.seen_by("Bo"), party.play
    assert [view.winning_position for view in views] == [3, None, None]
    shown = party.draft.table.play
    advisor.hint(shown, (1,))
    advisor.learn(advisor.step(shown, {}, 0).search())
    assert advisor.hint(shown, (1,)).move in ("take", "pass")

    play(party, "Ada take-ring")
    assert party.seen_by("Ada").winning_position is None
    assert advisor.hint(party.draft.table.play, (1,)) == MethodHint(1, 18, 4, 2)
    take_to_the_end(party)
    assert party.play.working.asked_star == (1,)


def test_after_an_undo_another_star_needs_another_request():
    party = ride("Ada", rings=19)
    play(party, "Ada take-ring")
    party.do("Ada", "ask-star", turn=4)
    party.do("Ada", "undo")
    play(party, "Ada pass-silver")
    assert (party.play.turn, party.seen_by("Ada").winning_position) == (4, None)


def test_no_claim_is_made_for_those_who_work_it_out():
    party = ride(rings=5, missed_claim="automatic")
    party.do("Ada", "take-ring", turn=0)
    assert (party.play.claims, party.play.claimant) == ((), 1)
    assert party.room.options.missed_claim == "half"


def test_two_children_may_choose_the_same_rider():
    party = Party("carousel", "Ada")
    party.do("Ada", "set-options", options={"game": "carousel", "looks": [3, 3]})
    party.do("Ada", "add-guest", name="Bo")
    assert [member.look for member in party.room.members] == [3, 3]


def won_by_bo(**options):
    party = ride(**{"rings": 15, "work_it_out": False, **options})
    assert party.send("Bo", "accept-offer") == "in-play"
    take_to_the_end(party)
    assert party.play.winner == 3
    return party


def test_whoever_wins_with_the_star_starts_a_ride_without_it_though_not_the_host():
    party = won_by_bo(missed_claim="automatic")
    assert party.send("Ada", "accept-offer") == "not-host"
    party.do("Bo", "accept-offer")
    options, view = party.room.options, party.seen_by("Bo")
    assert (options.work_it_out, options.missed_claim, view.places) == (True, "half", (1, 3))
    assert (view.winning_position, view.turn, view.tally[0].gold) == (None, 0, 1)
    assert view.rings_remaining % 4 != 15 % 4

    log = [GAMES.decode_entry(encode_entry(entry)) for entry in party.draft.entries]
    assert Table.from_log(log, GAMES.drivers).room.options == party.draft.table.room.options


def test_a_win_without_the_star_brings_no_offer():
    assert won_by_bo(marker=False).send("Bo", "accept-offer") == "not-host"


def test_the_next_ride_to_work_out_has_another_star_and_the_other_places():
    party = won_by_bo(work_it_out=True)
    party.join("Cy")
    assert party.send("Cy", "accept-offer") == "not-host"
    party.do("Ada", "accept-offer")
    assert party.play.places == (3, 1)
    assert party.play.rings_remaining % 4 != 15 % 4


def test_the_offer_ends_when_the_players_or_the_carousel_change():
    party = won_by_bo()
    party.do("Ada", "set-options", options={"game": "carousel", "positions": 6})
    assert party.send("Bo", "accept-offer") == "not-host"
    party.do("Ada", "set-seated", seated=False)
    assert party.send("Bo", "accept-offer") == "seats-changed"


@pytest.mark.parametrize("players", [(1,), (3,), (1, 3), (4, 2)])
@pytest.mark.parametrize(("positions", "rings"), [*STARTER_KITS, *OUR_KITS, (4, 1), (12, 200)])
def test_the_offered_ride_has_another_star_and_its_winner_can_win(positions, rings, players):
    won = Setup(positions, rings, players)
    offered = Setup(positions, rings_to_work_out(won, players[0], Random(rings)), players)
    assert solve(offered, listed=0).outcome.winner == players[0]
    assert Ride.start(offered).winning_position != Ride.start(won).winning_position
