from playwright.sync_api import expect


def set_up(host, positions, rings):
    host.set_number("Positions", positions)
    host.set_number("Rings", rings)
    host.choose("Draw cards for positions")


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


def test_two_ride_on_one_phone_and_a_missed_claim_is_worth_half(venue, gather):
    (phone,) = gather("The Ring Game", "Ada")
    phone.tap("Add a player on this phone")
    phone.page.get_by_label("Their name").fill("Bo")
    phone.tap("Add")
    expect(phone.page.get_by_role("dialog")).to_be_hidden()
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
