"""The report as one page of HTML that needs no other file."""

from collections.abc import Iterator, Sequence
from importlib.resources import files
from itertools import product

import htpy as h

from ringtable.core.html.document import embed_font, html_document
from ringtable.core.wording import counted
from ringtable.fringers.bots import Skill
from ringtable.fringers.hourglass import MAX_TIME_RINGS
from ringtable.fringers.report.cards import settings_card, setups_card, wins_card
from ringtable.fringers.report.charts import legend
from ringtable.fringers.report.sweep import Sample, Sweep

_TITLE = "How hard is Fringers?"


def page(sweep: Sweep, samples: Sequence[Sample]) -> bytes:
    css = embed_font(
        (files("ringtable.fringers.report") / "report.css").read_text(encoding="utf-8")
    )
    parts = (
        _settings(sweep, samples),
        _wins(sweep, samples),
        _setups(sweep, samples),
        _method(sweep),
    )
    body = _header(sweep), h.main[parts]
    return html_document(_TITLE, css, body, language="en", width="device-width")


def _header(sweep: Sweep) -> h.Element:
    paces = ", ".join(f"{skill} {skill.pace_ms / 1000:g} s" for skill in sweep.skills)
    return h.header[
        h.h1[_TITLE],
        h.p[
            f"{counted(sweep.size, 'deal')} in {counted(sweep.size // sweep.rounds, 'set-up')},"
            " each solved and then played by bots in simulated time. Small print, whiskers and"
            " bands are 95% confidence intervals."
        ],
        h.p(".caution")[
            h.b["Bots are not people. "],
            f"They pass at an assumed pace ({paces} a pass), share one plan, read their cards at"
            " once and never forget the hourglass.",
        ],
    ]


def _settings(sweep: Sweep, samples: Sequence[Sample]) -> Iterator[h.Element]:
    proved = sum(sample.proved for sample in samples)
    gap = sum(sample.par - sample.lower_bound for sample in samples) / len(samples)
    note = (
        f"The shortest win found. Proved for {proved} of {len(samples)}; on average at most"
        f" {gap:.1f} moves too long."
    )
    yield h.h2["Which settings are harder?"]
    yield h.p[
        "Each row is averaged over the other settings. Its step is what it adds to the row above,"
        " and is boxed where the interval leaves out zero."
    ]
    par = settings_card("Par, in moves", note, samples, lambda sample: sample.par)
    yield h.div(".cards")[par, (_time_card(skill, samples) for skill in sweep.skills)]


def _time_card(skill: Skill, samples: Sequence[Sample]) -> h.Element:
    return settings_card(
        f"{skill.title()} bots: time needed, in %",
        "Of the time that the default time-rings give. A round that needs over 100 is lost.",
        samples,
        lambda sample: 100 * sample.share_of_default_time(skill),
        scale=100,
    )


def _wins(sweep: Sweep, samples: Sequence[Sample]) -> Iterator[h.Element]:
    yield h.h2["How many time-rings does a win take?"]
    yield h.p["The share of rounds won, over all the levels and card colours of the sweep."]
    yield legend(sweep.skills)
    groups = (
        [sample for sample in samples if (sample.setup.players, sample.setup.bling) == table]
        for table in product(sweep.players, sweep.bling)
    )
    charted = _time_rings_to_chart(sweep, samples)
    yield h.div(".cards")[(wins_card(sweep, group, charted) for group in groups)]


def _time_rings_to_chart(sweep: Sweep, samples: Sequence[Sample]) -> Sequence[int]:
    """Beyond the most that any round needed, every curve is flat."""
    plays = (play for sample in samples for play in sample.plays.values())
    needed = max(play.time_rings_needed or MAX_TIME_RINGS for play in plays)
    last = max(needed, *sweep.players, sweep.time_rings[0]) + 1
    return [rings for rings in sweep.time_rings if rings <= last]


def _setups(sweep: Sweep, samples: Sequence[Sample]) -> Iterator[h.Element]:
    yield h.h2["Every set-up"]
    each = counted(sweep.rounds, "deal")
    yield h.p[f"Par, and the share of rounds won with the default time-rings: {each} a row."]
    for players in sweep.players:
        yield setups_card(sweep, [sample for sample in samples if sample.setup.players == players])


def _method(sweep: Sweep) -> Iterator[h.Element]:
    yield h.h2["Method"]
    yield h.p[
        f"Each skill plays each deal once, with {MAX_TIME_RINGS} time-rings. Bots never hurry, so"
        " the length of that round tells whether fewer would have done. Win rates have Wilson's"
        " interval, and means have Student's. Where nothing differs, about one step in twenty is"
        " still boxed by chance. The same version of Ringtable makes this report again with:"
    ]
    words = _command(sweep).split()  # A span each, so that no line breaks at a hyphen.
    yield h.p(".card")[h.code[((h.span[word], " ") for word in words)]]


def _command(sweep: Sweep) -> str:
    def listed(values: Sequence[object]) -> str:
        return ",".join(map(str, values))

    def as_range(numbers: Sequence[int]) -> str:
        unbroken = numbers[-1] - numbers[0] == len(numbers) - 1 > 1
        return f"{numbers[0]}-{numbers[-1]}" if unbroken else listed(numbers)

    bling = "" if len(sweep.bling) > 1 else " --bling" if sweep.bling[0] else " --no-bling"
    return (
        f"ringtable fringers report --out report --players {as_range(sweep.players)}"
        f" --level {listed(sweep.levels)} --colour {listed(sweep.colours)}{bling}"
        f" --skill {listed(sweep.skills)} --time-rings {as_range(sweep.time_rings)}"
        f" --rounds {sweep.rounds} --nodes {sweep.nodes} --seed {sweep.seed}"
    )
