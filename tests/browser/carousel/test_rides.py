import pytest
from playwright.sync_api import expect

SCROLL_VERDICT_TO_THE_BOTTOM = (
    "scrollBy(0, document.querySelector('.fair-ride').getBoundingClientRect().top - 560)"
)


def set_up(host, positions, rings):
    host.set_number("Positions", positions)
    host.set_number("Rings", rings)
    host.choose("Draw cards for positions")


def add_player(phone, name):
    phone.tap("Add a player on this device")
    phone.page.get_by_label("Their name").fill(name)
    phone.tap("Add")
    expect(phone.page.get_by_role("dialog")).to_be_hidden()


def move(venue, phone, button):
    """Tap, and let the Takers have their turns."""
    phone.tap(button)
    phone.sees("takes a ring")
    venue.wait(5)


def test_two_phones_ride_to_a_valid_claim(venue, gather):
    ada, bo = gather("The Ring Game", "Ada Bo")
    set_up(ada, positions=4, rings=8)
    ada.tap("Start")
    ada.sees("Current Winning Position: 4")
    expect(bo.button("Take")).to_be_disabled()
    assert ada.fits_the_screen()
    ada.inspect("ride")
    ada.tap("Pass")
    bo.sees("Current Winning Position: 1")
    venue.wait(5)
    bo.tap("Take")
    move(venue, bo, "Claim")
    ada.sees("Bo claims. Not so: a claim needs exactly 4 rings left, not 6.")
    ada.sees("Current Rotation 2")
    ada.tap("Take")
    ada.sees("Is the gold yours next time round?")
    ada.inspect("claim")
    move(venue, ada, "Claim")
    bo.sees("Ada claims. Right! 4 rings are left for 4 riders.")
    bo.sees("Be a good sport")
    expect(bo.button("Pass")).to_be_disabled()
    move(venue, bo, "Take")
    ada.sees("Rings Remaining 1")
    ada.tap("Take the gold!")
    ada.sees("You win the gold!")
    bo.sees("Ada wins the gold!")
    ada.sees("Rotation 1: Bo claims. Not so")
    ada.inspect("gold")


def test_a_guest_picks_a_rider_wins_with_the_star_and_then_works_it_out(venue, gather):
    ada, bo = gather("The Ring Game", "Ada Bo")
    bo.sees("A player can win in only 4 of the 5 seatings.")
    expect(bo.page.get_by_role("radiogroup")).to_have_count(1)
    bo.choose("Dragon")
    dragon = '[fill="#4bb462"]'
    ada.page.get_by_role("button", name="Bo").locator(dragon).first.wait_for()
    ada.page.evaluate(SCROLL_VERDICT_TO_THE_BOTTOM)
    assert ada.page.evaluate("document.elementFromPoint(300, 600).innerText") == "Start"
    set_up(ada, positions=4, rings=3)
    ada.tap("Start")
    ada.tap("Take")
    move(venue, ada, "Ride on")
    bo.tap("Take the gold!")
    expect(ada.page.locator(".tally li").nth(1).locator(dragon).first).to_be_visible()
    offer = "Now work it out: no star!"
    expect(ada.button(offer)).to_have_count(0)
    bo.tap(offer)

    ada.tap("Marker on 4")
    expect(ada.page.locator(".ride-pennant")).to_have_count(1)
    ada.tap("Hint")
    ada.sees("Whole rotations end at rider 4.")
    ada.inspect("work-it-out")
    assert ada.fits_the_screen()
    expect(ada.page.locator(".ride-marker")).to_have_count(0)
    ada.tap("Show the star")
    expect(ada.page.locator(".ride-marker")).to_have_count(1)
    ada.tap("Take")
    ada.sees("Ready to ride on?")
    move(venue, ada, "Claim")
    bo.sees("A win now counts half.")
    expect(bo.page.locator(".ride-marker, .ride-pennant, .claim-count i")).to_have_count(0)
    while not ada.page.locator(".ride-headline").is_visible():
        venue.wait(3)
        for phone in (ada, bo):
            phone.page.keyboard.press("t")
            phone.page.keyboard.press("n")
    ada.sees("Your marker: 0 of 1 right")
    ada.sees("÷ 4 = 1 remainder")
    ada.inspect("work-it-out-result")
    assert ada.fits_the_screen()


@pytest.mark.long
def test_two_ride_on_one_phone_and_a_missed_claim_is_worth_half(venue, gather):
    (phone,) = gather("The Ring Game", "Ada")
    add_player(phone, "Bo")
    set_up(phone, positions=4, rings=5)
    phone.inspect("ride-lobby")
    phone.tap("Start")
    phone.tap("Take")
    move(venue, phone, "Ride on")
    phone.sees("Bo, be a good sport")
    phone.tap("Take")
    phone.sees("The Taker at 4")
    venue.wait(5)
    phone.tap("Take the gold!")
    phone.sees("counts as half a ring")
    expect(phone.page.get_by_role("list", name="Gold rings")).to_contain_text("Ada½")

    phone.double_tap(phone.button("Swap places and ride"), lambda: phone.sees("Bo, take or pass?"))
    phone.tap("Pass")
    phone.sees("Rider 1 passes. 5 rings left.")


@pytest.mark.still
def test_a_double_tap_on_all_aboard_makes_no_move(gather):
    (phone,) = gather("The Ring Game", "Ada")
    add_player(phone, "Bo")
    phone.set_number("Positions", 2)
    phone.page.get_by_text("Rules and star").tap()
    phone.choose("No Adjacency")
    phone.tap("Start")
    for card in (1, 2):
        phone.tap(f"Card {card}, face down")
    phone.double_tap(phone.button("All aboard!"), lambda: phone.sees("take or pass?"))
    phone.tap("Take")
    phone.sees("Rider 1 takes. 17 rings left.")


@pytest.mark.long
@pytest.mark.still
def test_neighbours_on_one_phone_lose_nothing_to_double_taps_or_wrong_claims(new_phone):
    phone = new_phone("Mum")
    phone.page.goto("/carousel/ringmaster")
    phone.page.get_by_text("Rules and star").tap()
    phone.choose("No Adjacency")
    set_up(phone, positions=2, rings=3)
    phone.tap("Start the ride")
    tv = new_phone("TV", size=(1920, 1080))
    phone.button("Pass").wait_for()
    tv.page.goto(phone.page.url.replace("ringmaster", "screen"))
    spot = phone.button("Pass").bounding_box()
    for rotation in range(1, 6):
        for rider in ("Pirate", "Queen"):
            phone.tap("Pass")
            claim = phone.button(f"Claim {rider}")
            claim.wait_for()
            assert str(rotation) in phone.page.locator(".display-card").first.inner_text()
            claim.tap()
            phone.sees(f"{rider} claims. Not so")
    assert phone.button("Pass").bounding_box() == spot
    phone.page.set_viewport_size({"width": 667, "height": 331})
    expect(phone.button("Undo")).to_be_in_viewport(ratio=1)

    phone.tap("Nobody will give in. End the ride?")
    phone.tap("No, go back")
    phone.tap("Nobody will give in. End the ride?")
    phone.tap("Yes, end it")
    for screen in (phone, tv):
        claims = screen.page.get_by_role("list", name="Claims").get_by_role("listitem")
        expect(claims).to_have_count(10)
        expect(screen.page.get_by_role("list", name="Gold rings")).to_be_in_viewport(ratio=1)
    expect(phone.button("Undo")).to_be_in_viewport(ratio=1)
    phone.inspect("ten-claims")

    phone.page.get_by_role("link", name="New ride").tap()
    phone.set_number("Rings", 20)
    phone.tap("Start the ride")
    phone.double_tap(phone.button("Take"), lambda: phone.sees("Queen, take or pass?"))
    phone.tap("Pass")
    phone.sees("Pirate, take or pass?")
    phone.sees("Rings Remaining 19")


@pytest.mark.still
def test_a_ride_against_pip_in_the_first_seat_is_tried_again_against_pip(venue, gather):
    (ada,) = gather("The Ring Game", "Ada")
    ada.tap("Just watch")
    ada.tap("Add a Wizard")
    ada.page.get_by_role("button", name="Pip").tap()
    ada.tap("Take a seat")
    set_up(ada, positions=4, rings=1)
    ada.tap("Start")
    ada.sees("Rings Remaining 1")
    venue.run_until(lambda table: table.play.is_over)
    ada.page.get_by_role("link", name="Why?").tap()
    ada.page.get_by_role("link", name="Ride it again").tap()
    expect(ada.page.locator(".ride-tag .name")).to_have_text(["Ada", "Pip"])
