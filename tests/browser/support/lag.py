"""A slow line for one phone, and a record of everything that the phone draws."""

from playwright.sync_api import expect

_SLOW_SOCKET = """(delay) => {
    const lane = () => ({
        held: null,
        carry(deliver) { this.held ? this.held.push(deliver) : setTimeout(deliver, delay); },
        release() {
            const held = this.held;
            this.held = null;
            for (const deliver of held) this.carry(deliver);
        },
    });
    const lanes = (window.lanes = { up: lane(), down: lane() });
    const isPulse = (data) => /^."type":"p[io]ng"/.test(data);
    window.WebSocket = class extends WebSocket {
        send(data) {
            isPulse(data) ? super.send(data) : lanes.up.carry(() => super.send(data));
        }
        set onmessage(listener) {
            super.onmessage = listener && ((event) =>
                isPulse(event.data) ? listener(event) : lanes.down.carry(() => listener(event)));
        }
    };
}"""

_HANDS = """() => {
    const stacks = (hand) => [1, 2, 3, 4, 5].map((finger) =>
        [...hand.querySelectorAll(`[data-finger="${finger}"][data-ring]:not([visibility])`)]
            .map((ring) => ring.dataset.ring).join("") || "-").join("/");
    const air = [...document.querySelectorAll(".ring-in-air")].map((ring) => ring.dataset.flying);
    const hands = [...document.querySelectorAll(".hand")].map(stacks);
    return [...hands.slice(0, 2).reverse(), air.sort().join("")].join(" ").trim();
}"""
_SECONDS = """() => Number(document.querySelector(".timer-seconds").textContent)"""


class SlowLine:
    """Delays each message both ways, and can hold a lane up. Pings pass, so the line stays open."""

    def __init__(self, phone, delay_ms=150):
        self._page = phone.page
        self._page.add_init_script(f"({_SLOW_SOCKET})({delay_ms})")
        self._page.reload()
        expect(self._page.locator(".lobby")).to_be_visible()

    def hold(self, lane):
        self._page.evaluate("(lane) => { lanes[lane].held = [] }", lane)

    def release(self, lane):
        self._page.evaluate("(lane) => lanes[lane].release()", lane)


class Film:
    """Each different picture that a phone has drawn since the film began."""

    def __init__(self, phone, picture):
        self._page = phone.page
        self._page.evaluate(
            f"""() => {{
                const picture = {picture};
                window.film = [picture()];
                new MutationObserver(() => film.at(-1) === picture() || film.push(picture()))
                    .observe(document.body,
                        {{ subtree: true, childList: true, attributes: true, characterData: true }}
                    );
            }}"""
        )

    @classmethod
    def of_hands(cls, phone):
        """A picture is my hand, my left neighbour's, and the rings in the air."""
        return cls(phone, _HANDS)

    @classmethod
    def of_seconds(cls, phone):
        return cls(phone, _SECONDS)

    @property
    def pictures(self):
        return self._page.evaluate("film")

    def until(self, last):
        """The pictures, once this one is on the screen."""
        self._page.wait_for_function("(last) => film.at(-1) === last", arg=last)
        return self.pictures

    def until_seen(self, picture):
        self._page.wait_for_function("(picture) => film.includes(picture)", arg=picture)
