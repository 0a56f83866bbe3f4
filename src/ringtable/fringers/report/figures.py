"""The cards of the page: each a chart with its numbers."""

from collections.abc import Iterable, Sequence

from ringtable.core.html.markup import Content, Markup, tag
from ringtable.core.wording import counted
from ringtable.fringers.bots import Skill
from ringtable.fringers.report.charts import bar, win_curves
from ringtable.fringers.report.comparisons import SETTINGS, Comparison, Measure, compare
from ringtable.fringers.report.estimates import Estimate, mean, share
from ringtable.fringers.report.sweep import Sample, Sweep, by_setup


def settings_card(
    title: str, note: str, samples: Sequence[Sample], measure: Measure, scale: float = 1
) -> Markup:
    """A full bar stands for `scale`, or for more where the numbers need it."""
    settings = {setting: list(compare(samples, setting, measure)) for setting in SETTINGS}
    means = [row.mean for rows in settings.values() for row in rows]
    full = max(scale, *(each.interval[1] if each.interval else each.value for each in means))
    bodies = (
        tag(
            "tbody",
            tag("tr.setting", tag("th", setting, _each(rows), colspan=3, scope="rowgroup")),
            (_comparison_row(row, full) for row in rows),
        )
        for setting, rows in settings.items()
    )
    table = tag("table.settings", _head(("Setting", "Mean", "Step")), bodies)
    return tag("section.card", tag("h3", title), tag("p.note", note), table)


def wins_card(sweep: Sweep, samples: Sequence[Sample], time_rings: Sequence[int]) -> Markup:
    """For samples that share their players and Bling-Bling, and so their default."""
    setup = samples[0].setup
    default = setup.default_time_rings
    title = f"{setup.players} players{', Bling-Bling' if setup.bling else ''}"
    rates = {skill: [_wins(samples, skill, n) for n in time_rings] for skill in sweep.skills}
    at_default = (
        tag("div", tag("dt", skill.title()), tag("dd", _percent(_wins(samples, skill, default))))
        for skill in sweep.skills
    )
    rows = (
        _row(rings, (_percent(_wins(samples, skill, rings)) for skill in sweep.skills))
        for rings in sweep.time_rings
    )
    table = tag("table", _head(("Time-rings", *map(str.title, sweep.skills))), tag("tbody", rows))
    label = f"{title}: win rate by time-rings. The numbers follow."
    return tag(
        "section.card",
        tag("h3", title, tag("span.note", f" {counted(len(samples), 'round')} a skill")),
        win_curves(label, time_rings, default, rates),
        tag("p.note", f"Won with the default of {default}:"),
        tag("dl", at_default),
        tag("details", tag("summary", "All numbers"), table),
    )


def setups_card(sweep: Sweep, samples: Sequence[Sample]) -> Markup:
    """For samples that share their players."""
    title = f"{samples[0].setup.players} players"
    rows = (
        _row(
            f"{setup.level.title()}, {setup.colour}{', Bling-Bling' if setup.bling else ''}",
            (
                _written(mean([sample.par for sample in group]), "{:.1f}"),
                *(_percent(_wins(group, each, setup.default_time_rings)) for each in sweep.skills),
            ),
        )
        for setup, group in by_setup(samples).items()
    )
    table = tag(
        "table", _head(("Set-up", "Par", *map(str.title, sweep.skills))), tag("tbody", rows)
    )
    scrolling = tag("div.wide", table, role="group", aria_label=title, tabindex=0)
    return tag("details.card", tag("summary", title), scrolling)


def _wins(samples: Sequence[Sample], skill: Skill, time_rings: int) -> Estimate:
    return share([sample.plays[skill].wins_with(time_rings) for sample in samples])


def _each(rows: Sequence[Comparison]) -> Markup:
    return tag("span.note", f" {counted(rows[0].mean.size, 'deal')} a row")


def _comparison_row(row: Comparison, full: float) -> Markup:
    step = None
    if row.step:
        step = tag(
            "span.clear" if row.step.differs_from_zero else "span", _written(row.step, "{:+.1f}")
        )
    return _row(
        row.choice, (tag("div.mean", bar(row.mean, full), _written(row.mean, "{:.1f}")), step)
    )


def _head(titles: Iterable[str]) -> Markup:
    return tag("thead", tag("tr", (tag("th", title, scope="col") for title in titles)))


def _row(title: Content, cells: Iterable[Content]) -> Markup:
    return tag("tr", tag("th", title, scope="row"), (tag("td", cell) for cell in cells))


def _percent(estimate: Estimate) -> Markup:
    return _written(estimate, "{:.0%}")


def _written(estimate: Estimate, form: str) -> Markup:
    def shown(value: float) -> str:
        return form.format(value).replace("-", "\N{MINUS SIGN}")

    span = " to ".join(map(shown, estimate.interval)) if estimate.interval else "no interval"
    return tag("span.estimate", shown(estimate.value), " ", tag("small", span))
