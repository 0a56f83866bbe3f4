"""Finds text that does not fit. `run` calls a JavaScript function in the page of any engine."""

from pathlib import Path

from ringtable.carousel.printables.translator import Language

CUT_TEXT = Path(__file__).with_suffix(".js").read_text("utf-8")

# As another tab's choice would. Afterwards the settings are as they were.
_SWITCH = """async (language) => {
    const key = "ringtable.settings";
    const saved = localStorage.getItem(key);
    localStorage.setItem(key, JSON.stringify({ version: 1, ...JSON.parse(saved), language }));
    dispatchEvent(new StorageEvent("storage", { key }));
    while (document.documentElement.lang !== language) {
        await new Promise((later) => setTimeout(later));
    }
    await new Promise((drawn) => requestAnimationFrame(() => setTimeout(drawn)));
    if (saved) localStorage.setItem(key, saved);
    else localStorage.removeItem(key);
}"""


def in_each_language(run):
    """Switches the screen that is shown to each language in turn, and ends with its own."""
    own = run("() => document.documentElement.lang")
    for language in sorted(map(str, Language), key=lambda each: each == own):
        run(_SWITCH, language)
        yield language


def cut_text(phone):
    run = phone.page.evaluate
    return [f"{language}, {each}" for language in in_each_language(run) for each in run(CUT_TEXT)]
