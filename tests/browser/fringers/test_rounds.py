import pytest
from playwright.sync_api import expect

from ringtable.fringers import parse_move, solve
from tests.browser.support.rounds import finger, hourglass, play, rings_on, shows_moves, start_round
from tests.support.deals import stack_the_bag


def test_three_phones_join_and_win_by_touch_and_a_rematch_is_one_tap(venue, gather):
    phones = ada, bo, _ = gather("Fringers", "Ada Bo Cy")
    ada.inspect("lobby")
    start_round(venue, phones)
    assert ada.fits_the_screen()
    ada.inspect("round")
    play(phones, solve(venue.stored_table().play.position, nodes=2000).moves)
    for phone in phones:
        phone.sees("You did it!")
    ada.inspect("won")
    start_round(venue, phones, "Play again")
    expect(bo.page.get_by_role("dialog")).to_be_hidden()


@pytest.mark.long
@pytest.mark.still
def test_five_play_and_neighbours_change_as_players_leave(venue, gather):
    phones = gather("Fringers", "Ada Bo Cy Di Ed")
    phones[0].choose("Medium")
    phones[0].choose("Red")
    start_round(venue, phones)
    position = venue.stored_table().play.position
    departures = 0
    for made, move in enumerate(solve(position, nodes=2000).moves):
        play(phones, [move], made)
        before, position = position, position.apply(move)
        for gone in set(before.circle) - set(position.circle):
            departures += 1
            phones[gone - 1].sees("Done! Tap a hand")
            phones[gone - 1].photograph("done")
            for seat in position.circle:
                name = f"{phones[position.left_of(seat) - 1].name}'s hand"
                expect(phones[seat - 1].page.get_by_role("group", name=name)).to_be_visible()
    assert departures == 2
    for phone in phones:
        phone.sees("You did it!")


@pytest.mark.still
def test_on_a_slow_line_home_opens_one_table_and_none_for_a_sheet_that_was_closed(new_phone):
    ada, held = new_phone("Ada"), []
    ada.page.route("**/api/tables", lambda route: held.append(route))
    ada.page.goto("/")
    ada.button("With friends").last.tap()
    ada.page.get_by_label("Your name").fill("Ada")
    ada.tap("Open the table")
    ada.tap("Close")
    fringers, ring_game = ada.button("Play now").all()
    for button in fringers, fringers, ring_game:
        button.tap()
    expect(fringers).to_have_attribute("aria-busy", "true")
    for_the_sheet, for_playing = held
    with ada.page.expect_request_finished():
        for_the_sheet.continue_()
    for_playing.continue_()
    ada.sees("Get ready")


def test_a_round_is_lost_to_the_sand_that_a_watcher_is_not_asked_to_turn(venue, gather, new_phone):
    phones = gather("Fringers", "Ada Bo Cy")
    start_round(venue, phones)
    venue.wait(16)
    di = new_phone("Di")
    di.page.goto(phones[0].page.url)
    di.page.get_by_label("Your name").fill("Di")
    di.tap("Join")
    expect(hourglass(phones[0])).to_contain_text("Turn")
    expect(hourglass(di)).to_be_visible()
    expect(hourglass(di)).not_to_contain_text("Turn")
    venue.wait(14)
    for phone in phones:
        phone.sees("The sand ran out")
    phones[1].inspect("lost")


@pytest.mark.long
def test_the_glitter_ring_opens_the_way_back_and_ends_on_the_hourglass(venue, gather, monkeypatch):
    stack_the_bag(monkeypatch, "R/Y/T/P/K R*/Y/T/P/KK R/Y/T/P/-")
    phones = ada, bo, _ = gather("Fringers", "Ada Bo Cy")
    start_round(venue, phones)
    expect(finger(bo, 1, 1)).to_be_visible()
    expect(finger(ada, 3, 1)).to_be_hidden()
    assert bo.fits_the_screen()
    bo.inspect("bling")
    play(phones, map(parse_move, ["2.1>1.3", "2.5>3.5"]))
    expect(finger(ada, 3, 1)).to_be_visible()
    ada.sees("Put the glitter ring on the hourglass")
    # A passing notice takes nothing away from it.
    hourglass(ada).tap()
    ada.sees("Turning now loses time")
    ada.sees("Put the glitter ring on the hourglass")
    expect(bo.page.get_by_text("Put the glitter ring")).to_be_hidden()
    play(phones, [parse_move("1.3>timer")], made=2)
    bo.sees("You did it!")


@pytest.mark.long
def test_an_ending_that_did_not_come_reloads_the_page_only_after_the_round(
    venue, gather, monkeypatch
):
    stack_the_bag(monkeypatch, "RR/Y/T/P/K -/Y/T/P/KK R/Y/T/P/-")
    phones = ada, _, _ = gather("Fringers", "Ada Bo Cy")
    loads = []
    ada.page.on("load", lambda page: loads.append(page))
    ada.page.route(
        "**/assets/Ending-*.js", lambda route: route.continue_() if loads else route.abort()
    )
    start_round(venue, phones)
    play(phones, [parse_move("1.1>2.1")])
    assert loads == []
    with ada.page.expect_event("load"):
        play(phones, [parse_move("2.5>3.5")], made=1)
    ada.sees("You did it!")


@pytest.mark.long
def test_a_reload_returns_to_the_seat_and_a_restart_needs_no_reload(venue, gather, monkeypatch):
    stack_the_bag(monkeypatch, "RR/Y/T/P/K -/Y/T/P/KK R/Y/T/P/-")
    phones = ada, bo, _ = gather("Fringers", "Ada Bo Cy")
    start_round(venue, phones)
    play(phones, [parse_move("1.1>2.1")])
    bo.page.reload()
    shows_moves(bo, 1)
    assert rings_on(bo, "Your hand") == "R/Y/T/P/KK"
    venue.close()
    ada.sees("Connection lost")
    venue.open()
    ada.tap("Go on")
    expect(hourglass(bo)).to_be_visible()
    expect(bo.page.get_by_role("dialog")).to_be_hidden()
    play(phones, [parse_move("2.5>3.5")], made=1)
    ada.sees("You did it!")
