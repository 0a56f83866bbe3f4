"""The ring colours as Chromium draws them for colour-blind eyes. With -s it prints the figures."""

from itertools import combinations
from math import dist

import pytest

from tests.browser.support.rounds import start_round
from tests.support.deals import stack_the_bag

VISIONS = ["none", "protanopia", "deuteranopia", "tritanopia"]
COLOURS = ["red", "yellow", "turquoise", "purple", "black"]
# In OKLab times 100, where 2 is just noticeable.
FAR_ENOUGH = 15

_LAY_SWATCHES = """(colours) => colours.forEach((colour, index) => {
    const band = document.querySelector(`.art-ring-${colour} .art-ring-band`);
    const swatch = document.body.appendChild(document.createElement("div"));
    swatch.style.cssText = `position: fixed; top: 0; left: ${index * 4}px; padding: 2px`;
    swatch.style.background = getComputedStyle(band).fill;
})"""

_READ_SWATCHES = """async (png) => {
    const picture = await createImageBitmap(new Blob([new Uint8Array(png)]));
    const canvas = new OffscreenCanvas(picture.width, picture.height).getContext("2d");
    canvas.drawImage(picture, 0, 0);
    const probe = document.head.style;
    return Array.from({ length: picture.width / 4 }, (_, index) => {
        const [red, green, blue] = canvas.getImageData(index * 4 + 2, 2, 1, 1).data;
        probe.color = `oklab(from rgb(${red} ${green} ${blue}) l a b)`;
        return getComputedStyle(document.head).color.slice(6, -1).split(" ").map(Number);
    });
}"""


def colours_seen(phone):
    strip = phone.page.screenshot(clip={"x": 0, "y": 0, "width": 4 * len(COLOURS), "height": 4})
    return dict(zip(COLOURS, phone.page.evaluate(_READ_SWATCHES, list(strip)), strict=True))


@pytest.mark.long
def test_any_two_ring_colours_are_far_apart_for_every_kind_of_eye(venue, gather, monkeypatch):
    stack_the_bag(monkeypatch, "RK/YT/P/-/R TP/K/RY/P/- Y/T/-/K/-", "KRT/x/P/x/Y")
    phones = ada, *_ = gather("Fringers", "Ada Bo Cy")
    start_round(venue, phones)
    ada.page.evaluate(_LAY_SWATCHES, COLOURS)
    reds = set()
    for vision in VISIONS:
        ada.emulate_vision(vision)
        ada.photograph(f"vision-{vision}")
        seen = colours_seen(ada)
        reds.add(tuple(seen["red"]))
        distance, *pair = min(
            (100 * dist(seen[one], seen[other]), one, other)
            for one, other in combinations(COLOURS, 2)
        )
        print(f"{vision}: {' and '.join(pair)}, {distance:.1f}")
        assert distance >= FAR_ENOUGH, (vision, pair)
    assert len(reds) == len(VISIONS), "the emulation did not reach the screenshots"
