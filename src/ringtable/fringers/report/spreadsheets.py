"""The report as CSV: every round played, and the estimates for each set-up."""

import csv
import io
from collections.abc import Iterator, Sequence

from ringtable.fringers.report.estimates import Estimate, mean, share
from ringtable.fringers.report.sweep import Sample, Setup, Sweep, by_setup

_Row = dict[str, object]


def par_csv(samples: Sequence[Sample]) -> bytes:
    return _to_csv(_par_rows(samples))


def wins_csv(sweep: Sweep, samples: Sequence[Sample]) -> bytes:
    return _to_csv(_win_rows(sweep, samples))


def rounds_csv(samples: Sequence[Sample]) -> bytes:
    return _to_csv(_round_rows(samples))


def _par_rows(samples: Sequence[Sample]) -> Iterator[_Row]:
    for setup, group in by_setup(samples).items():
        yield _settings(setup) | {
            "deals": len(group),
            **_columns("par", mean([sample.par for sample in group])),
            "lower_bound": f"{mean([sample.lower_bound for sample in group]).value:.3f}",
            "proved": sum(sample.proved for sample in group),
        }


def _win_rows(sweep: Sweep, samples: Sequence[Sample]) -> Iterator[_Row]:
    for setup, group in by_setup(samples).items():
        for skill in sweep.skills:
            for time_rings in sweep.time_rings:
                wins = [sample.plays[skill].wins_with(time_rings) for sample in group]
                yield _settings(setup) | {
                    "skill": skill,
                    "time_rings": time_rings,
                    "is_default": int(time_rings == setup.default_time_rings),
                    "rounds": len(wins),
                    "won": sum(wins),
                    **_columns("win_rate", share(wins)),
                }


def _round_rows(samples: Sequence[Sample]) -> Iterator[_Row]:
    for sample in samples:
        for skill, play in sample.plays.items():
            yield _settings(sample.setup) | {
                "deal": sample.number,
                "par": sample.par,
                "lower_bound": sample.lower_bound,
                "skill": skill,
                "moves": play.moves,
                "seconds": f"{play.ended_at / 1000:.3f}",
                "time_rings_needed": play.time_rings_needed,
            }


def _settings(setup: Setup) -> _Row:
    return setup._asdict() | {"bling": int(setup.bling)}


def _columns(name: str, estimate: Estimate) -> _Row:
    low, high = (f"{end:.3f}" for end in estimate.interval) if estimate.interval else ("", "")
    return {name: f"{estimate.value:.3f}", f"{name}_low": low, f"{name}_high": high}


def _to_csv(rows: Iterator[_Row]) -> bytes:
    first, text = next(rows), io.StringIO()
    writer = csv.DictWriter(text, list(first), lineterminator="\n")
    writer.writeheader()
    writer.writerow(first)
    writer.writerows(rows)
    return text.getvalue().encode()
