"""Puts together what a client is told about a round at a table."""

from typing import TYPE_CHECKING

from msgspec.structs import replace

from ringtable.fringers.rings import COLOURS
from ringtable.fringers.table import difficulty, messages, views
from ringtable.fringers.table.awards import awards_for
from ringtable.fringers.table.options import WrittenDeal
from ringtable.fringers.table.outages import outage_ms
from ringtable.fringers.table.records import kind_of

if TYPE_CHECKING:
    from ringtable.fringers.table.play import FringersPlay


def view_of(play: "FringersPlay", now: int, seats: tuple[int, ...]) -> views.FringersView:
    ended_at, position, phase = play.ended_at, play.position, play.phase
    now = now if ended_at is None else ended_at
    standing = play.standing
    view = views.FringersView(
        phase=phase,
        reveal_in_ms=play.countdown_left(now),
        level=position.deal.level,
        bling=position.deal.bling,
        hands=_hands(play, seats),
        hourglass=views.HourglassView.of(
            play.hourglass, play.time_rings, play.sand_ms, outage_ms(play.outages, now), now
        ),
        moves=len(play.moves),
        elapsed_ms=play.elapsed(now),
        timer_move=position.timer_move() if phase == "running" else None,
        calls=tuple([views.CallView.of(call, position) for call in play.calls]),
        series=views.SeriesView.of(standing) if standing else None,
        par=None,
        offer=None,
        deal=None,
        pointers=play.pointers,
    )
    return view if ended_at is None else _with_result(view, play, now)


def _with_result(view: views.FringersView, play: "FringersPlay", now: int) -> views.FringersView:
    offer = None
    if play.position.won:
        offer = difficulty.offer_after_win(
            play.options, play.hourglass, play.time_rings, view.elapsed_ms, now
        )
    return replace(
        view,
        par=_par_view(play, play.par) if play.par else None,
        offer=offer,
        deal=WrittenDeal.of(play.position.deal),
        ending=_ending(play, now),
    )


def _hands(play: "FringersPlay", viewer: tuple[int, ...]) -> tuple[views.HandView, ...]:
    if play.revealed_at is None:
        return views.face_down_hands(play.position)
    has_finished = viewer and set(viewer).isdisjoint(play.position.circle)
    if has_finished or not play.has_secrets:
        return play.face_up
    hands = enumerate(play.face_up, 1)
    return tuple([hand if seat in viewer else views.hidden(hand) for seat, hand in hands])


def _ending(play: "FringersPlay", now: int) -> views.EndingView:
    deal, won, earlier = play.position.deal, play.position.won, play.evening.records
    records = earlier.after(deal, play.elapsed(now), won=won)
    return views.EndingView(
        spare_ms=play.hourglass.time_left(now) if won and play.hourglass else None,
        rings_missing=deal.players * len(COLOURS) - play.rings_settled,
        rounds=records.rounds,
        wins=records.wins,
        in_a_row=records.in_a_row,
        most_in_a_row=records.most_in_a_row,
        time_to_beat_ms=earlier.fastest_ms.get(kind_of(deal)),
        awards=awards_for(play.deeds, play.moves, records.rounds),
    )


def _par_view(play: "FringersPlay", par: messages.ParFound) -> views.ParView:
    """Par is the solver's result, or the team's if that is shorter."""
    best = min(par.moves, len(play.moves)) if play.position.won else par.moves
    return views.ParView(best, proved=best == par.lower_bound, beaten=best < par.moves)
