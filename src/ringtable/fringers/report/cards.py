"""The boxes on the report's page, each with a chart or a table."""

from collections.abc import Iterable, Sequence

import htpy as h

from ringtable.core.wording import counted
from ringtable.fringers.bots import Skill
from ringtable.fringers.report.charts import bar, win_curves
from ringtable.fringers.report.comparisons import SETTINGS, Comparison, Measure, compare
from ringtable.fringers.report.estimates import Estimate, mean, share
from ringtable.fringers.report.sweep import Sample, Sweep, by_setup


def settings_card(
    title: str, note: str, samples: Sequence[Sample], measure: Measure, scale: float = 1
) -> h.Element:
    """A full bar stands for `scale`, or for more where the numbers need it."""
    settings = {setting: list(compare(samples, setting, measure)) for setting in SETTINGS}
    means = [row.mean for rows in settings.values() for row in rows]
    full = max(scale, *(each.interval[1] if each.interval else each.value for each in means))
    bodies = (
        h.tbody[_setting_row(setting, rows), (_comparison_row(row, full) for row in rows)]
        for setting, rows in settings.items()
    )
    table = h.table(".settings")[_head("Setting", "Mean", "Step"), bodies]
    return h.section(".card")[h.h3[title], h.p(".note")[note], table]


def wins_card(sweep: Sweep, samples: Sequence[Sample], time_rings: Sequence[int]) -> h.Element:
    """The samples have the same players and Bling-Bling, so the same default time-rings."""
    setup = samples[0].setup
    default = setup.default_time_rings
    title = f"{setup.players} players{', Bling-Bling' if setup.bling else ''}"
    rates = {skill: [_win_rate(samples, skill, n) for n in time_rings] for skill in sweep.skills}
    at_default = (
        h.div[h.dt[skill.title()], h.dd[_percent(_win_rate(samples, skill, default))]]
        for skill in sweep.skills
    )
    rows = (
        _row(rings, (_percent(_win_rate(samples, skill, rings)) for skill in sweep.skills))
        for rings in sweep.time_rings
    )
    table = h.table[_head("Time-rings", *map(str.title, sweep.skills)), h.tbody[rows]]
    label = f"{title}: win rate by time-rings. The numbers follow."
    return h.section(".card")[
        h.h3[title, h.span(".note")[f" {counted(len(samples), 'round')} a skill"]],
        win_curves(label, time_rings, default, rates),
        h.p(".note")[f"Won with the default of {default}:"],
        h.dl[at_default],
        h.details[h.summary["All numbers"], table],
    ]


def setups_card(sweep: Sweep, samples: Sequence[Sample]) -> h.Element:
    """The samples have the same number of players."""
    title = f"{samples[0].setup.players} players"
    rows = (
        _row(
            f"{setup.level.title()}, {setup.colour}{', Bling-Bling' if setup.bling else ''}",
            (
                _estimate(mean([sample.par for sample in group]), "{:.1f}"),
                *(
                    _percent(_win_rate(group, each, setup.default_time_rings))
                    for each in sweep.skills
                ),
            ),
        )
        for setup, group in by_setup(samples).items()
    )
    table = h.table[_head("Set-up", "Par", *map(str.title, sweep.skills)), h.tbody[rows]]
    scrolling = h.div(".wide", role="group", aria_label=title, tabindex=0)[table]
    return h.details(".card")[h.summary[title], scrolling]


def _win_rate(samples: Sequence[Sample], skill: Skill, time_rings: int) -> Estimate:
    return share([sample.plays[skill].wins_with(time_rings) for sample in samples])


def _setting_row(setting: str, rows: Sequence[Comparison]) -> h.Element:
    size = h.span(".note")[f" {counted(rows[0].mean.size, 'deal')} a row"]
    return h.tr(".setting")[h.th(colspan=3, scope="rowgroup")[setting, size]]


def _comparison_row(row: Comparison, full: float) -> h.Element:
    average = h.div(".mean")[bar(row.mean, full), _estimate(row.mean, "{:.1f}")]
    step = None
    if row.step:
        step = h.span(class_={"clear": row.step.differs_from_zero})[_estimate(row.step, "{:+.1f}")]
    return _row(row.choice, (average, step))


def _head(*titles: str) -> h.Element:
    return h.thead[h.tr[(h.th(scope="col")[title] for title in titles)]]


def _row(title: h.Node, cells: Iterable[h.Node]) -> h.Element:
    return h.tr[h.th(scope="row")[title], (h.td[cell] for cell in cells)]


def _percent(estimate: Estimate) -> h.Element:
    return _estimate(estimate, "{:.0%}")


def _estimate(estimate: Estimate, template: str) -> h.Element:
    def shown(value: float) -> str:
        return template.format(value).replace("-", "\N{MINUS SIGN}")

    interval = " to ".join(map(shown, estimate.interval)) if estimate.interval else "no interval"
    return h.span(".estimate")[shown(estimate.value), " ", h.small[interval]]
