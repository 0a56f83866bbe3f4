"""What a phone plays, how it shakes, and whether it stays awake."""

_LISTEN = """() => {
    const senses = (window.senses = { sounds: [], oscillators: 0, shakes: 0, locks: 0 });
    new PerformanceObserver((marks) => {
        for (const { name } of marks.getEntries()) senses.sounds.push(name.replace("sound:", ""));
    }).observe({ type: "mark" });
    const { start } = OscillatorNode.prototype;
    OscillatorNode.prototype.start = function (at) {
        senses.oscillators++;
        start.call(this, at);
    };
    navigator.vibrate = () => senses.shakes++;
    navigator.wakeLock = {
        async request() {
            senses.locks++;
            return { release: () => senses.locks-- };
        },
    };
}"""


class Senses:
    def __init__(self, phone):
        self._page = phone.page
        self._page.evaluate(_LISTEN)

    def __getitem__(self, sense):
        return self._page.evaluate("(sense) => senses[sense]", sense)

    def hears(self, *sounds):
        """Waits for these, and forgets all that was heard."""
        self._page.wait_for_function(
            "(sounds) => sounds.every((sound) => senses.sounds.includes(sound))", arg=sounds
        )
        return self._page.evaluate("senses.sounds.splice(0)")

    def holds_locks(self, count):
        self._page.wait_for_function("(count) => senses.locks === count", arg=count)
